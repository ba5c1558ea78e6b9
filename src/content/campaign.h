/* The list of levels: the game's campaign.json, then what each pack adds. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "content/loader.h"

/* One picture of a story, with its caption. */
typedef struct StoryPage {
    const char *image; /* A resolved path. It may be missing. */
    const char *caption;
} StoryPage;

typedef struct CampaignLevel {
    const char *id, *name;
    const char *path; /* Resolved, so a pack's copy replaces the game's. It may be missing. */
    bool boss;
    bool extra;             /* Stands alone: no level leads to it, and it leads to none. */
    int32_t root;           /* Who first named it: 0 for the game, then each pack. */
    const StoryPage *story; /* Shown before it, when the campaign is played in order. */
    int32_t story_count;
} CampaignLevel;

typedef struct Campaign {
    const CampaignLevel *levels;
    int32_t count;
} Campaign;

bool campaign_load(Loader *loader, Campaign *campaign);
/* Reads one list by itself, as if it were the game's. */
bool campaign_load_file(Loader *loader, const char *path, Campaign *campaign);
/* NULL if no level has this id. */
const CampaignLevel *campaign_find(const Campaign *campaign, const char *id);
/* The level that winning this one leads to, or NULL. Each pack is a campaign of its own. */
const CampaignLevel *campaign_next(const Campaign *campaign, const CampaignLevel *level);

#endif
