/* User data and slices: how an Aseprite user gives pivots, shapes, events and the rest. */
#include <string.h>

#include "content/sheet/aseprite.h"

enum { LAYER_LIMIT = 4096, SLICE_LIMIT = 256 };

/* Cuts the next word off *cursor, in place. Quotes keep spaces inside it. NULL at the end. */
static char *next_word(char **cursor)
{
    static const char separators[] = " \t\r\n,;";
    char *word = *cursor + strspn(*cursor, separators);
    if (!*word)
        return NULL;
    char *in = word;
    char *out = word;
    for (bool quoted = false; *in && (quoted || !strchr(separators, *in)); in++) {
        if (*in == '"')
            quoted = !quoted;
        else
            *out++ = *in;
    }
    *cursor = *in ? in + 1 : in;
    *out = '\0';
    return word;
}

static void read_scale(const Aseprite *sprite, const char *owner, const char *value, Notes *notes)
{
    double scale = 0;
    if (text_to_real(value, &scale) && scale >= 1.0 / SHEET_SCALE_LIMIT &&
        scale <= SHEET_SCALE_LIMIT)
        notes->scale = scale;
    else
        diag_error(sprite->diag, sprite->place,
                   "%s says scale=%s; make it a number from 1/%d to %d, such as 0.5", owner, value,
                   SHEET_SCALE_LIMIT, SHEET_SCALE_LIMIT);
}

static void report_unknown_note(const Aseprite *sprite, const char *owner, const char *key)
{
    static const char *const known[] = {"next=", "event=", "shape=", "mask=", "scale="};
    char written[64];
    (void)snprintf(written, sizeof written, "%.60s=", key);
    Suggestion suggestion = {.unknown = written};
    if (sprite->diag->warnings > DIAG_MESSAGE_LIMIT)
        return;
    for (int32_t i = 0; i < COUNT_OF(known); i++)
        suggestion_offer(&suggestion, known[i]);
    diag_warning(sprite->diag, sprite->place, "unknown user data \"%s=\" on %s is ignored; %s", key,
                 owner, suggestion_advice(&suggestion, "remove it"));
}

static void read_note(const Aseprite *sprite, const char *owner, const char *key, const char *value,
                      Notes *notes)
{
    if (!*key || !*value) {
        diag_warning(sprite->diag, sprite->place,
                     "\"%s=%s\" on %s is ignored; write name=value with no spaces", key, value,
                     owner);
    } else if (text_equal_any_case(key, "next")) {
        notes->next = value;
    } else if (text_equal_any_case(key, "event")) {
        notes->event = sheet_keep_text(sprite->builder, value);
    } else if (text_equal_any_case(key, "scale")) {
        read_scale(sprite, owner, value, notes);
    } else if (text_equal_any_case(key, "mask")) {
        const Image *mask = sheet_image(sprite->builder, sprite->place, value);
        notes->shape = (ShapeSpec){.kind = mask ? SHAPE_MASK : SHAPE_NONE, .mask = mask};
    } else if (text_equal_any_case(key, "shape")) {
        notes->shape = (ShapeSpec){.kind = SHAPE_NONE};
        if (!text_equal_any_case(value, "none"))
            diag_error(sprite->diag, sprite->place,
                       "%s says shape=%s; write shape=none or mask=FILE, or draw a slice named "
                       "hitbox",
                       owner, value);
    } else {
        report_unknown_note(sprite, owner, key);
    }
}

void aseprite_read_notes(const Aseprite *sprite, const JsonObject *from, NotesOwner owner,
                         Notes *notes)
{
    const char *data = json_member_text(from, "data", "");
    char *cursor = arena_text(&sprite->builder->scratch, data, strlen(data));
    if (!cursor) {
        sheet_out_of_memory(sprite->builder);
        return;
    }
    /* Words without an equals sign are the artist's own remarks. */
    for (char *word = next_word(&cursor); word; word = next_word(&cursor)) {
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = '\0';
            read_note(sprite, from->owner, word, equals + 1, notes);
        }
    }
    if (notes->next && owner != NOTES_OF_TAG) {
        diag_warning(sprite->diag, sprite->place, "next= on %s is ignored; put it on a tag",
                     from->owner);
        notes->next = NULL;
    }
    if (notes->event && owner == NOTES_OF_LAYER) {
        diag_warning(sprite->diag, sprite->place, "event= on %s is ignored; put it on a cel",
                     from->owner);
        notes->event = NULL;
    }
}

/* Cels and slice keys may lie past the frames that were exported. */
static int32_t read_frame_index(const JsonObject *from)
{
    return (int32_t)json_member_integer(from, "frame", 0, 0, INT32_MAX);
}

void aseprite_read_layers(Aseprite *sprite, const JsonObject *meta)
{
    const JsonList layers = json_member_list(meta, "layers", "layer", LAYER_LIMIT);
    JsonItem layer;
    JsonItem cel;
    for (int32_t i = 0; i < layers.count; i++) {
        if (!json_list_item(&layers, i, &layer))
            continue;
        json_item_use_name(&layers, &layer);
        aseprite_read_notes(sprite, &layer.from, NOTES_OF_LAYER, &sprite->notes);
        const JsonList cels = json_member_list(&layer.from, "cels", "cel", ANIMATION_STEP_LIMIT);
        for (int32_t k = 0; k < cels.count; k++) {
            if (!json_list_item(&cels, k, &cel))
                continue;
            const int32_t frame = read_frame_index(&cel.from);
            if (frame < sprite->frame_count)
                aseprite_read_notes(sprite, &cel.from, NOTES_OF_CEL, &sprite->frames[frame].notes);
        }
    }
}

typedef struct SliceKey {
    int32_t frame;
    Rect bounds; /* On the canvas. Empty where the slice is absent. */
    bool has_pivot;
    double pivot_x, pivot_y; /* On the canvas. */
} SliceKey;

typedef struct Slice {
    bool is_hitbox, is_pivot;
    const char *event; /* For each frame that has a key. */
} Slice;

static SliceKey read_key(const JsonObject *from, const Slice *slice)
{
    SliceKey key = {.frame = read_frame_index(from)};
    aseprite_read_rect(from, "bounds", &key.bounds);
    key.has_pivot = slice->is_pivot;
    key.pivot_x = key.bounds.width / 2.0;
    key.pivot_y = key.bounds.height / 2.0;
    JsonItem pivot;
    if (json_member_item(from, "pivot", &pivot)) {
        key.has_pivot = true;
        key.pivot_x = json_member_real(&pivot.from, "x", 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
        key.pivot_y = json_member_real(&pivot.from, "y", 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    }
    key.pivot_x += key.bounds.x;
    key.pivot_y += key.bounds.y;
    return key;
}

static void apply_key(const Slice *slice, const SliceKey *key, AsepriteFrame *frame)
{
    const bool is_present = key->bounds.width > 0 && key->bounds.height > 0;
    if (slice->is_hitbox) {
        frame->spec.shape = (ShapeSpec){is_present ? SHAPE_BOX : SHAPE_NONE, key->bounds, NULL};
        frame->spec.shape.box.x -= frame->trim_x;
        frame->spec.shape.box.y -= frame->trim_y;
    }
    if (is_present && key->has_pivot && (slice->is_pivot || !frame->has_pivot)) {
        frame->has_pivot = true;
        frame->spec.pivot_x = key->pivot_x - frame->trim_x;
        frame->spec.pivot_y = key->pivot_y - frame->trim_y;
    }
}

/* Applies a slice's key to the frames from its own up to `end`. */
static void hold_key(const Aseprite *sprite, const Slice *slice, const SliceKey *key, int32_t end)
{
    if (key->frame < sprite->frame_count && slice->event)
        sprite->frames[key->frame].spec.event = slice->event;
    for (int32_t frame = key->frame; frame < int_min(end, sprite->frame_count); frame++)
        apply_key(slice, key, &sprite->frames[frame]);
}

static void read_slice(Aseprite *sprite, const JsonObject *from)
{
    const char *name = json_member_text(from, "name", "");
    aseprite_read_notes(sprite, from, NOTES_OF_SLICE, &sprite->notes);
    const Slice slice = {text_equal_any_case(name, "hitbox"), text_equal_any_case(name, "pivot"),
                         sprite->notes.event};
    sprite->notes.event = NULL;

    const JsonList keys = json_member_list(from, "keys", "key", ANIMATION_STEP_LIMIT);
    int32_t end = INT32_MAX;
    JsonItem item;
    for (int32_t i = keys.count - 1; i >= 0; i--) {
        if (!json_list_item(&keys, i, &item))
            continue;
        const SliceKey key = read_key(&item.from, &slice);
        if (key.frame > end) {
            diag_error(sprite->diag, sprite->place,
                       "the keys of %s are out of order; sort them by frame", from->owner);
            return;
        }
        hold_key(sprite, &slice, &key, end);
        end = key.frame;
    }
}

void aseprite_read_slices(Aseprite *sprite, const JsonObject *meta)
{
    const JsonList slices = json_member_list(meta, "slices", "slice", SLICE_LIMIT);
    JsonItem item;
    for (int32_t i = 0; i < slices.count; i++) {
        if (json_list_item(&slices, i, &item)) {
            json_item_use_name(&slices, &item);
            read_slice(sprite, &item.from);
        }
    }
}
