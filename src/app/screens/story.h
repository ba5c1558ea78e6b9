/* A story in cards, each with a picture, words or both. */
#ifndef APP_SCREENS_STORY_H
#define APP_SCREENS_STORY_H

#include "app/screen.h"

/* Reports `when_seen`, with the level, after the last card or on a skip. NULL if the level has no
 * such story. */
Screen *story_screen(const CampaignLevel *level, StoryKind kind, OutcomeKind when_seen);

#endif
