/* Which of a campaign's levels a player may enter.
 *
 * A level is reached when nothing leads to it, when a level that it comes after is cleared, or when
 * an exit that names it is taken. A secret level is reached only by such an exit. A level that is
 * reached opens once its gate has its cores.
 *
 * A campaign may change under a save, and nothing then closes: a level that has been played or
 * recorded as opened stays open, and those that have been put on the way to it are reached. */
#ifndef APP_SAVE_ACCESS_H
#define APP_SAVE_ACCESS_H

#include "app/save/progress_file.h"
#include "content/campaign.h"

typedef enum Access { ACCESS_LOCKED, ACCESS_HIDDEN, ACCESS_NEEDS_CORES, ACCESS_OPEN } Access;

/* What a slot's files say of one level. A zeroed one is for a level that they do not name. */
typedef struct LevelAccess {
    bool is_cleared;
    bool was_open;                  /* It has been played, or recorded as opened. */
    const CampaignLevel *exit_from; /* A level whose exit to it has been taken, or NULL. */
    int32_t cores;                  /* How many count toward its gate. */
    /* These are set by access_settle. */
    bool is_passed; /* It lies on the way to a level that was open. */
    Access access;
} LevelAccess;

/* `levels` has an item for each of the campaign's. Add each file and each level's cores, and then
 * settle. */
void access_add_file(LevelAccess *levels, const Campaign *campaign, const ProgressFile *file);
void access_add_cores(LevelAccess *levels, const Campaign *campaign, const CampaignLevel *from,
                      int32_t cores);
void access_settle(LevelAccess *levels, const Campaign *campaign);

#endif
