/* Finds out what this machine can draw with: whether it has a display, and whether its OpenGL is a
 * real GPU, an emulator or broken. */
#ifndef APP_VIDEO_DRIVER_H
#define APP_VIDEO_DRIVER_H

#include <SDL.h>

#include "base/diag.h"

typedef struct Video {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool has_gpu; /* Otherwise the renderer is SDL's software one. */
} Video;

/* Starts SDL's video. It is an error if there is no display. */
bool video_driver_start(Diagnostics *diag);
/* Fills a zeroed Video with a window and the fastest renderer that works. The window is hidden,
 * because probing may create it several times. After a failure SDL_GetError has the cause, and
 * video_driver_close must still follow. */
bool video_driver_open(Video *video, SDL_Point size, Uint32 flags);
void video_driver_close(Video *video);

#endif
