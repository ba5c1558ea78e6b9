/* Pixel masks: a frame's part of a mask image, brought to world size and cropped. */
#include <math.h>
#include <stdlib.h>

#include "content/sheet/builder.h"

/* Decoding, reading and making masks all count against this, so a sheet cannot stall the load. */
enum { MASK_PIXEL_LIMIT = 2 * IMAGE_PIXEL_LIMIT };

/* A decoded mask image. */
typedef struct Stencil {
    const Image *image;
    uint8_t *touches; /* A byte a pixel. NULL after an error has been reported. */
    struct Stencil *next;
} Stencil;

static bool spend_pixels(SheetBuilder *builder, Place place, int32_t width, int32_t height)
{
    builder->mask_pixels += (int64_t)width * height;
    if (builder->mask_pixels <= MASK_PIXEL_LIMIT)
        return true;
    builder->stopped = true;
    return diag_error(builder->loader->diag, place,
                      "the sheet's masks have more than %d pixels; use boxes for large frames",
                      MASK_PIXEL_LIMIT);
}

/* Nearly black counts as black, since a JPEG never keeps it exact. */
static bool color_touches(Color color)
{
    return (color & 0x80000000) && (color & 0x00e0e0e0);
}

static uint8_t *decode_touches(SheetBuilder *builder, Place place, const Image *image)
{
    const Loader *loader = builder->loader;
    if (!loader->decode) {
        diag_error(loader->diag, place, "masks cannot be decoded here; use a box");
        return NULL;
    }
    Pixels pixels;
    if (!spend_pixels(builder, place, image->width, image->height) ||
        !loader->decode(loader->diag, image, &pixels))
        return NULL;

    const int32_t count = image->width * image->height;
    uint8_t *touches = ARENA_NEW(&builder->scratch, uint8_t, count);
    if (!touches)
        sheet_out_of_memory(builder);
    for (int32_t i = 0; touches && i < count; i++)
        touches[i] = color_touches(pixels.colors[i]);
    free(pixels.colors);
    return touches;
}

static const Stencil *find_stencil(SheetBuilder *builder, const FrameSpec *spec)
{
    const Image *mask = spec->shape.mask;
    Stencil *stencil = builder->stencils;
    while (stencil && stencil->image != mask)
        stencil = stencil->next;
    if (!stencil) {
        stencil = ARENA_NEW(&builder->scratch, Stencil, 1);
        if (!stencil) {
            sheet_out_of_memory(builder);
            return NULL;
        }
        *stencil = (Stencil){mask, decode_touches(builder, spec->place, mask), builder->stencils};
        builder->stencils = stencil;
    }
    if (stencil->touches &&
        (mask->width != spec->image->width || mask->height != spec->image->height)) {
        diag_error(builder->loader->diag, spec->place,
                   "the mask %s is %dx%d but its picture %s is %dx%d; lay them out alike",
                   path_name(mask->path), mask->width, mask->height, path_name(spec->image->path),
                   spec->image->width, spec->image->height);
        stencil->touches = NULL;
    }
    return stencil->touches ? stencil : NULL;
}

/* The smallest part of `area` that holds all of its touching pixels. It may be empty. */
static Rect touching_bounds(const Stencil *stencil, Rect area)
{
    int32_t left = INT32_MAX;
    int32_t top = INT32_MAX;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            if (!stencil->touches[y * stencil->image->width + x])
                continue;
            left = int_min(left, x);
            top = int_min(top, y);
            right = int_max(right, x + 1);
            bottom = y + 1;
        }
    }
    return bottom ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

/* The whole pixels that a rectangle covers once it is multiplied by `factor` and then moved. */
static Rect covered_pixels(Rect rect, double factor, double dx, double dy)
{
    const double slack = 1e-6; /* So that rounding in a third or a tenth adds no pixel. */
    const int32_t left = (int32_t)floor(rect.x * factor + dx + slack);
    const int32_t top = (int32_t)floor(rect.y * factor + dy + slack);
    const int32_t right = (int32_t)ceil((rect.x + rect.width) * factor + dx - slack);
    const int32_t bottom = (int32_t)ceil((rect.y + rect.height) * factor + dy - slack);
    return (Rect){left, top, right - left, bottom - top};
}

static bool any_touches(const Stencil *stencil, Rect area, Rect within)
{
    const int32_t right = int_min(area.x + area.width, within.x + within.width);
    const int32_t bottom = int_min(area.y + area.height, within.y + within.height);
    for (int32_t y = int_max(area.y, within.y); y < bottom; y++) {
        for (int32_t x = int_max(area.x, within.x); x < right; x++) {
            if (stencil->touches[y * stencil->image->width + x])
                return true;
        }
    }
    return false;
}

Shape sheet_mask_shape(SheetBuilder *builder, const FrameSpec *spec)
{
    const Shape none = {.kind = SHAPE_NONE};
    const Stencil *stencil = find_stencil(builder, spec);
    if (!stencil || !spend_pixels(builder, spec->place, spec->source.width, spec->source.height))
        return none;
    const Rect used = touching_bounds(stencil, spec->source);
    if (used.width == 0)
        return none;

    const double pivot_x = spec->source.x + spec->pivot_x;
    const double pivot_y = spec->source.y + spec->pivot_y;
    const double scale = spec->scale;
    const Rect world = covered_pixels(used, 1 / scale, -pivot_x / scale, -pivot_y / scale);
    if (!spend_pixels(builder, spec->place, world.width, world.height))
        return none;
    uint8_t *mask = ARENA_NEW(builder->loader->arena, uint8_t, world.width * world.height);
    if (!mask) {
        sheet_out_of_memory(builder);
        return none;
    }

    /* A world pixel touches if any of the image under it does, so thin lines survive. */
    for (int32_t y = 0; y < world.height; y++) {
        for (int32_t x = 0; x < world.width; x++) {
            const Rect pixel = {world.x + x, world.y + y, 1, 1};
            mask[y * world.width + x] =
                any_touches(stencil, covered_pixels(pixel, scale, pivot_x, pivot_y), used);
        }
    }
    const Box box = {PX(world.x), PX(world.y), PX(world.x + world.width),
                     PX(world.y + world.height)};
    return (Shape){SHAPE_MASK, box, mask};
}
