/* The robot on ice. It gathers speed slowly, to well above a run, and loses it more slowly still.
 */
#ifndef SIM_MOVES_SKATE_H
#define SIM_MOVES_SKATE_H

#include "sim/robot.h"

/* Each is described in skate.c. */
typedef struct SkatingFigures {
    Fixed grip, stride, top_speed, brake, drag, slope_pull, slide_drag;
} SkatingFigures;

static inline const SkatingFigures *skating_figures(const Level *level)
{
    return (const SkatingFigures *)level->kind_data[KIND_SKATING].figures;
}

/* Whether the robot stands on ice. Only for a level that has some. */
bool skate_is_on_ice(const Sim *sim, const Robot *robot);
/* Sets its speed, in place of running. `direction` is the way that it pushes. */
void skate_step(const Sim *sim, Robot *robot, int32_t direction);

#endif
