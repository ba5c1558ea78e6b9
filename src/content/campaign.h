/* The list of levels: the game's campaign.json, then what each pack adds. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "content/loader.h"

/* One picture of a story, with its caption. */
typedef struct StoryPage {
    const char *image; /* A resolved path. */
    const char *caption;
} StoryPage;

typedef struct CampaignLevel {
    const char *id, *name;
    const char *path; /* Resolved, so a pack's copy replaces the game's. */
    bool boss;
    bool extra;             /* Stands alone: no level leads to it, and it leads to none. */
    int32_t root;           /* Whose list named it: 0 for the game, then each pack. */
    const StoryPage *story; /* Shown before it, when the campaign is played in order. */
    int32_t story_count;
} CampaignLevel;

typedef struct Campaign {
    const CampaignLevel *levels;
    int32_t count;
} Campaign;

bool campaign_load(Loader *loader, Campaign *campaign);
/* NULL if no level has this id. */
const CampaignLevel *campaign_find(const Campaign *campaign, const char *id);
/* The level that winning this one leads to, or NULL. */
const CampaignLevel *campaign_next(const Campaign *campaign, const CampaignLevel *level);

#endif
