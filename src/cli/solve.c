/* `rotorfall solve`: searches for a winning run. */
#include <string.h>

#include "cli/command.h"
#include "cli/state_line.h"
#include "platform/clock.h"
#include "replay/recorder.h"
#include "solver/solver.h"
#include "view/export/route_picture.h"

enum { REPORT_SECONDS = 2 };

typedef struct Stopwatch {
    const Diagnostics *diag;
    int64_t started;
    int32_t seconds_allowed, seconds_reported;
} Stopwatch;

static bool watch(void *context, const SolveStatus *status)
{
    Stopwatch *stopwatch = context;
    const int64_t seconds = (clock_now() - stopwatch->started) / NANOSECONDS_PER_SECOND;

    if (seconds >= stopwatch->seconds_reported + REPORT_SECONDS) {
        stopwatch->seconds_reported = (int32_t)seconds;
        diag_progress(stopwatch->diag, "%d s, %lld moves tried: %s %d,%d", (int)seconds,
                      (long long)status->moves,
                      status->has_won ? "won, and looking for a cleaner way at" : "as far as",
                      fixed_floor(status->furthest.x), fixed_floor(status->furthest.y));
    }
    return status->has_won || seconds < stopwatch->seconds_allowed;
}

static void report_win(const Stopwatch *stopwatch, const Solution *solution, const World *end)
{
    const int64_t hundredths = (clock_now() - stopwatch->started) / (NANOSECONDS_PER_SECOND / 100);

    diag_progress(
        stopwatch->diag, "Solved in %d.%02d s and %lld moves: a run of %d.%d s that takes %d hit%s",
        (int)(hundredths / 100), (int)(hundredths % 100), (long long)solution->moves,
        solution->route.ticks / TICKS_PER_SECOND,
        solution->route.ticks * 10 / TICKS_PER_SECOND % 10, end->hits, end->hits == 1 ? "" : "s");
}

static void report_failure(const Invocation *call, const Stage *stage, PlanEnd why,
                           const World *end)
{
    const Body *body = &end->robot.body;
    const char *cause = why == PLAN_EXHAUSTED ? "with nothing new left to try"
                        : why == PLAN_STOPPED ? "in the time allowed"
                                              : "in the memory allowed";
    const char *cores = invocation_option(call, "--all")
                            ? arena_format(call->arena, ", with %d of %d cores", end->now.cores,
                                           stage->level.core_count)
                            : NULL;

    diag_error(call->diag, (Place){stage->path, 0},
               "no solution found %s: the furthest point reached is %d,%d (column %d, row %d)%s; "
               "see where it sticks with --picture, or try %s",
               cause, fixed_floor(body->x), fixed_floor(body->y), cell_of(body->x),
               cell_of(body->y - 1), cores ? cores : "",
               why == PLAN_STOPPED ? "more --seconds" : "another --hold");
}

static bool solve(const Invocation *call, const SolveRequest *request, Stage *stage)
{
    const Level *level = &stage->level;
    const LevelName name = {stage->entry ? stage->id : stage->path, stage_is_loose(stage),
                            (int32_t)stage->rules};
    const char *picture = invocation_option(call, "--picture");
    Replay replay = {0};
    World start;

    world_start(&start, level, level->start);

    World world = start;
    Solution solution = solver_solve(request, level, &world);
    bool is_done =
        recorder_start(&replay, name, level, &world) &&
        recorder_play(&replay, level, &world, solution.route.inputs, solution.route.ticks);

    replay.assisted = ASSISTED_SOLVER;
    state_line_print(&world, level);
    if (!is_done) {
        diag_out_of_memory(call->diag, (Place){stage->path, 0});
    } else if (solution.end == PLAN_FOUND) {
        report_win(request->context, &solution, &world);
        is_done = replay_save(&replay, call->diag, invocation_option(call, "-o"));
    } else {
        report_failure(call, stage, solution.end, &world);
        is_done = false;
    }
    if (picture)
        is_done &= route_picture_save(stage, call->diag, picture,
                                      &(RouteMarks){.start = &start,
                                                    .inputs = solution.route.inputs,
                                                    .ticks = solution.route.ticks,
                                                    .is_won = solution.end == PLAN_FOUND,
                                                    .reached = solution.reached});
    solution_free(&solution);
    replay_free(&replay);
    return is_done;
}

/* Returns false after a usage message. */
static bool read_bans(const Invocation *call, Bans *bans)
{
    for (const char *word = invocation_option(call, "--without"); word;) {
        const size_t length = strcspn(word, "\n");
        int32_t i = 0;

        while (i < BAN_COUNT &&
               (strlen(ban_words[i]) != length || strncmp(ban_words[i], word, length) != 0))
            i++;
        if (i == BAN_COUNT) {
            invocation_misuse(call,
                              "--without takes dive, throw, dart, lifter, glide, fire, core or "
                              "ground, not \"%.*s\"",
                              (int)length, word);
            return false;
        }
        *bans |= 1U << i;
        word = word[length] ? word + length + 1 : NULL;
    }
    if ((*bans & BAN_CORE) && invocation_option(call, "--all")) {
        invocation_misuse(call, "--all takes every core, so it cannot go with --without core");
        return false;
    }
    return true;
}

/* Reports an `exit` that is the `next` of none of the level's. */
static bool check_exit(Diagnostics *diag, const Stage *stage, const char *exit)
{
    const Level *level = &stage->level;
    Suggestion suggestion = {.unknown = exit};

    for (int32_t i = 0; i < level->spawn_count; i++) {
        if (level->spawns[i].next && text_equal(level->spawns[i].next, exit))
            return true;
        if (level->spawns[i].next)
            suggestion_offer(&suggestion, level->spawns[i].next);
    }
    return diag_error(
        diag, (Place){stage->path, 0}, "no exit has the \"next\" \"%s\"; %s", exit,
        suggestion_advice(&suggestion, "give an exit that property, or leave out --exit"));
}

static ExitStatus run(const Invocation *call)
{
    Stopwatch stopwatch = {
        .diag = call->diag, .started = clock_now(), .seconds_allowed = SOLVE_USUAL_SECONDS};
    SolveRequest request = {.hold = SOLVE_USUAL_HOLD,
                            .all_cores = invocation_option(call, "--all") != NULL,
                            .no_hits = invocation_option(call, "--no-hits") != NULL,
                            .exit = invocation_option(call, "--exit"),
                            .watch = watch,
                            .context = &stopwatch};
    Stage stage;

    if (!read_bans(call, &request.bans) ||
        !invocation_integer(call, "--hold", 1, SOLVE_HOLD_LIMIT, &request.hold) ||
        !invocation_integer(call, "--seconds", 1, TICK_LIMIT / TICKS_PER_SECOND,
                            &stopwatch.seconds_allowed))
        return EXIT_USAGE;

    ExitStatus status = invocation_load_stage(call, call->arguments[0], &stage);
    if (status == EXIT_DONE && request.exit && !check_exit(call->diag, &stage, request.exit))
        status = EXIT_FAILED;
    if (status == EXIT_DONE && !solve(call, &request, &stage))
        status = EXIT_FAILED;
    stage_free(&stage);
    return status;
}

static const Option options[] = {
    {"-o", "REPLAY", "Where to save the winning run", OPTION_REQUIRED | OPTION_OUTPUT},
    {"--hold", "TICKS", "The shortest time between changes of input (default 6)", 0},
    {"--all", NULL, "Take every core too", 0},
    {"--exit", "ID", "Leave by the exit that opens this level, and not by an ordinary one", 0},
    {"--no-hits", NULL, "Take no damage", 0},
    {"--without", "WHAT",
     "Never use dive, throw, dart, lifter, glide, fire, core or ground; may be repeated",
     OPTION_REPEATS},
    {"--seconds", "N", "Give up after this long (default 60)", 0},
    {"--picture", "PNG", "Save a picture of the route and of everywhere that it reached",
     OPTION_OUTPUT},
    {0},
};

const Command command_solve = {
    .name = "solve",
    .arguments = "LEVEL",
    .help = "Search for a run that wins without dying",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run,
};
