/* What a glance at the map tells of each cell: walls, dangers, doors, and where the robot can push
 * off. Fields are worked out from it. It has a few more rows than the level, for the open sky. */
#ifndef SOLVER_TERRAIN_GRID_H
#define SOLVER_TERRAIN_GRID_H

#include "base/rect.h"
#include "solver/heuristics.h"

enum {
    CHART_WALL = 1 << 0,
    CHART_BREAKABLE = 1 << 1,
    CHART_HARMFUL = 1 << 2,
    CHART_DEADLY = 1 << 3,
    CHART_CRAMPED = 1 << 4, /* Too low to stand in. */
    CHART_GIVES_ROTOR = 1 << 5
};

enum { NO_FOOTHOLD = -1 };

typedef struct ChartCell {
    uint8_t marks;   /* CHART_ flags. */
    int16_t rise[2]; /* The rows that the robot can rise from here, without a rotor and with. */
    uint16_t gate;   /* The switch that opens the way through here, or NO_SPAWN. */
} ChartCell;

typedef struct Chart {
    Rect area;
    ChartCell *cells;
} Chart;

/* False when memory runs out. */
bool chart_make(Chart *chart, Arena *arena, const Level *level);

/* The cells of `area` that a box overlaps, or the nearest. */
Rect cells_within(Rect area, Box box);

/* The cell must be on the chart. */
static inline ChartCell chart_cell(const Chart *chart, int32_t column, int32_t row)
{
    return chart->cells[rect_index(chart->area, column, row)];
}

#endif
