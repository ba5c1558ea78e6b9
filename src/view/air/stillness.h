/* How the picture stops with the world, in a standstill. */
#ifndef VIEW_AIR_STILLNESS_H
#define VIEW_AIR_STILLNESS_H

#include "view/frame.h"

typedef struct Stillness {
    uint32_t ticks; /* That the view has seen stand still. */
    float shade;    /* The opacity of the tint, eased. */
} Stillness;

void stillness_tick(Stillness *stillness, const World *world, const Level *level);
/* The frame for all that stops: everything but the robot and the camera. */
Frame stillness_frame(const Stillness *stillness, const Frame *frame);
/* Tints what has been drawn so far, and shows the way that each enemy's shot will go. */
void stillness_draw(const Stillness *stillness, const Canvas *canvas, const Frame *frame);

#endif
