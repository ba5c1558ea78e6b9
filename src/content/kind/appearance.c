/* A kind's size and look. */
#include "content/kind/reader.h"

enum { SIZE_LIMIT = 255, HUB_LIMIT = 1000, USUAL_WIDTH = PX(32), USUAL_HEIGHT = PX(36) };

static void read_scale(const KindReader *reader)
{
    const JsonNode *node = reader_find(reader, NULL, "scale");
    double scale = 0;

    if (node && text_to_real(node->text, &scale) && scale >= 0.25 && scale <= 6)
        reader->file->look.scale = (float)scale;
    else if (node)
        diag_error(reader->diag, node->place, "\"scale\" is %.40s; make it a number from 0.25 to 6",
                   node->text);
}

static void read_size(const KindReader *reader)
{
    Kind *kind = &reader->file->kind;
    Fixed size[2];

    kind->box = look_scale_box(&reader->file->look,
                               reader->behaviour ? box_standing(0, 0, USUAL_WIDTH, USUAL_HEIGHT)
                                                 : kind->box);
    if (reader_pixels(reader, reader_find(reader, NULL, "size"), "[width, height]", 4, SIZE_LIMIT,
                      size, 2))
        kind->box = box_standing(0, 0, size[0], size[1]);
    if (reader->behaviour) {
        reader->behaviour->width = fixed_floor(kind->box.right - kind->box.left);
        reader->behaviour->height = fixed_floor(kind->box.bottom - kind->box.top);
    }
}

/* A layer's sheet is its `sprite`, or else one of its own name. Returns the topmost that has one.
 */
static int32_t choose_sprite(const KindReader *reader)
{
    Look *look = &reader->file->look;

    for (int32_t i = 0; i < reader->layer_count; i++) {
        const KindLayer *layer = &reader->layers[i];
        const JsonNode *sprite = json_tree_find(layer->root, "sprite");

        look->sprite = reader_text(reader, sprite, layer->name);
        look->place = sprite ? sprite->place : layer->root->place;
        if (sprite || sheet_find(reader->loader, layer->name))
            return i;
    }
    look->sprite = reader->behaviour ? reader->file->kind.name : kinds[reader->file->base]->name;
    look->place = reader->file->place;
    look->is_built_in = !reader->behaviour;
    return reader->layer_count;
}

static void read_animations(const KindReader *reader, int32_t layer, bool is_for_this_sheet)
{
    const JsonNode *all =
        json_tree_as(reader->diag, json_tree_find(reader->layers[layer].root, "animations"),
                     JSON_OBJECT, "an object, such as {\"walk\": \"idle\"}");
    const char *roles[KIND_ANIMATION_LIMIT + 1] = {0};
    Look *look = &reader->file->look;

    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT; role++)
        roles[role] = reader->file->kind.animations[role];
    for (int32_t i = 0; all && i < all->count && reader->diag->errors <= DIAG_MESSAGE_LIMIT; i++) {
        const JsonNode *node = &all->items[i];
        /* A base may name an animation that only a replaced state played. */
        const KindReader *reporter = layer == 0 ? reader : &(KindReader){.diag = &(Diagnostics){0}};
        const int32_t role = reader_choice(reporter, node->place, "animation", node->key, roles);

        if (role >= 0 && reader_text(reader, node, NULL)) {
            look->roles[role].name = node->text;
            look->roles[role].must_exist = is_for_this_sheet;
            look->roles[role].place = node->place;
        }
    }
}

/* An animation that a base plays and a later sheet lacks is a fault where that sheet is chosen. */
static void place_inherited_roles(const KindReader *reader, int32_t sprite_layer)
{
    Look *look = &reader->file->look;

    for (int32_t layer = sprite_layer + 1; layer < reader->layer_count; layer++) {
        for (int32_t role = 0; role < KIND_ANIMATION_LIMIT; role++) {
            const char *file = look->roles[role].place.file;

            if (file && text_equal(file, reader->layers[layer].root->place.file))
                look->roles[role].place = look->place;
        }
    }
}

void appearance_read(KindReader *reader)
{
    KindFile *file = reader->file;
    const JsonNode *tint = reader_find(reader, NULL, "tint");
    const int32_t sprite_layer = choose_sprite(reader);
    Fixed hub[2];

    read_scale(reader);
    read_size(reader);
    if (reader_text(reader, tint, NULL))
        look_set_tint(reader->diag, tint->place, tint->text, &file->look);
    file->wears_rotor = reader_pixels(reader, reader_find(reader, NULL, "hub"), "[x, y]",
                                      -HUB_LIMIT, HUB_LIMIT, hub, 2);
    if (file->wears_rotor)
        file->hub = (Point){hub[0], hub[1]};
    for (int32_t layer = reader->layer_count - 1; layer >= 0; layer--)
        read_animations(reader, layer, layer <= sprite_layer);
    place_inherited_roles(reader, sprite_layer);
}
