#include "solver/moves.h"

#include "sim/actor.h"
#include "sim/air/thin_air.h"
#include "sim/ground.h"
#include "sim/moves/skate.h"
#include "sim/shots.h"

enum { STILL_DISCOUNT = 3 };

/* Costs, in ticks. */
enum {
    TO_STEER = 2,
    TO_JUMP = 6,
    TO_THROW = 14,
    FOR_A_PRIZE = -3,
    TO_JUMP_LATE = 8,
    TO_CUT_A_JUMP_SHORT = 3,
    TO_LAND_NEAR_THE_EDGE = 2, /* For each of the margins that it lacks. */
    TO_BRUSH_DANGER = 4,
    TO_DIVE_CLUMSILY = 2, /* For each tick. */
    TO_LEAVE_A_RUN_UP = 25,
    CLUMSY_FACTOR = 4
};

enum { EDGE_MARGIN = PX(10), EDGE_MARGINS = 3, DANGER_MARGIN = PX(18), DANGER_TICKS = 4 };

static bool has_floor_at(const Sim *sim, Fixed x)
{
    const Fixed y = sim->world->robot.body.y;

    return body_floor_below(sim, (Box){x, y - 1, x + 1, y}, CELL) != NO_SURFACE;
}

/* The risk that a little less or more of a jump would have missed the terrain. */
static int32_t landing_risk(const Sim *sim)
{
    const Body *body = &sim->world->robot.body;
    int32_t margins = 0;

    if (body_floor_below(sim, body_box(body), 0) == NO_SURFACE)
        return 0;
    while (margins < EDGE_MARGINS && has_floor_at(sim, body->x - margins * EDGE_MARGIN) &&
           has_floor_at(sim, body->x + margins * EDGE_MARGIN))
        margins++;
    return (EDGE_MARGINS - margins) * TO_LAND_NEAR_THE_EDGE;
}

static bool is_near_danger(const Sim *sim)
{
    const World *world = sim->world;
    const Box body = body_box(&world->robot.body);
    /* Ducking under a shot is safe, however close it passes. */
    const Box wide = box_grown(body, DANGER_MARGIN, world->robot.ducked ? 0 : DANGER_MARGIN);

    for (int32_t i = 0; i < world->enemy_shots.count; i++) {
        if (box_overlaps(wide, enemy_shot_box(&world->enemy_shots.items[i])))
            return true;
    }
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];

        if ((kinds[actor->kind]->flags & IS_ENEMY) && !actor->hidden) {
            const PlacedShape shape = actor_shape(sim->level, actor);
            if (shape_touches_box(&shape, wide))
                return true;
        }
    }
    return ground_hurts(sim, wide);
}

/* Whether the next tick would hurt a robot that was a little to one side. */
static bool would_be_hurt_nearby(const World *world, const Level *level)
{
    const Fixed up = world->robot.body.grounded ? 0 : DANGER_MARGIN;

    for (int32_t side = -1; side <= 1 && world->actor_count > 0; side += 2) {
        const Point offset = {side * DANGER_MARGIN,
                              world->tick / DANGER_TICKS % 2 ? side * up : -side * up};
        const Box box = box_moved(body_box(&world->robot.body), offset.x, offset.y);
        if (ground_obstacle_top(world, level, box) != NO_SURFACE)
            continue;

        World nearby = *world;
        nearby.robot.body.x += offset.x;
        nearby.robot.body.y += offset.y;
        world_step(&nearby, level, world->held, NULL);
        if (nearby.hits > world->hits || nearby.deaths > world->deaths)
            return true;
    }
    return false;
}

/* Ice in thin air gives the speed for a lip that may lie beyond the end of a short plan. */
static bool is_on_a_run_up(const Sim *sim)
{
    const Robot *robot = &sim->world->robot;

    return robot->climb <= 0 && thin_air_at_robot(sim->world, sim->level) &&
           skate_is_on_ice(sim, robot);
}

static int32_t step_warily(World *world, const Level *level, Buttons held, Care care,
                           Events *events)
{
    const Sim sim = {.world = world, .level = level};
    const Robot before = world->robot;
    const bool cuts_jump = before.jumping && !(held & BUTTON_JUMP) && before.body.vy < -PX(4);
    const bool was_on_a_run_up = care == CARE_CLUMSY && is_on_a_run_up(&sim);
    int32_t risk = cuts_jump ? TO_CUT_A_JUMP_SHORT : 0;

    world_step(world, level, held, events);
    if (!before.body.grounded && !before.jumping && world->robot.jumping)
        risk += TO_JUMP_LATE;
    if (!before.body.grounded && world->robot.body.grounded)
        risk += landing_risk(&sim);
    if (world->tick % DANGER_TICKS == 0 &&
        (is_near_danger(&sim) || (care == CARE_CLUMSY && would_be_hurt_nearby(world, level))))
        risk += TO_BRUSH_DANGER;
    if (was_on_a_run_up && world->robot.jumping)
        risk += TO_LEAVE_A_RUN_UP;
    /* Speed leaves less time to mend a slip, so a clumsy player dives only for a reason. */
    return care == CARE_CLUMSY ? CLUMSY_FACTOR * risk + world->robot.diving * TO_DIVE_CLUMSILY
                               : risk;
}

int32_t move_step_warily(World *world, const Level *level, Buttons held, Care care)
{
    return step_warily(world, level, held, care, NULL);
}

int32_t move_play(World *world, const Level *level, Hold move, Care care, Bans bans)
{
    const Buttons changed = world->held ^ move.buttons;
    const int32_t score = world->now.score;
    /* Where it must wait, standing still is cheaper than hopping about. */
    const bool is_still =
        world->robot.body.grounded && !(move.buttons & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP));
    int32_t cost = ((changed & ~(BUTTON_FIRE | BUTTON_JUMP)) ? TO_STEER : 0) +
                   ((changed & move.buttons & BUTTON_JUMP) ? TO_JUMP : 0) +
                   ((changed & move.buttons & BUTTON_THROW) ? TO_THROW : 0);
    Events events;

    for (int32_t tick = 0; tick < move.ticks && world->status == STATUS_PLAYING; tick++) {
        cost += (!is_still || tick % STILL_DISCOUNT == 0) +
                step_warily(world, level, move.buttons, care, bans ? &events : NULL);
        if (bans && bans_are_broken(bans, world, &events))
            return MOVE_IS_BANNED;
    }
    return int_max(1, cost + (world->now.score > score ? FOR_A_PRIZE : 0));
}
