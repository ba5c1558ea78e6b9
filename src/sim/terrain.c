#include "sim/terrain.h"

#include <string.h>

#include "sim/units.h"

enum {
    WALL = TERRAIN_BLOCKS | TERRAIN_CARRIES,
    SLOPE = TERRAIN_SLOPES | TERRAIN_CARRIES,
    ICE_SLOPE = SLOPE | TERRAIN_SLIPS,
    HALF = CELL / 2,
    /* Spikes hurt a little less widely than they look, to forgive a near miss. */
    INSET = PX(6),
    POINT = PX(16),
    MOLTEN_TOP = PX(10)
};

const TerrainInfo terrain_info[TERRAIN_COUNT] = {
    [TERRAIN_EMPTY] = {.name = "empty"},
    [TERRAIN_SOLID] = {.name = "solid", .flags = WALL},
    [TERRAIN_ONEWAY] = {.name = "oneway", .flags = TERRAIN_CARRIES},
    [TERRAIN_MAGNET] = {.name = "magnet", .flags = WALL},
    [TERRAIN_SPIKES] = {"spikes", TERRAIN_HURTS,
                        .danger = {INSET, CELL - POINT, CELL - INSET, CELL}},
    [TERRAIN_SPIKES_DOWN] = {"spikes_down", TERRAIN_HURTS,
                             .danger = {INSET, 0, CELL - INSET, POINT}},
    [TERRAIN_SPIKES_LEFT] = {"spikes_left", TERRAIN_HURTS,
                             .danger = {CELL - POINT, INSET, CELL, CELL - INSET}},
    [TERRAIN_SPIKES_RIGHT] = {"spikes_right", TERRAIN_HURTS,
                              .danger = {0, INSET, POINT, CELL - INSET}},
    [TERRAIN_SLOPE_UP] = {"slope_up", SLOPE, .left_top = CELL, .right_top = 0},
    [TERRAIN_SLOPE_DOWN] = {"slope_down", SLOPE, .left_top = 0, .right_top = CELL},
    [TERRAIN_SLOPE_UP_LOW] = {"slope_up_low", SLOPE, .left_top = CELL, .right_top = HALF},
    [TERRAIN_SLOPE_UP_HIGH] = {"slope_up_high", SLOPE, .left_top = HALF, .right_top = 0},
    [TERRAIN_SLOPE_DOWN_HIGH] = {"slope_down_high", SLOPE, .left_top = 0, .right_top = HALF},
    [TERRAIN_SLOPE_DOWN_LOW] = {"slope_down_low", SLOPE, .left_top = HALF, .right_top = CELL},
    [TERRAIN_CRUMBLE] = {.name = "crumble", .flags = WALL | TERRAIN_BREAKS},
    [TERRAIN_CRATE] = {.name = "crate", .flags = WALL | TERRAIN_BREAKS},
    [TERRAIN_CONVEYOR_LEFT] = {"conveyor_left", WALL, .drift = -1},
    [TERRAIN_CONVEYOR_RIGHT] = {"conveyor_right", WALL, .drift = 1},
    [TERRAIN_MOLTEN] = {"molten", TERRAIN_HURTS | TERRAIN_KILLS,
                        .danger = {0, MOLTEN_TOP, CELL, CELL}},
    [TERRAIN_ICE] = {.name = "ice", .flags = WALL | TERRAIN_SLIPS},
    [TERRAIN_ICE_UP] = {"ice_up", ICE_SLOPE, .left_top = CELL, .right_top = 0},
    [TERRAIN_ICE_DOWN] = {"ice_down", ICE_SLOPE, .left_top = 0, .right_top = CELL},
    [TERRAIN_ICE_UP_LOW] = {"ice_up_low", ICE_SLOPE, .left_top = CELL, .right_top = HALF},
    [TERRAIN_ICE_UP_HIGH] = {"ice_up_high", ICE_SLOPE, .left_top = HALF, .right_top = 0},
    [TERRAIN_ICE_DOWN_HIGH] = {"ice_down_high", ICE_SLOPE, .left_top = 0, .right_top = HALF},
    [TERRAIN_ICE_DOWN_LOW] = {"ice_down_low", ICE_SLOPE, .left_top = HALF, .right_top = CELL},
};

int32_t terrain_find(const char *name)
{
    for (int32_t terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (strcmp(terrain_info[terrain].name, name) == 0)
            return terrain;
    }
    return -1;
}

static Terrain swapped(Terrain terrain, Terrain a, Terrain b)
{
    if (terrain == a)
        return b;
    return terrain == b ? a : terrain;
}

Terrain terrain_flipped(Terrain terrain, bool horizontal, bool vertical, bool diagonal)
{
    if ((terrain_info[terrain].flags & TERRAIN_SLOPES) && (vertical || diagonal))
        return terrain_info[terrain].flags & TERRAIN_SLIPS ? TERRAIN_ICE : TERRAIN_SOLID;
    if (diagonal) {
        terrain = swapped(terrain, TERRAIN_SPIKES, TERRAIN_SPIKES_LEFT);
        terrain = swapped(terrain, TERRAIN_SPIKES_DOWN, TERRAIN_SPIKES_RIGHT);
    }
    if (horizontal) {
        terrain = swapped(terrain, TERRAIN_SPIKES_LEFT, TERRAIN_SPIKES_RIGHT);
        terrain = swapped(terrain, TERRAIN_SLOPE_UP, TERRAIN_SLOPE_DOWN);
        terrain = swapped(terrain, TERRAIN_SLOPE_UP_LOW, TERRAIN_SLOPE_DOWN_LOW);
        terrain = swapped(terrain, TERRAIN_SLOPE_UP_HIGH, TERRAIN_SLOPE_DOWN_HIGH);
        terrain = swapped(terrain, TERRAIN_ICE_UP, TERRAIN_ICE_DOWN);
        terrain = swapped(terrain, TERRAIN_ICE_UP_LOW, TERRAIN_ICE_DOWN_LOW);
        terrain = swapped(terrain, TERRAIN_ICE_UP_HIGH, TERRAIN_ICE_DOWN_HIGH);
        terrain = swapped(terrain, TERRAIN_CONVEYOR_LEFT, TERRAIN_CONVEYOR_RIGHT);
    }
    return vertical ? swapped(terrain, TERRAIN_SPIKES, TERRAIN_SPIKES_DOWN) : terrain;
}
