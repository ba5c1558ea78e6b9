/* `rotorfall playtest`: how often a clumsy player dies in each section of a level. */
#include "solver/playtest/playtest.h"
#include "cli/command.h"
#include "content/script.h"
#include "solver/solver.h"
#include "view/export/route_picture.h"

enum { USUAL_RUNS = 10, RUN_LIMIT = 10000 };

static void print_tally(const char *section, const PlaytestTally *tally)
{
    printf("{\"section\":%s,\"runs\":%d,\"finished\":%d,\"deaths\":%d,\"hits\":%d,\"seconds\":%lld,"
           "\"x\":%d,\"y\":%d",
           section, tally->runs, tally->finished, tally->deaths, tally->hits,
           (long long)(tally->ticks / TICKS_PER_SECOND), fixed_floor(tally->start.x),
           fixed_floor(tally->start.y));
    if (tally->arrival)
        printf(",\"autopilot\":%s", tally->autopilot.passes ? "true" : "false");
    puts("}");
}

/* As a line of an input script, in quotes. */
static void report_hold(const char *before, Hold hold)
{
    fprintf(stderr, "%s\"%d", before, hold.ticks);
    for (int32_t i = 0; i < BUTTON_COUNT; i++) {
        if (hold.buttons & (1 << i))
            fprintf(stderr, " %s", button_names[i]);
    }
    fputc('"', stderr);
}

static void report_autopilot(int32_t number, const PlaytestTally *section)
{
    const Autopilot *autopilot = &section->autopilot;
    const Pattern *pattern = &autopilot->pattern;

    fprintf(stderr, "Section %d falls to the autopilot in %d ticks, ", number, autopilot->ticks);
    if (autopilot->is_from_arrival)
        fprintf(stderr, "as a run arrives on tick %u", (unsigned)section->arrival->tick);
    else
        fprintf(stderr, "from --at %d,%d", fixed_floor(section->start.x),
                fixed_floor(section->start.y));
    fputs(": ", stderr);
    if (pattern->run_up.ticks > 0) {
        report_hold("", pattern->run_up);
        fputs(", then ", stderr);
    }
    if (pattern->off.ticks == 0) {
        report_hold("", (Hold){autopilot->ticks - pattern->run_up.ticks, pattern->on.buttons});
    } else {
        report_hold("repeat ", pattern->on);
        report_hold(" and ", pattern->off);
    }
    fputc('\n', stderr);
}

static void print_playtest(const Playtest *playtest)
{
    for (int32_t i = 0; i < playtest->section_count; i++) {
        char number[16];

        snprintf(number, sizeof number, "%d", i + 1);
        if (playtest->sections[i].autopilot.passes)
            report_autopilot(i + 1, &playtest->sections[i]);
        print_tally(number, &playtest->sections[i]);
    }
    print_tally("\"total\"", &playtest->total);
}

static bool play_runs(const Invocation *call, const Stage *stage, const Route *route, int32_t runs,
                      Playtest *playtest)
{
    Course *course = course_new(&stage->level, route);
    bool has_memory = course != NULL;

    while (has_memory && playtest->total.runs < runs) {
        const PlaytestTally before = playtest->total;

        has_memory = playtest_run(playtest, call->arena, course);
        diag_progress(call->diag, "Run %d of %d: %s after %d s. Deaths: %d", playtest->total.runs,
                      runs, playtest->total.finished > before.finished ? "won" : "gave up",
                      (int)((playtest->total.ticks - before.ticks) / TICKS_PER_SECOND),
                      playtest->total.deaths - before.deaths);
    }
    has_memory = has_memory &&
                 (runs > 0 || playtest_list_sections(playtest, call->arena, course)) &&
                 playtest_autopilot(playtest, call->arena, course);
    course_free(course);
    return has_memory || diag_out_of_memory(call->diag, (Place){stage->path, 0});
}

static bool test_stage(const Invocation *call, Stage *stage, int32_t runs)
{
    const char *picture = invocation_option(call, "--picture");
    Playtest playtest = {0};
    World start;

    world_start(&start, &stage->level, stage->level.start);

    Solution solution =
        solver_solve(&(SolveRequest){.watch = solver_limit_effort}, &stage->level, &start);
    bool is_done = play_runs(call, stage, &solution.route, runs, &playtest);
    if (is_done)
        print_playtest(&playtest);
    if (is_done && picture)
        is_done = route_picture_save(stage, call->diag, picture,
                                     &(RouteMarks){.start = &start,
                                                   .inputs = solution.route.inputs,
                                                   .ticks = solution.route.ticks,
                                                   .is_won = solution.end == PLAN_FOUND,
                                                   .deaths = playtest.deaths.items,
                                                   .death_count = playtest.deaths.count,
                                                   .hits = playtest.hits.items,
                                                   .hit_count = playtest.hits.count});
    if (is_done && runs == 0 && solution.end != PLAN_FOUND)
        is_done = diag_error(call->diag, (Place){stage->path, 0},
                             "no solution was found, so later sections were not tried; see where "
                             "it sticks with --picture");
    if (is_done && runs > 0 && playtest.total.finished == 0)
        is_done = diag_error(call->diag, (Place){stage->path, 0},
                             "no run finished%s; see where it sticks with --picture",
                             solution.end == PLAN_FOUND ? "" : ", and no solution was found");
    solution_free(&solution);
    return is_done;
}

static ExitStatus run(const Invocation *call)
{
    int32_t runs = USUAL_RUNS;
    Stage stage;

    if (!invocation_integer(call, "--runs", 1, RUN_LIMIT, &runs))
        return EXIT_USAGE;
    if (invocation_option(call, "--autopilot")) {
        if (invocation_option(call, "--runs"))
            return invocation_misuse(call, "--autopilot makes no runs, so it takes no --runs");
        runs = 0;
    }

    ExitStatus status = invocation_load_stage(call, call->arguments[0], &stage);
    if (status == EXIT_DONE && !test_stage(call, &stage, runs))
        status = EXIT_FAILED;
    stage_free(&stage);
    return status;
}

static const Option options[] = {
    {"--runs", "N", "How many times to play it (default 10)", 0},
    {"--autopilot", NULL, "Make no runs, and only say which sections play themselves", 0},
    {"--picture", "PNG", "Save a picture of where it died and was hit", OPTION_OUTPUT},
    {0},
};

const Command command_playtest = {
    .name = "playtest",
    .arguments = "LEVEL",
    .help = "Play a level as a clumsy player would, and count the deaths",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run,
};
