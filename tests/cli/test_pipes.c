/* Only the command line may name a pipe. Anywhere else, opening one could wait for ever. */
#include <stdio.h>
#include <sys/stat.h>

#include "support/pack.h"
#include "support/program.h"

#define SMALL_MAP " P  E\n88888\n"

static void make_pipe(const char *name)
{
    assert_int_equal(remove(scratch_write(name, "")), 0);
    assert_int_equal(mkfifo(scratch_path(name), 0600), 0);
}

/* Runs the game in the scratch folder. `before` is a shell command that ends in &, or nothing. */
static Outcome run(const char *before, const char *words)
{
    const char *script = test_format("%s exec \"$0\" %s", before, words);

    return program_run((Launch){.program = "sh",
                                .arguments = WORDS("-c", script, program_path()),
                                .input = "200 right\n",
                                .folder = scratch_folder()});
}

static void a_pipe_in_a_campaign_list_breaks_only_its_own_level(void **state)
{
    pack_write("pack/campaign.json", "{'levels': [{'id': 'a', 'path': 'a.txt'},"
                                     "{'id': 'b', 'path': 'b.tmx'}]}");
    make_pipe("pack/a.txt");
    scratch_write("pack/b.tmx/inside", "");

    const Outcome listed = run("", "levels --mod pack");
    assert_status(listed, 0);
    assert_contains(listed.out, "\"id\":\"a\"");
    assert_contains(run("", "simulate a --mod pack --inputs -").err,
                    "a.txt: error: this is a device or a pipe");
    assert_contains(run("", "simulate b --mod pack --inputs -").err,
                    "b.tmx: error: this is a folder");
    assert_contains(run("", "check pack").err, "a.txt, which is not an ordinary file");
}

static void a_pipe_that_lies_in_a_pack_is_named_by_check(void **state)
{
    static const char *const names[] = {"campaign.json",   "tuning.json",
                                        "levels/a.json",   "levels/README.txt",
                                        "sounds/jump.wav", "sprites/robot.xml"};

    for (int32_t i = 0; i < COUNT_OF(names); i++)
        make_pipe(test_format("pack/%s", names[i]));
    assert_status(run("", "simulate classic --mod pack --inputs -"), 0);

    const Outcome outcome = run("", "check pack");
    assert_status(outcome, 0);
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(outcome.err, test_format("%s: warning: a device or a pipe", names[i]));
}

static void a_replay_cannot_name_a_pipe(void **state)
{
    scratch_write("a.txt", SMALL_MAP);
    assert_status(run("", "solve a.txt -o a.replay"), 0);
    make_pipe("a.txt");
    assert_contains(run("", "verify a.replay").err, "a.txt: error: this is a device or a pipe");

    scratch_write("c.txt", " P  oE\n888888\n");
    make_pipe("b.txt");
    make_pipe("retired/c-1.txt");
    assert_status(run("", "verify a.replay --level c.txt"), 1);
    /* The layout differs, and yet the pipe is not read again. */
    assert_status(run("cat c.txt >b.txt &", "verify a.replay --level b.txt"), 1);
}

static void the_command_line_may_name_a_pipe(void **state)
{
    scratch_write("map", SMALL_MAP);
    pack_picture("dot.bmp", 8, 8);
    pack_write("sheet", "<animations><animation name='spin' image='dot.bmp'><framerect/>"
                        "</animation></animations>");
    make_pipe("a.txt");
    make_pipe("a.xml");
    assert_status(run("cat map >a.txt &", "solve a.txt -o a.replay"), 0);
    assert_contains(run("cat map >a.txt &", "verify a.replay --level a.txt").out, "complete");
    assert_contains(run("cat sheet >a.xml &", "sheet a.xml").out, "spin");
}

int main(void)
{
    return RUN_TESTS(TEST(a_pipe_in_a_campaign_list_breaks_only_its_own_level),
                     TEST(a_pipe_that_lies_in_a_pack_is_named_by_check),
                     TEST(a_replay_cannot_name_a_pipe), TEST(the_command_line_may_name_a_pipe));
}
