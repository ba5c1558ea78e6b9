/* The project is written as Tiled 1.8 has it. Later versions import its object types as classes. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cli/pack/parts.h"
#include "content/level/kind_properties.h"
#include "content/tuning.h"

#define PROGRAM_NAME "rotorfall"
#define OBJECT_TYPES "templates/object-types.xml"
#define OBJECT_TYPES_END "</objecttypes>"

typedef struct TiledCommand {
    const char *name, *shortcut, *arguments;
} TiledCommand;

/* Tiled shows all of standard error as errors, so news of success must not go there. */
static const TiledCommand commands[] = {
    {"Play", "F5", "play %mapfile --watch --progress stdout"},
    {"Check", "F6", "check %mapfile"},
    {"Solve", "F7", "solve %mapfile -o solution.replay --progress stdout"},
    {"Watch the solution", "F8", "replay solution.replay"},
};

/* The bare name where the PATH leads to this program, as that also works on other computers. */
static const char *program_to_run(Arena *arena)
{
    const char *program = path_of_program(arena);
    const char *command = path_of_command(arena, PROGRAM_NAME);

    return !program || path_is_same(command, program) ? PROGRAM_NAME : program;
}

/* Names the game's assets only if the program would not find them by itself. */
static const char *shared_options(Arena *arena, const char *assets)
{
    if (path_is_same(assets, loader_find_assets(arena, &(Diagnostics){0}, NULL)))
        return "--mod %projectpath";
    const char *absolute = path_absolute(arena, assets);
    return absolute ? arena_format(arena, "--mod %%projectpath --assets \"%s\"", absolute) : NULL;
}

/* For free(). NULL if memory runs out, or a path is not UTF-8. */
static char *project_text(const char *program, const char *options)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < COUNT_OF(commands); i++)
        json_array_append_new(
            list, json_pack("{s:s, s:s, s:s, s:s++, s:s, s:b, s:b, s:b}", "name", commands[i].name,
                            "shortcut", commands[i].shortcut, "command", program, "arguments",
                            commands[i].arguments, " ", options, "workingDirectory", "%projectpath",
                            "enabled", true, "saveBeforeExecute", true, "showOutput", true));
    const bool is_whole = json_array_size(list) == COUNT_OF(commands);
    json_t *project = json_pack("{s:[s], s:s, s:o}", "folders", ".", "objectTypesFile",
                                OBJECT_TYPES, "commands", list);
    char *text = is_whole ? json_dumps(project, JSON_INDENT(4)) : NULL;

    json_decref(project);
    return text;
}

static const char *kind_color(const Kind *kind)
{
    if (kind->flags & IS_ENEMY)
        return "#ff4f7b";
    if (kind->flags & (IS_GOAL | IS_RESPAWN))
        return "#3ecf7a";
    return kind->flags & IS_FIXTURE ? "#ffc83d" : "#3fb6ff";
}

/* Defaults live here and not in the templates. Tiled then saves only what an author changes, and
 * the rest follows tuning.json. NULL if memory runs out. */
static const char *object_type(Arena *arena, const Offer *offer)
{
    static const char look[] = "  <property name=\"sprite\" type=\"string\" default=\"\"/>\n"
                               "  <property name=\"tint\" type=\"color\" default=\"\"/>\n";
    static const char facing[] = "  <property name=\"facing\" type=\"string\" default=\"\"/>\n";
    const Kind *kind = offer->kind;
    const bool is_drawn = kind->animations[0] != NULL;
    const char *text = arena_format(arena, " <objecttype name=\"%s\" color=\"%s\">\n", kind->name,
                                    kind_color(kind));
    KindProperty property;

    for (int32_t n = 0; text && kind_property(kind, offer->tuning, n, &property); n++)
        text = arena_format(arena, "%s  <property name=\"%s\" type=\"%s\" default=\"%s\"/>\n", text,
                            property.name, property.type, property.usual);
    return text ? arena_format(arena, "%s%s%s </objecttype>\n", text, is_drawn ? look : "",
                               is_drawn && !tuning_find(kind, "facing") ? facing : "")
                : NULL;
}

static void write_object_types(PackWriter *pack, Offers offers)
{
    pack_begin(pack, OBJECT_TYPES);
    pack_print(pack, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<objecttypes>\n");
    for (const Offer *offer = offers.items; offer < offers.items + offers.count; offer++) {
        const char *type = object_type(pack->arena, offer);

        if (type)
            pack_print(pack, "%s", type);
        else
            diag_out_of_memory(pack->diag, (Place){pack->folder, 0});
    }
    pack_print(pack, OBJECT_TYPES_END "\n");
}

void pack_add_object_type(PackWriter *pack, const Offer *offer)
{
    const char *path = path_join(pack->arena, pack->folder, OBJECT_TYPES);
    const char *tag = arena_format(pack->arena, "<objecttype name=\"%s\"", offer->kind->name);
    const char *type = object_type(pack->arena, offer);
    Bytes old;

    if (!path || !tag || !type) {
        diag_out_of_memory(pack->diag, (Place){pack->folder, 0});
        return;
    }
    if (!file_exists(path) || !file_read(pack->arena, pack->diag, path, CONTENT_FILE_LIMIT, &old) ||
        strstr(old.data, tag))
        return;

    const char *end = strstr(old.data, OBJECT_TYPES_END);
    if (end)
        pack_replace_last(
            pack, path,
            arena_format(pack->arena, "%.*s%s%s", (int)(end - old.data), old.data, type, end));
    else
        diag_warning(pack->diag, (Place){path, 0},
                     "there is no " OBJECT_TYPES_END
                     " to add the %s before, so Tiled will not list "
                     "its figures; add them in View > Object Types Editor",
                     offer->kind->name);
}

void pack_add_project(PackWriter *pack, Roots game, Offers offers)
{
    char *text =
        project_text(program_to_run(pack->arena), shared_options(pack->arena, game.folders[0]));
    if (!text) {
        diag_error(pack->diag, (Place){pack->folder, 0},
                   "cannot name the game in a Tiled project; move it to a path that is UTF-8");
        return;
    }
    pack_begin(pack, PACK_PROJECT);
    pack_print(pack, "%s\n", text);
    free(text);
    write_object_types(pack, offers);
}
