/* A rough guess at how many ticks it takes to get from each cell to a goal. It knows that a jump
 * rises only so far, and that a rotor crosses gaps and rides updrafts. It treats the impossible as
 * very slow, since it only orders a search: world_step decides what can be done. */
#ifndef SOLVER_DISTANCE_FIELD_H
#define SOLVER_DISTANCE_FIELD_H

#include "solver/terrain_grid.h"

/* As much of the robot as a field cares about. */
typedef struct Stance {
    int32_t column, row;
    int32_t rise; /* The rows that it can still go up, to JUMP_ROWS at most. */
    bool has_rotor;
} Stance;

typedef struct DistanceField {
    const TerrainGrid *grid;
    uint16_t shut; /* The switch whose gates count as walls, or NO_SPAWN. Other gates are open. */
    Rect window;   /* The cells that it covers. Beyond them it guesses a straight line. */
    int32_t *ticks;
} DistanceField;

/* Fills in the ticks of a field whose other members are set. The goal is any cell that one of
 * `goals` overlaps. False when memory runs out. */
bool distance_field_fill(DistanceField *field, Arena *arena, const Box *goals, int32_t goal_count);

int32_t distance_field_ticks(const DistanceField *field, const Robot *robot, const Level *level);
/* The same for a robot that is ready to jump from here. */
int32_t distance_field_ticks_from(const DistanceField *field, Point feet, bool has_rotor);
Stance distance_field_stance(const DistanceField *field, Point feet, bool has_rotor);
/* Takes one step toward the goal. False if it is there already. */
bool distance_field_follow(const DistanceField *field, Stance *stance);

#endif
