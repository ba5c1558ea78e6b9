#include "view/move_effects.h"

#include <math.h>

#include "sim/air/frost.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"

static void scrape_ground(View *view, const Robot *robot)
{
    Particles *particles = &view->particles;
    const float vx = pixels_of(robot->body.vx);
    const float x = pixels_of(robot->body.x);
    const float y = pixels_of(robot->body.y + robot->body.sink);

    if (view->ticks % 3 == 0)
        particles_burst(particles, &(Burst){"dust", 1, .lift = 0.7F, .scatter = 3}, x - vx, y - 5);

    /* The faster it slides, the more of them. */
    Particle *spark = particles_random(particles, 3, 9) < fabsf(vx)
                          ? particles_add(particles, "grit", x - vx, y - 2)
                          : NULL;
    if (!spark)
        return;
    spark->vx = -vx * particles_random(particles, 0, 0.3F);
    spark->vy = particles_random(particles, -3.6F, -1);
    spark->gravity = 0.25F;
}

static void wash_down(View *view, const Robot *robot)
{
    Particle *wash = view->ticks % 6 == 0
                         ? particles_add(&view->particles, "wash", pixels_of(robot->body.x),
                                         pixels_of(robot->body.y) + 4)
                         : NULL;

    if (!wash)
        return;
    wash->vx = pixels_of(robot->body.vx + robot->drift.x) * 0.7F;
    wash->vy = 2;
}

/* It comes a few ticks before the top, so that a player who answers it dives again on time. */
static void mark_swoop_top(View *view, const Robot *robot, Sound *sound)
{
    enum { FULL_SWOOP = PX(40), NEARLY_SPENT = PX(8) };
    const bool is_armed = view->is_in_full_swoop;

    view->is_in_full_swoop =
        robot->swooping && robot->swoop_height >= (is_armed ? NEARLY_SPENT : FULL_SWOOP);
    if (!is_armed || view->is_in_full_swoop || !robot->swooping)
        return;
    sound_play(sound, "move_swoop_top", 0);

    Particle *glint =
        particles_add(&view->particles, "glint", pixels_of(robot->body.x + robot->facing * PX(44)),
                      pixels_of(robot->body.y - PX(robot->body.height + 4)));
    if (!glint)
        return;
    glint->vx = pixels_of(robot->body.vx);
    glint->vy = pixels_of(robot->body.vy) / 2;
}

static const char *robot_loop(const Robot *robot)
{
    if (robot->sliding)
        return "move_slide_loop";
    if (robot_is_darting(robot))
        return "move_dart_loop";
    if (robot_is_lifting(robot))
        return "move_lifter_loop";
    if (robot_is_on_great(robot))
        return "move_great_loop";
    return robot->gliding ? "rotor_loop" : NULL;
}

static void play_loops(const View *view, const World *world, Sound *sound)
{
    const Robot *robot = &world->robot;
    const float rush = view->rush;
    const float away = pixels_of(
        fixed_length(world->thrown.shot.x - robot->body.x, world->thrown.shot.y - robot->body.y));
    /* The rotor gives way to the wind in a dive, and the wind's pitch rises with its strength. */
    const Loop loops[LOOP_LIMIT] = {
        {robot_loop(robot), robot->diving || robot->swooping ? 1 - 0.6F * rush : 1},
        {rotor_is_thrown(world) && !rotor_is_frozen(world) ? "move_throw_loop" : NULL,
         fmaxf(1 - away / VIEW_WIDTH * 2, 0.3F)},
        {"move_wind_low", rush * sqrtf(rush)},
        {"move_wind_high", rush * rush * rush},
    };

    sound_loops(sound, loops);
}

void move_effects_tick(View *view, const World *world, Sound *sound)
{
    const Robot *robot = &world->robot;
    /* A seek or a restart leaps, and a replay that is over stands still. */
    const bool follows_on = world->tick == view->world_tick + 1;

    view->world_tick = world->tick;
    if (world->status != STATUS_PLAYING || !follows_on) {
        view->rush = 0;
        view->is_in_full_swoop = false;
        sound_loop(sound, NULL);
        return;
    }
    view->rush += (robot_rush(world, &view->stage->level) - view->rush) / 4;
    play_loops(view, world, sound);
    mark_swoop_top(view, robot, sound);
    if (robot->sliding)
        scrape_ground(view, robot);
    else if (robot_is_lifting(robot) || robot_is_on_great(robot))
        wash_down(view, robot);
}

void move_effects_draw(const View *view, const Frame *frame)
{
    const Robot *robot = &frame->now->robot;
    const bool is_ramming = robot_is_on_great(robot) && robot->diving && robot->body.vx != 0;

    if (!(robot_is_darting(robot) || is_ramming) || frame->now->status != STATUS_PLAYING)
        return;

    const SheetArt *art = &view->move_effects;
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, &robot->body);
    sprite_draw(view->canvas,
                sheet_art_at(art, sheet_art_find(art, "cone"),
                             view->options.no_flashes ? 0 : frame->ticks,
                             is_ramming ? int_sign(robot->body.vx) : robot->facing),
                feet.x, feet.y - (float)robot->body.height / 2);
}
