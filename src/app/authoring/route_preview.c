#include "app/authoring/route_preview.h"

#include <stdlib.h>

#include "view/actors/robot_art.h"

enum { DOT_TICKS = 3, REST_TICKS = 60 };

static Ghost ghost_of(const Robot *robot)
{
    return (Ghost){{robot->body.x, robot->body.y + robot->body.sink}, robot->facing, robot->pose};
}

bool trail_trace(Trail *trail, const Level *level, const World *from, const Buttons *inputs,
                 int32_t count, Color color)
{
    World world = *from;

    trail_free(trail);
    trail->points = malloc(((size_t)count + 1) * sizeof *trail->points);
    if (!trail->points)
        return false;
    trail->color = color;
    trail->points[trail->count++] = ghost_of(&world.robot);
    for (int32_t tick = 0; tick < count && trail->end == STATUS_PLAYING; tick++) {
        const bool was_playing = world.status == STATUS_PLAYING;

        world_step(&world, level, inputs[tick], NULL);
        trail->points[trail->count++] = ghost_of(&world.robot);
        trail->end = was_playing ? (Status)world.status : STATUS_PLAYING;
    }
    return true;
}

void trail_free(Trail *trail)
{
    free(trail->points);
    *trail = (Trail){0};
}

void trail_tick(Trail *trail)
{
    trail->shown = (trail->shown + 1) % (trail->count + REST_TICKS);
}

void ghost_draw(const View *view, const Moment *moment, Ghost before, Ghost now, Color color)
{
    const SDL_FPoint feet = {moment_between(moment, before.feet.x, now.feet.x),
                             moment_between(moment, before.feet.y, now.feet.y)};

    robot_art_draw_ghost(view, moment, feet, (Pose)now.pose, now.facing, color);
}

void trail_draw(const Trail *trail, const View *view, const Moment *moment)
{
    const Box seen = world_view(moment->now);

    if (trail->count == 0)
        return;
    for (int32_t i = 0; i < trail->count; i += DOT_TICKS) {
        const Point feet = trail->points[i].feet;
        const Area dot = {pixels_of(feet.x) - 2, pixels_of(feet.y) - 6, 4, 4};

        if (box_holds(box_grown(seen, CELL, CELL), feet.x, feet.y)) {
            canvas_fill(view->canvas, area_grown(dot, 1), COLOR_INK);
            canvas_fill(view->canvas, dot, trail->color);
        }
    }

    const Point end = trail->points[trail->count - 1].feet;
    if (trail->end == STATUS_DEAD)
        ui_icon(&view->ui, "skull", pixels_of(end.x),
                pixels_of(int_min(end.y, level_bounds(moment->level).bottom)) - 20);
    ghost_draw(view, moment, trail->points[int_clamp(trail->shown - 1, 0, trail->count - 1)],
               trail->points[int_min(trail->shown, trail->count - 1)], trail->color);
}
