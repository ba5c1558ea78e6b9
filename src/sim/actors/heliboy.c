/* A heliboy hovers until it notices the robot, closes in at the height of its gun, warns and fires.
 * Its shots fly at head height, so ducking dodges them.
 *
 * One with `chain` set is a stepping stone instead: harmless, downed by one hit, and back again
 * soon after its rotor has been caught. One with `helmet` falls only to a dive. */
#include "sim/actors/heliboy.h"

#include "sim/actors/rotor.h"
#include "sim/behaviour/figures.h"
#include "sim/enemy.h"
#include "sim/moves/flight.h"

typedef struct HeliboyFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    Fixed notice_range, leash, distance, speed, weave, shot_speed;
    int32_t warn_ticks, reload_ticks;
    int32_t chain, return_ticks;
    Fixed chain_drift;
    int32_t generous; /* cppcheck-suppress unusedStructMember */
    int32_t helmet;
} HeliboyFigures;

#define HELIBOY(...) FIGURE(HeliboyFigures, __VA_ARGS__)

static const Figure heliboy_figures[] = {
    ENEMY_FIGURES,
    HELIBOY(notice_range, PIXELS, 0, 800, "How near the robot comes before it is noticed"),
    HELIBOY(leash, PIXELS, 0, 4000, "How far it strays from its post"),
    HELIBOY(distance, PIXELS, 0, 800, "How far from the robot it likes to shoot"),
    HELIBOY(speed, PIXELS, 0, 20, "Its top speed"),
    HELIBOY(weave, PIXELS, 0, 200, "How far it weaves back and forth"),
    HELIBOY(shot_speed, PIXELS, 1, 30, "The speed of its shots"),
    HELIBOY(warn_ticks, WHOLE, 1, 600, "How long it warns before firing"),
    HELIBOY(reload_ticks, WHOLE, 1, 3600, "Ticks from a shot to the next warning"),
    HELIBOY(chain, FLAG, 0, 1, "Makes it a stepping stone: harmless, one hit, and it comes back"),
    HELIBOY(return_ticks, WHOLE, 1, 3600, "How soon a chain heliboy comes back"),
    HELIBOY(chain_drift, PIXELS, 0, 400, "How far up or down one drifts into the robot's aim"),
    OPTIONAL_FIGURE(
        HeliboyFigures, generous, FLAG, 0, 1, 0,
        "Under `flight`, it still drifts into the aim, and its rotor still homes from afar"),
    OPTIONAL_FIGURE(HeliboyFigures, helmet, FLAG, 0, 1, 0, "Under `flight`, only a dive downs it"),
};

enum { HOVERING, NOTICING, HUNTING, WARNING, WAITING, AWAY };
enum { PLAY_FLY, PLAY_WARN, PLAY_CHAIN, PLAY_AWAY };
enum {
    GUN_X = PX(30),
    GUN_Y = PX(-20),
    /* With its skids this far above the robot's feet, each is in the other's line of fire. */
    HUNTING_HEIGHT = PX(22),
    LINED_UP = PX(4),
    NOTICE_RISE = PX(220),
    NOTICE_TICKS = 24,
    WEAVE_TICKS = 40,
    BOB = PX(3)
};

static bool has_scored(const Sim *sim, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    return spawn && world_has_bit(sim->world, spawn->bit);
}

bool heliboy_is_generous(const Sim *sim, uint16_t spawn)
{
    const Level *level = sim->level;

    if (!has_flight(level) || (sim->held & ASSIST_AIM))
        return true;

    const Spawn *placed = spawn < level->spawn_count ? &level->spawns[spawn] : NULL;
    if (placed && placed->kind == KIND_DATA_FLYER)
        return ((const EnemyDataFigures *)placed->figures)->generous;
    return placed && placed->kind == KIND_HELIBOY &&
           ((const HeliboyFigures *)placed->figures)->generous;
}

bool heliboy_has_helmet(const Level *level, const Actor *actor)
{
    return has_flight(level) && actor->health > 0 &&
           ((const HeliboyFigures *)actor_figures(level, actor))->helmet;
}

/* In a chain, `count` is how soon it comes back. */
void heliboy_post_escort(Actor *escort, Point post, int32_t return_ticks)
{
    escort->post = post;
    escort->count = (int16_t)return_ticks;
}

static void join_chain(const Sim *sim, Actor *actor)
{
    actor->health = 1;
    actor_enter(sim, actor, WAITING, PLAY_CHAIN, 0);
}

void heliboy_add_escort(Sim *sim, Point post, int32_t return_ticks)
{
    Actor *escort = actor_add(sim, KIND_HELIBOY, NO_SPAWN, post);

    if (!escort)
        return;
    heliboy_post_escort(escort, post, return_ticks);
    join_chain(sim, escort);
    actor_emit(sim, escort, EVENT_RETURN);
}

static void heliboy_wake(Sim *sim, Actor *actor)
{
    const HeliboyFigures *figures = actor_figures(sim->level, actor);

    enemy_wake(sim, actor, 32, 36);
    if (figures->chain) {
        heliboy_post_escort(actor, actor_post(sim->level, actor), figures->return_ticks);
        join_chain(sim, actor);
    } else {
        actor->gone = has_scored(sim, actor);
    }
}

static void hover(Sim *sim, Actor *actor, const HeliboyFigures *figures)
{
    const Point post = actor_post(sim->level, actor);

    enemy_fly_to(sim, actor, (Point){post.x, post.y + enemy_bob(sim, actor, BOB)}, figures->speed);
    if (actor->state == NOTICING && actor->timer == 0)
        actor_enter(sim, actor, HUNTING, PLAY_FLY, NOTICE_TICKS);
    if (actor->state == HOVERING &&
        enemy_sees_robot(sim, actor, figures->notice_range, NOTICE_RISE)) {
        actor_enter(sim, actor, NOTICING, PLAY_FLY, NOTICE_TICKS);
        sim_emit(sim, EVENT_NOTICE, actor->body.x, actor->body.y - PX(84), 0);
    }
}

static void hunt(Sim *sim, Actor *actor, const HeliboyFigures *figures)
{
    const Robot *robot = &sim->world->robot;
    const Point post = actor_post(sim->level, actor);
    const Fixed firing_y = robot->floor_y - HUNTING_HEIGHT;

    if (--actor->count <= 0) {
        actor->count = WEAVE_TICKS;
        actor->weave = sim_random(sim, -figures->weave, figures->weave);
    }

    /* It closes in but does not back away, so a bold robot can get past it. */
    const Fixed gap = int_min(figures->distance + actor->weave,
                              int_abs(robot->body.x - actor->body.x) + figures->weave / 4);
    const Point target = {int_clamp(robot->body.x - actor->facing * gap, post.x - figures->leash,
                                    post.x + figures->leash),
                          int_clamp(firing_y + enemy_bob(sim, actor, BOB / 2),
                                    post.y - figures->leash, post.y + figures->leash)};
    enemy_fly_to(sim, actor, target, figures->speed);

    /* Once it can get no nearer, it fires anyway, so that a wall or its leash cannot mute it. */
    const bool is_lined_up =
        int_abs(actor->body.y - firing_y) <= LINED_UP || int_abs(actor->body.vy) < FIXED_ONE / 16;
    if (!enemy_sees_robot(sim, actor, PX(VIEW_WIDTH), PX(VIEW_HEIGHT))) {
        actor_enter(sim, actor, HOVERING, PLAY_FLY, 0);
    } else if (actor->timer == 0 && is_lined_up) {
        enemy_warn(sim, actor, WARNING, PLAY_WARN, figures->warn_ticks);
    }
}

static void warn(Sim *sim, Actor *actor, const HeliboyFigures *figures)
{
    actor->body.vx = actor->body.vy = 0;
    body_carry(sim, &actor->body);
    if (actor->timer > 0 && enemy_is_in_view(sim, actor))
        return;
    if (enemy_is_in_view(sim, actor))
        enemy_fire_ahead(sim, actor, (Point){GUN_X, GUN_Y}, figures->shot_speed, EVENT_ENEMY_SHOOT);
    actor_enter(sim, actor, HUNTING, PLAY_FLY, figures->reload_ticks);
}

/* Drifts into the robot's line of fire, which is what makes a chain feel generous. */
static void wait_in_chain(const Sim *sim, Actor *actor, const HeliboyFigures *figures)
{
    const Point post = actor->post;
    const bool is_needed = heliboy_is_generous(sim, actor->spawn) &&
                           enemy_sees_robot(sim, actor, PX(VIEW_WIDTH), PX(VIEW_HEIGHT));
    const Fixed drift =
        int_clamp(sim->world->robot.body.y - post.y, -figures->chain_drift, figures->chain_drift);

    enemy_fly_to(sim, actor,
                 (Point){post.x, post.y + enemy_bob(sim, actor, BOB) + (is_needed ? drift : 0)},
                 figures->speed);
}

static void stay_away(const Sim *sim, Actor *actor)
{
    if (actor_find(sim->world, actor->link))
        actor->timer = actor->count;
    if (actor->timer == 0) {
        join_chain(sim, actor);
        actor_emit(sim, actor, EVENT_RETURN);
    }
}

static void heliboy_step(Sim *sim, Actor *actor)
{
    const HeliboyFigures *figures = actor_figures(sim->level, actor);

    if (actor->state != WARNING)
        enemy_face_robot(sim, actor);
    if (actor->state == HUNTING)
        hunt(sim, actor, figures);
    else if (actor->state == WARNING)
        warn(sim, actor, figures);
    else if (actor->state == WAITING)
        wait_in_chain(sim, actor, figures);
    else if (actor->state == AWAY)
        stay_away(sim, actor);
    else
        hover(sim, actor, figures);
}

static void heliboy_touch(Sim *sim, Actor *actor)
{
    if (actor->state != WAITING && actor->state != AWAY)
        enemy_touch(sim, actor);
}

static bool chain_shot(Sim *sim, Actor *actor, Box shot)
{
    if (!enemy_take_shot(sim, actor, shot))
        return false;
    actor->link = enemy_drop_rotor(sim, actor);
    if (has_scored(sim, actor) || actor->spawn == NO_SPAWN)
        actor_emit(sim, actor, EVENT_EXPLODE);
    else
        enemy_destroy(sim, actor);
    actor->gone = false;
    actor->body.vy = 0;
    actor_enter(sim, actor, AWAY, PLAY_AWAY, actor->count);
    return true;
}

static bool shrug_off(const Sim *sim, const Actor *actor, Box shot)
{
    const PlacedShape shape = actor_shape(sim->level, actor);
    const bool touches = shape_touches_box(&shape, shot);

    if (touches)
        sim_emit_at(sim, EVENT_CLANK, shot);
    return touches;
}

static bool heliboy_shot(Sim *sim, Actor *actor, Box shot)
{
    if (heliboy_has_helmet(sim->level, actor) && sim->blow.weapon != WEAPON_DIVE)
        return shrug_off(sim, actor, shot);
    if (actor->state == WAITING)
        return chain_shot(sim, actor, shot);
    if (!flyer_shot(sim, actor, shot))
        return false;
    if (actor->state == HOVERING)
        actor_enter(sim, actor, HUNTING, PLAY_FLY, NOTICE_TICKS);
    return true;
}

static int32_t heliboy_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const HeliboyFigures *figures = (const HeliboyFigures *)spawn->figures;
    const int32_t count =
        figures->chain ? returning_rotor_aids(spawn, aids) : single_rotor_aids(spawn, aids);

    aids[0].type = figures->helmet ? AID_SNATCH : AID_ROTOR;
    return count;
}

const Kind kind_heliboy = {
    .name = "heliboy",
    .help = "Hunts the robot and fires at head height. Drops its rotor",
    .flags = IS_PLACED | IS_ENEMY | IS_FLYER | IS_SMALL | HAS_BIT | OUTLIVES_BIT,
    .priority = PRIORITY_FLYER,
    .figures = heliboy_figures,
    .figure_count = COUNT_OF(heliboy_figures),
    .animations = {"fly", "warn", "chain", "away"},
    .box = {PX(-24), PX(-56), PX(24), PX(6)},
    .brings = KIND_BIT(KIND_ROTOR),
    .wake = heliboy_wake,
    .step = heliboy_step,
    .touch = heliboy_touch,
    .shot = heliboy_shot,
    .aids = heliboy_aids,
};
