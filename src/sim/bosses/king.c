/* The Rotor King. He is fought on his escorts' rotors, a storey higher in each phase: see
 * king_sky.h. His cape covers the core in his chest between moves, so the time to hit him is while
 * he attacks. He works through a fixed list of moves:
 *
 *   a hunt    bolts, one after another, where the robot is: keep moving
 *   a march   a row of bolts across the sky: find a gap and stay in it
 *   a volley  fans of three shots, aimed at the robot
 *   a crown   rings of shots, from the middle of the sky
 *   a dash    along a marked lane: sink under a high one, and fly over a low one
 */
#include "sim/bosses/king.h"

#include "sim/bosses/king_show.h"
#include "sim/bosses/king_sky.h"

#define KING(...) FIGURE(KingFigures, __VA_ARGS__)

static const Figure king_figures[] = {
    BOSS_FIGURES,
    KING(speed, PIXELS, 1, 20, "His speed in flight"),
    KING(dash_speed, PIXELS, 1, 30, "His speed in a dash"),
    KING(shot_speed, PIXELS, 1, 30, "The speed of his shots"),
    KING(warn_ticks, WHOLE, 1, 600, "How long he warns of bolts and shots"),
    KING(dash_warn_ticks, WHOLE, 1, 600, "How long he warns of a dash"),
    KING(guard_ticks, WHOLE, 1, 3600,
         "Ticks behind his cape. Each later phase takes off a quarter"),
    KING(stun_ticks, WHOLE, 1, 3600, "How long he hangs dizzy after a dash"),
    KING(escort_ticks, WHOLE, 1, 3600, "How soon an escort comes back"),
};

enum { GUARDING = BOSS_FIGHTING, WARNING, CASTING, REARING, DASHING, DIZZY };
enum { SCEPTRE_X = PX(80), SCEPTRE_Y = PX(-162) };

typedef enum Attack { HUNT, MARCH, VOLLEY, CROWN, HIGH_DASH, LOW_DASH } Attack;

typedef struct Move {
    uint8_t attack;
    uint8_t count, ticks; /* How many times he casts, and how far apart. */
} Move;

enum { MOVES_IN_A_PHASE = 6 };

/* clang-format off */
static const Move moves[BOSS_PHASES][MOVES_IN_A_PHASE] = {
    {{HUNT, 2, 60},     {VOLLEY, 1, 70},  {HIGH_DASH, 0, 0},
     {MARCH, 5, 24},    {VOLLEY, 2, 70},  {HIGH_DASH, 0, 0}},
    {{MARCH, 5, 20},    {LOW_DASH, 0, 0}, {VOLLEY, 2, 60},
     {CROWN, 2, 70},    {HUNT, 3, 48},    {HIGH_DASH, 0, 0}},
    {{CROWN, 3, 60},    {HUNT, 4, 40},    {HIGH_DASH, 0, 0},
     {LOW_DASH, 0, 0},  {MARCH, 5, 16},   {VOLLEY, 3, 54}},
};

#define ARMOUR {PX(-40), PX(-180), PX(40), PX(-14)}
#define BODY {PX(-40), PX(-140), PX(40), PX(-24)}
/* clang-format on */

static const Move *move_of(const Level *level, const Actor *actor)
{
    return &moves[boss_phase(level, actor)][actor->move];
}

static bool is_dash(const Move *move)
{
    return move->attack == HIGH_DASH || move->attack == LOW_DASH;
}

bool king_dash_lane(const World *world, const Actor *actor, Box *lane)
{
    const Box body = BODY;
    const Fixed feet = sky_point(world, 0, actor->station.y).y;

    *lane = (Box){world->arena.left, feet + body.top, world->arena.right, feet + body.bottom};
    return actor->state == REARING;
}

static void begin_guarding(Sim *sim, Actor *actor)
{
    const KingFigures *figures = actor_figures(sim->level, actor);
    const int32_t quarters = 4 - boss_phase(sim->level, actor);
    const bool takes_the_middle = move_of(sim->level, actor)->attack == CROWN;

    actor->station = (Point){takes_the_middle ? 0 : king_end(sim, actor), LEVEL};
    actor_enter(sim, actor, GUARDING, PLAY_GUARD, figures->guard_ticks * quarters / 4);
}

static void begin_move(const Sim *sim, Actor *actor, const KingFigures *figures)
{
    const Move *move = move_of(sim->level, actor);

    actor->count = 0;
    if (!is_dash(move)) {
        enemy_warn(sim, actor, WARNING, PLAY_WARN, figures->warn_ticks);
        return;
    }
    actor->station = (Point){king_end(sim, actor), move->attack == HIGH_DASH ? HIGH : LOW};
    actor->facing = actor->station.x > 0 ? -1 : 1;
    enemy_warn(sim, actor, REARING, PLAY_WARN_DASH, figures->dash_warn_ticks);
}

static void pass_to_next_move(Actor *actor)
{
    actor->move = (uint8_t)((actor->move + 1) % MOVES_IN_A_PHASE);
}

static void call_bolt(Sim *sim, Fixed x)
{
    actor_add(sim, KIND_BOLT, NO_SPAWN, (Point){x, sim->world->arena.bottom - CELL / 2});
}

/* The row starts near him, and its last bolt leaves no room at the far end. */
static void march(Sim *sim, const Actor *actor, const Move *move)
{
    const Fixed far_end = -int_sign(actor->station.x) * (sky_half_width(sim->world) - CELL / 2);
    const Fixed along = fixed_scale(far_end - actor->station.x, actor->count + 1, move->count);

    call_bolt(sim, sky_point(sim->world, actor->station.x + along, 0).x);
}

static void fire_toward(Sim *sim, Point from, Point way, Fixed speed)
{
    const Fixed length = int_max(fixed_length(way.x, way.y), 1);

    enemy_fire(sim, from,
               (Point){fixed_scale(speed, way.x, length), fixed_scale(speed, way.y, length)});
}

static void fire_volley(Sim *sim, const Actor *actor, Fixed speed)
{
    const Point sceptre = {actor->body.x + actor->facing * SCEPTRE_X, actor->body.y + SCEPTRE_Y};
    const Point robot = robot_centre(&sim->world->robot);
    const Point way = {robot.x - sceptre.x + actor->facing, robot.y - sceptre.y};

    for (int32_t side = -1; side <= 1; side++)
        fire_toward(sim, sceptre, (Point){way.x - side * way.y / 2, way.y + side * way.x / 2},
                    speed);
}

/* Each ring fills the gaps of the one before. */
static void fire_crown(Sim *sim, const Actor *actor, Fixed speed)
{
    enum { STEPS = 16 };
    const Point sceptre = {actor->body.x + actor->facing * SCEPTRE_X, actor->body.y + SCEPTRE_Y};

    for (uint32_t step = (uint32_t)actor->count % 2; step < STEPS; step += 2) {
        const Point way = {fixed_wave(step + STEPS / 4, STEPS, CELL),
                           fixed_wave(step, STEPS, CELL)};

        fire_toward(sim, sceptre, way, speed);
    }
}

/* `count` is how many times he has cast in this move. */
static void cast(Sim *sim, Actor *actor, const KingFigures *figures)
{
    const Move *move = move_of(sim->level, actor);

    if (actor->count == move->count) {
        pass_to_next_move(actor);
        begin_guarding(sim, actor);
        return;
    }
    if (move->attack == HUNT)
        call_bolt(sim, sim->world->robot.body.x);
    else if (move->attack == MARCH)
        march(sim, actor, move);
    else if (move->attack == VOLLEY)
        fire_volley(sim, actor, figures->shot_speed);
    else
        fire_crown(sim, actor, figures->shot_speed);
    actor->count++;
    actor_enter(sim, actor, CASTING, PLAY_WARN, move->ticks);
}

static void rear(const Sim *sim, Actor *actor, const KingFigures *figures)
{
    const Point start = sky_point(sim->world, actor->station.x, actor->station.y);

    if (!boss_fly_to(actor, start, figures->speed) || actor->timer > 0)
        return;
    actor->body.y = start.y;
    actor->body.vy = 0;
    actor->station.x = -actor->station.x;
    actor_enter(sim, actor, DASHING, PLAY_DASH, 0);
    actor_emit(sim, actor, EVENT_DIVE);
}

static void dash(const Sim *sim, Actor *actor, const KingFigures *figures)
{
    enum { ACCELERATION = PX(1) / 2 };
    Body *body = &actor->body;

    body->vx = int_approach(body->vx, actor->facing * figures->dash_speed, ACCELERATION);
    body->x += body->vx;
    if ((body->x - sky_point(sim->world, actor->station.x, 0).x) * actor->facing < 0)
        return;
    body->vx /= 3;
    pass_to_next_move(actor);
    if (is_dash(move_of(sim->level, actor))) {
        begin_move(sim, actor, figures);
        return;
    }
    actor->station.y = LEVEL;
    actor_enter(sim, actor, DIZZY, PLAY_STUNNED, figures->stun_ticks);
    actor_emit(sim, actor, EVENT_SLAM);
}

static void hover(Sim *sim, Actor *actor, const KingFigures *figures)
{
    const bool has_arrived = king_hold_station(sim, actor, figures);

    if (actor->state != DIZZY && int_abs(sim->world->robot.body.x - actor->body.x) > CELL)
        enemy_face_robot(sim, actor);
    if (actor->timer > 0 || sim->world->status != STATUS_PLAYING)
        return;
    if (actor->state == DIZZY)
        begin_guarding(sim, actor);
    else if (actor->state != GUARDING)
        cast(sim, actor, figures);
    else if (has_arrived)
        begin_move(sim, actor, figures);
}

/* Only his dash hurts to touch. Otherwise the wash of his rotors keeps the robot off. */
static void blow_robot_clear(Sim *sim, const Actor *actor)
{
    enum { REACH = PX(130), STRENGTH = PX(12) };
    Robot *robot = &sim->world->robot;
    const Fixed across = robot->body.x - actor->body.x;
    const Box wash = box_grown(boss_box(actor, (Box)BODY), REACH, 0);
    /* At an end of the sky there is no room behind him. */
    const bool is_at_an_end =
        int_abs(actor->body.x - sky_point(sim->world, 0, 0).x) > sky_half_width(sim->world) - REACH;
    const int32_t away =
        is_at_an_end ? -int_sign(actor->body.x - sky_point(sim->world, 0, 0).x) : int_sign(across);

    if (box_overlaps(wash, body_box(&robot->body)))
        robot->wind +=
            away * fixed_scale(STRENGTH, int_clamp(REACH - across * away, 0, REACH), REACH);
}

static void king_fight(Sim *sim, Actor *actor)
{
    const KingFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == REARING)
        rear(sim, actor, figures);
    else if (actor->state == DASHING)
        dash(sim, actor, figures);
    else
        hover(sim, actor, figures);
    if (actor->state == DASHING)
        boss_hurt_within(sim, actor, boss_box(actor, (Box)BODY));
    else
        blow_robot_clear(sim, actor);
    sky_post_escorts(sim, actor->station.x, figures->escort_ticks);
    sky_catch_robot(sim, actor);
}

static bool king_is_guarded(const Actor *actor)
{
    return actor->state == GUARDING;
}

static const BossScript script = {
    .armour = ARMOUR,
    .stagger_role = PLAY_STUNNED,
    .dying_role = PLAY_DYING,
    .appear = king_appear,
    .perform = king_perform,
    .begin_phase = begin_guarding,
    .fight = king_fight,
    .is_guarded = king_is_guarded,
};

static void king_step(Sim *sim, Actor *actor)
{
    const bool was_seen = !actor->hidden;

    boss_step(sim, actor, &script);
    if (was_seen && actor->hidden)
        actor_emit(sim, actor, EVENT_ROTORFALL);
}

static bool king_shot(Sim *sim, Actor *actor, Box shot)
{
    return boss_shot(sim, actor, shot, &script);
}

const Kind kind_king = {
    .name = "king",
    .help =
        "The last boss. Give him 800x480, or 800x1440 for a fight that climbs a view each phase",
    .flags = BOSS_FLAGS,
    .priority = PRIORITY_VITAL,
    .figures = king_figures,
    .figure_count = COUNT_OF(king_figures),
    .animations = {"guard", "fly", "warn", "warn_dash", "dash", "stunned", "dying"},
    .box = {PX(-44), PX(-130), PX(44), PX(-50)},
    .brings = BOSS_BRINGS | KIND_BIT(KIND_BOLT),
    .wake = boss_wake,
    .step = king_step,
    .shot = king_shot,
};
