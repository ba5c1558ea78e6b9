#include "view/air/stillness.h"

#include <math.h>

#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/air/standstill.h"
#include "sim/robot.h"

void stillness_tick(Stillness *stillness, const World *world, const Level *level)
{
    const Spawn *zone = world->is_still
                            ? zone_at(world, level, KIND_STANDSTILL, robot_centre(&world->robot))
                            : NULL;
    const float shade = zone ? (float)((const StandstillFigures *)zone->figures)->shade / 100 : 0;

    stillness->ticks += world->is_still;
    /* Slowly enough that tapping jump makes no flashes. */
    stillness->shade += fmaxf(fminf(shade - stillness->shade, 0.025F), -0.025F);
}

Frame stillness_frame(const Stillness *stillness, const Frame *frame)
{
    Frame stopped = *frame;

    stopped.blend = frame->now->is_still ? 1 : frame->blend;
    stopped.ticks = fmax(frame->ticks + (stopped.blend - frame->blend) - stillness->ticks, 0);
    return stopped;
}

void stillness_draw(const Stillness *stillness, const Canvas *canvas, const Frame *frame)
{
    enum { AHEAD_TICKS = 30 };
    const Shots *shots = &frame->now->enemy_shots;

    if (stillness->shade > 0.01F)
        canvas_fill(canvas, canvas_area(canvas),
                    color_faded(UINT32_C(0xffb87a2c), stillness->shade));
    for (int32_t i = 0; frame->now->is_still && i < shots->count; i++) {
        const Shot *shot = &shots->items[i];
        const RibbonPoint way[] = {{pixels_of(shot->x), pixels_of(shot->y), 7, 0.8F},
                                   {pixels_of(shot->x + AHEAD_TICKS * shot->vx),
                                    pixels_of(shot->y + AHEAD_TICKS * shot->vy), 1, 0.25F}};

        ribbon_draw(canvas, way, COUNT_OF(way), COLOR_PINK);
    }
}
