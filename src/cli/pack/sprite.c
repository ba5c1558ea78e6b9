#include <stdlib.h>

#include "cli/pack/parts.h"
#include "view/export/contact_sheet.h"

static bool check_name(Loader *game, const char *name)
{
    const char *folder = path_join(game->arena, game->roots.folders[0], "sprites");
    Suggestion suggestion = {.unknown = name};

    for (const char **file = folder ? folder_list(game->arena, folder) : NULL; file && *file;
         file++) {
        const char *stem = path_stem(game->arena, *file);
        if (stem && text_equal(stem, name))
            return true;
        if (stem)
            suggestion_offer(&suggestion, stem);
    }
    return diag_error(game->diag, (Place){folder, 0}, "the game has no sprite \"%.60s\"; %s", name,
                      suggestion_advice(&suggestion, "name one of the sheets in this folder"));
}

/* A sheet in the other format is not overwritten, but one of the two would hide the other. */
static bool check_absent(const PackWriter *pack, const char *name)
{
    Loader own = {.arena = pack->arena, .diag = pack->diag, .roots = {&pack->folder, 1}};
    const char *present = sheet_find(&own, name);

    return !present ||
           diag_error(pack->diag, (Place){present, 0},
                      "the pack has this sprite already; to start again, move its files away");
}

/* `check` and the game leave source/ alone. */
static void write_guide(PackWriter *pack, Loader *game, const Sheet *sheet, const char *name)
{
    const int32_t kind = kind_find(name);
    Pixels pixels;

    if (contact_sheet_paint(game, sheet, kind >= 0 ? kinds[kind]->box : (Box){0}, &pixels)) {
        pack_save_png(pack, &pixels, "source/%s-guide.png", name);
        free(pixels.colors);
    }
}

void pack_add_sprite(PackWriter *pack, Roots game, const char *name)
{
    Loader loader = {
        .arena = pack->arena, .diag = pack->diag, .roots = game, .decode = image_decode};
    if (!check_name(&loader, name) || !check_absent(pack, name))
        return;
    const Sheet *sheet = sheet_load_named(&loader, (Place){0}, name);
    if (!sheet)
        return;

    /* This loader has read nothing but the sheet and its images. */
    for (int32_t i = 0; i < loader.dependency_count; i++) {
        const char *path = loader.dependencies[i].path;
        if (file_exists(path))
            pack_copy(pack, path, path_join(pack->arena, "sprites", path_name(path)));
    }
    write_guide(pack, &loader, sheet, name);
}
