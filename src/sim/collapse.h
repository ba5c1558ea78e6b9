/* Terrain that a trigger brings down. Each cell shakes for the trigger's warning and then falls,
 * all at once or as a front passes. Nothing is stored: it follows from the trigger's age. */
#ifndef SIM_COLLAPSE_H
#define SIM_COLLAPSE_H

#include "sim/world.h"

enum { NEVER_FALLS = INT32_MIN / 2 };

/* The trigger that brings this cell down, or NULL. */
static inline const Trigger *collapse_of(const Level *level, int32_t column, int32_t row)
{
    if (!level->collapses || (uint32_t)column >= (uint32_t)level->columns ||
        (uint32_t)row >= (uint32_t)level->rows)
        return NULL;

    const uint8_t number = level->collapses[row * level->columns + column];
    return number > 0 ? &level->triggers[number - 1] : NULL;
}

/* Ticks since a cell fell. Negative while it shakes, and NEVER_FALLS until it does. */
int32_t collapse_age(const World *world, const Level *level, int32_t column, int32_t row);
/* The cells that fall together with this one of the trigger's. */
Rect collapse_piece(const Trigger *trigger, int32_t column, int32_t row);
/* The trigger's age when its last cell falls. */
int32_t collapse_ticks(const Trigger *trigger);
/* Whether a piece still stands that the robot has wholly passed, the way that the front goes. */
bool collapse_is_outrun(const World *world, const Level *level, const Trigger *trigger);

/* Whether a robot that appears at `place` would stand on what the trigger brings down. */
bool collapse_is_under(const Level *level, const Trigger *trigger, Point place);
/* The age to go on from after a respawn at `place`, which leaves the front a little behind. */
int32_t collapse_resumed_age(const Trigger *trigger, Point place);

#endif
