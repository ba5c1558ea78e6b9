#include "gfx/sprite_order.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/enlarge.h"
#include "gfx/recolor.h"
#include "gfx/resample.h"

/* A picture that would pass the canvas's limit is stretched the rest of the way as it is drawn. */
static int32_t baked_length(Detail detail, float length)
{
    return int_max(1,
                   (int32_t)fminf(roundf(length * detail.scale), (float)detail.canvas->side_limit));
}

static float on_grid(const Canvas *canvas, float length)
{
    return roundf(length * canvas->scale) / canvas->scale;
}

/* On whole real pixels, so that the baked ones are drawn one for one, however they are trimmed. */
static Area area_on_grid(const Canvas *canvas, Area area)
{
    return (Area){on_grid(canvas, area.x), on_grid(canvas, area.y), on_grid(canvas, area.width),
                  on_grid(canvas, area.height)};
}

/* Where `part` of a picture lies, once the picture is flipped and laid over `whole`. */
static Area area_of_part(Area whole, const Pixels *picture, Rect part, TileRef flips)
{
    const Area across = {
        (float)part.x / (float)picture->width, (float)part.y / (float)picture->height,
        (float)part.width / (float)picture->width, (float)part.height / (float)picture->height};
    const Area share = (flips & TILE_FLIP_DIAGONAL)
                           ? (Area){across.y, across.x, across.height, across.width}
                           : across;

    return (Area){
        whole.x + whole.width * ((flips & TILE_FLIP_X) ? 1 - share.x - share.width : share.x),
        whole.y + whole.height * ((flips & TILE_FLIP_Y) ? 1 - share.y - share.height : share.y),
        whole.width * share.width, whole.height * share.height};
}

/* The size before any flip. Its colours are not allocated. */
static Pixels baked_size(const SpriteOrder *order, Detail detail)
{
    const bool is_turned = (order->flips & TILE_FLIP_DIAGONAL) != 0;
    const Area area = order->area;

    return (Pixels){baked_length(detail, is_turned ? area.height : area.width),
                    baked_length(detail, is_turned ? area.width : area.height), NULL};
}

static size_t count_of(Pixels pixels)
{
    return (size_t)pixels.width * (size_t)pixels.height;
}

size_t order_pixel_count(const SpriteOrder *order, Detail detail)
{
    return count_of(baked_size(order, detail));
}

static bool allocate_pixels(Pixels *pixels)
{
    pixels->colors = malloc(sizeof(Color) * (count_of(*pixels) + 1));
    return pixels->colors || SDL_OutOfMemory() == 0;
}

/* Art that is smaller than its size in the world is pixel art, and grows by repeating pixels. */
static bool grows_smoothly(const SpriteOrder *order, Pixels sized)
{
    const bool is_turned = (order->flips & TILE_FLIP_DIAGONAL) != 0;
    const Rect source = order->source;

    return sized.width >= source.width && sized.height >= source.height &&
           (float)(is_turned ? source.height : source.width) >= order->area.width &&
           (float)(is_turned ? source.width : source.height) >= order->area.height;
}

/* Each of these steps replaces `pixels`, unless it has nothing to change. */
static bool resize(Pixels *pixels, Pixels sized, const SpriteOrder *order)
{
    bool is_done = true;

    if (sized.width == pixels->width && sized.height == pixels->height)
        return true;
    if (!allocate_pixels(&sized))
        return false;
    if (grows_smoothly(order, sized))
        is_done = pixels_enlarge(pixels, &sized) || SDL_OutOfMemory() == 0;
    else
        pixels_resample(pixels, (Rect){0, 0, pixels->width, pixels->height}, &sized);
    free(pixels->colors);
    *pixels = sized;
    return is_done;
}

static bool cut(Pixels *pixels, Rect part, const SpriteOrder *order)
{
    Pixels result = {part.width, part.height, NULL};

    if (count_of(result) == count_of(*pixels) && !order->flips && order->tint == COLOR_WHITE)
        return true;
    if (!allocate_pixels(&result))
        return false;
    pixels_cut(pixels, part, order->flips, order->tint, &result);
    free(pixels->colors);
    *pixels = result;
    return true;
}

bool order_cut(const SpriteOrder *order, Detail detail, const Picture *picture, Cutout *cutout)
{
    Pixels pixels = {order->source.width, order->source.height, NULL};
    bool done = allocate_pixels(&pixels) &&
                picture_read(picture, order->source.x, order->source.y, &pixels) &&
                resize(&pixels, baked_size(order, detail), order);
    const Rect visible = done ? pixels_visible_rect(&pixels) : (Rect){0};

    *cutout = (Cutout){.area = area_of_part(area_on_grid(detail.canvas, order->area), &pixels,
                                            visible, order->flips)};
    if (visible.width > 0 && (done = cut(&pixels, visible, order))) {
        pixels_paint(&pixels, order->paint);
        pixels_drain(&pixels, order->greyness);
        cutout->pixels = pixels;
    } else {
        free(pixels.colors);
    }
    return done;
}
