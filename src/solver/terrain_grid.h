/* What the map alone says of each cell: walls, dangers, doors, and where the robot can push
 * off. Distance fields are worked out from it. It has a few more rows than the level, for the open
 * sky. */
#ifndef SOLVER_TERRAIN_GRID_H
#define SOLVER_TERRAIN_GRID_H

#include "base/rect.h"
#include "solver/heuristics.h"

enum {
    GRID_WALL = 1 << 0,
    GRID_BREAKABLE = 1 << 1,
    GRID_HARMFUL = 1 << 2,
    GRID_DEADLY = 1 << 3,
    GRID_CRAMPED = 1 << 4, /* Too low to stand in. */
    GRID_GIVES_ROTOR = 1 << 5
};

enum { NO_FOOTHOLD = -1 };

typedef struct GridCell {
    uint8_t marks;   /* GRID_ flags. */
    int16_t rise[2]; /* The rows that the robot can rise from here, without a rotor and with. */
    uint16_t gate;   /* The switch that opens the way through here, or NO_SPAWN. */
} GridCell;

typedef struct TerrainGrid {
    Rect area;
    GridCell *cells;
} TerrainGrid;

/* False when memory runs out. */
bool terrain_grid_make(TerrainGrid *grid, Arena *arena, const Level *level);

/* The cells of `area` that a box overlaps, or the nearest. */
Rect cells_within(Rect area, Box box);

/* The cell must be on the grid. */
static inline GridCell terrain_grid_cell(const TerrainGrid *grid, int32_t column, int32_t row)
{
    return grid->cells[rect_index(grid->area, column, row)];
}

#endif
