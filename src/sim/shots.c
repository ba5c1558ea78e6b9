#include "sim/shots.h"

#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/robot.h"

enum { SHOT_LENGTH = PX(10), SHOT_THICKNESS = PX(5), ENEMY_SHOT_RADIUS = PX(5) };

void shots_add(Shots *shots, Point from, Point velocity)
{
    /* One tick back, because it moves before it is first seen. That move covers the barrel, so a
     * target at point-blank range is hit too. */
    if (shots->count < SHOT_LIMIT)
        shots->items[shots->count++] = (Shot){from.x - velocity.x, from.y - velocity.y,
                                              (int16_t)velocity.x, (int16_t)velocity.y};
}

Box shot_box(const Shot *shot)
{
    const Box centre = {shot->x, shot->y, shot->x, shot->y};

    return shot_is_upright(shot) ? box_grown(centre, SHOT_THICKNESS / 2, SHOT_LENGTH / 2)
                                 : box_grown(centre, SHOT_LENGTH / 2, SHOT_THICKNESS / 2);
}

Box enemy_shot_box(const Shot *shot)
{
    return box_grown((Box){shot->x, shot->y, shot->x, shot->y}, ENEMY_SHOT_RADIUS,
                     ENEMY_SHOT_RADIUS);
}

static bool hits_actor(Sim *sim, Box swept)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];
        const Kind *kind = kinds[actor->kind];

        if (kind->shot && !actor->gone && kind->shot(sim, actor, swept))
            return true;
    }
    return false;
}

static bool hits_wall(const Sim *sim, const Shot *shot, Box box)
{
    if (ground_is_clear(sim, box))
        return false;
    sim_emit(sim, EVENT_SHOT_WALL, shot->x - shot->vx / 2, shot->y - shot->vy / 2, 0);
    return true;
}

static bool robot_shot_ends(Sim *sim, const Shot *shot)
{
    const Box box = shot_box(shot);

    if (!box_overlaps(box, world_view(sim->world)) ||
        hits_actor(sim, box_union(box, box_moved(box, -shot->vx, -shot->vy))))
        return true;
    if (!hits_wall(sim, shot, box))
        return false;
    ground_break_crates(sim, box);
    return true;
}

static bool enemy_shot_ends(Sim *sim, const Shot *shot)
{
    const Box box = enemy_shot_box(shot);
    const PlacedShape robot = robot_shape(sim->world, sim->level);

    if (!box_overlaps(box, world_view(sim->world)) || hits_wall(sim, shot, box))
        return true;
    if (!shape_touches_box(&robot, box_union(box, box_moved(box, -shot->vx, -shot->vy))))
        return false;
    robot_hurt(sim, sim->world->robot.body.x - shot->vx);
    return true;
}

static void fly(Sim *sim, Shots *shots, bool (*ends)(Sim *sim, const Shot *shot))
{
    int32_t kept = 0;

    for (int32_t i = 0; i < shots->count; i++) {
        Shot shot = shots->items[i];

        shot.x += shot.vx;
        shot.y += shot.vy;
        if (!ends(sim, &shot))
            shots->items[kept++] = shot;
    }
    shots->count = kept;
}

void shots_step(Sim *sim)
{
    fly(sim, &sim->world->shots, robot_shot_ends);
    fly(sim, &sim->world->enemy_shots, enemy_shot_ends);
}
