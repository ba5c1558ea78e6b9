/* What `check` finds in a campaign list, beyond what loading it does. */
#include <string.h>

#include "content/campaign/map_sprite.h"
#include "content/check/checker.h"

enum { MARKER_SPACING = 24, MARKER_MARGIN = 10 };

/* Returns whether the file exists. Play does not report a missing one until it needs it. */
static bool check_listed(Diagnostics *diag, const char *list, const char *noun, const char *id,
                         const char *path)
{
    return file_exists(path) ||
           diag_error(diag, (Place){list, 0},
                      "%s \"%s\" needs %s, which is %s; add the file or correct its path", noun, id,
                      path, file_is_special(path) ? "not an ordinary file" : "missing");
}

static void check_stories(Loader *loader, const CampaignLevel *level)
{
    for (const Story *story = level->stories; story < level->stories + STORY_KIND_COUNT; story++) {
        for (int32_t i = 0; i < story->count; i++) {
            const char *image = story->pages[i].image;

            if (image && check_listed(loader->diag, level->list, "level", level->id, image))
                loader_image(loader, image, 0);
        }
    }
}

static void check_marker(Diagnostics *diag, const Campaign *campaign, const CampaignLevel *level)
{
    const Place place = {level->list, 0};

    if (!level->map_x && !level->map_y)
        return;
    if (int_min(level->map_x, VIEW_WIDTH - level->map_x) < MARKER_MARGIN ||
        int_min(level->map_y, VIEW_HEIGHT - level->map_y) < MARKER_MARGIN)
        diag_warning(diag, place,
                     "the marker of level \"%s\", at %d, %d, is partly off the page; give a "
                     "\"map_x\" and a \"map_y\" further inside %dx%d",
                     level->id, level->map_x, level->map_y, VIEW_WIDTH, VIEW_HEIGHT);
    for (const CampaignLevel *other = campaign->levels; other < level; other++) {
        if (other->root == level->root && other->page == level->page &&
            int_abs(other->map_x - level->map_x) < MARKER_SPACING &&
            int_abs(other->map_y - level->map_y) < MARKER_SPACING &&
            (other->map_x || other->map_y)) {
            diag_warning(diag, place, "the markers of levels \"%s\" and \"%s\" overlap; move one",
                         other->id, level->id);
            return;
        }
    }
}

static void check_page(Loader *loader, const Campaign *campaign, const MapPage *page)
{
    /* The game's sprites for its usual picture are on a page that needs no levels. */
    bool is_used = page->root == 0 && !page->image && page->sprite_count > 0;

    if (page->image && check_listed(loader->diag, page->list, "page", page->id, page->image))
        loader_image(loader, page->image, 0);
    for (int32_t i = 0; i < page->sprite_count; i++)
        map_sprite_load(loader, page, &page->sprites[i], &(MapSpriteSheet){0});
    for (int32_t i = 0; i < campaign->count; i++)
        is_used |= campaign->levels[i].page == page;
    if (!is_used)
        diag_warning(
            loader->diag, (Place){page->list, 0},
            "page \"%s\" has no levels, so it is never shown; name it as a level's \"page\"",
            page->id);
}

void check_listed_files(Loader *loader, const Campaign *campaign, const char *path)
{
    for (const CampaignLevel *level = campaign->levels; level < campaign->levels + campaign->count;
         level++) {
        if (level->list != path)
            continue;
        check_listed(loader->diag, path, "level", level->id, level->path);
        check_stories(loader, level);
        check_marker(loader->diag, campaign, level);
    }
    for (const MapPage *page = campaign->pages; page; page = page->next) {
        if (page->list == path)
            check_page(loader, campaign, page);
    }
}

/* Exits ---------------------------------------------------------------------------------------- */

/* `check` opens a level by its path, so the stage has no entry. NULL for a loose map. */
static const CampaignLevel *level_with_map(const Stage *stage)
{
    for (int32_t i = 0; i < stage->campaign.count; i++) {
        if (path_is_same(stage->campaign.levels[i].path, stage->path))
            return &stage->campaign.levels[i];
    }
    return NULL;
}

static void check_next(Diagnostics *diag, const Stage *stage, const Spawn *spawn)
{
    const Campaign *campaign = &stage->campaign;
    const CampaignLevel *own = level_with_map(stage);
    const CampaignLevel *next = campaign_find(campaign, spawn->next);
    Suggestion suggestion = {.unknown = spawn->next};

    if (!own || (next && next->root == own->root))
        return;
    for (int32_t i = 0; i < campaign->count; i++) {
        if (campaign->levels[i].root == own->root)
            suggestion_offer(&suggestion, campaign->levels[i].id);
    }
    diag_error(
        diag, (Place){stage->path, 0},
        "the exit at %d, %d has the \"next\" \"%.60s\", which is no level of its campaign; %s",
        fixed_floor(spawn->x), fixed_floor(spawn->y), spawn->next,
        suggestion_advice(&suggestion, "give an id from campaign.json"));
}

void check_exits(Checker *checker, const Stage *stage)
{
    Arena *arena = &checker->arena;
    const Level *level = &stage->level;
    const char *real = path_real(arena, stage->path);
    LevelOutline *outline = real ? ARENA_NEW(arena, LevelOutline, 1) : NULL;
    const char **exits = NULL;
    int32_t count = 0;

    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (!spawn->next)
            continue;
        check_next(&checker->diag, stage, spawn);
        exits = outline ? arena_grow(arena, (void *)exits, (size_t)count, sizeof *exits) : NULL;
        if (!exits || !(exits[count++] = arena_text(arena, spawn->next, strlen(spawn->next))))
            outline = NULL;
    }
    if (outline) {
        *outline = (LevelOutline){level->core_count, {exits, count}};
        table_put(&checker->outlines, arena, real, outline);
    }
}

/* Whether every level can open ----------------------------------------------------------------- */

/* A level, for a player who does all that can be done. */
typedef struct Prospect {
    const LevelOutline *outline; /* NULL if it is of another campaign. */
    bool is_named;               /* By an exit of an open level. */
    bool is_open;
    int32_t cores; /* Those of the open levels that count toward its gate. */
} Prospect;

static bool is_reached(const Prospect *prospects, const CampaignLevel *level, const Prospect *own)
{
    bool is_after_open = level->after_count == 0;

    for (int32_t i = 0; i < level->after_count; i++)
        is_after_open |= prospects[level->after[i]].is_open;
    return own->is_named || (is_after_open && level->role != ROLE_SECRET);
}

static void open_level(Prospect *prospects, const Campaign *campaign, int32_t index,
                       const LevelOutline *outline)
{
    prospects[index].is_open = true;
    for (int32_t i = 0; i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];

        prospects[i].is_named |= text_list_has(outline->exits, level->id);
        if (campaign_counts_toward(&campaign->levels[index], level->gate, level->root, level->page))
            prospects[i].cores += outline->cores;
    }
}

static void open_all(Prospect *prospects, const Campaign *campaign)
{
    for (bool has_opened = true; has_opened;) {
        has_opened = false;
        for (int32_t i = 0; i < campaign->count; i++) {
            const CampaignLevel *level = &campaign->levels[i];
            const Prospect *own = &prospects[i];

            if (own->outline && !own->is_open && own->cores >= level->gate.cores &&
                is_reached(prospects, level, own)) {
                open_level(prospects, campaign, i, own->outline);
                has_opened = true;
            }
        }
    }
}

/* A level that only waits for another is left out, since that one is the cause. */
static void report_shut(Diagnostics *diag, const Prospect *prospects, const Campaign *campaign,
                        int32_t index)
{
    const CampaignLevel *level = &campaign->levels[index];
    const Place place = {level->list, 0};

    if (is_reached(prospects, level, &prospects[index]))
        diag_error(diag, place,
                   "level \"%s\" can never open: its \"%s\" is %d, and the levels that can open "
                   "before it hold %d; lower it",
                   level->id, level->gate.counts_page ? "page_cores" : "cores", level->gate.cores,
                   prospects[index].cores);
    else if (level->role == ROLE_SECRET)
        diag_error(diag, place,
                   "level \"%s\" can never open: it is secret, and no level that can open has an "
                   "exit to it; give an exit the \"next\" \"%s\"",
                   level->id, level->id);
}

/* False if a map did not load, or is not the one that the list's author gave. */
static bool find_outlines(Checker *checker, Arena *scratch, Prospect *prospects,
                          const Campaign *campaign, const CampaignLevel *own)
{
    for (int32_t i = 0; i < campaign->count; i++) {
        const CampaignLevel *level = &campaign->levels[i];

        if (level->root != own->root)
            continue;

        const char *real = path_real(scratch, level->path);
        const TableEntry *entry = real ? table_find(&checker->outlines, real) : NULL;
        if (!entry || level->list != own->list ||
            campaign_map_root(checker->roots, level) > level->root)
            return false;
        prospects[i].outline = entry->value;
    }
    return true;
}

void check_levels_can_open(Checker *checker, const Campaign *campaign, const char *path)
{
    Arena scratch = {0};
    Prospect *prospects = ARENA_NEW(&scratch, Prospect, campaign->count);
    /* A list's new levels come last. */
    const CampaignLevel *last = campaign->count > 0 ? &campaign->levels[campaign->count - 1] : NULL;

    if (prospects && last && last->list == path &&
        find_outlines(checker, &scratch, prospects, campaign, last)) {
        open_all(prospects, campaign);
        for (int32_t i = 0; i < campaign->count; i++) {
            if (prospects[i].outline && !prospects[i].is_open)
                report_shut(&checker->diag, prospects, campaign, i);
        }
    }
    arena_free(&scratch);
}
