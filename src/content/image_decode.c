/* The one file in content/ that uses SDL. It needs no display and no SDL_Init. */
#include "content/image.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdlib.h>

#include "base/file.h"

/* A surface that shares the pixels' memory. */
static SDL_Surface *surface_over(const Pixels *pixels)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels->colors, pixels->width, pixels->height, 32,
                                              pixels->width * (int)sizeof(Color),
                                              SDL_PIXELFORMAT_ARGB8888);
}

/* A copy without blending keeps a palette's alpha, and skips a transparent index or colour. */
static bool copy_picture(SDL_Surface *picture, Rect place, const Pixels *pixels)
{
    SDL_Surface *target = surface_over(pixels);
    SDL_Rect corner = {place.x, place.y, 0, 0};
    const bool done = target && SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE) == 0 &&
                      SDL_BlitSurface(picture, NULL, target, &corner) == 0;

    SDL_FreeSurface(target);
    return done;
}

/* SDL_image 2.6 labels a grey PNG that has a transparent shade as 16-bit colour, though each of
 * its pixels is a shade and an alpha. No other PNG comes out two bytes wide. */
static void mend_grey_png(const SDL_Surface *picture, const Pixels *pixels)
{
    if (picture->format->BytesPerPixel != 2)
        return;
    for (int y = 0; y < SDL_min(picture->h, pixels->height); y++) {
        const uint8_t *row = (const uint8_t *)picture->pixels + y * picture->pitch;

        for (int x = 0; x < SDL_min(picture->w, pixels->width); x++)
            pixels->colors[y * pixels->width + x] =
                (Color)row[2 * x + 1] << 24 | row[2 * x] * 0x010101U;
    }
}

/* By what the file holds: IMG_Load would trust a misleading extension. */
static bool load_picture(const char *path, Rect place, const Pixels *pixels)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");

    if (!file)
        return false;

    const bool is_png = IMG_isPNG(file);
    SDL_Surface *picture = IMG_Load_RW(file, SDL_TRUE);
    const bool done = picture && copy_picture(picture, place, pixels);
    if (done && is_png)
        mend_grey_png(picture, pixels);
    SDL_FreeSurface(picture);
    return done;
}

static void apply_key(const Pixels *pixels, Color key)
{
    const size_t count = (size_t)pixels->width * (size_t)pixels->height;

    for (size_t i = 0; i < count; i++) {
        if (pixels->colors[i] == key)
            pixels->colors[i] = 0;
    }
}

bool image_decode(Diagnostics *diag, const Image *image, Pixels *pixels)
{
    const Place place = {image->path, 0};
    ImageLayout layout;

    *pixels = (Pixels){0};
    if (!image_inspect(diag, image->path, &layout))
        return false;
    if (layout.width != image->width || layout.height != image->height)
        return diag_error(diag, place,
                          "the image changed from %dx%d to %dx%d while in use; load it again",
                          image->width, image->height, layout.width, layout.height);

    const Pixels decoded = {layout.width, layout.height,
                            calloc((size_t)layout.width * (size_t)layout.height, sizeof(Color))};
    if (!decoded.colors)
        return diag_out_of_memory(diag, place);

    if (!load_picture(image->path, layout.picture, &decoded)) {
        free(decoded.colors);
        return diag_error(diag, place, "cannot decode the image (%s); export it again",
                          SDL_GetError());
    }
    if (image->key != 0)
        apply_key(&decoded, image->key);
    *pixels = decoded;
    return true;
}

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
