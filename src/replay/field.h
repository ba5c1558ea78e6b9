/* A rough guess at how many ticks it takes to get from each cell to a goal. It knows that walls
 * are in the way, and that climbing or crossing costs more far from any foothold. It only orders a
 * search: what is possible is left to world_step. */
#ifndef REPLAY_FIELD_H
#define REPLAY_FIELD_H

#include "sim/level.h"

/* What fields know of a level. It has a few more rows, for the open sky. */
typedef struct Chart {
    Rect cells;
    uint8_t *marks;
} Chart;

typedef struct Field {
    Rect window; /* The cells that it covers. Beyond them it guesses a straight line. */
    int32_t *ticks;
} Field;

/* These return false when memory runs out. */
bool chart_make(Chart *chart, Arena *arena, const Level *level);
/* The goal is any cell that one of `goals` overlaps, and the window is those that `around` does. */
bool field_make(Field *field, Arena *arena, const Chart *chart, const Box *goals,
                int32_t goal_count, Box around);

int32_t field_ticks(const Field *field, Point feet);

#endif
