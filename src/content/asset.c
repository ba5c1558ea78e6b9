#include "content/asset.h"

static const char *nearest_asset(const Loader *loader, const char *folder, const char *name,
                                 const char *extension)
{
    Suggestion suggestion = {.unknown = name};
    for (int32_t root = 0; root < loader->roots.count; root++) {
        const char *path = path_join(loader->arena, loader->roots.folders[root], folder);
        for (const char **file = path ? folder_list(loader->arena, path) : NULL; file && *file;
             file++) {
            const char *stem = path_stem(loader->arena, *file);
            if (stem && path_has_extension(*file, extension))
                suggestion_offer(&suggestion, stem);
        }
    }
    return suggestion.nearest;
}

const char *asset_find(Loader *loader, const Property *property, const char *folder,
                       const char *const *extensions)
{
    const char *asset = arena_format(loader->arena, "%s/%s", folder, property->value);
    const char *path = asset ? loader_find(loader, asset, extensions) : NULL;
    if (path)
        return path;
    const char *nearest = nearest_asset(loader, folder, property->value, extensions[0]);
    diag_error(loader->diag, property->place, "there is no %s \"%s\"; add %s/%s%s%s%s%s",
               property->name, property->value, folder, property->value, extensions[0],
               nearest ? ", or did you mean \"" : "", nearest ? nearest : "", nearest ? "\"?" : "");
    return NULL;
}

const char *asset_find_music(Loader *loader, const Property *property)
{
    static const char *const extensions[] = {".ogg", ".wav", NULL};

    return text_equal_any_case(property->value, "none")
               ? NULL
               : asset_find(loader, property, "music", extensions);
}
