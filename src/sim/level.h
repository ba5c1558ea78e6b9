/* A level as the simulation sees it: immutable, and holding everything that affects play.
 * content/ fills the first part of the struct and calls level_finish for the rest. */
#ifndef SIM_LEVEL_H
#define SIM_LEVEL_H

#include "base/arena.h"
#include "sim/animator.h"
#include "sim/kind.h"
#include "sim/move_set.h"
#include "sim/terrain.h"
#include "sim/trigger.h"
#include "sim/units.h"

enum {
    LEVEL_SIDE_LIMIT = 65536,
    LEVEL_CELL_LIMIT = 4000000,
    LEVEL_OBJECT_LIMIT = 50000,
    LEVEL_BIT_LIMIT = 4096,
    PATH_CORNER_LIMIT = 256,
    ROOM_LIMIT = 256,  /* And of warps, and of zones of air. */
    BUCKET = 4 * CELL, /* The side of a square of the index. */
    NO_BIT = -1
};

/* An object as the map placed it. */
struct Spawn {
    KindId kind;            /* The built-in kind that it behaves as. */
    int32_t variant;        /* Its place in Level.kind_data, which is `kind` for a plain one. */
    const Kind *definition; /* That entry's. */
    uint32_t flags;         /* Its kind's, but a boss that does not end the level is a switch. */
    int32_t facing;         /* The way that it starts, 1 or -1. With 0, its kind decides. */
    Fixed lead;             /* How far along its path it starts, as one of a formation. */
    bool is_follower;       /* The same object placed the spawn before it. */
    Fixed x, y;             /* The bottom centre of its area. */
    Box area;               /* Its rectangle in the map. A point has one cell. */
    const int32_t *figures; /* The kind's, or a copy with the object's properties applied. */
    const char *text;       /* For HAS_TEXT. May be NULL. */
    const char *next;       /* For an exit: the id of the level that it opens. May be NULL. */
    const Point *path;      /* For HAS_PATH, in world pixels. May be NULL. */
    int32_t path_count;
    bool path_closed;
    const Spawn *control;   /* For HAS_SWITCH: its switch. May be NULL. */
    const Spawn *wave;      /* The trigger that it waits for. May be NULL. */
    const Trigger *trigger; /* For a trigger: the rest of it. */
    Point destination;      /* For a warp: where the robot's feet arrive. */
    /* Only the view reads these. */
    const char *speaker;  /* For talk. May be NULL. */
    const char *portrait; /* For talk: a sheet's name. May be NULL. */
    uint32_t light;       /* For a lamp or an aurora, as 0xRRGGBB. */
    bool is_hidden;       /* For a warp. */

    /* Set by level_finish. */
    int32_t bit;         /* Its place in the World's bits, or NO_BIT. */
    bool counts_in_wave; /* Its wave is cleared only once its bit is set. */
    Box reach;           /* It wakes when the view comes near this. */
    /* How far along its path each leg starts, and the last ends, in fixed point. */
    const int64_t *leg_starts;
};

/* Its area, rounded to a whole number of cells each way about its bottom centre. */
static inline Box spawn_whole_cells(const Spawn *spawn)
{
    const int32_t columns = cell_of(spawn->area.right - spawn->area.left + CELL / 2);
    const int32_t rows = cell_of(spawn->area.bottom - spawn->area.top + CELL / 2);

    return box_standing(spawn->x, spawn->y, int_max(columns, 1) * CELL, int_max(rows, 1) * CELL);
}

/* A kind's data in one level. */
typedef struct KindData {
    const Kind *definition;
    KindId kind;      /* The built-in kind that it behaves as. */
    int32_t original; /* Its own place in the table or, for another look, that of its kind. */
    uint8_t made[MADE_KIND_LIMIT]; /* The place of each of Behaviour.made. */
    const int32_t *figures;
    AnimationSet set;                     /* Its whole sheet, with no SHAPE_UNSET left. */
    uint16_t roles[KIND_ANIMATION_LIMIT]; /* Where in `set` each of Kind.animations is. */

    /* Set by level_finish. */
    Box bounds;           /* Holds its pivot and all its shapes, facing either way. */
    uint32_t timed_roles; /* A bit for each role whose shape changes with time. */
    uint64_t name_hash;   /* Stands for its number in hashes. 0 if its name is built in. */
    uint64_t shapes_hash;
} KindData;

/* Which spawns reach into each bucket. Those of bucket b are spawns[starts[b]..starts[b + 1]). */
typedef struct SpawnIndex {
    const uint32_t *starts;
    const uint16_t *spawns;
} SpawnIndex;

/* The figures of a start or a checkpoint. */
typedef struct Marker {
    int32_t air;    /* The RotorKind that the robot hovers on there, or NO_ROTOR. */
    int32_t facing; /* -1 is left. */
} Marker;

#define PLAIN_MARKER ((Marker){.air = NO_ROTOR})

typedef struct Level {
    int32_t columns, rows;
    const uint8_t *cells; /* A Terrain each, row by row. */
    Point start;
    Marker start_marker;
    MoveSet moves;
    bool right_edge_wins, has_ice;
    Spawn *spawns; /* In the map's order, but with IS_SCENERY kinds last. No `start` among them. */
    /* The built-in kinds, filled for those that level_kinds names, and then the variants. */
    KindData kind_data[KIND_LIMIT];
    int32_t spawn_count, kind_count;
    Trigger *triggers;
    const Spawn **rooms, **warps, **zones;
    const char *fades[FADE_LIMIT]; /* The names of the layers that triggers fade. */
    int32_t trigger_count, room_count, warp_count, zone_count, fade_count;

    /* Set by level_finish. */
    /* For each corner of a cell, row by row: how many cells above and left of it are not empty. */
    const uint32_t *filled;
    int32_t bucket_columns, bucket_rows;
    SpawnIndex fixtures, actors;
    const int32_t *crates; /* The cell of each crate, ascending. Their bits come last. */
    int32_t crate_count;
    uint8_t collapse_flags; /* With `collapses` every terrain flag, since any cell may be gone. */
    bool has_conveyors;
    /* For each cell: the trigger that brings it down, counted from 1. NULL if there is none. */
    const uint8_t *collapses;
    int32_t bit_count;      /* Of those that affect play. Triggers keep others in later words. */
    int32_t kept_bit_count; /* The bits below this survive a death. */
    int32_t core_count;
    uint64_t layout_hash; /* Of the cells and objects. */
    uint64_t rules_hash;  /* Of the figures and shapes. */
} Level;

typedef enum LevelFault {
    LEVEL_FINE,
    LEVEL_OUT_OF_MEMORY,
    LEVEL_TOO_MANY_BITS, /* More than LEVEL_BIT_LIMIT things can be taken, broken or switched. */
    LEVEL_TOO_CROWDED    /* So many large objects overlap that the index would be huge. */
} LevelFault;

/* Every built-in kind that can appear, given the spawns and the moves. */
KindSet level_kinds(const Level *level);
/* Numbers the bits, builds the index and takes the hashes. */
LevelFault level_finish(Level *level, Arena *arena);

/* Whether it can be won other than by an exit that has a `next`. */
bool level_has_ordinary_goal(const Level *level);

/* The bit of the crate in this cell. */
int32_t level_crate_bit(const Level *level, int32_t column, int32_t row);

/* The buckets that a box overlaps, within the level. A box outside gets the nearest. */
static inline Rect level_buckets(const Level *level, Box box)
{
    const int32_t left = int_clamp(box.left / BUCKET, 0, level->bucket_columns - 1);
    const int32_t right = int_clamp((box.right - 1) / BUCKET, left, level->bucket_columns - 1);
    const int32_t top = int_clamp(box.top / BUCKET, 0, level->bucket_rows - 1);
    const int32_t bottom = int_clamp((box.bottom - 1) / BUCKET, top, level->bucket_rows - 1);

    return (Rect){left, top, right - left + 1, bottom - top + 1};
}

/* The nth of `buckets`, row by row, as a place in a SpawnIndex. */
static inline int32_t level_bucket(const Level *level, Rect buckets, int32_t n)
{
    return (buckets.y + n / buckets.width) * level->bucket_columns + buckets.x + n % buckets.width;
}

static inline Box level_bounds(const Level *level)
{
    return (Box){0, 0, level->columns * CELL, level->rows * CELL};
}

/* A cell as the level began. The sides are walls, the sky is open and the bottom is a pit. */
static inline Terrain level_cell(const Level *level, int32_t column, int32_t row)
{
    if ((uint32_t)column >= (uint32_t)level->columns)
        return TERRAIN_SOLID;
    if ((uint32_t)row >= (uint32_t)level->rows)
        return TERRAIN_EMPTY;
    return (Terrain)level->cells[row * level->columns + column];
}

/* Whether `box` is inside the level, and overlaps only empty cells. Most boxes are in open air, and
 * this is much cheaper than asking each cell what it is. */
static inline bool level_is_open(const Level *level, Box box)
{
    const Box bounds = level_bounds(level);

    /* As unsigned numbers, those left of the level or above it are the largest. */
    if ((uint32_t)box.left >= (uint32_t)box.right || (uint32_t)box.right > (uint32_t)bounds.right ||
        (uint32_t)box.top >= (uint32_t)box.bottom || (uint32_t)box.bottom > (uint32_t)bounds.bottom)
        return false;

    const uint32_t stride = (uint32_t)level->columns + 1;
    const uint32_t *top = level->filled + (uint32_t)box.top / CELL * stride;
    const uint32_t *bottom = level->filled + ((uint32_t)box.bottom + CELL - 1) / CELL * stride;
    const uint32_t left = (uint32_t)box.left / CELL;
    const uint32_t right = ((uint32_t)box.right + CELL - 1) / CELL;

    return bottom[right] - bottom[left] == top[right] - top[left];
}

#endif
