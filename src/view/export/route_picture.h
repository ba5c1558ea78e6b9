/* A level's overview with what the solver or the playtest bot found drawn over it. */
#ifndef VIEW_EXPORT_ROUTE_PICTURE_H
#define VIEW_EXPORT_ROUTE_PICTURE_H

#include "content/stage.h"
#include "sim/world.h"

typedef struct RouteMarks {
    const World *start;
    const Buttons *inputs; /* The route. */
    int32_t ticks;
    bool is_won;                /* Otherwise the route's end is marked as where it sticks. */
    const uint8_t *reached;     /* A byte for each cell. May be NULL. */
    const Point *deaths, *hits; /* Of the robot's centre. */
    int32_t death_count, hit_count;
} RouteMarks;

bool route_picture_save(Stage *stage, Diagnostics *diag, const char *path, const RouteMarks *marks);

#endif
