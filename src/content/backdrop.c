#include "content/backdrop.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/parse/json_list.h"

enum {
    LAYER_LIMIT = 64,
    SPRITE_LIMIT = 256, /* On one layer. */
    SHEET_LIMIT = 32,
    OFFSET_LIMIT = 100000,
    SPAN_LIMIT = 4000000, /* Past the end of any level. */
    PARALLAX_LIMIT = 16,
    SCALE_LIMIT = 64,
    SCALED_SIZE_LIMIT = 8192
};

#define DEFAULT_PIT UINT32_C(0xff1f1b33)

typedef struct Reader {
    Loader *loader;
    Place place;
    /* Many sprites share a sheet, which is read once. It is NULL if that failed. */
    struct {
        const char *name;
        const Sheet *sheet;
    } sheets[SHEET_LIMIT];
    int32_t sheet_count;
    bool lacks_art; /* The loader reports a broken image only the first time it is asked. */
} Reader;

static Color read_color(const JsonObject *from, const char *key, Color fallback)
{
    const char *text = json_member_text(from, key, NULL);
    if (!text)
        return fallback;
    const char *digits = text + (*text == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6)
        return UINT32_C(0xff000000) | (Color)strtoul(digits, NULL, 16);
    diag_error(from->diag, (Place){from->file, 0},
               "\"%s\" of %s is \"%s\", which is not a colour; write it as \"#rrggbb\"", key,
               from->owner ? from->owner : "the backdrop", text);
    return fallback;
}

static float read_offset(const JsonObject *from, const char *key)
{
    return (float)json_member_real(from, key, 0, -OFFSET_LIMIT, OFFSET_LIMIT);
}

static bool is_parallax(const json_t *value)
{
    return json_is_number(value) && json_number_value(value) >= -PARALLAX_LIMIT &&
           json_number_value(value) <= PARALLAX_LIMIT;
}

static void read_parallax(const JsonObject *from, BackdropLayer *layer)
{
    const json_t *pair = json_object_get(from->object, "parallax");
    if (!pair)
        return;
    const json_t *x = json_array_get(pair, 0);
    const json_t *y = json_array_get(pair, 1);
    if (json_array_size(pair) != 2 || !is_parallax(x) || !is_parallax(y)) {
        diag_error(from->diag, (Place){from->file, 0},
                   "\"parallax\" of %s is not two numbers from %d to %d; write it as [0.2, 0.1]",
                   from->owner, -PARALLAX_LIMIT, PARALLAX_LIMIT);
        return;
    }
    layer->parallax_x = (float)json_number_value(x);
    layer->parallax_y = (float)json_number_value(y);
}

static const Sheet *find_sheet(Reader *reader, const char *name)
{
    for (int32_t i = 0; i < reader->sheet_count; i++) {
        if (text_equal(reader->sheets[i].name, name))
            return reader->sheets[i].sheet;
    }
    if (reader->sheet_count == SHEET_LIMIT) {
        diag_error(reader->loader->diag, reader->place,
                   "sheet \"%s\" is past the limit of %d sheets; use fewer", name, SHEET_LIMIT);
        return NULL;
    }
    const Sheet *sheet = sheet_load_named(reader->loader, reader->place, name);
    reader->sheets[reader->sheet_count].name = name;
    reader->sheets[reader->sheet_count++].sheet = sheet;
    return sheet;
}

static void read_sprite(Reader *reader, const JsonObject *from, BackdropSprite *sprite)
{
    static const char *const keys[] = {"sheet", "animation", "x", "y", "flashes", NULL};
    json_check_keys(from, keys);
    sprite->x = read_offset(from, "x");
    sprite->y = read_offset(from, "y");
    sprite->flashes = json_member_flag(from, "flashes", false);
    const char *sheet = json_need_text(from, "sheet");
    const char *animation = json_member_text(from, "animation", NULL);
    sprite->sheet = sheet ? find_sheet(reader, sheet) : NULL;
    if (!sprite->sheet)
        reader->lacks_art = true;
    else if (animation)
        sprite->animation =
            sheet_need_animation(from->diag, reader->place, sprite->sheet, animation);
}

static void read_sprites(Reader *reader, const JsonObject *from, BackdropLayer *layer)
{
    const JsonList list = json_member_list(from, "sprites", "sprite", SPRITE_LIMIT);
    BackdropSprite *sprites = ARENA_NEW(reader->loader->arena, BackdropSprite, list.count);
    if (!sprites) {
        diag_out_of_memory(from->diag, reader->place);
        return;
    }
    JsonItem item;
    for (int32_t i = 0; i < list.count; i++) {
        if (json_list_item(&list, i, &item))
            read_sprite(reader, &item.from, &sprites[i]);
    }
    layer->sprites = sprites;
    layer->sprite_count = list.count;
}

/* The size is whole, so that repeats meet without a seam. */
static void read_scale(const JsonObject *from, BackdropLayer *layer)
{
    const double scale = json_member_real(from, "scale", 1, 1.0 / SCALE_LIMIT, SCALE_LIMIT);
    if (!layer->image)
        return;
    layer->width = int_max((int32_t)lround(layer->image->width / scale), 1);
    layer->height = int_max((int32_t)lround(layer->image->height / scale), 1);
    if (scale < 1 && int_max(layer->width, layer->height) > SCALED_SIZE_LIMIT)
        diag_error(from->diag, (Place){from->file, 0},
                   "\"scale\" makes %s %dx%d, and the limit is %d a side; raise it, since it is "
                   "image pixels to a world pixel",
                   from->owner, layer->width, layer->height, SCALED_SIZE_LIMIT);
}

static void read_layer(Reader *reader, const JsonObject *from, BackdropLayer *layer)
{
    static const char *const keys[] = {"image", "y",    "parallax", "drift", "below", "sprites",
                                       "scale", "fade", "left",     "right", NULL};
    json_check_keys(from, keys);
    const char *reference = json_need_text(from, "image");
    const char *path = reference ? loader_resolve(reader->loader, reader->place, reference) : NULL;
    layer->image = path ? loader_image(reader->loader, path, 0) : NULL;
    if (!layer->image)
        reader->lacks_art = true;
    read_scale(from, layer);
    layer->y = read_offset(from, "y");
    layer->drift = read_offset(from, "drift");
    layer->left = (float)json_member_real(from, "left", -SPAN_LIMIT, -SPAN_LIMIT, SPAN_LIMIT);
    layer->right = (float)json_member_real(from, "right", SPAN_LIMIT, -SPAN_LIMIT, SPAN_LIMIT);
    layer->below = read_color(from, "below", 0);
    read_parallax(from, layer);
    read_sprites(reader, from, layer);

    const char *fade = json_member_text(from, "fade", NULL);
    layer->fade = fade ? arena_text(reader->loader->arena, fade, strlen(fade)) : NULL;
    if (fade && !layer->fade)
        diag_out_of_memory(from->diag, reader->place);
}

static void read_backdrop(Reader *reader, const JsonObject *from, Backdrop *backdrop)
{
    static const char *const keys[] = {"light", "pit", "motes", "layers", NULL};
    Arena *arena = reader->loader->arena;
    json_check_keys(from, keys);
    backdrop->light = read_color(from, "light", backdrop->light);
    backdrop->pit = read_color(from, "pit", backdrop->pit);

    const char *motes = json_member_text(from, "motes", "");
    backdrop->motes = *motes ? arena_text(arena, motes, strlen(motes)) : NULL;
    const JsonList list = json_member_list(from, "layers", "layer", LAYER_LIMIT);
    BackdropLayer *layers = ARENA_NEW(arena, BackdropLayer, list.count);
    if (!layers || (*motes && !backdrop->motes)) {
        diag_out_of_memory(from->diag, reader->place);
        return;
    }
    JsonItem item;
    for (int32_t i = 0; i < list.count; i++) {
        if (json_list_item(&list, i, &item))
            read_layer(reader, &item.from, &layers[i]);
    }
    backdrop->layers = layers;
    backdrop->layer_count = list.count;
}

bool backdrop_load(Loader *loader, const char *path, Backdrop *backdrop)
{
    *backdrop = (Backdrop){.light = COLOR_WHITE, .pit = DEFAULT_PIT};
    const int32_t errors = loader->diag->errors;
    json_t *root = json_file_load(loader, path);
    if (!root)
        return false;
    Reader reader = {.loader = loader, .place = {path, 0}};
    read_backdrop(&reader, &(JsonObject){loader->diag, path, NULL, root}, backdrop);
    json_decref(root);
    return loader->diag->errors == errors && !reader.lacks_art;
}
