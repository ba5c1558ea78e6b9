/* The one file in content/ that uses SDL. It needs no display and no SDL_Init. */
#include "content/image/image.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/rect.h"
#include "content/image/png_palette.h"

struct Picture {
    SDL_Surface *surface;
    Rect place; /* Where the surface lies in the image. */
    Color key;
    bool is_indexed; /* Each pixel is a byte that `palette` gives the colour of. */
    Color palette[PALETTE_LIMIT];
};

/* A surface that shares the pixels' memory. */
static SDL_Surface *surface_over(const Pixels *pixels)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels->colors, pixels->width, pixels->height, 32,
                                              pixels->width * (int)sizeof(Color),
                                              SDL_PIXELFORMAT_ARGB8888);
}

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

/* By what the file holds: IMG_Load would trust a misleading extension. */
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

/* Returns false, with nothing said, if the file is anything but a good PNG with palette alphas. */
static bool load_indexed(Picture *picture, const char *path)
{
    uint8_t alphas[PALETTE_LIMIT];
    Bytes png = {0};

    png.data = path_has_extension(path, ".png") ? SDL_LoadFile(path, &png.size) : NULL;

    const int32_t count = png.data ? png_cut_palette_alphas(&png, alphas) : 0;
    SDL_Surface *surface =
        count > 0 ? IMG_Load_RW(SDL_RWFromConstMem(png.data, (int)png.size), SDL_TRUE) : NULL;
    SDL_free(png.data);
    if (!surface || surface->format->format != SDL_PIXELFORMAT_INDEX8) {
        SDL_FreeSurface(surface);
        return false;
    }
    for (int32_t i = 0; i < int_min(surface->format->palette->ncolors, PALETTE_LIMIT); i++) {
        const SDL_Color color = surface->format->palette->colors[i];
        const Color alpha = i < count ? alphas[i] : 255;

        if (alpha > 0)
            picture->palette[i] =
                alpha << 24 | (Color)color.r << 16 | (Color)color.g << 8 | color.b;
    }
    picture->surface = surface;
    picture->is_indexed = true;
    return true;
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
                      "cannot decode the image (%s); export it again", SDL_GetError());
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
    *picture = (Picture){.place = layout.picture, .key = image->key};
    if (!load_indexed(picture, image->path))
        picture->surface = load_surface(image->path);
    /* A copy without blending keeps a palette's alpha, and skips a transparent index or colour. */
    if (picture->surface && SDL_SetSurfaceBlendMode(picture->surface, SDL_BLENDMODE_NONE) == 0)
        return picture;
    report_undecodable(diag, image);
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

static void look_up_row(Color *to, const uint8_t *from, const Color *palette, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        to[i] = palette[from[i]];
}

static void swap_red_and_blue(Color *to, const Color *from, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        to[i] = (from[i] & 0xff00ff00) | ((from[i] << 16 | from[i] >> 16) & 0xff00ff);
}

/* For the two usual kinds of PNG, which SDL is slow to convert. */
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

        if (picture->is_indexed)
            look_up_row(to, (const uint8_t *)from + found.x, picture->palette, found.width);
        else
            swap_red_and_blue(to, (const Color *)from + found.x, found.width);
    }
}

bool picture_read(const Picture *picture, int32_t x, int32_t y, const Pixels *part)
{
    if (picture->is_indexed || picture->surface->format->format == SDL_PIXELFORMAT_ABGR8888)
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
