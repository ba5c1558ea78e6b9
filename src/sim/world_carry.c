#include "sim/body.h"
#include "sim/ground.h"
#include "sim/robot.h"
#include "sim/world.h"

void world_carry(World *world, const Level *level, const World *old, Point respawn)
{
    const Robot *robot = &old->robot;
    const bool is_playing = old->status == STATUS_PLAYING;
    const Point place = is_playing ? (Point){robot->body.x, robot->body.y} : respawn;

    world_resume(world, level, &(Checkpoint){.place = place, .gun = old->now.gun}, old->tick,
                 old->deaths);
    world->now.place = world->saved.place = respawn;
    world->now.lit = world->saved.lit = old->saved.lit;

    /* Where a wall now stands, the new robot has already been put on top of it. */
    if (!is_playing || world->robot.body.width != robot->body.width ||
        ground_obstacle_top(world, level, body_box(&robot->body)) != NO_SURFACE)
        return;
    world->robot = *robot;
    world->robot.health = (int16_t)int_min(robot->health, robot_figures(level)->health);
    world->robot.animator = animator_start(level->cast[KIND_ROBOT].roles[robot->pose]);
    world->camera = old->camera;
    world->held = old->held;
}
