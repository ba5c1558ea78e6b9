/* The timed challenges, the levels that each is run on, and what opens it. All of that comes from
 * the shown campaign, and from what any slot has finished in it. */
#ifndef APP_CHALLENGE_COURSE_H
#define APP_CHALLENGE_COURSE_H

#include "app/save/challenge_records.h"
#include "app/save/library.h"

typedef enum ChallengeKind {
    CHALLENGE_BOSS_RUSH, /* The fight of each boss that has been beaten. */
    CHALLENGE_TIMED_RUN, /* The whole main line. */
    CHALLENGE_KIND_COUNT
} ChallengeKind;

/* Its texts are in English. */
typedef struct ChallengeInfo {
    const char *id; /* Names its file. */
    const char *name, *help;
} ChallengeInfo;

extern const ChallengeInfo challenge_info[CHALLENGE_KIND_COUNT];

typedef struct Course {
    const CampaignLevel **levels; /* They last as long as the library's campaign. */
    Segments segments;            /* One for each, with no time in it. */
    bool will_grow;               /* It lacks a boss that is still to be beaten. */
    const char *lock;             /* In English, what opens it. NULL if it is open. */
} Course;

/* A challenge that has been run stays open, whatever is erased or added to the campaign. */
Course course_find(Arena *arena, const Library *library, ChallengeKind kind,
                   const ChallengeRecords *records);

#endif
