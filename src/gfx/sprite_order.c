#include "gfx/sprite_order.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/resample.h"

/* Every GPU takes a texture this large. A larger picture is stretched as it is drawn. */
enum { BAKED_SIDE_LIMIT = 4096 };

/* Art that is at least its size in the world is never enlarged here: a GPU smooths it instead.
 * Anything smaller is pixel art, and is enlarged all the way so that it stays crisp. */
static int32_t baked_length(float scale, int32_t source, float length)
{
    const float real = fminf(roundf(length * scale), BAKED_SIDE_LIMIT);

    return int_max(1, (float)source >= length ? int_min(source, (int32_t)real) : (int32_t)real);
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
static Pixels baked_size(const SpriteOrder *order, float scale)
{
    const bool is_turned = (order->flips & TILE_FLIP_DIAGONAL) != 0;
    const Area area = order->area;

    return (Pixels){baked_length(scale, order->source.width, is_turned ? area.height : area.width),
                    baked_length(scale, order->source.height, is_turned ? area.width : area.height),
                    NULL};
}

static size_t count_of(Pixels pixels)
{
    return (size_t)pixels.width * (size_t)pixels.height;
}

size_t order_pixel_count(const SpriteOrder *order, float scale)
{
    return count_of(baked_size(order, scale));
}

static bool allocate_pixels(Pixels *pixels)
{
    pixels->colors = malloc(sizeof(Color) * (count_of(*pixels) + 1));
    return pixels->colors || SDL_OutOfMemory() == 0;
}

/* Each of these steps replaces `pixels`, unless it has nothing to change. */
static bool resize(Pixels *pixels, Pixels sized)
{
    if (sized.width == pixels->width && sized.height == pixels->height)
        return true;
    if (!allocate_pixels(&sized))
        return false;
    pixels_resample(pixels, (Rect){0, 0, pixels->width, pixels->height}, &sized);
    free(pixels->colors);
    *pixels = sized;
    return true;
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

bool order_cut(const SpriteOrder *order, float scale, const Picture *picture, Cutout *cutout)
{
    Pixels pixels = {order->source.width, order->source.height, NULL};
    bool done = allocate_pixels(&pixels) &&
                picture_read(picture, order->source.x, order->source.y, &pixels) &&
                resize(&pixels, baked_size(order, scale));
    const Rect visible = done ? pixels_visible_rect(&pixels) : (Rect){0};

    *cutout = (Cutout){.area = area_of_part(order->area, &pixels, visible, order->flips)};
    if (visible.width > 0 && (done = cut(&pixels, visible, order)))
        cutout->pixels = pixels;
    else
        free(pixels.colors);
    return done;
}
