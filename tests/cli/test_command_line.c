#include "cli/command_line.h"
#include "support/program.h"

#define PARSE(...) parse(WORDS(__VA_ARGS__))

/* Says what it was given, as a warning. */
static ExitStatus run_echo(const Invocation *call)
{
    const char *out = invocation_option(call, "-o");
    int32_t ticks = -1;
    Point at = {0};

    if (!invocation_integer(call, "--ticks", 0, 99, &ticks) || !invocation_point(call, "--at", &at))
        return EXIT_USAGE;
    for (int32_t i = 0; i < call->argument_count; i++)
        diag_warning(call->diag, (Place){0}, "argument %d=%s", i, call->arguments[i]);
    for (int32_t i = 0; i < call->roots.count; i++)
        diag_warning(call->diag, (Place){0}, "root %d=%s", i, call->roots.folders[i]);
    diag_warning(call->diag, (Place){0}, "ran %s out=%s trace=%d ticks=%d at=%d,%d",
                 call->command->name, out ? out : "none",
                 invocation_option(call, "--trace") != NULL, ticks, at.x, at.y);
    diag_warning(call->diag, (Place){0}, "window=%dx%d classic=%d data=%s", call->window_width,
                 call->window_height, call->rules == RULES_CLASSIC,
                 call->data_dir ? call->data_dir : "none");
    return EXIT_DONE;
}

static const Option draw_options[] = {
    {"-o", "PNG", "Where the picture goes", OPTION_REQUIRED | OPTION_OUTPUT},
    {"--trace", NULL, "Tell all", 0},
    {"--ticks", "N", "Stop after so many ticks, which is a sentence too long for one line of help",
     0},
    {"--at", "X,Y", "Start here", 0},
    {0},
};
static const Command draw = {"draw", "LEVEL", "Draw a level", 1, 1, draw_options, run_echo};
static const Command play = {"play", "LEVEL", "Play a level", 1, 1, NULL, run_echo};

static Outcome parse(const char *const *words)
{
    const Program program = {.commands = (const Command *const[]){&play, &draw, NULL},
                             .default_command = "play",
                             .version = "1.2.3",
                             .out = fopen(scratch_path("out"), "w"),
                             .diag = test_diag()};
    const char *all[16] = {"--assets", "assets"};

    for (int32_t i = 0; words[i]; i++)
        all[i + 2] = words[i];
    assert_non_null(program.out);

    const ExitStatus status = command_line_run(&program, all);
    fclose(program.out);
    return (Outcome){(int)status, test_read(scratch_path("out")), program.diag->text};
}

static void assert_misuse(Outcome outcome, const char *message)
{
    assert_status(outcome, EXIT_USAGE);
    assert_contains(outcome.err, message);
    assert_contains(outcome.err, "--help`");
    assert_lacks(outcome.err, "ran ");
    assert_string_equal(outcome.out, "");
}

static void options_and_arguments_mix_in_any_order(void **state)
{
    const Outcome outcome =
        PARSE("--window", "640x400", "draw", "--trace", "1-1", "-o", "-", "--ticks=7",
              "--rules=classic", "--at", "-1.5,2", "--data-dir=a=b");

    assert_status(outcome, EXIT_DONE);
    assert_contains(outcome.err, "argument 0=1-1");
    assert_contains(outcome.err, "ran draw out=- trace=1 ticks=7 at=-384,512");
    assert_contains(outcome.err, "window=640x400 classic=1 data=a=b");
}

static void absent_options_leave_the_defaults(void **state)
{
    const Outcome outcome = PARSE("draw", "1-1", "-o", "a.png");

    assert_contains(outcome.err, "trace=0 ticks=-1 at=0,0");
    assert_contains(outcome.err, "window=0x0 classic=0 data=none");
}

static void no_command_runs_the_default_with_no_argument(void **state)
{
    const Outcome outcome = PARSE("--window=800x480");

    assert_contains(outcome.err, "ran play");
    assert_lacks(outcome.err, "argument");
}

static void a_double_dash_ends_the_options(void **state)
{
    assert_contains(PARSE("play", "--", "--help").err, "argument 0=--help");
}

static void packs_follow_the_game_in_the_order_given(void **state)
{
    const Outcome outcome = PARSE("--mod", "src", "play", "1-1", "--mod=tests");

    assert_contains(outcome.err, "root 0=assets");
    assert_contains(outcome.err, "root 1=src");
    assert_contains(outcome.err, "root 2=tests");
}

static void a_missing_folder_is_a_failure_not_a_misuse(void **state)
{
    const Outcome outcome = PARSE("--assets", "no-assets", "--mod", "no-pack");

    assert_status(outcome, EXIT_FAILED);
    assert_contains(outcome.err, "no-assets: error: there is no such folder");
    assert_contains(outcome.err, "no-pack: error: there is no such folder");
    assert_status(PARSE("--mod", "Makefile"), EXIT_FAILED);
}

static void a_slip_gets_the_nearest_name(void **state)
{
    assert_misuse(PARSE("darw"), "unknown command \"darw\" (did you mean \"draw\"?)");
    assert_misuse(PARSE("help"), "did you mean \"--help\"?");
    assert_misuse(PARSE("map.tmx"), "did you mean \"play map.tmx\"?");
    assert_misuse(PARSE("draw", "--tick=3"), "did you mean \"--ticks\"?");
    assert_misuse(PARSE("draw", "--windo"), "did you mean \"--window\"?");
    assert_misuse(PARSE("--quickly"), "unknown option \"--quickly\";");
    assert_misuse(PARSE("--trace", "draw"), "must come after a command");
    assert_misuse(PARSE("play", "--trace"), "play has no option --trace");
}

static void what_is_missing_or_extra_is_named(void **state)
{
    assert_misuse(PARSE("play"), "play needs LEVEL; see `rotorfall play --help`");
    assert_misuse(PARSE("play", "a", "b"), "\"b\" is one argument too many");
    assert_misuse(PARSE("draw", "a"), "draw needs -o PNG");
    assert_misuse(PARSE("draw", "a", "-o"), "-o needs a value");
    assert_misuse(PARSE("draw", "a", "-o", "--trace"), "-o needs a value");
    assert_misuse(PARSE("--mod="), "--mod needs a value");
    assert_misuse(PARSE("draw", "--trace=no"), "--trace takes no value");
}

static void a_bad_value_is_quoted(void **state)
{
    assert_misuse(PARSE("--window", "800"), "not \"800\"");
    assert_misuse(PARSE("--window", "0x480"), "not \"0x480\"");
    assert_misuse(PARSE("--window", "800x99999"), "not \"800x99999\"");
    assert_misuse(PARSE("--rules", "modern"), "not \"modern\"");
    assert_misuse(PARSE("draw", "a", "-o=b", "--ticks", "100"), "from 0 to 99, not \"100\"");
    assert_misuse(PARSE("draw", "a", "-o=b", "--at", "1,2,3"), "not \"1,2,3\"");
    assert_misuse(PARSE("draw", "a", "-o=b", "--at", "1e9,0"), "not \"1e9,0\"");
    assert_misuse(PARSE("draw", "a", "-o=b", "--at", "16777316,300"), "not \"16777316,300\"");
    assert_misuse(PARSE("draw", "a", "-o=b", "--at", "0,-8388609"), "not \"0,-8388609\"");
}

static void help_comes_from_the_tables_and_needs_nothing_else(void **state)
{
    const Outcome general = PARSE("--assets", "absent", "--help");
    const Outcome of_draw = PARSE("-h", "draw");

    assert_status(general, EXIT_DONE);
    assert_contains(general.out, "\n  draw LEVEL            Draw a level\n");
    assert_contains(general.out, "--mod DIR");
    assert_status(of_draw, EXIT_DONE);
    assert_contains(of_draw.out, "Usage: rotorfall draw LEVEL -o PNG [OPTION...]");
    assert_contains(of_draw.out, " too long\n                        for one line of help\n");
    assert_string_equal(PARSE("draw", "--version").out, "rotorfall 1.2.3\n");
}

int main(void)
{
    return RUN_TESTS(
        TEST(options_and_arguments_mix_in_any_order), TEST(absent_options_leave_the_defaults),
        TEST(no_command_runs_the_default_with_no_argument), TEST(a_double_dash_ends_the_options),
        TEST(packs_follow_the_game_in_the_order_given),
        TEST(a_missing_folder_is_a_failure_not_a_misuse), TEST(a_slip_gets_the_nearest_name),
        TEST(what_is_missing_or_extra_is_named), TEST(a_bad_value_is_quoted),
        TEST(help_comes_from_the_tables_and_needs_nothing_else));
}
