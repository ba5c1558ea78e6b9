#include "solver/move_list.h"

#include "sim/actor.h"
#include "sim/air/frost.h"
#include "sim/air/thin_air.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"
#include "sim/moves/great.h"
#include "sim/moves/skate.h"
#include "sim/moves/throw.h"
#include "sim/rooms.h"
#include "solver/heuristics.h"

enum { USUAL_TICKS = 6, WAIT_TICKS = 24, LONG_DIVE_TICKS = 18, CRATE_RANGE = 5 * CELL };
/* How far off its line, and beyond its range, a target is still worth a throw. */
enum { THROW_SPREAD = 2 * CELL, THROW_SLACK = 4 * CELL };

typedef struct Targets {
    bool any, above;
} Targets;

static Targets find_targets(const World *world, const Level *level, Bans bans)
{
    const Body *robot = &world->robot.body;
    const Box view = box_grown(world_view(world), CELL, CELL);
    Targets targets = {0};

    if (bans & BAN_FIRE)
        return targets;
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const Body *body = &actor->body;

        if (!kinds[actor->kind]->shot || !box_holds(view, body->x, body->y))
            continue;
        targets.any = true;
        targets.above |= body->y < robot->y - CELL && int_abs(body->x - robot->x) < 4 * CELL;
    }

    const CellRange cells = cells_of(box_grown(body_box(robot), CRATE_RANGE, CRATE_RANGE));
    for (int32_t row = cells.top; row <= cells.bottom && level->crate_count > 0; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (ground_at(world, level, column, row) != &terrain_info[TERRAIN_CRATE])
                continue;
            targets.any = true;
            targets.above |= row * CELL < robot->y && int_abs(column - cell_of(robot->x)) <= 1;
        }
    }
    return targets;
}

static Buttons toward(int32_t direction)
{
    return direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* The directions in which a zone of air would do something with a thrown rotor. */
static Buttons find_throws_into_air(const World *world, const Level *level)
{
    const Point from = robot_centre(&world->robot);
    const Box near =
        box_grown((Box){from.x, from.y, from.x, from.y}, throw_range(level), throw_range(level));

    for (int32_t i = 0; i < level->zone_count; i++) {
        const Spawn *zone = level->zones[i];

        if (zone->kind != KIND_THIN_AIR && box_overlaps(zone->reach, near))
            return toward(world->robot.facing) | BUTTON_UP | BUTTON_DOWN;
    }
    return 0;
}

/* The directions in which a thrown rotor might hit something. */
static Buttons find_throws(const World *world, const Level *level)
{
    const Point from = robot_centre(&world->robot);
    const Fixed range = throw_range(level) + THROW_SLACK;
    Buttons ways = find_throws_into_air(world, level);

    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        const Kind *kind = kinds[actor->kind];
        const Spawn *spawn = actor_spawn(level, actor);
        const bool is_switch = spawn && (kind->flags & IS_SWITCH);

        if (!kind->shot || actor->hidden || (is_switch && world_has_bit(world, spawn->bit)))
            continue;

        const Box box = is_switch ? spawn->area : actor_bounds(level, actor);
        const Fixed dx = int_clamp(from.x, box.left, box.right) - from.x;
        const Fixed dy = int_clamp(from.y, box.top, box.bottom) - from.y;
        if (int_abs(dy) <= THROW_SPREAD && int_abs(dx) <= range)
            ways |= toward(dx);
        /* A throw up or down keeps the robot's speed across. */
        if (int_abs(dx - 8 * world->robot.body.vx) <= 2 * THROW_SPREAD && int_abs(dy) <= range &&
            int_abs(dy) > CELL / 2)
            ways |= dy < 0 ? BUTTON_UP : BUTTON_DOWN;
    }
    return ways;
}

static int32_t list_throws(const World *world, const Level *level, Buttons fire, Buttons *buttons)
{
    const Robot *robot = &world->robot;
    const bool is_in_air = !robot->body.grounded;
    const Buttons base = BUTTON_THROW | fire | (is_in_air ? world->held & BUTTON_JUMP : 0);
    const Buttons steering = world->held & (BUTTON_LEFT | BUTTON_RIGHT);
    /* The catch lifts it, so a throw at nothing can be of use. */
    const bool is_for_lift = is_in_air && !robot->catch_is_spent && robot->body.vy > -PX(6);
    const Buttons ways = find_throws(world, level) | (is_for_lift ? toward(robot->facing) : 0);
    int32_t count = 0;

    for (int32_t way = BUTTON_LEFT; way <= BUTTON_DOWN; way <<= 1) {
        if (ways & way)
            buttons[count++] = (Buttons)(base | way | (way >= BUTTON_UP ? steering : 0));
    }
    return count;
}

static bool may_dive(const World *world, const Level *level, Bans bans)
{
    const Robot *robot = &world->robot;

    return has_flight(level) && !(bans & (BAN_DIVE | BAN_GLIDE)) && !robot->body.grounded &&
           robot->rotor > 0 && robot->rotor_kind == ROTOR_GLIDER && !robot->down_is_spent;
}

/* What a map's `moves` add. */
static int32_t list_added(const World *world, const Level *level, Bans bans, Buttons fire,
                          Buttons *buttons)
{
    const Robot *robot = &world->robot;
    const Buttons down_ahead = BUTTON_DOWN | toward(robot->facing);
    int32_t count = 0;

    if (has_flight(level) && robot->body.grounded && robot->body.vx != 0)
        buttons[count++] = down_ahead | fire;
    if (robot->sliding && !(world->held & BUTTON_JUMP))
        buttons[count++] = down_ahead | fire | BUTTON_JUMP;
    if (may_dive(world, level, bans))
        buttons[count++] = down_ahead | fire | BUTTON_JUMP;
    if (!robot->body.grounded && !(bans & BAN_DIVE) &&
        (thin_air_at_robot(world, level) || rotor_is_frozen(world)))
        buttons[count++] = down_ahead | fire;
    if (rotor_is_frozen(world) && !(world->held & BUTTON_THROW))
        buttons[count++] = BUTTON_THROW | (world->held & (BUTTON_LEFT | BUTTON_RIGHT));
    /* In a free fall a dive is steered, and goes straight down by itself. */
    if (may_dive(world, level, bans) && robot->free_fall > 0) {
        buttons[count++] = BUTTON_DOWN | fire | BUTTON_JUMP;
        buttons[count++] = BUTTON_DOWN | toward(-robot->facing) | fire | BUTTON_JUMP;
    }
    /* Down holds a lifter level, and with fire drops bombs. */
    if (!robot->body.grounded && robot->rotor > 0 && robot->rotor_kind == ROTOR_LIFTER) {
        buttons[count++] = down_ahead | fire | BUTTON_JUMP;
        if (fire)
            buttons[count++] = BUTTON_DOWN | fire | BUTTON_JUMP;
    }
    if ((level->moves & MOVES_THROW) && robot->rotor > 0 &&
        !((world->held | bans_buttons(bans)) & BUTTON_THROW))
        count += list_throws(world, level, fire, buttons + count);
    return count;
}

/* Each of the eight directions and none, and a dash in each while there is something to ram. */
static int32_t list_on_great(const World *world, const Level *level, Bans bans, Buttons *buttons)
{
    static const Buttons across[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const Buttons upright[] = {0, BUTTON_UP, BUTTON_DOWN};
    const bool has_target = find_targets(world, level, 0).any;
    const Buttons fire = has_target && !(bans & BAN_FIRE) ? BUTTON_FIRE : 0;
    const bool may_dash = has_target && world->robot.recharge_ticks == 0 && !(bans & BAN_DIVE) &&
                          !(world->held & BUTTON_JUMP);
    int32_t count = 0;

    for (int32_t i = 0; i < COUNT_OF(across) * COUNT_OF(upright); i++) {
        const Buttons way = across[i % COUNT_OF(across)] | upright[i / COUNT_OF(across)];

        buttons[count++] = way | fire;
        if (may_dash && way != 0)
            buttons[count++] = way | fire | BUTTON_JUMP;
    }
    return count;
}

static int32_t list_buttons(const World *world, const Level *level, Bans bans,
                            Buttons buttons[MOVE_LIMIT])
{
    static const Buttons directions[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    const Body *body = &world->robot.body;
    const Targets targets = find_targets(world, level, bans);
    const Buttons fire = targets.any ? BUTTON_FIRE : 0;
    const Buttons jump = body->grounded ? 0 : world->held & BUTTON_JUMP;
    /* On the ground, a button that is still down does nothing. */
    const bool can_jump = !body->grounded || !(world->held & BUTTON_JUMP);
    int32_t count = 0;

    for (int32_t i = 0; i < COUNT_OF(directions); i++) {
        buttons[count++] = directions[i] | fire;
        if (can_jump)
            buttons[count++] = directions[i] | fire | BUTTON_JUMP;
        if (targets.above)
            buttons[count++] = directions[i] | fire | jump | BUTTON_UP;
    }
    if (warp_at_robot(world, level))
        buttons[count++] = BUTTON_UP;
    if (fire)
        buttons[count++] = (world->held & (BUTTON_LEFT | BUTTON_RIGHT)) | jump;
    if (body->grounded) {
        const Box below = box_moved(body_box(body), 0, PX(4));

        buttons[count++] = BUTTON_DOWN | fire;
        if (can_jump && ground_obstacle_top(world, level, below) == NO_SURFACE)
            buttons[count++] = BUTTON_DOWN | BUTTON_JUMP | fire;
    }
    return count + list_added(world, level, bans, fire, buttons + count);
}

int32_t move_list(const World *world, const Level *level, int32_t hold, Bans bans,
                  Hold moves[MOVE_LIMIT])
{
    const Buttons assists = world->held & ASSISTS;
    const int32_t usual = int_max(hold, USUAL_TICKS);
    const Buttons spent =
        BUTTON_RETRY | bans_buttons(bans) | (world->robot.body.grounded ? BUTTON_JUMP : 0);
    Buttons buttons[MOVE_LIMIT];
    const int32_t button_count = robot_is_on_great(&world->robot)
                                     ? list_on_great(world, level, bans, buttons)
                                     : list_buttons(world, level, bans, buttons);
    int32_t count = 0;

    for (int32_t i = 0; i < button_count; i++) {
        moves[count++] = (Hold){usual, buttons[i] | assists};
        if (hold < usual)
            moves[count++] = (Hold){hold, buttons[i] | assists};
    }
    /* Holding on a little longer reaches the timings between whole moves. */
    if (world->held & (BUTTON_LEFT | BUTTON_RIGHT))
        moves[count++] = (Hold){usual + USUAL_TICKS / 2, world->held & (Buttons)~spent};
    if (world->robot.body.grounded &&
        (world->actor_count + world->crumble_count > 0 || search_triggers_phase(world, level) > 0))
        moves[count++] = (Hold){int_max(hold, WAIT_TICKS), buttons[0] | assists};
    if (world->robot.hovering && level->moves)
        moves[count++] = (Hold){int_max(hold, WAIT_TICKS), assists};
    /* A dive pays only once it has gathered speed. */
    if (may_dive(world, level, bans) && !world->robot.diving && hold < LONG_DIVE_TICKS)
        moves[count++] = (Hold){LONG_DIVE_TICKS, buttons[0] | toward(world->robot.facing) |
                                                     BUTTON_DOWN | BUTTON_JUMP | assists};
    return count;
}

static bool has_thin_air(const Level *level)
{
    for (int32_t i = 0; i < level->zone_count; i++) {
        if (level->zones[i]->kind == KIND_THIN_AIR)
            return true;
    }
    return false;
}

bool move_list_run_up(const World *world, const Level *level, int32_t hold, Hold *slide)
{
    const Robot *robot = &world->robot;

    if (!robot->body.grounded || robot->facing * robot->body.vx <= 0 || !has_flight(level) ||
        !has_thin_air(level))
        return false;

    World copy = *world;
    *slide = (Hold){int_max(hold, USUAL_TICKS),
                    BUTTON_DOWN | toward(robot->facing) | (world->held & ASSISTS)};
    return skate_is_on_ice(&(Sim){.world = &copy, .level = level}, robot);
}
