/* The list of levels: the game's campaign.json, then what each pack adds. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "content/loader.h"
#include "content/retired.h"

/* One picture of a story, with its caption. */
typedef struct StoryPage {
    const char *image; /* A resolved path. It may be missing. */
    const char *caption;
} StoryPage;

typedef struct Story {
    const StoryPage *pages;
    int32_t count;
} Story;

typedef struct CampaignLevel {
    const char *id, *name;
    const char *path; /* Resolved, so a pack's copy replaces the game's. It may be missing. */
    bool boss;
    bool extra;           /* Stands alone: no level leads to it, and it leads to none. */
    bool is_unlisted;     /* No list names it. It lies in a pack's levels folder. */
    int32_t root;         /* The root that first listed it: 0 for the game, then each pack. */
    int32_t edition;      /* Of its map. See content/retired.h. */
    int32_t map_x, map_y; /* Its marker on the world map. 0, 0 lets the map choose. */
    /* Pictures for when the campaign is played in order. */
    Story story;  /* Before it. */
    Story ending; /* After it. */
    Story reward; /* After that, once every core of the campaign has been taken. */
} CampaignLevel;

typedef struct Campaign {
    const CampaignLevel *levels;
    int32_t count;
    RetiredMaps retired; /* Those of every root. They are not levels. */
} Campaign;

bool campaign_load(Loader *loader, Campaign *campaign);
/* Gives each of the packs' levels the name in its map, if that has one, and drops the text files
 * that turn out to be notes. It reads those maps, so it is only for showing the list. One that
 * cannot be read keeps its name, with no message. */
bool campaign_read_names(Loader *loader, Campaign *campaign);
/* Reads one list by itself, as if it were the game's. */
bool campaign_load_file(Loader *loader, const char *path, Campaign *campaign);
/* Whether its extension, or for JSON its contents, say that it is a map. */
bool campaign_is_map_file(const char *path);
/* NULL if no level has this id. One that is not UTF-8 is also found as text_as_utf8 writes it. */
const CampaignLevel *campaign_find(const Campaign *campaign, const char *id);
/* The root that supplies the level's map, or else the one that lists it. */
int32_t campaign_map_root(Roots roots, const CampaignLevel *level);
/* The level that winning this one leads to, or NULL. Each pack is a campaign of its own. */
const CampaignLevel *campaign_next(const Campaign *campaign, const CampaignLevel *level);

#endif
