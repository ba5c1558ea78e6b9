#include "sim/shots.h"

#include "sim/actor.h"
#include "sim/ground.h"
#include "sim/robot.h"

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

static Box swept_box(const Shot *shot, Box box)
{
    return box_union(box, box_moved(box, -shot->vx, -shot->vy));
}

int32_t shot_find_pierced(const Shot *shot, const Actor *actor)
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

    const int32_t place = shot_find_pierced(shot, actor);
    const bool has_pierced = place < PIERCE_LIMIT && shot->pierced[place] != 0;

    if (has_pierced || !kind->shot(sim, actor, swept))
        return false;
    if (sim->world->now.gun != GUN_PIERCING || place == PIERCE_LIMIT ||
        (kind->flags & (IS_BOSS | IS_COVER)))
        return true;
    shot->pierced[place] = actor->id;
    return false;
}

bool shots_strike(Sim *sim, Actor *actor, Box box, Blow blow)
{
    const Kind *kind = kinds[actor->kind];

    if (!kind->shot || actor->gone ||
        !((kind->flags & HAS_AREA) || box_overlaps(box, actor_bounds(sim->level, actor))))
        return false;
    sim->blow = blow;

    const bool has_landed = kind->shot(sim, actor, box);
    sim->blow = (Blow){0};
    return has_landed;
}

typedef struct Target {
    Actor *actor;
    Box bounds; /* A shot outside these misses. */
} Target;

/* The actors that shots can hit on this tick, so that each shot need not ask all of them. */
typedef struct Targets {
    int32_t count;
    Target items[ACTOR_LIMIT];
} Targets;

static void list_targets(const Sim *sim, Targets *targets)
{
    /* A boss's armour lies outside its shapes. */
    const Box everywhere = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    const Actor *end = sim->world->actors + sim->world->actor_count;
    int32_t count = 0;

    for (Actor *actor = sim->world->actors; actor < end; actor++) {
        const Kind *kind = kinds[actor->kind];

        if (kind->shot)
            targets->items[count++] = (Target){
                actor, kind->flags & IS_BOSS ? everywhere : actor_bounds(sim->level, actor)};
    }
    targets->count = count;
}

static bool hits_actor(Sim *sim, const Targets *targets, Shot *shot, Box box)
{
    const Target *end = targets->items + targets->count;
    const Box swept = swept_box(shot, box);

    for (const Target *target = targets->items; target < end; target++) {
        if (box_overlaps(swept, target->bounds) && !target->actor->gone &&
            ends_in_actor(sim, shot, target->actor, swept))
            return true;
    }
    return false;
}

static bool hits_cover(Sim *sim, const Targets *targets, Box swept)
{
    for (int32_t i = 0; i < targets->count; i++) {
        Actor *actor = targets->items[i].actor;
        const Kind *kind = kinds[actor->kind];

        if ((kind->flags & IS_COVER) && !actor->gone && kind->shot(sim, actor, swept))
            return true;
    }
    return false;
}

static void spark_on_wall(const Sim *sim, const Shot *shot)
{
    sim_emit(sim, EVENT_SHOT_WALL, shot->x - shot->vx / 2, shot->y - shot->vy / 2, 0);
}

static bool robot_shot_ends(Sim *sim, const Targets *targets, Shot *shot)
{
    const Box box = shot_box(shot);

    if (!box_overlaps(box, world_view(sim->world)) || hits_actor(sim, targets, shot, box))
        return true;
    if (ground_is_clear(sim, box))
        return false;
    spark_on_wall(sim, shot);
    ground_break_crates(sim, box);
    return true;
}

static bool enemy_shot_ends(Sim *sim, const Targets *targets, Shot *shot)
{
    const Box box = enemy_shot_box(shot);

    if (!box_overlaps(box, world_view(sim->world)))
        return true;
    if (!ground_is_clear(sim, box)) {
        spark_on_wall(sim, shot);
        return true;
    }
    if (hits_cover(sim, targets, swept_box(shot, box)))
        return true;

    const PlacedShape robot = robot_shape(sim->world, sim->level);
    if (!shape_touches_box(&robot, swept_box(shot, box)))
        return false;
    robot_hurt(sim, sim->world->robot.body.x - shot->vx);
    return true;
}

static inline void fly(Sim *sim, const Targets *targets, Shots *shots,
                       bool (*ends)(Sim *sim, const Targets *targets, Shot *shot))
{
    const Shot *end = shots->items + shots->count;
    const Point drift = sim->world->robot.drift;
    Shot *kept = shots->items;

    for (Shot *shot = shots->items; shot < end; shot++) {
        if (!sim->world->is_still) {
            shot->x += shot->vx + drift.x;
            shot->y += shot->vy + drift.y;
        }
        if (!ends(sim, targets, shot))
            *kept++ = *shot;
    }
    shots->count = (int32_t)(kept - shots->items);
}

void shots_step(Sim *sim)
{
    World *world = sim->world;
    Targets targets;

    if (world->shots.count == 0 && world->enemy_shots.count == 0)
        return;
    list_targets(sim, &targets);
    fly(sim, &targets, &world->shots, robot_shot_ends);
    fly(sim, &targets, &world->enemy_shots, enemy_shot_ends);
}
