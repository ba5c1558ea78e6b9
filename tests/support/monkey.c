#include "support/monkey.h"

#include "sim/actors/crusher.h"
#include "sim/actors/door.h"
#include "sim/body.h"
#include "sim/ground.h"

int32_t monkey_roll(Monkey *monkey, int32_t sides)
{
    monkey->random = monkey->random * 1103515245U + 12345U;
    return (int32_t)((uint64_t)monkey->random * (uint32_t)sides >> 32);
}

Buttons monkey_buttons(Monkey *monkey)
{
    static const Buttons ways[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_DOWN};
    const Buttons extras = BUTTON_UP | BUTTON_JUMP | BUTTON_FIRE | BUTTON_THROW | ASSISTS;

    if (monkey_roll(monkey, 12) == 0) {
        monkey->held = ways[monkey_roll(monkey, COUNT_OF(ways))];
        monkey->held |= (Buttons)(monkey_roll(monkey, 2048) & extras);
    }
    return monkey->held;
}

static bool holds(int32_t count, int32_t limit)
{
    return count >= 0 && count <= limit;
}

bool pools_hold(const World *world)
{
    return holds(world->actor_count, ACTOR_LIMIT) && holds(world->shots.count, SHOT_LIMIT) &&
           holds(world->enemy_shots.count, SHOT_LIMIT) &&
           holds(world->crumble_count, CRUMBLE_LIMIT) &&
           holds(world->countdown_count, COUNTDOWN_LIMIT);
}

bool robot_is_inside_a_solid(const World *world, const Level *level)
{
    const Box robot = body_box(&world->robot.body);
    bool is_inside = ground_obstacle_top(world, level, robot) != NO_SURFACE;

    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const Box block = box_standing(actor->body.x, actor->body.y, CRUSHER_SIZE, CRUSHER_SIZE);

        is_inside |= actor->kind == KIND_CRUSHER && box_overlaps(robot, block);
        if (actor->kind == KIND_DOOR) {
            const Box leaf = door_leaf(level, actor);
            is_inside |=
                leaf.left < leaf.right && leaf.top < leaf.bottom && box_overlaps(robot, leaf);
        }
    }
    return is_inside;
}
