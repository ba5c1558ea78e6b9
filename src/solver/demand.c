#include "solver/demand.h"

#include "base/text.h"
#include "sim/actor.h"
#include "sim/air/aurora.h"
#include "sim/air/frost.h"
#include "sim/behaviour/interpreter.h"

/* Having no floe that is high enough counts as being this far from one. */
enum { NO_FLOE_ERROR = PX(150) };

static const Phrase *find_condition(const Transition *rule, const char *name, bool is_negated)
{
    for (int32_t i = 0; i < rule->conditions.count; i++) {
        const Phrase *condition = &rule->conditions.items[i];

        if (condition->is_negated == is_negated && text_equal(condition->word->name, name))
            return condition;
    }
    return NULL;
}

static Fixed way_to_box(Point from, Box box)
{
    return int_abs(from.x - int_clamp(from.x, box.left, box.right)) +
           int_abs(from.y - int_clamp(from.y, box.top, box.bottom));
}

/* To the nearest frost, or start of an aurora. */
static Fixed way_to_zone(const World *world, const Level *level, KindId kind)
{
    Fixed least = PX(VIEW_WIDTH);

    for (int32_t i = 0; i < level->zone_count; i++) {
        const Spawn *zone = level->zones[i];

        if (zone->kind != kind || !zone_is_there(world, level, zone))
            continue;

        Box box = zone->area;
        if (kind == KIND_AURORA) {
            const Point start = aurora_point(zone, 0);

            box = box_grown((Box){start.x, start.y, start.x, start.y}, CELL, CELL);
        }
        least = int_min(least, way_to_box(robot_centre(&world->robot), box));
    }
    return least;
}

/* `lowest` is where the robot's middle may be. */
static Fixed way_to_stand(const World *world, const Level *level, Fixed lowest)
{
    const Point feet = {world->robot.body.x, world->robot.body.y};

    if (rotor_is_frozen(world)) {
        const Box floe = frost_floe(world, level);

        if (floe.top - (feet.y - robot_centre(&world->robot).y) <= lowest)
            return way_to_box(feet, floe) / 2;
    }
    return NO_FLOE_ERROR + way_to_zone(world, level, KIND_FROST) / 2;
}

Fixed demand_error(const World *world, const Level *level, const Actor *boss)
{
    const State *state = behaviour_state(level, boss);

    for (int32_t i = 0; state && level->zone_count > 0 && i < state->transition_count; i++) {
        const Transition *rule = &state->transitions[i];
        const Phrase *height = find_condition(rule, "level", false);

        if (find_condition(rule, "aurora", false))
            return way_to_zone(world, level, KIND_AURORA) / 2;
        if (height && find_condition(rule, "airborne", true))
            return way_to_stand(
                world, level,
                boss->body.y - PX(actor_definition(level, boss)->behaviour->height) / 2 +
                    operand_value(height->operands[SLOT_MAIN], actor_figures(level, boss)));
    }
    return NO_DEMAND;
}
