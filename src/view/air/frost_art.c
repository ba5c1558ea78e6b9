/* Frost is a frosted pane: clear in the middle, where snowflakes turn, with ferns of ice that grow
 * in from its edges. It has no outline, which would look solid. */
#include <math.h>

#include "base/hash.h"
#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "view/air/zone_painter.h"

#define COLOR_GLACIER UINT32_C(0xff1c50e0)
#define COLOR_RIME UINT32_C(0xffe0faff)

enum { FERN_GAP = 26, FERN_REACH = 54 };

static void draw_flake(const Canvas *canvas, const Frame *frame, SDL_FPoint at, uint32_t seed)
{
    const float radius = (float)(3 + seed % 6);
    const double turn = frame->ticks / (seed % 2 ? 70 : -90) + seed % 16;
    const float y = at.y + 3 * (float)sin(turn * 2);

    for (int32_t arm = 0; arm < 3; arm++) {
        const float dx = radius * (float)cos(turn + arm * PI / 3);
        const float dy = radius * (float)sin(turn + arm * PI / 3);
        const RibbonPoint line[] = {{at.x - dx, y - dy, 1.5F, 0.7F},
                                    {at.x + dx, y + dy, 1.5F, 0.7F}};

        ribbon_draw(canvas, line, COUNT_OF(line), COLOR_RIME);
    }
}

static SDL_FPoint step_from(SDL_FPoint from, float angle, float length)
{
    return (SDL_FPoint){from.x + length * cosf(angle), from.y + length * sinf(angle)};
}

/* A stem with pairs of needles, which shorten towards its tip. */
static void draw_fern(const Canvas *canvas, SDL_FPoint root, float angle, float length,
                      float opacity)
{
    enum { NEEDLE_GAP = 10 };
    const float splay = 0.9F;
    const SDL_FPoint tip = step_from(root, angle, length);
    const RibbonPoint stem[] = {{root.x, root.y, 2.5F, opacity}, {tip.x, tip.y, 1, opacity / 2}};

    ribbon_draw(canvas, stem, COUNT_OF(stem), COLOR_RIME);
    for (int32_t along = NEEDLE_GAP / 2; (float)along < length - 4; along += NEEDLE_GAP) {
        const SDL_FPoint fork = step_from(root, angle, (float)along);
        const float needle = 3 + (length - (float)along) / 4;
        const SDL_FPoint left = step_from(fork, angle - splay, needle);
        const SDL_FPoint right = step_from(fork, angle + splay, needle);
        const RibbonPoint pair[] = {{left.x, left.y, 1, opacity / 2},
                                    {fork.x, fork.y, 1.5F, opacity},
                                    {right.x, right.y, 1, opacity / 2}};

        ribbon_draw(canvas, pair, COUNT_OF(pair), COLOR_RIME);
    }
}

/* Their roots are on the edge, so that the patch ends exactly where it seems to. The edge runs
 * clockwise from `corner`, and a glint travels along it. */
static void draw_ferns(const Canvas *canvas, const Frame *frame, SDL_FPoint corner, int32_t side,
                       float length)
{
    const float angle = (float)(side * PI / 2);
    const Area near = area_grown(canvas_area(canvas), FERN_REACH);

    for (int32_t along = FERN_GAP / 2; (float)along < length; along += FERN_GAP) {
        const SDL_FPoint root = step_from(corner, angle, (float)along);

        if (root.x < near.x || root.x > near.x + near.width || root.y < near.y ||
            root.y > near.y + near.height)
            continue;

        const uint64_t dice = hash_add(hash_add(HASH_START, along), side) >> 8;
        const float lean = (float)(dice % 15) / 14 - 0.5F;
        const float room = 14 + fminf((float)along, length - (float)along) / 2;
        const float reach = 16 + (float)((dice >> 12) % (FERN_REACH - 16));
        const float glint = (float)sin(along / 70.0 - frame->ticks / 24);

        draw_fern(canvas, root, angle + (float)(PI / 2) + lean, fminf(reach, room),
                  0.8F + 0.2F * glint);
    }
}

/* Pale rings that fade inward. The blue under them is for a backdrop that is pale itself. */
static void draw_chill(const Canvas *canvas, Area area)
{
    enum { BANDS = 12, BAND = 4 };

    canvas_fill(canvas, area, color_faded(COLOR_GLACIER, 0.26F));
    for (int32_t i = 0; i < BANDS && fminf(area.width, area.height) >= 2 * BAND; i++) {
        const float share = (float)(BANDS - i) / BANDS;
        const Color color = color_faded(COLOR_CYAN, 0.45F * share * share);
        const float between = area.height - 2 * BAND;

        canvas_fill(canvas, (Area){area.x, area.y, area.width, BAND}, color);
        canvas_fill(canvas, (Area){area.x, area.y + area.height - BAND, area.width, BAND}, color);
        canvas_fill(canvas, (Area){area.x, area.y + BAND, BAND, between}, color);
        canvas_fill(canvas, (Area){area.x + area.width - BAND, area.y + BAND, BAND, between},
                    color);
        area = area_grown(area, -BAND);
    }
}

void draw_frost(const Canvas *canvas, const Frame *frame, const Spawn *zone)
{
    const Area seen = air_seen(canvas, zone);
    const Area area = area_of(zone->area);
    const float right = area.x + area.width;
    const float bottom = area.y + area.height;
    const SDL_FPoint corners[] = {
        {area.x, area.y}, {right, area.y}, {right, bottom}, {area.x, bottom}};

    if (seen.width <= 0 || seen.height <= 0)
        return;
    draw_chill(canvas, area);
    air_scatter(canvas, frame, seen, 50, draw_flake);
    for (int32_t side = 0; side < COUNT_OF(corners); side++)
        draw_ferns(canvas, frame, corners[side], side, side % 2 ? area.height : area.width);
}
