/* Decodes images with SDL_image. It needs no display and no SDL_Init. */
#include "content/image/image.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/rect.h"
#include "content/image/decode_limit.h"
#include "content/image/surface.h"

struct Picture {
    SDL_Surface *surface;
    Rect place; /* Where the surface lies in the image. */
    Color key;
};

/* SDL_image 2.6 labels a grey PNG that has a transparent shade as 16-bit colour, though each of
 * its pixels is a shade and an alpha. No other PNG comes out two bytes wide. Frees `grey`. */
static SDL_Surface *mend_grey_png(SDL_Surface *grey)
{
    SDL_Surface *mended =
        SDL_CreateRGBSurfaceWithFormat(0, grey->w, grey->h, 32, SDL_PIXELFORMAT_ARGB8888);

    for (ptrdiff_t y = 0; mended && y < grey->h; y++) {
        const uint8_t *from = (const uint8_t *)grey->pixels + y * grey->pitch;
        Color *to = (Color *)mended->pixels + y * (mended->pitch / (int)sizeof(Color));

        for (ptrdiff_t x = 0; x < grey->w; x++)
            to[x] = (Color)from[2 * x + 1] << 24 | from[2 * x] * 0x010101U;
    }
    SDL_FreeSurface(grey);
    return mended;
}

/* Finds the format from the contents. IMG_Load would trust a misleading extension. */
static SDL_Surface *load_surface(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");

    if (!file)
        return NULL;

    const bool is_png = IMG_isPNG(file);
    SDL_Surface *surface = IMG_Load_RW(file, SDL_TRUE);
    return surface && is_png && surface->format->BytesPerPixel == 2 ? mend_grey_png(surface)
                                                                    : surface;
}

static void apply_key(const Pixels *pixels, Color key)
{
    const size_t count = (size_t)pixels->width * (size_t)pixels->height;

    for (size_t i = 0; i < count; i++) {
        if (pixels->colors[i] == key)
            pixels->colors[i] = 0;
    }
}

static bool report_undecodable(Diagnostics *diag, const Image *image)
{
    return diag_error(diag, (Place){image->path, 0},
                      "the image is damaged or cut short (%s); export it again", SDL_GetError());
}

Picture *picture_open(Diagnostics *diag, const Image *image)
{
    const Place place = {image->path, 0};
    ImageLayout layout;

    if (!image_inspect(diag, image->path, &layout))
        return NULL;
    if (layout.width != image->width || layout.height != image->height) {
        diag_error(diag, place, "the image changed from %dx%d to %dx%d while in use; load it again",
                   image->width, image->height, layout.width, layout.height);
        return NULL;
    }

    Picture *picture = malloc(sizeof *picture);
    if (!picture) {
        diag_out_of_memory(diag, place);
        return NULL;
    }
    decode_limit_begin();
    *picture = (Picture){load_surface(image->path), layout.picture, image->key};
    const bool is_within_limit = decode_limit_end();

    /* A copy without blending keeps a palette's alpha, and skips a transparent index or colour. */
    if (picture->surface && SDL_SetSurfaceBlendMode(picture->surface, SDL_BLENDMODE_NONE) == 0)
        return picture;
    if (is_within_limit)
        report_undecodable(diag, image);
    else
        diag_error(diag, place,
                   "decoding the image needs more than the limit of %d MiB; export it again",
                   DECODE_MEMORY_LIMIT >> 20);
    picture_close(picture);
    return NULL;
}

static void clear(const Pixels *part)
{
    memset(part->colors, 0, sizeof(Color) * (size_t)part->width * (size_t)part->height);
}

static bool blit_part(const Picture *picture, int32_t x, int32_t y, const Pixels *part)
{
    SDL_Surface *target = surface_over(part);
    SDL_Rect corner = {picture->place.x - x, picture->place.y - y, 0, 0};

    clear(part);

    const bool done = target && SDL_BlitSurface(picture->surface, NULL, target, &corner) == 0;
    SDL_FreeSurface(target);
    return done;
}

static void swap_red_and_blue(Color *to, const Color *from, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        to[i] = (from[i] & 0xff00ff00) | ((from[i] << 16 | from[i] >> 16) & 0xff00ff);
}

/* For a PNG with alpha, the usual kind, which SDL is slow to convert. */
static void convert_part(const Picture *picture, int32_t x, int32_t y, const Pixels *part)
{
    const SDL_Surface *surface = picture->surface;
    const Rect wanted = {x, y, part->width, part->height};
    const Rect found = rect_overlap(wanted, (Rect){0, 0, surface->w, surface->h});

    if (found.width < wanted.width || found.height < wanted.height)
        clear(part);
    for (ptrdiff_t row = found.y; row < found.y + found.height; row++) {
        const void *from = (const uint8_t *)surface->pixels + row * surface->pitch;
        Color *to = part->colors + (row - y) * part->width + (found.x - x);

        swap_red_and_blue(to, (const Color *)from + found.x, found.width);
    }
}

bool picture_read(const Picture *picture, int32_t x, int32_t y, const Pixels *part)
{
    if (picture->surface->format->format == SDL_PIXELFORMAT_ABGR8888)
        convert_part(picture, x, y, part);
    else if (!blit_part(picture, x, y, part))
        return false;
    if (picture->key != 0)
        apply_key(part, picture->key);
    return true;
}

void picture_close(Picture *picture)
{
    if (picture)
        SDL_FreeSurface(picture->surface);
    free(picture);
}

bool image_decode(Diagnostics *diag, const Image *image, Pixels *pixels)
{
    Picture *picture = picture_open(diag, image);

    *pixels = (Pixels){0};
    if (!picture)
        return false;

    const Pixels whole = {image->width, image->height,
                          calloc((size_t)image->width * (size_t)image->height, sizeof(Color))};
    const bool done = whole.colors
                          ? picture_read(picture, 0, 0, &whole) || report_undecodable(diag, image)
                          : diag_out_of_memory(diag, (Place){image->path, 0});
    picture_close(picture);
    if (done)
        *pixels = whole;
    else
        free(whole.colors);
    return done;
}
