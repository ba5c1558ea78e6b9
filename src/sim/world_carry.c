#include "sim/body.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"
#include "sim/moves/rotors.h"
#include "sim/robot.h"
#include "sim/track.h"
#include "sim/triggers.h"

/* The edit may have taken a move away. A thrown rotor is back at once. */
static void drop_lost_moves(Robot *robot, const Level *level, const ThrownRotor *thrown)
{
    if (thrown->charge > robot->rotor) {
        robot->rotor = thrown->charge;
        robot->rotor_kind = thrown->kind;
    }
    robot->rotor_kind = (uint8_t)rotor_in_level(level, (RotorKind)robot->rotor_kind);
    robot->ride = (Ride){0};
    if (!has_flight(level)) {
        robot->sliding = robot->tucked = false;
        robot->momentum = robot->carried = 0;
        robot_end_dive(robot);
    }
}

static void set_bit(Checkpoint *checkpoint, int32_t bit)
{
    checkpoint->bits[bit / 64] |= UINT64_C(1) << (bit % 64);
}

/* Triggers start afresh, but the light and the music stay, and so does a scroll for a robot that
 * appears on its way. */
static void keep_channels(Checkpoint *checkpoint, const Level *level, const World *old)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Trigger *trigger = old->channels[channel] <= level->trigger_count
                                     ? world_channel(old, level, channel)
                                     : NULL;

        if (!trigger || !trigger->sets[channel])
            continue;
        if (channel != CHANNEL_CAMERA) {
            set_bit(checkpoint, trigger->channel_bits[channel]);
        } else if (trigger->figures->camera_speed > 0 &&
                   track_nearest(trigger->spawn, checkpoint->place) > 0) {
            set_bit(checkpoint, trigger->channel_bits[channel]);
            set_bit(checkpoint, trigger->spawn->bit);
        }
    }
}

void world_carry(World *world, const Level *level, const World *old, Point respawn)
{
    const Robot *robot = &old->robot;
    const bool is_playing = old->status == STATUS_PLAYING;
    const Point place = is_playing ? (Point){robot->body.x, robot->body.y} : respawn;
    Checkpoint here = {.place = place, .gun = old->now.gun};
    Checkpoint home = {.place = respawn};

    keep_channels(&here, level, old);
    keep_channels(&home, level, old);
    world_resume(world, level, &here, old->tick, old->deaths);
    world->now.place = respawn;
    home.gun = world->saved.gun;
    world->saved = home;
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
