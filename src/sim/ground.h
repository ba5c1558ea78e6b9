/* The terrain as it stands now, without broken crates, crumbled blocks and what has collapsed. */
#ifndef SIM_GROUND_H
#define SIM_GROUND_H

#include "sim/sim.h"

/* Further down than any level goes. */
#define NO_SURFACE INT32_MAX

/* Whether a cell has broken or collapsed. */
bool ground_is_broken(const World *world, const Level *level, int32_t column, int32_t row);
/* Whether a crumbling block has been stood on and is about to go. */
bool ground_is_cracking(const World *world, const Level *level, int32_t column, int32_t row);

static inline const TerrainInfo *ground_at(const World *world, const Level *level, int32_t column,
                                           int32_t row)
{
    const TerrainInfo *info = &terrain_info[level_cell(level, column, row)];

    if ((info->flags & (TERRAIN_BREAKS | level->collapse_flags)) &&
        ground_is_broken(world, level, column, row))
        return &terrain_info[TERRAIN_EMPTY];
    return info;
}

/* The highest point of a cell's surface between box.left and box.right. */
Fixed ground_surface(const TerrainInfo *info, int32_t column, int32_t row, Box box);
/* The highest surface of the walls and slopes that overlap `box`, or NO_SURFACE if none does. */
Fixed ground_obstacle_top(const World *world, const Level *level, Box box);

/* The same, with this tick's moving blocks too. */
static inline Fixed ground_solid_top(const Sim *sim, Box box)
{
    Fixed top = level_is_open(sim->level, box) ? NO_SURFACE
                                               : ground_obstacle_top(sim->world, sim->level, box);

    for (int32_t i = 0; sim->has_blocks && i < sim->deck_count; i++) {
        if (sim->decks[i].is_solid && box_overlaps(box, sim->decks[i].box))
            top = int_min(top, sim->decks[i].box.top);
    }
    return top;
}

static inline bool ground_is_clear(const Sim *sim, Box box)
{
    return ground_solid_top(sim, box) == NO_SURFACE;
}

/* TERRAIN_HURTS and TERRAIN_KILLS, for the hazards that `box` touches. */
uint8_t ground_find_hazards(const World *world, const Level *level, Box box);

/* The same, without the search in open air. */
static inline uint8_t ground_hazards(const Sim *sim, Box box)
{
    return level_is_open(sim->level, box) ? 0 : ground_find_hazards(sim->world, sim->level, box);
}

static inline bool ground_hurts(const Sim *sim, Box box)
{
    return ground_hazards(sim, box) != 0;
}

Fixed ground_conveyor_speed(const Level *level);
/* How far a conveyor carries a standing body in a tick. */
Fixed ground_drift(const Sim *sim, const Body *body);
/* Whether any cell that `box` overlaps is of this terrain. */
bool ground_has(const Sim *sim, Box box, Terrain terrain);

/* Starts the crumbling blocks under a standing body. With every timer in use, they hold. */
void ground_tread(Sim *sim, Box body);
void ground_break_crates(Sim *sim, Box box);
/* Crumbles blocks and grows them back. */
void ground_step(Sim *sim);

#endif
