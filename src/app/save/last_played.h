/* Where Continue leads. last-played.json notes the slot, the installed pack and the level that were
 * last entered, for each set of --mod packs. It is only a bookmark: the slots hold the progress. */
#ifndef APP_SAVE_LAST_PLAYED_H
#define APP_SAVE_LAST_PLAYED_H

#include "app/save/library.h"

#define LAST_PLAYED_FILE "last-played.json"

/* Notes a level of the library's slot. A failure is only a warning. */
void last_played_note(const Library *library, const CampaignLevel *level);

typedef struct Continuation {
    const CampaignLevel *level; /* NULL if there is nothing to go on with. */
    bool was_entered;           /* Its story has been shown. */
} Continuation;

/* The level that was last played, if it is under way or not yet won, or else the next that is
 * either. Sets the library's pack, shown levels and slot to suit. With no note, as after release 1,
 * it takes a slot with a run under way, or else the one with most levels won. */
Continuation last_played_continue(Library *library);

#endif
