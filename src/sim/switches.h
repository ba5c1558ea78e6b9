/* Which switches are on. That is one bit each, and a countdown for a timed one, all kept in the
 * World: so a switch goes on working while it sleeps, screens away from its door. */
#ifndef SIM_SWITCHES_H
#define SIM_SWITCHES_H

#include "sim/sim.h"

typedef struct SwitchFigures {
    int32_t on_ticks;
} SwitchFigures;

/* With this little time left, a timed switch ticks faster. */
enum { HURRY_TICKS = 90 };
/* A rope's timer starts at this as it is cut, for the view. */
enum { ROPE_FALL_TICKS = 45 };

static inline int32_t switch_on_ticks(const Spawn *spawn)
{
    return spawn->kind == KIND_ROPE || (spawn->flags & (IS_TRIGGER | IS_BOSS))
               ? 0
               : ((const SwitchFigures *)spawn->figures)->on_ticks;
}

/* Turns a switch on, or winds a timed one up again. With every countdown in use, the one that is
 * nearest its end makes way. */
void switch_press(Sim *sim, uint16_t spawn);
/* 0 unless it is timed and on. */
int32_t switch_ticks_left(const World *world, uint16_t spawn);

/* After a respawn, gives its full time to each timed switch that was on at the checkpoint. */
void switches_start(Sim *sim);
void switches_step(Sim *sim);

#endif
