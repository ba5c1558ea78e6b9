#include "sim/rooms.h"

#include "sim/actor.h"
#include "sim/camera.h"
#include "sim/triggers.h"

const Kind kind_room = {
    .name = "room",
    .help = "While the robot is in it, the view keeps within it and shows nothing beyond",
    .flags = IS_PLACED | IS_ZONE | HAS_AREA,
};

const Kind kind_warp = {
    .name = "warp",
    .help = "Up, inside it, takes the robot to another object",
    .flags = IS_PLACED | IS_FIXTURE | HAS_AREA | IS_WARP,
    .animations = {"idle"},
};

static int64_t size_of(Box box)
{
    return (int64_t)(box.right - box.left) * (box.bottom - box.top);
}

const Spawn *room_of_robot(const World *world, const Level *level)
{
    const Point robot = robot_centre(&world->robot);
    /* The sky and the pit belong to the rooms that reach them. */
    const Fixed y = int_clamp(robot.y, 0, level_bounds(level).bottom - 1);
    const Spawn *found = NULL;

    for (int32_t i = 0; i < level->room_count; i++) {
        const Spawn *room = level->rooms[i];

        if (box_holds(room->area, robot.x, y) && !spawn_is_waiting(world, level, room) &&
            (!found || size_of(room->area) < size_of(found->area)))
            found = room;
    }
    return found;
}

const Spawn *warp_at_robot(const World *world, const Level *level)
{
    if (world->status != STATUS_PLAYING || world->arena.left < world->arena.right)
        return NULL;
    for (int32_t i = 0; i < level->warp_count; i++) {
        const Spawn *warp = level->warps[i];

        if (box_overlaps(warp->area, body_box(&world->robot.body)) &&
            !spawn_is_waiting(world, level, warp))
            return warp;
    }
    return NULL;
}

/* It arrives at rest, as after a respawn, but with what it had. A thrown rotor is back at once. */
static void move_robot(Sim *sim, Point place)
{
    World *world = sim->world;
    const Robot before = world->robot;
    Robot *robot = &world->robot;

    robot_start(sim, place);
    robot->health = before.health;
    robot->safe_ticks = before.safe_ticks;
    if (robot->rotor == 0) {
        const bool is_thrown = world->thrown.charge > before.rotor;

        robot->facing = before.facing;
        robot->rotor = (int16_t)(is_thrown ? world->thrown.charge : before.rotor);
        robot->rotor_kind = is_thrown ? world->thrown.kind : before.rotor_kind;
    }
    world->thrown = (ThrownRotor){0};
}

void warps_step(Sim *sim)
{
    World *world = sim->world;
    const bool is_held = sim->held & BUTTON_UP;
    const Spawn *warp = is_held && !world->up_is_spent ? warp_at_robot(world, sim->level) : NULL;

    world->up_is_spent &= is_held;
    if (!warp)
        return;
    world->up_is_spent = true;
    world->shots.count = world->enemy_shots.count = 0;
    move_robot(sim, warp->destination);
    triggers_give_channel(sim, CHANNEL_CAMERA, NULL);
    triggers_show(sim);
    camera_start(sim);
    sim_emit(sim, EVENT_WARP, world->robot.body.x, world->robot.body.y, 0);
}
