/* Choosing what to check: the files in a folder, and the pack that a file belongs to. */
#include "content/check/check.h"

#include <string.h>

#include "content/check/checker.h"
#include "content/check/unused.h"
#include "content/endless/pieces.h"
#include "content/endless/sky_course.h"
#include "content/language/catalog.h"
#include "content/pack_info.h"
#include "content/sheet/sheet.h"
#include "content/text_map/notes.h"

/* How far above a file its pack may be, as in PACK/levels/caves/deep.tmx. */
enum { PACK_DEPTH = 3 };

static bool is_asset_folder(const char *name)
{
    static const char *const names[] = {"levels", "sprites",   "tilesets",       "templates",
                                        "ui",     "backdrops", "music",          "sounds",
                                        "story",  "kinds",     LANGUAGES_FOLDER, PIECES_FOLDER};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (text_equal_any_case(name, names[i]))
            return true;
    }
    return false;
}

/* The folder above the nearest of a pack's usual folders that `path` is, or is in. May be NULL. */
static const char *find_pack(Checker *checker, const char *path)
{
    for (int32_t depth = 0; depth <= PACK_DEPTH && path; depth++) {
        const char *absolute = path_absolute(&checker->arena, path);
        path = path_join(&checker->arena, path, "..");
        if (absolute && is_asset_folder(path_name(absolute)))
            return path;
    }
    return NULL;
}

/* Lays `pack` over the request's roots, unless it is NULL or among them. */
static void use_pack(Checker *checker, const char *pack)
{
    const Roots given = checker->request->roots;
    Roots roots = given;
    for (int32_t i = 0; i < given.count && pack; i++) {
        if (path_is_same(pack, given.folders[i]))
            pack = NULL;
    }
    if (pack) {
        const char **folders = ARENA_NEW(&checker->arena, const char *, given.count + 1);
        if (!folders) {
            diag_out_of_memory(&checker->diag, (Place){pack, 0});
            return;
        }
        memcpy((void *)folders, given.folders, (size_t)given.count * sizeof *folders);
        folders[given.count] = pack;
        roots = (Roots){folders, given.count + 1};
    }
    if (!text_equal(roots.folders[roots.count - 1],
                    checker->roots.folders[checker->roots.count - 1])) {
        checker->visited = (Table){0};
        check_close_fonts(checker);
    }
    checker->roots = roots;
}

/* Whether play would read another file in its place. `name` is its path within its root. */
static bool is_replaced(Checker *checker, const char *path, const char *name)
{
    static const char *const as_written[] = {"", NULL};
    if (!strchr(name, '/') || path_has_extension(name, ".po"))
        return false; /* Tuning, campaign lists and translations are merged. */

    Arena arena = {0};
    Loader loader = check_loader(checker, &arena);
    const char *folder = path_folder(&arena, name);
    const char *stem = path_stem(&arena, name);
    const bool is_sheet = folder && stem && text_equal(folder, "sprites") &&
                          (path_has_extension(name, ".xml") || path_has_extension(name, ".json"));
    const char *used =
        is_sheet ? sheet_find(&loader, stem) : loader_find(&loader, name, as_written);
    const bool replaced = used && !path_is_same(used, path);
    arena_free(&arena);
    return replaced;
}

/* Outside a levels folder, a text file is more likely a note or a licence than a map. */
static bool is_loose_text(const char *path)
{
    return path_has_extension(path, ".txt") && strncmp(path, "levels/", strlen("levels/")) != 0;
}

/* Checks a piece of Endless sky as a course of its own, and returns whether the file is one. */
static bool check_if_piece(Checker *checker, const char *root, const char *path)
{
    Arena *arena = &checker->arena;
    const char *pieces =
        root && path_has_extension(path, ".txt") ? path_join(arena, root, PIECES_FOLDER) : NULL;
    const char *folder = pieces ? path_folder(arena, path) : NULL;
    const char *name = folder && path_is_same(folder, pieces) ? path_stem(arena, path) : NULL;
    const char *id = name ? arena_format(arena, PIECE_PREFIX "%s", name) : NULL;

    if (id && !checker->in_background)
        check_level(checker, id);
    return id != NULL;
}

/* Warns of a translation that the game will not find, and returns whether it is one. */
static bool is_stray_translation(Checker *checker, const char *name, const char *path)
{
    const char *folder = path_folder(&checker->arena, name);

    if (!path_has_extension(name, ".po") ||
        (folder && text_equal(folder, LANGUAGES_FOLDER) && *catalog_code_of(name).text))
        return false;
    diag_warning(&checker->diag, (Place){path, 0},
                 "this translation is never read; put it in " LANGUAGES_FOLDER
                 "/, and name it after its language, as in pl.po or pt_BR.po");
    return true;
}

/* `name` is the file's path within `root`. */
static void check_found(Checker *checker, const char *root, const char *name, const char *path)
{
    if (file_is_special(path))
        diag_warning(&checker->diag, (Place){path, 0},
                     "a device or a pipe is never read; put an ordinary file in its place");
    if (!file_exists(path) || check_if_piece(checker, root, path) || is_loose_text(name) ||
        notes_judge(path) != NOTES_NONE || is_stray_translation(checker, name, path))
        return;
    if (!checker->in_background)
        check_hidden_asset(&checker->diag, root, name);
    if (!is_replaced(checker, path, name))
        check_file(checker, path, false);
}

/* Faults in the lists are left to the check of those files. */
static void check_levels_are_listed(Checker *checker)
{
    Arena arena = {0};
    Diagnostics quiet = {0};
    Loader loader = check_loader(checker, &arena);
    Campaign campaign;

    loader.diag = &quiet;
    if (campaign_load(&loader, &campaign)) {
        loader.diag = &checker->diag;
        check_unused_maps(&loader, &campaign);
    }
    arena_free(&arena);
    check_flush(checker);
}

/* `name` is a folder within `root`, or "." for all of it. */
static void check_tree(Checker *checker, const char *root, const char *name, int32_t depth)
{
    const char *folder = path_join(&checker->arena, root, name);
    if (!folder || depth > NESTING_LIMIT || !check_first_visit(checker, &checker->visited, folder))
        return;
    const char **entries = folder_list(&checker->arena, folder);
    if (!entries)
        diag_error(&checker->diag, (Place){folder, 0},
                   "cannot read the folder; check its permissions");

    for (; entries && *entries; entries++) {
        const char *inner = path_join(&checker->arena, name, *entries);
        const char *path = path_join(&checker->arena, folder, *entries);
        if (!inner || !path || text_equal(inner, "source"))
            continue;
        if (folder_exists(path))
            check_tree(checker, root, inner, depth + 1);
        else
            check_found(checker, root, inner, path);
    }
}

static int32_t file_count(const CheckReport *report)
{
    int32_t count = 0;
    for (int32_t subject = 0; subject < SUBJECT_COUNT; subject++)
        count += report->counts[subject];
    return count;
}

static void check_pack(Checker *checker, const char *pack)
{
    use_pack(checker, pack);
    check_tree(checker, pack, ".", 0);
    if (file_count(&checker->report) == 0)
        diag_warning(&checker->diag, (Place){pack, 0},
                     "the folder holds nothing that the game reads; put maps in levels/ and "
                     "sheets in sprites/");
    check_levels_are_listed(checker);

    checker->in_background = true;
    for (int32_t i = 0; i < checker->roots.count; i++)
        check_tree(checker, checker->roots.folders[i], ".", 0);
    checker->in_background = false;
}

static void check_folder(Checker *checker, const char *folder)
{
    const char *absolute = path_absolute(&checker->arena, folder);
    if (!absolute || !is_asset_folder(path_name(absolute))) {
        check_pack(checker, folder);
        return;
    }
    const char *pack = find_pack(checker, folder);
    use_pack(checker, pack);
    if (pack)
        check_tree(checker, pack, path_name(absolute), 0);
    if (text_equal_any_case(path_name(absolute), "levels"))
        check_levels_are_listed(checker);
}

static void check_path(Checker *checker, const char *path)
{
    if (folder_exists(path)) {
        check_folder(checker, path);
    } else if (file_exists(path)) {
        const char *pack = find_pack(checker, path);
        const bool is_at_top = text_equal_any_case(path_name(path), "campaign.json") ||
                               (!pack && text_equal_any_case(path_name(path), PACK_INFO_FILE));
        use_pack(checker, is_at_top ? path_folder(&checker->arena, path) : pack);
        if (!check_if_piece(checker, pack, path))
            check_file(checker, path, true);
    } else if (strpbrk(path, "./\\")) {
        diag_error(&checker->diag, (Place){path, 0},
                   "there is no such file or folder; check the path");
    } else {
        use_pack(checker, NULL);
        check_level(checker, path);
    }
}

CheckReport check_run(const CheckRequest *request, FILE *messages)
{
    Checker checker = {.request = request, .roots = request->roots};
    check_open_messages(&checker, messages);
    for (int32_t i = 0; i < request->path_count; i++)
        check_path(&checker, request->paths[i]);
    for (int32_t i = 0; request->path_count == 0 && i < request->roots.count; i++)
        check_tree(&checker, request->roots.folders[i], ".", 0);
    if (request->path_count == 0)
        check_levels_are_listed(&checker);
    check_close_fonts(&checker);
    check_close_messages(&checker);
    arena_free(&checker.arena);
    return checker.report;
}
