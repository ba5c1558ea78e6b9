/* A picture in the form that a canvas draws: a texture for a GPU, or else a bitmap. */
#ifndef GFX_TEXTURE_H
#define GFX_TEXTURE_H

#include <SDL.h>

#include "gfx/software/raster.h"

typedef struct Imprint {
    SDL_Texture *texture;
    Bitmap bitmap;
} Imprint;

/* With no `renderer` it makes a bitmap. It may change the colour of transparent pixels. */
bool imprint_make(Imprint *imprint, SDL_Renderer *renderer, const Pixels *pixels);
void imprint_free(Imprint *imprint);
/* What raster_draw does, for a texture. */
void texture_draw(SDL_Renderer *renderer, SDL_Texture *texture, const Placing *placing, Ink ink);

#endif
