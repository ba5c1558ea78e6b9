#include <string.h>

#include "sim/kind.h"
#include "support/pack.h"
#include "support/program.h"

static const char *tiny_sheet(const char *name, const char *animation)
{
    pack_picture("sprites/dot.bmp", 8, 8);
    return pack_write(name, test_format("<animations><animation name='%s' image='dot.bmp'>"
                                        "<framerect/></animation></animations>",
                                        animation));
}

static void a_good_level_gets_a_summary_and_nothing_else(void **state)
{
    const Outcome outcome =
        RUN_ROTORFALL("check", pack_map("a.tmx", START_AND_EXIT, ""), "classic");

    assert_status(outcome, 0);
    assert_contains(outcome.out, "checked 2 levels, ");
    assert_contains(outcome.out, ": 0 errors, 0 warnings\n");
    assert_string_equal(outcome.err, "");
}

static void warnings_alone_pass(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("check", scratch_write("a.txt", "  ?\n888\n"));

    assert_status(outcome, 0);
    assert_contains(outcome.out, "0 errors, 1 warning\n");
}

static void a_start_over_a_pit_fails(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("check", scratch_write("a.txt", " P\n8 88\n"));

    assert_status(outcome, 1);
    assert_contains(outcome.err, "a.txt:1: error: the start");
}

static void a_problem_that_many_files_meet_is_reported_once(void **state)
{
    const char *level = pack_map("levels/a.tmx", START_AND_EXIT, "");
    pack_map("levels/b.tmx", START_AND_EXIT, "");
    const char *sheet = tiny_sheet("sprites/exit.xml", "open");
    const Outcome outcome = program_run(
        (Launch){.arguments = WORDS("check", level, "levels", sheet), .folder = scratch_folder()});

    assert_status(outcome, 1);
    assert_contains(outcome.err, "exit.xml: error: the animation \"idle\" is missing");
    assert_contains(outcome.out, ": 1 error, 0 warnings");
    assert_ptr_equal(strchr(outcome.err, '\n'), strrchr(outcome.err, '\n'));
}

static void a_pack_is_checked_in_one_pass(void **state)
{
    pack_map("levels/a.tmx", "<object type='helliboy' x='50' y='50'/>", "");
    pack_write("tuning.json", "{'robot': {'helth': 1}}");
    pack_write("campaign.json", "{'levels': [{'id': 'b', 'path': 'levels/b.tmx'}]}");
    pack_write("backdrops/c.json", "{'motes': 'laef'}");
    pack_write("tilesets/d.tsx",
               "<tileset tilewidth='8' tileheight='8'><image source='d.png'/></tileset>");
    pack_write("sounds/e.wav", "ID3");
    pack_write("sprites/f.json", "{'frames': ");
    pack_write("LICENSE.txt", "Not a map");
    pack_write("source/g.png", "Not looked at");
    tiny_sheet("sprites/hud.xml", "other");
    const Outcome outcome = RUN_ROTORFALL("check", scratch_folder());

    assert_status(outcome, 1);
    assert_contains(outcome.err, "did you mean \"heliboy\"");
    assert_contains(outcome.err, "the map has no start");
    assert_contains(outcome.err, "did you mean \"health\"");
    assert_contains(outcome.err, "b.tmx, which is missing");
    assert_contains(outcome.err, "did you mean \"leaf\"");
    assert_contains(outcome.err, "cannot find \"d.png\"");
    assert_contains(outcome.err, "not an Ogg or a WAV");
    assert_contains(outcome.err, "f.json:1: error: bad JSON");
    assert_contains(outcome.err, "the game's own hud sheet has it");
    assert_lacks(outcome.err, "LICENSE");
    assert_lacks(outcome.err, "g.png");
}

static void a_repainted_image_is_held_to_the_games_sheet(void **state)
{
    pack_picture("sprites/spark.png", 4, 4);
    const Outcome outcome = RUN_ROTORFALL("check", scratch_folder());

    assert_status(outcome, 1);
    assert_contains(outcome.err, "the frame is outside its image");
}

static void the_games_sheet_is_passed_over_once_a_pack_replaces_it(void **state)
{
    pack_picture("sprites/exit.png", 4, 4);
    pack_write("sprites/exit.json",
               "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'duration': 9}],"
               "'meta': {'frameTags': [{'name': 'idle', 'from': 0, 'to': 0}]}}");
    const Outcome outcome = RUN_ROTORFALL("check", scratch_folder());

    assert_lacks(outcome.err, "exit");
    assert_contains(outcome.out, "1 sheet");
}

static void an_image_that_is_corrupt_past_its_header_is_found(void **state)
{
    Bytes png;
    assert_true(file_read(test_arena(), test_diag(), "assets/sprites/sign.png", 1 << 20, &png));
    memset(png.data + png.size / 2, 0, 64);
    scratch_write_bytes("art.png", png.data, png.size);
    const char *sheet = pack_write("a.xml", "<animations><animation name='a' image='art.png'>"
                                            "<framerect/></animation></animations>");
    const Outcome outcome = RUN_ROTORFALL("check", sheet);

    assert_status(outcome, 1);
    assert_contains(outcome.err, "art.png: error:");
}

static void json_is_told_by_its_contents(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("check", pack_write("a.json", "{'robot': {'health': 2}}"),
                                          pack_write("b.json", "{'layers': []}"),
                                          pack_write("c.json", "{'levels': []}"));

    assert_string_equal(
        outcome.out, "checked 1 backdrop, 1 tuning file, 1 campaign list: 0 errors, 0 warnings\n");
}

static void a_path_that_is_missing_or_foreign_fails(void **state)
{
    const Outcome outcome =
        RUN_ROTORFALL("check", scratch_path("gone.tmx"), pack_write("notes.json", "{}"));

    assert_status(outcome, 1);
    assert_contains(outcome.err, "gone.tmx: error: there is no such file");
    assert_contains(outcome.err, "notes.json: error: this is no file that the game reads");
}

static Outcome check_small_robot(const char *scale)
{
    const char *const *names = kinds[KIND_ROBOT]->animations;
    const char *animations = "";

    pack_picture("sprites/small.bmp", 16, 16);
    for (int32_t i = 0; i < KIND_ANIMATION_LIMIT && names[i]; i++)
        animations =
            test_format("%s<animation name='%s' image='small.bmp'><framerect/></animation>",
                        animations, names[i]);
    return RUN_ROTORFALL("check", pack_write("sprites/robot.xml",
                                             test_format("<animations scale='%s'>%s</animations>",
                                                         scale, animations)));
}

static void a_robot_without_its_scale_is_told_which_to_use(void **state)
{
    assert_contains(check_small_robot("1").err, "a scale of about 0.25");
    assert_string_equal(check_small_robot("0.25").err, "");
}

static void a_name_that_is_like_no_other_gets_advice_and_no_guess(void **state)
{
    pack_map("levels/a.tmx",
             START_AND_EXIT
             "<object type='beetle' x='50' y='50'/><object type='walker' x='99' y='160'>"
             "<properties><property name='colour' value='1'/></properties></object>",
             "<property name='music' value='polka'/>");
    pack_write("backdrops/c.json", "{'motes': 'confetti', 'weather': 1}");
    const Outcome pack = RUN_ROTORFALL("check", scratch_folder());
    const Outcome rest =
        RUN_ROTORFALL("check", "volcano",
                      pack_write("other/tuning.json", "{'dragon': {}, 'robot': {'armour': 1}}"));

    assert_contains(pack.err, "\"beetle\" on");
    assert_contains(pack.err, "docs/objects.md lists the kinds");
    assert_contains(pack.err, "use one of: health, points");
    assert_contains(pack.err, "add music/polka.ogg");
    assert_contains(rest.err, "give an id from");
    assert_contains(rest.err, "docs/objects.md lists the sections");
    assert_contains(rest.err, "docs/objects.md lists its figures");
    assert_lacks(test_format("%s%s", pack.err, rest.err), "did you mean");
    assert_lacks(test_format("%s%s", pack.err, rest.err), "(null)");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_good_level_gets_a_summary_and_nothing_else), TEST(warnings_alone_pass),
        TEST(a_start_over_a_pit_fails), TEST(a_problem_that_many_files_meet_is_reported_once),
        TEST(a_pack_is_checked_in_one_pass), TEST(a_repainted_image_is_held_to_the_games_sheet),
        TEST(the_games_sheet_is_passed_over_once_a_pack_replaces_it),
        TEST(an_image_that_is_corrupt_past_its_header_is_found), TEST(json_is_told_by_its_contents),
        TEST(a_path_that_is_missing_or_foreign_fails),
        TEST(a_robot_without_its_scale_is_told_which_to_use),
        TEST(a_name_that_is_like_no_other_gets_advice_and_no_guess));
}
