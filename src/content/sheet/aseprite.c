/* Aseprite exports: each tag becomes an animation, with its direction and repeats unrolled. */
#include "content/sheet/aseprite.h"

typedef struct Direction {
    const char *name;
    bool starts_at_end, turns;
} Direction;

static const Direction directions[] = {{"forward", false, false},
                                       {"reverse", true, false},
                                       {"pingpong", false, true},
                                       {"pingpong_reverse", true, true}};

typedef struct Tag {
    const char *name;
    int32_t from, to; /* Both inclusive. */
    const Direction *direction;
    int32_t repeat; /* Passes over its frames. 0 goes on for ever. */
    Notes notes;
} Tag;

static void apply_notes(FrameSpec *spec, const Notes *notes)
{
    if (notes->scale > 0)
        spec->scale = notes->scale;
    if (notes->shape.kind != SHAPE_UNSET)
        spec->shape = notes->shape;
    if (notes->event)
        spec->event = notes->event;
}

/* A cel's notes override the tag's, and the tag's override the sheet's. */
static void add_first_pass(const Aseprite *sprite, const Tag *tag)
{
    Notes tag_notes = tag->notes;
    for (int32_t i = 0; i <= tag->to - tag->from && !sprite->builder->stopped; i++) {
        const AsepriteFrame *frame =
            &sprite->frames[tag->direction->starts_at_end ? tag->to - i : tag->from + i];
        FrameSpec spec = frame->spec;
        apply_notes(&spec, &sprite->notes);
        apply_notes(&spec, &tag_notes);
        apply_notes(&spec, &frame->notes);
        sheet_add_step(sprite->builder, &spec);
        tag_notes.event = NULL;
    }
}

/* A ping-pong shows the frame that it turns on once, and each direction counts as a pass. */
static void add_later_passes(SheetBuilder *builder, const Tag *tag)
{
    const int32_t last = tag->to - tag->from;
    const bool turns = tag->direction->turns && last > 0;
    for (int32_t pass = 1; pass < tag->repeat && !builder->stopped; pass++) {
        const bool backward = turns && pass % 2 == 1;
        for (int32_t i = turns ? 1 : 0; i <= last; i++)
            sheet_repeat_step(builder, backward ? last - i : i);
    }
    /* The way back of an endless ping-pong stops short of the frame that begins the next cycle. */
    if (turns && tag->repeat == 0) {
        const int32_t lowest = tag->notes.next ? 0 : 1;
        for (int32_t i = last - 1; i >= lowest; i--)
            sheet_repeat_step(builder, i);
    }
}

static void add_animation(const Aseprite *sprite, const Tag *tag)
{
    const bool loops = tag->repeat == 0 && !tag->notes.next;
    sheet_begin_animation(sprite->builder, sprite->place, tag->name, loops, tag->notes.next);
    if (sprite->lacks_frames)
        return;
    add_first_pass(sprite, tag);
    add_later_passes(sprite->builder, tag);
}

static const Direction *read_direction(const JsonObject *from)
{
    const char *name = json_member_text(from, "direction", directions[0].name);
    Suggestion suggestion = {.unknown = name};
    for (int32_t i = 0; i < COUNT_OF(directions); i++) {
        if (text_equal_any_case(name, directions[i].name))
            return &directions[i];
        suggestion_offer(&suggestion, directions[i].name);
    }
    diag_error(from->diag, (Place){from->file, 0}, "%s has the unknown direction \"%s\"; %s",
               from->owner, name, suggestion_advice(&suggestion, "remove it"));
    return &directions[0];
}

/* Aseprite writes the repeat count as a string. */
static int32_t read_repeat(const JsonObject *from)
{
    const char *text = json_string_value(json_object_get(from->object, "repeat"));
    if (!text)
        return (int32_t)json_member_integer(from, "repeat", 0, 0, ANIMATION_STEP_LIMIT);
    int64_t repeat = 0;
    if (text_to_integer(text, &repeat) && repeat >= 0 && repeat <= ANIMATION_STEP_LIMIT)
        return (int32_t)repeat;
    diag_error(from->diag, (Place){from->file, 0},
               "\"repeat\" of %s is \"%s\"; make it a whole number from 0 to %d", from->owner, text,
               ANIMATION_STEP_LIMIT);
    return 0;
}

/* -1 after an error. */
static int32_t read_index(const JsonObject *from, const char *key)
{
    if (!json_need(from, key))
        return -1;
    return (int32_t)json_member_integer(from, key, -1, 0, ANIMATION_STEP_LIMIT);
}

/* An export of only some frames still lists every tag. Returns false if none of them is left. */
static bool read_range(const Aseprite *sprite, const JsonObject *from, Tag *tag)
{
    tag->from = read_index(from, "from");
    tag->to = read_index(from, "to");
    if (tag->from < 0 || tag->to < 0)
        return false;
    if (tag->to < tag->from)
        return diag_error(sprite->diag, sprite->place,
                          "%s ends before it starts; make \"to\" at least \"from\"", from->owner);

    const bool has_frames = tag->from < sprite->frame_count;
    if (tag->to >= sprite->frame_count) {
        diag_warning(sprite->diag, sprite->place,
                     "%s runs to frame %d but only %d were exported, so it is %s; export all "
                     "frames, without Ignore Empty",
                     from->owner, tag->to + 1, sprite->frame_count,
                     has_frames ? "cut short" : "left out");
        tag->to = sprite->frame_count - 1;
    }
    return has_frames;
}

static void read_tag(const Aseprite *sprite, const JsonObject *from)
{
    Tag tag = {.name = json_need_text(from, "name")};
    tag.direction = read_direction(from);
    tag.repeat = read_repeat(from);
    aseprite_read_notes(sprite, from, NOTES_OF_TAG, &tag.notes);
    if (!read_range(sprite, from, &tag) || !tag.name)
        return;
    if (sheet_find_animation(sprite->builder, tag.name) >= 0)
        diag_warning(sprite->diag, sprite->place,
                     "a second %s, from frame %d, is ignored; rename it", from->owner,
                     tag.from + 1);
    else
        add_animation(sprite, &tag);
}

static void read_tags(const Aseprite *sprite, const JsonObject *meta)
{
    const JsonList tags = json_member_list(meta, "frameTags", "tag", ANIMATION_LIMIT);
    JsonItem item;
    for (int32_t i = 0; i < tags.count && !sprite->builder->stopped; i++) {
        if (json_list_item(&tags, i, &item)) {
            json_item_use_name(&tags, &item);
            read_tag(sprite, &item.from);
        }
    }
}

void sheet_read_aseprite(SheetBuilder *builder)
{
    json_t *root = json_file_load(builder->loader, builder->path);
    if (!root)
        return;
    Aseprite sprite = {.builder = builder,
                       .diag = builder->loader->diag,
                       .place = {builder->path, 0},
                       .notes = {.scale = 1}};
    JsonObject meta = {sprite.diag, builder->path, NULL, root};
    meta.object = json_member(&meta, "meta", JSON_OBJECT);

    if (aseprite_read_frames(&sprite, json_object_get(root, "frames"),
                             json_member_text(&meta, "image", NULL))) {
        aseprite_read_layers(&sprite, &meta);
        aseprite_read_slices(&sprite, &meta);
        read_tags(&sprite, &meta);
        if (builder->animation_count == 0)
            add_animation(&sprite, &(Tag){.name = "default",
                                          .to = sprite.frame_count - 1,
                                          .direction = &directions[0]});
    }
    json_decref(root);
}
