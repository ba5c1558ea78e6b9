/* Writes PNG files with SDL_image. It needs no display and no SDL_Init. */
#include "content/image/image.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "content/image/surface.h"
#include "platform/file.h"

static bool encode_png(const Pixels *pixels, FILE *stream)
{
    SDL_Surface *surface = surface_over(pixels);
    SDL_RWops *target = surface ? SDL_RWFromFP(stream, SDL_FALSE) : NULL;
    const bool done = target && IMG_SavePNG_RW(surface, target, SDL_TRUE) == 0;

    SDL_FreeSurface(surface);
    return done && !ferror(stream);
}

/* It is encoded in memory first, because SDL_image does not notice a full disk. */
bool image_save_png(Diagnostics *diag, const char *path, const Pixels *pixels)
{
    const Place place = {path, 0};
    Bytes png = {0};
    FILE *stream = open_memstream(&png.data, &png.size);

    if (!stream)
        return diag_out_of_memory(diag, place);

    const bool encoded = encode_png(pixels, stream);
    const bool done =
        fclose(stream) == 0 && encoded
            ? file_write(diag, path, png.data, png.size)
            : diag_error(diag, place, "cannot encode the picture (%s); make it smaller",
                         SDL_GetError());
    free(png.data);
    return done;
}
