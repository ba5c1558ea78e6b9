#include "content/kind/library.h"

#include <string.h>

#include "content/kind/reader.h"
#include "content/parse/json_list.h"

KindLibrary kind_library_open(Loader *loader, Rules rules, const int32_t *const *figures)
{
    return (KindLibrary){
        .loader = loader, .rules = rules, .figures = figures, .names = kind_names_list(loader)};
}

/* As tuning_load lays them. Their other sections are its business. */
static void read_tunings(KindLibrary *library)
{
    static const char *const names[] = {"tuning", "tuning-classic"};
    Loader *loader = library->loader;
    const int32_t most = loader->roots.count * (library->rules == RULES_CLASSIC ? 2 : 1);

    if (library->tunings)
        return;
    library->tunings = ARENA_NEW(loader->arena, const JsonNode *, most);
    if (!library->tunings)
        diag_out_of_memory(loader->diag, (Place){"tuning.json", 0});
    for (int32_t i = 0; library->tunings && i < most; i++) {
        const char *path =
            json_find_in_root(loader, i % loader->roots.count, names[i / loader->roots.count]);

        library->tunings[library->tuning_count++] = path ? json_tree_load(loader, path) : NULL;
    }
}

bool kind_library_is_tuned(KindLibrary *library, const char *name)
{
    read_tunings(library);
    for (int32_t i = 0; i < library->tuning_count; i++) {
        if (json_tree_find(library->tunings[i], name))
            return true;
    }
    return false;
}

static bool report_unknown_kind(const KindLibrary *library, Place from, const char *name)
{
    Suggestion suggestion = {.unknown = name};

    for (int32_t id = 0; id < KIND_COUNT; id++)
        suggestion_offer(&suggestion, kinds[id]->name);
    kind_names_offer(&library->names, MOVES_FLIGHT, &suggestion);
    return diag_error(
        library->loader->diag, from, "unknown kind \"%.60s\"; %s", name,
        suggestion_advice(&suggestion, "name one from docs/objects.md, or a file in kinds/"));
}

static bool may_add_layer(const KindReader *reader, Place from, const char *name)
{
    char chain[(KIND_NAME_LIMIT + 4) * KIND_LAYER_LIMIT + 1] = "";
    bool is_circle = false;

    for (int32_t i = 0; i < reader->layer_count; i++) {
        is_circle |= text_equal(reader->layers[i].name, name);
        snprintf(chain + strlen(chain), sizeof chain - strlen(chain), "%s -> ",
                 reader->layers[i].name);
    }
    if (is_circle)
        return diag_error(reader->diag, from,
                          "\"base\" goes round in a circle: %s%s; end it at a built-in kind, or at "
                          "one with \"states\"",
                          chain, name);
    return reader->layer_count < KIND_LAYER_LIMIT ||
           diag_error(reader->diag, from, "\"base\" goes through more than %d files; use fewer",
                      KIND_LAYER_LIMIT);
}

static KindId base_for_states(const KindReader *reader)
{
    const JsonNode *rotor = reader_find(reader, NULL, "rotor");

    if (reader_find(reader, NULL, "boss"))
        return KIND_DATA_BOSS;
    return rotor && !text_equal(rotor->text, "none") ? KIND_DATA_FLYER : KIND_DATA_ENEMY;
}

/* Follows `base` down to a built-in kind, or to a file that has none. */
static bool read_layers(const KindLibrary *library, KindReader *reader, Place from,
                        const char *name)
{
    while (kind_find(name) < 0 || reader->layer_count == 0) {
        const char *path = kind_file_path(reader->loader, name);
        if (!path)
            return report_unknown_kind(library, from, name);

        const JsonNode *root =
            may_add_layer(reader, from, name) ? json_tree_load(reader->loader, path) : NULL;
        if (!root)
            return false;
        if (reader->layer_count == 0)
            reader->file->place = root->place;
        reader->layers[reader->layer_count++] = (KindLayer){name, root};

        const JsonNode *base = json_tree_find(root, "base");
        if (!base) {
            reader->file->base = base_for_states(reader);
            return json_tree_find(root, "states") ||
                   diag_error(reader->diag, root->place,
                              "the kind has no \"base\" and no \"states\"; add one, such as "
                              "\"base\": \"walker\"");
        }
        from = base->place;
        name = reader_text(reader, base, NULL);
        if (!name)
            return false;
    }
    reader->file->base = (KindId)kind_find(name);
    return (kinds[reader->file->base]->flags & IS_PLACED) ||
           diag_error(reader->diag, from,
                      "a map cannot place a %s, so it is no base; name a kind that it can", name);
}

static bool has_states(KindId base)
{
    return base == KIND_DATA_ENEMY || base == KIND_DATA_FLYER || base == KIND_DATA_BOSS;
}

static void refuse(const KindReader *reader, const char *key, const char *advice)
{
    const JsonNode *node = reader_find(reader, NULL, key);

    if (node)
        diag_error(reader->diag, node->place,
                   "a kind whose base is the built-in %s takes no \"%s\"; %s",
                   kinds[reader->file->base]->name, key, advice);
}

static void check_keys(const KindReader *reader)
{
    enum { FOR_STATES = 8 };
    static const char *const keys[] = {"states",  "start",   "do",    "when",       "downed",
                                       "hurt_by", "flies",   "hub",   "base",       "help",
                                       "placed",  "sprite",  "tint",  "animations", "scale",
                                       "size",    "figures", "rotor", "boss",       NULL};
    const uint32_t flags = kinds[reader->file->base]->flags;

    for (int32_t i = 0; i < reader->layer_count; i++)
        json_tree_check_keys(reader->diag, reader->layers[i].root, keys);
    if (has_states(reader->file->base))
        return;
    for (int32_t i = 0; i < FOR_STATES; i++)
        refuse(reader, keys[i], "remove it, or write the kind with \"states\" and no \"base\"");
    if (!(flags & IS_FLYER))
        refuse(reader, "rotor", "remove it, or start from a flyer");
    if (!(flags & IS_BOSS))
        refuse(reader, "boss", "remove it, or write the boss with \"states\"");
}

static void read_rotor(const KindReader *reader)
{
    static const Figure figure = {.name = "rotor", .type = FIGURE_ROTOR};
    const JsonNode *node = reader_find(reader, NULL, "rotor");
    Kind *kind = &reader->file->kind;
    int32_t rotor = reader->behaviour ? NO_ROTOR : kind->rotor;

    if (node && !(reader->behaviour && text_equal(node->text, "none")))
        tuning_set(reader->diag, node->place, kind->name, &figure, node->text, &rotor);
    kind->rotor = (RotorKind)rotor;
}

static void read_behaviour(KindReader *reader)
{
    Kind *kind = &reader->file->kind;

    memcpy(reader->figures, kind->figures, (size_t)kind->figure_count * sizeof *kind->figures);
    kind->figures = reader->figures;
    kind->behaviour = reader->behaviour;
    reader->behaviour->flies =
        reader_flag(reader, reader_find(reader, NULL, "flies"), kind->rotor != NO_ROTOR);
    states_read(reader);
    for (int32_t i = 0; i < MADE_KIND_LIMIT && reader->behaviour->made[i]; i++) {
        const int32_t id = kind_find(reader->behaviour->made[i]);

        kind->brings |= id >= 0 ? KIND_BIT(id) : 0;
    }
}

/* One that its states leave unused is passed over, and reported by the file that declares it. */
static void apply_figures(const KindReader *reader, const JsonNode *section, bool is_own,
                          int32_t *values)
{
    const Kind *kind = &reader->file->kind;

    section = json_tree_as(reader->diag, section, JSON_OBJECT, "its figures in { }");
    for (int32_t i = 0; section && i < section->count &&
                        reader->diag->errors + reader->diag->warnings <= DIAG_MESSAGE_LIMIT;
         i++) {
        const JsonNode *node = &section->items[i];
        const Figure *figure = tuning_find(kind, node->key);
        Suggestion suggestion = {.unknown = node->key};

        for (int32_t n = 0; !figure && n < kind->figure_count; n++)
            suggestion_offer(&suggestion, kind->figures[n].name);
        if (figure)
            tuning_set(reader->diag, node->place, kind->name, figure, node->text, values);
        else if (!reader->behaviour || !reader_find(reader, "figures", node->key))
            diag_error(reader->diag, node->place, "%s has no figure \"%.60s\"; %s", kind->name,
                       node->key,
                       suggestion_advice(&suggestion, "docs/objects.md lists those of its base"));
        else if (is_own)
            diag_warning(reader->diag, node->place, "no state uses the figure \"%.60s\"; %s",
                         node->key,
                         suggestion.nearest ? suggestion_advice(&suggestion, "") : "remove it");
    }
}

/* Each layer's `figures` and then its sections of tuning, from the bottom up. */
static void read_figures(KindLibrary *library, const KindReader *reader, bool are_states_whole)
{
    const Kind *base = kinds[reader->file->base];
    int32_t *values = tuning_copy(reader->arena, &reader->file->kind, NULL);

    if (!values) {
        diag_out_of_memory(reader->diag, reader->file->place);
        return;
    }
    for (const Figure *figure = base->figures;
         figure && figure < base->figures + base->figure_count; figure++)
        values[figure->index] = library->figures[reader->file->base][figure->index];
    read_tunings(library);
    for (int32_t i = reader->layer_count - 1; i >= 0; i--) {
        const KindLayer *layer = &reader->layers[i];

        apply_figures(reader, json_tree_find(layer->root, "figures"), i == 0 && are_states_whole,
                      values);
        for (int32_t n = 0; n < library->tuning_count; n++)
            apply_figures(reader, json_tree_find(library->tunings[n], layer->name), false, values);
    }
    reader->file->figures = values;
}

static void read_kind(KindLibrary *library, KindReader *reader)
{
    const int32_t errors = reader->diag->errors;
    KindFile *file = reader->file;
    Kind *kind = &file->kind;

    *kind = *kinds[file->base];
    kind->name = reader->layers[0].name;
    kind->help = reader_text(reader, reader_find(reader, NULL, "help"), "");
    kind->flags = reader_flag(reader, reader_find(reader, NULL, "placed"), true)
                      ? kind->flags | IS_PLACED
                      : kind->flags & ~(uint32_t)IS_PLACED;
    kind->file = file;
    if (has_states(file->base)) {
        reader->behaviour = ARENA_NEW(reader->arena, Behaviour, 1);
        reader->figures = ARENA_NEW(reader->arena, Figure, kind->figure_count + OWN_FIGURE_LIMIT);
        if (!reader->behaviour || !reader->figures) {
            diag_out_of_memory(reader->diag, file->place);
            return;
        }
    }
    check_keys(reader);
    read_rotor(reader);
    if (reader->behaviour)
        read_behaviour(reader);
    if (kind->flags & IS_BOSS)
        boss_read(reader);
    appearance_read(reader);
    read_figures(library, reader, reader->diag->errors == errors);
}

const KindFile *kind_library_load(KindLibrary *library, Place from, const char *name)
{
    const TableEntry *entry = table_find(&library->loaded, name);
    if (entry)
        return entry->value;

    Loader *loader = library->loader;
    const int32_t errors = loader->diag->errors;
    KindReader reader = {.loader = loader,
                         .arena = loader->arena,
                         .diag = loader->diag,
                         .file = ARENA_NEW(loader->arena, KindFile, 1)};
    const char *kept = arena_text(loader->arena, name, strlen(name));

    if (reader.file && kept && read_layers(library, &reader, from, kept))
        read_kind(library, &reader);

    const KindFile *file = loader->diag->errors == errors ? reader.file : NULL;
    if (reader.file && kept && table_put(&library->loaded, loader->arena, name, file))
        return file;
    diag_out_of_memory(loader->diag, from);
    return NULL;
}

/* The rest need the place, the area or the bit that only a map can give. */
static bool can_be_made(int32_t id)
{
    static const KindId made[] = {KIND_DATA_ENEMY, KIND_DATA_FLYER, KIND_HELIBOY, KIND_DIVER,
                                  KIND_BOMBER,     KIND_WALKER,     KIND_HOPPER,  KIND_TURRET,
                                  KIND_SHIELDER,   KIND_BOMB,       KIND_BATTERY, KIND_ROTOR};

    for (int32_t i = 0; i < COUNT_OF(made); i++) {
        if ((int32_t)made[i] == id)
            return true;
    }
    return false;
}

MadeKind kind_library_made(KindLibrary *library, const KindFile *maker, int32_t n)
{
    const char *name = maker->kind.behaviour->made[n];
    const int32_t built_in = kind_find(name);
    const KindFile *file =
        built_in < 0 ? kind_library_load(library, maker->made_places[n], name) : NULL;
    const int32_t id = file ? (int32_t)file->base : built_in;

    if (id < 0 || (can_be_made(id) && (file || !has_states((KindId)id))))
        return (MadeKind){id, file};
    diag_error(library->loader->diag, maker->made_places[n],
               "a %s cannot be spawned; name an enemy that is no boss, or bomb, battery or rotor",
               name);
    return (MadeKind){-1, NULL};
}
