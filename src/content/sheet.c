#include "content/sheet.h"

#include "content/sheet_builder.h"

const Sheet *sheet_load(Loader *loader, const char *path)
{
    SheetBuilder builder = {.loader = loader, .path = path, .errors_before = loader->diag->errors};
    if (path_has_extension(path, ".xml"))
        sheet_read_xml(&builder);
    else if (path_has_extension(path, ".json"))
        sheet_read_aseprite(&builder);
    else if (path_has_extension(path, ".aseprite") || path_has_extension(path, ".ase"))
        diag_error(loader->diag, (Place){path, 0},
                   "Aseprite's own files are not read; use File > Export Sprite Sheet with JSON "
                   "Data, and give the .json file");
    else
        diag_error(loader->diag, (Place){path, 0},
                   "this is not a sprite sheet; give an .xml sheet or Aseprite's .json export");
    return sheet_finish(&builder);
}

const char *sheet_find(Loader *loader, const char *name)
{
    /* An export dropped beside a copy of the game's XML is the newer work, so it comes first. */
    static const char *const extensions[] = {".json", ".xml", NULL};
    const char *asset = arena_format(loader->arena, "sprites/%s", name);
    return asset ? loader_find(loader, asset, extensions) : NULL;
}

const Sheet *sheet_load_named(Loader *loader, Place from, const char *name)
{
    const char *path = sheet_find(loader, name);
    if (path)
        return sheet_load(loader, path);
    diag_error(loader->diag, from,
               "there is no sprite sheet \"%s\"; add sprites/%s.xml or sprites/%s.json", name, name,
               name);
    return NULL;
}

int32_t sheet_need_animation(Diagnostics *diag, Place from, const Sheet *sheet, const char *name)
{
    const int32_t index = animation_find(&sheet->set, name);
    if (index >= 0)
        return index;
    Suggestion suggestion = {.unknown = name};
    for (int32_t i = 0; i < sheet->set.count; i++)
        suggestion_offer(&suggestion, sheet->set.animations[i].name);
    diag_error(diag, from, "%s has no animation \"%s\"; did you mean \"%s\"?",
               path_name(sheet->path), name, suggestion.nearest);
    return -1;
}
