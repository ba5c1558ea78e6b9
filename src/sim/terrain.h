/* What a cell of a level is made of. Level hashes store these values: add to the end. */
#ifndef SIM_TERRAIN_H
#define SIM_TERRAIN_H

#include "base/geometry.h"

typedef enum Terrain {
    TERRAIN_EMPTY,
    TERRAIN_SOLID,
    TERRAIN_ONEWAY,
    TERRAIN_MAGNET,
    TERRAIN_SPIKES,
    TERRAIN_SPIKES_DOWN,
    TERRAIN_SPIKES_LEFT,
    TERRAIN_SPIKES_RIGHT,
    TERRAIN_SLOPE_UP, /* Rises to the right. */
    TERRAIN_SLOPE_DOWN,
    TERRAIN_SLOPE_UP_LOW,
    TERRAIN_SLOPE_UP_HIGH,
    TERRAIN_SLOPE_DOWN_HIGH,
    TERRAIN_SLOPE_DOWN_LOW,
    TERRAIN_CRUMBLE,
    TERRAIN_CRATE,
    TERRAIN_CONVEYOR_LEFT,
    TERRAIN_CONVEYOR_RIGHT,
    TERRAIN_MOLTEN,
    TERRAIN_ICE,
    TERRAIN_ICE_UP,
    TERRAIN_ICE_DOWN,
    TERRAIN_ICE_UP_LOW,
    TERRAIN_ICE_UP_HIGH,
    TERRAIN_ICE_DOWN_HIGH,
    TERRAIN_ICE_DOWN_LOW,
    TERRAIN_COUNT
} Terrain;

enum { RELEASE_1_TERRAIN_COUNT = TERRAIN_MOLTEN + 1 };

enum {
    TERRAIN_BLOCKS = 1 << 0,  /* Stops bodies and shots from every side. */
    TERRAIN_CARRIES = 1 << 1, /* Can be stood on. */
    TERRAIN_SLOPES = 1 << 2,
    TERRAIN_HURTS = 1 << 3,
    TERRAIN_BREAKS = 1 << 4, /* The World knows whether it is still there. */
    TERRAIN_KILLS = 1 << 5,
    TERRAIN_SLIPS = 1 << 6
};

typedef struct TerrainInfo {
    const char *name; /* As a tile's class in Tiled. */
    uint8_t flags;
    Fixed left_top, right_top; /* A slope's surface below the cell's top, at each side. */
    Box danger;                /* What hurts, within the cell. */
    int32_t drift;             /* Which way it carries what stands on it: -1, 0 or 1. */
} TerrainInfo;

extern const TerrainInfo terrain_info[TERRAIN_COUNT];

/* The terrain with this name, or -1. */
int32_t terrain_find(const char *name);
/* What a tile's terrain becomes under Tiled's flips. The diagonal flip applies first. Slopes are
 * floors only, so one that is turned over becomes solid. */
Terrain terrain_flipped(Terrain terrain, bool horizontal, bool vertical, bool diagonal);

#endif
