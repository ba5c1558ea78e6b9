/* Where everything on the world map is, for one slot: its pages, their markers, and the paths
 * between those. It draws nothing. */
#ifndef APP_WORLD_MAP_LAYOUT_H
#define APP_WORLD_MAP_LAYOUT_H

#include "app/input/input.h"
#include "app/save/library.h"

enum { MARKER_RADIUS = 14, NO_MARKER = -1 };

/* A level, the workshop, or an arrow at the edge of a page. */
typedef struct MapMarker {
    const CampaignLevel *level; /* NULL for the other two. */
    int32_t turn;               /* Of an arrow: -1 for the page before, and 1 for the next. */
    int32_t page;
    SDL_FPoint at;
    char label[12];
    LevelAccess access;
    LevelRecord record;
    /* The keys stop on a level that is reached, and on an arrow that leads toward one. */
    bool is_stop;
    bool is_new; /* The screen has yet to show it opening. */
} MapMarker;

static inline bool marker_is_workshop(const MapMarker *marker)
{
    return !marker->level && marker->turn == 0;
}

/* Both ends are on one page. A path to another page is two, each with an arrow at one end. */
typedef struct MapPath {
    int32_t from, to;
    int32_t level; /* The marker of the level that it leads to. */
    bool is_open;
} MapPath;

typedef struct LayoutPage {
    const MapPage *source; /* NULL if the campaign does not describe it. */
    bool has_extras;       /* It holds the extra levels of a pack that have no marker. */
} LayoutPage;

typedef struct MapLayout {
    Arena arena;
    LayoutPage *pages;
    MapMarker *markers; /* The levels in order, and then the others. */
    MapPath *paths;
    int32_t page_count, marker_count, path_count;
} MapLayout;

/* Of the library's shown root. Hidden levels, and pages with no others, are left out unless
 * `shows_hidden`, which also makes each level a stop. False if there are no levels, or memory runs
 * out. Free `arena` either way. */
bool layout_build(MapLayout *layout, const Library *library, bool shows_hidden);

/* These give an index in `markers`, or NO_MARKER. */
int32_t layout_find(const MapLayout *layout, const char *id);
/* A `turn` of 0 finds the workshop. */
int32_t layout_arrow(const MapLayout *layout, int32_t page, int32_t turn);
int32_t layout_marker_at(const MapLayout *layout, int32_t page, SDL_FPoint point);
/* The nearest in a direction. One that a path leads to is preferred, and a stop even more. */
int32_t layout_neighbour(const MapLayout *layout, int32_t from, MenuKey direction);
/* The level that an arrow leads to, on the other page. */
int32_t layout_beyond(const MapLayout *layout, int32_t arrow);

#endif
