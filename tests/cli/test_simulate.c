/* `simulate` and `play`, as a script would run them. */
#include <jansson.h>
#include <string.h>

#include "content/image/image.h"
#include "support/pack.h"
#include "support/program.h"

static void free_json(void *json)
{
    json_decref(json);
}

static json_t *parsed(const char *line)
{
    json_t *json = json_loads(line, 0, NULL);

    assert_non_null(json);
    test_defer(free_json, json);
    return json;
}

static const char *script(const char *text)
{
    return scratch_write("inputs.txt", text);
}

static void the_state_line_has_every_field(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("simulate", "classic", "--inputs", script("1 fire"));
    const char *status = NULL;
    const char *hash = NULL;
    int counts[5];

    assert_status(outcome, 0);
    assert_int_equal(json_unpack(parsed(outcome.out), "{s:i, s:s, s:s, s:i, s:i, s:i, s:i}", "tick",
                                 &counts[0], "status", &status, "hash", &hash, "score", &counts[1],
                                 "deaths", &counts[2], "cores", &counts[3], "shots", &counts[4]),
                     0);
    assert_memory_equal(counts, ((int[]){1, 0, 0, 0, 1}), sizeof counts);
    assert_string_equal(status, "playing");
    assert_int_equal(strlen(hash), 16);
    assert_contains(outcome.out, "\"robot\":{\"x\":100,\"y\":440,\"vx\":0,\"vy\":0,\"grounded\":"
                                 "true,\"facing\":1,\"pose\":\"idle\",\"health\":4");
    assert_contains(outcome.out, "\"camera\":{\"x\":0,\"y\":0}");
    assert_contains(outcome.out, "{\"kind\":\"heliboy\",\"x\":340,");
    assert_contains(outcome.out, "{\"kind\":\"heliboy\",\"x\":700,");
}

static void a_trace_has_a_line_for_each_tick_and_exact_fractions(void **state)
{
    const Outcome outcome =
        RUN_ROTORFALL("simulate", "classic", "--trace", "--inputs", script("3 jump"));
    int32_t lines = 0;

    for (const char *c = outcome.out; *c; c++)
        lines += *c == '\n';
    assert_int_equal(lines, 3);
    assert_contains(outcome.out, "\"y\":426.5,\"vx\":0,\"vy\":-12.765625");
}

/* The kind of map that the tutorial's readers made: a ruler, ragged rows, and neither P nor E. */
static void a_tutorial_map_of_310_cells_plays_to_its_right_edge(void **state)
{
    const char *step = pack_repeat("          88888888             ", 9);
    const char *map = scratch_write(
        "Ein Höhenweg/MAP 1.TXT",
        test_format(
            "! 5 = TileDirt\r\n%s\r\n\r\n%s          88888888\r\n%s          45555556\r\n%s\r\n",
            "#         #         #", step, pack_repeat("          45555556             ", 9),
            pack_repeat("888888888855555555888888    888", 10)));
    const char *lap = "14 right\n22 right jump\n100 right\n40 right jump\n";
    const char *inputs = script(
        test_format("36 right\n%s200 right\n", pack_repeat(test_format("%s72 right\n", lap), 10)));
    const Outcome outcome = RUN_ROTORFALL("simulate", map, "--inputs", inputs);

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "\"status\":\"complete\"");
    assert_contains(outcome.out, "\"deaths\":0");
    assert_contains(outcome.out, "\"x\":12386,");
}

static void a_death_is_a_result_and_not_an_error(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("simulate", scratch_write("pit.txt", " P\n888       8\n"),
                                          "--inputs", script("40 right\n60"));

    assert_status(outcome, 0);
    assert_contains(outcome.out, "\"deaths\":1");
    assert_contains(outcome.out, "\"robot\":{\"x\":60,");
}

static void at_starts_anywhere_in_the_level(void **state)
{
    assert_contains(
        RUN_ROTORFALL("simulate", "classic", "--at", "1500,440", "--inputs", script("1")).out,
        "\"robot\":{\"x\":1500,\"y\":440,");
    assert_status(
        RUN_ROTORFALL("simulate", "classic", "--at", "99999,440", "--inputs", script("1")), 1);
    assert_status(RUN_ROTORFALL("simulate", "classic", "--at", "there", "--inputs", script("1")),
                  2);
}

static void a_screenshot_needs_no_display(void **state)
{
    const char *picture = scratch_path("shot.png");
    int32_t width = 0;
    int32_t height = 0;

    assert_status(
        program_run((Launch){.arguments = WORDS("simulate", "1-1", "--inputs", script("5 right"),
                                                "--screenshot", picture),
                             .environment = WORDS("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER",
                                                  "SDL_AUDIODRIVER")}),
        0);
    assert_true(image_measure(test_diag(), picture, &width, &height));
    assert_int_equal(width, 800);
    assert_int_equal(height, 480);
}

static void a_bad_script_map_or_image_is_named(void **state)
{
    Outcome outcome = RUN_ROTORFALL("simulate", "classic", "--inputs", script("5 right\n3 jmp\n"));

    assert_status(outcome, 1);
    assert_contains(outcome.err, "inputs.txt:2: error:");
    assert_string_equal(outcome.out, "");

    outcome = RUN_ROTORFALL("play", scratch_write("cut.tmx", "<map>\n<layer"));
    assert_status(outcome, 1);
    assert_contains(outcome.err, "cut.tmx:2: error:");

    scratch_write_bytes("pack/sprites/robot.png", test_read("assets/sprites/robot.png"), 2000);
    outcome = RUN_ROTORFALL("simulate", "classic", "--mod", scratch_path("pack"), "--inputs",
                            script("1"), "--screenshot", scratch_path("shot.png"));
    assert_status(outcome, 1);
    assert_contains(outcome.err, "robot.png: error:");
}

static void no_display_is_said_in_so_many_words(void **state)
{
    const Outcome outcome = program_run((Launch){.arguments = WORDS("play", "classic"),
                                                 .environment = WORDS("SDL_VIDEODRIVER=none")});

    assert_status(outcome, 1);
    assert_contains(outcome.err, "there is no display");
}

int main(void)
{
    return RUN_TESTS(TEST(the_state_line_has_every_field),
                     TEST(a_trace_has_a_line_for_each_tick_and_exact_fractions),
                     TEST(a_tutorial_map_of_310_cells_plays_to_its_right_edge),
                     TEST(a_death_is_a_result_and_not_an_error),
                     TEST(at_starts_anywhere_in_the_level), TEST(a_screenshot_needs_no_display),
                     TEST(a_bad_script_map_or_image_is_named),
                     TEST(no_display_is_said_in_so_many_words));
}
