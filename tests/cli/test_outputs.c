/* No command replaces a file that it reads, and each finds a bad output before it starts work. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/file.h"
#include "platform/folder.h"
#include "support/maps.h"
#include "support/program.h"

#define RUN_HERE(...) run_here(WORDS(__VA_ARGS__))
#define assert_spared(name, ...) check_spared((name), WORDS(__VA_ARGS__))

static const char LEVEL[] = " P   E\n888888\n";

/* Each ends in the option of an output. */
static const char *const *const WRITERS[] = {
    WORDS("map", "level.txt", "-o"),
    WORDS("map", "level.txt", "--plain", "-o"),
    WORDS("solve", "level.txt", "-o"),
    WORDS("solve", "level.txt", "-o", "other.replay", "--picture"),
    WORDS("medals", "level.txt", "--runs", "0", "-o"),
    WORDS("playtest", "level.txt", "--runs", "1", "--picture"),
    WORDS("simulate", "level.txt", "--inputs", "script", "--record"),
    WORDS("simulate", "level.txt", "--inputs", "script", "--screenshot"),
    WORDS("verify", "run.replay", "--screenshot"),
    WORDS("verify", "run.replay", "--script"),
    WORDS("play", "level.txt", "--record"),
};

static Outcome run_here(const char *const *words)
{
    /* With no video driver, a `play` that is not refused fails at once, with another message. */
    return program_run(
        (Launch){.arguments = words,
                 .environment = WORDS("SDL_VIDEODRIVER=none", "SDL_AUDIODRIVER=dummy"),
                 .folder = scratch_folder()});
}

static const char *const *with_output(const char *const *words, const char *output)
{
    const char **all = ARENA_NEW(test_arena(), const char *, 16);
    int32_t count = 0;

    for (; words[count]; count++)
        all[count] = words[count];
    all[count] = output;
    return all;
}

static void write_inputs(void)
{
    scratch_write("level.txt", LEVEL);
    scratch_write("script", "10 right\n");
    assert_status(RUN_HERE("simulate", "level.txt", "--inputs", "script", "--record", "run.replay"),
                  0);
}

static void check_spared(const char *name, const char *const *words)
{
    const uint64_t stamp = file_stamp(scratch_path(name));
    const Outcome outcome = run_here(words);

    assert_true(stamp != 0);
    assert_contains(outcome.err, "would replace an input");
    assert_status(outcome, 1);
    assert_true(file_stamp(scratch_path(name)) == stamp);
}

/* Lays a copy of one of the game's files in the pack, and returns its name. */
static const char * override(const char *asset)
{
    Bytes bytes;
    const char *name = test_format("pack/%s", asset);

    assert_true(
        file_read(test_arena(), test_diag(), test_format("assets/%s", asset), 1 << 24, &bytes));
    scratch_write_bytes(name, bytes.data, bytes.size);
    return name;
}

static void no_command_replaces_its_map(void **state)
{
    write_inputs();
    for (int32_t i = 0; i < COUNT_OF(WRITERS); i++)
        check_spared("level.txt", with_output(WRITERS[i], "level.txt"));
    assert_false(file_exists(scratch_path("other.replay")));
}

static void a_sheet_and_its_image_are_spared_by_any_path_or_link(void **state)
{
    const char *image = map_write_image("hero.bmp", 8, 8, NULL);
    scratch_write("hero.xml",
                  "<animations image='hero.bmp'><animation name='idle'>"
                  "<framerect left='0' top='0' right='8' bottom='8' delayNextFrame='1'/>"
                  "</animation></animations>");
    assert_int_equal(link(image, scratch_path("hard")), 0);
    assert_int_equal(symlink("hero.bmp", scratch_path("soft")), 0);
    assert_int_equal(symlink(".", scratch_path("here")), 0);

    const char *const paths[] = {"hero.bmp", "./hero.bmp", image, "hard", "soft", "here/hero.bmp"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++)
        assert_spared("hero.bmp", "sheet", "hero.xml", "-o", paths[i]);
    assert_spared("hero.xml", "sheet", "hero.xml", "-o", "hero.xml");
    assert_status(RUN_HERE("sheet", "hero.xml", "-o", "contact.png"), 0);
}

static void scripts_and_replays_are_spared(void **state)
{
    write_inputs();
    assert_spared("script", "simulate", "level.txt", "--inputs", "script", "--record", "script");
    assert_spared("run.replay", "verify", "run.replay", "--script", "run.replay");
    assert_spared("run.replay", "verify", "run.replay", "--screenshot", "run.replay");
}

static void a_script_on_standard_input_is_spared(void **state)
{
    write_inputs();

    const Outcome outcome = program_run((Launch){
        .program = "sh",
        .arguments = WORDS("-c", "\"$0\" simulate level.txt --inputs - --record script <script",
                           program_path()),
        .folder = scratch_folder()});
    assert_status(outcome, 1);
    assert_contains(outcome.err, "would replace an input (standard input)");
    assert_string_equal(test_read(scratch_path("script")), "10 right\n");
}

static void what_a_map_refers_to_is_spared(void **state)
{
    static const char *const files[] = {"pack/tilesets/hills.tsx", "pack/tilesets/hills.png",
                                        "pack/templates/exit.tx"};

    assert_status(RUN_HERE("new", "pack"), 0);
    for (int32_t i = 0; i < COUNT_OF(files); i++)
        assert_spared(files[i], "map", "pack/levels/first.tmx", "--plain", "-o", files[i]);
}

static void the_assets_of_a_level_are_spared(void **state)
{
    static const char *const assets[] = {"tuning.json",
                                         "sprites/robot.png",
                                         "music/hills.ogg",
                                         "backdrops/morning.json",
                                         "backdrops/morning/sky.png",
                                         "ui/rotorfall.ttf",
                                         "ui/font.png"};

    write_inputs();
    for (int32_t i = 0; i < COUNT_OF(assets); i++) {
        const char *name = override(assets[i]);

        assert_spared(name, "simulate", "level.txt", "--mod", "pack", "--inputs", "script",
                      "--record", "other.replay", "--screenshot", name);
        assert_false(file_exists(scratch_path("other.replay")));
    }
}

static void what_the_game_may_read_later_is_spared(void **state)
{
    const char *const files[] = {override("music/ending.ogg"), override("sounds/jump.wav"),
                                 override("ui/logo.png"), "retired/level-1.txt"};

    scratch_write("level.txt", LEVEL);
    scratch_write("retired/level-1.txt", LEVEL);
    for (int32_t i = 0; i < COUNT_OF(files); i++)
        assert_spared(files[i], "play", "level.txt", "--mod", "pack", "--record", files[i]);
}

static void two_outputs_need_two_files(void **state)
{
    static const char *const pairs[][2] = {
        {"new", "new"}, {"new", "here/new"}, {"dangling", "new"}, {"old", "hard"}};

    write_inputs();
    assert_int_equal(link(scratch_write("old", "kept"), scratch_path("hard")), 0);
    assert_int_equal(symlink(".", scratch_path("here")), 0);
    assert_int_equal(symlink("new", scratch_path("dangling")), 0);
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        const Outcome outcome =
            RUN_HERE("solve", "level.txt", "-o", pairs[i][0], "--picture", pairs[i][1]);

        assert_status(outcome, 1);
        assert_contains(outcome.err, "-o and --picture name the same file");
    }
    assert_false(file_exists(scratch_path("new")));
    assert_string_equal(test_read(scratch_path("old")), "kept");
}

/* The level is broken, so a message about it would show that the work had begun. */
static void check_refused_first(const char *output, const char *message)
{
    scratch_write("level.txt", "");
    for (int32_t i = 0; i < COUNT_OF(WRITERS); i++) {
        const Outcome outcome = run_here(with_output(WRITERS[i], output));

        assert_status(outcome, 1);
        assert_contains(outcome.err, message);
        assert_string_equal(strchr(outcome.err, '\n'), "\n");
    }
}

static void a_bad_place_is_found_before_the_work(void **state)
{
    scratch_write("folder/file", "");
    check_refused_first("missing/out",
                        "missing/out: error: cannot write the file: there is no such folder");
    check_refused_first("folder", "name a file instead");
    check_refused_first("folder/file/out", "folder/file/out: error: cannot write the file");
}

static void an_unwritable_folder_is_found_before_the_work(void **state)
{
    /* Permissions do not bind root. */
    if (geteuid() == 0)
        skip();
    assert_int_equal(mkdir(scratch_path("locked"), 0500), 0);
    check_refused_first("locked/out", "check its permissions");
}

static void an_earlier_output_is_replaced_and_nothing_is_left_beside_it(void **state)
{
    write_inputs();
    /* The last writer needs a window. */
    for (int32_t i = 0; i < COUNT_OF(WRITERS) - 1; i++) {
        const char *path = scratch_write("out/result", "earlier");

        assert_status(run_here(with_output(WRITERS[i], path)), 0);
        assert_string_not_equal(test_read(path), "earlier");
        assert_null(folder_list(test_arena(), scratch_path("out"))[1]);
    }
}

static void devices_can_be_used_and_shared(void **state)
{
    write_inputs();
    assert_status(RUN_HERE("simulate", "level.txt", "--inputs", "/dev/null", "--record",
                           "/dev/null", "--screenshot", "/dev/null"),
                  0);

    const Outcome outcome = RUN_HERE("verify", "run.replay", "--script", "/dev/stdout");
    assert_status(outcome, 0);
    assert_contains(outcome.out, "\"tick\":10");

    const Outcome piped = program_run(
        (Launch){.program = "sh",
                 .arguments = WORDS("-c", "\"$0\" verify run.replay --script /dev/stdout | cat",
                                    program_path()),
                 .folder = scratch_folder()});
    assert_contains(piped.out, "10 right\n");
}

int main(void)
{
    return RUN_TESTS(TEST(no_command_replaces_its_map),
                     TEST(a_sheet_and_its_image_are_spared_by_any_path_or_link),
                     TEST(scripts_and_replays_are_spared),
                     TEST(a_script_on_standard_input_is_spared),
                     TEST(what_a_map_refers_to_is_spared), TEST(the_assets_of_a_level_are_spared),
                     TEST(what_the_game_may_read_later_is_spared), TEST(two_outputs_need_two_files),
                     TEST(a_bad_place_is_found_before_the_work),
                     TEST(an_unwritable_folder_is_found_before_the_work),
                     TEST(an_earlier_output_is_replaced_and_nothing_is_left_beside_it),
                     TEST(devices_can_be_used_and_shared));
}
