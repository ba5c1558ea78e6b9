#include "view/backdrop_art.h"

#include <math.h>

#include "gfx/color.h"
#include "sim/collapse.h"
#include "sim/triggers.h"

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
            sprite_set_order(sprite_set, (SpriteOrder){layer->image, whole, 0, tint,
                                                       .area = {0, 0, (float)layer->width,
                                                                (float)layer->height}}),
            color_multiplied(layer->below, tint), sprites};
        /* A dimmed backdrop is for high contrast, so its animated sprites are left out. */
        for (int32_t n = 0; sprites && tint == COLOR_WHITE && n < layer->sprite_count; n++)
            sheet_art_order_one(&sprites[n], sprite_set, layer->sprites[n].sheet,
                                layer->sprites[n].animation);
    }
}

/* What drawing the backdrop for one frame needs. Its places are from the playfield's corner. */
typedef struct Pass {
    const BackdropArt *art;
    const Canvas *canvas;
    const Frame *frame;
    Area screen;
    Area view;          /* The picture, in the level. */
    float climb, range; /* How far it is above the level's bottom, and the most that it can be. */
    float middle;       /* Of the strip that is being drawn, in the level. */
    bool no_flashes;
} Pass;

static bool is_shown(const Pass *pass, const BackdropLayer *layer)
{
    return layer->left <= pass->middle && pass->middle < layer->right;
}

static float layer_top(const Pass *pass, const BackdropLayer *layer)
{
    const float scale = pass->canvas->scale;

    return floorf((layer->y + pass->climb * layer->parallax_y) * scale) / scale;
}

/* On whole real pixels, so that its copies meet. */
static float layer_width(const Pass *pass, const BackdropLayer *layer)
{
    return canvas_snap(pass->canvas, (float)layer->width);
}

static float layer_bottom(const Pass *pass, const BackdropLayer *layer)
{
    return layer_top(pass, layer) + canvas_snap(pass->canvas, (float)layer->height);
}

static float layer_opacity(const Pass *pass, const BackdropLayer *layer)
{
    enum { FADING_WIDTH = 12 * CELL_PIXELS };
    const Level *level = pass->frame->level;

    if (layer->gone_at > 0)
        return smooth(SDL_clamp((layer->gone_at - pass->view.x) / FADING_WIDTH, 0, 1));
    for (int32_t i = 0; layer->fade && i < level->fade_count; i++) {
        if (text_equal(level->fades[i], layer->fade))
            return 1 - (float)pass->frame->now->looks.fades[i] / FADE_STEPS;
    }
    return 1;
}

static Style layer_style(const Pass *pass, const BackdropLayer *layer)
{
    const float opacity = layer_opacity(pass, layer);

    return (Style){.tint = opacity < 1 ? color_faded(COLOR_WHITE, opacity) : 0};
}

/* The height from which a layer hides all that is behind it, down to `floor`. */
static float horizon_of(const Pass *pass, int32_t index, float floor)
{
    const BackdropLayer *layer = &pass->art->backdrop->layers[index];
    const Area solid = sprite_solid_area(pass->art->layers[index].picture);
    const float top = layer_top(pass, layer);
    const float bottom = layer_bottom(pass, layer);
    const float horizon = color_alpha(layer->below) == 255 ? fminf(bottom, floor) : floor;

    if (layer_opacity(pass, layer) < 1)
        return floor;
    return solid.width >= layer_width(pass, layer) && top + solid.y + solid.height >= horizon
               ? fminf(horizon, top + solid.y)
               : horizon;
}

/* The part of `area` that the layers from `first` on do not hide. */
static Area area_above(const Pass *pass, int32_t first, Area area)
{
    float horizon = area.y + area.height;

    for (int32_t i = pass->art->backdrop->layer_count - 1; i >= first; i--) {
        if (is_shown(pass, &pass->art->backdrop->layers[i]))
            horizon = horizon_of(pass, i, horizon);
    }
    return (Area){area.x, area.y, area.width, horizon - area.y};
}

/* A row of copies from `first`, the last one that starts left of the playfield. A layer that stands
 * still and spans the playfield need not have ends that meet, so it is reflected at its sides. */
static void draw_copies(const Pass *pass, const BackdropLayer *layer, const Sprite *picture,
                        SDL_FPoint first, bool is_upside_down)
{
    const float width = layer_width(pass, layer);
    const bool is_still = layer->parallax_x == 0 && layer->drift == 0 && layer->width >= VIEW_WIDTH;
    const Color tint = layer_style(pass, layer).tint;

    for (int32_t copy = (int32_t)floorf((pass->screen.x - first.x) / width);
         first.x + (float)copy * width < pass->screen.x + pass->screen.width; copy++) {
        const bool is_mirrored = is_still && copy % 2 != 0;

        sprite_draw_styled(
            pass->canvas, picture, first.x + (float)(copy + is_mirrored) * width, first.y,
            (Style){.tint = tint, .is_mirrored = is_mirrored, .is_upside_down = is_upside_down});
    }
}

/* A layer that covers the playfield's top or bottom edge throughout the level is reflected there,
 * so that it covers the picture's too. */
static void draw_picture(const Pass *pass, const BackdropLayer *layer, const Sprite *picture,
                         SDL_FPoint first)
{
    const float travel = pass->range * layer->parallax_y;
    const float height = canvas_snap(pass->canvas, (float)layer->height);

    draw_copies(pass, layer, picture, first, false);
    if (pass->screen.height <= VIEW_HEIGHT)
        return;
    if (layer->y + fmaxf(travel, 0) <= 0 && layer->y + height > 0)
        draw_copies(pass, layer, picture, first, true);
    if (layer->y + fminf(travel, 0) + (float)layer->height >= VIEW_HEIGHT &&
        layer->y < VIEW_HEIGHT && !layer->below)
        draw_copies(pass, layer, picture, (SDL_FPoint){first.x, first.y + 2 * height}, true);
}

static void draw_layer(const Pass *pass, const BackdropLayer *layer, const LayerArt *art)
{
    const double ticks = pass->frame->ticks;
    const float width = layer_width(pass, layer);
    const double scroll =
        pass->view.x * layer->parallax_x - layer->drift * ticks / TICKS_PER_SECOND;
    const SDL_FPoint first = {
        canvas_snap(pass->canvas, (float)(-scroll - ceil(-scroll / width) * width)),
        layer_top(pass, layer)};
    /* One repeat more at each end, for sprites that overhang their layer. */
    const int32_t least = -1 + (int32_t)(pass->screen.x / width);
    const int32_t most = 2 + (int32_t)((pass->screen.x + pass->screen.width) / width);

    draw_picture(pass, layer, art->picture, first);
    for (int32_t n = 0; n < layer->sprite_count && art->sprites[n].sheet; n++) {
        const BackdropSprite *sprite = &layer->sprites[n];
        const Sprite *frame = sheet_art_at(&art->sprites[n], sprite->animation, ticks + n * 37, 1);
        const float x = first.x + canvas_snap(pass->canvas, sprite->x);
        const float y = first.y + canvas_snap(pass->canvas, sprite->y);

        if (sprite->flashes && pass->no_flashes)
            continue;
        for (int32_t repeat = least; repeat <= most; repeat++)
            sprite_draw_styled(pass->canvas, frame, x + (float)repeat * width, y,
                               layer_style(pass, layer));
    }
}

/* No layer starts or ends within `part`. */
static void draw_strip(const BackdropArt *art, Canvas *canvas, const Frame *frame, Area part,
                       bool no_flashes)
{
    const Backdrop *backdrop = art->backdrop;
    const SDL_Point origin = canvas->origin;
    const Area view = canvas_area(canvas);
    const Area screen = canvas_screen(canvas);
    const Area area = {part.x - view.x + screen.x, part.y - view.y + screen.y, part.width,
                       part.height};
    const float range = fmaxf(0, (float)(frame->level->rows * CELL_PIXELS) - view.height);
    const float climb = fmaxf(0, range - fmaxf(view.y, 0));
    const float middle = part.x + part.width / 2;
    const Pass pass = {art, canvas, frame, screen, view, climb, range, middle, no_flashes};

    canvas_look_at(canvas, 0, 0);
    canvas_fill(canvas, area_above(&pass, 0, area), backdrop->pit | UINT32_C(0xff000000));
    for (int32_t i = 0; i < backdrop->layer_count; i++) {
        const BackdropLayer *layer = &backdrop->layers[i];
        const float bottom = layer_bottom(&pass, layer);
        const Area open = area_above(&pass, i + 1, area);
        const float opacity = layer_opacity(&pass, layer);

        if (open.height <= 0 || opacity <= 0 || !is_shown(&pass, layer))
            continue;
        canvas_clip(canvas, open);
        if (layer->below)
            canvas_fill(canvas,
                        (Area){screen.x, bottom, screen.width, screen.y + screen.height - bottom},
                        color_faded(art->layers[i].below, opacity));
        draw_layer(&pass, layer, &art->layers[i]);
    }
    canvas_unclip(canvas);
    canvas->origin = origin;
}

void backdrop_art_draw_part(const BackdropArt *art, Canvas *canvas, const Frame *frame, Area part,
                            bool no_flashes)
{
    for (int32_t i = 0; i < 2 * art->backdrop->layer_count; i++) {
        const BackdropLayer *layer = &art->backdrop->layers[i / 2];
        const float width = (i % 2 ? layer->right : layer->left) - part.x;

        if (width >= 1 && width <= part.width - 1) {
            backdrop_art_draw_part(art, canvas, frame, (Area){part.x, part.y, width, part.height},
                                   no_flashes);
            part.x += width;
            part.width -= width;
        }
    }
    draw_strip(art, canvas, frame, part, no_flashes);
}

static bool is_pit(const Frame *frame, int32_t column)
{
    const Level *level = frame->level;

    return !(terrain_info[level_cell(level, column, level->rows - 1)].flags & TERRAIN_BLOCKS) ||
           level_cell(level, column, level->rows - 1) == TERRAIN_CRUMBLE ||
           collapse_age(frame->now, level, column, level->rows - 1) >= 0;
}

void backdrop_art_draw_pits(const BackdropArt *art, const Canvas *canvas, const Frame *frame)
{
    const Level *level = frame->level;
    const Area view = canvas_area(canvas);
    const int32_t last = (int32_t)((view.x + view.width + SHADOW_FADE) / CELL_PIXELS);
    /* The shadow scrolls at a sixth of the camera's speed, so that a pit shows from well above
     * it. */
    const float depth = (float)(level->rows * CELL_PIXELS) - view.y - view.height;
    const float bottom = view.y + view.height + fmaxf(depth, 0) / 6;

    for (int32_t column = (int32_t)floorf((view.x - SHADOW_FADE) / CELL_PIXELS); column <= last;
         column++) {
        const float x = (float)(column * CELL_PIXELS);

        if (!is_pit(frame, column))
            continue;
        sprite_draw(canvas, art->shadow, x, bottom);
        sprite_draw(canvas, is_pit(frame, column - 1) ? NULL : art->shadow_left, x, bottom);
        sprite_draw(canvas, is_pit(frame, column + 1) ? NULL : art->shadow_right, x, bottom);
    }
}
