/* The frames of an Aseprite export. Messages count them from 1, as Aseprite's timeline does. */
#include "content/sheet/aseprite.h"

enum { DURATION_LIMIT = 24 * 60 * 60 * 1000 };

static int32_t read_pixels(const JsonObject *from, const char *key, int32_t low)
{
    if (!json_need(from, key))
        return 0;
    return (int32_t)json_member_integer(from, key, 0, low, IMAGE_SIDE_LIMIT);
}

bool aseprite_read_rect(const JsonObject *from, const char *key, Rect *rect)
{
    const int32_t errors = from->diag->errors;
    JsonItem item;
    if (!json_need(from, key) || !json_member_item(from, key, &item))
        return false;
    rect->x = read_pixels(&item.from, "x", -IMAGE_SIDE_LIMIT);
    rect->y = read_pixels(&item.from, "y", -IMAGE_SIDE_LIMIT);
    rect->width = read_pixels(&item.from, "w", 0);
    rect->height = read_pixels(&item.from, "h", 0);
    return from->diag->errors == errors;
}

static int32_t read_duration(const JsonObject *from)
{
    const int64_t milliseconds = json_need(from, "duration")
                                     ? json_member_integer(from, "duration", 1, 0, DURATION_LIMIT)
                                     : 1;
    if (milliseconds == 0)
        diag_error(from->diag, (Place){from->file, 0},
                   "%s has a duration of zero; give it 1 ms or more", from->owner);
    return (int32_t)milliseconds * TIME_PER_MILLISECOND;
}

/* A trimmed frame keeps its place on the canvas, whose bottom centre is the usual pivot. */
static void read_canvas(const JsonObject *from, AsepriteFrame *frame, bool has_own_image)
{
    FrameSpec *spec = &frame->spec;
    Rect trim = {0, 0, spec->source.width, spec->source.height};
    if (json_object_get(from->object, "spriteSourceSize"))
        aseprite_read_rect(from, "spriteSourceSize", &trim);
    Rect canvas = {0, 0, trim.x + trim.width, trim.y + trim.height};
    JsonItem size;
    if (json_member_item(from, "sourceSize", &size)) {
        canvas.width = read_pixels(&size.from, "w", 0);
        canvas.height = read_pixels(&size.from, "h", 0);
    }

    /* An image of its own is either the whole canvas or just what was left by trimming. */
    if (has_own_image && spec->source.width == canvas.width && spec->source.height == canvas.height)
        trim = canvas;
    /* Inner padding makes the source larger than the trimmed picture, evenly all round. */
    frame->trim_x = trim.x - (spec->source.width - trim.width) / 2;
    frame->trim_y = trim.y - (spec->source.height - trim.height) / 2;
    spec->pivot_x = canvas.width / 2.0 - frame->trim_x;
    spec->pivot_y = canvas.height - frame->trim_y;
}

static bool is_image_name(const char *name)
{
    return name && (path_has_extension(name, ".png") || path_has_extension(name, ".gif") ||
                    path_has_extension(name, ".jpg") || path_has_extension(name, ".jpeg") ||
                    path_has_extension(name, ".bmp"));
}

typedef struct Pictures {
    const char *reference; /* The sheet's image, as the export names it. May be NULL. */
    bool chosen;
    bool one_each; /* Each frame's name is an image of its own. */
    const Image *sheet;
} Pictures;

/* Decides from the first frame whether there is one image, or one for each frame. One image wins if
 * it exists, because frames' names can look like file names either way. */
static void choose_pictures(const Aseprite *sprite, const char *name, Pictures *pictures)
{
    SheetBuilder *builder = sprite->builder;
    const bool has_sheet = pictures->reference ? sheet_find_picture(builder, sprite->place,
                                                                    pictures->reference) != NULL
                                               : sheet_find_own_picture(builder) != NULL;
    pictures->chosen = true;
    pictures->one_each =
        !has_sheet && is_image_name(name) && sheet_find_picture(builder, sprite->place, name);
    if (!pictures->one_each)
        pictures->sheet = sheet_main_image(builder, sprite->place, pictures->reference);
}

static void read_own_image(const Aseprite *sprite, const JsonObject *from, const char *name,
                           FrameSpec *spec)
{
    name = name ? name : json_need_text(from, "filename");
    spec->image = name ? sheet_image(sprite->builder, sprite->place, name) : NULL;
    if (spec->image)
        spec->source = (Rect){0, 0, spec->image->width, spec->image->height};
}

static void read_source(const Aseprite *sprite, const JsonObject *from, const Image *sheet,
                        FrameSpec *spec)
{
    if (json_member_flag(from, "rotated", false)) {
        diag_error(sprite->diag, sprite->place,
                   "%s is rotated in the image; pack the sheet again without rotation",
                   from->owner);
        return;
    }
    if (!aseprite_read_rect(from, "frame", &spec->source))
        return;
    spec->image = sheet;
    if (spec->source.width == 0 || spec->source.height == 0)
        diag_error(sprite->diag, sprite->place, "%s is empty; give it a width and a height",
                   from->owner);
    else if (sheet && sheet_frame_fits(sprite->builder, spec, from->owner))
        return;
    spec->image = NULL;
}

static void read_frame(Aseprite *sprite, const char *key, json_t *value, Pictures *pictures)
{
    AsepriteFrame *frame = &sprite->frames[sprite->frame_count++];
    char owner[32];
    snprintf(owner, sizeof owner, "frame %d", sprite->frame_count);
    if (!json_is_object(value)) {
        diag_error(sprite->diag, sprite->place, "%s is not an object; export the sheet again",
                   owner);
        sprite->lacks_frames = true;
        return;
    }
    const JsonObject from = {sprite->diag, sprite->place.file, owner, value};
    const char *name = key ? key : json_member_text(&from, "filename", NULL);
    if (!pictures->chosen)
        choose_pictures(sprite, name, pictures);

    frame->spec = (FrameSpec){.place = sprite->place, .duration = read_duration(&from)};
    if (pictures->one_each)
        read_own_image(sprite, &from, name, &frame->spec);
    else
        read_source(sprite, &from, pictures->sheet, &frame->spec);
    read_canvas(&from, frame, pictures->one_each);
    if (!frame->spec.image)
        sprite->lacks_frames = true;
}

bool aseprite_read_frames(Aseprite *sprite, json_t *frames, const char *image)
{
    const size_t count = json_array_size(frames) + json_object_size(frames);
    if (count == 0)
        return diag_error(sprite->diag, sprite->place,
                          "this is not an Aseprite sheet: it has no \"frames\"; use File > Export "
                          "Sprite Sheet with JSON Data");
    if (count > ANIMATION_STEP_LIMIT)
        return diag_error(sprite->diag, sprite->place, "there are more than %d frames; use fewer",
                          ANIMATION_STEP_LIMIT);
    sprite->frames = ARENA_NEW(&sprite->builder->scratch, AsepriteFrame, count);
    if (!sprite->frames)
        return diag_out_of_memory(sprite->diag, sprite->place);

    Pictures pictures = {.reference = image && *image ? image : NULL};
    for (size_t i = 0; i < json_array_size(frames); i++)
        read_frame(sprite, NULL, json_array_get(frames, i), &pictures);
    /* Jansson keeps an object's members in the order of the file. */
    for (void *it = json_object_iter(frames); it; it = json_object_iter_next(frames, it))
        read_frame(sprite, json_object_iter_key(it), json_object_iter_value(it), &pictures);
    return true;
}
