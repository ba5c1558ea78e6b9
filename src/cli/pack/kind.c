/* The kinds that a pack's maps may hold, and adding one. */
#include <string.h>

#include "cli/pack/parts.h"
#include "content/kind/library.h"

#define STARTER "starter-kind/enemy"
#define STARTER_IMAGE "enemy.png"

static const int32_t *const *load_figures(Loader *loader)
{
    const int32_t **figures = ARENA_NEW(loader->arena, const int32_t *, KIND_COUNT);

    if (!figures)
        diag_out_of_memory(loader->diag, (Place){"tuning.json", 0});
    return figures && tuning_load(loader, RULES_STANDARD, figures) ? figures : NULL;
}

Offers pack_list_offers(Loader *loader)
{
    KindLibrary library = kind_library_open(loader, RULES_STANDARD, load_figures(loader));
    Offers offers = {ARENA_NEW(loader->arena, Offer, KIND_COUNT + library.names.count), 0};

    if (!offers.items)
        diag_out_of_memory(loader->diag, (Place){"kinds", 0});
    if (!offers.items || !library.figures)
        return offers;
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if ((kinds[id]->flags & IS_PLACED) && !tuning_first_missing(kinds[id], library.figures[id]))
            offers.items[offers.count++] = (Offer){kinds[id], id, library.figures[id]};
    }
    for (int32_t i = 0; i < library.names.count; i++) {
        const KindFile *file =
            kind_library_load(&library, (Place){"kinds", 0}, library.names.names[i]);

        if (file && (file->kind.flags & IS_PLACED))
            offers.items[offers.count++] = (Offer){&file->kind, file->base, file->figures};
    }
    return offers;
}

/* The starter's sheet, with its image under the kind's name. */
static void write_sheet(PackWriter *pack, Loader *game, const char *name)
{
    const char *sheet = path_join(pack->arena, game->roots.folders[0], STARTER ".xml");
    Bytes text;

    if (!sheet || !loader_read_text(game, pack->arena, sheet, &text))
        return;

    const char *image = strstr(text.data, STARTER_IMAGE);
    if (!image) {
        diag_error(pack->diag, (Place){sheet, 0}, "it does not name " STARTER_IMAGE "; restore it");
        return;
    }
    pack_begin(pack, "sprites/%s.xml", name);
    pack_print(pack, "%.*s%s.png%s", (int)(image - text.data), text.data, name,
               image + strlen(STARTER_IMAGE));
    pack_copy(pack, path_join(pack->arena, game->roots.folders[0], STARTER ".png"),
              arena_format(pack->arena, "sprites/%s.png", name));
}

static void add_template(PackWriter *pack, Roots game, const char *name)
{
    const char *const both[] = {game.folders[0], pack->folder};
    Loader loader = {
        .arena = pack->arena, .diag = pack->diag, .roots = {both, 2}, .decode = image_decode};
    KindLibrary library = kind_library_open(&loader, RULES_STANDARD, load_figures(&loader));
    const KindFile *file =
        library.figures ? kind_library_load(&library, (Place){pack->folder, 0}, name) : NULL;

    if (!file)
        return;

    Offer offer = {&file->kind, file->base, file->figures};
    pack_add_templates(pack, &loader, (Offers){&offer, 1}, name);
    pack_add_object_type(pack, &offer);
}

bool pack_add_kind(PackWriter *pack, Roots game, const char *name)
{
    Loader games = {.arena = pack->arena, .diag = pack->diag, .roots = game};
    Loader own = {.arena = pack->arena, .diag = pack->diag, .roots = {&pack->folder, 1}};
    const char *fault = kind_name_fault(name);
    const bool is_there = kind_file_path(&own, name) != NULL;

    if (!fault && !is_there && (kind_file_path(&games, name) || sheet_find(&games, name)))
        fault = "the game has a kind or a sheet of that name";
    if (fault)
        return diag_error(pack->diag, (Place){pack->folder, 0},
                          "cannot add \"%.60s\": %s; choose another", name, fault);
    if (!is_there && !sheet_find(&own, name))
        write_sheet(pack, &games, name);
    if (!is_there)
        pack_copy(pack, path_join(pack->arena, game.folders[0], STARTER ".json.in"),
                  arena_format(pack->arena, "kinds/%s.json", name));
    if (pack->diag->errors == 0)
        add_template(pack, game, name);
    return !is_there;
}
