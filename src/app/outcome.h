/* What a screen has to report: something that happened, or that the player chose. The screen
 * stores it in Screen.outcome and returns, and app/flow.c then decides which screen comes next. */
#ifndef APP_OUTCOME_H
#define APP_OUTCOME_H

#include "content/campaign.h"
#include "content/tuning.h"

typedef enum OutcomeKind {
    OUTCOME_NONE,
    OUTCOME_BACK, /* The player closed the screen without choosing anything. */
    OUTCOME_QUIT,

    /* A row that names another page was chosen. */
    OUTCOME_PLAY,
    OUTCOME_EXTRAS,
    OUTCOME_CREDITS,
    OUTCOME_OPTIONS,
    OUTCOME_ASSISTS,
    OUTCOME_DEVICES,
    OUTCOME_KEYBOARD,
    OUTCOME_PAD,

    /* Choosing what to play. */
    OUTCOME_LAST_PLAYED_CHOSEN,
    OUTCOME_PACK_OPENED,
    OUTCOME_SCHOOL_CHOSEN,
    OUTCOME_GAME_CHOSEN,     /* The game's campaign, where Play leads to a pack's. */
    OUTCOME_CLASSIC_CHOSEN,  /* With `rules`. */
    OUTCOME_SLOT_CHOSEN,     /* With `slot`. */
    OUTCOME_ERASE_CHOSEN,    /* With `slot`. */
    OUTCOME_ERASE_CONFIRMED, /* With `slot`. */
    OUTCOME_ERASE_DECLINED,
    OUTCOME_LEVEL_CHOSEN, /* With `level`. */
    OUTCOME_MAP_LEFT,
    OUTCOME_WORKSHOP_CHOSEN, /* With the `level` to come back to, which may be NULL. */
    OUTCOME_WORKSHOP_LEFT,   /* Likewise. */
    OUTCOME_STORY_REMOVED,   /* A reload took away the story that was showing. */
    OUTCOME_INTRO_SEEN,      /* With `level`. */

    /* In a level. */
    OUTCOME_PAUSED,
    OUTCOME_RESTART_CHOSEN,
    OUTCOME_RESTART_CONFIRMED,
    OUTCOME_LEVEL_LEFT,
    OUTCOME_LEVEL_WON,
    OUTCOME_PLAY_AGAIN,
    OUTCOME_RACE_GOLD,
    OUTCOME_CONTINUE,

    /* The challenges. */
    OUTCOME_CHALLENGES,       /* Those of the campaign that Play leads to. */
    OUTCOME_SHOWN_CHALLENGES, /* Those of the campaign whose slots are showing. */
    OUTCOME_CHALLENGE_CHOSEN, /* With `challenge`. */
    OUTCOME_NEW_RUN_CHOSEN,
    OUTCOME_NEW_RUN_CONFIRMED,
    OUTCOME_RUN_RESUMED,
    OUTCOME_RUN_PAUSED,
    OUTCOME_RUN_LEFT,
    OUTCOME_LEG_WON,

    /* Endless sky. */
    OUTCOME_SKY_CHOSEN,
    OUTCOME_SEED_WANTED,
    OUTCOME_COURSE_CHOSEN, /* With `seed`. */
    OUTCOME_NEW_COURSE_CHOSEN,
    OUTCOME_FLIGHT_PAUSED,
    OUTCOME_FLIGHT_ENDED,
    OUTCOME_REPLAY_CHOSEN, /* With `replay`, which the screen keeps. */
    OUTCOME_SKY_LEFT,

    /* After a campaign's last level. */
    OUTCOME_ENDING_SEEN, /* With `level`. */
    OUTCOME_REWARD_SEEN, /* With `level`. */
    OUTCOME_TOTALS_SEEN,
    OUTCOME_FINAL_CREDITS_SEEN
} OutcomeKind;

typedef struct ScreenOutcome {
    OutcomeKind kind;
    int32_t slot;
    Rules rules;
    const CampaignLevel *level;
    int32_t challenge; /* A ChallengeKind. */
    int32_t seed;
    const struct Replay *replay;
} ScreenOutcome;

#endif
