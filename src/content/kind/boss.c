/* A kind's `boss`. A variant of a built-in boss takes only its words, its portrait and its arena.
 */
#include "content/kind/reader.h"

#include "sim/bosses/boss.h"

enum { ARENA_LIMIT = 8000, BOX_LIMIT = 1000 };

static void read_box(const KindReader *reader, const char *key, Box *box)
{
    const JsonNode *node = reader_find(reader, "boss", key);
    Fixed sides[4];

    if (!reader_pixels(reader, node, "[left, top, right, bottom]", -BOX_LIMIT, BOX_LIMIT, sides, 4))
        return;
    *box = (Box){sides[0], sides[1], sides[2], sides[3]};
    if (box->left >= box->right || box->top >= box->bottom)
        diag_error(reader->diag, node->place,
                   "\"%s\" is empty; give its left, top, right and bottom from the feet, where up "
                   "is negative",
                   key);
}

static void read_phases(const KindReader *reader)
{
    static const char *const keys[] = {"start", "line", NULL};
    const JsonNode *items = NULL;
    const int32_t count = reader_items(reader, reader_find(reader, "boss", "phases"),
                                       reader->behaviour ? PHASE_LIMIT : BOSS_PHASES, &items);

    reader->file->kind.phase_count = int_max(count, 1);
    for (int32_t i = 0; i < count; i++) {
        const JsonNode *phase =
            json_tree_as(reader->diag, &items[i], JSON_OBJECT, "a list of phases, each in { }");

        json_tree_check_keys(reader->diag, phase, reader->behaviour ? keys : keys + 1);
        reader->file->card.lines[i] = reader_text(reader, json_tree_find(phase, "line"), NULL);
        if (reader->behaviour)
            reader->behaviour->phase_starts[i] =
                (uint8_t)reader_state(reader, json_tree_find(phase, "start"));
    }
}

/* A sheet need not have it: the first animation stands in, with no warning. */
static int32_t optional_role(KindReader *reader, const char *animation)
{
    Kind *kind = &reader->file->kind;
    const int32_t role = reader_role(reader, reader->file->place, animation);

    if (role > 0)
        kind->stand_ins[role] = (StandIn){kind->animations[0], KIND_DATA_BOSS};
    return role;
}

void boss_read(KindReader *reader)
{
    static const char *const keys[] = {"armour", "weak_point", "looms", "name",   "portrait",
                                       "taunt",  "last_word",  "arena", "phases", NULL};
    KindFile *file = reader->file;
    const JsonNode *portrait = reader_find(reader, "boss", "portrait");
    Fixed size[2];

    for (int32_t i = 0; i < reader->layer_count; i++)
        json_tree_check_keys(
            reader->diag,
            json_tree_as(reader->diag, json_tree_find(reader->layers[i].root, "boss"), JSON_OBJECT,
                         "an object, such as {\"name\": \"The Baron\"}"),
            reader->behaviour ? keys : keys + 3);
    file->card.name = reader_text(reader, reader_find(reader, "boss", "name"), NULL);
    file->card.taunt = reader_text(reader, reader_find(reader, "boss", "taunt"), NULL);
    file->card.last_word = reader_text(reader, reader_find(reader, "boss", "last_word"), NULL);
    if (reader_text(reader, portrait, NULL))
        file->card.portrait = sheet_load_named(reader->loader, portrait->place, portrait->text);
    file->arena = (Point){PX(VIEW_WIDTH), PX(VIEW_HEIGHT)};
    if (reader_pixels(reader, reader_find(reader, "boss", "arena"), "[width, height]", VIEW_HEIGHT,
                      ARENA_LIMIT, size, 2))
        file->arena = (Point){size[0], size[1]};
    read_phases(reader);
    if (!reader->behaviour)
        return;
    file->looms = reader_flag(reader, reader_find(reader, "boss", "looms"), false);
    read_box(reader, "armour", &reader->behaviour->armour);
    read_box(reader, "weak_point", &file->look.weak_point);
    reader->behaviour->stagger_role = optional_role(reader, "stagger");
    reader->behaviour->defeat_role = optional_role(reader, "defeat");
}
