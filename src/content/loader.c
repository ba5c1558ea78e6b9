#include "content/loader.h"

#include "content/loader_cache.h"
#include "platform/encoding.h"
#include "platform/outputs.h"

LoaderCache *loader_cache(Loader *loader)
{
    if (!loader->cache)
        loader->cache = ARENA_NEW(loader->arena, LoaderCache, 1);
    if (!loader->cache)
        diag_out_of_memory(loader->diag, (Place){0});
    return loader->cache;
}

static const char *depend_since(Loader *loader, const char *path, const uint64_t *stamp)
{
    LoaderCache *cache = loader_cache(loader);

    if (!cache)
        return NULL;

    const TableEntry *entry = table_find(&cache->dependencies, path);
    if (entry)
        return entry->key;

    Dependency *list = arena_grow(loader->arena, loader->dependencies,
                                  (size_t)loader->dependency_count, sizeof *list);
    entry = list ? table_put(&cache->dependencies, loader->arena, path, NULL) : NULL;
    if (!entry) {
        diag_out_of_memory(loader->diag, (Place){path, 0});
        return NULL;
    }
    outputs_note_input(path);
    list[loader->dependency_count++] = (Dependency){entry->key, stamp ? *stamp : file_stamp(path)};
    loader->dependencies = list;
    return entry->key;
}

const char *loader_depend(Loader *loader, const char *path)
{
    return depend_since(loader, path, NULL);
}

void loader_prepare_reload(Loader *old)
{
    /* A level that no list names may come back under another extension. */
    for (int32_t root = 0; root < old->roots.count; root++) {
        const char *levels = path_join(old->arena, old->roots.folders[root], "levels");

        if (levels)
            loader_depend(old, levels);
    }
    for (int32_t i = 0; i < old->dependency_count; i++)
        old->dependencies[i].stamp = file_stamp(old->dependencies[i].path);
}

void loader_inherit(Loader *loader, const Loader *old, bool has_failed)
{
    for (int32_t i = 0; i < old->dependency_count; i++) {
        const Dependency *was = &old->dependencies[i];

        if (has_failed || was->stamp == 0 || was->stamp != file_stamp(was->path))
            depend_since(loader, was->path, &was->stamp);
    }
}

bool loader_is_stale(const Loader *loader)
{
    for (int32_t i = 0; i < loader->dependency_count; i++) {
        if (file_stamp(loader->dependencies[i].path) != loader->dependencies[i].stamp)
            return true;
    }
    return false;
}

bool loader_read_text(Loader *loader, Arena *scratch, const char *path, Bytes *text)
{
    Arena undecoded = {0};
    const bool is_typed = loader->typed_path && text_equal(path, loader->typed_path);
    const bool done = loader_depend(loader, path) &&
                      (is_typed || file_refuse_special(loader->diag, path)) &&
                      file_read(&undecoded, loader->diag, path, CONTENT_FILE_LIMIT, text) &&
                      text_decode(scratch, loader->diag, path, text);

    arena_free(&undecoded);
    if (!done)
        *text = (Bytes){0};
    return done;
}

static const Image *measure_once(Loader *loader, const char *name, Image image)
{
    const TableEntry *known = table_find(&loader->cache->images, name);

    if (known)
        return known->value;

    Image *kept = ARENA_NEW(loader->arena, Image, 1);
    const bool is_sound = image_measure(loader->diag, image.path, &image.width, &image.height);
    if (!kept || !table_put(&loader->cache->images, loader->arena, name, is_sound ? kept : NULL)) {
        diag_out_of_memory(loader->diag, (Place){image.path, 0});
        return NULL;
    }
    *kept = image;
    return is_sound ? kept : NULL;
}

const Image *loader_image(Loader *loader, const char *path, Color key)
{
    const char *kept_path = loader_depend(loader, path);

    if (!kept_path)
        return NULL;

    Arena scratch = {0};
    const char *name = arena_format(&scratch, "%08x %s", key, path);
    const Image *image = NULL;
    if (name)
        image = measure_once(loader, name, (Image){.path = kept_path, .key = key});
    else
        diag_out_of_memory(loader->diag, (Place){path, 0});
    arena_free(&scratch);
    return image;
}

/* Tells the game's `assets` folder from another program's. */
static bool holds_the_game(Arena *arena, const char *folder)
{
    const char *campaign = path_join(arena, folder, "campaign.json");

    return campaign && file_exists(campaign);
}

static const char *search_for_assets(Arena *arena, Diagnostics *diag)
{
    static const char *const places[] = {"assets", "../assets", "../share/rotorfall",
                                         INSTALL_PREFIX "/share/rotorfall"};
    const char *program = path_of_program(arena);
    const char *home = program ? path_folder(arena, program) : ".";
    const char *tried = "";

    for (int32_t i = 0; i < COUNT_OF(places) && home && tried; i++) {
        const char *folder = path_join(arena, home, places[i]);

        if (folder && holds_the_game(arena, folder)) {
            const char *real = path_real(arena, folder);
            return real ? real : folder;
        }
        tried = folder ? arena_format(arena, "%s%s%s", tried, i > 0 ? ", " : "", folder) : NULL;
    }
    if (home && tried)
        diag_error(diag, (Place){0},
                   "cannot find the game's assets: there is no campaign.json in %s; name their "
                   "folder with --assets DIR",
                   tried);
    else
        diag_out_of_memory(diag, (Place){0});
    return NULL;
}

const char *loader_find_assets(Arena *arena, Diagnostics *diag, const char *override)
{
    if (!override)
        return search_for_assets(arena, diag);
    if (folder_exists(override))
        return override;
    diag_error(diag, (Place){override, 0},
               "there is no such folder; give --assets the folder that holds campaign.json");
    return NULL;
}
