#include "view/trails.h"

#include <math.h>

#include "base/hash.h"
#include "gfx/color.h"
#include "gfx/ribbon.h"
#include "sim/moves/free_fall.h"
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
    float aside; /* To the right of its way. */
} Strand;

/* A coloured band shows against clouds, and a pale line against the dark. */
static const Strand strands[] = {
    {TRAIL_VAPOUR, 40, 17, 0, COLOR_VAPOUR, 0.62F, 0},
    {TRAIL_VAPOUR, 48, 5.5F, 0, COLOR_WHITE, 0.95F, 0},
    {TRAIL_VAPOUR, 18, 2.4F, -18, COLOR_WHITE, 0.8F, 0},
    {TRAIL_VAPOUR, 12, 2.4F, 17, COLOR_WHITE, 0.8F, 0},
    {TRAIL_DART, 16, 26, 0, COLOR_ORANGE, 0.72F, 0},
    {TRAIL_DART, 20, 8, 0, COLOR_WHITE, 0.95F, 0},
    {TRAIL_DART, 10, 2, -22, COLOR_WHITE, 0.8F, 0},
    {TRAIL_DART, 10, 2, 22, COLOR_WHITE, 0.8F, 0},
    {TRAIL_THROW, 10, 15, 0, COLOR_GOLD, 0.75F, 0},
    {TRAIL_THROW, 12, 4, 0, COLOR_WHITE, 0.95F, 0},
};

float robot_rush(const World *world, const Level *level)
{
    enum { FULL_RUSH = 7 }; /* Pixels a tick above a run. */
    const Robot *robot = &world->robot;
    const Fixed vy = robot->diving || robot->swooping ? robot->body.vy : 0;
    const Fixed excess = fixed_length(robot->body.vx, vy) - robot_figures(level)->run_speed;

    if (world->status != STATUS_PLAYING || robot->stun_ticks > 0)
        return 0;
    /* A free fall is slowed so that it can be read, and should not look it. */
    if (robot_is_in_free_fall(robot) && !robot_is_darting(robot))
        return fminf(fmaxf(pixels_of(robot->body.vy - FIXED_ONE), 0) / FULL_RUSH, 1);
    return fminf(fmaxf(pixels_of(excess), 0) / FULL_RUSH, 1);
}

static float vapour_strength(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    const float rush = robot_rush(world, level);

    if (world->status != STATUS_PLAYING || robot->body.grounded || robot_is_darting(robot))
        return 0;
    if (robot_is_plummeting(robot))
        return rush / 2;
    return robot->diving || robot->swooping ? 0.45F + 0.55F * rush : fminf(1.4F * rush, 1);
}

static float worn_strength(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    const float speed = pixels_of(fixed_length(robot->body.vx, robot->body.vy));

    if (world->status != STATUS_PLAYING)
        return 0;
    return fmaxf(vapour_strength(world, level),
                 fminf(speed / 4, 1) * (robot->body.grounded ? 0.45F : 0.7F));
}

void worn_trail_record(Trails *trails, uint32_t tick, TrailPoint point)
{
    trails->ticks[tick % TRAIL_MEMORY].tick = tick;
    trails->ticks[tick % TRAIL_MEMORY].points[TRAIL_WORN] = point;
}

void trails_record(Trails *trails, const World *world, const Level *level)
{
    const Point centre = robot_centre(&world->robot);
    const SDL_FPoint robot = {pixels_of(centre.x), pixels_of(centre.y)};
    const SDL_FPoint rotor = {pixels_of(world->thrown.shot.x), pixels_of(world->thrown.shot.y)};
    const bool is_playing = world->status == STATUS_PLAYING;
    TrailPoint *points = trails->ticks[world->tick % TRAIL_MEMORY].points;

    worn_trail_record(trails, world->tick, (TrailPoint){robot, worn_strength(world, level)});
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

static void draw_strand(const Trails *trails, const Canvas *canvas, uint32_t now, float blend,
                        const Strand *strand)
{
    RibbonPoint ribbon[TRAIL_MEMORY];
    int32_t count = 0;

    for (; count <= strand->ticks; count++) {
        const uint32_t tick = now - (uint32_t)count;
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
        const float back = count == 0 ? 1 - blend : 0;
        const float age = fmaxf((float)count - 1 + blend, 0) / (float)strand->ticks;
        const float strength = (point->strength + older->strength) / 2;
        const float share = strength * (1 - 0.8F * age);
        /* Stripes lie side by side, whichever way the trail runs. */
        const float aside = strand->aside * share / fmaxf(hypotf(dx, dy), 1);
        ribbon[count] = (RibbonPoint){point->place.x - dx * back - dy * aside,
                                      point->place.y - dy * back + strand->offset + dx * aside,
                                      strand->width * share,
                                      strand->opacity * fminf(2 * strength, 1) * (1 - age * age)};
    }
    ribbon_draw(canvas, ribbon, count, strand->color);
}

void worn_trail_order(WornTrail *worn, SpriteSet *sprite_set, Loader *loader, const TrailLook *look)
{
    const Sheet *sheet = *look->sprinkle ? sheet_load_named(loader, (Place){0}, PRIZE_SHEET) : NULL;

    *worn = (WornTrail){.look = *look};
    if (sheet)
        sheet_art_order_one(&worn->sprinkles, sprite_set, sheet,
                            animation_find(&sheet->set, look->sprinkle));
}

/* Each drifts from where the robot was on its tick, so they need no state of their own. */
static void draw_sprinkles(const WornTrail *worn, const Trails *trails, const Canvas *canvas,
                           uint32_t now, float blend)
{
    enum { APART = 4, LIFE = 48 };
    const Sprite *sprite = sheet_art_named(&worn->sprinkles, worn->look.sprinkle, 0);

    for (uint32_t age = now % APART; sprite && age < LIFE; age += APART) {
        const TrailPoint *point = point_at(trails, TRAIL_WORN, now - age);
        const uint64_t own = hash_add(hash_add(HASH_START, now - age), 0);
        const float across = (float)(own >> 56) / 128 - 1;
        const float down = (float)(own >> 48 & 0xff) / 128 - 1;
        const float spent = ((float)age + blend) / LIFE;

        if (!point || point->strength < 0.2F)
            continue;

        const float growth =
            (0.7F + point->strength / 2) * (1 + across / 4) * (1 - spent * spent) - 1;
        sprite_draw_styled(canvas, sprite, point->place.x + 12 * across * spent,
                           point->place.y + down * (6 + 16 * spent) -
                               (float)worn->look.rise * spent,
                           (Style){color_faded(COLOR_WHITE, 2 - 2 * spent), growth, growth,
                                   .degrees = 50 * down * spent});
    }
}

void worn_trail_draw(const WornTrail *worn, const Trails *trails, const Canvas *canvas,
                     uint32_t tick, float blend)
{
    enum { TICKS = 40, WIDTH = 28 };
    const int32_t count = worn->look.stripe_count;

    for (int32_t i = 0; i < count; i++) {
        const float width = WIDTH / (float)int_max(count, 2);

        draw_strand(trails, canvas, tick, blend,
                    &(Strand){TRAIL_WORN, TICKS, width + 1, 0, worn->look.stripes[i], 0.85F,
                              width * ((float)i - (float)(count - 1) / 2)});
    }
    draw_sprinkles(worn, trails, canvas, tick, blend);
}

void trails_draw(const Trails *trails, const WornTrail *worn, const Canvas *canvas,
                 const Frame *frame)
{
    /* A won world's clock has stopped, so its trails would never fade. */
    if (frame->now->status == STATUS_COMPLETE)
        return;
    worn_trail_draw(worn, trails, canvas, frame->now->tick, frame->blend);
    for (int32_t i = 0; frame->level->moves && i < COUNT_OF(strands); i++) {
        if (strands[i].trail != TRAIL_VAPOUR || worn->look.stripe_count == 0)
            draw_strand(trails, canvas, frame->now->tick, frame->blend, &strands[i]);
    }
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
