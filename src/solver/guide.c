#include "solver/guide.h"

#include <string.h>

#include "sim/air/aurora.h"
#include "sim/bosses/boss.h"
#include "sim/moves/throw.h"
#include "sim/track.h"
#include "solver/flight_estimate.h"
#include "solver/heuristics.h"

enum {
    /* How near is near a landmark. */
    NEAR_X = PX(60),
    NEAR_Y = PX(60),
    NEAR_Y_ON_GROUND = PX(22),
    LEGS_AHEAD = 4, /* A short cut may skip this many. */
    THROW_LINE_LIMIT = 32,
    AIM_A_TICK = PX(12),
    /* In ticks. */
    FULL_ROTOR_WORTH = 24,
    TO_WORK_AN_OBJECT = 40,
    TO_DRAW_A_SHELL = 150,
    ESTIMATE_LIMIT = 100000000
};

/* The helmeted flyer that a trigger waits for, if this is the bit of either. */
static const Spawn *helmet_of(const Level *level, int32_t bit)
{
    for (int32_t i = 0; i < level->trigger_count && bit != NO_BIT; i++) {
        const Spawn *flyer = level->triggers[i].cleared;
        Aid aids[AID_LIMIT];

        if (flyer && (flyer->bit == bit || level->triggers[i].spawn->bit == bit) &&
            flyer->definition->aids && flyer->definition->aids(flyer, aids) > 0 &&
            aids[0].type == AID_SNATCH)
            return flyer;
    }
    return NULL;
}

bool guide_add(Guide *guide, Leg leg)
{
    Leg *legs = arena_grow(&guide->arena, guide->legs, (size_t)guide->leg_count, sizeof *legs);

    if (!legs)
        return false;
    guide->legs = legs;
    leg.bait = search_bait(guide->level, leg.end.bit);
    leg.helmet = helmet_of(guide->level, leg.end.bit);
    legs[guide->leg_count++] = leg;
    if (leg.bait || leg.helmet)
        guide->baited_count = guide->leg_count;
    return true;
}

bool guide_aim(Guide *guide, Leg *leg, Box box)
{
    Box *boxes = ARENA_NEW(&guide->arena, Box, 1);

    if (!boxes)
        return false;
    boxes[0] = box;
    leg->goal = (Goal){boxes, 1, false};
    return true;
}

/* Where a throw must go to hit `target`: to the start of an aurora that leads there, if one does.
 */
static Box throw_target(const Level *level, Box target)
{
    const Point middle = {midway(target.left, target.right), midway(target.top, target.bottom)};

    for (int32_t i = 0; i < level->zone_count; i++) {
        const Spawn *zone = level->zones[i];

        if (zone->kind == KIND_AURORA && track_nearest_within(zone, middle, CELL) >= 0)
            return box_around(aurora_point(zone, 0), 1);
    }
    return target;
}

bool guide_aim_at_object(Guide *guide, Leg *leg, const Spawn *spawn, Box otherwise)
{
    const Kind *kind = kinds[spawn->kind];
    Aid aids[AID_LIMIT];

    leg->is_fight = spawn->flags & IS_BOSS;
    if (leg->is_fight)
        return guide_aim(guide, leg, box_grown(spawn->area, -2 * CELL, 0));
    if (!(guide->level->moves & MOVES_THROW) || !kind->aids || kind->aids(spawn, aids) == 0 ||
        aids[0].type != AID_THROW_AT)
        return guide_aim(guide, leg, otherwise);

    const int32_t reach = cell_of(throw_range(guide->level));
    Box *lines = ARENA_NEW(&guide->arena, Box, THROW_LINE_LIMIT);
    if (!lines)
        return false;
    leg->goal =
        (Goal){lines,
               terrain_grid_sight_lines(guide->grid, throw_target(guide->level, aids[0].area),
                                        (Point){reach, reach}, lines, THROW_LINE_LIMIT),
               true};
    return true;
}

/* So that the estimate never leaps up as one leg gives way to the next. */
bool guide_join(Guide *guide, int32_t count)
{
    for (int32_t i = count - 1; i >= 0; i--) {
        Leg *leg = &guide->legs[i];
        const Leg *next = &guide->legs[i + 1];
        int32_t rest = 0;

        if (!guide->level->moves)
            rest = distance_field_ticks_from(&next->field, leg->end.feet, false);
        else if (!distance_field_fill_before(&leg->field, &guide->arena, leg->goal, &next->field,
                                             &rest))
            return false;
        else if (leg->end.bit != NO_BIT)
            rest += TO_WORK_AN_OBJECT;
        leg->after = int_min(next->after + rest + next->is_fight * FIGHT_TICKS, ESTIMATE_LIMIT);
    }
    return true;
}

void guide_free(Guide *guide)
{
    arena_free(&guide->arena);
    *guide = (Guide){0};
}

static bool is_at(const Landmark *landmark, const Robot *robot)
{
    const Body *body = &robot->body;

    if (landmark->zone.left != landmark->zone.right)
        return box_holds(landmark->zone, body->x, body->y - 1);
    return int_abs(body->x - landmark->feet.x) <= NEAR_X &&
           int_abs(body->y - landmark->feet.y) <=
               (landmark->grounded ? NEAR_Y_ON_GROUND : NEAR_Y) &&
           (body->grounded || !landmark->grounded) && robot->rotor >= landmark->rotor;
}

/* When a timed switch runs out too soon, the way on is to go back to it. */
static int32_t back_to_switch(const Guide *guide, const World *world, int32_t leg)
{
    const int32_t needs = guide->legs[leg].end.needs;

    for (int32_t i = leg - 1; i >= 0 && needs != NO_BIT && !world_has_bit(world, needs); i--) {
        if (guide->legs[i].end.bit == needs)
            return i;
    }
    return leg;
}

/* The leg that ends with the defeat of the boss that has this bit, or else `leg`. */
static int32_t leg_of_fight(const Guide *guide, int32_t leg, int32_t bit)
{
    for (int32_t i = leg; i < guide->leg_count; i++) {
        if (guide->legs[i].end.bit == bit)
            return i;
        if (guide->legs[i].end.bit != NO_BIT)
            break;
    }
    return leg;
}

int32_t guide_advance(const Guide *guide, const World *world, int32_t leg)
{
    const Actor *boss = boss_in_fight(world);
    const int32_t bit = boss ? actor_spawn(guide->level, boss)->bit : NO_BIT;

    if (bit != NO_BIT)
        return leg_of_fight(guide, leg, bit);
    /* There is no way out of the last arena, so no going back for anything. */
    if (boss && (!guide->all_cores || world->now.cores == guide->level->core_count))
        return guide->leg_count - 1;
    for (int32_t i = leg; i < guide->leg_count - 1 && i <= leg + LEGS_AHEAD; i++) {
        const Landmark *end = &guide->legs[i].end;

        if (end->bit == NO_BIT ? is_at(end, &world->robot) : world_has_bit(world, end->bit))
            leg = end->bit == NO_BIT || i == leg ? i + 1 : leg;
        else if (end->bit != NO_BIT)
            break;
    }
    return back_to_switch(guide, world, leg);
}

static int32_t ticks_to_end_of(const Guide *guide, const World *world, int32_t leg)
{
    const DistanceField *field = &guide->legs[leg].field;

    return guide->level->moves ? flight_estimate(field, world, guide->level)
                               : distance_field_ticks(field, &world->robot, guide->level);
}

int32_t guide_rejoin(const Guide *guide, const World *world, int32_t leg)
{
    int32_t nearest = leg;

    for (int32_t i = leg - 1; i >= 0; i--) {
        if (ticks_to_end_of(guide, world, i) < ticks_to_end_of(guide, world, nearest))
            nearest = i;
    }
    return guide_advance(guide, world, nearest);
}

/* A shell takes a second to land, so it counts as progress as soon as it is called. */
static int32_t ticks_to_draw_shells(const Guide *guide, const World *world, int32_t leg)
{
    int32_t ticks = 0;

    for (int32_t i = leg; i < guide->baited_count; i++) {
        if (guide->legs[i].bait && !search_is_doomed(world, guide->level, guide->legs[i].bait))
            ticks += TO_DRAW_A_SHELL;
    }
    return ticks;
}

/* Being near a helmet is no use: the robot must dive onto it. Those that are still far off count
 * in full, so that coming to one never seems a step back. */
static int32_t ticks_to_snatch(const Guide *guide, const Robot *robot, int32_t leg)
{
    enum { TO_DIVE = 20, TO_CLIMB = 40, TO_FIND_A_ROTOR = 60, REACH = 12 * CELL, A_TICK = PX(8) };
    int32_t ticks = 0;

    for (int32_t i = leg; i < guide->baited_count; i++) {
        const Spawn *helmet = guide->legs[i].helmet;

        if (!helmet)
            continue;

        const Fixed below = robot->body.y - helmet->y;
        const Fixed way = int_abs(robot->body.x - helmet->x) + int_abs(below);
        const bool is_far = i > leg || way > REACH;

        ticks += (is_far || !robot->diving ? TO_DIVE : 0) + (is_far || below > 0 ? TO_CLIMB : 0) +
                 (is_far || robot->rotor == 0 ? TO_FIND_A_ROTOR : 0) +
                 (is_far ? REACH : way) / A_TICK;
    }
    return ticks;
}

int32_t guide_estimate(const Guide *guide, const World *world, int32_t leg)
{
    const Leg *current = &guide->legs[leg];
    const Fight fight = search_fight(world, guide->level);
    const int32_t for_charge = FULL_ROTOR_WORTH - int_min(world->robot.rotor / 8, FULL_ROTOR_WORTH);

    const int32_t for_fight = fight.ticks_left + fight.aim_error / AIM_A_TICK + for_charge;

    if (fight.is_fighting && fight.bit == NO_BIT && leg == guide->leg_count - 1)
        return for_fight;
    if (fight.bit != NO_BIT && fight.bit == current->end.bit)
        return for_fight + current->after + FIGHT_TICKS;
    /* A fight that the guide did not plan is a detour, but each hit still shortens it. */
    return ticks_to_end_of(guide, world, leg) + current->after +
           ticks_to_snatch(guide, &world->robot, leg) + ticks_to_draw_shells(guide, world, leg) +
           (1 + current->is_fight) * FIGHT_TICKS + (fight.bit != NO_BIT ? for_fight : for_charge);
}

bool guide_takes_exit(const Guide *guide, const char *next)
{
    return guide->takes_any_exit ||
           (guide->exit && next ? strcmp(guide->exit, next) == 0 : guide->exit == next);
}

bool guide_is_won(const Guide *guide, const World *world)
{
    return world->status == STATUS_COMPLETE &&
           guide_takes_exit(guide, world_exit_next(world, guide->level)) &&
           (!guide->all_cores || world->now.cores >= guide->level->core_count);
}

bool guide_is_lost(const Guide *guide, const World *world)
{
    const Level *level = guide->level;
    const Box arena = box_grown(world->arena, CELL, 0);
    const Actor *boss = guide->all_cores ? boss_in_fight(world) : NULL;

    if (world->status != STATUS_PLAYING)
        return !guide_is_won(guide, world);
    if (!guide->all_cores || world->now.cores == level->core_count || !boss ||
        actor_spawn(level, boss)->bit != NO_BIT)
        return false;
    for (const Spawn *core = level->spawns; core < level->spawns + level->spawn_count; core++) {
        if (core->kind == KIND_CORE && !world_has_bit(world, core->bit) &&
            (core->x < arena.left || core->x > arena.right))
            return true;
    }
    return false;
}
