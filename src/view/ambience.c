#include "view/ambience.h"

#include <math.h>

#include "base/hash.h"
#include "sim/actors/gust.h"
#include "view/picture.h"

enum { RAIN_DROPS = 70, RAIN_SPEED = 13, RAIN_MARGIN = 20, THUNDER_TICKS = 17 * TICKS_PER_SECOND };

static bool has_motes(const View *view, const char *name)
{
    return view->stage->backdrop.motes && text_equal(view->stage->backdrop.motes, name);
}

static void raise_embers(View *view, const World *world)
{
    enum { PERIOD_TICKS = 14, LIFE_TICKS = 220 };
    Particles *particles = &view->particles;
    const Area seen = picture_area(view->canvas, &view->stage->level, world);

    if (view->ticks % PERIOD_TICKS != 1 || view->options.dim_backdrop)
        return;

    Particle *ember = particles_add(particles, "ember",
                                    seen.x + particles_random(particles, 0, 1.8F) * seen.width,
                                    seen.y + seen.height);
    if (!ember)
        return;
    ember->vx = particles_random(particles, -0.6F, 0.4F);
    ember->vy = particles_random(particles, -1.9F, -0.8F);
    ember->ticks_left = LIFE_TICKS;
}

/* How far a drop goes sideways each tick, to match the slant of its picture. */
static float rain_drift(const View *view)
{
    return RAIN_SPEED * tanf(view->wind * (float)PI / 3);
}

static void blow_rain(View *view, const World *world, Sound *sound)
{
    view->wind += (pixels_of(gust_strength_in_view(world, &view->stage->level)) - view->wind) / 6;
    view->rain_shift += rain_drift(view);
    if (view->ticks % THUNDER_TICKS == THUNDER_TICKS / 4)
        sound_play(sound, "thunder", particles_random(&view->particles, -1, 1));
}

static float wrapped(double value, float size)
{
    const double period = size + 2 * RAIN_MARGIN;

    return (float)(value - floor(value / period) * period) - RAIN_MARGIN;
}

void ambience_draw_rain(const View *view, const Frame *frame)
{
    static const char *const slants[] = {"rain", "rain_slant1", "rain_slant2", "rain_slant3"};

    if (!has_motes(view, "rain"))
        return;

    const Area seen = canvas_area(view->canvas);
    const int32_t slant = int_min((int32_t)lroundf(fabsf(view->wind) * 3), COUNT_OF(slants) - 1);
    const Sprite *drop = sheet_art_step(
        &view->effects, sheet_art_find(&view->effects, slants[slant]), 0, view->wind < 0 ? -1 : 1);
    const double across = view->rain_shift + rain_drift(view) * frame->blend;

    for (int32_t i = 0; i < RAIN_DROPS; i++) {
        const uint64_t own = hash_add(hash_add(HASH_START, i), 0);
        const double pace = 0.75 + (double)(own >> 56) / 512;

        sprite_draw(view->canvas, drop,
                    seen.x + wrapped((double)(own & 0xffff) + across * pace - seen.x, seen.width),
                    seen.y + wrapped((double)(own >> 16 & 0xffff) +
                                         frame->ticks * RAIN_SPEED * pace - seen.y,
                                     seen.height));
    }
}

static void drift_motes(View *view, const World *world)
{
    enum { PERIOD_TICKS = 50, LIFE_TICKS = 420 };
    Particles *particles = &view->particles;
    const Area seen = picture_area(view->canvas, &view->stage->level, world);

    if (view->ticks % PERIOD_TICKS != 1 || view->options.dim_backdrop)
        return;

    /* Most start to the right of the view, because the camera usually moves that way. */
    const float x = seen.x + particles_random(particles, 0.2F, 2) * seen.width;
    const float y = x > seen.x + seen.width ? particles_random(particles, 0, seen.height / 2) : -10;
    Particle *mote = particles_add(particles, view->stage->backdrop.motes, x, seen.y + y);
    if (!mote)
        return;
    mote->vx = particles_random(particles, -1.3F, -0.6F);
    mote->vy = particles_random(particles, 0.4F, 0.9F);
    mote->ticks_left = LIFE_TICKS;
}

static void add_rotor_wake(View *view, const World *world)
{
    const Robot *robot = &world->robot;
    const Body *body = &robot->body;
    const bool is_plain = !robot->diving && !robot->swooping && robot->rotor_kind == ROTOR_GLIDER;

    if (robot->gliding && is_plain && world->status == STATUS_PLAYING && view->ticks % 7 == 0)
        particles_burst(&view->particles, &(Burst){"gust", 1, .lift = -2, .scatter = 26},
                        pixels_of(body->x), pixels_of(body->y) - 36);
}

void ambience_tick(View *view, const World *world, Sound *sound)
{
    if (has_motes(view, "rain"))
        blow_rain(view, world, sound);
    else if (has_motes(view, "ember"))
        raise_embers(view, world);
    else
        drift_motes(view, world);
    add_rotor_wake(view, world);
}
