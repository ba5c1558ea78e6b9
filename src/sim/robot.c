#include "sim/robot.h"

#include "sim/actors/markers.h"
#include "sim/body.h"
#include "sim/ground.h"
#include "sim/moves/flight.h"
#include "sim/moves/free_fall.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"
#include "sim/robot_move.h"
#include "sim/shots.h"

/* Above this, the open sky stops the robot, so that coordinates stay in range. */
enum { SKY_LIMIT = -100 * CELL };
/* Any faster, and a shot could skip a wall. */
enum { SHOT_SPEED_LIMIT = CELL };

Fixed robot_top_speed(const Level *level)
{
    return int_max(robot_figures(level)->run_speed,
                   has_flight(level) ? flight_figures(level)->top_speed : 0);
}

static void take_rotor(const Sim *sim, Robot *robot, RotorKind kind)
{
    robot->rotor_kind = (uint8_t)kind;
    robot->rotor = (int16_t)rotor_full_charge(sim->level, kind);
    robot->catch_is_spent = false;
}

/* It flies upright and faces ahead, whatever it was doing. */
static void mount_great_rotor(const Sim *sim, Robot *robot)
{
    robot->body.height = (uint8_t)robot_figures(sim->level)->height;
    robot->ducked = robot->sliding = robot->clinging = robot->jumping = robot->tucked = false;
    robot->ride = (Ride){0};
    robot->facing = 1;
    robot->momentum = 0;
    robot_end_dive(robot);
}

void robot_start(Sim *sim, Point place)
{
    const RobotFigures *figures = robot_figures(sim->level);
    const Fixed half_width = PX(figures->width) / 2;
    Robot *robot = &sim->world->robot;
    Body *body = &robot->body;

    *robot = (Robot){
        .body = {.x = int_clamp(place.x, half_width, level_bounds(sim->level).right - half_width),
                 .y = place.y,
                 .width = (uint8_t)figures->width,
                 .height = (uint8_t)int_min(figures->duck_height, figures->height)},
        .health = (int16_t)figures->health,
        .jump_press_ticks = LONG_AGO,
        .facing = 1,
    };
    body_lift_out(sim, body, body->y);
    robot->ducked =
        !ground_is_clear(sim, box_standing(body->x, body->y, PX(body->width), PX(figures->height)));
    body->height = robot->ducked ? body->height : (uint8_t)figures->height;
    body_move_y(sim, body);

    robot->air_ticks = body->grounded ? 0 : LONG_AGO;
    robot->floor_y = body->y;

    const Marker marker = marker_at(sim->level, place);
    robot->facing = marker.facing < 0 ? -1 : 1;
    if (marker.air != NO_ROTOR) {
        take_rotor(sim, robot, rotor_in_level(sim->level, (RotorKind)marker.air));
        robot->hovering = robot->gliding = !body->grounded;
    }
    robot->pose = robot->hovering ? POSE_GLIDE : POSE_IDLE;
    robot->animator = sim_start_animation(sim, KIND_ROBOT, robot->pose, body);
}

PlacedShape robot_shape(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    const Shape *shape = &animator_step(&robot->animator, &level->kind_data[KIND_ROBOT].set)->shape;
    PlacedShape placed =
        shape_place(shape, robot->body.x, robot->body.y + robot->body.sink, robot->facing);

    /* Ducking must dodge, even in a repainted sheet that has one box for every pose. */
    if (robot->ducked && shape->kind == SHAPE_BOX)
        placed.bounds.top = int_max(placed.bounds.top, body_box(&robot->body).top);
    return placed;
}

Point robot_muzzle(const Robot *robot)
{
    const Body *body = &robot->body;
    const Fixed forward_y = robot->ducked ? MUZZLE_DUCKED_Y : MUZZLE_Y;

    return (Point){body->x + robot->facing * (robot->aiming_up ? MUZZLE_UP_X : MUZZLE_X),
                   body->y + body->sink + (robot->aiming_up ? MUZZLE_UP_Y : forward_y)};
}

Point robot_centre(const Robot *robot)
{
    return (Point){robot->body.x, robot->body.y - PX(robot->body.height) / 2};
}

void robot_launch(Sim *sim, Fixed height)
{
    Robot *robot = &sim->world->robot;
    const Fixed gravity = robot_figures(sim->level)->gravity;
    /* The usual v = sqrt(2gh), less the half tick that moving before falling gains. */
    const Fixed speed = fixed_root(2 * (int64_t)gravity * height) - gravity / 2;

    if (!robot_is_on_great(robot))
        robot->body.vy = int_min(robot->body.vy, -speed);
    robot->body.grounded = false;
    robot->air_ticks = LONG_AGO;
    /* Or a tuck that is still held would beat it back down onto a spring. */
    robot->down_is_spent |= robot->tucked;
    robot->tucked = false;
    robot->jumping = robot->gliding = robot->clinging = robot->sliding = robot->hovering = false;
    robot_end_dive(robot);
}

void robot_set_speed(const Sim *sim, Fixed vx)
{
    Robot *robot = &sim->world->robot;

    robot->body.vx = vx;
    robot->momentum = int_sign(vx) * int_max(int_abs(vx) - robot_figures(sim->level)->run_speed, 0);
}

void robot_lift(Sim *sim, Fixed speed)
{
    Robot *robot = &sim->world->robot;

    robot->updraft = robot->lifted ? int_max(robot->updraft, speed) : speed;
    robot->lifted = true;
}

/* A dive goes on through a glider. A dart waits for a press: a dash that nobody aimed wastes it. */
static void catch_in_free_fall(Robot *robot, RotorKind kind)
{
    if (kind == ROTOR_GLIDER)
        return;
    robot->gliding = false;
    robot->wants_glide &= kind != ROTOR_DART;
    robot_end_dive(robot);
}

void robot_catch_rotor(Sim *sim, RotorKind kind, uint16_t source)
{
    Robot *robot = &sim->world->robot;
    const RobotFigures *figures = robot_figures(sim->level);
    const int32_t chain = has_flight(sim->level) ? chain_add(sim, source) : 0;

    if (kind == ROTOR_GREAT && !robot_is_on_great(robot))
        mount_great_rotor(sim, robot);
    /* Nothing takes the place of the great rotor. */
    take_rotor(sim, robot, robot_is_on_great(robot) ? ROTOR_GREAT : kind);
    if (robot_is_on_great(robot)) {
        robot->recharge_ticks = 0;
    } else if (robot_is_in_free_fall(robot)) {
        catch_in_free_fall(robot, kind);
    } else if ((robot->diving || robot->swooping) && kind == ROTOR_GLIDER) {
        /* A bounce would break the arc, so the lift goes into the swoop. */
        robot->swoop_height += figures->rotor_lift;
    } else if (!robot->body.grounded && !robot->clinging) {
        robot_launch(sim, figures->rotor_lift + int_max(robot->swoop_height, 0) / 2);
        /* A player who is still holding jump expects to fly on, without a new press. */
        robot->wants_glide = true;
    }
    sim_emit(sim, EVENT_ROTOR_CATCH, robot->body.x, body_box(&robot->body).top, chain);
}

void robot_kill(Sim *sim)
{
    World *world = sim->world;
    Robot *robot = &world->robot;

    if (world->is_victorious)
        sim_win(sim);
    if (world->status != STATUS_PLAYING)
        return;
    world->status = STATUS_DEAD;
    world->deaths++;
    robot->health = robot->rotor = robot->safe_ticks = 0;
    robot->body.vx = robot->body.vy = robot->momentum = 0;
    robot->ride = (Ride){0};
    robot->drift = (Point){0};
    robot->tucked = false;
    robot->gliding = robot->clinging = robot->aiming_up = robot->sliding = robot->hovering = false;
    robot_end_dive(robot);
    world->thrown = (ThrownRotor){0};
    world->chain = (Chain){0};
    sim_emit(sim, EVENT_DIE, robot->body.x, robot_centre(robot).y, 0);
}

/* Returns false if the hit did not land, or was the last. */
static bool take_hit(Sim *sim)
{
    Robot *robot = &sim->world->robot;

    if (sim->world->status != STATUS_PLAYING || robot->safe_ticks > 0 ||
        sim->world->is_victorious || (sim->held & ASSIST_INVINCIBLE))
        return false;
    sim->world->hits++;
    if (--robot->health == 0) {
        robot_kill(sim);
        return false;
    }
    if (robot_is_darting(robot))
        rotors_spend(sim, robot);
    /* It never lands, so this is what ends its chain. */
    if (robot_is_on_great(robot) && sim->world->chain.length > 0)
        chain_end(sim);
    robot->safe_ticks = (int16_t)robot_figures(sim->level)->safe_ticks;
    robot->stun_ticks = (int16_t)robot_figures(sim->level)->stun_ticks;
    sim_emit(sim, EVENT_HURT, robot->body.x, robot_centre(robot).y, 0);
    return true;
}

void robot_hurt(Sim *sim, Fixed from_x)
{
    Robot *robot = &sim->world->robot;
    const RobotFigures *figures = robot_figures(sim->level);
    const int32_t away =
        from_x == robot->body.x ? -robot->facing : int_sign(robot->body.x - from_x);

    if (!take_hit(sim))
        return;
    robot->body.vx = away * figures->knockback_speed;
    robot->momentum = 0;
    robot_launch(sim, figures->knockback_lift);
}

static const EventType gun_events[GUN_COUNT] = {EVENT_SHOOT, EVENT_SHOOT_SPREAD,
                                                EVENT_SHOOT_PIERCING};

/* What a shot takes from the robot's speed, so that the robot never outruns it. */
static Fixed shot_carry(const Level *level, const Robot *robot)
{
    const Fixed speed = robot_figures(level)->shot_speed;

    if (!has_flight(level))
        return 0;
    /* An upward shot must stay upright, and no shot is slowed. */
    if (robot->aiming_up)
        return int_clamp(robot->body.vx, -speed * 3 / 4, speed * 3 / 4);
    return robot->facing * int_clamp(robot->facing * robot->body.vx, 0, SHOT_SPEED_LIMIT - speed);
}

static void shoot(Sim *sim, Robot *robot, Buttons held, Buttons pressed)
{
    const RobotFigures *figures = robot_figures(sim->level);
    const bool repeats = (held & BUTTON_FIRE) && figures->repeat_fire && robot->reload_ticks == 0;

    if ((held & BUTTON_FIRE) && (held & BUTTON_DOWN) && robot_can_bomb(robot)) {
        lifter_drop_bomb(sim, robot);
        return;
    }
    if (!((pressed & BUTTON_FIRE) || repeats) || (robot->ducked && !figures->duck_fire) ||
        (!robot->body.grounded && !figures->air_fire))
        return;

    const Point muzzle = robot_muzzle(robot);
    const int32_t fan = sim->world->now.gun == GUN_SPREAD;
    const Fixed carry = shot_carry(sim->level, robot);
    for (int32_t side = -fan; side <= fan; side++) {
        const Fixed across = side * figures->spread_speed;
        const Point velocity = robot->aiming_up
                                   ? (Point){carry + across, -figures->shot_speed}
                                   : (Point){carry + robot->facing * figures->shot_speed, across};
        shots_add(&sim->world->shots, muzzle, velocity);
    }
    robot->reload_ticks = (int16_t)figures->reload_ticks;
    sim_emit(sim, gun_events[sim->world->now.gun], muzzle.x, muzzle.y, 0);
}

static void meet_terrain(Sim *sim, Robot *robot)
{
    const Box box = body_box(&robot->body);
    const Box bounds = level_bounds(sim->level);
    const uint8_t hazards = ground_hazards(sim, box);

    if (robot->body.grounded)
        ground_tread(sim, box);
    if (hazards & TERRAIN_KILLS) {
        sim_emit(sim, EVENT_SPLASH, robot->body.x, robot->body.y, 0);
        robot_kill(sim);
    } else if (hazards &&
               (take_hit(sim) || ((sim->held & ASSIST_INVINCIBLE) && robot->body.grounded))) {
        /* The bounce is the way out of a spike pit, so the player steers it. */
        robot->stun_ticks = (int16_t)(robot->stun_ticks / 2);
        robot_launch(sim, robot_figures(sim->level)->spike_bounce);
    }
    if (box.top < SKY_LIMIT)
        robot->body.vy = int_max(robot->body.vy, 0);
    if (box.top >= bounds.bottom)
        robot_kill(sim);
    if (sim->level->right_edge_wins && box.right >= bounds.right)
        sim_win(sim);
}

void robot_step(Sim *sim, Buttons held)
{
    Robot *robot = &sim->world->robot;
    const Buttons pressed = held & (Buttons)~sim->world->held;

    robot->turn_ticks = count_down(robot->turn_ticks);
    robot->stun_ticks = count_down(robot->stun_ticks);
    robot->safe_ticks = count_down(robot->safe_ticks);
    robot->reload_ticks = count_down(robot->reload_ticks);
    /* An endless dash could never be stopped. */
    if ((sim->held & ASSIST_ENDLESS_ROTOR) && !rotor_is_thrown(sim->world) &&
        !robot_is_darting(robot))
        robot->rotor = (int16_t)rotor_full_charge(sim->level, (RotorKind)robot->rotor_kind);

    robot_move(sim, held, pressed);
    if (sim->world->status != STATUS_PLAYING)
        return;
    if (robot->body.grounded && sim->world->chain.length > 0)
        chain_end(sim);
    robot->aiming_up = (held & BUTTON_UP) && !robot->ducked && !robot_is_on_great(robot);
    if ((pressed & BUTTON_THROW) && !robot_is_on_great(robot))
        throw_start(sim, held);
    shoot(sim, robot, held, pressed);
    meet_terrain(sim, robot);
}

static Pose derive_pose(const World *world)
{
    const Robot *robot = &world->robot;

    if (world->status == STATUS_DEAD)
        return POSE_DEAD;
    if (robot->stun_ticks > 0)
        return POSE_HURT;
    if (robot->ducked)
        return robot->sliding ? POSE_SLIDE : POSE_DUCK;
    if (robot->clinging)
        return POSE_CLING;
    if (robot->tucked)
        return POSE_DIVE;
    if (robot->diving || robot->swooping)
        return robot->diving ? POSE_DIVE : POSE_SWOOP;
    if (robot->gliding)
        return POSE_GLIDE;
    if (!robot->body.grounded)
        return robot->body.vy < 0 ? POSE_JUMP : POSE_FALL;
    if (robot->turn_ticks > 0)
        return POSE_TURN;
    return robot->body.vx != 0 && !robot->coasting ? POSE_RUN : POSE_IDLE;
}

void robot_pose(Sim *sim)
{
    Robot *robot = &sim->world->robot;
    const Pose pose = derive_pose(sim->world);

    if (pose == robot->pose) {
        sim_animate(sim, KIND_ROBOT, &robot->animator, &robot->body);
        return;
    }
    robot->pose = (uint8_t)pose;
    robot->animator = sim_start_animation(sim, KIND_ROBOT, (int32_t)pose, &robot->body);
}
