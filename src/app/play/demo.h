/* The part of a replay that the title shows: the stretch with the most flying in which the view
 * comes near no secret. It is found from the level, so it follows any edit. */
#ifndef APP_PLAY_DEMO_H
#define APP_PLAY_DEMO_H

#include "replay/replay.h"

typedef struct Demo {
    World first;
    uint32_t end_tick;
} Demo;

/* Whether a core, a talker, a warp, an exit that opens a level, or a trigger that talks or fades a
 * layer is in the view or close to it. */
bool demo_is_near_secret(const World *world, const Level *level);
/* It is the whole replay in a level without `moves`, or with no such stretch of five seconds. */
void demo_find(Demo *demo, const Replay *replay, const Level *level);

#endif
