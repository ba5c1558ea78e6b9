#include "sim/actors/crusher.h"

#include "sim/deck.h"
#include "sim/track.h"

typedef struct CrusherFigures {
    Fixed travel, slam_speed, rise_speed;
    int32_t period_ticks, phase, warn_ticks, hold_ticks;
} CrusherFigures;

#define CRUSHER(...) FIGURE(CrusherFigures, __VA_ARGS__)

static const Figure crusher_figures[] = {
    CRUSHER(travel, PIXELS, 0, 480, "How far it comes down. With 0, as far as the floor"),
    CRUSHER(slam_speed, PIXELS, 1, 16, "Its average speed on the way down"),
    CRUSHER(rise_speed, PIXELS, 1, 16, "Its average speed on the way up"),
    CRUSHER(period_ticks, WHOLE, 1, 3600, "Ticks from one slam to the next"),
    CRUSHER(phase, WHOLE, 0, 100, "How far through that it starts, in percent"),
    CRUSHER(warn_ticks, WHOLE, 1, 600, "How long it warns"),
    CRUSHER(hold_ticks, WHOLE, 1, 600, "How long it stays down"),
};

enum { RESTING, WARNING, SLAMMING, HOLDING, RISING };
enum { PLAY_IDLE, PLAY_WARN, PLAY_SLAM };
enum { LONGEST_TRAVEL = PX(VIEW_HEIGHT) };

typedef struct Stroke {
    int32_t state, role;
    Fixed depth;
} Stroke;

static Box crusher_reach(const Spawn *spawn)
{
    return box_standing(spawn->x, spawn->y + LONGEST_TRAVEL, CRUSHER_SIZE,
                        CRUSHER_SIZE + LONGEST_TRAVEL);
}

/* As the level began, so that a broken crate does not change its timing. */
static Fixed distance_to_floor(const Level *level, const Spawn *spawn)
{
    const CellRange cells = cells_of(box_grown(crusher_reach(spawn), -CELL / 4, 0));

    for (int32_t row = cell_of(spawn->y - 1) + 1; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (terrain_info[level_cell(level, column, row)].flags & TERRAIN_CARRIES)
                return row * CELL - spawn->y;
        }
    }
    return LONGEST_TRAVEL;
}

/* The rest comes first in the cycle. A period that is too short hurries the rise, then stretches.
 */
static Stroke stroke_at(const CrusherFigures *figures, Fixed travel, uint32_t tick)
{
    const int32_t slam = track_ticks(travel, figures->slam_speed);
    const int32_t busy = figures->warn_ticks + slam + figures->hold_ticks;
    const int32_t period = int_max(figures->period_ticks, busy + 2 * slam);
    const int32_t rise = int_min(track_ticks(travel, figures->rise_speed), period - busy);
    int32_t now = track_cycle_tick(tick, period, figures->phase) - (period - busy - rise);

    if (now < figures->warn_ticks)
        return now < 0 ? (Stroke){RESTING, PLAY_IDLE, 0} : (Stroke){WARNING, PLAY_WARN, 0};
    now -= figures->warn_ticks;
    if (now < slam)
        return (Stroke){SLAMMING, PLAY_SLAM, fixed_scale(travel, now * now, slam * slam)};
    now -= slam + figures->hold_ticks;
    if (now < 0)
        return (Stroke){HOLDING, PLAY_SLAM, travel};
    return (Stroke){RISING, PLAY_IDLE, travel - track_eased(travel, now, rise)};
}

static void follow_clock(const Sim *sim, Actor *actor)
{
    const Stroke stroke =
        stroke_at(actor_figures(sim->level, actor), actor->crusher.travel, world_clock(sim->world));

    actor->body.y = actor_post(sim->level, actor).y + stroke.depth;
    actor_enter(sim, actor, stroke.state, stroke.role, 0);
}

static void crusher_wake(Sim *sim, Actor *actor)
{
    const CrusherFigures *figures = actor_figures(sim->level, actor);

    actor->crusher.travel = figures->travel > 0
                                ? figures->travel
                                : distance_to_floor(sim->level, actor_spawn(sim->level, actor));
    follow_clock(sim, actor);
}

static void crusher_step(Sim *sim, Actor *actor)
{
    const Body *body = &actor->body;
    const Fixed was_at = body->y;
    const int32_t was_doing = actor->state;

    follow_clock(sim, actor);

    const Box block = box_standing(body->x, body->y, CRUSHER_SIZE, CRUSHER_SIZE);
    deck_add_block(sim, block, 0, body->y - was_at);
    if (actor->state == was_doing || !box_overlaps(block, world_view(sim->world)))
        return;
    if (actor->state == WARNING || actor->state == HOLDING)
        actor_emit(sim, actor, actor->state == WARNING ? EVENT_CRUSHER_WARN : EVENT_SLAM);
}

const Kind kind_crusher = {
    .name = "crusher",
    .help = "A block two cells square that slams down in a steady rhythm",
    .flags = IS_PLACED | IS_DECK,
    .priority = PRIORITY_AID,
    .figures = crusher_figures,
    .figure_count = COUNT_OF(crusher_figures),
    .animations = {"idle", "warn", "slam", "rod"},
    .reach = crusher_reach,
    .wake = crusher_wake,
    .step = crusher_step,
    .aids = deck_aids,
};
