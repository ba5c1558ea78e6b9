#include "content/kind/names.h"

#include <string.h>

#include "sim/kind.h"
#include "sim/terrain.h"

const char *kind_name_fault(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

    if (!*name || name[strspn(name, allowed)] || strlen(name) > KIND_NAME_LIMIT)
        return "a kind's name is up to 39 of the letters a to z, digits, _ and -";
    return kind_find(name) >= 0 || terrain_find(name) >= 0
               ? "the game has a kind or a terrain of that name"
               : NULL;
}

static bool add_name(KindNames *names, const char *name, bool is_packs)
{
    Arena *arena = names->loader->arena;

    if (!table_find(&names->table, name)) {
        const char **grown =
            arena_grow(arena, (void *)names->names, (size_t)names->count, sizeof *grown);
        if (!grown)
            return false;
        names->names = grown;
        grown[names->count++] = name;
    }
    return table_put(&names->table, arena, name, is_packs ? name : NULL);
}

KindNames kind_names_list(Loader *loader)
{
    KindNames names = {.loader = loader};

    for (int32_t root = 0; root < loader->roots.count; root++) {
        const char *folder = path_join(loader->arena, loader->roots.folders[root], "kinds");

        for (const char **file = folder ? folder_list(loader->arena, folder) : NULL; file && *file;
             file++) {
            const char *name = path_stem(loader->arena, *file);

            if (!name || (path_has_extension(*file, ".json") && !kind_name_fault(name) &&
                          !add_name(&names, name, root > 0)))
                diag_out_of_memory(loader->diag, (Place){folder, 0});
        }
    }
    return names;
}

const char *kind_file_path(Loader *loader, const char *name)
{
    static const char *const extensions[] = {".json", NULL};
    const char *asset =
        kind_name_fault(name) ? NULL : arena_format(loader->arena, "kinds/%s", name);

    return asset ? loader_find(loader, asset, extensions) : NULL;
}

bool kind_file_is_something_else(const Loader *loader, const char *path)
{
    Arena scratch = {0};
    Loader quiet = {.arena = &scratch, .diag = &(Diagnostics){0}, .roots = loader->roots};
    json_t *root = json_file_load(&quiet, path);
    const bool is_other = root && !json_object_get(root, "base") &&
                          !json_object_get(root, "states") && !json_object_get(root, "figures");

    json_decref(root);
    arena_free(&scratch);
    return is_other;
}

static bool is_open_to(const KindNames *names, MoveSet moves, const char *name)
{
    const TableEntry *entry = table_find(&names->table, name);

    return entry && (entry->value || moves != 0);
}

bool kind_names_have(const KindNames *names, MoveSet moves, const char *name)
{
    const char *path = is_open_to(names, moves, name) ? kind_file_path(names->loader, name) : NULL;

    return path && !kind_file_is_something_else(names->loader, path);
}

void kind_names_offer(const KindNames *names, MoveSet moves, Suggestion *suggestion)
{
    for (int32_t i = 0; i < names->count; i++) {
        if (is_open_to(names, moves, names->names[i]))
            suggestion_offer(suggestion, names->names[i]);
    }
}
