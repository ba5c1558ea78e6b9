#include "view/air/forecast.h"

#include "gfx/color.h"
#include "sim/air/aurora.h"
#include "sim/air/thin_air.h"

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

void forecast_draw(const Canvas *canvas, const Frame *frame)
{
    const World *world = frame->now;
    const Robot *robot = &world->robot;
    const Buttons held = world->held & (Buttons) ~(BUTTON_FIRE | BUTTON_RETRY);

    if (world->status != STATUS_PLAYING)
        return;
    if (ride_aurora(frame->level, &robot->ride))
        draw_arc(canvas, frame, held & (Buttons)~BUTTON_JUMP, world->tick);
    else if (!robot->body.grounded && thin_air_at_robot(world, frame->level))
        draw_arc(canvas, frame, held, 0);
}
