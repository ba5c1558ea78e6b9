/* `rotorfall medals`: records a level's gold ghost, and works out its three times. */
#include "cli/command.h"
#include "replay/recorder.h"
#include "solver/playtest/playtest.h"
#include "solver/solver.h"

enum { HUMAN_HOLD = 9, RUN_LIMIT = 100 };

/* In percent of the ghost's time, and of the bot's. */
enum { GOLD_SLACK = 108, SILVER_SLACK = 125, BRONZE_SLACK = 160 };
enum { SILVER_BOT_SLACK = 110, BRONZE_BOT_SLACK = 140, SLOWEST_BOT = 140 };

static int32_t whole_seconds(int32_t ticks, int32_t percent)
{
    const int64_t unit = (int64_t)100 * TICKS_PER_SECOND;

    return (int32_t)(((int64_t)ticks * percent + unit - 1) / unit);
}

/* One unlucky run of the bot must not make silver a gift, so its time counts only so far. */
static void print_times(int32_t ghost, int32_t bot)
{
    const int32_t counted = int_min(bot, (int32_t)((int64_t)ghost * SLOWEST_BOT / 100));
    const int32_t gold = whole_seconds(ghost, GOLD_SLACK);
    const int32_t silver = int_max(gold + 1, int_max(whole_seconds(ghost, SILVER_SLACK),
                                                     whole_seconds(counted, SILVER_BOT_SLACK)));
    const int32_t bronze = int_max(silver + 1, int_max(whole_seconds(ghost, BRONZE_SLACK),
                                                       whole_seconds(counted, BRONZE_BOT_SLACK)));

    printf("{\"gold_time\":%d,\"silver_time\":%d,\"par\":%d,\"ghost_ticks\":%d,\"bot_ticks\":%d}\n",
           gold, silver, bronze, ghost, bot);
}

/* Sets *ticks to the average, or to 0 with no runs. False when memory runs out. */
static bool time_bot(Arena *arena, const Level *level, const Route *route, int32_t runs,
                     int32_t *ticks)
{
    Course *course = course_new(level, route);
    Playtest playtest = {0};
    bool has_memory = course != NULL;

    while (has_memory && playtest.total.runs < runs)
        has_memory = playtest_run(&playtest, arena, course);
    course_free(course);
    *ticks = (int32_t)(playtest.total.ticks / int_max(runs, 1));
    return has_memory;
}

static bool set_medals(const Invocation *call, const Stage *stage, int32_t hold, int32_t runs)
{
    const Level *level = &stage->level;
    const LevelName name = {stage->entry ? stage->id : stage->path, stage_is_loose(stage),
                            (int32_t)stage->rules};
    Replay replay = {0};
    int32_t bot = 0;
    bool is_done = false;
    World world;

    world_start(&world, level, level->start);

    Solution solution =
        solver_solve(&(SolveRequest){.hold = hold, .watch = solver_limit_effort}, level, &world);
    const Route *route = &solution.route;
    if (solution.end != PLAN_FOUND) {
        diag_error(call->diag, (Place){stage->path, 0},
                   "no solution found with holds of %d ticks; try a shorter --hold", hold);
    } else if (!recorder_start(&replay, name, level, &world) ||
               !recorder_play(&replay, level, &world, route->inputs, route->ticks) ||
               !time_bot(call->arena, level, route, runs, &bot)) {
        diag_out_of_memory(call->diag, (Place){stage->path, 0});
    } else {
        replay.assisted = ASSISTED_SOLVER;
        is_done = replay_save(&replay, call->diag, invocation_option(call, "-o"));
    }
    if (is_done)
        print_times(route->ticks, bot);
    solution_free(&solution);
    replay_free(&replay);
    return is_done;
}

static ExitStatus run(const Invocation *call)
{
    int32_t hold = HUMAN_HOLD;
    int32_t runs = 1;
    Stage stage;

    if (!invocation_integer(call, "--hold", 1, SOLVE_HOLD_LIMIT, &hold) ||
        !invocation_integer(call, "--runs", 0, RUN_LIMIT, &runs))
        return EXIT_USAGE;

    ExitStatus status = invocation_load_stage(call, call->arguments[0], &stage);
    if (status == EXIT_DONE && !set_medals(call, &stage, hold, runs))
        status = EXIT_FAILED;
    stage_free(&stage);
    return status;
}

static const Option options[] = {
    {"-o", "REPLAY", "Where to save the gold ghost", OPTION_REQUIRED | OPTION_OUTPUT},
    {"--hold", "TICKS", "The ghost's shortest time between changes of input (default 9)", 0},
    {"--runs", "N", "How many of the bot's runs to time (default 1)", 0},
    {0},
};

const Command command_medals = {
    .name = "medals",
    .arguments = "LEVEL",
    .help = "Record a gold ghost, and suggest times for the medals",
    .least_arguments = 1,
    .most_arguments = 1,
    .options = options,
    .run = run,
};
