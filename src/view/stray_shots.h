/* The rules end a shot at the playfield's edge. Here it flies on to the picture's, and hits nothing
 * but walls. */
#ifndef VIEW_STRAY_SHOTS_H
#define VIEW_STRAY_SHOTS_H

#include "sim/world.h"

enum { STRAY_LIMIT = 2 * SHOT_LIMIT, STRAY_FADE_TICKS = 6 };

typedef struct StrayShot {
    Shot shot;
    bool is_enemys;
    /* Ticks left. It fades if the camera catches it up, or it would pass for a real one. */
    int32_t strength;
} StrayShot;

typedef struct StrayShots {
    int32_t count;
    StrayShot items[STRAY_LIMIT];
    /* Of the last world that was seen. */
    uint32_t tick;
    Box playfield;
    Shots shots, enemy_shots;
} StrayShots;

/* Call after each world_step. A stray that meets a wall adds an EVENT_SHOT_WALL to `sparks`. */
void stray_shots_tick(StrayShots *strays, const World *world, const Level *level, Box picture,
                      Events *sparks);

#endif
