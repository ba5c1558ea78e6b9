/* A timed challenge that has been chosen: its course, its records and the run through it. It needs
 * no window, and never changes a slot.
 *
 *     challenge_open, and challenge_restart unless a run is under way
 *     for each level     challenge_begin_level, challenge_note on every tick, challenge_split
 *     challenge_close */
#ifndef APP_CHALLENGE_CHALLENGE_H
#define APP_CHALLENGE_CHALLENGE_H

#include "app/challenge/course.h"

/* Zeroed, it is closed. */
typedef struct Challenge {
    ChallengeKind kind;
    Course course;
    ChallengeRecords records;
    /* What the run is measured against: the best from before it, or with none the earlier list of
     * levels that starts most like this one. */
    Segments rival;

    Segments run;     /* One for each level of the course. */
    int32_t won;      /* How many of them. */
    bool has_run;     /* One is under way, or has just been finished. */
    bool is_unsaved;  /* The clock has run since the last save. */
    bool is_new_best; /* It is finished, and has become the best. */
    Segment carried;  /* What this level had cost before it was last begun. */

    Store *store;
    const char *file;
    Arena arena;
} Challenge;

/* For the library's shown campaign. It takes up a run that was put down, if the course still starts
 * with that run's levels. False when memory runs out. challenge_close must follow. */
bool challenge_open(Challenge *challenge, const Library *library, ChallengeKind kind);
/* Puts down any run that is under way. */
void challenge_close(Challenge *challenge);

/* Drops any run under way, and begins another. */
void challenge_restart(Challenge *challenge);
/* A level always begins at its start, but what it has already cost still counts. */
void challenge_begin_level(Challenge *challenge);
void challenge_note(Challenge *challenge, const World *world, bool is_assisted);
/* The level is won, as last noted. Saves. */
void challenge_split(Challenge *challenge);
/* Saves the run under way, if the clock has run since. */
void challenge_save(Challenge *challenge);

static inline bool challenge_is_finished(const Challenge *challenge)
{
    return challenge->won == challenge->run.count;
}

/* The run so far. */
Segment challenge_total(const Challenge *challenge);
/* The rival's time at the end of this level, or -1 if it did not come this way. */
int32_t challenge_rival_split(const Challenge *challenge, int32_t index);
/* Whether no run has done better on that segment's map. */
bool challenge_is_best_segment(const Challenge *challenge, Segment segment);
/* The best segments added up, or -1 while a level has none. */
int32_t challenge_sum_of_best(const Challenge *challenge);

#endif
