#include "sim/body.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"
#include "sim/moves/rotors.h"
#include "sim/robot.h"
#include "sim/world.h"

/* The edit may have taken a move away. A thrown rotor is back at once. */
static void drop_lost_moves(Robot *robot, const Level *level, const ThrownRotor *thrown)
{
    if (thrown->charge > robot->rotor) {
        robot->rotor = thrown->charge;
        robot->rotor_kind = thrown->kind;
    }
    robot->rotor_kind = (uint8_t)rotor_in_level(level, (RotorKind)robot->rotor_kind);
    if (!has_flight(level)) {
        robot->sliding = false;
        robot->momentum = robot->carried = 0;
        robot_end_dive(robot);
    }
}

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
    drop_lost_moves(&world->robot, level, &old->thrown);
    world->robot.health = (int16_t)int_min(robot->health, robot_figures(level)->health);
    world->robot.animator = animator_start(level->kind_data[KIND_ROBOT].roles[world->robot.pose]);
    world->camera = old->camera;
    world->held = old->held;
}
