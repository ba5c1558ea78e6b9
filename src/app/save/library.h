/* What there is to play, and whose progress it counts toward: the campaign, the packs that are laid
 * over it, and the save slot in use. */
#ifndef APP_SAVE_LIBRARY_H
#define APP_SAVE_LIBRARY_H

#include "app/save/progress.h"

typedef struct Library {
    Store *store;
    Roots base;  /* The game and any --mod. */
    Roots roots; /* Those, and the installed pack that is being played. */
    Campaign campaign;
    int32_t shown_root; /* Whose levels the player is choosing among. */
    bool shows_school;  /* Of the game's, only the courses of Flight school. */
    Progress progress;
    bool has_slot;
    Arena arena;
} Library;

/* library_close must follow even a failure. */
bool library_open(Library *library, Store *store, Diagnostics *diag, Roots base);
void library_close(Library *library);

/* Lays one more pack over the base, or none for NULL, and leaves any slot. After a failure it is as
 * it was. */
bool library_use_pack(Library *library, Diagnostics *diag, const char *folder);
void library_use_slot(Library *library, int32_t slot);

/* Shows the levels that this one is chosen among. */
void library_show_levels_of(Library *library, const CampaignLevel *level);

/* An assets folder from release 1 has no courses. */
bool library_has_school(const Library *library);

/* Whether the levels are chosen on the world map, and not from a list. */
static inline bool library_shows_campaign(const Library *library)
{
    return library->shown_root == 0 && !library->shows_school;
}

/* The levels that are played in order, and the extras too if `with_extras`, of the shown root.
 * Returns the one after `level`, the first for NULL, or NULL at the end. */
const CampaignLevel *library_next(const Library *library, const CampaignLevel *level,
                                  bool with_extras);

/* Over the shown root's levels that are played in order. */
typedef struct Tally {
    int32_t levels, finished, medals;
    int32_t cores, known_cores; /* known_cores leaves out levels that were never entered. */
} Tally;

Tally library_tally(const Library *library);

#endif
