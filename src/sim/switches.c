#include "sim/switches.h"

enum { BEAT_TICKS = 30 };

/* Its place among the countdowns, or the first free place. */
static int32_t find_countdown(const World *world, uint16_t spawn)
{
    int32_t i = 0;

    while (i < world->countdown_count && world->countdowns[i].spawn != spawn)
        i++;
    return i;
}

int32_t switch_ticks_left(const World *world, uint16_t spawn)
{
    const int32_t i = find_countdown(world, spawn);

    return i < world->countdown_count ? world->countdowns[i].ticks : 0;
}

/* Turns off the timed switch that has least time left, and returns its place. */
static int32_t end_soonest_countdown(Sim *sim)
{
    const Countdown *countdowns = sim->world->countdowns;
    int32_t soonest = 0;

    for (int32_t i = 1; i < COUNTDOWN_LIMIT; i++)
        soonest = countdowns[i].ticks < countdowns[soonest].ticks ? i : soonest;
    sim_clear_bit(sim, sim->level->spawns[countdowns[soonest].spawn].bit);
    return soonest;
}

void switch_press(Sim *sim, uint16_t spawn)
{
    World *world = sim->world;
    const int32_t ticks = switch_on_ticks(&sim->level->spawns[spawn]);

    if (ticks > 0) {
        const int32_t found = find_countdown(world, spawn);
        const int32_t i = found < COUNTDOWN_LIMIT ? found : end_soonest_countdown(sim);

        world->countdowns[i] = (Countdown){spawn, (int16_t)ticks};
        world->countdown_count = int_max(world->countdown_count, i + 1);
    }
    sim_set_bit(sim, sim->level->spawns[spawn].bit);
}

void switches_start(Sim *sim)
{
    for (int32_t i = 0; i < sim->level->spawn_count; i++) {
        const Spawn *spawn = &sim->level->spawns[i];

        if ((spawn->flags & IS_SWITCH) && world_has_bit(sim->world, spawn->bit))
            switch_press(sim, (uint16_t)i);
    }
}

void switches_step(Sim *sim)
{
    World *world = sim->world;
    const Body *robot = &world->robot.body;
    int32_t kept = 0;

    for (int32_t i = 0; i < world->countdown_count; i++) {
        Countdown countdown = world->countdowns[i];

        /* These sound at the robot, which is usually far from the switch by now. */
        if (--countdown.ticks == 0) {
            sim_clear_bit(sim, sim->level->spawns[countdown.spawn].bit);
            sim_emit(sim, EVENT_SWITCH_OFF, robot->x, robot->y, 0);
            continue;
        }
        if (countdown.ticks % (countdown.ticks < HURRY_TICKS ? BEAT_TICKS / 2 : BEAT_TICKS) == 0)
            sim_emit(sim, EVENT_SWITCH_TICK, robot->x, robot->y, 0);
        world->countdowns[kept++] = countdown;
    }
    world->countdown_count = kept;
}
