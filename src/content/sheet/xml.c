/* Sheets that are laid out by hand: <animations> holds <animation>, which holds <framerect>. */
#include <stdio.h>
#include <string.h>

#include "content/parse/xml.h"
#include "content/sheet/builder.h"
#include "sim/units.h"

#define STYLE_ATTRIBUTES "image", "scale", "pivotX", "pivotY", "shape", "mask"
#define EDGE_ATTRIBUTES "left", "top", "right", "bottom"

/* What each element may hold. The lists end in NULL. */
typedef struct Grammar {
    const char *attributes[13];
    const char *children[3];
} Grammar;

static const Grammar sheet_grammar = {{STYLE_ATTRIBUTES}, {"animation"}};
static const Grammar animation_grammar = {
    {"name", "canLoop", "next", "event", "optional", STYLE_ATTRIBUTES},
    {"framerect", "collisionrect"}};
static const Grammar frame_grammar = {
    {EDGE_ATTRIBUTES, "delayNextFrame", "event", STYLE_ATTRIBUTES}, {"collisionrect", "piece"}};
static const Grammar piece_grammar = {{"name", "x", "y", "angle", "size"}, {NULL}};
static const Grammar box_grammar = {{EDGE_ATTRIBUTES}, {NULL}};

/* What a frame inherits from its animation and the sheet. The innermost setting wins. */
typedef struct Style {
    bool names_image;
    const Image *image; /* NULL if the named image failed to load. */
    double scale;
    bool has_pivot_x, has_pivot_y;
    double pivot_x, pivot_y;
    ShapeSpec shape;
} Style;

typedef struct Reader {
    SheetBuilder *builder;
    Diagnostics *diag;
    const XmlNode *root;
    bool sought_main_image; /* The main image is looked for only when a frame needs it. */
    const Image *main_image;
} Reader;

static void warn_if_unknown(Diagnostics *diag, Place place, const char *what, const char *name,
                            const char *const *known)
{
    for (const char *const *each = known; *each; each++) {
        if (text_equal_any_case(name, *each))
            return;
    }
    Suggestion suggestion = {.unknown = name};
    for (const char *const *each = known; *each && diag->warnings < DIAG_MESSAGE_LIMIT; each++)
        suggestion_offer(&suggestion, *each);
    diag_warning(diag, place, "unknown %s \"%s\" is ignored; %s", what, name,
                 suggestion_advice(&suggestion, "remove it"));
}

static void check_names(Diagnostics *diag, const XmlNode *node, const Grammar *grammar)
{
    for (const char *const *pair = node->attributes; *pair; pair += 2) {
        const bool is_namespace = strchr(*pair, ':') || text_equal(*pair, "xmlns");
        if (!is_namespace)
            warn_if_unknown(diag, node->place, "attribute", *pair, grammar->attributes);
    }
    for (const XmlNode *child = node->children; child; child = child->next)
        warn_if_unknown(diag, child->place, "element", child->name, grammar->children);
}

static int32_t count_edges(const XmlNode *node)
{
    static const char *const edges[] = {EDGE_ATTRIBUTES};
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(edges); i++)
        count += xml_attribute(node, edges[i]) != NULL;
    return count;
}

static int32_t read_edge(Diagnostics *diag, const XmlNode *node, const char *name)
{
    if (!xml_attribute(node, name))
        diag_error(diag, node->place, "<%s> has no \"%s\"; give left, top, right and bottom",
                   node->name, name);
    return (int32_t)xml_integer(diag, node, name, 0, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
}

static bool read_rect(Diagnostics *diag, const XmlNode *node, Rect *rect)
{
    const int32_t errors = diag->errors;
    rect->x = read_edge(diag, node, "left");
    rect->y = read_edge(diag, node, "top");
    rect->width = read_edge(diag, node, "right") - rect->x;
    rect->height = read_edge(diag, node, "bottom") - rect->y;
    if (diag->errors == errors && (rect->width <= 0 || rect->height <= 0))
        diag_error(
            diag, node->place,
            "<%s> is empty, at %dx%d; \"right\" and \"bottom\" are edges and not sizes, so make "
            "them greater than \"left\" and \"top\"",
            node->name, rect->width, rect->height);
    return diag->errors == errors;
}

/* Leaves *shape alone if the element says nothing about it. */
static void read_shape(const Reader *reader, const XmlNode *node, ShapeSpec *shape)
{
    int32_t given = 0;
    const char *word = xml_attribute(node, "shape");
    if (word) {
        given++;
        *shape = (ShapeSpec){.kind = SHAPE_NONE};
        if (!text_equal_any_case(word, "none"))
            diag_error(reader->diag, node->place,
                       "unknown shape \"%s\"; write shape=\"none\", mask=\"FILE\" or a "
                       "<collisionrect>",
                       word);
    }
    const char *reference = xml_attribute(node, "mask");
    if (reference) {
        given++;
        const Image *mask = sheet_image(reader->builder, node->place, reference);
        *shape = (ShapeSpec){.kind = mask ? SHAPE_MASK : SHAPE_NONE, .mask = mask};
    }
    for (const XmlNode *child = node->children; child && node != reader->root;
         child = child->next) {
        if (xml_is(child, "collisionrect")) {
            given++;
            *shape = (ShapeSpec){.kind = SHAPE_BOX};
            check_names(reader->diag, child, &box_grammar);
            read_rect(reader->diag, child, &shape->box);
        }
    }
    if (given > 1)
        diag_error(reader->diag, node->place,
                   "<%s> has %d collision shapes; keep one, or put a <collisionrect> inside each "
                   "<framerect>",
                   node->name, given);
}

static Style read_style(const Reader *reader, const XmlNode *node, Style style)
{
    Diagnostics *diag = reader->diag;
    const char *reference = xml_attribute(node, "image");
    if (reference && node != reader->root) {
        style.names_image = true;
        style.image = sheet_image(reader->builder, node->place, reference);
    }
    style.scale =
        xml_real(diag, node, "scale", style.scale, 1.0 / SHEET_SCALE_LIMIT, SHEET_SCALE_LIMIT);
    style.has_pivot_x |= xml_attribute(node, "pivotX") != NULL;
    style.has_pivot_y |= xml_attribute(node, "pivotY") != NULL;
    style.pivot_x =
        xml_real(diag, node, "pivotX", style.pivot_x, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    style.pivot_y =
        xml_real(diag, node, "pivotY", style.pivot_y, -IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT);
    read_shape(reader, node, &style.shape);
    return style;
}

static const Image *main_image(Reader *reader)
{
    if (!reader->sought_main_image) {
        const char *reference = xml_attribute(reader->root, "image");
        reader->main_image = sheet_main_image(reader->builder, reader->root->place,
                                              reference && *reference ? reference : NULL);
        reader->sought_main_image = true;
    }
    return reader->main_image;
}

static int32_t read_duration(Diagnostics *diag, const XmlNode *node)
{
    const int64_t delay = xml_integer(diag, node, "delayNextFrame", 0, -TICK_LIMIT, TICK_LIMIT);
    if (delay >= 0)
        return (int32_t)(delay + 1) * TIME_PER_TICK;
    diag_error(diag, node->place,
               "the frame has no duration, since it shows for delayNextFrame + 1 ticks; make "
               "\"delayNextFrame\" 0 or more");
    return TIME_PER_TICK;
}

/* The index of a finished animation that is all pictures, or -1. */
static int32_t find_part(const SheetBuilder *builder, const char *name)
{
    const int32_t index = sheet_find_animation(builder, name);
    if (index < 0 || index == builder->animation_count - 1)
        return -1;

    const DraftAnimation *draft = &builder->animations[index];
    for (int32_t i = 0; i < draft->step_count; i++) {
        if (draft->frames[i].piece_count > 0)
            return -1;
    }
    return index;
}

static SheetPiece read_piece(const Reader *reader, const XmlNode *node)
{
    enum { REACH = 2000, TURNS = 3600, LARGEST = 8 };
    Diagnostics *diag = reader->diag;
    const char *given = xml_attribute(node, "name");
    const char *name = given ? given : "";
    SheetPiece piece = {.animations = {find_part(reader->builder, name)}};

    check_names(diag, node, &piece_grammar);
    if (piece.animations[0] < 0)
        diag_error(diag, node->place,
                   "the piece \"%.100s\" is unknown; name an earlier animation that has no pieces",
                   name);
    piece.x = (float)xml_real(diag, node, "x", 0, -REACH, REACH);
    piece.y = (float)xml_real(diag, node, "y", 0, -REACH, REACH);
    piece.degrees = (float)xml_real(diag, node, "angle", 0, -TURNS, TURNS);
    piece.size = (float)xml_real(diag, node, "size", 1, 0, LARGEST);
    for (int32_t stage = 1; stage < DAMAGE_STAGES; stage++) {
        char damaged[2 * SHEET_NAME_LIMIT];
        snprintf(damaged, sizeof damaged, "%.100s_damage%d", name, stage);

        const int32_t index = find_part(reader->builder, damaged);
        piece.animations[stage] = index >= 0 ? index : piece.animations[stage - 1];
    }
    return piece;
}

static void read_pieces(const Reader *reader, const XmlNode *node, FrameSpec *spec)
{
    int32_t count = 0;
    for (const XmlNode *child = node->children; child; child = child->next)
        count += xml_is(child, "piece");
    if (count > PIECE_LIMIT)
        diag_error(reader->diag, node->place, "the frame has more than %d pieces; use fewer",
                   PIECE_LIMIT);
    if (count == 0 || count > PIECE_LIMIT)
        return;

    SheetPiece *pieces = ARENA_NEW(reader->builder->loader->arena, SheetPiece, count);
    if (!pieces) {
        sheet_out_of_memory(reader->builder);
        return;
    }
    spec->pieces = pieces;
    for (const XmlNode *child = node->children; child; child = child->next) {
        if (xml_is(child, "piece"))
            pieces[spec->piece_count++] = read_piece(reader, child);
    }
}

/* `event` is the frame's event, unless it names its own. */
static void read_frame(Reader *reader, const XmlNode *node, const Style *outer, const char *event)
{
    check_names(reader->diag, node, &frame_grammar);
    const Style style = read_style(reader, node, *outer);
    const char *own_event = xml_attribute(node, "event");
    FrameSpec spec = {.place = node->place,
                      .image = style.names_image ? style.image : main_image(reader),
                      .scale = style.scale,
                      .duration = read_duration(reader->diag, node),
                      .event = sheet_keep_text(reader->builder, own_event ? own_event : event),
                      .shape = style.shape};
    read_pieces(reader, node, &spec);

    const bool is_whole_image = style.names_image && count_edges(node) == 0;
    if (!is_whole_image && !read_rect(reader->diag, node, &spec.source))
        return;
    if (!spec.image)
        return;
    if (is_whole_image)
        spec.source = (Rect){0, 0, spec.image->width, spec.image->height};
    spec.pivot_x = style.has_pivot_x ? style.pivot_x : spec.source.width / 2.0;
    spec.pivot_y = style.has_pivot_y ? style.pivot_y : spec.source.height;
    if (sheet_frame_fits(reader->builder, &spec, "the frame"))
        sheet_add_step(reader->builder, &spec);
}

static const char *read_name(const Reader *reader, const XmlNode *node)
{
    const char *name = xml_attribute(node, "name");
    if (!name || !*name) {
        diag_error(reader->diag, node->place, "the animation has no name; add name=\"...\"");
        return "";
    }
    const int32_t twin = sheet_find_animation(reader->builder, name);
    if (twin >= 0)
        diag_error(reader->diag, node->place,
                   "there is already an animation \"%s\", on line %d; rename one of them", name,
                   reader->builder->animations[twin].place.line);
    return name;
}

/* Whether a pack has repainted the game's image from before the animation existed. Then the
 * animation lies outside that image, or in a second one that is still the game's. */
static bool is_missing_from_repaint(Reader *reader, const XmlNode *node)
{
    SheetBuilder *builder = reader->builder;
    const Image *image = sheet_is_games_own(builder, builder->path) ? main_image(reader) : NULL;
    if (!image || sheet_is_games_own(builder, image->path))
        return false;

    const char *reference = xml_attribute(node, "image");
    if (reference) {
        const char *second = sheet_find_picture(builder, node->place, reference);
        return second && sheet_is_games_own(builder, second);
    }
    for (const XmlNode *child = node->children; child; child = child->next) {
        Rect source;
        if (xml_is(child, "framerect") && read_rect(reader->diag, child, &source) &&
            !sheet_image_holds(image, source))
            return true;
    }
    return false;
}

static void read_animation(Reader *reader, const XmlNode *node, const Style *outer)
{
    check_names(reader->diag, node, &animation_grammar);
    if (xml_flag(reader->diag, node, "optional", false) && is_missing_from_repaint(reader, node))
        return;

    const char *name = read_name(reader, node);
    const char *next = xml_attribute(node, "next");
    const bool loops = xml_flag(reader->diag, node, "canLoop", false);
    if (loops && next && *next)
        diag_warning(reader->diag, node->place,
                     "animation \"%s\" loops, so it never goes on to \"%s\"; remove \"canLoop\" or "
                     "\"next\"",
                     name, next);
    if (!xml_child(node, "framerect"))
        diag_error(reader->diag, node->place, "animation \"%s\" has no frames; add a <framerect>",
                   name);
    sheet_begin_animation(reader->builder, node->place, name, loops, next);

    const Style style = read_style(reader, node, *outer);
    const char *event = xml_attribute(node, "event");
    for (const XmlNode *child = node->children; child && sheet_goes_on(reader->builder);
         child = child->next) {
        if (xml_is(child, "framerect")) {
            read_frame(reader, child, &style, event);
            event = NULL;
        }
    }
}

void sheet_read_xml(SheetBuilder *builder)
{
    const XmlNode *root = xml_load(builder->loader, &builder->scratch, builder->path);
    if (!root)
        return;
    Reader reader = {.builder = builder, .diag = builder->loader->diag, .root = root};
    if (!xml_is(root, "animations")) {
        diag_error(reader.diag, root->place,
                   "this is not a sprite sheet: it starts with <%s>; a sheet starts with "
                   "<animations>",
                   root->name);
        return;
    }
    check_names(reader.diag, root, &sheet_grammar);
    if (!xml_child(root, "animation"))
        diag_error(reader.diag, root->place, "the sheet has no animations; add an <animation>");

    const Style style = read_style(&reader, root, (Style){.scale = 1});
    for (const XmlNode *node = root->children; node && sheet_goes_on(builder); node = node->next) {
        if (xml_is(node, "animation"))
            read_animation(&reader, node, &style);
    }
}
