#include "solver/playtest/bot.h"

#include <stdlib.h>

#include "base/hash.h"
#include "sim/body.h"
#include "sim/ground.h"
#include "sim/robot.h"
#include "solver/playtest/plan_check.h"

enum {
    REACTION_TICKS = TICKS_PER_SECOND / 4,
    /* Buttons are decided a little ahead, so that a press can come early. That counts toward its
       reaction time. */
    SIGHT_TICKS = REACTION_TICKS - SLIP_TICKS,
    THINK_TICKS = 6,
    HOLD_TICKS = 6,
    HORIZON = 80,
    LAST_TICKS = 12, /* It plans again when no more than this is left. */
    REST_TICKS = 45,
    MISJUDGE_TICKS = 60,
    GREED = 10,
    TOLERANCE = 24 /* A plan may turn out this much worse than it looked. */
};

/* A plan that took more moves than this to find is mended if it can be. */
enum { WORTH_MENDING = 600 };

typedef struct Effort {
    int32_t moves;
    bool no_hits;
} Effort;

/* The moves that a search may try: at first, with hits allowed, after a short search fails, and
 * when it is off its course. */
static const Effort glance = {2500, true};
static const Effort scramble = {2500, false};
static const Effort thought = {25000, true};
static const Effort study = {300000, false};

void bot_start(Bot *bot, const Guide *course, const World *start, uint64_t seed)
{
    *bot = (Bot){.course = course, .seed = seed, .seen = *start, .jitter = {.random = seed}};
}

void bot_free(Bot *bot)
{
    guide_free(&bot->detour);
    route_free(&bot->plan);
    free(bot->prior.feet);
}

static const Guide *guide_of(const Bot *bot)
{
    return bot->detour.legs ? &bot->detour : bot->course;
}

static void follow_course(Bot *bot, int32_t leg)
{
    guide_free(&bot->detour);
    bot->leg = bot->course_leg = leg;
}

/* Advances the delayed world that the bot sees by one tick. */
static void look(Bot *bot)
{
    World *seen = &bot->seen;
    const int32_t lit = seen->now.lit;

    world_step(seen, bot->course->level,
               input_jitter_actual(&bot->jitter, seen->tick + 1, seen->held), NULL);
    if (seen->status == STATUS_DEAD) {
        follow_course(bot, bot->checkpoint_leg);
        bot->prior.ticks = 0;
        return;
    }
    bot->leg = guide_advance(guide_of(bot), seen, bot->leg);

    /* A detour ends with the rest of the course. */
    const int32_t legs_left = guide_of(bot)->leg_count - bot->leg;
    if (!bot->detour.legs || legs_left <= bot->detour.borrowed_count)
        follow_course(bot, bot->course->leg_count - legs_left);
    if (seen->now.lit != lit)
        bot->checkpoint_leg = bot->course_leg;
}

/* At speed it misjudges where it is, by an amount that changes every second or so. */
static void misjudge(const Bot *bot, World *world)
{
    const uint64_t dice = hash_add(bot->seed, world->tick / MISJUDGE_TICKS) >> 32;
    const Fixed error =
        world->robot.body.vx * ((int32_t)(dice % (2 * SLIP_TICKS + 1)) - SLIP_TICKS);
    const Box box = box_moved(body_box(&world->robot.body), error, 0);

    if (ground_obstacle_top(world, bot->course->level, box) == NO_SURFACE)
        world->robot.body.x += error;
    /* It knows how enemies behave, but not their random choices. */
    world->random = ~world->random;
}

/* The world as it expects it to be at `tick`. Returns the leg that it will be on. */
static int32_t imagine(const Bot *bot, uint32_t tick, World *world)
{
    int32_t leg = bot->leg;

    *world = bot->seen;
    misjudge(bot, world);
    while (world->tick < tick && world->status != STATUS_COMPLETE) {
        world_step(
            world, bot->course->level,
            input_jitter_believed(&bot->jitter, world->tick + 1, world->held, bot->seen.tick),
            NULL);
        leg = guide_advance(guide_of(bot), world, leg);
    }
    return leg;
}

/* What is left of the plan, from `world` on. */
static PlanCheck rest_of_plan(const Bot *bot, const World *world, int32_t leg)
{
    const int32_t done = (int32_t)(world->tick - bot->plan_tick);

    return (PlanCheck){guide_of(bot), world, leg, bot->plan.inputs + done, bot->plan.ticks - done};
}

/* Takes up the best plan that this many moves find. */
static Plan plan_within(Bot *bot, const World *world, int32_t leg, Effort effort,
                        const PriorPath *prior)
{
    const PlanRequest request = {.guide = guide_of(bot),
                                 .leg = leg,
                                 .hold = HOLD_TICKS,
                                 .no_hits = effort.no_hits,
                                 .care = CARE_CLUMSY,
                                 .greed = GREED,
                                 .horizon = HORIZON,
                                 .prior = prior,
                                 .move_limit = effort.moves};
    const Plan plan = planner_search(&request, world);

    route_free(&bot->plan);
    bot->plan = plan.route;
    bot->plan_tick = world->tick;
    bot->is_hopeful = plan.end == PLAN_FOUND;
    bot->moves += plan.moves;
    bot->lacked_memory |= plan.end == PLAN_OUT_OF_MEMORY;
    return plan;
}

static void press_retry(Bot *bot)
{
    const int32_t ticks = robot_figures(bot->course->level)->retry_ticks + 4 * SLIP_TICKS;

    route_free(&bot->plan);
    bot->plan.inputs = calloc((size_t)ticks, sizeof(Buttons));
    bot->lacked_memory |= !bot->plan.inputs;
    while (bot->plan.inputs && bot->plan.ticks < ticks)
        bot->plan.inputs[bot->plan.ticks++] = BUTTON_RETRY;
}

/* Searches at length for the way on, and remembers it as a detour. Returns the new leg. */
static int32_t find_way_back(Bot *bot, const World *world)
{
    follow_course(bot, guide_rejoin(bot->course, world, bot->course_leg));

    const Plan plan = plan_within(bot, world, bot->leg, study, NULL);
    if (plan.end != PLAN_FOUND) {
        /* It goes as far as it can, and from there starts again at the checkpoint. */
        bot->dead_ends++;
        bot->is_hopeful = bot->plan.ticks > LAST_TICKS;
        if (!bot->is_hopeful)
            press_retry(bot);
    } else if (!guide_from_route(&bot->detour, world, &bot->plan, bot->course, plan.leg)) {
        bot->lacked_memory = true;
        guide_free(&bot->detour);
    } else {
        bot->leg = 0;
    }
    return bot->leg;
}

static void remember_path(Bot *bot, World world, int32_t leg)
{
    const Guide *guide = guide_of(bot);
    Point *feet = calloc((size_t)bot->plan.ticks + 1, sizeof *feet);

    free(bot->prior.feet);
    bot->prior = (PriorPath){.feet = feet, .tick = world.tick};
    bot->lacked_memory |= !feet;
    if (!feet)
        return;
    feet[0] = (Point){world.robot.body.x, world.robot.body.y};
    while (bot->prior.ticks < bot->plan.ticks) {
        world_step(&world, guide->level, bot->plan.inputs[bot->prior.ticks], NULL);
        leg = guide_advance(guide, &world, leg);
        feet[++bot->prior.ticks] = (Point){world.robot.body.x, world.robot.body.y};
    }
    bot->prior.estimate = guide_estimate(guide, &world, leg) + TOLERANCE / 2;
}

/* Searches with larger and larger limits. Returns the leg that the new plan starts on. */
static int32_t plan_afresh(Bot *bot, const World *world, int32_t leg)
{
    /* A hover leaves as much time to think as the ground does. */
    const bool is_standing =
        world->robot.body.grounded || (world->robot.hovering && bot->course->level->moves);
    PlanEnd end = plan_within(bot, world, leg, glance, NULL).end;

    if (end == PLAN_EXHAUSTED)
        end = plan_within(bot, world, leg, scramble, NULL).end;
    if (end == PLAN_EXHAUSTED && is_standing && planner_may_stop(world, bot->course->level))
        return find_way_back(bot, world);
    if (end != PLAN_GAVE_UP || world->tick < bot->rests_until ||
        plan_within(bot, world, leg, thought, NULL).end == PLAN_FOUND)
        return leg;
    bot->rests_until = world->tick + REST_TICKS;
    return is_standing ? find_way_back(bot, world) : leg;
}

static void replan(Bot *bot, const World *world, int32_t leg)
{
    const PriorPath *prior = &bot->prior;
    const bool can_mend = world->tick + LAST_TICKS < prior->tick + (uint32_t)prior->ticks &&
                          guide_estimate(guide_of(bot), world, leg) > prior->estimate;
    const int64_t moves = bot->moves;

    if (!can_mend || plan_within(bot, world, leg, glance, prior).end != PLAN_FOUND) {
        bot->prior.ticks = 0;
        leg = plan_afresh(bot, world, leg);
        if (bot->is_hopeful && bot->moves - moves > WORTH_MENDING)
            remember_path(bot, *world, leg);
    }
    if (bot->is_hopeful) {
        const PlanCheck check = rest_of_plan(bot, world, leg);

        plan_check_centre(&check);
        bot->plan_score = plan_check_score(&check);
    }
}

static void think(Bot *bot, uint32_t tick)
{
    World world;
    const int32_t leg = imagine(bot, tick, &world);
    const int32_t left = bot->plan.ticks - (int32_t)(tick - bot->plan_tick);

    if (world.status != STATUS_PLAYING || (left > 0 && (bot->plan.inputs[0] & BUTTON_RETRY)))
        return;
    if (bot->is_hopeful && left > LAST_TICKS) {
        const PlanCheck check = rest_of_plan(bot, &world, leg);
        const int32_t score = plan_check_score(&check);

        if (score != HOPELESS && score - TOLERANCE <= bot->plan_score) {
            bot->plan_score = int_min(bot->plan_score, score);
            return;
        }
    }
    replan(bot, &world, leg);
}

Buttons bot_play(Bot *bot, const World *world)
{
    const uint32_t settled = world->tick + SLIP_TICKS;

    if (world->tick > SIGHT_TICKS)
        look(bot);
    if (settled % THINK_TICKS == 0)
        think(bot, settled);

    const uint32_t at = settled - bot->plan_tick;
    input_jitter_intend(&bot->jitter, settled + 1,
                        at < (uint32_t)bot->plan.ticks ? bot->plan.inputs[at] : 0);
    return input_jitter_actual(&bot->jitter, world->tick + 1, world->held);
}
