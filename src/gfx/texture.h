/* A picture in the form that a canvas draws: a texture for a GPU, or else a bitmap. */
#ifndef GFX_TEXTURE_H
#define GFX_TEXTURE_H

#include <SDL.h>

#include "gfx/software/raster.h"

typedef struct Texture {
    SDL_Texture *texture;
    Bitmap bitmap;
} Texture;

/* With no `renderer` it makes a bitmap. It may change the colour of transparent pixels. */
bool texture_make(Texture *texture, SDL_Renderer *renderer, const Pixels *pixels);
void texture_free(Texture *texture);
/* What raster_draw does, for a texture. */
void texture_draw_gpu(SDL_Renderer *renderer, SDL_Texture *texture, const Placement *placement,
                      ColorMod mod);

#endif
