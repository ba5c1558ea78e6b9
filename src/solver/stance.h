/* A robot as a distance field sees it: in a cell, going from one to the next. This is the guess
 * for a level with `moves`, where what matters most is how far each kind of rotor gets. */
#ifndef SOLVER_STANCE_H
#define SOLVER_STANCE_H

#include "solver/terrain_grid.h"

/* A kind of rotor and its charge. Each step down from a full one is a few cells flown. In a level
 * without `moves`, any rotor is SOME_WINGS and lasts for ever. */
enum {
    NO_WINGS,
    SOME_WINGS,
    FULL_GLIDER = 6,
    FULL_DART = FULL_GLIDER + 2,
    FULL_LIFTER = FULL_DART + 4,
    GREAT_WINGS = FULL_LIFTER + 1, /* Only in a grid that `offers_great`. */
    WINGS_BEFORE_LIMIT = 4
};

enum {
    TO_HOVER = 60,       /* Ticks for a cell across, with nothing to hold the robot up. */
    TO_FLY = 150,        /* Upward, likewise. */
    GLIDE_COLUMNS = 5,   /* A glide sinks a row in this many. */
    FASTEST_FLYING = -5, /* The least that stance_step returns. */
    CATCH_ROWS = 2       /* How far catching a rotor lifts the robot. */
};

typedef struct Stance {
    int32_t column, row;
    int32_t rise; /* The rows that it can still go up, to JUMP_ROWS at most. */
    int32_t wings;
} Stance;

typedef struct Direction {
    int32_t dx, dy;
} Direction;

/* How many wings a level has, with NO_WINGS. */
int32_t wings_count(const TerrainGrid *grid);
int32_t wings_full(RotorKind kind);
/* NO_ROTOR for NO_WINGS. */
RotorKind wings_kind(int32_t wings);
/* The wings that one step can turn into these. Returns how many there are. */
int32_t wings_before(const TerrainGrid *grid, int32_t wings, int32_t before[WINGS_BEFORE_LIMIT]);
/* The wings that a world's robot has or has thrown, in sixteenths. */
int32_t wings_of(const World *world, const Level *level);

/* Takes a step, and returns the ticks that gravity adds to it. Fast flying takes some off. */
int32_t stance_step(const TerrainGrid *grid, Stance *stance, Direction way);
/* How far above its cell's floor the guess takes a gliding robot to be, given that it sinks only at
 * certain columns. */
Fixed stance_glide_height(const TerrainGrid *grid, const Robot *robot);

#endif
