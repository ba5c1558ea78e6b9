/* The press hangs from the roof and works through a fixed list of moves. Each move may rebuild the
 * arena: the change is shown from the move's start, and made at its climax.
 *
 *   phase 1   It lids the pit and stamps at the robot. Every second time it sticks, open.
 *   phase 2   It melts the lid, builds stairs to the rails and spits. Then it pants, open but high
 *             up, while the tops of the stairs melt: hang from a rail to shoot.
 *   phase 3   It stamps a pier from one side of the pit to the other, then sets the floor on fire:
 *             catch the rotor that it coughs up, and shoot from the top of a vent.
 *
 * Its body hurts only on the way down, and it never crushes. */
#include "sim/bosses/press.h"
#include "sim/actors/rotor.h"

#include "sim/deck.h"

#define PRESS(...) FIGURE(PressFigures, __VA_ARGS__)

static const Figure press_figures[] = {
    BOSS_FIGURES,
    PRESS(speed, PIXELS, 1, 20, "How fast it slides along the roof"),
    PRESS(slam_speed, PIXELS, 1, 40, "Its top speed on the way down"),
    PRESS(rise_speed, PIXELS, 1, 20, "Its speed on the way up"),
    PRESS(stalk_ticks, WHOLE, 1, 600, "How long it follows the robot before a stamp"),
    PRESS(warn_ticks, WHOLE, 1, 600, "How long it warns of a stamp, or of spitting"),
    PRESS(down_ticks, WHOLE, 1, 600, "How long it stays down when it does not stick"),
    PRESS(open_ticks, WHOLE, 2, 3600, "How long it stays open"),
    PRESS(spit_ticks, WHOLE, 1, 600, "Ticks from one ball of slag to the next"),
    PRESS(brew_ticks, WHOLE, 1, 600, "How long it warns of a flood of fire"),
    PRESS(flood_ticks, WHOLE, 1, 3600, "How long it feeds that fire"),
};

enum {
    MOUTH_Y = PX(-89),
    TEETH_INSET = PX(8), /* It hurts a little less widely than it looks. */
    BALLS = 3,
    FLAME_TICKS = 10 /* Between the waves of a flood. */
};

/* clang-format off */
#define BODY {-PRESS_WIDTH / 2, -PRESS_HEIGHT, PRESS_WIDTH / 2, 0}
/* clang-format on */

typedef enum Action { STAMP, STAMP_AND_STICK, STAMP_THE_PIT, SPIT, PANT, FLOOD, REPEAT } Action;

typedef struct Move {
    Action action;
    Layout layout;
} Move;

enum { MOVE_LIMIT = 4 };

static const Move moves[BOSS_PHASES][MOVE_LIMIT] = {
    {{STAMP, LAYOUT_LID}, {STAMP_AND_STICK, LAYOUT_LID}, {REPEAT, LAYOUT_KEPT}},
    {{STAMP_THE_PIT, LAYOUT_STAIRS},
     {SPIT, LAYOUT_KEPT},
     {PANT, LAYOUT_STEPS},
     {REPEAT, LAYOUT_KEPT}},
    {{STAMP, LAYOUT_LEFT_PIER},
     {STAMP, LAYOUT_RIGHT_PIER},
     {FLOOD, LAYOUT_BARE},
     {REPEAT, LAYOUT_KEPT}},
};

static const Move *move_of(const Sim *sim, const Actor *actor)
{
    return &moves[boss_phase(sim->level, actor)][actor->move];
}

static void begin_move(Sim *sim, Actor *actor)
{
    const PressFigures *figures = actor_figures(sim->level, actor);

    if (move_of(sim, actor)->action == REPEAT)
        actor->move = 0;
    slabs_plan(sim, actor, move_of(sim, actor)->layout);
    actor_enter(sim, actor, PRESS_STALKING, PRESS_PLAY_IDLE,
                move_of(sim, actor)->action <= STAMP_THE_PIT ? figures->stalk_ticks : 0);
}

static void begin_attack(const Sim *sim, Actor *actor, const PressFigures *figures)
{
    switch (move_of(sim, actor)->action) {
    case SPIT:
        actor->count = BALLS;
        enemy_warn(sim, actor, PRESS_HEATING, PRESS_PLAY_SPIT, figures->warn_ticks);
        break;
    case PANT:
        actor_enter(sim, actor, PRESS_PANTING, PRESS_PLAY_OPEN, figures->open_ticks);
        actor_emit(sim, actor, EVENT_PRESS_OPEN);
        break;
    case FLOOD:
        actor_enter(sim, actor, PRESS_BREWING, PRESS_PLAY_SPIT, figures->brew_ticks);
        actor_emit(sim, actor, EVENT_BOSS_ROAR);
        break;
    default:
        actor_enter(sim, actor, PRESS_WARNING, PRESS_PLAY_WARN, figures->warn_ticks);
        actor_emit(sim, actor, EVENT_CRUSHER_WARN);
    }
}

/* It follows the robot for a stamp, and does all else from the middle. */
static void stalk(const Sim *sim, Actor *actor, const PressFigures *figures)
{
    const Box reach = box_grown(boss_arena(sim->level, actor), -PRESS_WIDTH / 2, 0);
    const bool follows = move_of(sim, actor)->action <= STAMP_AND_STICK;
    const Fixed x = follows ? int_clamp(sim->world->robot.body.x, reach.left, reach.right)
                            : press_middle(sim->level, actor);

    if ((press_slide_to(actor, x, figures->speed) || follows) && actor->timer == 0)
        begin_attack(sim, actor, figures);
}

static void slam(Sim *sim, Actor *actor, const PressFigures *figures)
{
    const bool has_struck = press_drop(sim, actor, figures);
    const bool sticks = move_of(sim, actor)->action == STAMP_AND_STICK;

    boss_hurt_within(sim, actor, box_grown(boss_box(actor, (Box)BODY), -TEETH_INSET, 0));
    if (!has_struck)
        return;
    press_strike(sim, actor);
    waves_start(sim, (Point){actor->body.x, press_floor(sim->level, actor)}, PRESS_WIDTH / 2 - CELL,
                boss_arena(sim->level, actor));
    actor_enter(sim, actor, sticks ? PRESS_STUCK : PRESS_DOWN,
                sticks ? PRESS_PLAY_OPEN : PRESS_PLAY_SLAM,
                sticks ? figures->open_ticks : figures->down_ticks);
    if (sticks)
        actor_emit(sim, actor, EVENT_PRESS_OPEN);
}

static void end_move(const Sim *sim, Actor *actor)
{
    actor->move++;
    actor_enter(sim, actor, PRESS_RISING, PRESS_PLAY_IDLE, 0);
}

/* It is a wall, except to a robot that it came down on, which is free to walk out. */
static void stay_down(Sim *sim, const Actor *actor)
{
    const Box body = boss_box(actor, (Box)BODY);

    if (!body_any_within(sim->world, body))
        deck_add_block(sim, body, 0, 0);
}

/* `count` is the balls left. */
static void spit(Sim *sim, Actor *actor, const PressFigures *figures)
{
    if (actor->count == 0) {
        end_move(sim, actor);
        return;
    }
    actor->count--;
    slag_throw(sim, (Point){actor->body.x, actor->body.y + MOUTH_Y},
               robot_centre(&sim->world->robot));
    actor_enter(sim, actor, PRESS_SPITTING, PRESS_PLAY_SPIT, figures->spit_ticks);
}

/* One waits in the nearer vent whenever the robot's runs low, so no flood is without a way out.
 * `link` is the last of them. */
static void supply_rotor(Sim *sim, Actor *actor)
{
    enum { LOW_CHARGE = 50, VENT_X = 9 * CELL, HEIGHT = 3 * CELL };
    const Robot *robot = &sim->world->robot;
    const int32_t side = robot->body.x < press_middle(sim->level, actor) ? -1 : 1;

    if (robot->rotor > LOW_CHARGE || actor_find(sim->world, actor->link))
        return;

    const Actor *rotor = actor_add(sim, KIND_ROTOR, NO_SPAWN,
                                   (Point){press_middle(sim->level, actor) + side * VENT_X,
                                           press_floor(sim->level, actor) - HEIGHT});
    if (rotor) {
        actor->link = rotor->id;
        actor_emit(sim, rotor, EVENT_RETURN);
    }
}

static void brew(Sim *sim, Actor *actor, const PressFigures *figures)
{
    supply_rotor(sim, actor);
    if (actor->timer > 0)
        return;
    slabs_commit(sim);
    actor_enter(sim, actor, PRESS_FLOODING, PRESS_PLAY_OPEN, figures->open_ticks);
    actor_emit(sim, actor, EVENT_PRESS_OPEN);
}

static void flood(Sim *sim, Actor *actor, const PressFigures *figures)
{
    const int32_t age = figures->open_ticks - actor->timer;
    const Point pit = {actor->body.x, press_floor(sim->level, actor)};

    supply_rotor(sim, actor);
    if (age < figures->flood_ticks && age % FLAME_TICKS == 1) {
        sim_emit(sim, EVENT_SPLASH, pit.x, pit.y, 0);
        waves_start(sim, pit, CELL / 2, boss_arena(sim->level, actor));
    }
}

static void press_fight(Sim *sim, Actor *actor)
{
    const PressFigures *figures = actor_figures(sim->level, actor);

    switch (actor->state) {
    case PRESS_STALKING:
        stalk(sim, actor, figures);
        return;
    case PRESS_WARNING:
        if (actor->timer == 0)
            actor_enter(sim, actor, PRESS_SLAMMING, PRESS_PLAY_SLAM, 0);
        return;
    case PRESS_SLAMMING:
        slam(sim, actor, figures);
        return;
    case PRESS_RISING:
        if (press_wind_up(sim, actor, figures->rise_speed))
            begin_move(sim, actor);
        return;
    case PRESS_HEATING:
    case PRESS_SPITTING:
        if (actor->timer == 0)
            spit(sim, actor, figures);
        return;
    case PRESS_BREWING:
        brew(sim, actor, figures);
        return;
    case PRESS_FLOODING:
        flood(sim, actor, figures);
        break;
    case PRESS_PANTING:
        if (actor->timer == figures->open_ticks / 2)
            slabs_commit(sim);
        break;
    default:
        stay_down(sim, actor);
    }
    if (actor->timer == 0)
        end_move(sim, actor);
}

static bool is_shut(const Actor *actor)
{
    return actor->role != PRESS_PLAY_OPEN;
}

static const BossScript script = {
    .armour = {-PRESS_WIDTH / 2 + TEETH_INSET, -PRESS_HEIGHT, PRESS_WIDTH / 2 - TEETH_INSET, 0},
    .stagger_role = PRESS_PLAY_DYING,
    .dying_role = PRESS_PLAY_DYING,
    .appear = press_appear,
    .perform = press_perform,
    .begin_phase = begin_move,
    .fight = press_fight,
    .is_guarded = is_shut,
};

/* One slip should not end a long fight, so the pit scalds the robot and throws it out just before
 * it would sink. */
static void boil_over(Sim *sim, const Actor *actor)
{
    enum { DEPTH = PX(32), THROW = PX(220) };
    const Body *robot = &sim->world->robot.body;
    const Fixed floor = press_floor(sim->level, actor);

    if (sim->world->status != STATUS_PLAYING || robot->y < floor + DEPTH || robot->vy < 0)
        return;
    sim_emit(sim, EVENT_SPLASH, robot->x, floor, 0);
    robot_hurt(sim, press_middle(sim->level, actor));
    if (sim->world->status == STATUS_PLAYING)
        robot_launch(sim, THROW);
}

static void press_step(Sim *sim, Actor *actor)
{
    boss_step(sim, actor, &script);
    if (actor->state != BOSS_WAITING)
        boil_over(sim, actor);
}

static bool press_shot(Sim *sim, Actor *actor, Box shot)
{
    return boss_shot(sim, actor, shot, &script);
}

const Kind kind_press = {
    .name = "press",
    .help = "The boss of the Foundry. It needs 800x480, with two rows of floor inside",
    .flags = BOSS_FLAGS | IS_DECK,
    .priority = PRIORITY_VITAL,
    .figures = press_figures,
    .figure_count = COUNT_OF(press_figures),
    .animations = {"idle", "warn", "slam", "open", "spit", "dying"},
    .box = BODY,
    .brings = KIND_BIT(KIND_BATTERY) | KIND_BIT(KIND_ROTOR) | KIND_BIT(KIND_SLAB) |
              KIND_BIT(KIND_SLAG) | KIND_BIT(KIND_WAVE),
    .wake = boss_wake,
    .step = press_step,
    .shot = press_shot,
    .aids = single_rotor_aids,
};
