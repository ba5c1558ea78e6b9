#include "view/air/forecast.h"

#include "gfx/color.h"
#include "sim/air/aurora.h"
#include "sim/air/frost.h"
#include "sim/air/thin_air.h"
#include "sim/ground.h"

enum { ARC_TICKS = 60, DOT_TICKS = 4 };

static void draw_dot(const Canvas *canvas, float x, float y, int32_t radius, Color color)
{
    const Area dot = area_grown((Area){x, y, 0, 0}, (float)radius);

    canvas_panel(canvas, area_grown(dot, 1), radius + 1,
                 color_faded(COLOR_INK, (float)color_alpha(color) / 400));
    canvas_panel(canvas, dot, radius, color);
}

/* The dots are of the ticks that follow `phase`. Where that is fixed, they stay where they are. */
static void draw_arc(const Canvas *canvas, const Frame *frame, Buttons held, uint32_t phase)
{
    World world = *frame->now;
    const Robot *robot = &world.robot;

    for (int32_t tick = 0; tick < ARC_TICKS; tick++) {
        world_step(&world, frame->level, held, NULL);
        if (world.status != STATUS_PLAYING || robot->gliding || robot->clinging)
            return;

        const float x = pixels_of(robot->body.x);
        if (robot->body.grounded) {
            draw_dot(canvas, x, pixels_of(robot->body.y + robot->body.sink), 6, COLOR_GOLD);
            return;
        }
        if ((world.tick - phase) % DOT_TICKS == 0)
            draw_dot(canvas, x, pixels_of(robot_centre(robot).y), 3,
                     color_faded(COLOR_GOLD, 1.3F - (float)tick / ARC_TICKS));
    }
}

static bool is_frost_in_view(const Frame *frame)
{
    for (int32_t i = 0; i < frame->level->zone_count; i++) {
        const Spawn *zone = frame->level->zones[i];

        if (zone->kind == KIND_FROST && box_overlaps(zone->area, world_view(frame->now)))
            return true;
    }
    return false;
}

/* Dashes where a throw would leave a floe. They move with the robot, between ticks too. */
static void draw_floe(const Canvas *canvas, const Frame *frame, Buttons held)
{
    enum { THROW_TICKS = 30, DASHES = 5 };
    const Body *body = &frame->now->robot.body;
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, body);
    World world = *frame->now;

    for (int32_t tick = 0; tick < THROW_TICKS && !rotor_is_frozen(&world); tick++)
        world_step(&world, frame->level, held | BUTTON_THROW, NULL);
    if (!rotor_is_frozen(&world))
        return;

    const Box floe = frost_floe(&world, frame->level);
    if (ground_obstacle_top(&world, frame->level,
                            box_standing(world.thrown.shot.x, floe.top, 2, 1)) != NO_SURFACE)
        return;

    const Area top = area_of(box_moved(floe, -body->x, -body->y - body->sink));
    const float pitch = (top.width + 6) / DASHES;
    for (int32_t i = 0; i < DASHES; i++) {
        const Area dash = {feet.x + top.x + (float)i * pitch, feet.y + top.y, pitch - 6, 3};

        canvas_fill(canvas, area_grown(dash, 1), color_faded(COLOR_INK, 0.4F));
        canvas_fill(canvas, dash, color_faded(COLOR_GOLD, 0.8F));
    }
}

void forecast_draw(const Canvas *canvas, const Frame *frame)
{
    const World *world = frame->now;
    const Robot *robot = &world->robot;
    const Buttons held = world->held & (Buttons) ~(BUTTON_FIRE | BUTTON_RETRY);

    if (world->status != STATUS_PLAYING)
        return;
    if (robot->rotor > 0 && world->thrown.charge == 0 && is_frost_in_view(frame))
        draw_floe(canvas, frame, held);
    if (ride_aurora(frame->level, &robot->ride))
        draw_arc(canvas, frame, (Buttons)(held & ~BUTTON_JUMP), world->tick);
    else if (!robot->body.grounded && thin_air_at_robot(world, frame->level))
        draw_arc(canvas, frame, held, 0);
}
