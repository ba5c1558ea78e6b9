#include "view/backdrop_art.h"

#include <math.h>

#include "gfx/color.h"

enum { SHADOW_HEIGHT = 120, SHADOW_FADE = 2 * CELL_PIXELS };

typedef struct LayerArt {
    const Sprite *picture;
    Color below;
    SheetArt *sprites;
} LayerArt;

static float smooth(float share)
{
    return share * share * (3 - 2 * share);
}

/* A pit's shadow over one column if `side` is 0, or else its fading left or right end. */
static const Sprite *make_shadow(SpriteSet *sprite_set, Color color, int32_t side)
{
    const int32_t width = side == 0 ? CELL_PIXELS : SHADOW_FADE;
    Color colors[SHADOW_FADE * SHADOW_HEIGHT];

    for (int32_t y = 0; y < SHADOW_HEIGHT; y++) {
        for (int32_t x = 0; x < width; x++) {
            const int32_t inside = side == 0 ? width : (side < 0 ? x : width - 1 - x);
            colors[y * width + x] = color_faded(color, smooth((float)(y + 1) / SHADOW_HEIGHT) *
                                                           smooth((float)inside / (float)width));
        }
    }
    return sprite_set_add_pixels(sprite_set, &(Pixels){width, SHADOW_HEIGHT, colors},
                                 (Area){(float)(side < 0 ? -width : side * CELL_PIXELS),
                                        -SHADOW_HEIGHT, (float)width, SHADOW_HEIGHT});
}

void backdrop_art_order(BackdropArt *art, SpriteSet *sprite_set, const Backdrop *backdrop,
                        Color tint)
{
    *art = (BackdropArt){backdrop, SPRITE_SET_NEW(sprite_set, LayerArt, backdrop->layer_count),
                         make_shadow(sprite_set, backdrop->pit, 0),
                         make_shadow(sprite_set, backdrop->pit, -1),
                         make_shadow(sprite_set, backdrop->pit, 1)};
    for (int32_t i = 0; art->layers && i < backdrop->layer_count; i++) {
        const BackdropLayer *layer = &backdrop->layers[i];
        const Rect whole = {0, 0, layer->image->width, layer->image->height};
        SheetArt *sprites = SPRITE_SET_NEW(sprite_set, SheetArt, layer->sprite_count);

        art->layers[i] = (LayerArt){
            sprite_set_order(
                sprite_set,
                (SpriteOrder){
                    layer->image, whole, 0, tint, {0, 0, (float)whole.width, (float)whole.height}}),
            color_multiplied(layer->below, tint), sprites};
        /* A dimmed backdrop is for high contrast, so its animated sprites are left out. */
        for (int32_t n = 0; sprites && tint == COLOR_WHITE && n < layer->sprite_count; n++)
            sheet_art_order_one(&sprites[n], sprite_set, layer->sprites[n].sheet,
                                layer->sprites[n].animation);
    }
}

static float layer_top(const BackdropLayer *layer, float climb)
{
    return floorf(layer->y + climb * layer->parallax_y);
}

/* The height in the view from which a layer hides all that is behind it, down to `floor`. */
static float horizon_of(const BackdropArt *art, int32_t index, float climb, float floor)
{
    const BackdropLayer *layer = &art->backdrop->layers[index];
    const Area solid = sprite_solid_area(art->layers[index].picture);
    const float top = layer_top(layer, climb);
    const float bottom = top + (float)layer->image->height;
    const float horizon = color_alpha(layer->below) == 255 ? fminf(bottom, floor) : floor;

    return solid.width >= (float)layer->image->width && top + solid.y + solid.height >= horizon
               ? fminf(horizon, top + solid.y)
               : horizon;
}

/* The part of `area` that the layers from `first` on do not hide. */
static Area area_above(const BackdropArt *art, int32_t first, float climb, Area area)
{
    float horizon = area.y + area.height;

    for (int32_t i = art->backdrop->layer_count - 1; i >= first; i--)
        horizon = horizon_of(art, i, climb, horizon);
    return (Area){area.x, area.y, area.width, horizon - area.y};
}

static void draw_layer(const Canvas *canvas, const BackdropLayer *layer, const LayerArt *art,
                       double scroll, float top, double ticks)
{
    const int32_t width = layer->image->width;
    const float first = (float)(-scroll - ceil(-scroll / width) * width);

    /* One repeat more at each end, for sprites that overhang their layer. */
    for (int32_t offset = -width; offset <= VIEW_WIDTH + 2 * width; offset += width)
        sprite_draw(canvas, art->picture, first + (float)offset, top);
    for (int32_t n = 0; n < layer->sprite_count && art->sprites[n].sheet; n++) {
        const BackdropSprite *sprite = &layer->sprites[n];
        const Sprite *frame = sheet_art_at(&art->sprites[n], sprite->animation, ticks + n * 37, 1);

        for (int32_t offset = -width; offset <= VIEW_WIDTH + 2 * width; offset += width)
            sprite_draw(canvas, frame, first + (float)offset + sprite->x, top + sprite->y);
    }
}

void backdrop_art_draw_part(const BackdropArt *art, Canvas *canvas, const Frame *frame, Area part)
{
    const Backdrop *backdrop = art->backdrop;
    const Area view = canvas_area(canvas);
    const Area area = {part.x - view.x, part.y - view.y, part.width, part.height};
    const float climb = fmaxf(0, (float)(frame->level->rows * CELL_PIXELS) - view.y - VIEW_HEIGHT);

    canvas_look_at(canvas, 0, 0);
    canvas_fill(canvas, area_above(art, 0, climb, area), backdrop->pit | UINT32_C(0xff000000));
    for (int32_t i = 0; i < backdrop->layer_count; i++) {
        const BackdropLayer *layer = &backdrop->layers[i];
        const float top = layer_top(layer, climb);
        const float bottom = top + (float)layer->image->height;
        const Area open = area_above(art, i + 1, climb, area);
        const double drift = layer->drift * frame->ticks / TICKS_PER_SECOND;

        if (open.height <= 0)
            continue;
        canvas_clip(canvas, open);
        if (layer->below)
            canvas_fill(canvas, (Area){0, bottom, VIEW_WIDTH, VIEW_HEIGHT - bottom},
                        art->layers[i].below);
        draw_layer(canvas, layer, &art->layers[i], view.x * layer->parallax_x - drift, top,
                   frame->ticks);
    }
    canvas_unclip(canvas);
    canvas_look_at(canvas, view.x, view.y);
}

static bool is_pit(const Level *level, int32_t column)
{
    return !(terrain_info[level_cell(level, column, level->rows - 1)].flags & TERRAIN_BLOCKS) ||
           level_cell(level, column, level->rows - 1) == TERRAIN_CRUMBLE;
}

void backdrop_art_draw_pits(const BackdropArt *art, const Canvas *canvas, const Level *level)
{
    const Area view = canvas_area(canvas);
    const int32_t last = (int32_t)((view.x + view.width + SHADOW_FADE) / CELL_PIXELS);
    /* The shadow scrolls at a sixth of the camera's speed, so that a pit shows from well above
     * it. */
    const float depth = (float)(level->rows * CELL_PIXELS) - view.y - view.height;
    const float bottom = view.y + view.height + fminf(depth, depth / 6);

    for (int32_t column = (int32_t)((view.x - SHADOW_FADE) / CELL_PIXELS); column <= last;
         column++) {
        const float x = (float)(column * CELL_PIXELS);

        if (!is_pit(level, column))
            continue;
        sprite_draw(canvas, art->shadow, x, bottom);
        sprite_draw(canvas, is_pit(level, column - 1) ? NULL : art->shadow_left, x, bottom);
        sprite_draw(canvas, is_pit(level, column + 1) ? NULL : art->shadow_right, x, bottom);
    }
}
