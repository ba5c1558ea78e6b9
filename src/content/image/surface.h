/* Hands Pixels to SDL. */
#ifndef CONTENT_IMAGE_SURFACE_H
#define CONTENT_IMAGE_SURFACE_H

#include <SDL.h>

#include "content/image/image.h"

/* A surface that shares the pixels' memory. */
static inline SDL_Surface *surface_over(const Pixels *pixels)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels->colors, pixels->width, pixels->height, 32,
                                              pixels->width * (int)sizeof(Color),
                                              SDL_PIXELFORMAT_ARGB8888);
}

#endif
