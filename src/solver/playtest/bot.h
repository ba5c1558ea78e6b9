/* The playtest bot: a model of a player who knows the way, but reacts late and mistimes its
 * presses.
 *
 * It sees the world a quarter of a second late, and works out the present from what it meant to
 * press. It follows a short plan that leaves margins, and plans again when that no longer works. */
#ifndef SOLVER_PLAYTEST_BOT_H
#define SOLVER_PLAYTEST_BOT_H

#include "solver/planner.h"
#include "solver/playtest/input_jitter.h"

typedef struct Bot {
    const Guide *course;
    Guide detour; /* The way back to the course after a mishap. It may be empty. */
    int32_t leg;  /* Of the detour if there is one, and else of the course. */
    int32_t course_leg, checkpoint_leg;

    uint64_t seed;
    World seen;
    InputJitter jitter;

    Route plan;
    uint32_t plan_tick;   /* The tick of the world that the plan starts from. */
    int32_t plan_score;   /* How well it should end: lower is better. */
    bool is_hopeful;      /* The plan reached its goal, and is not just the furthest failure. */
    PriorPath prior;      /* Of the plan, if its search was long. */
    uint32_t rests_until; /* After a long search fails, none is tried until this tick. */

    int64_t moves;      /* Tried in all of its planning. */
    int32_t dead_ends;  /* Times that it found no way on at all. */
    bool lacked_memory; /* Its play then says nothing about the level. */
} Bot;

/* `start` is at tick 0. bot_free must follow. */
void bot_start(Bot *bot, const Guide *course, const World *start, uint64_t seed);
void bot_free(Bot *bot);

/* What it holds on the tick after `world`. Of that it reads only the tick and the buttons. */
Buttons bot_play(Bot *bot, const World *world);

#endif
