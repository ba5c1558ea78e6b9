#include "view/export/plain_map.h"

#include <math.h>
#include <stdlib.h>

#include "base/rect.h"
#include "view/export/plain_stamp.h"

/* Decoded images are kept up to this many pixels, and then dropped to make room. */
enum { KEPT_PIXEL_LIMIT = IMAGE_PIXEL_LIMIT, KEPT_IMAGE_LIMIT = 512 };

/* In pixels drawn. A small file could otherwise ask for hours of painting. */
enum { WORK_LIMIT = 2000000000, STAMP_COST = 24 };

typedef struct Decoded {
    const Image *image;
    Pixels pixels;
} Decoded;

typedef struct KindDrawing {
    const Scenery *scenery;
    Diagnostics *diag;
    Pixels *target; /* NULL during the dry run, which only adds up the work. */
    double work;
    Decoded kept[KEPT_IMAGE_LIMIT];
    int32_t kept_count;
    int64_t kept_pixels;
} KindDrawing;

static void drop_images(KindDrawing *painter)
{
    while (painter->kept_count > 0)
        free(painter->kept[--painter->kept_count].pixels.colors);
    painter->kept_pixels = 0;
}

static const Pixels *decoded(KindDrawing *painter, const Image *image)
{
    const int64_t size = (int64_t)image->width * image->height;

    for (int32_t i = 0; i < painter->kept_count; i++) {
        if (painter->kept[i].image == image)
            return &painter->kept[i].pixels;
    }
    if (painter->kept_count == KEPT_IMAGE_LIMIT || painter->kept_pixels + size > KEPT_PIXEL_LIMIT)
        drop_images(painter);

    Decoded *added = &painter->kept[painter->kept_count];

    if (!image_decode(painter->diag, image, &added->pixels))
        return NULL;
    added->image = image;
    painter->kept_count++;
    painter->kept_pixels += size;
    return &added->pixels;
}

/* Draws a stamp whose centre is given within its layer. */
static bool paint_stamp(KindDrawing *painter, const SceneryLayer *layer, const Image *image,
                        Stamp stamp)
{
    if (!painter->target) {
        const double canvas_area = (double)rect_area(painter->scenery->canvas);

        painter->work += STAMP_COST + fmin(stamp.width * stamp.height, canvas_area);
        return painter->work <= WORK_LIMIT;
    }
    stamp.image = decoded(painter, image);
    stamp.centre_x += (double)layer->offset_x - painter->scenery->canvas.x;
    stamp.centre_y += (double)layer->offset_y - painter->scenery->canvas.y;
    stamp.tint = layer->tint;
    if (stamp.image)
        stamp_draw(&stamp, painter->target);
    return stamp.image;
}

static const Tile *first_frame(const Scenery *scenery, TileRef ref)
{
    const Tile *tile = &scenery->tiles[ref & TILE_INDEX];

    return tile->frame_count > 0 ? &scenery->tiles[tile->frames[0].tile] : tile;
}

static bool paint_cell(KindDrawing *painter, const SceneryLayer *layer, int32_t column, int32_t row)
{
    const Scenery *scenery = painter->scenery;
    const TileRef ref = layer->cells[rect_index(layer->extent, column, row)];

    if (ref == 0)
        return true;

    const Tile *tile = &scenery->tiles[ref & TILE_INDEX];
    const Tile *frame = first_frame(scenery, ref);
    const bool swaps = (ref & TILE_FLIP_DIAGONAL) != 0;
    Stamp stamp = {.source = frame->source,
                   .flips = ref,
                   .width = swaps ? tile->height : tile->width,
                   .height = swaps ? tile->width : tile->height};

    stamp.centre_x = (double)column * scenery->cell_width + tile->offset_x + stamp.width / 2;
    stamp.centre_y = (row + 1.0) * scenery->cell_height + tile->offset_y - stamp.height / 2;
    return paint_stamp(painter, layer, frame->image, stamp);
}

static bool paint_tiles(KindDrawing *painter, const SceneryLayer *layer)
{
    const Rect extent = layer->extent;

    for (int32_t y = 0; y < extent.height; y++) {
        for (int32_t x = 0; x < extent.width; x++) {
            const int32_t column = painter->scenery->draws_leftward ? extent.width - 1 - x : x;
            const int32_t row = painter->scenery->draws_upward ? extent.height - 1 - y : y;

            if (!paint_cell(painter, layer, extent.x + column, extent.y + row))
                return false;
        }
    }
    return true;
}

/* Which copies of an image are needed along one axis: from `first` to `end`, exclusive. */
typedef struct Copies {
    int64_t first, end;
} Copies;

static Copies count_copies(bool repeats, double start, int32_t canvas_side, int32_t image_side)
{
    if (!repeats)
        return (Copies){0, 1};
    return (Copies){(int64_t)floor(start / image_side),
                    (int64_t)ceil((start + canvas_side) / image_side)};
}

static bool paint_image(KindDrawing *painter, const SceneryLayer *layer)
{
    const Rect canvas = painter->scenery->canvas;
    const Rect whole = {0, 0, layer->image->width, layer->image->height};
    const Copies across = count_copies(layer->repeat_x, canvas.x - (double)layer->offset_x,
                                       canvas.width, whole.width);
    const Copies down = count_copies(layer->repeat_y, canvas.y - (double)layer->offset_y,
                                     canvas.height, whole.height);

    for (int64_t y = down.first; y < down.end; y++) {
        for (int64_t x = across.first; x < across.end; x++) {
            const Stamp stamp = {.source = whole,
                                 .centre_x = ((double)x + 0.5) * whole.width,
                                 .centre_y = ((double)y + 0.5) * whole.height,
                                 .width = whole.width,
                                 .height = whole.height};

            if (!paint_stamp(painter, layer, layer->image, stamp))
                return false;
        }
    }
    return true;
}

static bool paint_props(KindDrawing *painter, const SceneryLayer *layer)
{
    for (int32_t i = 0; i < layer->prop_count; i++) {
        const Prop *prop = &layer->props[i];
        const Tile *frame = first_frame(painter->scenery, prop->tile);
        const Stamp stamp = {.source = frame->source,
                             .flips = prop->tile,
                             .centre_x = prop->centre_x,
                             .centre_y = prop->centre_y,
                             .width = prop->width,
                             .height = prop->height,
                             .degrees = prop->degrees};

        if (!paint_stamp(painter, layer, frame->image, stamp))
            return false;
    }
    return true;
}

static bool paint_layer(KindDrawing *painter, const SceneryLayer *layer)
{
    if (layer->kind == LAYER_TILES)
        return paint_tiles(painter, layer);
    return layer->kind == LAYER_IMAGE ? paint_image(painter, layer) : paint_props(painter, layer);
}

static bool paint_layers(KindDrawing *painter)
{
    for (int32_t i = 0; i < painter->scenery->layer_count; i++) {
        if (!paint_layer(painter, &painter->scenery->layers[i]))
            return false;
    }
    return true;
}

bool plain_map_paint(const Blueprint *blueprint, Diagnostics *diag, Pixels *pixels)
{
    const Scenery *scenery = &blueprint->scenery;
    const Rect canvas = scenery->canvas;
    const Place place = {blueprint->path, 0};
    KindDrawing painter = {.scenery = scenery, .diag = diag};

    *pixels = (Pixels){canvas.width, canvas.height, NULL};
    if (rect_area(canvas) > IMAGE_PIXEL_LIMIT) {
        return diag_error(diag, place,
                          "its plain picture would be %dx%d, over the limit of %d pixels; leave "
                          "out --plain for one that is scaled to fit",
                          canvas.width, canvas.height, IMAGE_PIXEL_LIMIT);
    }
    if (!paint_layers(&painter)) {
        return diag_error(diag, place,
                          "its layers hold over the limit of %d pixels to draw; hide some",
                          WORK_LIMIT);
    }
    pixels->colors = calloc((size_t)rect_area(canvas), sizeof *pixels->colors);
    if (!pixels->colors)
        return diag_out_of_memory(diag, place);
    painter.target = pixels;

    const bool is_done = paint_layers(&painter);

    drop_images(&painter);
    return is_done;
}
