/* Kinds as data, through the commands that a modder runs. */
#include <string.h>

#include "platform/file.h"
#include "support/pack.h"
#include "support/program.h"

#define PACK scratch_path("pack")
#define ARENA(moves) \
    "! moves: " moves "\n! B = boss\n P             B\n88888888888888888888888888\n"

/* The block of JSON in a page of the manual that holds `part`. */
static const char *example(const char *page, const char *part)
{
    const char *text = test_read(page);
    const char *start = strstr(text, part);

    assert_non_null(start);
    while (start > text && strncmp(start, "```json", strlen("```json")) != 0)
        start--;
    start += strlen("```json");
    return test_format("%.*s", (int)strcspn(start, "`"), start);
}

static const char *with_state(const char *kind, const char *states)
{
    const char *end = strstr(kind, "\"states\": {") + strlen("\"states\": {");

    return test_format("%.*s%s%s", (int)(end - kind), kind, states, end);
}

static const char *replaced(const char *text, const char *old, const char *with)
{
    const char *at = strstr(text, old);

    assert_non_null(at);
    return test_format("%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

static void assert_checks_clean(void)
{
    const Outcome outcome = RUN_ROTORFALL("check", scratch_path("pack/kinds"));

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
}

/* Returns the winning state. */
static const char *solve_with_no_hit(const char *map)
{
    const char *path = scratch_write("pack/levels/test.txt", map);
    const char *replay = scratch_path("won.replay");
    const Outcome solved = RUN_ROTORFALL("solve", path, "--mod", PACK, "--no-hits", "-o", replay);

    assert_status(solved, 0);
    assert_status(RUN_ROTORFALL("verify", replay, "--mod", PACK), 0);
    return solved.out;
}

static void the_manuals_enemy_and_boss_are_clean_and_can_be_beaten(void **state)
{
    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "beetle"), 0);
    assert_contains(test_read(scratch_path("pack/templates/object-types.xml")), "charge_speed");

    const char *beetle =
        replaced(test_read(scratch_path("pack/kinds/beetle.json")), "\"rear\": {",
                 test_format("%s\"old\": {", example("docs/modding.md", "\"spit\": {")));
    const char *baron = with_state(example("docs/modding.md", "Baron Beetle"),
                                   example("docs/modding.md", "\"call\": {"));
    baron = replaced(baron, "cross.\"}", "cross.\"}, {\"start\": \"call\"}");
    scratch_write("pack/kinds/beetle.json", beetle);
    scratch_write("pack/kinds/baron.json",
                  replaced(baron, "\"health\": 40", "\"health\": 40, \"ends_level\": false"));
    scratch_write("pack/kinds/scarab.json", example("docs/modding.md", "#ffd060"));
    scratch_write("pack/kinds/short.json", example("docs/kinds.md", "\"base\": \"walker\""));
    scratch_write("pack/kinds/sentry.json", example("docs/kinds.md", "\"watch\": {"));
    assert_checks_clean();
    assert_contains(
        solve_with_no_hit("! B = baron\n! s = scarab\n P     s                 B                E\n"
                          "88888888888888888888888888888888888888888888\n"),
        "\"boss\":null");
    assert_status(RUN_ROTORFALL("map", "test", "--mod", PACK, "-o", scratch_path("map.png")), 0);
}

static void new_adds_a_kind_to_a_pack_and_overwrites_nothing(void **state)
{
    const char *mine = pack_write("pack/kinds/bug.json", "{'base':'walker','tint':'#00ff00'}");

    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "bug"), 0);
    assert_contains(test_read(mine), "#00ff00");
    assert_contains(test_read(scratch_path("pack/templates/bug.tx")), "type=\"bug\"");
    assert_false(file_exists(scratch_path("pack/sprites/bug.xml")));
    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "bug"), 1);

    scratch_write("pack/templates/ant.tx", "mine");
    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "ant"), 1);
    assert_false(file_exists(scratch_path("pack/kinds/ant.json")));
    assert_contains(RUN_ROTORFALL("new", PACK, "--kind", "../up").err, "letters a to z");
    assert_contains(RUN_ROTORFALL("new", PACK, "--kind", "walker").err, "the game has a kind");
    assert_contains(RUN_ROTORFALL("new", PACK, "--kind", "effects").err,
                    "the game has a kind or a sheet");
}

static void new_adds_a_kinds_figures_to_the_object_types_and_keeps_the_rest(void **state)
{
#define MINE "<objecttypes>\r\n <objecttype name=\"mine\" color=\"#000000\"/>\r\n"
    const char *path = scratch_write("pack/templates/object-types.xml", MINE "</objecttypes>\r\n");

    scratch_write("pack/pack.json", "{}");
    scratch_write("pack/templates/bee.tx", "mine");
    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "bee"), 1);
    assert_lacks(test_read(path), "bee");

    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "ant"), 0);
    const char *types = test_read(path);
    assert_contains(types, MINE " <objecttype name=\"ant\"");
    assert_contains(types, "name=\"charge_speed\" type=\"float\" default=\"5\"");
    assert_contains(types, " </objecttype>\n</objecttypes>\r\n");

    file_remove(scratch_path("pack/templates/ant.tx"));
    file_remove(scratch_path("pack/templates/icons/ant.tsx"));
    file_remove(scratch_path("pack/templates/icons/ant.png"));
    assert_status(RUN_ROTORFALL("new", PACK, "--kind", "ant"), 0);
    assert_string_equal(test_read(path), types);

    scratch_write("pack/templates/object-types.xml", "<objecttypes/>");
    assert_contains(RUN_ROTORFALL("new", PACK, "--kind", "fly").err, "Tiled will not list");
}

static void the_state_line_names_the_kind(void **state)
{
    scratch_write("pack/kinds/bug.json", example("docs/kinds.md", "\"base\": \"walker\""));

    const Outcome outcome = RUN_ROTORFALL(
        "simulate",
        scratch_write("map.txt",
                      "! b = bug\n! c = bug health=2 facing=right\n P      b c\n888888888888888\n"),
        "--mod", PACK, "--inputs", scratch_write("inputs", "10\n"));
    assert_contains(outcome.out, "{\"kind\":\"bug\",\"x\":313,\"y\":440,\"health\":7,");
    assert_contains(outcome.out, "{\"kind\":\"bug\",\"x\":447,\"y\":440,\"health\":2,");
}

static void check_warns_of_what_is_unfair_or_unread(void **state)
{
    pack_write("pack/kinds/rude.json",
               "{'sprite':'hopper','states':{'a':{'when':{'seen':'b'}},\n'b':{'do':['shoot 4']}}}");
    pack_write("pack/kinds/dart2.json",
               "{'sprite':'hopper','placed':false,'states':{'a':{'do':['dash 4']}}}");
    pack_write("pack/kinds/sly.json", "{'sprite':'hopper','states':{'a':{'do':['spawn dart2']}}}");
    pack_write("pack/kinds/notes.json", "{'author':'me'}");

    const Outcome outcome = RUN_ROTORFALL("check", scratch_path("pack/kinds"));
    assert_contains(outcome.err,
                    "rude.json:2: warning: the state \"b\" attacks straight after \"a\"");
    assert_contains(outcome.err,
                    "sly.json:1: warning: the state \"a\" attacks straight after the start");
    assert_contains(outcome.err, "notes.json: warning: this is no kind");
    assert_contains(outcome.out, "0 errors, 3 warnings");

    const char *tuning = pack_write("pack/tuning.json", "{'rude':{\n'helth':1}}");
    assert_contains(RUN_ROTORFALL("check", tuning, "--mod", PACK).err,
                    "tuning.json:2: error: rude has no figure \"helth\"");
    assert_contains(
        RUN_ROTORFALL("check", pack_write("pack/kinds/walker.json", "{'base':'hopper'}")).err,
        "rename the file");
}

static void write_boss(const char *hurt_by)
{
    pack_write("pack/kinds/escort.json",
               "{'base':'wingman','figures':{'fires':false,'speed':0},'placed':false}");
    pack_write(
        "pack/kinds/boss.json",
        test_format(
            "{'sprite':'wingman','scale':3,'size':[130,100],'rotor':'glider','hurt_by':['%s'],"
            "'figures':{'health':6,'post_y':-60},'boss':{'phases':[{},{},{}]},"
            "'do':['spawn escort at=middle y=-110 most=1'],'states':{"
            "'cross':{'animation':'fly','do':['fly 3 to=ahead x=120 "
            "y=-60'],'when':{'arrived':'warn'}},"
            "'warn':{'do':['face middle','warn'],'when':{'after 40':'fire'}},"
            "'fire':{'do':['shoot 4 at=robot every=30','spiked'],'when':{'after 80':'cross'}}}}",
            hurt_by));
}

static void the_solver_and_the_bot_fight_a_boss_that_shots_cannot_hurt(void **state)
{
    write_boss("throw 1");
    solve_with_no_hit(ARENA("flight throw"));
    write_boss("dive");
    solve_with_no_hit(ARENA("flight"));
    assert_status(RUN_ROTORFALL("playtest", "test", "--mod", PACK, "--runs", "1"), 0);
}

static void a_wave_waits_for_a_whole_formation(void **state)
{
    const char *map =
        scratch_write("map.txt", "! moves: flight\n! T = trigger\n! W = wingman wave=@T\n"
                                 "        W\n\n\n\n P  T\n888888888888888888888888888888\n");

    assert_lacks(RUN_ROTORFALL("simulate", map, "--inputs", scratch_write("inputs", "90\n")).out,
                 "wingman");

    const char *rest =
        RUN_ROTORFALL("simulate", map, "--inputs", scratch_write("inputs", "30 right\n90\n")).out;
    for (int32_t i = 0; i < 3; i++) {
        rest = strstr(rest + 1, "wingman");
        assert_non_null(rest);
    }
}

static void the_solver_chains_over_a_void_on_wingmen(void **state)
{
    const char *gap = test_format("%21s", "");

    assert_lacks(
        solve_with_no_hit(test_format(
            "! moves: flight\n! W = wingman\n%16sW%sW%sW%sW\n\n P  r%103sE\n88888888%94s88888888\n",
            "", gap, gap, gap, "", "")),
        "\"score\":0,");
}

static void the_weathercock_is_beaten_with_no_hit(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("solve", "tests/solver/fixtures/levels/weathercock.txt",
                                          "--no-hits", "-o", scratch_path("a.replay"));

    assert_status(outcome, 0);
    assert_contains(outcome.out, "\"deaths\":0,\"hits\":0");
}

static void the_foundrys_cast_is_beaten_with_no_hit(void **state)
{
    static const char *const names[] = {"welder", "plumb", "terrier", "foreman"};

    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const Outcome outcome =
            RUN_ROTORFALL("solve", test_format("tests/solver/fixtures/levels/%s.txt", names[i]),
                          "--no-hits", "-o", scratch_path("a.replay"));

        assert_status(outcome, 0);
        assert_contains(outcome.out, "\"deaths\":0,\"hits\":0");
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(the_manuals_enemy_and_boss_are_clean_and_can_be_beaten),
        TEST(new_adds_a_kind_to_a_pack_and_overwrites_nothing),
        TEST(new_adds_a_kinds_figures_to_the_object_types_and_keeps_the_rest),
        TEST(the_state_line_names_the_kind), TEST(check_warns_of_what_is_unfair_or_unread),
        TEST(the_solver_and_the_bot_fight_a_boss_that_shots_cannot_hurt),
        TEST(a_wave_waits_for_a_whole_formation), TEST(the_solver_chains_over_a_void_on_wingmen),
        TEST(the_weathercock_is_beaten_with_no_hit), TEST(the_foundrys_cast_is_beaten_with_no_hit));
}
