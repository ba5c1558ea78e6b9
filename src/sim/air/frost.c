#include "sim/air/frost.h"

#include "sim/body.h"
#include "sim/ground.h"
#include "sim/robot.h"

#define FROST(...) FIGURE(FrostFigures, __VA_ARGS__)

static const Figure figure_list[] = {
    FROST(freeze_ticks, WHOLE, 1, 120, "How long a thrown rotor flies in it"),
    FROST(width, PIXELS, 20, 400, "The width of the floe"),
    FROST(hold_ticks, WHOLE, 1, 30000, "How long the floe lasts"),
    FROST(warn_ticks, WHOLE, 0, 600, "For how much of that it shakes"),
    FROST(tuck_gravity, PIXELS, 0, 20, "The robot's gravity in a tuck, while it has the rotor"),
    FROST(bounce, PIXELS, 0, 2000, "How high a tuck bounces off the floe"),
    FROST(kick, PIXELS, 0, 14, "Speed that a bounce gives a robot at a run or more"),
    FROST(top_speed, PIXELS, 0, 14, "The speed that bounces gain up to"),
    OPTIONAL_FIGURE(FrostFigures, step_up, PIXELS, 0, 120, 0,
                    "From how far below its top the floe lifts a falling robot onto it"),
};

/* With a rotor, there is a foothold to be had anywhere in it. */
static int32_t frost_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    aids[0] = (Aid){AID_ROTOR_LIFT, spawn->area, JUMP_ROWS, NO_ROTOR};
    return 1;
}

const Kind kind_frost = {
    .name = "frost",
    .help = "Its rectangle [freezes](air.md#frost) a thrown rotor into a stepping stone",
    .flags = AIR_FLAGS | HAS_AREA,
    .figures = figure_list,
    .figure_count = COUNT_OF(figure_list),
    .aids = frost_aids,
};

enum { TUCK_REACH = PX(16), SKID_SPEED = PX(16), HUB_RADIUS = PX(8), CREAK_TICKS = 20 };

Box frost_floe(const World *world, const Level *level)
{
    const Shot *hub = &world->thrown.shot;
    const Fixed half = frost_figures(world, level)->width / 2;
    const Fixed y = hub->y + PX(robot_figures(level)->height) / 2;

    return (Box){hub->x - half, y, hub->x + half, y};
}

/* A rotor that has touched frost never gets out: it freezes at the far side, if not before. */
void frost_chill(const Sim *sim)
{
    const Level *level = sim->level;
    ThrownRotor *thrown = &sim->world->thrown;
    Shot *shot = &thrown->shot;
    const Spawn *zone = zone_at(sim->world, level, KIND_FROST, (Point){shot->x, shot->y});

    for (int32_t i = 0; zone && i < level->zone_count; i++) {
        if (level->zones[i] == zone)
            thrown->frost = (uint16_t)(i + 1);
    }
    if (thrown->frost == 0)
        return;

    const FrostFigures *figures = frost_figures(sim->world, level);
    if (++thrown->chill_ticks < figures->freeze_ticks && zone && !thrown->is_returning)
        return;
    thrown->frozen_ticks = (int16_t)figures->hold_ticks;
    thrown->is_returning = false;
    thrown->is_skidding = shot->vy > 0;
    /* Down that is still held from the throw is a tuck, so a bounce takes one press. */
    sim->world->robot.down_is_spent &= !thrown->is_skidding;
    shot->vx = shot->vy = 0;
    sim_emit(sim, EVENT_FREEZE, shot->x, shot->y, 0);
}

static bool is_over(const Body *body, Box floe, Fixed reach)
{
    return body_box(body).right + reach > floe.left && body_box(body).left - reach < floe.right;
}

/* It is judged a tick early, so that the robot never lands and its chain goes on. */
static bool is_struck(const Robot *robot, Box floe)
{
    const Body *body = &robot->body;

    return robot->tucked && body->vy > 0 && is_over(body, floe, TUCK_REACH) &&
           body->y + body->vy >= floe.top && body->y <= floe.top + TUCK_REACH;
}

/* A fast robot would overshoot a floe that stayed where it froze. */
static void skid(const Sim *sim)
{
    ThrownRotor *thrown = &sim->world->thrown;
    const Body *body = &sim->world->robot.body;
    const Box patch = sim->level->zones[thrown->frost - 1]->area;
    Shot *hub = &thrown->shot;
    const Fixed x = int_approach(hub->x, int_clamp(body->x, patch.left, patch.right), SKID_SPEED);

    thrown->is_skidding &= !body->grounded && body->y <= frost_floe(sim->world, sim->level).top;
    if (thrown->is_skidding &&
        ground_is_clear(sim, box_grown((Box){x, hub->y, x, hub->y}, HUB_RADIUS, HUB_RADIUS)))
        hub->x = x;
}

/* A level throw at the top of a jump leaves the floe higher than the robot can get. One that has
 * stood on it may step off. */
static void help_up(const Sim *sim, const FrostFigures *figures, Box floe)
{
    enum { LIFT_SPEED = PX(14) };
    Robot *robot = &sim->world->robot;
    Body *body = &robot->body;
    const Fixed depth = body->y - floe.top;

    if (depth <= 0 || depth > figures->step_up || body->grounded || body->vy < 0 ||
        sim->world->thrown.is_trodden || !is_over(body, floe, 0) ||
        !ground_is_clear(sim, box_union(body_box(body), box_moved(body_box(body), 0, -depth))))
        return;
    body->y -= int_min(depth, LIFT_SPEED);
    body->vy = 0;
}

static void kick(const Sim *sim, const FrostFigures *figures)
{
    const Fixed vx = sim->world->robot.body.vx;
    const Fixed speed = int_abs(vx);

    if (speed >= robot_figures(sim->level)->run_speed && speed < figures->top_speed)
        robot_set_speed(sim, int_sign(vx) * int_min(speed + figures->kick, figures->top_speed));
}

FloeFate frost_hold(Sim *sim)
{
    skid(sim);

    const FrostFigures *figures = frost_figures(sim->world, sim->level);
    const Box floe = frost_floe(sim->world, sim->level);
    ThrownRotor *thrown = &sim->world->thrown;
    Robot *robot = &sim->world->robot;

    help_up(sim, figures, floe);
    if (is_struck(robot, floe)) {
        robot_launch(sim, int_max(figures->bounce - (floe.top - robot->body.y), 0));
        kick(sim, figures);
        robot->down_is_spent = robot->wants_glide = true;
        sim_emit(sim, EVENT_FLOE_BOUNCE, robot->body.x, floe.top, 0);
        return FLOE_IS_TAKEN;
    }
    if (robot->body.grounded)
        thrown->is_trodden = robot->body.y == floe.top && is_over(&robot->body, floe, 0);
    else if (thrown->is_trodden && robot->jumping)
        return FLOE_IS_TAKEN;
    if (thrown->frozen_ticks == 1 ||
        !zone_is_there(sim->world, sim->level, sim->level->zones[thrown->frost - 1]))
        return FLOE_THAWS;
    if (--thrown->frozen_ticks <= figures->warn_ticks && thrown->frozen_ticks % CREAK_TICKS == 0)
        sim_emit(sim, EVENT_THAW_WARN, thrown->shot.x, floe.top, 0);
    return FLOE_HOLDS;
}

void frost_thaw(const Sim *sim)
{
    ThrownRotor *thrown = &sim->world->thrown;

    sim_emit(sim, EVENT_THAW, thrown->shot.x, frost_floe(sim->world, sim->level).top, 0);
    thrown->frost = 0;
    thrown->chill_ticks = thrown->frozen_ticks = 0;
    thrown->is_trodden = thrown->is_skidding = false;
}
