/* A medal's picture and words, for the results and the world map. */
#ifndef APP_MEDAL_NAMES_H
#define APP_MEDAL_NAMES_H

#include "base/translate.h"
#include "content/medals.h"

typedef enum MedalSize { MEDAL_LARGE, MEDAL_SMALL, MEDAL_TINY } MedalSize;

/* An icon's name, or NULL for no medal. Release 1's medal has only one size. */
const char *medal_icon(Medal medal, MedalSize size, bool is_only_medal);
/* Says what time wins the next medal above `won`, in the player's language. It is empty if there is
 * none. Returns `text`. */
const char *medal_goal(char text[FILLED_TEXT_SIZE], MedalTimes times, Medal won);

static inline bool has_only_par(MedalTimes times)
{
    return times.par > 0 && times.gold == 0;
}

#endif
