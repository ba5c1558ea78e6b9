/* `rotorfall new`: makes a pack that is ready to open in Tiled. */
#include "cli/command.h"
#include "cli/pack/parts.h"

static bool is_pack(const char *const *entries)
{
    static const char *const signs[] = {PACK_PROJECT, "levels",      "sprites",       "tilesets",
                                        "backdrops",  "tuning.json", "campaign.json", "sounds",
                                        "music",      "kinds",       "pack.json"};
    for (; *entries; entries++) {
        for (int32_t i = 0; i < COUNT_OF(signs); i++) {
            if (text_equal(*entries, signs[i]))
                return true;
        }
    }
    return false;
}

/* The pack's own kind has its templates already, but wants an object type. */
static void add_everything(PackWriter *pack, Roots game)
{
    const char *const both[] = {game.folders[0], pack->folder};
    Loader loader = {
        .arena = pack->arena, .diag = pack->diag, .roots = game, .decode = image_decode};
    Loader with_pack = {
        .arena = pack->arena, .diag = pack->diag, .roots = {both, 2}, .decode = image_decode};
    const Offers offers = pack_list_offers(&loader);

    if (pack->diag->errors > 0)
        return;
    pack_copy(pack, path_join(pack->arena, game.folders[0], "starter"), ".");
    pack_copy(pack, path_join(pack->arena, game.folders[0], "tilesets"), "tilesets");
    pack_add_templates(pack, &loader, offers, NULL);
    pack_add_project(pack, game, pack_list_offers(&with_pack));
    pack_add_info(pack);
}

static void say_where_kind_is(const Invocation *call, const char *kind, bool is_written)
{
    const char *folder = call->arguments[0];

    if (is_written)
        diag_progress(call->diag, "Edit %s/kinds/%s.json, and repaint its sheet in sprites/.",
                      folder, kind);
    diag_progress(call->diag, "Place it from templates/%s.tx, or in a text map with \"! x = %s\".",
                  kind, kind);
}

static void say_what_next(const Invocation *call, bool is_new, const char *sprite)
{
    const char *folder = call->arguments[0];
    const char *project = path_join(call->arena, folder, PACK_PROJECT);
    const char *sprites = path_join(call->arena, folder, "sprites");

    if (is_new && project)
        diag_progress(call->diag, "Made a pack. Open %s in Tiled, and press F5 to play its level.",
                      project);
    if (sprite && sprites)
        diag_progress(call->diag,
                      "Repaint %s/%s.png. The pack's source/%s-guide.png shows its frames.",
                      sprites, sprite, sprite);
}

static ExitStatus run_new(const Invocation *call)
{
    const char *folder = call->arguments[0];
    const char *sprite = invocation_option(call, "--sprite");
    const char *kind = invocation_option(call, "--kind");
    if (!*folder)
        return invocation_misuse(call, "DIR is empty; name a folder for the pack");

    const Roots game = {call->roots.folders, 1};
    const char *const *entries = folder_list(call->arena, folder);
    const bool is_new = !entries || !*entries;
    PackWriter pack = pack_writer_start(call->arena, call->diag, folder);

    if (!entries && folder_exists(folder))
        diag_error(call->diag, (Place){folder, 0}, "cannot read the folder; check its permissions");
    else if (!is_new && !is_pack(entries))
        diag_error(call->diag, (Place){folder, 0},
                   "the folder holds other files, such as %s; name a new or an empty one",
                   *entries);
    else if (!is_new && !sprite && !kind)
        diag_error(call->diag, (Place){folder, 0},
                   "this is a pack already, and nothing is overwritten; name a new folder, or add "
                   "to this one with --sprite or --kind");
    else if (sprite)
        pack_add_sprite(&pack, game, sprite);

    const bool is_written = kind && call->diag->errors == 0 && pack_add_kind(&pack, game, kind);
    if (is_new && call->diag->errors == 0)
        add_everything(&pack, game);

    if (!pack_writer_finish(&pack))
        return EXIT_FAILED;
    say_what_next(call, is_new, sprite);
    if (kind)
        say_where_kind_is(call, kind, is_written);
    return EXIT_DONE;
}

static const Option options[] = {
    {"--sprite", "NAME", "Add a copy of a sheet, such as robot, to repaint. The pack may exist", 0},
    {"--kind", "NAME", "Add an enemy to edit, with its sheet and template. The pack may exist", 0},
    {0}};

const Command command_new = {.name = "new",
                             .arguments = "DIR",
                             .help = "Create a pack that is ready to open in Tiled",
                             .least_arguments = 1,
                             .most_arguments = 1,
                             .options = options,
                             .run = run_new};
