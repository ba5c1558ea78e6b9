/* A zapper slides along the view's edge tracking the robot, stops, warns, then fires a beam across
 * the whole view. With both axes, a second head works the top edge. */
#ifndef SIM_ACTORS_ZAPPER_H
#define SIM_ACTORS_ZAPPER_H

#include "sim/world.h"

typedef enum ZapperState {
    ZAPPER_RESTING,
    ZAPPER_TRACKING,
    ZAPPER_WARNING,
    ZAPPER_FIRING
} ZapperState;

typedef struct ZapperHead {
    Point place;
    Box beam; /* Where it fires, or would. */
    int32_t role;
    bool points_down;
} ZapperHead;

/* Fills in one head or two, and returns how many. */
int32_t zapper_heads(const World *world, const Level *level, const Actor *actor,
                     ZapperHead heads[2]);

#endif
