/* The window. A GPU draws at the window's own resolution. Software draws at one pixel to a world
 * pixel, and the frame is stretched once. Either way gfx/framing.h says what shows, and none of it
 * reaches the rules. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "app/video_driver.h"
#include "gfx/framing.h"

typedef struct WindowOptions {
    int32_t width, height; /* 0 picks a size that suits the desktop. */
    bool fullscreen, vsync;
} WindowOptions;

typedef struct Window {
    Video video;
    Framing framing;    /* Of the frame that is being drawn. */
    SDL_Surface *small; /* What software draws on, unless it draws straight on the window. */
    SDL_Point last_size;
    int64_t resized_at;
    Canvas canvas;
    WindowOptions options;
} Window;

/* Starts SDL's video. Call window_close even if this fails. */
bool window_open(Window *window, Diagnostics *diag, WindowOptions options);
void window_close(Window *window);
/* Applies whichever options have changed. */
void window_configure(Window *window, WindowOptions options);
void window_set_icon(const Window *window, const Pixels *icon);

/* Call every frame. Whether the window has settled at a size for which the art should be baked at
 * another scale. Until then the old canvas is stretched. */
bool window_outgrew_canvas(Window *window, int64_t now);
/* Makes a new canvas. Every sprite set must have been freed. */
bool window_remake_canvas(Window *window, Diagnostics *diag);

void window_begin_frame(Window *window);
void window_end_frame(const Window *window);

bool window_is_hidden(const Window *window);
/* The shortest time between frames, in nanoseconds. */
int64_t window_frame_period(const Window *window);
/* Where a mouse position is from the playfield's top left corner. */
SDL_FPoint window_to_view(const Window *window, int32_t x, int32_t y);

#endif
