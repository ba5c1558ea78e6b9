/* Packs, maps and assets made for release 1 may lack a later kind, or use the name that it took. */
#include <jansson.h>
#include <string.h>

#include "platform/file.h"
#include "support/program.h"

/* A pack whose level shows its own sprites/NAME.xml in the backdrop. */
static const char *pack_with_sheet(const char *name)
{
    scratch_write(
        test_format("pack/sprites/%s.xml", name),
        test_format("<animations image='%s.png'><animation name='sway'><framerect left='0' "
                    "top='0' right='8' bottom='8'/></animation></animations>",
                    name));
    scratch_copy("assets/sprites/move_hud.png", test_format("pack/sprites/%s.png", name));
    scratch_write("pack/backdrops/own.json",
                  test_format("{\"layers\": [{\"image\": \"../sprites/%s.png\", \"sprites\": "
                              "[{\"sheet\": \"%s\", \"x\": 0, \"y\": 0}]}]}",
                              name, name));
    scratch_write("pack/levels/old.txt", "! backdrop: own\n P   E\n8888888\n");
    return scratch_path("pack");
}

static void a_backdrop_keeps_its_sheet_of_such_a_name(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("simulate", "old", "--mod", pack_with_sheet("rope"),
                                          "--inputs", scratch_write("script.txt", "1\n"));

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
}

static void check_only_warns_of_such_a_sheet(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("check", pack_with_sheet("rope"));

    assert_status(outcome, 0);
    assert_contains(outcome.err,
                    "rope.xml: warning: the animation \"taut\" is missing, so the rope "
                    "keeps the game's own sheet");
}

static void the_kind_keeps_the_games_sheet_and_image(void **state)
{
    const char *map = scratch_write("new.txt", "! moves: rotors\n P  r  E\n88888888\n");
    const char *script = scratch_write("script.txt", "20 right\n");
    const Outcome plain = RUN_ROTORFALL("simulate", map, "--inputs", script);
    const Outcome packed =
        RUN_ROTORFALL("simulate", map, "--inputs", script, "--mod", pack_with_sheet("dart"),
                      "--screenshot", scratch_path("a.png"));

    assert_status(packed, 0);
    assert_contains(packed.err, "so the dart keeps the game's own sheet");
    assert_string_equal(packed.out, plain.out);
}

static void an_image_of_such_a_name_is_used_only_if_it_holds_the_frames(void **state)
{
    scratch_write("pack/levels/new.txt", "! moves: rotors\n P  r  E\n88888888\n");
    scratch_copy("assets/sprites/move_hud.png", "pack/sprites/dart.png");
    scratch_copy("assets/sprites/robot.png", "pack/sprites/lifter.png");
    const Outcome outcome = RUN_ROTORFALL("check", scratch_path("pack"));

    assert_status(outcome, 0);
    assert_contains(outcome.err,
                    "dart.png: warning: this image does not hold the frames of dart.xml");
    assert_null(strstr(outcome.err, "lifter"));
}

static void a_released_kinds_sheet_still_needs_its_animations(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("check", pack_with_sheet("walker"));

    assert_status(outcome, 1);
    assert_contains(outcome.err, "walker.xml: error: the animation \"walk\" is missing");
}

static void a_legend_is_told_that_the_kind_needs_moves(void **state)
{
    const Outcome outcome =
        RUN_ROTORFALL("check", scratch_write("a.txt", "! x = rope\n P  x  E\n88888888\n"));

    assert_status(outcome, 0);
    assert_contains(outcome.err, "as \"rope\" is a kind only in a map with moves");
}

static void new_works_with_assets_from_before_a_kind(void **state)
{
    const char *game = scratch_copy("assets", "game");
    json_t *tuning = json_load_file("assets/tuning.json", 0, NULL);

    assert_int_equal(json_object_del(tuning, "crank"), 0);
    assert_int_equal(json_dump_file(tuning, scratch_path("game/tuning.json"), 0), 0);
    json_decref(tuning);
    assert_int_equal(remove(scratch_path("game/sprites/crank.xml")), 0);

    assert_status(RUN_ROTORFALL("new", scratch_path("pack"), "--assets", game), 0);
    assert_true(file_exists(scratch_path("pack/templates/walker.tx")));
    assert_false(file_exists(scratch_path("pack/templates/crank.tx")));
}

int main(void)
{
    return RUN_TESTS(TEST(a_backdrop_keeps_its_sheet_of_such_a_name),
                     TEST(check_only_warns_of_such_a_sheet),
                     TEST(the_kind_keeps_the_games_sheet_and_image),
                     TEST(an_image_of_such_a_name_is_used_only_if_it_holds_the_frames),
                     TEST(a_released_kinds_sheet_still_needs_its_animations),
                     TEST(a_legend_is_told_that_the_kind_needs_moves),
                     TEST(new_works_with_assets_from_before_a_kind));
}
