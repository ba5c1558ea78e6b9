/* What a boss with `states` is built on. It comes down to its post from above the arena, and each
 * phase starts in a state of its own. One with a `rotor` gives it to each dive that hurts it. */
#include "sim/behaviour/interpreter.h"
#include "sim/moves/rotors.h"

typedef struct BossDataFigures {
    BossFigures boss; /* cppcheck-suppress unusedStructMember */
    Fixed post_x, post_y;
    int32_t resumes, closes_in;
} BossDataFigures;

static const Figure data_boss_figures[] = {
    OPTIONAL_FIGURE(EnemyFigures, health, WHOLE, 1, 999, 30, "Hits that it takes"),
    OPTIONAL_FIGURE(EnemyFigures, points, WHOLE, 0, 10000, 100, "Score for downing it"),
    OPTIONAL_FIGURE(BossFigures, entrance_ticks, WHOLE, 1, 600, 150, "How long its entrance lasts"),
    OPTIONAL_FIGURE(BossFigures, stagger_ticks, WHOLE, 1, 600, 80,
                    "How long it reels between phases"),
    OPTIONAL_FIGURE(BossFigures, defeat_ticks, WHOLE, 60, 1200, 170,
                    "Ticks from the last hit to the win"),
    ENDS_LEVEL_FIGURE,
    OPTIONAL_FIGURE(BossDataFigures, post_x, PIXELS, -8000, 8000, PX(220),
                    "How far right of the arena's middle its post is"),
    OPTIONAL_FIGURE(BossDataFigures, post_y, PIXELS, -8000, 0, 0,
                    "How far down from the floor its post is, so above it is negative"),
    OPTIONAL_FIGURE(BossDataFigures, resumes, FLAG, 0, 1, 0,
                    "After a death, the fight goes on from the start of the phase that it reached"),
    OPTIONAL_FIGURE(BossDataFigures, closes_in, FLAG, 0, 1, 0,
                    "At the last hit, the arena narrows to one view round it"),
};

static const Behaviour *behaviour_of(const Sim *sim, const Actor *actor)
{
    return actor_definition(sim->level, actor)->behaviour;
}

static void appear(Sim *sim, Actor *actor)
{
    const BossDataFigures *figures = actor_figures(sim->level, actor);
    const Behaviour *behaviour = behaviour_of(sim, actor);
    const Box room = box_grown(boss_arena(sim->level, actor), -PX(behaviour->width) / 2, 0);

    actor->post =
        (Point){int_clamp(actor_post(sim->level, actor).x + figures->post_x, room.left, room.right),
                boss_floor(sim->level, actor) + figures->post_y};
    actor->mark = actor->post;
    actor->body = (Body){.x = actor->post.x,
                         .y = int_min(actor->post.y - PX(VIEW_HEIGHT), room.top),
                         .height = (uint8_t)behaviour->height};
    enemy_face_robot(sim, actor);
    if (sim->world->resumed_health > 0 && sim->world->resumed_boss == actor->spawn)
        actor->health = sim->world->resumed_health;
}

static void drop_to(const Sim *sim, Actor *actor, Fixed floor)
{
    enum { GRAVITY = PX(1) / 2, HARD_LANDING = PX(6) };
    Body *body = &actor->body;

    body->vx = 0;
    body->vy += GRAVITY;
    body->y = int_min(body->y + body->vy, floor);
    body->grounded = body->y == floor;
    if (body->grounded && body->vy >= HARD_LANDING)
        sim_emit(sim, EVENT_BOSS_SLAM, body->x, body->y, 0);
    body->vy = body->grounded ? 0 : body->vy;
}

static void perform(Sim *sim, Actor *actor)
{
    enum { ENTRANCE_SPEED = PX(8), SHUDDER = PX(2) };
    const bool flies = behaviour_of(sim, actor)->flies;

    if (!flies)
        drop_to(sim, actor, boss_floor(sim->level, actor));
    else if (actor->state == BOSS_ENTERING)
        boss_fly_to(actor, actor->post, ENTRANCE_SPEED);
    else
        actor->body.vx = actor->body.vy = 0;
    if (actor->state != BOSS_ENTERING && actor->timer % 2 == 0)
        actor->body.x += actor->timer % 4 == 0 ? SHUDDER : -SHUDDER;
}

static void begin_phase(Sim *sim, Actor *actor)
{
    actor->repeats = 0;
    actor->count = GRACE_TICKS;
    behaviour_enter(sim, actor,
                    behaviour_of(sim, actor)->phase_starts[boss_phase(sim->level, actor)]);
}

static void fight(Sim *sim, Actor *actor)
{
    enum { FORGIVENESS = PX(6) };
    const Behaviour *behaviour = behaviour_of(sim, actor);

    behaviour_step(sim, actor);
    if (behaviour_hurts(sim, actor))
        boss_hurt_within(sim, actor,
                         box_standing(actor->body.x, actor->body.y,
                                      PX(behaviour->width) - 2 * FORGIVENESS,
                                      PX(behaviour->height) - FORGIVENESS));
}

static BossScript script_of(const Behaviour *behaviour)
{
    return (BossScript){.armour = behaviour->armour,
                        .stagger_role = behaviour->stagger_role,
                        .dying_role = behaviour->defeat_role,
                        .appear = appear,
                        .perform = perform,
                        .begin_phase = begin_phase,
                        .fight = fight};
}

static void data_boss_step(Sim *sim, Actor *actor)
{
    const BossScript script = script_of(behaviour_of(sim, actor));

    boss_step(sim, actor, &script);
}

/* No blow takes it past the start of its next phase. */
static int32_t health_left_in_phase(const Level *level, const Actor *actor)
{
    const int32_t full = ((const EnemyFigures *)actor_figures(level, actor))->health;
    const int32_t phases = boss_phase_count(level, actor);
    const int32_t lost_by_next = ((boss_phase(level, actor) + 1) * full + phases - 1) / phases;

    return lost_by_next - (full - actor->health);
}

/* The great rotor is kept for its defeat. */
static RotorKind rotor_for_a_dive(const Level *level, const Kind *kind)
{
    return kind->rotor == ROTOR_GREAT ? ROTOR_GLIDER : rotor_in_level(level, kind->rotor);
}

/* Keeps its defeat in view, however fast the robot leaves. */
static void close_in(Box *arena, Fixed x)
{
    const Fixed width = int_min(arena->right - arena->left, PX(VIEW_WIDTH));

    arena->left = int_clamp(x - width / 2, arena->left, arena->right - width);
    arena->right = arena->left + width;
}

static void take_wound(Sim *sim, Actor *actor)
{
    const BossDataFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == BOSS_STAGGERED && figures->resumes) {
        sim->world->resumed_boss = actor->spawn;
        sim->world->resumed_health = actor->health;
    }
    if (actor->health > 0)
        return;
    behaviour_go_down(sim, actor);
    if (figures->closes_in)
        close_in(&sim->world->arena, actor->body.x);
}

static bool data_boss_shot(Sim *sim, Actor *actor, Box shot)
{
    const Kind *kind = actor_definition(sim->level, actor);
    const BossScript script = script_of(kind->behaviour);
    const int32_t damage = behaviour_damage(sim, actor, shot);
    const int32_t health = actor->health;

    if (damage == BLOW_MISSES ||
        !boss_take_blow(sim, actor, shot, int_min(damage, health_left_in_phase(sim->level, actor)),
                        &script))
        return false;
    behaviour_feel(sim, actor, actor->health < health);
    if (actor->health < health && sim->blow.weapon == WEAPON_DIVE && kind->rotor != NO_ROTOR)
        robot_catch_rotor(sim, rotor_for_a_dive(sim->level, kind), actor->spawn);
    if (actor->health < health)
        take_wound(sim, actor);
    return true;
}

const Kind kind_data_boss = {
    .name = "data_boss",
    .help = "What a [boss with states](kinds.md#bosses) is built on",
    .flags = (BOSS_FLAGS & ~IS_PLACED) | IS_SMALL | TAKES_DIVE | HAS_PATH,
    .priority = PRIORITY_VITAL,
    .figures = data_boss_figures,
    .figure_count = COUNT_OF(data_boss_figures),
    .wake = boss_wake,
    .step = data_boss_step,
    .shot = data_boss_shot,
};
