#include "app/save/last_played.h"

#include <string.h>

#include "app/save/progress_names.h"
#include "app/save/store_change.h"
#include "content/parse/json_list.h"

/* The file ------------------------------------------------------------------------------------- */

typedef struct Note {
    int32_t slot;
    const char *level;
    const char *pack; /* Its name in the packs folder, or NULL. */
} Note;

static bool read_note(const JsonObject *file, const char *mods, Note *note)
{
    JsonItem games, game;

    if (!json_member_item(file, "games", &games) || !json_member_item(&games.from, mods, &game))
        return false;
    note->slot = (int32_t)json_member_integer(&game.from, "slot", 1, 1, SLOT_COUNT) - 1;
    note->level = json_need_text(&game.from, "level");
    note->pack = json_member_text(&game.from, "pack", NULL);
    return note->level != NULL;
}

static void check_file(const JsonObject *file)
{
    json_t *games = json_member(file, "games", JSON_OBJECT);

    for (void *at = json_object_iter(games); at; at = json_object_iter_next(games, at))
        read_note(file, json_object_iter_key(at), &(Note){0});
}

/* It has no notices, since no progress is at stake. */
static const StoreFormat FORMAT = {.version = 1, .check = check_file};

/* The names of the --mod packs, or CAMPAIGN_OWNER for none. NULL when memory runs out. */
static const char *name_of_mods(Arena *arena, Roots base)
{
    const char *names = CAMPAIGN_OWNER;

    for (int32_t root = 1; names && root < base.count; root++) {
        const char *name = progress_pack_name(arena, base.folders[root]);

        names = name ? arena_format(arena, "%s" PACK_JOINER "%s", names, name) : NULL;
    }
    return names;
}

static json_t *write_note(Arena *arena, const Library *library, const CampaignLevel *level)
{
    const Roots roots = library->roots;
    const char *pack = path_name(roots.folders[roots.count - 1]);

    return json_pack("{si ss ss*}", "slot", library->progress.slot + 1, "level",
                     text_as_utf8(arena, level->id), "pack",
                     roots.count > library->base.count ? text_as_utf8(arena, pack) : NULL);
}

void last_played_note(const Library *library, const CampaignLevel *level)
{
    Store *store = library->store;
    Arena scratch = {0};
    const char *mods = name_of_mods(&scratch, library->base);
    json_t *file = NULL;

    if (mods && store_lock(store, NULL)) {
        const StoreState state = store_load(store, &FORMAT, LAST_PLAYED_FILE, &file);
        json_t *games = json_object_get(file, "games");

        if (state == STORE_EMPTY || state == STORE_FOUND)
            store_save(store, &FORMAT, LAST_PLAYED_FILE,
                       store_with(json_object(), "games",
                                  store_with(games ? json_incref(games) : json_object(), mods,
                                             write_note(&scratch, library, level))));
        store_unlock(store);
    }
    json_decref(file);
    arena_free(&scratch);
}

/* Choosing a level ----------------------------------------------------------------------------- */

static bool is_still_to_win(const Library *library, const CampaignLevel *level)
{
    return progress_is_open(&library->progress, &library->campaign, level) &&
           !progress_level(&library->progress, level).finished;
}

/* The first of the shown levels after `level` that is under way, or if need be still to win and not
 * for experts. */
static const CampaignLevel *find_after(const Library *library, const CampaignLevel *level,
                                       bool only_under_way)
{
    while (
        (level = library_next(library, level, library->shown_root > 0 || library->shows_school))) {
        if (progress_under_way(&library->progress, level) ||
            (!only_under_way && level->role != ROLE_EXPERT && is_still_to_win(library, level)))
            break;
    }
    return level;
}

/* In the library's slot: a run under way, from the top root down to the one that Play leads to, or
 * else that one's next level. */
static const CampaignLevel *find_in_slot(Library *library, bool only_under_way)
{
    const CampaignLevel *level = NULL;

    library->shows_school = false;
    for (int32_t root = library->roots.count - 1; root >= library_home_root(library) && !level;
         root--) {
        library->shown_root = root;
        level = find_after(library, NULL, true);
    }
    return level || only_under_way ? level : find_after(library, NULL, false);
}

/* The player has not chosen it, so there is no notice that it cannot be saved to. */
static SlotSummary look_in_slot(Library *library, int32_t slot)
{
    char notice[sizeof library->store->notice];

    memcpy(notice, library->store->notice, sizeof notice);
    library_use_slot(library, slot);

    const SlotSummary summary = progress_summary(&library->progress);
    if (summary.state == STORE_NEWER || summary.state == STORE_UNREADABLE)
        memcpy(library->store->notice, notice, sizeof notice);
    return summary;
}

static const CampaignLevel *find_in_any_slot(Library *library)
{
    int32_t furthest = -1;
    int32_t most_won = 0;

    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (look_in_slot(library, slot).state != STORE_FOUND)
            continue;

        const CampaignLevel *level = find_in_slot(library, true);
        if (level)
            return level;

        int32_t won = 0;
        while ((level = library_next(library, level, true)))
            won += progress_level(&library->progress, level).finished;
        furthest = won > most_won ? slot : furthest;
        most_won = int_max(won, most_won);
    }
    if (furthest < 0)
        return NULL;
    library_use_slot(library, furthest);
    return find_in_slot(library, false);
}

/* Returns false if the pack has been removed, or does not load. */
static bool use_installed_pack(Library *library, Arena *arena, const char *name)
{
    const char *packs = store_path(library->store, arena, "packs");

    for (const char **each = packs ? folder_list(arena, packs) : NULL; each && *each; each++) {
        const char *spelled = text_as_utf8(arena, *each);
        const char *folder = path_join(arena, packs, *each);

        if (spelled && folder && text_equal(spelled, name))
            return library_use_pack(library, &(Diagnostics){0}, folder);
    }
    return false;
}

/* Once a pack or Flight school is done, or gone, the slot's campaign goes on. */
static Continuation follow_note(Library *library, Arena *arena, const Note *note)
{
    const bool has_pack = note->pack && use_installed_pack(library, arena, note->pack);
    const CampaignLevel *last =
        has_pack || !note->pack ? campaign_find(&library->campaign, note->level) : NULL;

    library_use_slot(library, note->slot);
    if (last && progress_summary(&library->progress).state == STORE_FOUND) {
        library_show_levels_of(library, last);
        if (progress_under_way(&library->progress, last) || is_still_to_win(library, last))
            return (Continuation){last, true};

        const CampaignLevel *next = find_after(library, last, false);
        next = next ? next : find_after(library, NULL, false);
        if (next)
            return (Continuation){next, false};
    }
    if (has_pack && library_use_pack(library, &(Diagnostics){0}, NULL))
        library_use_slot(library, note->slot);
    return (Continuation){progress_summary(&library->progress).state == STORE_FOUND
                              ? find_in_slot(library, false)
                              : find_in_any_slot(library),
                          false};
}

Continuation last_played_continue(Library *library)
{
    Arena scratch = {0};
    JsonObject file = {&(Diagnostics){0}, LAST_PLAYED_FILE, NULL, NULL};
    const char *mods = name_of_mods(&scratch, library->base);
    Continuation continuation = {0};
    Note note;

    if (mods &&
        store_load(library->store, &FORMAT, LAST_PLAYED_FILE, &file.object) == STORE_FOUND &&
        (read_note(&file, mods, &note) ||
         (library_home_root(library) == 0 && read_note(&file, CAMPAIGN_OWNER, &note))))
        continuation = follow_note(library, &scratch, &note);
    else
        continuation.level = find_in_any_slot(library);
    json_decref(file.object);
    arena_free(&scratch);
    return continuation;
}
