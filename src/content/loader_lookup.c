/* The lookups of loader.h: finding the file for an asset's name or a reference. */
#include "content/loader.h"

#include <string.h>

#include "content/loader_cache.h"
#include "content/retired.h"

enum { REFERENCE_LIMIT = 1024 };

/* One lookup. A step that runs out of memory finds nothing. */
typedef struct Search {
    Loader *loader;
    LoaderCache *cache;
    Arena scratch;
    bool respelled;      /* What was found differs in case from what was asked for. */
    const char *special; /* Something that was there, but is not an ordinary file. */
} Search;

static const char *join(Search *search, const char *folder, const char *name)
{
    return folder && name ? path_join(&search->scratch, folder, name) : NULL;
}

static const char *with_forward_slashes(Search *search, const char *text)
{
    char *copy = text ? arena_text(&search->scratch, text, strlen(text)) : NULL;

    for (char *at = copy; at && *at; at++) {
        if (*at == '\\')
            *at = '/';
    }
    return copy;
}

/* The key of a file in LoaderCache.spellings. */
static const char *spelling_key(Search *search, const char *folder, const char *name)
{
    char *key = arena_format(&search->scratch, "%s/%s", folder, name);

    for (char *at = key ? key + strlen(folder) : NULL; at && *at; at++) {
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
    }
    return key;
}

static void list_once(Search *search, const char *folder)
{
    Arena *arena = search->loader->arena;

    if (table_find(&search->cache->listed, folder) ||
        !table_put(&search->cache->listed, arena, folder, NULL))
        return;

    for (const char **name = folder_list(arena, folder); name && *name; name++) {
        const char *key = spelling_key(search, folder, *name);

        if (key && !table_find(&search->cache->spellings, key))
            table_put(&search->cache->spellings, arena, key, *name);
    }
}

/* The path of `name` in `folder`, whatever its case, or NULL. */
static const char *step_in_any_case(Search *search, const char *folder, const char *name)
{
    const char *exact = join(search, folder, name);

    if (!exact || file_stamp(exact) != 0)
        return exact;

    list_once(search, folder);
    const char *key = spelling_key(search, folder, name);
    const TableEntry *entry = key ? table_find(&search->cache->spellings, key) : NULL;
    return entry ? join(search, folder, entry->value) : NULL;
}

/* The existing path that differs from `path` in case at most, or NULL. Each folder is read once.
 * Of several spellings, the first in byte order wins, so the result is the same on every disk. */
static const char *in_any_case(Search *search, const char *path)
{
    if (file_stamp(path) != 0)
        return path;

    const size_t root = path_root_length(path);
    const char *found = root > 0 ? arena_text(&search->scratch, path, root) : ".";
    for (path += root; *path && found; path += strspn(path, "/")) {
        const size_t length = strcspn(path, "/");

        found = step_in_any_case(search, found, arena_text(&search->scratch, path, length));
        path += length;
    }
    return found;
}

bool loader_path_exists(Loader *loader, const char *path)
{
    Search search = {.loader = loader, .cache = loader_cache(loader)};
    const bool exists = search.cache && in_any_case(&search, path);

    arena_free(&search.scratch);
    return exists;
}

/* The ordinary file at `path`. A miss is a dependency too: making the file changes the result. */
static const char *try_path(Search *search, const char *path)
{
    if (!path || !loader_depend(search->loader, path))
        return NULL;

    const char *found = in_any_case(search, path);
    if (!found)
        return NULL;
    if (!file_exists(found)) {
        search->special = found;
        return NULL;
    }
    search->respelled = !text_equal(found, path);
    return loader_depend(search->loader, found);
}

static const char *try_roots(Search *search, const char *name, const char *const *extensions)
{
    const Roots *roots = &search->loader->roots;

    for (int32_t root = roots->count - 1; root >= 0 && name; root--) {
        for (const char *const *extension = extensions; *extension; extension++) {
            const char *file = arena_format(&search->scratch, "%s%s", name, *extension);
            const char *found = try_path(search, join(search, roots->folders[root], file));

            if (found)
                return found;
        }
    }
    return NULL;
}

const char *loader_find(Loader *loader, const char *name, const char *const *extensions)
{
    Search search = {.loader = loader, .cache = loader_cache(loader)};
    const char *found = NULL;

    if (search.cache && strlen(name) <= REFERENCE_LIMIT)
        found = try_roots(&search, with_forward_slashes(&search, name), extensions);
    arena_free(&search.scratch);
    return found;
}

static bool is_root(Search *search, const char *folder)
{
    const Roots *roots = &search->loader->roots;

    for (int32_t i = 0; i < roots->count; i++) {
        if (path_is_same(folder, roots->folders[i]))
            return true;
    }
    return false;
}

/* The rest of an absolute `folder` below the nearest root that holds it, or NULL. */
static const char *climb_to_root(Search *search, const char *folder)
{
    const char *above = folder;

    while (above && !is_root(search, above))
        above = above[path_root_length(above)] ? path_folder(&search->scratch, above) : NULL;
    if (!above)
        return NULL;

    const char *rest = folder + strlen(above);
    return path_join(search->loader->arena, ".", rest + strspn(rest, "/"));
}

/* `path` relative to the root that holds it, such as "tiles/hills.png". NULL if it is in none. */
static const char *name_in_roots(Search *search, const char *path)
{
    const char *absolute = path ? path_absolute(&search->scratch, path) : NULL;
    const char *folder = absolute ? path_folder(&search->scratch, absolute) : NULL;

    if (!folder)
        return NULL;

    const TableEntry *entry = table_find(&search->cache->folders, folder);
    if (!entry)
        entry = table_put(&search->cache->folders, search->loader->arena, folder,
                          climb_to_root(search, folder));
    return entry ? join(search, entry->value, path_name(absolute)) : NULL;
}

static const char *beside(Search *search, const char *file, const char *reference)
{
    return file ? join(search, path_folder(&search->scratch, file), reference) : NULL;
}

/* If `file` is reached by a symbolic link, the reference may be relative to the link or to its
 * target. Both are tried, because either may lie in a root. A retired map is moved unchanged, so
 * its references may also be relative to where it was. */
static const char *follow(Search *search, const char *file, const char *reference)
{
    static const char *const as_written[] = {"", NULL};
    const char *const meanings[] = {
        beside(search, file, reference),
        beside(search, path_real(&search->scratch, file), reference),
        beside(search, retired_former_path(&search->scratch, file), reference)};
    const char *found = NULL;

    for (int32_t i = 0; i < COUNT_OF(meanings) && !found; i++)
        found = try_roots(search, name_in_roots(search, meanings[i]), as_written);
    for (int32_t i = 0; i < COUNT_OF(meanings) && !found; i++)
        found = try_path(search, meanings[i]);
    return found;
}

static const char *resolve(Search *search, Place from, const char *reference)
{
    if (!search->cache || !*reference || strlen(reference) > REFERENCE_LIMIT)
        return NULL;

    const char *file = from.file ? from.file : "";
    const char *key = arena_format(&search->scratch, "%s\n%s", file, reference);
    const TableEntry *known = key ? table_find(&search->cache->references, key) : NULL;
    if (known)
        return known->value;

    const char *found = follow(search, file, with_forward_slashes(search, reference));
    if (found && key)
        table_put(&search->cache->references, search->loader->arena, key, found);
    if (found && search->respelled)
        diag_warning(search->loader->diag, from,
                     "\"%s\" differs in case from the file %s; spell them alike", reference, found);
    return found;
}

static bool is_windows_absolute(const char *reference)
{
    return reference[0] && reference[1] == ':' && (reference[2] == '\\' || reference[2] == '/');
}

static void report_missing(Search *search, Place from, const char *reference)
{
    Diagnostics *diag = search->loader->diag;

    if (!*reference) {
        diag_error(diag, from, "a file name is empty; give a path relative to this file");
    } else if (strlen(reference) > REFERENCE_LIMIT) {
        diag_error(diag, from, "a file name is longer than the limit of %d bytes; shorten it",
                   REFERENCE_LIMIT);
    } else if (search->special) {
        diag_error(diag, from, "\"%s\" is %s; name an ordinary file", reference,
                   folder_exists(search->special) ? "a folder" : "a device or a pipe");
    } else if (is_windows_absolute(reference)) {
        diag_error(diag, from,
                   "cannot find \"%s\", which is on a Windows drive; give a path relative to "
                   "this file",
                   reference);
    } else {
        const char *path = beside(search, from.file, with_forward_slashes(search, reference));

        diag_error(diag, from, "cannot find \"%s\"; put the file at %s, or correct the name",
                   reference, path ? path : reference);
    }
}

const char *loader_try_resolve(Loader *loader, Place from, const char *reference)
{
    Search search = {.loader = loader, .cache = loader_cache(loader)};
    const char *found = resolve(&search, from, reference);

    arena_free(&search.scratch);
    return found;
}

const char *loader_resolve(Loader *loader, Place from, const char *reference)
{
    Search search = {.loader = loader, .cache = loader_cache(loader)};
    const char *found = resolve(&search, from, reference);

    if (!found)
        report_missing(&search, from, reference);
    arena_free(&search.scratch);
    return found;
}
