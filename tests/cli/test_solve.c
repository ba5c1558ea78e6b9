/* The solve and playtest commands, as a script would drive them. */
#include <stdlib.h>

#include "content/image/image.h"
#include "platform/file.h"
#include "support/pack.h"
#include "support/program.h"

static const char *solved(const char *map)
{
    const Outcome solve = RUN_ROTORFALL("solve", map, "-o", scratch_path("win.replay"));
    const Outcome verify = RUN_ROTORFALL("verify", scratch_path("win.replay"));

    assert_status(solve, 0);
    assert_status(verify, 0);
    assert_string_equal(solve.out, verify.out);
    assert_contains(solve.out, "\"status\":\"complete\"");
    assert_contains(solve.out, "\"deaths\":0,");
    return solve.out;
}

static void it_wins_310_cells_of_steps_and_four_cell_gaps(void **state)
{
    const char *map =
        test_format("%s\n%s\n%s\n%s\n", pack_repeat("            88                 ", 10),
                    pack_repeat("          8855    888          ", 10),
                    pack_repeat("        885555    55588        ", 10),
                    pack_repeat("8888    555555    55555    8888", 10));

    assert_contains(solved(scratch_write("steps.txt", map)), "\"x\":12386,");
}

static void it_wins_when_the_exit_is_above_and_behind_the_start(void **state)
{
    solved(scratch_write("behind.txt", "E                             \n"
                                       "888888888888888888888888      \n"
                                       "                              \n"
                                       "                         ==   \n"
                                       "                              \n"
                                       "                            88\n"
                                       "                            55\n"
                                       "    P                     8855\n"
                                       "888888888888888888888888885555\n"));
}

static Pixels load_picture(const char *path)
{
    Image image = {.path = path};
    Pixels pixels = {0};

    assert_true(image_measure(test_diag(), path, &image.width, &image.height));
    assert_true(image_decode(test_diag(), &image, &pixels));
    test_defer(free, pixels.colors);
    return pixels;
}

static void a_12_cell_gap_fails_and_the_picture_shows_where(void **state)
{
    const char *map = scratch_write("gap.txt", " P\n"
                                               "88888            88888\n");
    const Outcome outcome = RUN_ROTORFALL("solve", map, "-o", scratch_path("win.replay"),
                                          "--picture", scratch_path("gap.png"));

    assert_status(outcome, 1);
    assert_contains(outcome.err, "no solution found");
    assert_contains(outcome.err, "(column 5, row 10)");
    assert_lacks(outcome.err, "impossible");
    assert_false(file_exists(scratch_path("win.replay")));
    assert_status(RUN_ROTORFALL("map", map, "-o", scratch_path("map.png")), 0);

    const Pixels marked = load_picture(scratch_path("gap.png"));
    const Pixels plain = load_picture(scratch_path("map.png"));
    const int32_t within_a_jump = 380 * plain.width + 300;
    const int32_t beyond = 380 * plain.width + 640;
    assert_int_equal(marked.width, plain.width);
    assert_int_not_equal(marked.colors[within_a_jump], plain.colors[within_a_jump]);
    assert_int_equal(marked.colors[beyond], plain.colors[beyond]);
}

static void bad_numbers_are_wrong_usage(void **state)
{
    const char *out = scratch_path("win.replay");

    assert_status(RUN_ROTORFALL("solve", "classic"), 2);
    assert_status(RUN_ROTORFALL("solve", "classic", "-o", out, "--hold", "0"), 2);
    assert_status(RUN_ROTORFALL("solve", "classic", "-o", out, "--seconds", "soon"), 2);
    assert_status(RUN_ROTORFALL("playtest", "classic", "--runs", "0"), 2);
}

static void playtest_prints_each_section_and_then_the_total(void **state)
{
    const char *map = scratch_write("flat.txt", "! C = checkpoint\n P   C    E\n888888888888\n");
    const Outcome outcome =
        RUN_ROTORFALL("playtest", map, "--runs", "3", "--picture", scratch_path("p.png"));

    assert_status(outcome, 0);
    assert_contains(outcome.out,
                    "{\"section\":1,\"runs\":3,\"finished\":3,\"deaths\":0,\"hits\":0,");
    assert_contains(outcome.out, "\n{\"section\":2,\"runs\":3,\"finished\":3,");
    assert_contains(outcome.out, "\n{\"section\":\"total\",\"runs\":3,\"finished\":3,");
    assert_true(file_exists(scratch_path("p.png")));
}

static void without_may_be_repeated_and_takes_only_its_words(void **state)
{
    const char *map = scratch_write("gap.txt", " Pr                 E\n88888            8888\n");
    const char *out = scratch_path("win.replay");

    assert_status(RUN_ROTORFALL("solve", map, "-o", out, "--without", "fire"), 0);
    assert_status(RUN_ROTORFALL("solve", map, "-o", out, "--without", "dives"), 2);

    const Outcome both =
        RUN_ROTORFALL("solve", map, "-o", out, "--without", "glide", "--without", "fire");
    assert_status(both, 1);
    assert_contains(both.err, "nothing new left to try");
}

static void without_core_goes_round_one_that_lies_in_the_way(void **state)
{
    const char *map = scratch_write("core.txt", "! c = core\n P     c     E\n88888888888888\n");
    const char *out = scratch_path("win.replay");
    const Outcome round = RUN_ROTORFALL("solve", map, "-o", out, "--without", "core");

    assert_contains(RUN_ROTORFALL("solve", map, "-o", out).out, "\"cores\":1,");
    assert_status(round, 0);
    assert_contains(round.out, "\"cores\":0,");
    assert_status(RUN_ROTORFALL("solve", map, "-o", out, "--without", "core", "--all"), 2);
}

static void without_ground_wins_only_by_staying_in_the_air(void **state)
{
    const char *head = "! moves: flight\n! a = start air=glider\n a\n\n";
    const char *near = scratch_write("near.txt", test_format("%s%8s\n88888888\n", head, "E"));
    const char *far = scratch_write(
        "far.txt", test_format("%s%40s\n8888888888888888888888888888888888888888\n", head, "E"));
    const char *out = scratch_path("win.replay");

    assert_status(RUN_ROTORFALL("solve", near, "-o", out, "--without", "ground"), 0);
    assert_status(RUN_ROTORFALL("solve", far, "-o", out), 0);
    assert_status(RUN_ROTORFALL("solve", far, "-o", out, "--without", "ground"), 1);
}

static void the_autopilot_alone_names_the_pattern_that_passed(void **state)
{
    const char *map = scratch_write("flat.txt", " P      E\n888888888\n");
    const Outcome outcome = RUN_ROTORFALL("playtest", map, "--autopilot");

    assert_status(outcome, 0);
    assert_contains(outcome.out, "{\"section\":1,\"runs\":0,");
    assert_contains(outcome.out, "\"autopilot\":true}");
    assert_contains(outcome.err, "from --at 60,440: \"");
    assert_contains(outcome.err, " right\"\n");
    assert_status(RUN_ROTORFALL("playtest", map, "--autopilot", "--runs", "2"), 2);
}

static void playtest_fails_when_no_run_finishes(void **state)
{
    const char *map = scratch_write("walled.txt", "22222\n   5\n P 5E\n88888\n");
    const Outcome outcome = RUN_ROTORFALL("playtest", map, "--runs", "1");

    assert_status(outcome, 1);
    assert_contains(outcome.out, "{\"section\":\"total\",\"runs\":1,\"finished\":0,");
    assert_contains(outcome.err, "no solution was found");
}

static void progress_goes_to_standard_output_only_on_request(void **state)
{
    const char *map = scratch_write("short.txt", " P   E\n888888\n");
    const char *replay = scratch_path("short.replay");
    const Outcome usual = RUN_ROTORFALL("solve", map, "-o", replay);
    const Outcome asked = RUN_ROTORFALL("solve", map, "-o", replay, "--progress", "stdout");
    const Outcome failed = RUN_ROTORFALL("solve", "none.txt", "-o", replay, "--progress", "stdout");

    assert_contains(usual.err, "Solved in");
    assert_lacks(usual.out, "Solved in");
    assert_contains(asked.out, "Solved in");
    assert_contains(asked.out, usual.out);
    assert_string_equal(asked.err, "");
    assert_contains(failed.err, "none.txt: error:");
    assert_status(RUN_ROTORFALL("solve", map, "-o", replay, "--progress", "loud"), 2);
}

int main(void)
{
    return RUN_TESTS(TEST(progress_goes_to_standard_output_only_on_request),
                     TEST(it_wins_310_cells_of_steps_and_four_cell_gaps),
                     TEST(it_wins_when_the_exit_is_above_and_behind_the_start),
                     TEST(a_12_cell_gap_fails_and_the_picture_shows_where),
                     TEST(bad_numbers_are_wrong_usage),
                     TEST(playtest_prints_each_section_and_then_the_total),
                     TEST(without_may_be_repeated_and_takes_only_its_words),
                     TEST(without_core_goes_round_one_that_lies_in_the_way),
                     TEST(without_ground_wins_only_by_staying_in_the_air),
                     TEST(the_autopilot_alone_names_the_pattern_that_passed),
                     TEST(playtest_fails_when_no_run_finishes));
}
