#include "sim/air/standstill.h"

#include "sim/air/frost.h"
#include "sim/robot.h"

static const Figure figures[] = {
    FIGURE(StandstillFigures, shade, WHOLE, 0, 100,
           "How strongly it tints a world that has stopped, in percent"),
};

const Kind kind_standstill = {
    .name = "standstill",
    .help =
        "While the robot is in its rectangle, [the world moves](air.md#standstill) only as long "
        "as the robot's rotor spins",
    .flags = AIR_FLAGS | HAS_AREA,
    .figures = figures,
    .figure_count = COUNT_OF(figures),
};

bool level_has_standstill(const Level *level)
{
    for (int32_t i = 0; i < level->zone_count; i++) {
        if (level->zones[i]->kind == KIND_STANDSTILL)
            return true;
    }
    return false;
}

/* A hover is a rest, which must be safe. */
static bool is_still(const World *world, const Level *level)
{
    const Robot *robot = &world->robot;
    const bool spins = (robot->gliding && !robot->hovering) ||
                       (world->thrown.charge > 0 && !rotor_is_frozen(world));

    return !spins && !world->is_victorious &&
           zone_at(world, level, KIND_STANDSTILL, robot_centre(robot));
}

void standstill_start(const Sim *sim)
{
    if (!level_has_standstill(sim->level))
        return;
    sim->world->still_ticks = sim->world->tick;
    sim->world->is_still = is_still(sim->world, sim->level);
}

void standstill_step(const Sim *sim)
{
    World *world = sim->world;
    const bool was_still = world->is_still;
    const Point robot = robot_centre(&world->robot);

    world->is_still = is_still(world, sim->level);
    world->still_ticks += world->is_still;
    if (world->is_still != was_still)
        sim_emit(sim, was_still ? EVENT_TIME_MOVES : EVENT_TIME_STOPS, robot.x, robot.y, 0);
}

bool standstill_spares(const Actor *actor)
{
    return actor->kind == KIND_ROTOR || actor->kind == KIND_SPRING ||
           actor->kind == KIND_CHECKPOINT;
}

/* Only its step knows a deck's surface. So each steps in a copy of the world, and is moved back. */
void standstill_hold_decks(Sim *sim)
{
    World copy = *sim->world;
    Sim trial = {.world = &copy, .level = sim->level, .decks = sim->decks};

    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        const Kind *kind = kinds[copy.actors[i].kind];

        if ((kind->flags & IS_DECK) && !copy.actors[i].gone)
            kind->step(&trial, &copy.actors[i]);
    }
    sim->deck_count = trial.deck_count;
    sim->has_blocks = trial.has_blocks;
    for (Deck *deck = sim->decks; deck < sim->decks + sim->deck_count; deck++)
        *deck = (Deck){box_moved(deck->box, -deck->dx, -deck->dy), 0, 0, deck->is_solid};
}
