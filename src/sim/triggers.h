/* Runs a level's triggers. Each has a clock in the World, which starts when it is set off. After
 * its delay it fires, and is then on, as a switch is. All that follows is a function of that clock.
 */
#ifndef SIM_TRIGGERS_H
#define SIM_TRIGGERS_H

#include "sim/sim.h"

enum { CLOCK_LIMIT = UINT16_MAX, FIRED_LONG_AGO = INT32_MAX / 2, FADE_STEPS = 20 };

/* Whether the robot sets it off by touching its rectangle. */
static inline bool trigger_is_touched(const Trigger *trigger)
{
    return !trigger->spawn->control && !trigger->cleared && trigger->figures->boss_health == 0;
}

/* Ticks since it fired. Negative if it has not. */
static inline int32_t trigger_age(const World *world, const Level *level, const Trigger *trigger)
{
    const int32_t clock = world->trigger_clocks[trigger - level->triggers];

    return clock == CLOCK_LIMIT ? FIRED_LONG_AGO : clock - 1 - trigger->figures->delay_ticks;
}

/* Whether an object is still waiting for its wave. */
static inline bool spawn_is_waiting(const World *world, const Level *level, const Spawn *spawn)
{
    const Trigger *wave = spawn->wave ? spawn->wave->trigger : NULL;

    return wave && trigger_age(world, level, wave) < wave->figures->warn_ticks;
}

/* The trigger that has a channel, or NULL. */
static inline const Trigger *world_channel(const World *world, const Level *level, Channel channel)
{
    return world->channels[channel] > 0 ? &level->triggers[world->channels[channel] - 1] : NULL;
}

/* Gives a channel to a trigger, or with NULL to none. */
void triggers_give_channel(Sim *sim, Channel channel, const Trigger *trigger);

/* After a respawn, before the robot is placed: takes up what the checkpoint's bits say. */
void triggers_start(Sim *sim);
/* Where the robot has just appeared: sets the light, the music and the layers with no easing. */
void triggers_show(Sim *sim);
void triggers_step(Sim *sim);

#endif
