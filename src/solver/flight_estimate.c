#include "solver/flight_estimate.h"

#include "sim/actor.h"
#include "sim/air/aurora.h"
#include "sim/air/thin_air.h"
#include "sim/enemy.h"
#include "sim/moves/flight.h"
#include "sim/moves/great.h"
#include "sim/moves/throw.h"

enum {
    RISE_LIMIT = 20 * CELL,
    CATCH_HEIGHT = PX(70),
    /* In ticks. */
    MOMENTUM_WORTH = 5, /* For each pixel a tick, in the air. */
    WOUNDS_WORTH = 14,  /* A flyer that is all but down. */
    DROPPED_ROTOR_WORTH = 26,
    PLUNGE_WORTH = 20, /* A glider in a free fall, for the dive that it allows. */
    PROSPECT_RANGE = 12 * CELL
};

typedef struct Reading {
    const DistanceField *field;
    const Robot *robot;
    int32_t wings; /* In sixteenths. */
} Reading;

static int32_t ticks_at(const Reading *reading, Point feet, int32_t rise)
{
    const int32_t wings = reading->wings / 16;
    const int32_t part = reading->wings % 16;
    const int32_t less = distance_field_ticks_at(reading->field, feet, rise, wings);

    if (part == 0)
        return less;
    return less +
           (distance_field_ticks_at(reading->field, feet, rise, wings + 1) - less) * part / 16;
}

static GridCell cell_at(const Reading *reading, Fixed x, Fixed y)
{
    const TerrainGrid *grid = reading->field->grid;
    const Rect cell = cells_within(grid->area, (Box){x, y - 1, x + 1, y});

    return terrain_grid_cell(grid, cell.x, cell.y);
}

static bool is_open(const Reading *reading, Fixed x, Fixed y)
{
    return !(cell_at(reading, x, y).marks & (GRID_WALL | GRID_DEADLY));
}

/* For a robot in the air that will rise this much, or as far as a ceiling lets it. */
static int32_t ticks_in_air(const Reading *reading, Fixed height)
{
    const Body *body = &reading->robot->body;
    Fixed y = body->y;

    for (; height > 0 && is_open(reading, body->x, y - int_min(height, CELL)); height -= CELL)
        y -= int_min(height, CELL);

    const int32_t here = ticks_at(reading, (Point){body->x, y}, 0);
    const Fixed assumed =
        reading->wings > 0 ? stance_glide_height(reading->field->grid, reading->robot) : CELL / 2;
    const Fixed above = (cell_of(y - 1) + 1) * CELL - y - assumed;
    const Point neighbour = {body->x, y - int_sign(above) * CELL};
    if (!is_open(reading, neighbour.x, neighbour.y))
        return here;
    return here + int_clamp(ticks_at(reading, neighbour, 0) - here, -TO_FLY, TO_FLY) *
                      int_abs(above) / CELL;
}

/* The best place on an arc through thin air, which is far longer than the field's jumps. */
static int32_t ticks_along_arc(const Reading *reading, const Level *level, Fixed gravity, Fixed vy)
{
    enum { STRIDE = 2, LONGEST = 100 };
    Body body = reading->robot->body;
    const bool starts_thin = cell_at(reading, body.x, body.y).is_thin;
    int32_t best = ticks_in_air(reading, 0);

    body.vy = vy;
    for (int32_t ticks = STRIDE; ticks <= LONGEST; ticks += STRIDE) {
        body.x += STRIDE * body.vx;
        body.y += STRIDE * body.vy;
        body.vy = int_min(body.vy + STRIDE * gravity, robot_figures(level)->fall_speed);
        if (!is_open(reading, body.x, body.y) || body.y > level_bounds(level).bottom)
            break;
        best = int_min(best, ticks + ticks_at(reading, (Point){body.x, body.y}, 0));
        if (cell_at(reading, body.x, body.y).is_thin != starts_thin)
            break;
    }
    return best;
}

/* The best place ahead on an aurora, which may first lead away. */
static int32_t ticks_along_aurora(const Reading *reading, const Spawn *aurora)
{
    enum { STRIDE = 6, LONGEST = 150 };
    const Reading filled = {reading->field, reading->robot,
                            int_max(reading->wings, 16 * FULL_GLIDER)};
    int32_t best = INT32_MAX;

    for (int32_t ticks = 0; ticks <= LONGEST; ticks += STRIDE) {
        const Point place = aurora_point(aurora, reading->robot->ride.distance +
                                                     ticks * aurora_figures(aurora)->speed);

        if (ticks > 0 && !is_open(reading, place.x, place.y))
            break;
        best = int_min(best, ticks + ticks_at(&filled, (Point){place.x, place.y + CELL / 2}, 0));
    }
    return best;
}

static int32_t ticks_by_field(const Reading *reading, const World *world, const Level *level)
{
    const RobotFigures *figures = robot_figures(level);
    const Robot *robot = reading->robot;
    const Point feet = {robot->body.x, robot->body.y};
    const ThinAirFigures *thin = thin_air_at_robot(world, level);

    /* A jump in hand is as good as one made, or it would hop over every hill that gives speed. */
    if (thin && robot->air_ticks <= figures->ledge_ticks)
        return int_min(ticks_at(reading, feet, JUMP_ROWS),
                       ticks_along_arc(
                           reading, level, thin->gravity,
                           -figures->jump_speed -
                               fixed_scale(robot->climb, flight_figures(level)->slope_boost, 100)));
    if (robot->air_ticks <= figures->ledge_ticks)
        return ticks_at(reading, feet, JUMP_ROWS);

    if (ride_aurora(level, &robot->ride))
        return ticks_along_aurora(reading, ride_aurora(level, &robot->ride));

    if (thin && !robot->gliding)
        return ticks_along_arc(reading, level, thin->gravity, robot->body.vy);

    const int64_t speed = robot->gliding ? 0 : int_max(-robot->body.vy, 0);
    const int64_t coast = speed * speed / (2 * int_max(figures->gravity, 1));
    const Fixed thrown = (Fixed)(coast < RISE_LIMIT ? coast : RISE_LIMIT);
    const Fixed height = thrown + int_max(robot->swoop_height, 0) +
                         (rotor_is_thrown(world) && !robot->catch_is_spent ? CATCH_HEIGHT : 0);
    const int32_t rows = cell_of(feet.y - 1) - cell_of(feet.y - thrown - 1);
    int32_t ticks = ticks_in_air(reading, 0);

    if (height > 0)
        ticks = int_min(ticks, ticks_in_air(reading, height));
    return rows > 0 ? int_min(ticks, ticks_at(reading, feet, int_min(rows, JUMP_ROWS))) : ticks;
}

/* Momentum is worth something only if it carries the robot the right way. */
static int32_t for_momentum(const Reading *reading, const Level *level)
{
    const Robot *robot = reading->robot;
    const Point feet = {robot->body.x, robot->body.y};
    const Point ahead = {feet.x + int_sign(robot->momentum) * 2 * CELL, feet.y};

    if (robot->momentum == 0)
        return 0;

    const int32_t worth =
        int_abs(robot->momentum) * (robot->body.grounded && !level->has_ice ? 1 : MOMENTUM_WORTH);
    const int32_t loss = distance_field_ticks_at(reading->field, ahead, 0, FULL_GLIDER) -
                         distance_field_ticks_at(reading->field, feet, 0, FULL_GLIDER);
    /* A loss of this size is only the field's next row of sinking. */
    return loss < 0 || (loss > TO_HOVER / 2 && loss < TO_HOVER) ? worth / FIXED_ONE : 0;
}

/* A rotor takes several moves to win: hits, and then a catch. Each should look like progress. */
static int32_t for_prospect(const World *world, const Level *level)
{
    const Point robot = robot_centre(&world->robot);
    int32_t best = 0;

    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        const Fixed distance = int_abs(actor->body.x - robot.x) + int_abs(actor->body.y - robot.y);

        if (distance > PROSPECT_RANGE)
            continue;
        if (actor->kind == KIND_ROTOR && actor->spawn == NO_SPAWN) {
            best = int_max(best, DROPPED_ROTOR_WORTH - distance / CELL);
        } else if (kinds[actor->kind]->flags & IS_FLYER) {
            const int32_t full = ((const EnemyFigures *)actor_figures(level, actor))->health;

            /* A stepping stone has a health of 1 from the start. */
            if (actor->health > 1 || actor->flash_ticks > 0)
                best = int_max(best, WOUNDS_WORTH * (full - actor->health) / int_max(full, 1));
        }
    }
    return best;
}

static int32_t for_plunging(const Robot *robot)
{
    return robot->free_fall > 0 && robot->rotor > 1 && robot->rotor_kind == ROTOR_GLIDER
               ? PLUNGE_WORTH
               : 0;
}

/* Flying ahead of the middle of a scrolling view gains nothing, and leaves less time to react. */
static int32_t for_leading(const World *world)
{
    const Point drift = world->robot.drift;
    const Point robot = robot_centre(&world->robot);
    const Fixed across = int_sign(drift.x) * (robot.x - world->camera.x - PX(VIEW_WIDTH / 2));
    const Fixed down = int_sign(drift.y) * (robot.y - world->camera.y - PX(VIEW_HEIGHT / 2));

    return ((drift.x != 0 ? int_max(across + 2 * CELL, 0) : 0) +
            (int_abs(drift.y) > int_abs(drift.x) ? int_max(down, 0) : 0)) /
           PX(1);
}

int32_t flight_estimate(const DistanceField *field, const World *world, const Level *level)
{
    const Reading reading = {field, &world->robot, wings_of(world, level)};

    if (robot_is_on_great(&world->robot))
        return ticks_at(&reading, (Point){world->robot.body.x, world->robot.body.y}, 0) +
               for_leading(world);
    return ticks_by_field(&reading, world, level) - for_momentum(&reading, level) -
           for_prospect(world, level) - for_plunging(&world->robot);
}
