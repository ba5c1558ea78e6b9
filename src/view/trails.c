#include "view/trails.h"

#include <math.h>

#include "base/hash.h"
#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"

#define COLOR_VAPOUR UINT32_C(0xff14a5f2)

/* One of the ribbons that make up a trail. */
typedef struct Strand {
    TrailKind trail;
    int32_t ticks; /* How long it lasts. */
    float width;
    float offset; /* Down from the trail's middle. */
    Color color;
    float opacity;
} Strand;

/* A coloured band shows against clouds, and a pale line against the dark. */
static const Strand strands[] = {
    {TRAIL_VAPOUR, 40, 17, 0, COLOR_VAPOUR, 0.62F},
    {TRAIL_VAPOUR, 48, 5.5F, 0, COLOR_WHITE, 0.95F},
    {TRAIL_VAPOUR, 18, 2.4F, -18, COLOR_WHITE, 0.8F},
    {TRAIL_VAPOUR, 12, 2.4F, 17, COLOR_WHITE, 0.8F},
    {TRAIL_DART, 16, 26, 0, COLOR_ORANGE, 0.72F},
    {TRAIL_DART, 20, 8, 0, COLOR_WHITE, 0.95F},
    {TRAIL_DART, 10, 2, -22, COLOR_WHITE, 0.8F},
    {TRAIL_DART, 10, 2, 22, COLOR_WHITE, 0.8F},
    {TRAIL_THROW, 10, 15, 0, COLOR_GOLD, 0.75F},
    {TRAIL_THROW, 12, 4, 0, COLOR_WHITE, 0.95F},
};

float robot_rush(const World *world, const Level *level)
{
    enum { FULL_RUSH = 7 }; /* Pixels a tick above a run. */
    const Robot *robot = &world->robot;
    const Fixed vy = robot->diving || robot->swooping ? robot->body.vy : 0;
    const Fixed excess = fixed_length(robot->body.vx, vy) - robot_figures(level)->run_speed;

    if (world->status != STATUS_PLAYING || robot->stun_ticks > 0)
        return 0;
    return fminf(fmaxf(pixels_of(excess), 0) / FULL_RUSH, 1);
}

static float vapour_strength(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    const float rush = robot_rush(world, level);

    if (world->status != STATUS_PLAYING || robot->body.grounded || robot_is_darting(robot))
        return 0;
    return robot->diving || robot->swooping ? 0.45F + 0.55F * rush : fminf(1.4F * rush, 1);
}

void trails_record(Trails *trails, const World *world, const Level *level)
{
    const Point centre = robot_centre(&world->robot);
    const SDL_FPoint robot = {pixels_of(centre.x), pixels_of(centre.y)};
    const SDL_FPoint rotor = {pixels_of(world->thrown.shot.x), pixels_of(world->thrown.shot.y)};
    const bool is_playing = world->status == STATUS_PLAYING;
    TrailPoint *points = trails->ticks[world->tick % TRAIL_MEMORY].points;

    trails->ticks[world->tick % TRAIL_MEMORY].tick = world->tick;
    points[TRAIL_VAPOUR] = (TrailPoint){robot, vapour_strength(world, level)};
    points[TRAIL_DART] = (TrailPoint){robot, is_playing && robot_is_darting(&world->robot) ? 1 : 0};
    points[TRAIL_THROW] =
        is_playing && rotor_is_thrown(world) ? (TrailPoint){rotor, 1} : (TrailPoint){robot, 0};
}

/* NULL if that tick is not remembered. */
static const TrailPoint *point_at(const Trails *trails, TrailKind trail, uint32_t tick)
{
    return trails->ticks[tick % TRAIL_MEMORY].tick == tick
               ? &trails->ticks[tick % TRAIL_MEMORY].points[trail]
               : NULL;
}

static void draw_strand(const Trails *trails, const Canvas *canvas, const Frame *frame,
                        const Strand *strand)
{
    RibbonPoint ribbon[TRAIL_MEMORY];
    int32_t count = 0;

    for (; count <= strand->ticks; count++) {
        const uint32_t tick = frame->now->tick - (uint32_t)count;
        const TrailPoint *point = point_at(trails, strand->trail, tick);
        const TrailPoint *older = point_at(trails, strand->trail, tick - 1);

        if (!point || !older)
            break;

        const float dx = point->place.x - older->place.x;
        const float dy = point->place.y - older->place.y;
        /* A leap, such as a respawn, draws no line. */
        if (fabsf(dx) + fabsf(dy) > pixels_of(3 * CELL))
            break;

        /* Only the head is between two ticks. The rest stays where it was laid. */
        const float back = count == 0 ? 1 - frame->blend : 0;
        const float age = fmaxf((float)count - 1 + frame->blend, 0) / (float)strand->ticks;
        const float strength = (point->strength + older->strength) / 2;
        ribbon[count] =
            (RibbonPoint){point->place.x - dx * back, point->place.y - dy * back + strand->offset,
                          strand->width * strength * (1 - 0.8F * age),
                          strand->opacity * fminf(2 * strength, 1) * (1 - age * age)};
    }
    ribbon_draw(canvas, ribbon, count, strand->color);
}

void trails_draw(const Trails *trails, const Canvas *canvas, const Frame *frame)
{
    /* A won world's clock has stopped, so its trails would never fade. */
    for (int32_t i = 0; frame->now->status != STATUS_COMPLETE && i < COUNT_OF(strands); i++)
        draw_strand(trails, canvas, frame, &strands[i]);
}

/* Into the view, with a margin in which a streak comes and goes unseen. */
static float wrapped(float value, float size)
{
    enum { MARGIN = 90 };
    const float period = size + 2 * MARGIN;

    return value - floorf(value / period) * period - MARGIN;
}

/* Streaks are fixed in the air nearer than the level, so they pass faster than it does. */
void trails_draw_streaks(const Canvas *canvas, const Frame *frame)
{
    enum { STREAKS = 18 };
    const Body *body = &frame->now->robot.body;
    const float rush = robot_rush(frame->before, frame->level) * (1 - frame->blend) +
                       robot_rush(frame->now, frame->level) * frame->blend;
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, body);
    const Area seen = canvas_area(canvas);
    /* On a slope the body descends with no speed of its own. */
    const Fixed vy = body->grounded ? int_clamp(body->y - frame->before->robot.body.y,
                                                -int_abs(body->vx), int_abs(body->vx))
                                    : body->vy;

    for (int32_t i = 0; i < STREAKS; i++) {
        /* Each comes in at a speed of its own. */
        const float shown = fminf((rush - 0.2F - 0.6F * (float)i / STREAKS) * 4, 1);

        if (shown <= 0)
            return;

        const uint64_t own = hash_add(hash_add(HASH_START, i), 0);
        const float pace = 1.8F + (float)(own >> 56) / 256;
        const float x = seen.x + wrapped((float)(own & 0xfff) - feet.x * pace, seen.width);
        const float y = seen.y + wrapped((float)(i * 251) - feet.y * pace, seen.height);
        const float dx = pixels_of(body->vx) * pace * (1 + 1.2F * rush);
        const float dy = pixels_of(vy) * pace * (1 + 1.2F * rush);
        const RibbonPoint streak[] = {{x - dx, y - dy, 1, 0},
                                      {x - dx / 2, y - dy / 2, pace + 0.2F, 0.6F * shown},
                                      {x + dx, y + dy, 1, 0}};

        ribbon_draw(canvas, streak, COUNT_OF(streak), COLOR_WHITE);
    }
}
