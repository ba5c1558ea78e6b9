#include "sim/robot_move.h"

#include "sim/body.h"
#include "sim/ground.h"

enum { DROP_THROUGH = PX(4), UPDRAFT_PULL = PX(5) / 4 };

static void emit_at_feet(const Sim *sim, EventType type, int32_t value)
{
    const Body *body = &sim->world->robot.body;

    sim_emit(sim, type, body->x, body->y + body->sink, value);
}

static bool can_stand(const Sim *sim, const Robot *robot, const RobotFigures *figures)
{
    const Body *body = &robot->body;

    return !robot->ducked || ground_is_clear(sim, box_standing(body->x, body->y, PX(body->width),
                                                               PX(figures->height)));
}

/* Returns false if it is crushed, even after ducking by itself. */
static bool be_carried(const Sim *sim, Robot *robot, const RobotFigures *figures)
{
    Body *body = &robot->body;
    const Body before = *body;

    if (!body_carry(sim, body))
        return true;
    *body = before;
    body->height = (uint8_t)int_min(figures->duck_height, figures->height);
    robot->ducked = true;
    return !body_carry(sim, body);
}

static void duck(const Sim *sim, Robot *robot, const RobotFigures *figures, Buttons held)
{
    const bool wants_duck = (held & BUTTON_DOWN) && robot->body.grounded;

    if (wants_duck && !robot->ducked)
        emit_at_feet(sim, EVENT_DUCK, 0);
    robot->ducked = wants_duck || !can_stand(sim, robot, figures);
    robot->duck_ticks = (int16_t)(wants_duck ? count_up(robot->duck_ticks) : 0);
    robot->body.height =
        (uint8_t)int_min(figures->height, robot->ducked ? figures->duck_height : UINT8_MAX);
}

static void run(const Sim *sim, Robot *robot, const RobotFigures *figures, Buttons held)
{
    const int32_t direction = ((held & BUTTON_RIGHT) != 0) - ((held & BUTTON_LEFT) != 0);
    Body *body = &robot->body;
    Fixed speed = robot->clinging ? figures->cling_speed : figures->run_speed;
    Fixed acceleration = body->grounded ? figures->run_acceleration : figures->air_acceleration;

    if (direction == -robot->facing) {
        robot->facing = (int8_t)direction;
        robot->turn_ticks = (int16_t)figures->turn_ticks;
    }
    /* It crawls only where it cannot stand, so that a low ceiling never traps it. */
    if (robot->ducked)
        speed = can_stand(sim, robot, figures) ? 0 : figures->crawl_speed;
    if (direction * body->vx < 0)
        acceleration *= 2;
    body->vx = int_approach(body->vx, direction * speed, acceleration);
}

static bool drop_through(const Sim *sim, Robot *robot, Fixed deck_speed)
{
    /* It must get clear of a deck, whichever way that is moving. */
    const Fixed drop = DROP_THROUGH + deck_speed;

    if (!robot->body.grounded || !ground_is_clear(sim, box_moved(body_box(&robot->body), 0, drop)))
        return false;
    robot->body.y += drop;
    robot->body.vy = drop;
    return true;
}

static void jump(const Sim *sim, Robot *robot, const RobotFigures *figures, Buttons held,
                 Fixed deck_speed)
{
    /* The tick of landing is the last in the air, so a remembered jump leaves on the one after. */
    if (robot->jump_press_ticks > figures->jump_memory_ticks + 1 ||
        robot->air_ticks > figures->ledge_ticks)
        return;
    if (!((held & BUTTON_DOWN) && drop_through(sim, robot, deck_speed))) {
        robot->body.vy = -figures->jump_speed;
        robot->jumping = true;
        emit_at_feet(sim, EVENT_JUMP, 0);
    }
    robot->body.grounded = false;
    robot->wants_glide = false;
    robot->jump_press_ticks = LONG_AGO;
    robot->air_ticks = LONG_AGO;
}

static void end_jump(Robot *robot, const RobotFigures *figures)
{
    if (robot->jumping)
        robot->body.vy = int_max(robot->body.vy, -figures->jump_release_speed);
    robot->jumping = false;
    robot->wants_glide = false;
}

/* Hangs from a magnet rail that is at, or just above, the head. */
static void cling(const Sim *sim, Robot *robot, const RobotFigures *figures, Buttons held)
{
    const Box box = body_box(&robot->body);
    const Fixed rail_y = cell_of(box.top) * CELL;
    const Box rail = {box.left, rail_y - 1, box.right, rail_y};
    const bool was_clinging = robot->clinging;

    robot->clinging = (held & BUTTON_JUMP) && !robot->body.grounded &&
                      box.top - rail_y <= figures->magnet_reach &&
                      ground_has(sim, rail, TERRAIN_MAGNET) &&
                      ground_is_clear(sim, box_moved(box, 0, rail_y - box.top));
    if (!robot->clinging)
        return;
    robot->body.y -= box.top - rail_y;
    robot->body.vy = 0;
    robot->jumping = false;
    if (!was_clinging)
        sim_emit(sim, EVENT_CLING, robot->body.x, rail_y, 0);
}

/* A press just before landing means a jump, so the rotor must not swallow it. */
static bool is_about_to_jump(const Sim *sim, const Robot *robot, const RobotFigures *figures)
{
    const int32_t ticks_left = figures->jump_memory_ticks - robot->jump_press_ticks;

    return ticks_left >= 0 && robot->body.vy > 0 &&
           body_floor_below(sim, body_box(&robot->body), robot->body.vy * (ticks_left + 1)) !=
               NO_SURFACE;
}

static void glide(const Sim *sim, Robot *robot, const RobotFigures *figures)
{
    Body *body = &robot->body;
    const bool may_open = robot->gliding || robot->lifted ||
                          (body->vy >= 0 && !is_about_to_jump(sim, robot, figures));

    robot->gliding =
        robot->wants_glide && robot->rotor > 0 && !body->grounded && !robot->clinging && may_open;
    if (!robot->gliding)
        return;
    robot->jumping = false;
    if (body->vy > figures->glide_sink)
        body->vy = int_max(figures->glide_sink, body->vy - figures->glide_brake);
    robot->rotor--;
    if (robot->rotor == ROTOR_LOW_TICKS || robot->rotor == 0)
        emit_at_feet(sim, robot->rotor == 0 ? EVENT_ROTOR_EMPTY : EVENT_ROTOR_LOW, 0);
}

static void ride_updraft(Robot *robot)
{
    if (!robot->lifted || robot->clinging || robot->body.vy <= -robot->updraft)
        return;

    /* It catches a fall more sharply than it starts a climb. */
    const Fixed pull = robot->body.vy > 0 ? 2 * UPDRAFT_PULL : UPDRAFT_PULL;
    robot->body.vy = int_max(-robot->updraft, robot->body.vy - pull);
    robot->jumping = false;
    robot->air_ticks = LONG_AGO;
}

/* Nudges a rising head round a corner that it would only just clip. */
static void slip_round_corner(const Sim *sim, Body *body, const RobotFigures *figures)
{
    Box swept = body_box(body);

    swept.top += body->vy;
    if (body->vy >= 0 || ground_is_clear(sim, swept) || ground_has(sim, swept, TERRAIN_MAGNET))
        return;

    const Fixed nudges[] = {(cell_of(swept.left) + 1) * CELL - swept.left,
                            cell_of(swept.right - 1) * CELL - swept.right};
    for (int32_t i = 0; i < COUNT_OF(nudges); i++) {
        if (int_abs(nudges[i]) <= figures->corner_slip &&
            ground_is_clear(sim, box_moved(swept, nudges[i], 0))) {
            body->x += nudges[i];
            return;
        }
    }
}

static Fixed kept_in_arena(const Sim *sim, const Body *body, Fixed dx)
{
    const Box arena = sim->world->arena;
    const Box box = body_box(body);

    if (arena.left == arena.right)
        return dx;
    return int_clamp(dx, int_min(0, arena.left - box.left), int_max(0, arena.right - box.right));
}

static Fixed wind_push(const Robot *robot, const RobotFigures *figures)
{
    if (robot->ducked)
        return 0;
    if (robot->body.grounded || robot->clinging)
        return fixed_scale(robot->wind, figures->wind_on_foot, 100);
    return robot->wind;
}

static void travel(const Sim *sim, Robot *robot, const RobotFigures *figures)
{
    Body *body = &robot->body;
    const bool was_grounded = body->grounded;
    const Fixed falling_speed = body->vy;
    const Fixed own_speed = kept_in_arena(sim, body, body->vx);
    const Fixed blown_speed = kept_in_arena(sim, body, body->vx + wind_push(robot, figures));

    body->vx = blown_speed;

    const bool is_stopped = body_move_x(sim, body) && int_sign(own_speed) == int_sign(blown_speed);
    slip_round_corner(sim, body, figures);

    const Hits hits = body_move_y(sim, body);
    body->vx = is_stopped ? 0 : own_speed;
    if ((hits & HIT_CEILING) && falling_speed < -figures->jump_release_speed)
        sim_emit(sim, EVENT_BUMP, body->x, body_box(body).top, 0);
    if ((hits & HIT_FLOOR) && !was_grounded)
        emit_at_feet(sim, EVENT_LAND, fixed_floor(falling_speed));
    if (hits & (HIT_CEILING | HIT_FLOOR))
        robot->jumping = false;
    if (hits & HIT_FLOOR)
        robot->wants_glide = robot->gliding = false;
}

static void fall(Robot *robot, const RobotFigures *figures)
{
    Body *body = &robot->body;
    const bool at_apex = robot->jumping && int_abs(body->vy) < figures->apex_speed;
    const Fixed limit =
        robot->gliding ? int_max(body->vy, figures->glide_sink) : figures->fall_speed;

    if (!body->grounded && !robot->clinging)
        body->vy = int_min(body->vy + (at_apex ? figures->apex_gravity : figures->gravity), limit);
}

void robot_move(Sim *sim, Buttons held, Buttons pressed)
{
    Robot *robot = &sim->world->robot;
    const RobotFigures *figures = robot_figures(sim->level);
    const Fixed was_at = robot->body.y;

    if (!be_carried(sim, robot, figures)) {
        robot_kill(sim);
        return;
    }

    const Fixed deck_speed = int_abs(robot->body.y - was_at);
    robot->jump_press_ticks = count_up(robot->jump_press_ticks);
    if (pressed & BUTTON_JUMP) {
        robot->jump_press_ticks = 0;
        robot->wants_glide = true;
    }
    duck(sim, robot, figures, held);
    if (robot->stun_ticks == 0) {
        run(sim, robot, figures, held);
        jump(sim, robot, figures, held, deck_speed);
    }
    if (!(held & BUTTON_JUMP))
        end_jump(robot, figures);
    glide(sim, robot, figures);
    ride_updraft(robot);
    travel(sim, robot, figures);
    cling(sim, robot, figures, held);
    fall(robot, figures);

    robot->air_ticks = (int16_t)(robot->body.grounded ? 0 : count_up(robot->air_ticks));
    if (robot->body.grounded || robot->gliding || robot->clinging || robot->lifted ||
        robot->body.y > robot->floor_y)
        robot->floor_y = robot->body.y;
    robot->updraft = robot->wind = 0;
    robot->lifted = false;
}
