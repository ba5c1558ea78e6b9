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
    int32_t ticks;
};

Course *course_new(const Level *level, const Route *route)
{
    Course *course = calloc(1, sizeof *course);
    World start;

    if (!course)
        return NULL;
    world_start(&start, level, level->start);
    course->ticks = route->ticks;
    if (terrain_grid_make(&course->grid, &course->arena, level) &&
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

/* The section that starts at `place`, or NULL when memory runs out. */
static PlaytestTally *section_at(Playtest *playtest, Arena *arena, Point place)
{
    PlaytestTally *sections = playtest->sections;

    for (int32_t i = 0; i < playtest->section_count; i++) {
        if (sections[i].start.x == place.x && sections[i].start.y == place.y)
            return &sections[i];
    }
    sections = arena_grow(arena, sections, (size_t)playtest->section_count, sizeof *sections);
    if (!sections)
        return NULL;
    playtest->sections = sections;
    sections[playtest->section_count] = (PlaytestTally){.start = place};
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
           bot->moves < PATIENCE_MOVES + 100 * (int64_t)course->ticks &&
           so_far->ticks < PATIENCE_TICKS + 4 * (int64_t)course->ticks;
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
        PlaytestTally *section = section_at(playtest, arena, world.saved.place);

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
