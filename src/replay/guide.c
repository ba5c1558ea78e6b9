#include "replay/guide.h"

#include <stdlib.h>

#include "replay/landmarks.h"

enum {
    /* How near is near a landmark. */
    NEAR_X = PX(60),
    NEAR_Y = PX(44),
    LEGS_AHEAD = 4, /* A short cut may skip this many. */
    LANDMARK_WINDOW = 12 * CELL,
    FIELD_CELL_BUDGET = 2000000, /* For all of the cores' fields together. */
    /* In ticks. */
    BOSS_WORTH = 6000,
    FULL_ROTOR_WORTH = 24,
    ESTIMATE_LIMIT = 100000000
};

static Point feet_of(const World *world)
{
    return (Point){world->robot.body.x, world->robot.body.y};
}

static Box box_around(Point point, Fixed reach)
{
    return box_grown((Box){point.x, point.y - 1, point.x + 1, point.y}, reach, reach);
}

static Box whole_chart(const Guide *guide)
{
    return box_grown(level_bounds(guide->level), 0, -guide->chart->cells.y * CELL);
}

static bool start_guide(Guide *guide, const Level *level, const Chart *chart, int32_t leg_count)
{
    *guide = (Guide){.level = level, .chart = chart, .leg_count = leg_count};
    guide->legs = ARENA_NEW(&guide->arena, Leg, leg_count);
    return guide->legs != NULL;
}

/* Joins the first `count` legs to those that follow them, so that the estimate never leaps. */
static void join_legs(Guide *guide, int32_t count)
{
    for (int32_t i = count - 1; i >= 0; i--) {
        const Leg *next = &guide->legs[i + 1];

        guide->legs[i].after =
            int_min(next->after + field_ticks(&next->field, guide->legs[i].target), ESTIMATE_LIMIT);
    }
}

/* Leads to whichever goal is nearest. */
static bool make_last_leg(Guide *guide, Leg *leg)
{
    const Level *level = guide->level;
    const Box chart = whole_chart(guide);
    Box *goals = ARENA_NEW(&guide->arena, Box, level->spawn_count + 1);
    int32_t count = 0;

    if (!goals)
        return false;
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const uint32_t flags = kinds[spawn->kind]->flags;

        if (flags & IS_GOAL)
            goals[count++] =
                box_around((Point){spawn->x, spawn->y}, flags & IS_BOSS ? 3 * CELL : 0);
    }
    if (level->right_edge_wins)
        goals[count++] = (Box){chart.right - 1, chart.top, chart.right, chart.bottom};
    *leg = (Leg){.bit = NO_BIT};
    return field_make(&leg->field, &guide->arena, guide->chart, goals, count, chart);
}

/* The furthest from the end comes first. */
static int compare_legs(const void *first, const void *second)
{
    const Leg *a = first;
    const Leg *b = second;

    return a->after != b->after ? int_sign(b->after - a->after) : a->bit - b->bit;
}

static bool make_core_legs(Guide *guide)
{
    const Level *level = guide->level;
    const int32_t count = guide->leg_count - 1;
    const int32_t share = FIELD_CELL_BUDGET / count;
    const Fixed reach = fixed_root(share) / 2 * CELL;
    Leg *leg = guide->legs;

    for (const Spawn *core = level->spawns; core < level->spawns + level->spawn_count; core++) {
        if (core->kind != KIND_CORE)
            continue;

        const Point target = {core->x, core->y};
        const Box goal = box_standing(core->x, core->y + CELL, 2, 2 * CELL);
        const Box window =
            level->columns * level->rows <= share ? whole_chart(guide) : box_around(target, reach);
        *leg = (Leg){.target = target,
                     .after = field_ticks(&guide->legs[count].field, target),
                     .bit = core->bit};
        if (!field_make(&leg->field, &guide->arena, guide->chart, &goal, 1, window))
            return false;
        leg++;
    }
    qsort(guide->legs, (size_t)count, sizeof *guide->legs, compare_legs);
    join_legs(guide, count);
    return true;
}

bool guide_from_map(Guide *guide, const Level *level, const Chart *chart, bool all_cores)
{
    const int32_t cores = all_cores ? level->core_count : 0;

    if (!start_guide(guide, level, chart, cores + 1))
        return false;
    guide->all_cores = all_cores;
    return make_last_leg(guide, &guide->legs[cores]) && (cores == 0 || make_core_legs(guide));
}

static bool make_landmark_leg(Guide *guide, Leg *leg, const Landmark *landmark, Point before)
{
    const Box goal = box_around(landmark->feet, 0);

    *leg = (Leg){.target = landmark->feet,
                 .bit = landmark->bit,
                 .grounded = landmark->grounded,
                 .rotor = landmark->rotor};
    return field_make(&leg->field, &guide->arena, guide->chart, &goal, 1,
                      box_union(box_around(before, LANDMARK_WINDOW),
                                box_around(landmark->feet, LANDMARK_WINDOW)));
}

bool guide_from_route(Guide *guide, const World *start, const Route *route, const Guide *rest,
                      int32_t rest_leg)
{
    Arena scratch = {0};
    int32_t count = 0;
    const Landmark *landmarks =
        landmarks_find(&scratch, rest->level, start, route, rest->all_cores, &count);
    bool is_made =
        start_guide(guide, rest->level, rest->chart, count + rest->leg_count - rest_leg) &&
        landmarks;

    guide->all_cores = rest->all_cores;
    guide->borrowed_count = rest->leg_count - rest_leg;
    for (int32_t i = 0; i < count && is_made; i++)
        is_made = make_landmark_leg(guide, &guide->legs[i], &landmarks[i],
                                    i > 0 ? landmarks[i - 1].feet : feet_of(start));
    for (int32_t i = count; i < guide->leg_count && is_made; i++)
        guide->legs[i] = rest->legs[rest_leg + i - count];
    if (is_made)
        join_legs(guide, count);
    arena_free(&scratch);
    return is_made;
}

void guide_free(Guide *guide)
{
    arena_free(&guide->arena);
    *guide = (Guide){0};
}

static bool is_at(const Leg *leg, const World *world)
{
    const Body *body = &world->robot.body;

    return int_abs(body->x - leg->target.x) <= NEAR_X &&
           int_abs(body->y - leg->target.y) <= (leg->grounded ? NEAR_Y / 2 : NEAR_Y) &&
           (body->grounded || !leg->grounded) && world->robot.rotor >= leg->rotor;
}

int32_t guide_advance(const Guide *guide, const World *world, int32_t leg)
{
    const int32_t last = guide->leg_count - 1;

    for (int32_t i = leg; i < last && i <= leg + LEGS_AHEAD; i++) {
        const Leg *next = &guide->legs[i];

        if (next->bit == NO_BIT)
            leg = is_at(next, world) ? i + 1 : leg;
        else if (!world_has_bit(world, next->bit))
            break;
        else if (i == leg)
            leg++;
    }
    return leg;
}

int32_t guide_rejoin(const Guide *guide, const World *world, int32_t leg)
{
    const Point feet = feet_of(world);
    int32_t nearest = leg;

    for (int32_t i = leg - 1; i >= 0; i--) {
        if (field_ticks(&guide->legs[i].field, feet) <
            field_ticks(&guide->legs[nearest].field, feet))
            nearest = i;
    }
    return guide_advance(guide, world, nearest);
}

int32_t guide_estimate(const Guide *guide, const World *world, int32_t leg)
{
    const Leg *current = &guide->legs[leg];
    const Progress progress = search_progress(world, guide->level);
    const Body *body = &world->robot.body;
    int32_t ticks = field_ticks(&current->field, feet_of(world));

    /* In a fight, what counts is the boss's health, and a little being level with it. */
    if (progress.is_fighting && leg == guide->leg_count - 1)
        ticks = int_abs(body->y - progress.boss->body.y) / PX(16);
    return ticks + current->after + progress.boss_health * BOSS_WORTH / BOSS_UNHARMED +
           FULL_ROTOR_WORTH - int_min(world->robot.rotor / 8, FULL_ROTOR_WORTH);
}

bool guide_is_won(const Guide *guide, const World *world)
{
    return world->status == STATUS_COMPLETE &&
           (!guide->all_cores || world->now.cores >= guide->level->core_count);
}
