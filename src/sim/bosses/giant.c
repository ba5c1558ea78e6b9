/* The giant heliboy. Its hull is armour and its engine is out of a jump's reach, so the robot rides
 * an escort's rotor up to it. It keeps to one end of the arena, facing the other, and works through
 * a fixed list of moves:
 *
 *   a volley        aimed at the robot's head: duck, or keep moving
 *   a bombing run   over the top to the other end: get down, and stand between the bombs
 *   a charge        just off the floor: duck under it or fly over, and it stuns itself on the wall
 *   a stomp         from over the robot's head: run clear, then jump the shots along the floor
 */
#include "sim/bosses/giant.h"

#define GIANT(...) FIGURE(GiantFigures, __VA_ARGS__)

static const Figure giant_figures[] = {
    BOSS_FIGURES,
    GIANT(speed, PIXELS, 1, 20, "Its speed in flight"),
    GIANT(charge_speed, PIXELS, 1, 30, "Its speed in a charge"),
    GIANT(shot_speed, PIXELS, 1, 30, "The speed of its shots"),
    GIANT(warn_ticks, WHOLE, 1, 600, "How long it warns of each move"),
    GIANT(rest_ticks, WHOLE, 1, 3600, "Ticks between moves. Each later phase takes off a quarter"),
    GIANT(stalk_ticks, WHOLE, 1, 3600, "How long it follows the robot before a stomp"),
    GIANT(stun_ticks, WHOLE, 1, 3600, "How long it lies stunned after a charge or its stomps"),
    GIANT(escort_ticks, WHOLE, 1, 3600, "How soon an escort comes back"),
};

enum {
    RESTING = BOSS_FIGHTING,
    AIMING,
    FIRING,
    CLIMBING,
    BOMBING,
    REARING,
    CHARGING,
    STALKING,
    POISED,
    STOMPING,
    STUNNED,
    SETTLING
};
enum {
    LANDING_ROOM = PX(110),
    GUN_X = PX(105),
    GUN_Y = PX(-44),
    HEAD_HEIGHT = PX(46),
    SHOT_TICKS = 26,
    BOB = PX(4)
};

typedef struct Move {
    uint8_t state, role;
    uint8_t count; /* Of shots, bombs or stomps. */
} Move;

enum { MOVES_IN_A_PHASE = 4 };

/* clang-format off */
#define VOLLEY(shots) {AIMING, PLAY_WARN, shots}
#define BOMBS(bombs) {CLIMBING, PLAY_WARN_BOMBS, bombs}
#define CHARGE {REARING, PLAY_WARN_CHARGE, 0}
#define STOMPS(stomps) {STALKING, PLAY_WARN_CHARGE, stomps}

/* Each phase opens with the move that is new in it. */
static const Move moves[BOSS_PHASES][MOVES_IN_A_PHASE] = {
    {VOLLEY(1), VOLLEY(2), BOMBS(2),  VOLLEY(3)},
    {CHARGE,    VOLLEY(3), BOMBS(3),  VOLLEY(3)},
    {STOMPS(2), VOLLEY(5), CHARGE,    BOMBS(4)},
};

#define HULL {PX(-72), PX(-156), PX(80), PX(-2)}
/* Less than the hull, so that a robot at the engine may brush its cap. */
#define HARMFUL {PX(-60), PX(-128), PX(64), PX(-2)}
/* clang-format on */

static bool hold_station(const Sim *sim, Actor *actor, Fixed height)
{
    const GiantFigures *figures = actor_figures(sim->level, actor);

    return boss_fly_to(
        actor, giant_station(sim, actor, actor->facing, height + enemy_bob(sim, actor, BOB)),
        figures->speed);
}

/* One to jump at, and one further back that a robot in the air can stay up on. */
static void post_escorts(Sim *sim, const Actor *actor, const GiantFigures *figures)
{
    const Fixed middle = actor_post(sim->level, actor).x;
    const Fixed floor = boss_floor(sim->level, actor);
    const Point posts[] = {{middle + actor->facing * PX(20), floor - PX(110)},
                           {middle + actor->facing * PX(190), floor - PX(220)}};

    boss_set_escorts(sim, posts, COUNT_OF(posts), figures->escort_ticks);
}

static void begin_settling(Sim *sim, Actor *actor)
{
    actor->facing = actor->body.x < actor_post(sim->level, actor).x ? 1 : -1;
    actor_enter(sim, actor, SETTLING, PLAY_FLY, 0);
    post_escorts(sim, actor, actor_figures(sim->level, actor));
}

static void begin_resting(const Sim *sim, Actor *actor, const GiantFigures *figures)
{
    const int32_t quarters = 4 - boss_phase(sim->level, actor);

    actor_enter(sim, actor, RESTING, PLAY_FLY, figures->rest_ticks * quarters / 4);
}

/* A robot that stands in its place is stomped on, so that it cannot hold up the fight. */
static void settle(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    const Fixed place = giant_station(sim, actor, actor->facing, 0).x;
    const bool is_taken = (sim->world->robot.body.x - place) * actor->facing < LANDING_ROOM;
    const bool is_far = int_abs(actor->body.x - place) > 2 * CELL;

    if (!hold_station(sim, actor, is_taken || is_far ? HIGH : LOW))
        return;
    actor->count = 0;
    if (is_taken)
        enemy_warn(sim, actor, POISED, PLAY_WARN_CHARGE, figures->warn_ticks);
    else
        begin_resting(sim, actor, figures);
}

static void rest(const Sim *sim, Actor *actor, const GiantFigures *figures)
{
    const Move *move = &moves[boss_phase(sim->level, actor)][actor->move];

    hold_station(sim, actor, LOW);
    if (actor->timer > 0 || !enemy_sees_robot(sim, actor, PX(VIEW_WIDTH), PX(VIEW_HEIGHT)))
        return;
    actor->move = (uint8_t)((actor->move + 1) % MOVES_IN_A_PHASE);
    actor->count = move->count;
    enemy_warn(sim, actor, move->state, move->role,
               move->state == STALKING ? figures->stalk_ticks : figures->warn_ticks);
}

static void fire(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    const Body *robot = &sim->world->robot.body;
    const Point muzzle = {actor->body.x + actor->facing * GUN_X, actor->body.y + GUN_Y};
    /* Its cannon swings through 45 degrees each way. */
    const Fixed across = int_max((robot->x - muzzle.x) * actor->facing, CELL);
    const Fixed down = int_clamp(robot->y - HEAD_HEIGHT - muzzle.y, -across, across);
    const Fixed distance = fixed_length(across, down);

    if (actor->count-- == 0) {
        begin_resting(sim, actor, figures);
        return;
    }
    enemy_fire(sim, muzzle,
               (Point){actor->facing * fixed_scale(figures->shot_speed, across, distance),
                       fixed_scale(figures->shot_speed, down, distance)});
    actor->body.vx = -actor->facing * PX(3);
    actor_enter(sim, actor, FIRING, PLAY_WARN, SHOT_TICKS);
}

static void climb(const Sim *sim, Actor *actor)
{
    const Box arena = boss_arena(sim->level, actor);

    if (!hold_station(sim, actor, HIGH) || actor->timer > 0)
        return;
    actor->bombing.spacing = actor->facing * (arena.right - arena.left - 2 * INSET) / actor->count;
    actor->bombing.next_x = actor->body.x + actor->bombing.spacing * 3 / 4;
    actor_enter(sim, actor, BOMBING, PLAY_WARN_BOMBS, 0);
}

static void bomb(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    if (boss_fly_to(actor, giant_station(sim, actor, -actor->facing, HIGH), figures->speed)) {
        begin_settling(sim, actor);
    } else if (actor->count > 0 && (actor->body.x - actor->bombing.next_x) * actor->facing >= 0) {
        actor_add(sim, KIND_BOMB, NO_SPAWN, (Point){actor->body.x, actor->body.y});
        actor->bombing.next_x += actor->bombing.spacing;
        actor->count--;
    }
}

static void rear(const Sim *sim, Actor *actor, const GiantFigures *figures)
{
    Point back = giant_station(sim, actor, actor->facing, CHARGE_HEIGHT);

    back.x -= actor->facing * CELL;
    if (boss_fly_to(actor, back, figures->speed) && actor->timer == 0) {
        actor->body.y = back.y;
        actor->body.vy = 0;
        actor_enter(sim, actor, CHARGING, PLAY_WARN_CHARGE, 0);
        actor_emit(sim, actor, EVENT_DIVE);
    }
}

static void charge(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    enum { ACCELERATION = PX(1) / 4, REBOUND = PX(4) };
    const Fixed wall =
        giant_station(sim, actor, -actor->facing, 0).x + actor->facing * (INSET - GUN_X);
    Body *body = &actor->body;

    body->vx = int_approach(body->vx, actor->facing * figures->charge_speed, ACCELERATION);
    body->x += body->vx;
    if ((body->x - wall) * actor->facing < 0)
        return;
    sim_emit(sim, EVENT_BOSS_SLAM, wall + actor->facing * GUN_X, body->y + GUN_Y, 0);
    body->vx = -actor->facing * REBOUND;
    actor_enter(sim, actor, STUNNED, PLAY_STUNNED, figures->stun_ticks);
}

/* It follows the robot for only so long, and drops wherever it has got to. */
static void stalk(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    const Point left = giant_station(sim, actor, 1, HIGH);
    const Point right = giant_station(sim, actor, -1, HIGH);

    boss_fly_to(actor, (Point){int_clamp(sim->world->robot.body.x, left.x, right.x), left.y},
                figures->speed);
    if (actor->timer == 0)
        enemy_warn(sim, actor, POISED, PLAY_WARN_CHARGE, figures->warn_ticks);
}

static void poise(Sim *sim, Actor *actor)
{
    actor->body.vx = actor->body.vy = 0;
    giant_blow_dust(sim, actor);
    if (actor->timer > 0)
        return;
    actor_enter(sim, actor, STOMPING, PLAY_WARN_CHARGE, 0);
    actor_emit(sim, actor, EVENT_DIVE);
}

/* With a `count` of 0 it is only taking back its place, and sends no shots along the floor. */
static void stomp(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    enum { KNEE_HEIGHT = PX(16) };

    if (!giant_plummet(sim, actor))
        return;
    if (actor->count == 0) {
        begin_resting(sim, actor, figures);
        return;
    }
    for (int32_t side = -1; side <= 1; side += 2)
        enemy_fire(sim, (Point){actor->body.x + side * SKID_X, actor->body.y - KNEE_HEIGHT},
                   (Point){side * figures->shot_speed, 0});
    if (--actor->count > 0)
        actor_enter(sim, actor, STALKING, PLAY_FLY, figures->stalk_ticks);
    else
        actor_enter(sim, actor, STUNNED, PLAY_STUNNED, figures->stun_ticks);
}

static void lie_stunned(Sim *sim, Actor *actor, const GiantFigures *figures)
{
    boss_fly_to(actor, (Point){actor->body.x, boss_floor(sim->level, actor)}, figures->speed);
    if (actor->timer == 0)
        begin_settling(sim, actor);
}

/* Its hull hurts only when it is on the attack. At rest, its draught blows the robot back. */
static void meet_robot(Sim *sim, const Actor *actor)
{
    enum { DRAUGHT = PX(6) };
    const Box hull = boss_box(actor, (Box)HULL);
    Body *robot = &sim->world->robot.body;

    if (actor->state == CHARGING || actor->state == BOMBING || actor->state == STOMPING)
        boss_hurt_within(sim, actor, boss_box(actor, (Box)HARMFUL));
    else if (actor->state != STUNNED && box_overlaps(hull, body_box(robot)))
        robot->vx = actor->facing * DRAUGHT;
}

static void giant_fight(Sim *sim, Actor *actor)
{
    const GiantFigures *figures = actor_figures(sim->level, actor);

    switch (actor->state) {
    case RESTING:
        rest(sim, actor, figures);
        break;
    case AIMING:
    case FIRING:
        hold_station(sim, actor, LOW);
        if (actor->timer == 0)
            fire(sim, actor, figures);
        break;
    case CLIMBING:
        climb(sim, actor);
        break;
    case BOMBING:
        bomb(sim, actor, figures);
        break;
    case REARING:
        rear(sim, actor, figures);
        break;
    case CHARGING:
        charge(sim, actor, figures);
        break;
    case STALKING:
        stalk(sim, actor, figures);
        break;
    case POISED:
        poise(sim, actor);
        break;
    case STOMPING:
        stomp(sim, actor, figures);
        break;
    case STUNNED:
        lie_stunned(sim, actor, figures);
        break;
    default:
        settle(sim, actor, figures);
    }
    meet_robot(sim, actor);
}

static const BossScript script = {
    .armour = HULL,
    .stagger_role = PLAY_STUNNED,
    .dying_role = PLAY_DYING,
    .appear = giant_appear,
    .perform = giant_perform,
    .begin_phase = begin_settling,
    .fight = giant_fight,
};

static void giant_step(Sim *sim, Actor *actor)
{
    boss_step(sim, actor, &script);
}

static bool giant_shot(Sim *sim, Actor *actor, Box shot)
{
    return boss_shot(sim, actor, shot, &script);
}

const Kind kind_giant = {
    .name = "giant",
    .help = "The boss of Windmill Heights. It needs 800x480, with the floor's top row inside",
    .flags = BOSS_FLAGS,
    .priority = PRIORITY_VITAL,
    .figures = giant_figures,
    .figure_count = COUNT_OF(giant_figures),
    .animations = {"fly", "warn", "warn_bombs", "warn_charge", "stunned", "dying"},
    .box = {PX(-34), PX(-204), PX(34), PX(-156)},
    .brings = BOSS_BRINGS | KIND_BIT(KIND_BOMB),
    .wake = boss_wake,
    .step = giant_step,
    .shot = giant_shot,
};
