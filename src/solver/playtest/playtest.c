#include "solver/playtest/playtest.h"

#include <stdlib.h>

#include "base/hash.h"
#include "sim/robot.h"
#include "solver/playtest/bot.h"

/* The bot gives up when it has spent any of these on one section. */
enum { PATIENCE_DEATHS = 50, PATIENCE_DEAD_ENDS = 4, PATIENCE_MOVES = 3000000 };
/* Or this, on top of several times the whole route. */
enum { PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND };

struct Course {
    Arena arena;
    TerrainGrid grid;
    Guide map, guide;
    const Route *route;
};

Course *course_new(const Level *level, const Route *route)
{
    Course *course = calloc(1, sizeof *course);
    World start;

    if (!course)
        return NULL;
    world_start(&start, level, level->start);
    course->route = route;
    if (terrain_grid_make(&course->grid, &course->arena, level, 0) &&
        guide_from_map(&course->map, level, &course->grid, &start, (Subgoals){0}) &&
        guide_from_route(&course->guide, &start, route, &course->map, 0))
        return course;
    course_free(course);
    return NULL;
}

void course_free(Course *course)
{
    if (!course)
        return;
    guide_free(&course->guide);
    guide_free(&course->map);
    arena_free(&course->arena);
    free(course);
}

/* The section that starts at `place`, or NULL. */
static PlaytestTally *find_section(const Playtest *playtest, Point place)
{
    PlaytestTally *sections = playtest->sections;

    for (int32_t i = 0; i < playtest->section_count; i++) {
        if (sections[i].start.x == place.x && sections[i].start.y == place.y)
            return &sections[i];
    }
    return NULL;
}

/* The section that a world has just entered, or NULL when memory runs out. */
static PlaytestTally *section_of(Playtest *playtest, Arena *arena, const World *world)
{
    PlaytestTally *known = find_section(playtest, world->saved.place);

    if (known)
        return known;

    World *arrival = ARENA_NEW(arena, World, 1);
    PlaytestTally *sections =
        arena_grow(arena, playtest->sections, (size_t)playtest->section_count, sizeof *sections);
    if (!arrival || !sections)
        return NULL;
    *arrival = *world;
    playtest->sections = sections;
    sections[playtest->section_count] =
        (PlaytestTally){.start = world->saved.place, .arrival = arrival};
    return &sections[playtest->section_count++];
}

static bool add_spot(Spots *spots, Arena *arena, const World *world)
{
    Point *items = arena_grow(arena, spots->items, (size_t)spots->count, sizeof *items);

    if (!items)
        return false;
    spots->items = items;
    items[spots->count++] = robot_centre(&world->robot);
    return true;
}

static void add_up(PlaytestTally *sum, const PlaytestTally *part)
{
    sum->deaths += part->deaths;
    sum->hits += part->hits;
    sum->ticks += part->ticks;
}

static bool is_patient(const Bot *bot, const PlaytestTally *so_far, const Course *course)
{
    return so_far->deaths < PATIENCE_DEATHS && bot->dead_ends < PATIENCE_DEAD_ENDS &&
           bot->moves < PATIENCE_MOVES + 100 * (int64_t)course->route->ticks &&
           so_far->ticks < PATIENCE_TICKS + 4 * (int64_t)course->route->ticks;
}

/* Plays on to the next checkpoint. False when memory runs out. */
static bool play_section(Playtest *playtest, Arena *arena, const Course *course, Bot *bot,
                         World *world, PlaytestTally *tally)
{
    const int32_t lit = world->saved.lit;

    bot->moves = bot->dead_ends = 0;
    while (!tally->finished && is_patient(bot, tally, course)) {
        const int32_t deaths = world->deaths;
        const int32_t hits = world->hits;

        world_step(world, course->guide.level, bot_play(bot, world), NULL);
        add_up(tally, &(PlaytestTally){.deaths = world->deaths - deaths,
                                       .hits = world->hits - hits,
                                       .ticks = 1});
        tally->finished = world->status == STATUS_COMPLETE || world->saved.lit != lit;
        if (bot->lacked_memory ||
            (world->deaths > deaths && !add_spot(&playtest->deaths, arena, world)) ||
            (world->hits > hits && !add_spot(&playtest->hits, arena, world)))
            return false;
    }
    return true;
}

bool playtest_run(Playtest *playtest, Arena *arena, const Course *course)
{
    const Level *level = course->guide.level;
    PlaytestTally tally = {.finished = 1};
    bool has_memory = true;
    World world;
    Bot bot;

    world_start(&world, level, level->start);
    bot_start(&bot, &course->guide, &world, hash_add(HASH_START, playtest->total.runs++));
    while (has_memory && tally.finished && world.status != STATUS_COMPLETE) {
        PlaytestTally *section = section_of(playtest, arena, &world);

        tally = (PlaytestTally){0};
        has_memory = section && play_section(playtest, arena, course, &bot, &world, &tally);
        if (has_memory) {
            section->runs++;
            section->finished += tally.finished;
            add_up(section, &tally);
            add_up(&playtest->total, &tally);
        }
    }
    playtest->total.start = level->start;
    playtest->total.finished += world.status == STATUS_COMPLETE;
    bot_free(&bot);
    return has_memory;
}

/* Plays the route. `feet` may be NULL, or else gets the robot's place before each tick. */
static bool follow_route(Playtest *playtest, Arena *arena, const Course *course, Point *feet)
{
    const Level *level = course->guide.level;
    World world;

    world_start(&world, level, level->start);
    for (int32_t tick = 0; world.status != STATUS_COMPLETE; tick++) {
        if (!section_of(playtest, arena, &world))
            return false;
        if (tick == course->route->ticks)
            break;
        if (feet)
            feet[tick] = (Point){world.robot.body.x, world.robot.body.y};
        world_step(&world, level, course->route->inputs[tick], NULL);
    }
    return true;
}

bool playtest_list_sections(Playtest *playtest, Arena *arena, const Course *course)
{
    playtest->total.start = course->guide.level->start;
    return follow_route(playtest, arena, course, NULL);
}

/* Orders checkpoints by the route, since one on another branch may lie behind a section. */
typedef struct Order {
    Playtest route; /* Only its sections. */
    Point *feet;
    int32_t ticks;
    Point section; /* Where the one being tried starts. */
} Order;

/* When the route lights a checkpoint, or else when it passes nearest. */
static int64_t tick_of(const Order *order, Point place)
{
    const PlaytestTally *section = find_section(&order->route, place);
    int64_t least = INT64_MAX;
    int32_t nearest = 0;

    if (section)
        return section->arrival->tick;
    for (int32_t tick = 0; tick < order->ticks; tick++) {
        const int64_t distance = (int64_t)int_abs(order->feet[tick].x - place.x) +
                                 int_abs(order->feet[tick].y - place.y);

        nearest = distance <= least ? tick : nearest;
        least = distance <= least ? distance : least;
    }
    return nearest;
}

static bool is_later(const void *context, Point place)
{
    const Order *order = context;

    return tick_of(order, place) >= tick_of(order, order->section);
}

bool playtest_autopilot(Playtest *playtest, Arena *arena, const Course *course)
{
    const int32_t ticks = course->route->ticks;
    Order order = {.feet = ARENA_NEW(arena, Point, ticks + 1), .ticks = ticks};

    if (!order.feet || !follow_route(&order.route, arena, course, order.feet))
        return false;
    for (int32_t i = 0; i < playtest->section_count; i++) {
        PlaytestTally *section = &playtest->sections[i];
        /* The route's arrival can be played again, and is the same for any number of runs. */
        const PlaytestTally *on_route = find_section(&order.route, section->start);

        order.section = section->start;
        section->arrival = on_route ? on_route->arrival : section->arrival;
        section->autopilot = autopilot_try(course->guide.level, section->arrival, is_later, &order);
    }
    return true;
}
