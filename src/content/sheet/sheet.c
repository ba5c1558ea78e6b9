#include "content/sheet/sheet.h"

#include "content/sheet/builder.h"

SheetFrame sheet_frame_enlarged(SheetFrame frame, float scale)
{
    frame.left *= scale;
    frame.top *= scale;
    frame.width *= scale;
    frame.height *= scale;
    frame.zoom *= scale;
    return frame;
}

/* Lists the animations that a kind's sheet must have, as in "idle, run, jump". */
static void list_animations(const Kind *kind, char *text, size_t size)
{
    size_t used = 0;
    for (int32_t i = 0; i < KIND_ANIMATION_LIMIT && kind->animations[i] && used < size; i++) {
        if (kind_stand_in(kind, i) < 0)
            used += (size_t)snprintf(text + used, size - used, "%s%s", i ? ", " : "",
                                     kind->animations[i]);
    }
}

static void report_missing_animations(const SheetBuilder *builder, const Kind *kind)
{
    char needed[256] = "";
    /* Those two stand in for the rest. */
    if ((kind->flags & IS_ENEMY) && sheet_find_animation(builder, "idle") >= 0 &&
        sheet_find_animation(builder, "walk") >= 0)
        return;
    list_animations(kind, needed, sizeof needed);
    for (int32_t i = 0; i < KIND_ANIMATION_LIMIT && kind->animations[i]; i++) {
        if (kind_stand_in(kind, i) < 0 && sheet_find_animation(builder, kind->animations[i]) < 0)
            diag_error(builder->loader->diag, (Place){builder->path, 0},
                       "the animation \"%s\" is missing; add it, as the game needs these for the "
                       "%s: %s",
                       kind->animations[i], kind->name, needed);
    }
}

const Sheet *sheet_load_as(Loader *loader, const char *path, const Kind *kind)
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
    if (kind && builder.animation_count > 0 && sheet_goes_on(&builder))
        report_missing_animations(&builder, kind);
    return sheet_finish(&builder);
}

const Sheet *sheet_load(Loader *loader, const char *path)
{
    return sheet_load_as(loader, path, NULL);
}

const char *sheet_find(Loader *loader, const char *name)
{
    /* If both exist, the Aseprite export wins: the XML is probably a leftover copy of the
     * game's. */
    static const char *const extensions[] = {".json", ".xml", NULL};
    const char *asset = arena_format(loader->arena, "sprites/%s", name);
    return asset ? loader_find(loader, asset, extensions) : NULL;
}

const Kind *sheet_reserved_for(const char *name)
{
    const int32_t kind = kind_find(name);
    return kind >= 0 && kind < RELEASE_1_KIND_COUNT ? kinds[kind] : NULL;
}

static const Sheet *load_named_as(Loader *loader, Place from, const char *name, const Kind *kind)
{
    const char *path = sheet_find(loader, name);
    if (path)
        return sheet_load_as(loader, path, kind);
    diag_error(loader->diag, from,
               "there is no sprite sheet \"%s\"; add sprites/%s.xml or sprites/%s.json", name, name,
               name);
    return NULL;
}

const Sheet *sheet_load_named(Loader *loader, Place from, const char *name)
{
    return load_named_as(loader, from, name, sheet_reserved_for(name));
}

bool sheet_suits(Diagnostics *diag, const Sheet *sheet, const Kind *kind)
{
    char needed[256] = "";
    /* It was checked as it loaded, and idle and walk may stand in for the rest. */
    if (sheet_reserved_for(kind->name))
        return true;
    list_animations(kind, needed, sizeof needed);
    for (int32_t i = 0; i < KIND_ANIMATION_LIMIT && kind->animations[i]; i++) {
        if (kind_stand_in(kind, i) < 0 && animation_find(&sheet->set, kind->animations[i]) < 0) {
            diag_warning(diag, (Place){sheet->path, 0},
                         "the animation \"%s\" is missing, so the %s keeps the game's own sheet; "
                         "rename this one, or give it these: %s",
                         kind->animations[i], kind->name, needed);
            return false;
        }
    }
    return true;
}

/* Whether a pack has an image, and no sheet, of a later kind's name that cannot be a repaint of the
 * game's. Warns if so. */
static bool has_unrelated_image(Loader *loader, const Kind *kind)
{
    static const char *const png[] = {".png", NULL};
    if (sheet_reserved_for(kind->name))
        return false;

    const char *sheet = sheet_find(loader, kind->name);
    const char *asset = arena_format(loader->arena, "sprites/%s", kind->name);
    const char *image = asset ? loader_find(loader, asset, png) : NULL;
    SheetBuilder builder = {.loader = loader};
    const bool is_repainted = sheet && image && sheet_is_games_own(&builder, sheet) &&
                              !sheet_is_games_own(&builder, image);
    arena_free(&builder.scratch);
    if (!is_repainted)
        return false;

    Diagnostics unheard = {0};
    Loader trial = {
        .arena = loader->arena, .diag = &unheard, .roots = loader->roots, .decode = loader->decode};
    if (sheet_load(&trial, sheet))
        return false;
    diag_warning(
        loader->diag, (Place){image, 0},
        "this image does not hold the frames of %s, so the %s keeps the game's own; rename "
        "it, or start from \"rotorfall new --sprite %s\"",
        path_name(sheet), kind->name, kind->name);
    return true;
}

const Sheet *sheet_load_for_kind(Loader *loader, Place from, const Kind *kind)
{
    if (!has_unrelated_image(loader, kind)) {
        const Sheet *sheet = sheet_load_named(loader, from, kind->name);
        if (!sheet || sheet_suits(loader->diag, sheet, kind))
            return sheet;
    }

    /* Without the packs, so that none of their images is used either. */
    Loader game = {.arena = loader->arena,
                   .diag = loader->diag,
                   .roots = {loader->roots.folders, 1},
                   .decode = loader->decode};
    return load_named_as(&game, from, kind->name, kind);
}

int32_t sheet_need_animation(Diagnostics *diag, Place from, const Sheet *sheet, const char *name)
{
    const int32_t index = animation_find(&sheet->set, name);
    if (index >= 0)
        return index;
    Suggestion suggestion = {.unknown = name};
    for (int32_t i = 0; i < sheet->set.count; i++)
        suggestion_offer(&suggestion, sheet->set.animations[i].name);
    diag_error(diag, from, "%s has no animation \"%s\"; %s", path_name(sheet->path), name,
               suggestion_advice(&suggestion, "\"rotorfall sheet\" lists those that it has"));
    return -1;
}
