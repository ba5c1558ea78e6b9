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
        shots->items[shots->count++] = (Shot){.x = from.x - velocity.x,
                                              .y = from.y - velocity.y,
                                              .vx = (int16_t)velocity.x,
                                              .vy = (int16_t)velocity.y};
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

static Box swept_box(const Shot *shot, Box box)
{
    return box_union(box, box_moved(box, -shot->vx, -shot->vy));
}

/* Where in the shot's list this actor is, or the first free place, or PIERCE_LIMIT. */
static int32_t find_pierced(const Shot *shot, const Actor *actor)
{
    int32_t i = 0;

    while (i < PIERCE_LIMIT && shot->pierced[i] != 0 && shot->pierced[i] != actor->id)
        i++;
    return i;
}

static bool ends_in_actor(Sim *sim, Shot *shot, Actor *actor, Box swept)
{
    const Kind *kind = kinds[actor->kind];

    if (shot->pierced[0] == 0 && sim->world->now.gun != GUN_PIERCING)
        return kind->shot(sim, actor, swept);

    const int32_t place = find_pierced(shot, actor);
    const bool has_pierced = place < PIERCE_LIMIT && shot->pierced[place] != 0;

    if (has_pierced || !kind->shot(sim, actor, swept))
        return false;
    if (sim->world->now.gun != GUN_PIERCING || place == PIERCE_LIMIT ||
        (kind->flags & (IS_BOSS | IS_COVER)))
        return true;
    shot->pierced[place] = actor->id;
    return false;
}

static bool hits_actor(Sim *sim, Shot *shot, Box swept)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];

        if (kinds[actor->kind]->shot && !actor->gone && ends_in_actor(sim, shot, actor, swept))
            return true;
    }
    return false;
}

static bool hits_cover(Sim *sim, Box swept)
{
    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];
        const Kind *kind = kinds[actor->kind];

        if ((kind->flags & IS_COVER) && !actor->gone && kind->shot(sim, actor, swept))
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

static bool robot_shot_ends(Sim *sim, Shot *shot)
{
    const Box box = shot_box(shot);

    if (!box_overlaps(box, world_view(sim->world)) || hits_actor(sim, shot, swept_box(shot, box)))
        return true;
    if (!hits_wall(sim, shot, box))
        return false;
    ground_break_crates(sim, box);
    return true;
}

static bool enemy_shot_ends(Sim *sim, Shot *shot)
{
    const Box box = enemy_shot_box(shot);
    const PlacedShape robot = robot_shape(sim->world, sim->level);

    if (!box_overlaps(box, world_view(sim->world)) || hits_wall(sim, shot, box) ||
        hits_cover(sim, swept_box(shot, box)))
        return true;
    if (!shape_touches_box(&robot, swept_box(shot, box)))
        return false;
    robot_hurt(sim, sim->world->robot.body.x - shot->vx);
    return true;
}

static void fly(Sim *sim, Shots *shots, bool (*ends)(Sim *sim, Shot *shot))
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
