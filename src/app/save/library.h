/* What there is to play, and whose progress it counts toward: the campaign, the packs that are laid
 * over it, and the save slot in use. */
#ifndef APP_SAVE_LIBRARY_H
#define APP_SAVE_LIBRARY_H

#include "app/save/progress.h"
#include "base/table.h"
#include "content/pack_info.h"
#include "content/workshop.h"

typedef struct Library {
    Store *store;
    Roots base;  /* The game and any --mod. */
    Roots roots; /* Those, and the installed pack that is being played. */
    Campaign campaign;
    Workshop workshop;
    const PackInfo *packs; /* One for each root. Each pack's has a title. */
    int32_t shown_root;    /* Whose levels the player is choosing among. */
    bool shows_school;     /* Of the game's, only the courses of Flight school. */
    Progress progress;
    bool has_slot;

    Table announced;         /* The ids of the open levels that are not news to the player. */
    int32_t announced_cores; /* How many the world map last showed. */
    Loader loader;           /* Lists the files that `campaign` and `packs` came from. */
    Arena loaded, arena;     /* Those two, and the rest. */
} Library;

/* library_close must follow even a failure. */
bool library_open(Library *library, Store *store, Diagnostics *diag, Roots base);
void library_close(Library *library);

/* Lays one more pack over the base, or none for NULL, and leaves any slot. It shows the topmost
 * pack that has levels of its own, or else the game. After a failure it is as it was. */
bool library_use_pack(Library *library, Diagnostics *diag, const char *folder);
void library_use_slot(Library *library, int32_t slot);
/* Reads the campaign again, after which no pointer into the old one is valid. After a failure it is
 * as it was, and library->loader is stale only at the next change. */
bool library_reload(Library *library, Diagnostics *diag);

/* True only the first time for a level that has opened since the slot was chosen. */
bool library_announce(Library *library, const CampaignLevel *level);

/* Where Play leads: the topmost pack that --mod names and that has levels of its own, or else 0. */
int32_t library_home_root(const Library *library);
/* That pack, or else the last that --mod names. NULL if there are none. */
const PackInfo *library_featured_pack(const Library *library);

/* Shows the levels that this one is chosen among. */
void library_show_levels_of(Library *library, const CampaignLevel *level);

/* An assets folder from release 1 has no courses. */
bool library_has_school(const Library *library);

/* Whether the levels are chosen on the world map, and not from a list. */
bool library_shows_map(const Library *library);

/* The levels that are played in order, and the extras too if `with_extras`, of the shown root.
 * Returns the one after `level`, the first for NULL, or NULL at the end. */
const CampaignLevel *library_next(const Library *library, const CampaignLevel *level,
                                  bool with_extras);

/* The open level that a win leads to: the one that its exit names, if `exit_next` is not NULL, or
 * else the first that follows `won`, which is NULL for a loose map. May be NULL. */
const CampaignLevel *library_level_after(const Library *library, const CampaignLevel *won,
                                         const char *exit_next);

/* Over the shown root's levels that are played in order. */
typedef struct Tally {
    int32_t levels, finished, medals;
    int32_t hidden;             /* How many of `levels` the player does not know of. */
    int32_t cores, known_cores; /* known_cores leaves out levels that were never entered. */
} Tally;

Tally library_tally(const Library *library);
/* The last of those levels that has a reward. May be NULL. */
const CampaignLevel *library_reward(const Library *library);

static inline bool tally_has_every_core(Tally tally)
{
    return tally.cores >= tally.known_cores && tally.finished == tally.levels;
}

#endif
