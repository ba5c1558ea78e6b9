#include "view/sightline.h"

#include "sim/actor.h"
#include "sim/bosses/boss.h"
#include "sim/moves/throw.h"
#include "sim/shots.h"

enum { CELL_WEIGHT = 1, THING_WEIGHT = 4, ROBOT_WEIGHT = 40 };
enum { REACH_AHEAD = PX(440), REACH_BEHIND = PX(120), REACH_UP = PX(200), FLOOR_DEPTH = PX(8) };
enum { ROTOR_ROOM = PX(40) };

/* Of a floor, only the surface matters. */
static bool cell_shows_in(const Level *level, int32_t column, int32_t row, Box box)
{
    const uint8_t flags = terrain_info[level_cell(level, column, row)].flags;
    const uint8_t above = terrain_info[level_cell(level, column, row - 1)].flags;

    if (flags & (TERRAIN_HURTS | TERRAIN_KILLS | TERRAIN_SLOPES))
        return true;
    return (flags & TERRAIN_CARRIES) && !(above & (TERRAIN_BLOCKS | TERRAIN_SLOPES)) &&
           box.top < row * CELL + FLOOR_DEPTH;
}

int32_t sightline_terrain(const World *world, const Level *level, Area area)
{
    const Body *body = &world->robot.body;
    const bool faces_right = world->robot.facing > 0;
    const Box box = box_of_area(area);
    const Box near = {int_max(box.left, body->x - (faces_right ? REACH_BEHIND : REACH_AHEAD)),
                      int_max(box.top, body->y - REACH_UP),
                      int_min(box.right, body->x + (faces_right ? REACH_AHEAD : REACH_BEHIND)),
                      box.bottom};
    int32_t weight = 0;

    if (near.left >= near.right || near.top >= near.bottom)
        return 0;
    for (int32_t row = cell_of(near.top); row <= cell_of(near.bottom - 1); row++) {
        for (int32_t column = cell_of(near.left); column <= cell_of(near.right - 1); column++)
            weight += CELL_WEIGHT * cell_shows_in(level, column, row, near);
    }
    return weight;
}

typedef struct Search {
    const Level *level;
    Box box;
    int32_t weight;
} Search;

static void weigh_actor(void *context, const Actor *actor)
{
    Search *search = context;

    if (!actor->hidden && actor->kind != KIND_NUT &&
        !(kinds[actor->kind]->flags & (IS_SCENERY | IS_ZONE)) &&
        box_overlaps(search->box, actor_bounds(search->level, actor)))
        search->weight += THING_WEIGHT;
}

static bool will_cross(Box box, Box mover, Fixed vx, Fixed vy, int32_t ticks)
{
    return box_overlaps(box, box_union(mover, box_moved(mover, vx * ticks, vy * ticks)));
}

static int32_t weigh_shot(Box box, const Shot *shot, int32_t ticks)
{
    return THING_WEIGHT * will_cross(box, enemy_shot_box(shot), shot->vx, shot->vy, ticks);
}

int32_t sightline_robot_and_boss(const World *world, const Level *level, Area area,
                                 int32_t ticks_ahead)
{
    const Box box = box_of_area(area);
    const Body *body = &world->robot.body;
    const Actor *boss = boss_in_fight(world);
    Box robot = box_grown(body_box(body), ROTOR_ROOM, 0);

    robot.top -= ROTOR_ROOM;

    const int32_t weight = ROBOT_WEIGHT * will_cross(box, robot, body->vx, body->vy, ticks_ahead);
    if (!boss || boss->hidden)
        return weight;
    return weight + THING_WEIGHT * will_cross(box, actor_bounds(level, boss), boss->body.vx,
                                              boss->body.vy, ticks_ahead);
}

int32_t sightline_all(const World *world, const Level *level, Area area, int32_t ticks_ahead)
{
    Search search = {level, box_of_area(area), sightline_terrain(world, level, area)};

    search.weight += sightline_robot_and_boss(world, level, area, ticks_ahead);
    for (int32_t i = 0; i < world->actor_count; i++)
        weigh_actor(&search, &world->actors[i]);
    world_visit_fixtures(world, level, search.box, weigh_actor, &search);
    for (int32_t i = 0; i < world->enemy_shots.count; i++)
        search.weight += weigh_shot(search.box, &world->enemy_shots.items[i], ticks_ahead);
    if (rotor_is_thrown(world))
        search.weight += weigh_shot(search.box, &world->thrown.shot, ticks_ahead);
    return search.weight;
}
