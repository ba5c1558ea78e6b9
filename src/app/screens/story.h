/* A story in pictures, each with a caption. */
#ifndef APP_SCREENS_STORY_H
#define APP_SCREENS_STORY_H

#include "app/screen.h"

/* Reports `when_seen` after the last picture, or on a skip. NULL if there are no pictures. */
Screen *story_screen(Story story, ScreenOutcome when_seen);

#endif
