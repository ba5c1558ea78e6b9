/* A view that draws into memory, for pictures that need no display. */
#ifndef VIEW_EXPORT_OFFSCREEN_H
#define VIEW_EXPORT_OFFSCREEN_H

#include "view/view.h"

typedef struct Offscreen {
    Canvas canvas;
    View view;
    SDL_Point window; /* The size of its screenshots. */
} Offscreen;

/* The size is in real pixels. Returns NULL after a message to the stage's loader. */
Offscreen *offscreen_open(Stage *stage, int32_t width, int32_t height, float scale);
/* One that shows what a window of this size does with a GPU, bars and all. 0 stands for 800x480. */
Offscreen *offscreen_open_as_window(Stage *stage, int32_t width, int32_t height);
/* `offscreen` may be NULL. */
void offscreen_close(Offscreen *offscreen);

/* Saves what a player would see. Particles show only if view_tick followed each step. */
bool offscreen_save_screenshot(Offscreen *offscreen, const World *world, const char *path);

#endif
