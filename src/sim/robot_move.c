#include "sim/robot_move.h"

#include "sim/air/aurora.h"
#include "sim/air/frost.h"
#include "sim/air/thin_air.h"
#include "sim/body.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"
#include "sim/moves/free_fall.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/moves/skate.h"
#include "sim/moves/throw.h"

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

static Fixed own_top_speed(const Sim *sim, const Robot *robot, const RobotFigures *figures)
{
    /* It crawls only where it cannot stand, so that a low ceiling never traps it. */
    if (robot->ducked)
        return can_stand(sim, robot, figures) ? 0 : figures->crawl_speed;
    if (robot_is_lifting(robot))
        return lifter_speed(sim->level);
    return robot->clinging ? figures->cling_speed : figures->run_speed;
}

static void run(const Sim *sim, Robot *robot, const RobotFigures *figures, Buttons held,
                const ThinAirFigures *thin)
{
    int32_t direction = ((held & BUTTON_RIGHT) != 0) - ((held & BUTTON_LEFT) != 0);
    Body *body = &robot->body;
    Fixed acceleration = body->grounded ? figures->run_acceleration : figures->air_acceleration;
    const bool is_on_ice = sim->level->has_ice && skate_is_on_ice(sim, robot);

    if (has_flight(sim->level)) {
        momentum_fade(sim, robot, direction);
        slide_step(sim, robot, held, direction, is_on_ice);
        momentum_climb(sim, robot);
    }
    if (is_on_ice)
        skate_step(sim, robot, own_top_speed(sim, robot, figures) > 0 ? direction : 0);
    if (robot->sliding || dart_is_committed(sim->level, robot))
        return;
    if (direction == -robot->facing) {
        robot->facing = (int8_t)direction;
        robot->turn_ticks = (int16_t)figures->turn_ticks;
    }
    if (is_on_ice)
        return;
    if (thin && !body->grounded && !robot->clinging) {
        thin_air_steer(sim, thin, direction);
        return;
    }
    /* A dive goes forward by itself, since many keyboards cannot hold so many keys. It waits until
     * it is under way, or aiming a throw downward would lunge. */
    if ((robot->diving || robot->swooping) && robot->facing * robot->momentum > PX(1))
        direction = int_sign(robot->facing);
    if (direction * body->vx < 0)
        acceleration *= 2;
    body->vx = int_approach(
        body->vx, direction * own_top_speed(sim, robot, figures) + robot->momentum, acceleration);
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
                 Fixed deck_fall)
{
    /* The tick of landing is the last in the air, so a remembered jump leaves on the one after. */
    if (robot->jump_press_ticks > figures->jump_memory_ticks + 1 ||
        robot->air_ticks > figures->ledge_ticks)
        return;
    if (!((held & BUTTON_DOWN) && !robot->sliding &&
          drop_through(sim, robot, int_abs(deck_fall)))) {
        robot->body.vy = -figures->jump_speed;
        if (has_flight(sim->level))
            robot->body.vy -=
                int_max(-deck_fall,
                        fixed_scale(robot->climb, flight_figures(sim->level)->slope_boost, 100));
        /* In thin air a tap at a lip must not fly worse than no jump, so only a tuck cuts it. */
        robot->jumping =
            robot->climb <= figures->run_speed || !thin_air_at_robot(sim->world, sim->level);
        emit_at_feet(sim, EVENT_JUMP, 0);
    }
    robot->body.grounded = false;
    robot->wants_glide = robot->sliding = false;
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

    robot->clinging = (held & BUTTON_JUMP) && !robot->body.grounded && !robot->diving &&
                      !robot_is_darting(robot) && box.top - rail_y <= figures->magnet_reach &&
                      ground_has(sim, rail, TERRAIN_MAGNET) &&
                      ground_is_clear(sim, box_moved(box, 0, rail_y - box.top));
    if (!robot->clinging)
        return;
    robot->body.y -= box.top - rail_y;
    robot->body.vy = 0;
    robot->jumping = false;
    /* Jump is held, so there is no second press to open the rotor at the rail's end. */
    robot->wants_glide |= has_flight(sim->level);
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

static bool may_open_rotor(const Sim *sim, const Robot *robot, const RobotFigures *figures)
{
    /* A glider would cut a rise short, so it waits for the top. The others answer a press at once.
     */
    if (robot->body.vy < 0)
        return robot->gliding || robot->lifted ||
               (robot->rotor_kind != ROTOR_GLIDER && robot->jump_press_ticks == 0);
    return robot->gliding || robot->lifted || !is_about_to_jump(sim, robot, figures);
}

static void use_charge(const Sim *sim, Robot *robot)
{
    /* Its last tick lasts out a swoop, so that running dry never wastes a dive. */
    if (robot->rotor == 1 && robot->swooping)
        return;
    robot->rotor--;
    if (robot->rotor == 0 && robot->rotor_kind != ROTOR_GLIDER)
        rotors_spend(sim, robot);
    else if (robot->rotor == ROTOR_LOW_TICKS || robot->rotor == 0)
        emit_at_feet(sim, robot->rotor == 0 ? EVENT_ROTOR_EMPTY : EVENT_ROTOR_LOW, 0);
}

static void glide(Sim *sim, Robot *robot, const RobotFigures *figures, Buttons held,
                  const ThinAirFigures *thin)
{
    Body *body = &robot->body;
    const bool was_open = robot->gliding;

    /* A dash runs to its end, whether or not jump is held. */
    robot->gliding = (robot->wants_glide || robot_is_darting(robot)) && robot->rotor > 0 &&
                     !body->grounded && !robot->clinging && may_open_rotor(sim, robot, figures);
    if (robot->gliding && thin && robot->rotor_kind != ROTOR_DART) {
        robot->gliding = false;
        if (was_open || robot->jump_press_ticks == 0)
            sim_emit(sim, EVENT_NO_LIFT, body->x, body_box(body).top, 0);
    }
    if (!robot->gliding)
        return;
    robot->jumping = false;
    if (robot->rotor_kind != ROTOR_GLIDER)
        rotors_fly(sim, robot, held, was_open);
    else if (!(has_flight(sim->level) && dive_step(sim, robot, held)) &&
             body->vy > figures->glide_sink)
        body->vy = int_max(figures->glide_sink, body->vy - figures->glide_brake);
    use_charge(sim, robot);
}

/* Down that has been held since the ground is no tuck, so a slide takes off in its full arc. */
static void tuck(const Sim *sim, Robot *robot, Buttons held, bool may_tuck)
{
    const bool was_tucked = robot->tucked;
    const bool is_down = may_tuck && (held & BUTTON_DOWN);

    robot->down_is_spent |= is_down && robot->body.grounded;
    robot->tucked = is_down && !robot->down_is_spent && !robot->gliding && !robot->clinging &&
                    robot->stun_ticks == 0;
    if (robot->tucked && !was_tucked)
        emit_at_feet(sim, EVENT_TUCK, 0);
}

static void ride_updraft(Robot *robot)
{
    if (!robot->lifted || robot->clinging || robot_is_darting(robot) ||
        robot->body.vy <= -robot->updraft)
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

static void hit_wall(const Sim *sim, Robot *robot)
{
    if (robot->momentum != 0 && robot->swoop_height > 0)
        robot->swoop_height /= 2;
    robot->momentum = 0;
    if (robot_is_darting(robot))
        rotors_spend(sim, robot);
}

static void travel(const Sim *sim, Robot *robot, const RobotFigures *figures,
                   const ThinAirFigures *thin)
{
    Body *body = &robot->body;
    const bool was_grounded = body->grounded;
    const Fixed was_y = body->y;
    const Fixed falling_speed = body->vy;
    const Fixed own_speed = kept_in_arena(sim, body, body->vx);
    const Fixed blown_speed = kept_in_arena(sim, body, body->vx + wind_push(robot, figures));
    const bool takes_ramps = robot->sliding || (thin && was_grounded);
    const Fixed gradient = takes_ramps ? body_gradient(sim, body, robot->facing) : 0;

    body->vx = blown_speed;

    const bool is_stopped = body_move_x(sim, body) && int_sign(own_speed) == int_sign(blown_speed);
    /* In thin air a ramp catches a jump that was too early, and so still throws the robot. */
    if (thin && body->vy < 0 && body->y < was_y && was_y < robot->floor_y)
        body->vy = FIXED_ONE;
    slip_round_corner(sim, body, figures);

    const Hits hits = body_move_y(sim, body);
    body->vx = is_stopped ? 0 : own_speed;
    if (is_stopped)
        hit_wall(sim, robot);
    if (takes_ramps)
        slide_leave_ramp(sim, robot, gradient);
    if ((hits & HIT_CEILING) && falling_speed < -figures->jump_release_speed)
        sim_emit(sim, EVENT_BUMP, body->x, body_box(body).top, 0);
    if ((hits & HIT_FLOOR) && !was_grounded)
        emit_at_feet(sim, EVENT_LAND, fixed_floor(falling_speed));
    if ((hits & HIT_FLOOR) && robot->tucked && thin)
        thin_air_carve(sim, thin, falling_speed);
    if ((hits & HIT_CEILING) && robot->swooping)
        robot->swoop_height = robot->swoop_height * 7 / 8;
    if (hits & (HIT_CEILING | HIT_FLOOR))
        robot->jumping = false;
    if (hits & HIT_FLOOR)
        robot->wants_glide = robot->gliding = robot->tucked = false;
}

static void fall(const Sim *sim, Robot *robot, const RobotFigures *figures,
                 const ThinAirFigures *thin)
{
    Body *body = &robot->body;
    const bool is_steered =
        robot->diving || robot->swooping || (robot->gliding && robot->rotor_kind != ROTOR_GLIDER);
    const Fixed top_speed = robot->free_fall > 0 ? free_fall_limit(robot) : figures->fall_speed;
    const Fixed limit = robot->gliding ? int_max(body->vy, figures->glide_sink) : top_speed;
    Fixed gravity = figures->gravity;

    if (body->grounded || robot->clinging || is_steered)
        return;
    if (robot->jumping && int_abs(body->vy) < figures->apex_speed)
        gravity = figures->apex_gravity;
    else if (body->vy >= 0 && rotor_is_thrown(sim->world))
        gravity = throw_gravity(sim->world, sim->level);
    if (thin)
        gravity = robot->tucked ? thin->tuck_gravity : int_min(gravity, thin->gravity);
    else if (robot->tucked)
        gravity = frost_figures(sim->world, sim->level)->tuck_gravity;
    body->vy = int_min(body->vy + gravity, thin && robot->tucked ? thin->tuck_speed : limit);
}

/* The first press ends a hover. Until jump is pressed the rotor stays open by itself, so that a
 * player who starts with another button does not drop. A dart always waits for jump. */
static void end_hover(Robot *robot, Buttons pressed)
{
    if (!robot->hovering || !(pressed & ~(BUTTON_RETRY | ASSISTS)))
        return;
    robot->hovering = robot->gliding = false;
    robot->wants_glide = true;
    robot->holds_open = !(pressed & BUTTON_JUMP) && robot->rotor_kind != ROTOR_DART;
}

/* `carried` is how far the ground has just moved it. */
static void answer_buttons(Sim *sim, Robot *robot, Buttons held, Point carried)
{
    const RobotFigures *figures = robot_figures(sim->level);
    const ThinAirFigures *thin = thin_air_at_robot(sim->world, sim->level);

    robot->coasting = false;
    robot->down_is_spent &= (held & BUTTON_DOWN) != 0;
    if (has_flight(sim->level))
        momentum_carry(sim, robot, carried.x + wind_push(robot, figures));
    tuck(sim, robot, held, thin || sim->world->thrown.frost > 0);
    duck(sim, robot, figures, held);
    if (robot->stun_ticks == 0) {
        run(sim, robot, figures, held, thin);
        jump(sim, robot, figures, held, carried.y);
    }
    robot->holds_open &=
        !(held & BUTTON_JUMP) && robot->wants_glide && robot->rotor_kind != ROTOR_DART;
    if (!(held & BUTTON_JUMP) && !robot->holds_open)
        end_jump(robot, figures);
    if (sim->level->zone_count > 0 && aurora_carry_robot(sim)) {
        robot->air_ticks = LONG_AGO;
        travel(sim, robot, figures, thin);
        return;
    }
    glide(sim, robot, figures, held, thin);
    ride_updraft(robot);
    travel(sim, robot, figures, thin);
    cling(sim, robot, figures, held);
    if (!robot->gliding || robot->clinging)
        robot_end_dive(robot);
    fall(sim, robot, figures, thin);
}

void robot_move(Sim *sim, Buttons held, Buttons pressed)
{
    Robot *robot = &sim->world->robot;
    const Point was_at = {robot->body.x, robot->body.y};

    if (!be_carried(sim, robot, robot_figures(sim->level))) {
        robot_kill(sim);
        return;
    }
    robot->jump_press_ticks = count_up(robot->jump_press_ticks);
    if (pressed & BUTTON_JUMP) {
        robot->jump_press_ticks = 0;
        robot->wants_glide = true;
    }
    robot->down_is_spent |= (pressed & BUTTON_THROW) && robot->rotor > 0;
    end_hover(robot, pressed);
    if (!robot->hovering && robot_is_on_great(robot))
        great_fly(sim, robot, held);
    else if (!robot->hovering)
        answer_buttons(sim, robot, held,
                       (Point){robot->body.x - was_at.x, robot->body.y - was_at.y});

    robot->air_ticks = (int16_t)(robot->body.grounded ? 0 : count_up(robot->air_ticks));
    if (robot->body.grounded || robot->gliding || robot->clinging || robot->lifted ||
        robot->body.y > robot->floor_y)
        robot->floor_y = robot->body.y;
    robot->updraft = robot->wind = 0;
    robot->lifted = false;
}
