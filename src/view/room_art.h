/* Rooms and warps: the blank beyond a room, the prompt in a warp, and the fade after one. */
#ifndef VIEW_ROOM_ART_H
#define VIEW_ROOM_ART_H

#include "ui/ui.h"
#include "view/frame.h"

/* A zeroed RoomArt is ready. */
typedef struct RoomArt {
    const Spawn *room, *room_before;
    int32_t opening_ticks; /* Left of the move from one to the other, after walking across. */
    int32_t fade_ticks;    /* Left of the fade after a warp. */
} RoomArt;

/* `events` may be NULL. */
void room_art_tick(RoomArt *art, const World *world, const Level *level, const Events *events);
/* Counts down, also while the world stands still. */
void room_art_idle(RoomArt *art);
/* Expects the canvas to be looking at the level. */
void room_art_draw(const RoomArt *art, const Ui *ui, const Frame *frame);

#endif
