#include "sim/moves/great.h"

#include "sim/body.h"
#include "sim/robot_move.h"

typedef struct GreatFigures {
    Fixed speed, acceleration, brake, dash_speed;
    int32_t dash_ticks, recharge_ticks;
} GreatFigures;

static const Figure great_figure_list[] = {
    FIGURE(GreatFigures, speed, PIXELS, 0, 20, "Its top speed, on top of the view's"),
    FIGURE(GreatFigures, acceleration, PIXELS, 0, 20, "Speed gained each tick"),
    FIGURE(GreatFigures, brake, PIXELS, 0, 20, "Speed lost each tick as it stops or turns"),
    FIGURE(GreatFigures, dash_speed, PIXELS, 0, 24, "The speed of its dash"),
    FIGURE(GreatFigures, dash_ticks, WHOLE, 1, 600, "How long a dash lasts"),
    FIGURE(GreatFigures, recharge_ticks, WHOLE, 1, 3600, "Ticks from one dash to the next"),
};

const Kind kind_great = {
    .name = "great",
    .help =
        "The Commodore's rotor, where a map's `moves` has `flight`: it flies anywhere, for good",
    .figures = great_figure_list,
    .figure_count = COUNT_OF(great_figure_list),
    .animations = {"float", "worn", "spin"},
};

/* The room that it keeps from the edge of the view. The rotor needs more, over its head. */
enum { MARGIN = PX(10), TOP_MARGIN = PX(36) };

static const GreatFigures *great_figures(const Level *level)
{
    return (const GreatFigures *)level->kind_data[KIND_GREAT].figures;
}

int32_t great_recharge_ticks(const Level *level)
{
    return great_figures(level)->recharge_ticks;
}

bool great_is_roaming(const Sim *sim)
{
    const World *world = sim->world;

    return (sim->level->moves & MOVES_ROTORS) && robot_is_on_great(&world->robot) &&
           world->channels[CHANNEL_CAMERA] == 0 && world->arena.left == world->arena.right;
}

/* A diagonal is no faster than a straight line. */
static Point held_velocity(Buttons held, Fixed speed)
{
    const int32_t x = ((held & BUTTON_RIGHT) != 0) - ((held & BUTTON_LEFT) != 0);
    const int32_t y = ((held & BUTTON_DOWN) != 0) - ((held & BUTTON_UP) != 0);
    const Fixed each = x != 0 && y != 0 ? fixed_scale(speed, 181, 256) : speed;

    return (Point){x * each, y * each};
}

static Fixed steered(const GreatFigures *figures, Fixed velocity, Fixed wanted)
{
    const bool is_gaining = velocity * (int64_t)wanted >= 0 && int_abs(wanted) > int_abs(velocity);

    return int_approach(int_clamp(velocity, -figures->speed, figures->speed), wanted,
                        is_gaining ? figures->acceleration : figures->brake);
}

static void dash(const Sim *sim, Robot *robot, Buttons held)
{
    const GreatFigures *figures = great_figures(sim->level);
    const Point aimed = held_velocity(held, figures->dash_speed);

    robot->body.vx = aimed.x == 0 && aimed.y == 0 ? robot->facing * figures->dash_speed : aimed.x;
    robot->body.vy = aimed.y;
    robot->diving = true;
    robot->dash_ticks = (int16_t)figures->dash_ticks;
    robot->recharge_ticks = (int16_t)figures->recharge_ticks;
    robot->jump_press_ticks = LONG_AGO;
    sim_emit(sim, EVENT_GREAT_DASH, robot->body.x, robot_centre(robot).y, 0);
}

/* Where it may be after this tick. */
static Box airspace(const Sim *sim, Point drift)
{
    const World *world = sim->world;
    Box box = level_bounds(sim->level);

    if (world->arena.left != world->arena.right)
        box = world->arena;
    else if (world->channels[CHANNEL_CAMERA] > 0)
        box = box_moved(world_view(world), drift.x, drift.y);
    return (Box){box.left + MARGIN, box.top + TOP_MARGIN, box.right - MARGIN, box.bottom - MARGIN};
}

/* Terrain stops the body but not its own speed, so that it slides along a wall and off the end. */
static void travel(const Sim *sim, Robot *robot)
{
    const Point drift = robot->drift;
    const Box room = airspace(sim, drift);
    const Box box = box_moved(body_box(&robot->body), drift.x, drift.y);
    Body moved = robot->body;

    moved.vx = drift.x + int_clamp(moved.vx + robot->wind, int_min(room.left - box.left, 0),
                                   int_max(room.right - box.right, 0));
    moved.vy = drift.y + int_clamp(moved.vy - robot->updraft, int_min(room.top - box.top, 0),
                                   int_max(room.bottom - box.bottom, 0));
    moved.grounded = false;
    body_move_x(sim, &moved);
    body_move_y(sim, &moved);
    robot->body.x = moved.x;
    robot->body.y = moved.y;
    robot->body.sink = 0;
    robot->body.grounded = false;
}

void great_fly(const Sim *sim, Robot *robot, Buttons held)
{
    const GreatFigures *figures = great_figures(sim->level);
    const Point wanted = held_velocity(held, figures->speed);

    robot->gliding = true;
    if (robot->drift.x != 0)
        robot->facing = (int8_t)int_sign(robot->drift.x);
    robot->recharge_ticks = count_down(robot->recharge_ticks);
    robot->dash_ticks = count_down(robot->dash_ticks);
    robot->diving &= robot->dash_ticks > 0;
    if (robot->recharge_ticks == 0 &&
        robot->jump_press_ticks <= robot_figures(sim->level)->jump_memory_ticks)
        dash(sim, robot, held);
    if (!robot->diving) {
        robot->body.vx = steered(figures, robot->body.vx, wanted.x);
        robot->body.vy = steered(figures, robot->body.vy, wanted.y);
    }
    travel(sim, robot);
}

void great_rebound(Robot *robot)
{
    robot->diving = false;
    robot->body.vx = -robot->body.vx;
    robot->body.vy = -robot->body.vy;
}
