#include "app/authoring/route_preview.h"

#include <stdlib.h>

#include "view/actors/robot_art.h"

enum { DOT_TICKS = 3, REST_TICKS = 60 };

bool route_preview_trace(RoutePreview *preview, const Level *level, const World *from,
                         const Buttons *inputs, int32_t count, Color color)
{
    World world = *from;

    route_preview_free(preview);
    preview->points = malloc(((size_t)count + 1) * sizeof *preview->points);
    if (!preview->points)
        return false;
    preview->color = color;
    preview->points[preview->count++] = ghost_from_world(&world);
    for (int32_t tick = 0; tick < count && preview->end == STATUS_PLAYING; tick++) {
        const bool was_playing = world.status == STATUS_PLAYING;

        world_step(&world, level, inputs[tick], NULL);
        preview->points[preview->count++] = ghost_from_world(&world);
        preview->end = was_playing ? (Status)world.status : STATUS_PLAYING;
    }
    return true;
}

void route_preview_free(RoutePreview *preview)
{
    free(preview->points);
    *preview = (RoutePreview){0};
}

void route_preview_tick(RoutePreview *preview)
{
    preview->shown = (preview->shown + 1) % (preview->count + REST_TICKS);
}

void ghost_draw(const View *view, const Frame *frame, Ghost before, Ghost now, Color color)
{
    const SDL_FPoint feet = {frame_between(frame, before.feet.x, now.feet.x),
                             frame_between(frame, before.feet.y, now.feet.y)};
    const RotorLook from = before.rotor.is_thrown ? before.rotor : now.rotor;
    const GhostLook look = {
        .feet = feet,
        .velocity = {now.feet.x - before.feet.x, now.feet.y - before.feet.y},
        .pose = (Pose)now.pose,
        .facing = now.facing,
        .rotor = (RotorKind)now.rotor.kind,
        .is_thrown = now.rotor.is_thrown,
        .is_leaving =
            int_abs(now.rotor.x) + int_abs(now.rotor.y) > int_abs(from.x) + int_abs(from.y),
        .thrown = {feet.x + frame_between(frame, PX(from.x), PX(now.rotor.x)),
                   feet.y + frame_between(frame, PX(from.y), PX(now.rotor.y))},
    };

    robot_art_draw_ghost(view, frame, &look, color);
}

void route_preview_draw(const RoutePreview *preview, const View *view, const Frame *frame)
{
    const Box seen = box_of_area(canvas_area(view->canvas));

    if (preview->count == 0)
        return;
    for (int32_t i = 0; i < preview->count; i += DOT_TICKS) {
        const Point feet = preview->points[i].feet;
        const Area dot = {pixels_of(feet.x) - 2, pixels_of(feet.y) - 6, 4, 4};

        if (box_holds(box_grown(seen, CELL, CELL), feet.x, feet.y)) {
            canvas_fill(view->canvas, area_grown(dot, 1), COLOR_INK);
            canvas_fill(view->canvas, dot, preview->color);
        }
    }

    const Point end = preview->points[preview->count - 1].feet;
    if (preview->end == STATUS_DEAD)
        ui_icon(&view->ui, "skull", pixels_of(end.x),
                pixels_of(int_min(end.y, level_bounds(frame->level).bottom)) - 20);
    ghost_draw(view, frame, preview->points[int_clamp(preview->shown - 1, 0, preview->count - 1)],
               preview->points[int_min(preview->shown, preview->count - 1)], preview->color);
}
