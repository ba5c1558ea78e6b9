#include "view/scenery_art.h"

#include <math.h>

#include "base/rect.h"
#include "gfx/color.h"
#include "sim/collapse.h"
#include "sim/ground.h"
#include "sim/triggers.h"
#include "view/collapse_motion.h"

enum { FLIP_SHIFT = 29, FLIP_COUNT = 8, OVERHANG_LIMIT = 100, REPEAT_LIMIT = 4096 };
enum { ADRIFT_CELLS = 30 }; /* How far from the picture a falling piece may start, and show. */

/* A tile's sprite, or one for each frame if it is animated. */
typedef const Sprite **TileArt;

typedef struct SceneryLayerArt {
    Color tint;
    uint32_t fades; /* A bit for each of Level.fades that names it. */
    TileArt *tiles; /* By slot_of. Only those that the layer uses. */
    TileArt *props;
    const Sprite *image;
} SceneryLayerArt;

static uint32_t slot_of(TileRef ref)
{
    return (ref & TILE_INDEX) * FLIP_COUNT + (ref >> FLIP_SHIFT);
}

/* In a layer, relative to the bottom left corner of its cell. */
static Area tile_area(const SceneryArt *art, const Tile *tile, TileRef ref)
{
    const float width = ((ref & TILE_FLIP_DIAGONAL) ? tile->height : tile->width) * art->scale_x;
    const float height = ((ref & TILE_FLIP_DIAGONAL) ? tile->width : tile->height) * art->scale_y;

    return (Area){tile->offset_x * art->scale_x, tile->offset_y * art->scale_y - height, width,
                  height};
}

/* A prop gives the `area` that every frame is fitted to. A layer's tile passes NULL. */
static TileArt order_tile(SceneryArt *art, SpriteSet *sprite_set, TileRef ref, Color tint,
                          const Area *area)
{
    const Tile *tile = &art->scenery->tiles[ref & TILE_INDEX];
    const int32_t count = int_max(tile->frame_count, 1);
    TileArt sprites = SPRITE_SET_NEW(sprite_set, const Sprite *, count);

    for (int32_t i = 0; sprites && i < count; i++) {
        const Tile *shown = tile->frame_count ? &art->scenery->tiles[tile->frames[i].tile] : tile;
        const Area at = area ? *area : tile_area(art, shown, ref);
        const float reach = fmaxf(fmaxf(-at.x, at.x + at.width - CELL_PIXELS),
                                  fmaxf(-at.y - CELL_PIXELS, at.y + at.height));

        if (shown->image)
            sprites[i] =
                sprite_set_order(sprite_set, (SpriteOrder){shown->image, shown->source,
                                                           ref & ~TILE_INDEX, tint, .area = at});
        if (!area)
            art->overhang =
                int_max(art->overhang, (int32_t)ceilf(fminf(reach / CELL_PIXELS, OVERHANG_LIMIT)));
    }
    return sprites;
}

static void order_layer(SceneryArt *art, SpriteSet *sprite_set, const SceneryLayer *layer,
                        SceneryLayerArt *out)
{
    if (layer->kind == LAYER_IMAGE && layer->image) {
        const Rect whole = {0, 0, layer->image->width, layer->image->height};
        const Area area = {0, 0, (float)whole.width * art->scale_x,
                           (float)whole.height * art->scale_y};
        out->image = sprite_set_order(
            sprite_set, (SpriteOrder){layer->image, whole, 0, out->tint, .area = area});
    } else if (layer->kind == LAYER_TILES) {
        out->tiles = SPRITE_SET_NEW(sprite_set, TileArt, art->scenery->tile_count * FLIP_COUNT);
        for (int32_t i = 0; out->tiles && i < layer->extent.width * layer->extent.height; i++) {
            const TileRef ref = layer->cells[i];
            if ((ref & TILE_INDEX) && !out->tiles[slot_of(ref)])
                out->tiles[slot_of(ref)] = order_tile(art, sprite_set, ref, out->tint, NULL);
        }
    } else if (layer->kind == LAYER_PROPS) {
        out->props = SPRITE_SET_NEW(sprite_set, TileArt, layer->prop_count);
        for (int32_t i = 0; out->props && i < layer->prop_count; i++) {
            const Prop *prop = &layer->props[i];
            const float width = prop->width * art->scale_x;
            const float height = prop->height * art->scale_y;
            if (!prop->is_icon)
                out->props[i] =
                    order_tile(art, sprite_set, prop->tile, out->tint,
                               &(Area){-floorf(width / 2), -floorf(height / 2), width, height});
        }
    }
}

void scenery_art_order(SceneryArt *art, SpriteSet *sprite_set, const Scenery *scenery,
                       const Level *level, Color light)
{
    *art = (SceneryArt){scenery, SPRITE_SET_NEW(sprite_set, SceneryLayerArt, scenery->layer_count),
                        (float)CELL_PIXELS / (float)scenery->cell_width,
                        (float)CELL_PIXELS / (float)scenery->cell_height, .has_parallax = true};
    for (int32_t i = 0; art->layers && i < scenery->layer_count; i++) {
        art->layers[i].tint = color_multiplied(scenery->layers[i].tint, light);
        for (int32_t fade = 0; fade < level->fade_count; fade++)
            art->layers[i].fades |=
                (uint32_t)layer_is_named(&scenery->layers[i], level->fades[fade]) << fade;
        if (color_alpha(art->layers[i].tint) > 0)
            order_layer(art, sprite_set, &scenery->layers[i], &art->layers[i]);
    }
}

/* What drawing one layer needs. */
typedef struct Pass {
    const SceneryArt *art;
    const Canvas *canvas;
    const Frame *frame;
    int32_t index;
    const SceneryLayer *layer;
    float x, y; /* Where its origin is in the world, after parallax. */
    Area view;  /* The canvas, relative to that origin. */
    float opacity;
} Pass;

/* How fast the tiles in a cell are played. A conveyor's keep up with what it carries. */
static double pace_at(const Level *level, int32_t column, int32_t row)
{
    enum { DRAWN_SPEED = PX(2) };

    if (!level->moves || terrain_info[level_cell(level, column, row)].drift == 0)
        return 1;
    return (double)ground_conveyor_speed(level) / DRAWN_SPEED;
}

static const Sprite *current_frame(const Pass *pass, TileRef ref, TileArt sprites, double pace)
{
    const Tile *tile = &pass->art->scenery->tiles[ref & TILE_INDEX];
    int32_t frame = 0;

    if (tile->frame_count > 0) {
        int64_t time = (int64_t)(pass->frame->ticks * pace * 1000 / TICKS_PER_SECOND) %
                       tile->cycle_milliseconds;
        for (; frame + 1 < tile->frame_count && time >= tile->frames[frame].milliseconds; frame++)
            time -= tile->frames[frame].milliseconds;
    }
    return sprites[frame];
}

static TileRef tile_at(const SceneryLayer *layer, int32_t column, int32_t row)
{
    const int32_t x = column - layer->extent.x;
    const int32_t y = row - layer->extent.y;

    if (layer->kind != LAYER_TILES || x < 0 || y < 0 || x >= layer->extent.width ||
        y >= layer->extent.height)
        return 0;
    return layer->cells[y * layer->extent.width + x];
}

static bool fills_cell(const SceneryArt *art, int32_t index, int32_t column, int32_t row)
{
    const SceneryLayer *layer = &art->scenery->layers[index];
    const TileRef ref = tile_at(layer, column, row);

    if (!(ref & TILE_INDEX) || !art->layers[index].tiles || art->layers[index].fades != 0 ||
        layer->offset_x != 0 || layer->offset_y != 0 || layer->parallax_x != 1 ||
        layer->parallax_y != 1 || art->scenery->tiles[ref & TILE_INDEX].frame_count > 0)
        return false;

    const Area solid = sprite_solid_area(art->layers[index].tiles[slot_of(ref)][0]);
    return solid.x <= 0 && solid.x + solid.width >= CELL_PIXELS && solid.y <= -CELL_PIXELS &&
           solid.y + solid.height >= 0;
}

bool scenery_art_hides(const SceneryArt *art, const Level *level, int32_t column, int32_t row)
{
    for (int32_t i = 0; i < art->scenery->layer_count; i++) {
        if (fills_cell(art, i, column, row))
            return !(terrain_info[level_cell(level, column, row)].flags & TERRAIN_BREAKS) &&
                   !collapse_of(level, column, row);
    }
    return false;
}

static bool is_breakable(const Pass *pass, int32_t column, int32_t row)
{
    const Scenery *scenery = pass->art->scenery;

    if (!(terrain_info[level_cell(pass->frame->level, column, row)].flags & TERRAIN_BREAKS))
        return false;
    for (int32_t i = pass->index + 1; i < scenery->layer_count; i++) {
        if (!scenery->layers[i].front && (tile_at(&scenery->layers[i], column, row) & TILE_INDEX))
            return false;
    }
    return !pass->layer->front;
}

static bool fits_its_cell(const Sprite *sprite)
{
    const Area area = area_grown(sprite_area(sprite), -0.5F);

    return area.x >= 0 && area.x + area.width <= CELL_PIXELS && area.y >= -CELL_PIXELS &&
           area.y + area.height <= 0;
}

/* A level no larger than the playfield leaves a margin of the picture outside it. There each tile
 * at its edge is reflected, so that walls and floors go on. */
static void draw_reflection(const Pass *pass, int32_t column, int32_t row)
{
    const Level *level = pass->frame->level;
    const int32_t inner_column = int_clamp(column, 0, level->columns - 1);
    const int32_t inner_row = int_min(row, level->rows - 1);
    const TileRef ref = tile_at(pass->layer, inner_column, inner_row);
    const Style style = {.is_mirrored = column != inner_column, .is_upside_down = row != inner_row};

    if (!(ref & TILE_INDEX) || pass->layer->parallax_x != 1 || pass->layer->parallax_y != 1 ||
        (column > inner_column && level->columns * CELL_PIXELS < VIEW_WIDTH) ||
        ground_is_broken(pass->frame->now, level, inner_column, inner_row))
        return;

    const Sprite *sprite =
        current_frame(pass, ref, pass->art->layers[pass->index].tiles[slot_of(ref)],
                      pace_at(level, inner_column, inner_row));
    if (sprite && fits_its_cell(sprite))
        sprite_draw_styled(pass->canvas, sprite,
                           pass->x + (float)((column + style.is_mirrored) * CELL_PIXELS),
                           pass->y + (float)((row + !style.is_upside_down) * CELL_PIXELS), style);
}

static int32_t cell_near(float pixels)
{
    return (int32_t)fmaxf(-1e8F, fminf(floorf(pixels / CELL_PIXELS), 1e8F));
}

/* What a layer with parallax shows is not where its cells are, so it never falls. */
static bool can_fall(const Pass *pass)
{
    return pass->frame->level->collapses && !pass->layer->ignores_collapse &&
           pass->layer->parallax_x == 1 && pass->layer->parallax_y == 1;
}

/* What a collapse is doing to one place. */
typedef struct Fall {
    int32_t age; /* As collapse_age. */
    bool is_whole;
    PieceMotion motion; /* If it is part of a whole piece. */
} Fall;

static Fall fall_at(const Pass *pass, float x, float y)
{
    const Frame *frame = pass->frame;
    const Point cell = {cell_near(x), cell_near(y)};
    const int32_t age =
        can_fall(pass) ? collapse_age(frame->now, frame->level, cell.x, cell.y) : NEVER_FALLS;
    const Trigger *trigger = collapse_of(frame->level, cell.x, cell.y);

    if (age == NEVER_FALLS || age >= PIECE_FALL_TICKS || trigger->figures->collapse_tip == 0)
        return (Fall){.age = age};
    return (Fall){age, true,
                  piece_motion(frame, trigger, collapse_piece(trigger, cell.x, cell.y), age)};
}

/* Draws a tile or a prop, which goes with its piece, or else shakes and tumbles by itself. */
static void draw_sprite(const Pass *pass, const Sprite *sprite, SDL_FPoint at, Style style,
                        const Fall *fall)
{
    enum { FALL_TICKS = 36, VANISH_TICKS = 14 };

    style.tint = color_faded(fall->is_whole ? fall->motion.tint : COLOR_WHITE, pass->opacity);
    if (fall->is_whole) {
        at = piece_carry(&fall->motion, at);
        style.degrees += fall->motion.degrees;
    } else if (fall->age >= FALL_TICKS) {
        return;
    } else if (fall->age != NEVER_FALLS) {
        const float whim = sinf(at.x * 0.37F + at.y * 0.73F);
        const float ticks = fmaxf((float)fall->age + pass->frame->blend, 0);

        at.x +=
            fall->age < 0 ? 2 * sinf((float)pass->frame->ticks * 1.7F + at.x) : whim * ticks * 0.4F;
        at.y += ticks * ticks * (0.3F + whim * 0.06F);
        style.degrees += whim * ticks * 1.5F;
        style.tint = color_faded(style.tint, (FALL_TICKS - ticks) / VANISH_TICKS);
    }
    if (color_alpha(style.tint) > 0)
        sprite_draw_styled(pass->canvas, sprite, at.x, at.y, style);
}

/* Draws the cell only if `is_adrift` says rightly whether it is in a whole piece that has let go.
 */
static void draw_cell(const Pass *pass, int32_t column, int32_t row, bool is_adrift)
{
    const Frame *frame = pass->frame;
    const TileRef ref = tile_at(pass->layer, column, row);
    const float overlap = is_adrift ? 0.04F : 0; /* Turned tiles would show their seams. */
    SDL_FPoint at = {pass->x + (float)(column * CELL_PIXELS),
                     pass->y + (float)((row + 1) * CELL_PIXELS)};

    if (!(ref & TILE_INDEX)) {
        if (column < 0 || column >= frame->level->columns || row >= frame->level->rows)
            draw_reflection(pass, column, row);
        return;
    }

    const Fall fall = fall_at(pass, at.x + CELL_PIXELS / 2.0F, at.y - CELL_PIXELS / 2.0F);
    if (is_adrift != (fall.is_whole && fall.age >= 0))
        return;
    if (is_breakable(pass, column, row)) {
        if (ground_is_broken(frame->now, frame->level, column, row))
            return;
        if (ground_is_cracking(frame->now, frame->level, column, row))
            at.x += 2 * sinf((float)frame->ticks * 1.7F + (float)column);
    }
    draw_sprite(pass,
                current_frame(pass, ref, pass->art->layers[pass->index].tiles[slot_of(ref)],
                              pace_at(frame->level, column, row)),
                at, (Style){.stretch_x = overlap, .stretch_y = overlap}, &fall);
}

static void draw_cells(const Pass *pass, Rect cells, bool is_adrift)
{
    const Scenery *scenery = pass->art->scenery;

    for (int32_t y = 0; y < cells.height; y++) {
        for (int32_t x = 0; x < cells.width; x++)
            draw_cell(pass, cells.x + (scenery->draws_leftward ? cells.width - 1 - x : x),
                      cells.y + (scenery->draws_upward ? cells.height - 1 - y : y), is_adrift);
    }
}

static Rect cells_under(Area area, int32_t margin)
{
    const int32_t left = cell_near(area.x) - margin;
    const int32_t top = cell_near(area.y) - margin;

    return (Rect){left, top, cell_near(area.x + area.width) + margin + 1 - left,
                  cell_near(area.y + area.height) + margin + 1 - top};
}

/* These may have fallen into the picture from outside it. */
static void draw_pieces_adrift(const Pass *pass, const Trigger *trigger)
{
    const Frame *frame = pass->frame;
    const Area seen = canvas_area(pass->canvas);
    const Rect near = rect_overlap(trigger->collapse, cells_under(seen, ADRIFT_CELLS));
    Rect piece = {0};

    for (int32_t row = near.y; row < near.y + near.height; row = piece.y + piece.height) {
        for (int32_t column = near.x; column < near.x + near.width;
             column = piece.x + piece.width) {
            const int32_t age = collapse_age(frame->now, frame->level, column, row);

            piece = collapse_piece(trigger, column, row);
            if (age < 0 || age >= PIECE_FALL_TICKS)
                continue;

            const PieceMotion motion = piece_motion(frame, trigger, piece, age);
            Rect cells = rect_overlap(
                piece, piece_cells_in(
                           &motion, area_grown(seen, (float)(pass->art->overhang * CELL_PIXELS))));
            cells.x -= cell_near(pass->x + CELL_PIXELS / 2.0F);
            cells.y -= cell_near(pass->y + CELL_PIXELS / 2.0F);
            draw_cells(pass, cells, true);
        }
    }
}

static void draw_tiles(const Pass *pass)
{
    const Level *level = pass->frame->level;

    for (int32_t i = 0; can_fall(pass) && i < level->trigger_count; i++) {
        if (level->triggers[i].figures->collapse_tip != 0)
            draw_pieces_adrift(pass, &level->triggers[i]);
    }
    draw_cells(pass, cells_under(pass->view, pass->art->overhang), false);
}

/* The first copy of a repeating image that shows along one axis, and how many do. */
typedef struct Repeats {
    float first;
    int32_t count;
} Repeats;

static Repeats repeats_of(bool repeats, float size, float from, float length)
{
    if (!repeats)
        return (Repeats){0, 1};
    return (Repeats){floorf(from / size) * size, (int32_t)fminf(length / size + 2, REPEAT_LIMIT)};
}

/* On whole real pixels, so that the copies meet. */
static float period_of(const Pass *pass, float size)
{
    return fmaxf(canvas_snap(pass->canvas, size), 1 / pass->canvas->scale);
}

static void draw_image(const Pass *pass)
{
    const float width = period_of(pass, (float)pass->layer->image->width * pass->art->scale_x);
    const float height = period_of(pass, (float)pass->layer->image->height * pass->art->scale_y);
    const Repeats across = repeats_of(pass->layer->repeat_x, width, pass->view.x, pass->view.width);
    const Repeats down = repeats_of(pass->layer->repeat_y, height, pass->view.y, pass->view.height);

    for (int32_t y = 0; y < down.count; y++) {
        for (int32_t x = 0; x < across.count; x++)
            draw_sprite(pass, pass->art->layers[pass->index].image,
                        (SDL_FPoint){pass->x + across.first + (float)x * width,
                                     pass->y + down.first + (float)y * height},
                        (Style){0}, &(Fall){.age = NEVER_FALLS});
    }
}

static void draw_props(const Pass *pass)
{
    for (int32_t i = 0; i < pass->layer->prop_count; i++) {
        const Prop *prop = &pass->layer->props[i];
        const float width = prop->width * pass->art->scale_x;
        const float height = prop->height * pass->art->scale_y;
        const float x = prop->centre_x * pass->art->scale_x - (width / 2 - floorf(width / 2));
        const float y = prop->centre_y * pass->art->scale_y - (height / 2 - floorf(height / 2));
        const float reach =
            width + height + (float)(can_fall(pass) ? ADRIFT_CELLS * CELL_PIXELS : 0);

        if (prop->is_icon || x + reach < pass->view.x ||
            x - reach > pass->view.x + pass->view.width)
            continue;

        const double turned = prop->spin * pass->frame->ticks / TICKS_PER_SECOND;
        const SDL_FPoint at = {pass->x + x, pass->y + y};
        /* It goes with the cell that it stands on, or else the one that its middle is in. */
        const Fall foot = fall_at(pass, at.x, at.y + height / 2 + 1);
        const Fall middle = fall_at(pass, at.x, at.y);
        draw_sprite(pass,
                    current_frame(pass, prop->tile, pass->art->layers[pass->index].props[i], 1), at,
                    (Style){.degrees = (float)fmod(prop->degrees + turned, 360)},
                    foot.age >= middle.age ? &foot : &middle);
    }
}

static float opacity_of(const SceneryLayerArt *layer, const World *world)
{
    int32_t faded = 0;

    for (int32_t i = 0; i < FADE_LIMIT && layer->fades >> i != 0; i++)
        faded = layer->fades >> i & 1 ? int_max(faded, world->looks.fades[i]) : faded;
    return 1 - (float)faded / FADE_STEPS;
}

void scenery_art_draw(const SceneryArt *art, const Canvas *canvas, const Frame *frame, Depth depth)
{
    const Scenery *scenery = art->scenery;
    const Area view = canvas_area(canvas);
    /* As in Tiled, a layer sits at its own place when the view's centre is at the origin. */
    const float away_x =
        art->has_parallax ? view.x + view.width / 2 - scenery->parallax_origin_x * art->scale_x : 0;
    const float away_y = art->has_parallax
                             ? view.y + view.height / 2 - scenery->parallax_origin_y * art->scale_y
                             : 0;

    for (int32_t i = 0; i < scenery->layer_count; i++) {
        const SceneryLayer *layer = &scenery->layers[i];
        const float x =
            canvas_snap(canvas, layer->offset_x * art->scale_x + away_x * (1 - layer->parallax_x));
        const float y =
            canvas_snap(canvas, layer->offset_y * art->scale_y + away_y * (1 - layer->parallax_y));
        const Pass pass = {art,
                           canvas,
                           frame,
                           i,
                           layer,
                           x,
                           y,
                           {view.x - x, view.y - y, view.width, view.height},
                           opacity_of(&art->layers[i], frame->now)};

        if (layer->front != (depth == IN_FRONT_OF_ROBOT) || pass.opacity == 0)
            continue;
        if (art->layers[i].tiles)
            draw_tiles(&pass);
        else if (art->layers[i].image)
            draw_image(&pass);
        else if (art->layers[i].props)
            draw_props(&pass);
    }
}
