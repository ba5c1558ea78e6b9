#include "view/export/route_picture.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/color.h"
#include "sim/robot.h"
#include "view/export/overview.h"

#define COLOR_REACHED UINT32_C(0x5538e060)
#define COLOR_DEATH UINT32_C(0xffff2038)

/* In the picture's own pixels, so that marks stay legible on a level that has been scaled down. */
enum { LINE_RADIUS = 2, SECOND_RADIUS = 4, HIT_RADIUS = 6, DEATH_RADIUS = 10, STUCK_RADIUS = 22 };

typedef struct RoutePicture {
    Pixels pixels;
    float scale;
} RoutePicture;

typedef struct Spot {
    int32_t x, y;
} Spot;

static int32_t scaled(const RoutePicture *picture, Fixed coordinate)
{
    return (int32_t)lround((double)coordinate / FIXED_ONE * picture->scale);
}

/* What happens in a pit or in the sky shows at the picture's edge. */
static Spot spot_of(const RoutePicture *picture, Point point, int32_t margin)
{
    return (Spot){int_clamp(scaled(picture, point.x), margin, picture->pixels.width - 1 - margin),
                  int_clamp(scaled(picture, point.y), margin, picture->pixels.height - 1 - margin)};
}

static void draw_disc(RoutePicture *picture, Spot centre, int32_t radius, Color color)
{
    for (int32_t dy = -radius; dy <= radius; dy++) {
        for (int32_t dx = -radius; dx <= radius; dx++) {
            if (dx * dx + dy * dy <= radius * (radius + 1))
                pixels_blend(&picture->pixels, centre.x + dx, centre.y + dy, color);
        }
    }
}

static void draw_line(RoutePicture *picture, Spot from, Spot to, int32_t radius, Color color)
{
    const int32_t steps = int_max(int_abs(to.x - from.x), int_abs(to.y - from.y));

    draw_disc(picture, to, radius, color);
    for (int32_t i = 0; i < steps; i++)
        draw_disc(
            picture,
            (Spot){from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps},
            radius, color);
}

static void draw_cross(RoutePicture *picture, Point point, int32_t radius)
{
    const Spot at = spot_of(picture, point, radius + LINE_RADIUS);

    for (int32_t outline = 1; outline >= 0; outline--) {
        for (int32_t side = -radius; side <= radius; side += 2 * radius)
            draw_line(picture, (Spot){at.x - radius, at.y - side},
                      (Spot){at.x + radius, at.y + side}, LINE_RADIUS + 2 * outline,
                      outline ? COLOR_WHITE : COLOR_DEATH);
    }
}

static void draw_dot(RoutePicture *picture, Point point, int32_t radius, Color color)
{
    draw_disc(picture, spot_of(picture, point, radius), radius + 1, COLOR_INK);
    draw_disc(picture, spot_of(picture, point, radius), radius, color);
}

static void tint_reached(RoutePicture *picture, const Level *level, const uint8_t *reached)
{
    for (int32_t cell = 0; cell < level->columns * level->rows; cell++) {
        const Fixed left = cell % level->columns * CELL;
        const Fixed top = cell / level->columns * CELL;

        for (int32_t y = scaled(picture, top); reached[cell] && y < scaled(picture, top + CELL);
             y++) {
            for (int32_t x = scaled(picture, left); x < scaled(picture, left + CELL); x++)
                pixels_blend(&picture->pixels, x, y, COLOR_REACHED);
        }
    }
}

/* An outline goes under the whole line, so that it shows against any sky. */
static void draw_route(RoutePicture *picture, const Level *level, const RouteMarks *marks,
                       bool is_outline)
{
    World world = *marks->start;

    for (int32_t tick = 0; tick < marks->ticks; tick++) {
        const Spot from = spot_of(picture, robot_centre(&world.robot), 0);
        const int32_t hits = world.hits;
        const bool was_up_spent = world.up_is_spent;

        world_step(&world, level, marks->inputs[tick], NULL);
        if (world.up_is_spent && !was_up_spent)
            continue; /* A warp leaves no line. */

        const Point centre = robot_centre(&world.robot);
        const Color color = world.robot.gliding ? COLOR_CYAN : COLOR_GOLD;
        draw_line(picture, from, spot_of(picture, centre, 0), LINE_RADIUS - !is_outline,
                  is_outline ? COLOR_INK : color);
        if (world.hits > hits)
            draw_dot(picture, centre, HIT_RADIUS, COLOR_ORANGE);
        else if (world.tick % TICKS_PER_SECOND == 0)
            draw_dot(picture, centre, SECOND_RADIUS, color);
    }
    if (!marks->is_won)
        draw_cross(picture, robot_centre(&world.robot), STUCK_RADIUS);
}

bool route_picture_save(Stage *stage, Diagnostics *diag, const char *path, const RouteMarks *marks)
{
    RoutePicture picture = {0};
    bool is_saved = overview_paint(stage, marks->start, diag, &picture.pixels, &picture.scale);

    if (is_saved) {
        if (marks->reached)
            tint_reached(&picture, &stage->level, marks->reached);
        draw_route(&picture, &stage->level, marks, true);
        draw_route(&picture, &stage->level, marks, false);
        for (int32_t i = 0; i < marks->hit_count; i++)
            draw_dot(&picture, marks->hits[i], HIT_RADIUS, COLOR_ORANGE);
        for (int32_t i = 0; i < marks->death_count; i++)
            draw_cross(&picture, marks->deaths[i], DEATH_RADIUS);
        is_saved = image_save_png(diag, path, &picture.pixels);
    }
    free(picture.pixels.colors);
    return is_saved;
}
