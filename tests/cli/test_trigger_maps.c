/* Triggers, warps, exits and ice as a map's author meets them: in Tiled and text maps, through the
 * commands. */
#include "support/pack.h"
#include "support/program.h"

#define FIXTURES "tests/solver/fixtures"
#define OBJECT(id, type, place, properties)                                  \
    "<object id='" #id "' type='" type "' " place "><properties>" properties \
    "</properties></object>\n"
#define SET(name, value) "<property name='" name "' value='" value "'/>"
#define DOORWAY "x='80' y='360' width='40' height='80'"
#define ZONE "x='200' y='0' width='40' height='440'"

/* It has no `moves`. The objects start on line 3. */
static const char *tiled_map(const char *objects)
{
    return scratch_write(
        "a.tmx",
        test_format("<map orientation='orthogonal' width='60' height='12' tilewidth='40' "
                    "tileheight='40'>\n<objectgroup name='things'>"
                    "<object id='1' type='solid' x='0' y='440' width='2400' height='40'/>"
                    "<object id='2' type='start' x='100' y='440'/>"
                    "<object id='3' type='exit' x='2300' y='440'/>"
                    "<object id='4' type='solid' x='800' y='0' width='80' height='440'/>\n%s"
                    "</objectgroup></map>",
                    objects));
}

static const char *text_map(const char *legend, const char *row)
{
    return scratch_write("a.txt", test_format("%s\n P %s  E\n8888888888888888\n", legend, row));
}

static void assert_reports(const char *map, int status, const char *message)
{
    const Outcome outcome = RUN_ROTORFALL("check", map);

    assert_contains(outcome.err, message);
    assert_status(outcome, status);
}

static void a_warp_and_a_next_work_in_a_tiled_map_without_moves(void **state)
{
    const char *map = tiled_map(OBJECT(
        5, "warp", DOORWAY,
        SET("to",
            "6")) "<object id='6' x='1500' y='440'><point/></object>" OBJECT(7, "exit",
                                                                             "x='1200' y='440'",
                                                                             SET("next", "1-2")));
    const char *replay = scratch_path("a.replay");
    const Outcome ordinary = RUN_ROTORFALL("solve", map, "-o", replay);

    assert_string_equal(RUN_ROTORFALL("check", map).err, "");
    assert_contains(RUN_ROTORFALL("simulate", map, "--inputs", scratch_write("up", "9 up\n")).out,
                    "\"robot\":{\"x\":1500,\"y\":440");
    assert_status(ordinary, 0);
    assert_lacks(ordinary.out, "\"next\"");
    assert_contains(RUN_ROTORFALL("solve", map, "--exit", "1-2", "-o", replay).out,
                    "\"next\":\"1-2\"");
    assert_status(RUN_ROTORFALL("verify", replay), 0);
    assert_contains(RUN_ROTORFALL("playtest", map, "--runs", "1").out,
                    "{\"section\":\"total\",\"runs\":1,\"finished\":1");
}

static void solve_names_the_exits_that_there_are(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("solve", "rooms", "--mod", FIXTURES, "--exit", "wave",
                                          "-o", scratch_path("a.replay"));

    assert_status(outcome, 1);
    assert_contains(outcome.err, "no exit has the \"next\" \"wave\"; did you mean \"waves\"?");
    assert_contains(RUN_ROTORFALL("levels", "--exits", "--mod", FIXTURES).out,
                    "{\"id\":\"rooms\",\"next\":\"waves\"}\n");
}

static void with_no_ordinary_exit_solve_takes_any(void **state)
{
    const char *map = text_map("! moves: flight\n! E = exit next=1-2", "");

    assert_contains(RUN_ROTORFALL("solve", map, "-o", scratch_path("a.replay")).out,
                    "\"next\":\"1-2\"");
}

static void bad_links_are_errors_with_their_line(void **state)
{
    static const char *const cases[][2] = {
        {OBJECT(5, "warp", DOORWAY, ""), "a.tmx:3: error: the warp (object 5) leads nowhere"},
        {OBJECT(5, "warp", DOORWAY, SET("to", "9")),
         "a.tmx:3: error: \"to\" of the warp (object 5) is 9, which is no object's id"},
        {OBJECT(5, "warp", DOORWAY, SET("to", "5")), "is the warp itself"},
        {OBJECT(5, "warp", DOORWAY, SET("to", "6")) "<object id='6' x='840' y='440'/>",
         "a.tmx:3: error: the warp (object 5) leads to object 6, which is in a wall, at 840,440"},
        {OBJECT(5, "warp", DOORWAY, SET("to", "6")) "<object id='6' x='-90' y='440'/>",
         "which is outside the level"},
        {OBJECT(5, "walker", "x='400' y='440'", SET("wave", "3")), "is not another trigger"},
        {OBJECT(5, "trigger", ZONE, SET("cleared", "3")), "cannot be cleared"},
        {OBJECT(5, "trigger", ZONE, "") OBJECT(6, "trigger", ZONE, SET("cleared", "5")),
         "a.tmx:4: error: \"cleared\""},
        {OBJECT(5, "trigger", ZONE, SET("works", "3")), "is not a switch"},
        {OBJECT(5, "trigger", ZONE, SET("switch", "6"))
             OBJECT(6, "trigger", ZONE, SET("switch", "5")),
         "can never fire"},
        {OBJECT(5, "trigger", ZONE, SET("fade", "Secret")),
         "no layer that shows anything has that name"},
        {OBJECT(5, "trigger", ZONE, SET("music", "bos")),
         "a.tmx:3: error: there is no music \"bos\""},
        {OBJECT(5, "trigger", ZONE, SET("light", "red")), "write a colour as #RRGGBB"},
        {OBJECT(5, "trigger", ZONE, SET("text", "Hi") SET("portrait", "nobody")),
         "a.tmx:3: error: there is no sprite sheet \"nobody\""},
        {OBJECT(5, "trigger", ZONE, SET("collapse", "4") SET("repeat", "true")),
         "can fall only once"},
        {OBJECT(5, "trigger", ZONE, SET("collapse", "4"))
             OBJECT(6, "trigger", ZONE, SET("collapse", "4")),
         "overlaps another trigger's"},
        {OBJECT(5, "trigger", ZONE, SET("colapse", "4")), "did you mean \"collapse\"?"},
        {OBJECT(5, "ice", DOORWAY, ""), "the ice (object 5) needs a map with moves"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_reports(tiled_map(cases[i][0]), 1, cases[i][1]);
}

static void triggers_and_rooms_have_limits(void **state)
{
    assert_reports(text_map("! moves: flight\n! T = trigger", pack_repeat("T", 129)), 1,
                   "past the limit of 128");
    assert_reports(text_map("! moves: flight\n! R = room", pack_repeat("R", 257)), 1,
                   "past the limit of 256");
}

static void a_legends_properties_are_checked(void **state)
{
    static const char *const cases[][2] = {
        {"! W = warp to=@z", "a.txt:2: error: \"to\" is @z, and no object in the rows has"},
        {"! W = warp to=E", "write @ and an object's character"},
        {"! W = talker text=\"Hi", "a.txt:2: error: the text in quotes is broken"},
        {"! W = talker text=Hi there", "\"there\" is no property"},
        {"! W = room size=3", "write columns and rows"},
        {"! W = walker sped=3", "did you mean \"speed\"?"},
    };

    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_reports(text_map(test_format("! moves: flight\n%s", cases[i][0]), "W"), 1,
                       cases[i][1]);
}

/* Release 1 played each of these maps, and took the legend line for a comment. */
static void without_moves_a_text_map_plays_as_it_did_and_is_told_why(void **state)
{
    static const char *const legends[][2] = {{"! W = warp to=@E", "W"},
                                             {"! W = trigger", "W"},
                                             {"! W = ice", "W"},
                                             {"! 8 = ice", " "},
                                             {"! E = exit next=1-2", " "}};
    const char *script = scratch_write("script", "20 right up\n200 right\n");
    const char *plain = RUN_ROTORFALL("simulate", text_map("", " "), "--inputs", script).out;

    for (int32_t i = 0; i < COUNT_OF(legends); i++) {
        const Outcome outcome =
            RUN_ROTORFALL("simulate", text_map(legends[i][0], legends[i][1]), "--inputs", script);

        assert_string_equal(outcome.out, plain);
        assert_contains(outcome.err, "add a line such as \"! moves:");
    }
}

static void without_moves_a_tile_of_class_ice_keeps_its_layers_terrain(void **state)
{
    const char *map = "<map orientation='orthogonal' width='6' height='2' tilewidth='80' "
                      "tileheight='80'><properties>%s</properties>"
                      "<tileset firstgid='1' source='ice.tsx'/><layer width='6' height='2' "
                      "class='solid'><data encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1</data></layer>"
                      "<objectgroup><object type='start' x='40' y='80'/>"
                      "<object type='exit' x='440' y='80'/></objectgroup></map>";
    const char *script = scratch_write("script", "8 right\n");

    scratch_copy("assets/tilesets/ice.tsx", "ice.tsx");
    scratch_copy("assets/tilesets/ice.png", "ice.png");

    const Outcome old =
        RUN_ROTORFALL("simulate", scratch_write("a.tmx", test_format(map, "")), "--inputs", script);
    const Outcome icy =
        RUN_ROTORFALL("simulate", scratch_write("a.tmx", test_format(map, SET("moves", "flight"))),
                      "--inputs", script);
    assert_contains(old.out, "\"vx\":5,");
    assert_contains(old.err, "\"ice\" is a terrain only in a map with moves");
    assert_contains(icy.out, "\"vx\":2,");
    assert_string_equal(icy.err, "");
}

static void each_fixture_is_clean_solved_and_finished_by_the_bot(void **state)
{
    static const char *const levels[] = {"rooms", "waves", "scroll", "shooter",
                                         "fall",  "flood", "dark",   "ice"};
    const char *replay = scratch_path("a.replay");

    assert_string_equal(RUN_ROTORFALL("check", FIXTURES).err, "");
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        assert_status(RUN_ROTORFALL("solve", levels[i], "--mod", FIXTURES, "--all", "-o", replay),
                      0);
        assert_status(RUN_ROTORFALL("verify", replay, "--mod", FIXTURES), 0);
        assert_contains(RUN_ROTORFALL("playtest", levels[i], "--mod", FIXTURES, "--runs", "1").out,
                        "{\"section\":\"total\",\"runs\":1,\"finished\":1");
    }
}

int main(void)
{
    return RUN_TESTS(TEST(a_warp_and_a_next_work_in_a_tiled_map_without_moves),
                     TEST(solve_names_the_exits_that_there_are),
                     TEST(with_no_ordinary_exit_solve_takes_any),
                     TEST(bad_links_are_errors_with_their_line),
                     TEST(triggers_and_rooms_have_limits), TEST(a_legends_properties_are_checked),
                     TEST(without_moves_a_text_map_plays_as_it_did_and_is_told_why),
                     TEST(without_moves_a_tile_of_class_ice_keeps_its_layers_terrain),
                     TEST(each_fixture_is_clean_solved_and_finished_by_the_bot));
}
