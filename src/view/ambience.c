#include "view/ambience.h"

static void drift_motes(View *view, const World *world)
{
    enum { PERIOD_TICKS = 50, LIFE_TICKS = 420 };
    Particles *particles = &view->particles;
    const Area seen = area_of(world_view(world));

    if (view->ticks % PERIOD_TICKS != 1 || view->options.dim_backdrop)
        return;

    /* Mostly ahead of the view, since the robot runs into them. */
    const float x = seen.x + particles_random(particles, 0.2F, 2) * seen.width;
    const float y = x > seen.x + seen.width ? particles_random(particles, 0, seen.height / 2) : -10;
    Particle *mote = particles_add(particles, view->stage->backdrop.motes, x, seen.y + y);
    if (!mote)
        return;
    mote->vx = particles_random(particles, -1.3F, -0.6F);
    mote->vy = particles_random(particles, 0.4F, 0.9F);
    mote->ticks_left = LIFE_TICKS;
}

static void trail_rotor(View *view, const World *world)
{
    const Body *body = &world->robot.body;

    if (world->robot.gliding && world->status == STATUS_PLAYING && view->ticks % 7 == 0)
        particles_burst(&view->particles, &(Burst){"gust", 1, .lift = -2, .scatter = 26},
                        pixels_of(body->x), pixels_of(body->y) - 36);
}

void ambience_tick(View *view, const World *world)
{
    drift_motes(view, world);
    trail_rotor(view, world);
}
