#include "view/collapse_effects.h"

#include <math.h>

#include "sim/collapse.h"

static const Point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* Whether a cell of a whole piece parts, on this side, from terrain that outlasts it. */
static bool parts_from(const World *world, const Level *level, Point cell, Point side)
{
    const Point next = {cell.x + side.x, cell.y + side.y};

    return collapse_of(level, cell.x, cell.y)->figures->collapse_tip != 0 &&
           level_cell(level, next.x, next.y) != TERRAIN_EMPTY &&
           collapse_age(world, level, next.x, next.y) < collapse_age(world, level, cell.x, cell.y);
}

static bool has_begun(const Level *level, Point cell, int32_t age)
{
    return age != NEVER_FALLS && level_cell(level, cell.x, cell.y) != TERRAIN_EMPTY;
}

static SDL_FPoint middle_of_side(Point cell, Point side)
{
    return (SDL_FPoint){(float)(2 * cell.x + 1 + side.x) * CELL_PIXELS / 2,
                        (float)(2 * cell.y + 1 + side.y) * CELL_PIXELS / 2};
}

static void splinter(Particles *particles, SDL_FPoint at, int32_t age)
{
    static const Burst spit = {"ember", 1, .speed = 2, .lift = 1, .scatter = 14, .ticks = 24};
    static const Burst snap[] = {{"scrap_wood", 3, 5, 3, 0.3F, .scatter = 16, .ticks = 50},
                                 {"ember", 3, 4, 2, 0.03F, .scatter = 16, .ticks = 60},
                                 {"smoke", 1, 1, 0.8F, .scatter = 12}};

    /* Half of the pool is left for what the player does. */
    if (particles->count > PARTICLE_LIMIT / 2)
        return;
    for (int32_t i = 0; age == 0 && i < COUNT_OF(snap); i++)
        particles_burst(particles, &snap[i], at.x, at.y);
    if (particles_random(particles, 0, 12) < 1)
        particles_burst(particles, &spit, at.x, at.y);
}

/* Dust from the top of a shaking cell, and splinters from each side where it parts. */
static void shed(Particles *particles, const World *world, const Level *level, Point cell,
                 int32_t age)
{
    static const Burst dust = {"dust", 1, .speed = 1, .lift = 0.4F, .scatter = 14};
    const SDL_FPoint top = middle_of_side(cell, (Point){0, -1});

    if ((age + cell.x * 7) % 16 == 0 && level_cell(level, cell.x, cell.y - 1) == TERRAIN_EMPTY)
        particles_burst(particles, &dust, top.x, top.y);
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        if (parts_from(world, level, cell, sides[i]))
            splinter(particles, middle_of_side(cell, sides[i]), age);
    }
}

static void rumble(View *view, bool has_fallen, Sound *sound)
{
    enum { RUMBLE_TICKS = 36, CRASH_TICKS = 14 };

    view->shake = fmaxf(view->shake, has_fallen ? 4 : 1.5F);
    if (view->rumbled_at == 0 ||
        view->ticks - view->rumbled_at >= (has_fallen ? CRASH_TICKS : RUMBLE_TICKS)) {
        sound_play(sound, has_fallen ? "crumble" : "rumble", 0);
        view->rumbled_at = view->ticks;
    }
}

void collapse_effects_tick(View *view, const World *world, Sound *sound)
{
    enum { BURST_LIMIT = 12 };
    static const Burst rubble = {"scrap_stone", 2,          .speed = 2, .gravity = 0.4F,
                                 .scatter = 14, .ticks = 40};
    const Level *level = &view->stage->level;
    const CellRange cells = cells_of(world_view(world));
    bool is_shaking = false;
    bool has_snapped = false;
    int32_t fallen = 0;

    for (int32_t row = cells.top; level->collapses && row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const Point cell = {column, row};
            const int32_t age = collapse_age(world, level, column, row);
            const SDL_FPoint top = middle_of_side(cell, (Point){0, -1});

            if (age > 0 || !has_begun(level, cell, age))
                continue;

            const bool is_whole = collapse_of(level, column, row)->figures->collapse_tip != 0;
            is_shaking = true;
            has_snapped |= is_whole && age == 0;
            if (age == 0 && fallen++ < BURST_LIMIT && !is_whole)
                particles_burst(&view->particles, &rubble, top.x, top.y);
            shed(&view->particles, world, level, cell, age);
        }
    }
    if (has_snapped)
        sound_play(sound, "crate", 0);
    if (is_shaking)
        rumble(view, fallen > 0, sound);
}

/* A zigzag along one side of a cell. */
static void draw_zigzag(const Canvas *canvas, Point cell, Point side, float width, Color color)
{
    enum { STEP = 2 };
    const SDL_FPoint middle = middle_of_side(cell, side);

    for (int32_t along = -CELL_PIXELS / 2; along < CELL_PIXELS / 2; along += STEP) {
        const float place = (side.x ? middle.y : middle.x) + (float)along;
        const float aside = 3 * asinf(sinf(place * 0.21F)) + 2 * sinf(place * 0.083F) - width / 2;

        canvas_fill(canvas,
                    side.x ? (Area){middle.x + aside, place, width, STEP}
                           : (Area){place, middle.y + aside, STEP, width},
                    color);
    }
}

/* The crack widens through the warning, and leaves a charred edge on the terrain that stays. */
static void draw_crack(const Canvas *canvas, const Frame *frame, Point cell, Point side,
                       int32_t age)
{
    const int32_t warning = collapse_of(frame->level, cell.x, cell.y)->figures->warn_ticks;
    const float width = 8 + 5 * (float)age / (float)(warning + 1);

    if (age < 0) {
        draw_zigzag(canvas, cell, side, width, UINT32_C(0xffff5a1f));
        draw_zigzag(canvas, cell, side, width / 2, UINT32_C(0xfffff0b0));
    } else if (collapse_age(frame->now, frame->level, cell.x + side.x, cell.y + side.y) < 0) {
        draw_zigzag(canvas, cell, side, 12, COLOR_INK);
        draw_zigzag(canvas, cell, side, 3, COLOR_EMBER);
    }
}

void collapse_effects_draw(const Canvas *canvas, const Frame *frame)
{
    const Level *level = frame->level;
    const CellRange cells = cells_of(box_of_area(canvas_area(canvas)));

    for (int32_t row = cells.top; level->collapses && row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const Point cell = {column, row};
            const int32_t age = collapse_age(frame->now, level, column, row);

            for (int32_t i = 0; has_begun(level, cell, age) && i < COUNT_OF(sides); i++) {
                if (parts_from(frame->now, level, cell, sides[i]))
                    draw_crack(canvas, frame, cell, sides[i], age);
            }
        }
    }
}
