/* What the map alone says of each cell: walls, dangers, doors, and where the robot can push
 * off. Distance fields are worked out from it. It has a few more rows than the level, for the open
 * sky. */
#ifndef SOLVER_TERRAIN_GRID_H
#define SOLVER_TERRAIN_GRID_H

#include "base/rect.h"
#include "solver/bans.h"
#include "solver/heuristics.h"

enum {
    GRID_WALL = 1 << 0,
    GRID_BREAKABLE = 1 << 1,
    GRID_HARMFUL = 1 << 2,
    GRID_DEADLY = 1 << 3,
    GRID_CRAMPED = 1 << 4,     /* Too low to stand in. */
    GRID_GIVES_ROTOR = 1 << 5, /* Of the kinds in `gives`. */
    GRID_SNATCH = 1 << 6,      /* A dive wins a glider here. */
    GRID_ARRIVAL = 1 << 7      /* A warp leads here. */
};

enum { NO_FOOTHOLD = -1 };

typedef struct GridCell {
    uint8_t marks;   /* GRID_ flags. */
    int16_t rise[2]; /* The rows that the robot can rise from here, without a rotor and with. */
    uint16_t gate;   /* The switch that opens the way through here, or NO_SPAWN. */
    /* Only for a level with `moves`. */
    bool has_key;           /* Its gate is a collapse that waits for a switch... */
    uint16_t key;           /* ...which is this. */
    uint8_t gives, tops_up; /* A bit for each RotorKind. */
    uint8_t most_rise;      /* The most rows that a robot here can still have to go up. */
    bool is_thin;           /* Only a dart flies here. */
} GridCell;

typedef struct TerrainGrid {
    Rect area;
    GridCell *cells;
    MoveSet moves;
    bool is_weightless; /* The robot starts on the great rotor. */
    bool offers_great;  /* It can trade up to that on the way, under `rotors`. */
    bool has_free_fall; /* The way down is slower than usual. */
    Bans bans;
    const Spawn *const *warps;
    int32_t warp_count;
} TerrainGrid;

/* False when memory runs out. */
bool terrain_grid_make(TerrainGrid *grid, Arena *arena, const Level *level, Bans bans);

/* The cells of `area` that a box overlaps, or the nearest. */
Rect cells_within(Rect area, Box box);

/* The cells from which nothing stands between a robot and `target`, up to `reach` cells away in its
 * rows and in its columns. Writes a box for each of those, up to `limit`, and returns how many. */
int32_t terrain_grid_sight_lines(const TerrainGrid *grid, Box target, Point reach, Box *lines,
                                 int32_t limit);

/* The cells from which a warp can be taken, and the one that it leads to. */
Rect terrain_grid_warp_from(const TerrainGrid *grid, const Spawn *warp);
Rect terrain_grid_warp_to(const TerrainGrid *grid, const Spawn *warp);

/* The cell must be on the grid. */
static inline GridCell terrain_grid_cell(const TerrainGrid *grid, int32_t column, int32_t row)
{
    return grid->cells[rect_index(grid->area, column, row)];
}

#endif
