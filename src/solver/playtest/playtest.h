/* How hard a level is: the bot plays it several times, and its mishaps are counted for each section
 * between checkpoints. The same level always gives the same figures. */
#ifndef SOLVER_PLAYTEST_PLAYTEST_H
#define SOLVER_PLAYTEST_PLAYTEST_H

#include "solver/playtest/autopilot.h"
#include "solver/route.h"

/* Sums over all runs. */
typedef struct PlaytestTally {
    Point start;
    int32_t runs;     /* That got here. */
    int32_t finished; /* That got to another checkpoint, or won. */
    int32_t deaths, hits;
    int64_t ticks;
    /* For a section, and not the total. */
    const World *arrival; /* The first run, as it got here. */
    Autopilot autopilot;  /* Set by playtest_autopilot. */
} PlaytestTally;

typedef struct Spots {
    Point *items;
    int32_t count;
} Spots;

typedef struct Playtest {
    PlaytestTally total;
    PlaytestTally *sections; /* In the order that they were first reached. */
    int32_t section_count;
    Spots deaths, hits; /* Where the robot's centre was at each. */
} Playtest;

typedef struct Course Course;

/* What the bot knows of a level: the landmarks of a route from its start, which need not win.
 * The route must outlive it. NULL when memory runs out. */
Course *course_new(const Level *level, const Route *route);
void course_free(Course *course);

/* Adds a run to a Playtest that starts zeroed. The run's number is its seed. It ends in a win, or
 * when the bot gives up. False when memory runs out. */
bool playtest_run(Playtest *playtest, Arena *arena, const Course *course);
/* In place of runs, adds the sections that the route enters. False when memory runs out. */
bool playtest_list_sections(Playtest *playtest, Arena *arena, const Course *course);
/* Tries the autopilot on each section. False when memory runs out. */
bool playtest_autopilot(Playtest *playtest, Arena *arena, const Course *course);

#endif
