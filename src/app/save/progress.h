/* What a player has done, in one of three slots.
 *
 * A slot is a folder with a file for the campaign and one for each pack. A level counts toward
 * the pack that supplies its map, and toward any that changes how it plays: see
 * app/save/progress_names.h. Callers just name levels by their CampaignLevel or Stage. A map that
 * was opened by its path has no progress, and the functions that take its Stage do nothing and
 * succeed.
 *
 *     choosing a slot     progress_open each, show progress_summary, and progress_save a new one
 *     the world map       progress_level, progress_access, progress_under_way
 *     entering a level    progress_layout_under_way to load the map, then
 *                         progress_resume, or progress_abandon to start it over
 *     in a level          progress_note at each checkpoint and on leaving, progress_finish on a win
 *
 * Whatever changes progress saves it at once, and returns false after leaving a Store.notice. The
 * Store then keeps the change, for the next save or for store_commit_all. */
#ifndef APP_SAVE_PROGRESS_H
#define APP_SAVE_PROGRESS_H

#include "app/save/access.h"
#include "app/save/progress_file.h"
#include "app/save/store.h"
#include "content/stage.h"
#include "replay/replay.h"

enum { SLOT_COUNT = 3 };

typedef struct Progress {
    Store *store;
    int32_t slot; /* From 0. */
    Roots roots;
    struct SlotFiles *files; /* NULL if memory ran out. */
} Progress;

/* Keeps `store` and the folders of `roots`. It cannot fail: what cannot be read is empty. */
void progress_open(Progress *progress, Store *store, int32_t slot, Roots roots);
/* Saves nothing. Safe on a zeroed Progress. */
void progress_close(Progress *progress);
/* Makes a new slot, and tries again whatever has failed to save. */
bool progress_save(Progress *progress);
/* Empties the slot, for every pack. Ask first. Its folder is only renamed, so it can be rescued.
 * A slot from a newer version is refused. */
bool progress_erase(Progress *progress);

/* The whole slot, over the campaign and the packs that are loaded. */
typedef struct SlotSummary {
    /* STORE_EMPTY for a free slot. STORE_NEWER and STORE_UNREADABLE can be played, but look empty
     * and are never saved. */
    StoreState state;
    int32_t finished, cores, medals;
    int64_t ticks, deaths; /* In all play, won or not. */
} SlotSummary;

SlotSummary progress_summary(const Progress *progress);
/* The record on the level's map, with all that stays won from its retired maps. */
LevelRecord progress_level(const Progress *progress, const CampaignLevel *level);
/* The same, with another edition of its map taken as the current one. */
LevelRecord progress_edition(const Progress *progress, const CampaignLevel *level, int32_t edition);
/* The cores that count toward a gate on `page` of a root's campaign. */
int32_t progress_cores(const Progress *progress, const Campaign *campaign, CoreGate gate,
                       int32_t root, const MapPage *page);
/* An item for each level of the campaign. NULL when memory runs out. */
const LevelAccess *progress_access(const Progress *progress, const Campaign *campaign,
                                   Arena *arena);
bool progress_is_open(const Progress *progress, const Campaign *campaign,
                      const CampaignLevel *level);
/* Whether the player left this level part-way. */
bool progress_under_way(const Progress *progress, const CampaignLevel *level);
/* The layout hash of the map that it was left on, for StageRequest. 0 if it is not under way. */
uint64_t progress_layout_under_way(const Progress *progress, const CampaignLevel *level);

/* Where a run through the stage should begin: where the player left it, or at its start if it is
 * not under way or its layout has changed since. Sets *assisted to the mark of the run so far. */
ReplayStart progress_resume(const Progress *progress, const Stage *stage, bool *assisted);
/* Keeps this level's run under way, at the world's last checkpoint, and counts its time, deaths and
 * cores. `assisted` is whether any part of the run was. */
bool progress_note(Progress *progress, const Stage *stage, const World *world, bool assisted);
/* Forgets the run under way in this stage, so that the next begins at the start. */
bool progress_abandon(Progress *progress, const Stage *stage);
/* Counts a won run, and the exit that it took. One that stage_is_cleared does not accept sets no
 * record. To announce a new best, compare with progress_level from just before. */
bool progress_finish(Progress *progress, const Stage *stage, const World *world, bool assisted);

/* Keeps a chain's length, if it is the longest on this map. */
bool progress_note_chain(Progress *progress, const Stage *stage, const World *world,
                         int32_t length);

/* What one of the game's own levels has earned for the workshop. It counts once, at its best,
 * however many maps and packs it has records for. */
int32_t progress_nuts_earned(const Progress *progress, const CampaignLevel *level);
/* Its texts last until the next change of progress. */
Purchases progress_purchases(const Progress *progress);
bool progress_add_purchases(Progress *progress, Purchases more);

/* Where the best run through a campaign level, a pack's level or a loose map is kept. All slots
 * share it. Each set of rules has its own, and so do packs that change play. NULL if there is no
 * data folder. */
const char *progress_ghost_path(const Store *store, Arena *arena, const Stage *stage);
/* Loads the stage's ghost into `replay`, which is empty if there is none. A level that has retired
 * maps only gets a ghost that was recorded on the map in `stage`. */
bool progress_load_ghost(Store *store, const Stage *stage, Replay *replay);
/* A run without assists beats one with, and otherwise the faster wins. Any run beats one from
 * another map or other rules. */
bool progress_ghost_beats(const Replay *run, const Replay *best);
/* Makes a run the stage's ghost, if it beats the one in the file. It sets aside a ghost that is
 * damaged or from another map or other rules, and refuses to replace one that is newer or cannot be
 * read. Returns false after leaving a notice. */
bool progress_save_ghost(Store *store, const Stage *stage, const Replay *replay);
/* The same for a best run that has this name in the data folder. A NULL name fails to save. */
bool progress_load_replay(Store *store, const char *name, Replay *replay);
bool progress_save_replay(Store *store, const char *name, const Replay *replay);

#endif
