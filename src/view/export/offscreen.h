/* A view that draws into memory, for pictures that need no display. */
#ifndef VIEW_EXPORT_OFFSCREEN_H
#define VIEW_EXPORT_OFFSCREEN_H

#include "view/view.h"

typedef struct Studio {
    Canvas canvas;
    View view;
} Studio;

/* The size is in real pixels. Returns NULL after a message to the stage's loader. */
Studio *studio_open(Stage *stage, int32_t width, int32_t height, float scale);
/* `studio` may be NULL. */
void studio_close(Studio *studio);

/* Saves what a player would see. For particles to show, call view_tick after each step before. */
bool studio_save_screenshot(Studio *studio, const World *world, const char *path);

#endif
