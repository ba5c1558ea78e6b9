/* A rough guess at how many ticks it takes to get from each cell to a goal. It knows that a jump
 * rises only so far, and that a rotor crosses gaps and rides updrafts. It treats the impossible as
 * very slow, since it only orders a search: world_step decides what can be done. */
#ifndef SOLVER_DISTANCE_FIELD_H
#define SOLVER_DISTANCE_FIELD_H

#include "solver/stance.h"

typedef struct DistanceField {
    const TerrainGrid *grid;
    uint16_t shut; /* The switch whose gates count as walls, or NO_SPAWN. Other gates are open. */
    Rect window;   /* The cells that it covers. Beyond them it guesses a straight line. */
    int32_t *ticks;
    int32_t wings; /* How many it tells apart. Set with the ticks. */
} DistanceField;

/* Any cell that one of the boxes overlaps. */
typedef struct Goal {
    const Box *boxes;
    int32_t count;
    bool needs_rotor;
} Goal;

/* Fills in the ticks of a field whose first three members are set. False when memory runs out. */
bool distance_field_fill(DistanceField *field, Arena *arena, Goal goal);
/* The same for a goal from which `next` leads on, so that it counts how well the robot arrives. The
 * least that is then left to do goes in `rest`, and not in the field. */
bool distance_field_fill_before(DistanceField *field, Arena *arena, Goal goal,
                                const DistanceField *next, int32_t *rest);

int32_t distance_field_ticks_at(const DistanceField *field, Point feet, int32_t rise,
                                int32_t wings);
/* Only for a level without `moves`. Others have flight_estimate. */
int32_t distance_field_ticks(const DistanceField *field, const Robot *robot, const Level *level);
/* The same for a robot that is ready to jump from here. */
int32_t distance_field_ticks_from(const DistanceField *field, Point feet, bool has_rotor);
Stance distance_field_stance(const DistanceField *field, Point feet, bool has_rotor);
/* Takes one step toward the goal. False if it is there already. */
bool distance_field_follow(const DistanceField *field, Stance *stance);

#endif
