/* The window. Everything is drawn into one target at a whole multiple of 800x480, and that target
 * is scaled once to fit, so tiles never show seams and the window's size never changes play. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "app/video_driver.h"
#include "gfx/canvas.h"

typedef struct WindowOptions {
    int32_t width, height; /* 0 picks a size that suits the desktop. */
    bool fullscreen, vsync;
} WindowOptions;

typedef struct Window {
    Video video;
    SDL_Texture *target;
    bool is_drawing_on_target;
    Canvas canvas;
    WindowOptions options;
} Window;

/* Starts SDL's video. Call window_close even if this fails. */
bool window_open(Window *window, Diagnostics *diag, WindowOptions options);
void window_close(Window *window);
/* Applies whichever options have changed. */
void window_configure(Window *window, WindowOptions options);
void window_set_icon(const Window *window, const Pixels *icon);

/* Whether the window has grown or shrunk so much that the art should be baked at another scale. */
bool window_outgrew_canvas(const Window *window);
/* Makes a new canvas and target. Every sprite set must have been freed. */
bool window_remake_canvas(Window *window, Diagnostics *diag);

void window_begin_frame(Window *window);
void window_end_frame(Window *window);

bool window_is_hidden(const Window *window);
/* The shortest time between frames, in nanoseconds. */
int64_t window_frame_period(const Window *window);
/* Where a mouse position is in the 800x480 view. */
SDL_FPoint window_to_view(const Window *window, int32_t x, int32_t y);
/* The largest rectangle of the view's shape, centred in an output of this size. */
SDL_Rect window_fit(int32_t width, int32_t height);

#endif
