#include "solver/playtest/autopilot.h"

#include "sim/bosses/boss.h"

enum {
    /* A try ends when it has been nowhere new, and wounded no boss, for this long. */
    STALL_TICKS = 3 * TICKS_PER_SECOND,
    STALL_TICKS_IN_A_FIGHT = 20 * TICKS_PER_SECOND,
    TRY_TICKS = 180 * TICKS_PER_SECOND,
    SHORTEST_RELEASE = 2
};

static const int32_t run_ups[] = {0, 8, 16, 24, 32, 40, 50, 60, 75, 90, 120, 160};
static const int32_t run_ups_in_place[] = {15, 30, 45, 60, 75, 90, 105, 120, 150};
static const int32_t rhythm_run_ups[] = {0, 12, 25, 45};
static const int32_t jump_periods[] = {12, 20, 30, 36, 42, 50, 60, 80, 120};
static const int32_t dive_periods[] = {30, 45, 60, 75, 90, 120};
static const int32_t throw_periods[] = {16, 40, 70};

typedef struct Trial {
    const Level *level;
    const World *start;
    CheckpointTest *is_later;
    const void *context;
    Buttons steady; /* The direction, and perhaps fire. They are held throughout. */
    Autopilot result;
} Trial;

Buttons pattern_buttons(const Pattern *pattern, int32_t tick)
{
    if (tick < pattern->run_up.ticks)
        return pattern->run_up.buttons;

    const int32_t phase = (tick - pattern->run_up.ticks) % (pattern->on.ticks + pattern->off.ticks);
    return phase < pattern->on.ticks ? pattern->on.buttons : pattern->off.buttons;
}

/* Returns the ticks that it took to pass, or 0. */
static int32_t play(const Trial *trial, const Pattern *pattern)
{
    World world = *trial->start;
    Box explored = {world.robot.body.x, world.robot.body.y, world.robot.body.x, world.robot.body.y};
    int32_t deadline = pattern->run_up.ticks + STALL_TICKS;
    int32_t boss_health = INT32_MAX;

    for (int32_t tick = 0; tick < int_min(deadline, TRY_TICKS); tick++) {
        const int32_t lit = world.saved.lit;

        world_step(&world, trial->level, pattern_buttons(pattern, tick), NULL);
        if (world.status == STATUS_DEAD)
            return 0;
        if (world.status == STATUS_COMPLETE ||
            (world.saved.lit != lit && trial->is_later(trial->context, world.saved.place)))
            return tick + 1;

        const Body *body = &world.robot.body;
        const Actor *boss = boss_in_fight(&world);
        if (!box_holds(explored, body->x, body->y)) {
            explored = box_union(explored, box_standing(body->x, body->y + CELL / 2, CELL, CELL));
            deadline = int_max(deadline, tick + STALL_TICKS);
        }
        if (boss && boss->health < boss_health) {
            boss_health = boss->health;
            deadline = tick + STALL_TICKS_IN_A_FIGHT;
        }
    }
    return 0;
}

static void try_unless_passed(Trial *trial, Pattern pattern)
{
    if (trial->result.passes)
        return;

    const int32_t ticks = play(trial, &pattern);
    trial->result = (Autopilot){.passes = ticks > 0, .pattern = pattern, .ticks = ticks};
}

/* Holds `held`, with `beat` for the first `on` ticks of each period. */
static void try_pattern(Trial *trial, int32_t run_up, Buttons held, Buttons beat, int32_t on,
                        int32_t period)
{
    /* In the air, a run-up is a glide. */
    const Buttons wings = trial->start->robot.body.grounded ? 0 : BUTTON_JUMP;

    try_unless_passed(trial, (Pattern){{run_up, trial->steady | wings},
                                       {on, trial->steady | held | beat},
                                       {period - on, trial->steady | held}});
}

static void try_held(Trial *trial)
{
    static const Buttons combinations[] = {BUTTON_JUMP, BUTTON_JUMP | BUTTON_DOWN,
                                           BUTTON_JUMP | BUTTON_UP, BUTTON_DOWN, BUTTON_UP};

    try_pattern(trial, 0, 0, 0, 1, 1);
    for (int32_t i = 0; i < COUNT_OF(combinations); i++) {
        for (int32_t j = 0; j < COUNT_OF(run_ups); j++) {
            try_pattern(trial, run_ups[j], combinations[i], 0, 1, 1);
            if (trial->level->moves & MOVES_THROW)
                try_pattern(trial, run_ups[j], combinations[i] | BUTTON_THROW, 0, 1, 1);
        }
    }
}

/* Holds jump before it steers: a climb on a lifter or a fan, or a wait for a gap. */
static void try_late_steering(Trial *trial)
{
    static const Buttons combinations[] = {0, BUTTON_JUMP, BUTTON_JUMP | BUTTON_DOWN};
    const Buttons in_place = BUTTON_JUMP | (trial->steady & BUTTON_FIRE);

    for (int32_t i = 0; i < COUNT_OF(combinations); i++) {
        for (int32_t j = 0; j < COUNT_OF(run_ups_in_place); j++)
            try_unless_passed(trial, (Pattern){.run_up = {run_ups_in_place[j], in_place},
                                               .on = {1, trial->steady | combinations[i]}});
    }
}

static void try_jumps(Trial *trial, int32_t run_up)
{
    for (int32_t i = 0; i < COUNT_OF(jump_periods); i++) {
        const int32_t period = jump_periods[i];
        const int32_t duties[] = {period / 4, period / 2, period * 3 / 4,
                                  period - SHORTEST_RELEASE};

        for (int32_t j = 0; j < COUNT_OF(duties); j++)
            try_pattern(trial, run_up, 0, BUTTON_JUMP, duties[j], period);
        try_pattern(trial, run_up, BUTTON_UP, BUTTON_JUMP, period - SHORTEST_RELEASE, period);
        if (trial->level->moves & MOVES_THROW)
            try_pattern(trial, run_up, 0, BUTTON_JUMP | BUTTON_THROW, period * 3 / 4, period);
    }
}

static void try_dives(Trial *trial, int32_t run_up)
{
    for (int32_t i = 0; i < COUNT_OF(dive_periods); i++) {
        for (int32_t sixths = 1; sixths <= 3; sixths++)
            try_pattern(trial, run_up, BUTTON_JUMP, BUTTON_DOWN, dive_periods[i] * sixths / 6,
                        dive_periods[i]);
    }
}

static void try_throws(Trial *trial, int32_t run_up)
{
    static const Buttons aims[] = {0, BUTTON_UP, BUTTON_DOWN};

    for (int32_t i = 0; i < COUNT_OF(throw_periods); i++) {
        for (int32_t j = 0; j < COUNT_OF(aims); j++) {
            const Buttons beat = BUTTON_THROW | aims[j];

            try_pattern(trial, run_up, 0, beat, SHORTEST_RELEASE, throw_periods[i]);
            try_pattern(trial, run_up, BUTTON_JUMP, beat, SHORTEST_RELEASE, throw_periods[i]);
        }
    }
}

static void try_rhythms(Trial *trial)
{
    for (int32_t i = 0; i < COUNT_OF(rhythm_run_ups); i++) {
        try_jumps(trial, rhythm_run_ups[i]);
        if (trial->level->moves & MOVES_FLIGHT)
            try_dives(trial, rhythm_run_ups[i]);
        if (trial->level->moves & MOVES_THROW)
            try_throws(trial, rhythm_run_ups[i]);
    }
}

/* The simplest patterns come first, since the first that passes is the one reported. */
static Autopilot try_from(Trial trial)
{
    static const Buttons steadies[] = {
        BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_FIRE, BUTTON_LEFT, BUTTON_LEFT | BUTTON_FIRE, 0,
        BUTTON_FIRE};

    for (int32_t i = 0; i < COUNT_OF(steadies); i++) {
        trial.steady = steadies[i];
        try_held(&trial);
    }
    for (int32_t i = 0; i < COUNT_OF(steadies); i++) {
        trial.steady = steadies[i];
        if (trial.steady & (BUTTON_LEFT | BUTTON_RIGHT)) {
            try_late_steering(&trial);
            try_rhythms(&trial);
        }
    }
    return trial.result;
}

Autopilot autopilot_try(const Level *level, const World *arrival, CheckpointTest *is_later,
                        const void *context)
{
    World respawn;
    Trial trial = {.level = level, .start = &respawn, .is_later = is_later, .context = context};

    world_resume(&respawn, level, &arrival->saved, 0, 0);

    Autopilot result = try_from(trial);
    if (result.passes || arrival->tick == 0)
        return result;
    trial.start = arrival;
    result = try_from(trial);
    result.is_from_arrival = true;
    return result;
}
