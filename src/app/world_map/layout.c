#include "app/world_map/layout.h"

#include <math.h>
#include <string.h>

#include "app/save/wardrobe.h"
#include "view/hud.h"

enum { EXTRAS_PER_PAGE = 24, ROW_LENGTH = 12, ARROW_INSET = 24, CLEARANCE = 48 };

static float distance(SDL_FPoint a, SDL_FPoint b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static bool has_own_marker(const CampaignLevel *level)
{
    return level->map_x || level->map_y;
}

static bool is_loose_extra(const CampaignLevel *level)
{
    return level->role == ROLE_EXTRA && !level->page && !has_own_marker(level);
}

/* The game's own extras are in the Extras menu. */
static void add_levels(MapLayout *layout, const Library *library, const LevelAccess *access,
                       bool shows_hidden)
{
    for (const CampaignLevel *level = NULL; (level = library_next(library, level, true));) {
        const LevelAccess own = access[level - library->campaign.levels];

        if ((own.access != ACCESS_HIDDEN || shows_hidden) &&
            !(is_loose_extra(level) && level->root == 0))
            layout->markers[layout->marker_count++] =
                (MapMarker){level, .at = {(float)level->map_x, (float)level->map_y}, .access = own,
                            .is_stop = shows_hidden || own.access >= ACCESS_NEEDS_CORES,
                            .record = progress_level(&library->progress, level)};
    }
}

static void add_page(MapLayout *layout, const MapPage *source)
{
    bool is_used = false;

    for (MapMarker *marker = layout->markers; marker < layout->markers + layout->marker_count;
         marker++) {
        if (marker->level->page == source && !is_loose_extra(marker->level)) {
            marker->page = layout->page_count;
            is_used = true;
        }
    }
    if (is_used)
        layout->pages[layout->page_count++] = (LayoutPage){source, false};
}

/* Extras are open from the start, so their pages lie behind the first level. */
static void add_pages(MapLayout *layout, const Campaign *campaign)
{
    for (int32_t i = 0, extras = 0; i < layout->marker_count; i++) {
        if (!is_loose_extra(layout->markers[i].level))
            continue;
        if (extras++ % EXTRAS_PER_PAGE == 0)
            layout->pages[layout->page_count++] = (LayoutPage){NULL, true};
        layout->markers[i].page = layout->page_count - 1;
    }
    add_page(layout, NULL);
    for (const MapPage *page = campaign->pages; page; page = page->next)
        add_page(layout, page);
}

/* A place for a level that gives none: in a zigzag, or in rows that wind down the page. */
static SDL_FPoint spread(int32_t index, int32_t count)
{
    const int32_t rows = int_min((count + ROW_LENGTH - 1) / ROW_LENGTH, 4);
    const int32_t columns = (count + rows - 1) / rows;
    const int32_t row = index / columns;
    const int32_t column = row % 2 ? columns - 1 - index % columns : index % columns;
    const float x = 50 + (VIEW_WIDTH - 100) * ((float)column + 0.5F) / (float)columns;

    if (rows == 1)
        return (SDL_FPoint){x, index % 2 ? 230 : 290};
    return (SDL_FPoint){x, (float)(220 + 35 * (2 * row + 1 - rows))};
}

/* A short id is its own label. The others are numbered along the page. */
static void write_label(MapMarker *marker, int32_t number)
{
    const CampaignLevel *level = marker->level;

    if (hud_shows_id(level->id))
        SDL_utf8strlcpy(marker->label, level->id, sizeof marker->label);
    else if (level->role == ROLE_SECRET || level->role == ROLE_EXPERT)
        SDL_strlcpy(marker->label, level->role == ROLE_SECRET ? "S" : "X", sizeof marker->label);
    else
        (void)snprintf(marker->label, sizeof marker->label, "%d", number);
}

static void place_levels(MapLayout *layout, int32_t page)
{
    int32_t count = 0;

    for (int32_t i = 0; i < layout->marker_count; i++)
        count += layout->markers[i].page == page;
    for (int32_t i = 0, index = 0, number = 0; index < count; i++) {
        MapMarker *marker = &layout->markers[i];

        if (marker->page != page)
            continue;
        if (!has_own_marker(marker->level))
            marker->at = spread(index, count);
        number += marker->level->role == ROLE_MAIN || marker->level->role == ROLE_EXTRA;
        write_label(marker, number);
        index++;
    }
}

/* The level of a page that lies furthest to one side. */
static int32_t outermost(const MapLayout *layout, int32_t page, int32_t side)
{
    int32_t found = NO_MARKER;

    for (int32_t i = 0; i < layout->marker_count; i++) {
        const MapMarker *marker = &layout->markers[i];

        if (marker->level && marker->page == page &&
            (found == NO_MARKER || (float)side * (marker->at.x - layout->markers[found].at.x) > 0))
            found = i;
    }
    return found;
}

/* It is level with the outermost marker, unless that is in the way. */
static void add_arrow(MapLayout *layout, int32_t page, int32_t turn)
{
    const SDL_FPoint beside = layout->markers[outermost(layout, page, turn)].at;
    SDL_FPoint at = {turn < 0 ? ARROW_INSET : VIEW_WIDTH - ARROW_INSET,
                     SDL_clamp(beside.y, 110, 320)};

    if (distance(at, beside) < CLEARANCE)
        at.y += at.y > 200 ? -CLEARANCE : CLEARANCE;

    MapMarker arrow = {.turn = turn, .page = page, .at = at};
    for (int32_t i = 0; i < layout->marker_count && layout->markers[i].level; i++)
        arrow.is_stop |= layout->markers[i].is_stop && (layout->markers[i].page - page) * turn > 0;
    layout->markers[layout->marker_count++] = arrow;
}

static void add_path(MapLayout *layout, const CampaignLevel *before, int32_t to, bool is_by_exit)
{
    const int32_t from = layout_find(layout, before->id);

    if (from == NO_MARKER || from == to)
        return;

    const MapMarker *start = &layout->markers[from];
    const MapMarker *end = &layout->markers[to];
    const int32_t turn = end->page > start->page ? 1 : -1;
    /* A level can be open for an old save's sake, with nothing before it cleared. */
    const bool is_open = end->access.access == ACCESS_OPEN &&
                         (is_by_exit || start->access.is_cleared ||
                          (end->level->after_count == 1 && !end->access.exit_from));

    if (start->page == end->page) {
        layout->paths[layout->path_count++] = (MapPath){from, to, to, is_open};
        return;
    }
    layout->paths[layout->path_count++] =
        (MapPath){from, layout_arrow(layout, start->page, turn), to, is_open};
    layout->paths[layout->path_count++] =
        (MapPath){layout_arrow(layout, end->page, -turn), to, to, is_open};
}

static void add_paths_to(MapLayout *layout, const Campaign *campaign, int32_t to)
{
    const CampaignLevel *level = layout->markers[to].level;
    const CampaignLevel *exit_from = layout->markers[to].access.exit_from;

    if (exit_from)
        add_path(layout, exit_from, to, true);
    for (int32_t i = 0; i < level->after_count; i++) {
        if (&campaign->levels[level->after[i]] != exit_from)
            add_path(layout, &campaign->levels[level->after[i]], to, false);
    }
}

/* A path leads from it to the first level of its page. */
static void add_workshop(MapLayout *layout, int32_t page)
{
    const MapPage *source = layout->pages[page].source;
    int32_t first = 0;

    if (!source || (source->workshop_x == 0 && source->workshop_y == 0))
        return;
    while (layout->markers[first].page != page)
        first++;
    layout->paths[layout->path_count++] = (MapPath){layout->marker_count, first, first, true};
    layout->markers[layout->marker_count++] =
        (MapMarker){.page = page,
                    .at = {(float)source->workshop_x, (float)source->workshop_y},
                    .is_stop = true};
}

bool layout_build(MapLayout *layout, const Library *library, bool shows_hidden)
{
    const Campaign *campaign = &library->campaign;
    int32_t links = 0;

    for (int32_t i = 0; i < campaign->count; i++)
        links += campaign->levels[i].after_count + 1;
    *layout = (MapLayout){0};
    layout->pages = ARENA_NEW(&layout->arena, LayoutPage, campaign->count);
    layout->markers = ARENA_NEW(&layout->arena, MapMarker, 4 * campaign->count);
    layout->paths = ARENA_NEW(&layout->arena, MapPath, 2 * links + campaign->count);

    const LevelAccess *access = progress_access(&library->progress, campaign, &layout->arena);
    if (!layout->pages || !layout->markers || !layout->paths || !access)
        return false;
    add_levels(layout, library, access, shows_hidden);
    add_pages(layout, campaign);

    const int32_t level_count = layout->marker_count;
    for (int32_t page = 0; page < layout->page_count; page++)
        place_levels(layout, page);
    for (int32_t page = 1; page < layout->page_count; page++) {
        add_arrow(layout, page - 1, 1);
        add_arrow(layout, page, -1);
    }
    for (int32_t i = 0; i < level_count; i++)
        add_paths_to(layout, campaign, i);
    for (int32_t page = 0; page < layout->page_count && wardrobe_is_open(library); page++)
        add_workshop(layout, page);
    return level_count > 0;
}

int32_t layout_find(const MapLayout *layout, const char *id)
{
    for (int32_t i = 0; id && i < layout->marker_count; i++) {
        if (layout->markers[i].level && text_equal(layout->markers[i].level->id, id))
            return i;
    }
    return NO_MARKER;
}

int32_t layout_arrow(const MapLayout *layout, int32_t page, int32_t turn)
{
    for (int32_t i = layout->marker_count - 1; i >= 0 && !layout->markers[i].level; i--) {
        if (layout->markers[i].page == page && layout->markers[i].turn == turn)
            return i;
    }
    return NO_MARKER;
}

int32_t layout_marker_at(const MapLayout *layout, int32_t page, SDL_FPoint point)
{
    int32_t found = NO_MARKER;
    float nearest = MARKER_RADIUS + 8;

    for (int32_t i = 0; i < layout->marker_count; i++) {
        if (layout->markers[i].page == page && distance(layout->markers[i].at, point) < nearest) {
            nearest = distance(layout->markers[i].at, point);
            found = i;
        }
    }
    return found;
}

static bool are_joined(const MapLayout *layout, int32_t a, int32_t b)
{
    for (const MapPath *path = layout->paths; path < layout->paths + layout->path_count; path++) {
        if ((path->from == a && path->to == b) || (path->from == b && path->to == a))
            return true;
    }
    return false;
}

/* Lower is better. INFINITY if it does not lie that way. */
static float cost_of_step(const MapLayout *layout, int32_t from, int32_t to, SDL_FPoint way)
{
    const SDL_FPoint a = layout->markers[from].at;
    const SDL_FPoint b = layout->markers[to].at;
    const float length = distance(a, b);

    if (length == 0) /* Markers on one spot are in a row, in the list's order. */
        return way.x * (float)(to - from) > 0
                   ? fabsf((float)(to - from)) / (float)layout->marker_count
                   : INFINITY;

    const float cosine = ((b.x - a.x) * way.x + (b.y - a.y) * way.y) / length;
    const bool is_joined = are_joined(layout, from, to);
    /* Left and right always turn the page in the end, and up and down never do. */
    const float least = layout->markers[to].turn == 0 ? 0.45F : (way.x != 0 ? 0.01F : 1);

    if (cosine <= least)
        return INFINITY;
    return is_joined ? (40 + length / 8) / (cosine * cosine) : (40 + length) / (cosine * cosine);
}

int32_t layout_neighbour(const MapLayout *layout, int32_t from, MenuKey direction)
{
    const SDL_FPoint way = {(float)((direction == MENU_RIGHT) - (direction == MENU_LEFT)),
                            (float)((direction == MENU_DOWN) - (direction == MENU_UP))};
    const int32_t page = layout->markers[from].page;
    const int32_t arrow = way.x != 0 ? layout_arrow(layout, page, (int32_t)way.x) : NO_MARKER;
    /* The best that is no stop, and the best that is. */
    int32_t found[2] = {NO_MARKER,
                        arrow != NO_MARKER && layout->markers[arrow].is_stop ? arrow : NO_MARKER};
    float least[2] = {INFINITY, INFINITY};

    for (int32_t i = 0; i < layout->marker_count; i++) {
        const MapMarker *marker = &layout->markers[i];
        const float cost = marker->page == page ? cost_of_step(layout, from, i, way) : INFINITY;

        if (cost < least[marker->is_stop]) {
            least[marker->is_stop] = cost;
            found[marker->is_stop] = i;
        }
    }
    return found[found[1] != NO_MARKER];
}

int32_t layout_beyond(const MapLayout *layout, int32_t arrow)
{
    const int32_t turn = layout->markers[arrow].turn;
    const int32_t page = layout->markers[arrow].page + turn;
    const int32_t entrance = layout_arrow(layout, page, -turn);
    int32_t best = NO_MARKER;
    float least = INFINITY;

    for (int32_t i = 0; i < layout->marker_count && layout->markers[i].level; i++) {
        const MapMarker *marker = &layout->markers[i];

        if (marker->page != page)
            continue;

        const int32_t detours = 2 * !marker->is_stop + !are_joined(layout, entrance, i);
        const float cost =
            distance(marker->at, layout->markers[entrance].at) + (float)(detours * 2 * VIEW_WIDTH);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}
