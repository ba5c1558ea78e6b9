/* A guide from the map alone. It walks down each distance field to see which doors lie on the way,
 * and puts their switches first. */
#include <stdlib.h>

#include "sim/switches.h"
#include "sim/triggers.h"
#include "solver/errands.h"
#include "solver/guide.h"
#include "solver/heuristics.h"

enum {
    /* The cells of all its fields together, and of one. Past that, fields are small. */
    CELL_BUDGET = 1600000,
    FIELD_CELL_LIMIT = 400000,
    SMALL_FIELD_CELLS = 256,
    ERRAND_MARGIN = 40 * CELL,
    WAIT_MARGIN = 14 * CELL, /* For a leg that ends where it starts. */
    WARP_MARGIN = 20 * CELL,
    SWITCH_LIMIT = 64 /* The most switches, triggers and members of waves that it plans for. */
};

typedef struct Survey {
    Guide *guide;
    Point feet; /* Where the legs so far end. */
    bool has_rotor;
    bool *is_on; /* For each spawn: a switch that the legs so far have worked. */
    int32_t switches_left, cells_left;
} Survey;

/* An empty field over the whole grid if it can be afforded, or else around `centre`. */
static DistanceField afford_field(Survey *survey, Point centre, uint16_t shut)
{
    const TerrainGrid *grid = survey->guide->grid;
    const int32_t weight = wings_count(grid) / 4 + 1; /* Of a cell. */
    const int32_t cells =
        int_clamp(survey->cells_left / 2, SMALL_FIELD_CELLS, FIELD_CELL_LIMIT) / weight;
    const int32_t height =
        int_min(grid->area.height, int_max(fixed_root(cells), cells / grid->area.width));
    const int32_t width = int_min(grid->area.width, cells / height);
    const Rect window = {int_clamp(cell_of(centre.x) - width / 2, 0, grid->area.width - width),
                         int_clamp(cell_of(centre.y) - height / 2, grid->area.y,
                                   grid->area.y + grid->area.height - height),
                         width, height};

    survey->cells_left -= width * height * weight;
    return (DistanceField){.grid = grid, .shut = shut, .window = window};
}

/* Grows a box to take in both ends of each warp that has one in it. */
static Box with_warps(const Level *level, Box box)
{
    Box grown = box;

    for (int32_t i = 0; i < level->warp_count; i++) {
        const Box from = box_grown(level->warps[i]->area, WARP_MARGIN, WARP_MARGIN);
        const Box to = box_around(level->warps[i]->destination, WARP_MARGIN);

        if (box_overlaps(box, from) || box_overlaps(box, to))
            grown = box_union(grown, box_union(from, to));
    }
    return grown;
}

/* The same for a leg that ends at `feet`. Under `moves` a field is slow to fill, so it covers only
 * the way from the leg before. */
static DistanceField afford_errand(Survey *survey, Point feet, uint16_t shut)
{
    const int32_t cells_left = survey->cells_left;
    DistanceField field = afford_field(survey, feet, shut);

    if (survey->guide->level->moves) {
        const Rect whole = field.window;
        const Fixed margin =
            feet.x == survey->feet.x && feet.y == survey->feet.y ? WAIT_MARGIN : ERRAND_MARGIN;

        field.window = cells_within(
            whole, with_warps(survey->guide->level, box_union(box_around(survey->feet, margin),
                                                              box_around(feet, margin))));
        survey->cells_left =
            cells_left - (int32_t)((int64_t)(cells_left - survey->cells_left) * field.window.width /
                                   whole.width * field.window.height / whole.height);
    }
    return field;
}

/* Whether the field leads through a wall, from where the legs so far end. */
static bool is_walled_off(const Survey *survey, const DistanceField *field)
{
    Stance stance = distance_field_stance(field, survey->feet, survey->has_rotor);

    while (distance_field_follow(field, &stance)) {
        const GridCell cell = terrain_grid_cell(field->grid, stance.column, stance.row);

        if ((cell.marks & GRID_WALL) || (cell.has_key && cell.key == field->shut))
            return true;
    }
    return false;
}

/* To a switch, a core or a trigger. The way to a switch is never through its own door. A trigger
 * that fires by itself is waited for on the spot. */
static bool make_object_leg(Survey *survey, const Spawn *spawn, Leg *leg)
{
    const bool is_awaited = spawn->trigger && !trigger_is_touched(spawn->trigger);
    const Point feet = is_awaited ? survey->feet : (Point){spawn->x, spawn->y};
    const Box goal = spawn->trigger && !is_awaited
                         ? spawn->area
                         : box_standing(feet.x, feet.y + CELL / 2, 2, CELL);

    *leg = (Leg){.end = {.feet = feet, .bit = spawn->bit, .needs = NO_BIT},
                 .field =
                     afford_errand(survey, feet, (uint16_t)(spawn - survey->guide->level->spawns))};
    if (!guide_aim_at_object(survey->guide, leg, spawn, goal) ||
        !distance_field_fill(&leg->field, &survey->guide->arena, leg->goal))
        return false;
    if (!survey->guide->level->moves || !is_walled_off(survey, &leg->field))
        return true;
    /* The way doubles back further than an errand's field reaches. */
    leg->field = afford_field(survey, feet, leg->field.shut);
    return distance_field_fill(&leg->field, &survey->guide->arena, leg->goal);
}

/* To whichever goal is nearest. */
static bool make_last_leg(Survey *survey, Leg *leg)
{
    const Level *level = survey->guide->level;
    const Box bounds = box_grown(level_bounds(level), 0, -survey->guide->grid->area.y * CELL);
    Box *goals = ARENA_NEW(&survey->guide->arena, Box, level->spawn_count + 1);
    int32_t count = 0;

    if (!goals)
        return false;
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        const uint32_t flags = spawn->flags;

        if ((flags & IS_GOAL) && guide_takes_exit(survey->guide, spawn->next))
            goals[count++] = flags & IS_BOSS ? box_grown(spawn->area, -2 * CELL, 0)
                                             : box_around((Point){spawn->x, spawn->y}, 0);
    }
    if (level->right_edge_wins || count == 0)
        goals[count++] = (Box){bounds.right - 1, bounds.top, bounds.right, bounds.bottom};
    *leg = (Leg){.end = {.feet = {goals[0].left, goals[0].bottom}, .bit = NO_BIT, .needs = NO_BIT}};
    leg->field = afford_field(survey, leg->end.feet, NO_SPAWN);
    leg->goal = (Goal){goals, count, false};
    return distance_field_fill(&leg->field, &survey->guide->arena, leg->goal);
}

/* Whether the field sets a collapse off by leading through its trigger, before it comes to `gate`.
 */
static bool falls_on_the_way(const Survey *survey, const DistanceField *field, uint16_t gate)
{
    const Spawn *spawn = &survey->guide->level->spawns[gate];
    const Rect zone = cells_within(field->grid->area, spawn->area);
    Stance stance = distance_field_stance(field, survey->feet, survey->has_rotor);

    if (!spawn->trigger || spawn->trigger->collapse.width == 0 || spawn->wave ||
        !trigger_is_touched(spawn->trigger))
        return false;
    while (!rect_holds(zone, stance.column, stance.row)) {
        if (!distance_field_follow(field, &stance) ||
            terrain_grid_cell(field->grid, stance.column, stance.row).gate == gate)
            return false;
    }
    return true;
}

/* The first switch that is off and whose gate the field leads through, or NO_SPAWN. What the
 * field's own goal sets off cannot come before it. */
static uint16_t first_gate(const Survey *survey, const DistanceField *field)
{
    const Level *level = survey->guide->level;
    const Spawn *goal = field->shut == NO_SPAWN ? NULL : &level->spawns[field->shut];
    Stance stance = distance_field_stance(field, survey->feet, survey->has_rotor);

    while (survey->switches_left > 0 && distance_field_follow(field, &stance)) {
        const uint16_t gate = terrain_grid_cell(field->grid, stance.column, stance.row).gate;

        if (gate != NO_SPAWN && !survey->is_on[gate] &&
            !search_comes_unasked(&level->spawns[gate]) &&
            !errand_follows_from(level, &level->spawns[gate], goal) &&
            !falls_on_the_way(survey, field, gate))
            return gate;
    }
    return NO_SPAWN;
}

/* Adds a leg that ends just past the last gate of a timed switch, if the field leads through one.
 */
static bool add_dash(Survey *survey, const Leg *leg)
{
    const Spawn *spawns = survey->guide->level->spawns;
    Stance stance = distance_field_stance(&leg->field, survey->feet, survey->has_rotor);
    Leg dash = {.end = {.bit = NO_BIT, .needs = NO_BIT}};
    uint16_t timed = NO_SPAWN;

    for (int32_t past = 0; distance_field_follow(&leg->field, &stance); past++) {
        const uint16_t gate = terrain_grid_cell(leg->field.grid, stance.column, stance.row).gate;

        if (gate != NO_SPAWN && survey->is_on[gate] && switch_on_ticks(&spawns[gate]) > 0) {
            timed = gate;
            past = 0;
        }
        if (timed != NO_SPAWN && past <= 2)
            dash.end.feet = (Point){stance.column * CELL + CELL / 2, (stance.row + 1) * CELL};
    }
    survey->has_rotor = stance.wings != NO_WINGS;
    if (timed == NO_SPAWN)
        return true;

    const Box goal = box_around(dash.end.feet, 0);
    survey->is_on[timed] = false;
    dash.end.needs = spawns[timed].bit;
    dash.field = afford_errand(survey, dash.end.feet, NO_SPAWN);
    return guide_aim(survey->guide, &dash, goal) &&
           distance_field_fill(&dash.field, &survey->guide->arena, dash.goal) &&
           guide_add(survey->guide, dash);
}

static bool add_with_switches(Survey *survey, const Leg *leg);
static bool add_errand(Survey *survey, const Spawn *spawn);

/* Adds the legs that an object waits for. */
static bool add_errands_before(Survey *survey, const Spawn *spawn)
{
    for (int32_t n = 0; survey->switches_left > 0 && errand_before(spawn, n); n++) {
        if (!add_errand(survey, errand_before(spawn, n)))
            return false;
    }
    return true;
}

/* Adds the legs that set an object's bit, unless those so far have. */
static bool add_errand(Survey *survey, const Spawn *spawn)
{
    const Level *level = survey->guide->level;
    const Spawn *worker = errand_for_switch(level, spawn);
    Leg errand;

    if (survey->is_on[spawn - level->spawns])
        return true;
    survey->switches_left--;
    survey->is_on[spawn - level->spawns] = true;
    if (worker != spawn)
        return add_errand(survey, worker);
    return add_errands_before(survey, spawn) && make_object_leg(survey, spawn, &errand) &&
           add_with_switches(survey, &errand);
}

static bool add_switches_for(Survey *survey, const Leg *leg)
{
    for (uint16_t gate = first_gate(survey, &leg->field); gate != NO_SPAWN;
         gate = first_gate(survey, &leg->field)) {
        if (!add_errand(survey, &survey->guide->level->spawns[gate]))
            return false;
    }
    return true;
}

/* Adds a leg, after those to the switches that it needs. */
static bool add_with_switches(Survey *survey, const Leg *leg)
{
    if (!add_switches_for(survey, leg) || (survey->switches_left > 0 && !add_dash(survey, leg)))
        return false;
    survey->feet = leg->end.feet;
    return guide_add(survey->guide, *leg);
}

typedef struct Core {
    int32_t spawn, ticks_to_end;
} Core;

/* The furthest from the end comes first. */
static int compare_cores(const void *first, const void *second)
{
    const Core *a = first;
    const Core *b = second;

    return a->ticks_to_end != b->ticks_to_end ? int_sign(b->ticks_to_end - a->ticks_to_end)
                                              : a->spawn - b->spawn;
}

static bool add_core(Survey *survey, const Spawn *core)
{
    Leg leg;

    if (!add_errands_before(survey, core) || !make_object_leg(survey, core, &leg) ||
        !add_switches_for(survey, &leg))
        return false;

    /* A far switch can leave the robot outside the field that was made before it. */
    const bool is_outside =
        survey->guide->level->moves &&
        !rect_holds(leg.field.window, cell_of(survey->feet.x), cell_of(survey->feet.y - 1));
    return (!is_outside || make_object_leg(survey, core, &leg)) && add_with_switches(survey, &leg);
}

static bool add_cores(Survey *survey, const World *start, const DistanceField *to_end)
{
    const Level *level = survey->guide->level;
    Core *cores = ARENA_NEW(&survey->guide->arena, Core, level->core_count);
    int32_t count = 0;

    if (!cores)
        return false;
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];

        if (spawn->kind == KIND_CORE && !world_has_bit(start, spawn->bit))
            cores[count++] =
                (Core){i, distance_field_ticks_from(to_end, (Point){spawn->x, spawn->y}, false)};
    }
    qsort(cores, (size_t)count, sizeof *cores, compare_cores);
    for (int32_t i = 0; i < count; i++) {
        if (!add_core(survey, &level->spawns[cores[i].spawn]))
            return false;
    }
    return true;
}

/* Adds the legs that make a goal appear, if every one waits for a wave. */
static bool add_errands_before_goal(Survey *survey)
{
    const Level *level = survey->guide->level;
    const Spawn *waiting = NULL;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (!(spawn->flags & IS_GOAL) || !guide_takes_exit(survey->guide, spawn->next))
            continue;
        if (!spawn->wave)
            return true;
        waiting = spawn;
    }
    return !waiting || add_errands_before(survey, waiting);
}

bool guide_from_map(Guide *guide, const Level *level, const TerrainGrid *grid, const World *start,
                    Subgoals subgoals)
{
    *guide = (Guide){.level = level,
                     .grid = grid,
                     .all_cores = subgoals.cores,
                     .exit = subgoals.exit,
                     .takes_any_exit = !subgoals.exit && !level_has_ordinary_goal(level)};

    Survey survey = {.guide = guide,
                     .feet = {start->robot.body.x, start->robot.body.y},
                     .has_rotor = start->robot.rotor > 0,
                     .is_on = ARENA_NEW(&guide->arena, bool, level->spawn_count),
                     .switches_left = subgoals.switches ? SWITCH_LIMIT : 0,
                     .cells_left = CELL_BUDGET};
    Leg last;

    if (!survey.is_on || !make_last_leg(&survey, &last))
        return false;
    for (int32_t i = 0; i < level->spawn_count; i++)
        survey.is_on[i] = world_has_bit(start, level->spawns[i].bit);
    if ((subgoals.cores && !add_cores(&survey, start, &last.field)) ||
        !add_errands_before_goal(&survey) || !add_with_switches(&survey, &last))
        return false;
    return guide_join(guide, guide->leg_count - 1);
}
