/* A shielder advances behind a shield that stops shots from the front. It is open from behind, from
 * above and below, and while it lifts the shield to fire. It is slow to turn round. A thrown rotor
 * cuts its shield away. */
#include "sim/enemy.h"

typedef struct ShielderFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    Fixed notice_range, speed, leash, shot_speed;
    int32_t turn_ticks, warn_ticks, reload_ticks;
} ShielderFigures;

#define SHIELDER(...) FIGURE(ShielderFigures, __VA_ARGS__)

static const Figure shielder_figures[] = {
    ENEMY_FIGURES,
    SHIELDER(notice_range, PIXELS, 0, 800, "How near the robot comes before it is noticed"),
    SHIELDER(speed, PIXELS, 0, 8, "Its speed"),
    SHIELDER(leash, PIXELS, 0, 4000, "How far it strays from its post"),
    SHIELDER(shot_speed, PIXELS, 1, 30, "The speed of its shots"),
    SHIELDER(turn_ticks, WHOLE, 1, 600, "How long the robot is behind it before it turns"),
    SHIELDER(warn_ticks, WHOLE, 1, 600, "How long its shield is lifted before it fires"),
    SHIELDER(reload_ticks, WHOLE, 1, 3600, "Ticks from a shot to the next warning"),
};

enum { WALKING, TURNING, WARNING };
enum {
    PLAY_WALK,
    PLAY_TURN,
    PLAY_WARN,
    PLAY_BLOCK,
    PLAY_BARE_WALK,
    PLAY_BARE_TURN,
    PLAY_BARE_WARN
};
enum { GUN_X = PX(28), GUN_Y = PX(-42), NOTICE_RISE = PX(160), SWING_TICKS = 24 };

/* The animation for a state, with its shield or without. */
static int32_t role_in(const Actor *actor, int32_t state)
{
    return (actor->is_disarmed ? PLAY_BARE_WALK : PLAY_WALK) + state;
}

static void shielder_wake(Sim *sim, Actor *actor)
{
    const ShielderFigures *figures = actor_figures(sim->level, actor);

    enemy_wake(sim, actor, 32, 50);
    actor->timer = (int16_t)(figures->reload_ticks / 2);
}

static void turn_round(const Sim *sim, Actor *actor)
{
    actor->facing = (int8_t)-actor->facing;
    actor->count = 0;
    actor_enter(sim, actor, TURNING, role_in(actor, TURNING), SWING_TICKS);
}

/* `count` is how long the robot has been behind it. */
static void walk(Sim *sim, Actor *actor, const ShielderFigures *figures)
{
    const bool sees_robot = enemy_sees_robot(sim, actor, figures->notice_range, NOTICE_RISE);
    const bool is_outflanked = sees_robot && !enemy_faces_robot(sim, actor);
    const bool is_barred = !enemy_walk(sim, actor, figures->speed, figures->leash);

    actor->count = (int16_t)(is_outflanked ? actor->count + 1 : 0);
    if (!sees_robot)
        actor->timer = (int16_t)int_max(actor->timer, figures->reload_ticks / 2);
    if (actor->count >= figures->turn_ticks || (is_barred && !sees_robot))
        turn_round(sim, actor);
    else if (sees_robot && !is_outflanked && actor->timer == 0)
        enemy_warn(sim, actor, WARNING, role_in(actor, WARNING), figures->warn_ticks);
}

static void shielder_step(Sim *sim, Actor *actor)
{
    const ShielderFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == WALKING) {
        walk(sim, actor, figures);
        return;
    }
    enemy_walk(sim, actor, 0, 0);
    if (actor->timer > 0)
        return;
    if (actor->state == WARNING && enemy_is_in_view(sim, actor))
        enemy_fire_ahead(sim, actor, (Point){GUN_X, GUN_Y}, figures->shot_speed, EVENT_ENEMY_SHOOT);
    actor_enter(sim, actor, WALKING, role_in(actor, WALKING),
                figures->reload_ticks / (actor->state == TURNING ? 2 : 1));
}

static bool shielder_shot(Sim *sim, Actor *actor, Box shot)
{
    const PlacedShape shape = actor_shape(sim->level, actor);
    const bool is_level = shot.right - shot.left > shot.bottom - shot.top;
    const bool is_from_front =
        actor->facing > 0 ? shot.right > shape.bounds.right : shot.left < shape.bounds.left;

    if (sim->blow.weapon == WEAPON_ROTOR && !actor->is_disarmed &&
        shape_touches_box(&shape, shot)) {
        actor->is_disarmed = true;
        actor_play(sim, actor, role_in(actor, actor->state));
        actor_emit(sim, actor, EVENT_SHIELD_CUT);
        return true;
    }
    if (actor->is_disarmed || sim->blow.weapon != WEAPON_GUN || actor->state != WALKING ||
        !is_level || !is_from_front || sim->world->now.gun == GUN_PIERCING ||
        !shape_touches_box(&shape, shot))
        return enemy_shot(sim, actor, shot);
    actor_play(sim, actor, PLAY_BLOCK);
    sim_emit_at(sim, EVENT_CLANK, shot);
    return true;
}

const Kind kind_shielder = {
    .name = "shielder",
    .help = "Blocks shots from the front, except while it warns",
    .flags = IS_PLACED | IS_ENEMY | HAS_BIT,
    .figures = shielder_figures,
    .figure_count = COUNT_OF(shielder_figures),
    .animations = {"walk", "turn", "warn", "block", "bare_walk", "bare_turn", "bare_warn"},
    .stand_ins = {[PLAY_BARE_WALK] = {"walk", KIND_THROW},
                  [PLAY_BARE_TURN] = {"turn", KIND_THROW},
                  [PLAY_BARE_WARN] = {"warn", KIND_THROW}},
    .box = {PX(-18), PX(-52), PX(20), 0},
    .wake = shielder_wake,
    .step = shielder_step,
    .touch = enemy_touch,
    .shot = shielder_shot,
};
