#include "sim/world.h"

#include "sim/actor.h"
#include "sim/air/frost.h"
#include "sim/air/standstill.h"
#include "sim/bosses/boss.h"
#include "sim/camera.h"
#include "sim/deck.h"
#include "sim/ground.h"
#include "sim/moves/ram.h"
#include "sim/moves/throw.h"
#include "sim/robot_move.h"
#include "sim/rooms.h"
#include "sim/shots.h"
#include "sim/switches.h"
#include "sim/triggers.h"
#include "sim/wake.h"

enum { RANDOM_SEED = 0x51f0a11 };

/* A respawn is a new World, so nothing but what is named here can leak into it. */
static void restart_from_checkpoint(Sim *sim)
{
    World *world = sim->world;

    *world = (World){
        .tick = world->tick,
        .random = RANDOM_SEED,
        .deaths = world->deaths,
        .hits = world->hits,
        .held = world->held,
        .next_id = world->next_id,
        .resumed_boss = world->resumed_boss,
        .resumed_health = world->resumed_health,
        .now = world->saved,
        .saved = world->saved,
    };
    sim->deck_count = 0;
    switches_start(sim);
    triggers_start(sim);
    robot_start(sim, world->saved.place);
    standstill_start(sim);
    triggers_show(sim);
    camera_start(sim);
    wake_step(sim);
}

void world_resume(World *world, const Level *level, const Checkpoint *checkpoint, uint32_t tick,
                  int32_t deaths)
{
    Sim sim = {.world = world, .level = level};

    *world = (World){.tick = tick, .deaths = deaths, .saved = *checkpoint};
    world->saved.gun = int_clamp(checkpoint->gun, 0, GUN_COUNT - 1);
    restart_from_checkpoint(&sim);
}

void world_start(World *world, const Level *level, Point place)
{
    world_resume(world, level, &(Checkpoint){.place = place}, 0, 0);
}

/* Steps the actors that are decks, or the ones that are not. */
static void step_actors(Sim *sim, uint32_t deck_flag)
{
    /* Those added during the loop take their first step on the next tick. */
    const Actor *end = sim->world->actors + sim->world->actor_count;

    for (Actor *actor = sim->world->actors; actor < end; actor++) {
        const Kind *kind = kinds[actor->kind];

        if ((kind->flags & IS_DECK) != deck_flag || actor->gone)
            continue;
        actor->flash_ticks = (uint8_t)count_down(actor->flash_ticks);
        if (sim->world->is_still && !standstill_spares(actor))
            continue;
        actor->timer = count_down(actor->timer);
        sim_animate(sim, actor->variant, &actor->animator, &actor->body);
        if (kind->step)
            kind->step(sim, actor);
    }
}

typedef struct Touch {
    Sim *sim;
    PlacedShape robot;
} Touch;

static void touch_actor(const Touch *touch, Actor *actor)
{
    const Kind *kind = kinds[actor->kind];

    if (!kind->touch || actor->gone || actor->hidden || touch->sim->world->status != STATUS_PLAYING)
        return;

    const PlacedShape shape = actor_shape(touch->sim->level, actor);
    if (shapes_touch(&touch->robot, &shape))
        kind->touch(touch->sim, actor);
}

static void touch_fixture(void *context, const Actor *fixture)
{
    Actor copy = *fixture;

    touch_actor(context, &copy);
}

static void touch_actors(Sim *sim)
{
    World *world = sim->world;
    Touch touch = {sim, robot_shape(world, sim->level)};

    world_visit_fixtures(world, sim->level, touch.robot.bounds, touch_fixture, &touch);
    for (int32_t i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];

        if (kinds[actor->kind]->touch &&
            box_overlaps(touch.robot.bounds, actor_bounds(sim->level, actor)))
            touch_actor(&touch, actor);
    }
}

/* Retry needs a new press and then a moment's hold, so that a slip of the finger costs nothing. */
static void retry(Sim *sim, Buttons held)
{
    Robot *robot = &sim->world->robot;
    const bool is_holding =
        (held & BUTTON_RETRY) && (robot->retry_ticks > 0 || !(sim->world->held & BUTTON_RETRY));

    robot->retry_ticks = (int16_t)(is_holding ? count_up(robot->retry_ticks) : 0);
    if (robot->retry_ticks >= robot_figures(sim->level)->retry_ticks)
        robot_kill(sim);
}

static void wait_for_respawn(Sim *sim)
{
    const Body *body = &sim->world->robot.body;

    if (++sim->world->robot.dead_ticks < robot_figures(sim->level)->respawn_ticks)
        return;
    restart_from_checkpoint(sim);
    sim_emit(sim, EVENT_RESPAWN, body->x, body->y, 0);
}

/* The rest are ignored, so that they leave no mark on a hash. */
static Buttons buttons_in_use(const Level *level)
{
    return (Buttons) ~((level->moves & MOVES_THROW ? 0 : BUTTON_THROW) |
                       (level->moves & MOVES_FLIGHT ? 0 : ASSIST_AIM));
}

void world_step(World *world, const Level *level, Buttons buttons, Events *events)
{
    const Buttons held = buttons & buttons_in_use(level);
    Deck decks[DECK_LIMIT];
    Sim sim = {.world = world, .level = level, .events = events, .held = held, .decks = decks};

    if (events)
        events->count = 0;
    if (world->status == STATUS_COMPLETE)
        return;
    world->tick++;

    if (level->zone_count > 0)
        standstill_step(&sim);
    if (world->crumble_count > 0 && !world->is_still)
        ground_step(&sim);
    if (world->countdown_count > 0 && !world->is_still)
        switches_step(&sim);
    step_actors(&sim, IS_DECK);
    if (world->is_still)
        standstill_hold_decks(&sim);
    if (rotor_is_frozen(world))
        deck_add_surface(&sim, frost_floe(world, level));
    if (world->status == STATUS_DEAD) {
        wait_for_respawn(&sim);
    } else {
        robot_step(&sim, held);
        retry(&sim, held);
    }
    step_actors(&sim, 0);
    shots_step(&sim);
    if (rotor_is_thrown(world))
        throw_step(&sim);
    ram_actors(&sim);
    touch_actors(&sim);
    if (level->warp_count > 0)
        warps_step(&sim);
    if (level->trigger_count > 0)
        triggers_step(&sim);
    if (world->is_victorious && world->status == STATUS_COMPLETE)
        boss_finish_defeat(&sim);
    robot_pose(&sim);
    if (world->status != STATUS_DEAD)
        camera_step(&sim);
    wake_step(&sim);
    world->held = held;
}
