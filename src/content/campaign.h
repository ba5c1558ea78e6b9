/* The list of levels: the game's campaign.json, then what each pack adds. It says what leads to
 * each level, and where it lies on the world map. app/save/access.h says which are open. */
#ifndef CONTENT_CAMPAIGN_H
#define CONTENT_CAMPAIGN_H

#include "content/loader.h"
#include "content/retired.h"

/* One card of a story. */
typedef struct StoryPage {
    const char *image;           /* A resolved path, which may be missing. NULL for text alone. */
    const char *title, *caption; /* Either may be "". */
} StoryPage;

typedef struct Story {
    const StoryPage *pages;
    int32_t count;
} Story;

typedef enum StoryKind {
    STORY_INTRO,  /* Before a level. */
    STORY_ENDING, /* After it. */
    STORY_REWARD, /* After that, once every core of the campaign has been taken. */
    STORY_KIND_COUNT
} StoryKind;

/* How many cores something waits for. Those of extra levels do not count. */
typedef struct CoreGate {
    int32_t cores;
    bool counts_page; /* Only the levels of its own page count, and not the whole campaign. */
} CoreGate;

/* An animation on the world map, which starts when its gate opens. */
typedef struct MapSprite {
    const char *sheet;
    const char *animation; /* NULL for the sheet's first. */
    const char *waiting;   /* Plays until then. With NULL, the first frame is held. */
    bool appears;          /* Nothing shows until then. */
    float x, y, size;
    CoreGate gate;
} MapSprite;

typedef struct MapPage {
    const char *id, *name;
    const char *list;  /* The file that describes it. */
    int32_t root;      /* The root that holds that file. */
    const char *image; /* A resolved path, which may be missing. NULL for ui/map. */
    const MapSprite *sprites;
    int32_t sprite_count;
    int32_t color_cores; /* Its picture is paler until its levels have given this many. */
    int32_t workshop_x, workshop_y; /* The workshop's marker, or 0, 0. */
    const struct MapPage *next;
} MapPage;

typedef enum LevelRole {
    ROLE_MAIN,   /* The level after it in the list follows it, unless that says otherwise. */
    ROLE_SECRET, /* Hidden, until an exit whose `next` names it is taken. */
    ROLE_EXPERT, /* Off the main line. */
    ROLE_EXTRA,  /* Stands alone: no level leads to it, and it leads to none. */
    ROLE_COUNT
} LevelRole;

extern const char *const level_role_names[ROLE_COUNT];

typedef struct CampaignLevel {
    const char *id, *name;
    const char *path; /* Resolved, so a pack's copy replaces the game's. It may be missing. */
    const char *list; /* The last file that lists it. NULL for a map in a pack's levels folder. */
    bool boss;
    LevelRole role;
    int32_t root;    /* The root that first listed it: 0 for the game, then each pack. */
    int32_t edition; /* Of its map. See content/retired.h. */

    /* The indices of the levels that lead to it, which have its root. Clearing any one of them
     * opens it, unless it is secret. With none, it is open from the start. */
    const int32_t *after;
    int32_t after_count;
    CoreGate gate;

    const MapPage *page;  /* NULL in a list with no pages, and for an extra that names none. */
    int32_t map_x, map_y; /* Its marker on the page. 0, 0 lets the map choose. */
    Story stories[STORY_KIND_COUNT];
} CampaignLevel;

typedef struct Campaign {
    const CampaignLevel *levels;
    int32_t count;
    const MapPage *pages; /* The first of a linked list. */
    RetiredMaps retired;  /* Those of every root. They are not levels. */
} Campaign;

bool campaign_load(Loader *loader, Campaign *campaign);
/* Gives each of the packs' levels the name in its map, if that has one, and drops the text files
 * that turn out to be notes. It reads those maps, so it is only for showing the list. One that
 * cannot be read keeps its name, with no message. */
bool campaign_read_names(Loader *loader, Campaign *campaign);
/* Reads one list over the game's and the packs' that lie under it. Its own levels and pages are
 * those whose `list` is `path`. */
bool campaign_load_file(Loader *loader, const char *path, Campaign *campaign);
/* Whether its extension, or for JSON its contents, say that it is a map. */
bool campaign_is_map_file(const char *path);
/* NULL if no level has this id. One that is not UTF-8 is also found as text_as_utf8 writes it. */
const CampaignLevel *campaign_find(const Campaign *campaign, const char *id);
/* The topmost root above `lowest` that holds the file, or else `lowest`. */
int32_t campaign_root_of(Roots roots, const char *path, int32_t lowest);
/* The root that supplies the level's map, or else the one that lists it. */
int32_t campaign_map_root(Roots roots, const CampaignLevel *level);

/* Whether clearing `from` leads to `level`. */
bool campaign_follows(const Campaign *campaign, const CampaignLevel *level,
                      const CampaignLevel *from);
/* Whether a level's cores count toward a gate on `page` of this root's campaign. */
bool campaign_counts_toward(const CampaignLevel *level, CoreGate gate, int32_t root,
                            const MapPage *page);
/* Whether a root's levels are chosen on a world map: the game's are, and a pack's if it gives a
 * page or a marker. */
bool campaign_has_map(const Campaign *campaign, int32_t root);

#endif
