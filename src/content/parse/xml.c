#include "content/parse/xml.h"

#include <expat.h>
#include <inttypes.h>
#include <string.h>

/* An element whose end tag has not come yet. */
typedef struct OpenElement {
    XmlNode *node, *last_child;
    char *text;
    size_t text_length, text_capacity;
} OpenElement;

typedef struct TreeBuilder {
    XML_Parser parser;
    Arena *arena;
    Diagnostics *diag;
    const char *path, *source;
    OpenElement open[NESTING_LIMIT + 1]; /* The first stands for the document. */
    int32_t depth;
    bool names_dtd, failed;
} TreeBuilder;

static Place current_place(const TreeBuilder *builder)
{
    return (Place){builder->path, (int32_t)XML_GetCurrentLineNumber(builder->parser)};
}

/* Stops the parser. expat may still call a handler or two afterward. */
static void stop(TreeBuilder *builder)
{
    builder->failed = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void stop_out_of_memory(TreeBuilder *builder)
{
    diag_out_of_memory(builder->diag, current_place(builder));
    stop(builder);
}

static const char *const *copy_attributes(Arena *arena, const char **attributes)
{
    static const char *const none[] = {NULL};
    size_t count = 0;

    while (attributes[count])
        count++;
    if (count == 0)
        return none;

    const char **copy = ARENA_NEW(arena, const char *, count + 1);
    for (size_t i = 0; copy && i < count; i++) {
        copy[i] = arena_text(arena, attributes[i], strlen(attributes[i]));
        if (!copy[i])
            return NULL;
    }
    return copy;
}

static void refuse_entity(TreeBuilder *builder, const char *name, size_t length)
{
    diag_error(builder->diag, current_place(builder),
               "the entity &%.*s; is unknown; write the character itself", (int)length, name);
    stop(builder);
}

static bool starts_with_known_entity(const char *text)
{
    static const char *const known[] = {"&#", "&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};

    for (int32_t i = 0; i < COUNT_OF(known); i++) {
        if (strncmp(text, known[i], strlen(known[i])) == 0)
            return true;
    }
    return false;
}

/* Where a DTD might have declared it, expat drops an unknown entity from an attribute silently. */
static void check_entities_in_tag(TreeBuilder *builder)
{
    const char *at = builder->source + XML_GetCurrentByteIndex(builder->parser);
    const char *end = at + XML_GetCurrentByteCount(builder->parser);

    for (; at < end && !builder->failed; at++) {
        if (*at == '&' && !starts_with_known_entity(at))
            refuse_entity(builder, at + 1, strcspn(at + 1, ";"));
    }
}

static void on_start_tag(void *user, const char *name, const char **attributes)
{
    TreeBuilder *builder = user;

    if (builder->names_dtd)
        check_entities_in_tag(builder);
    if (builder->failed)
        return;
    if (builder->depth == NESTING_LIMIT) {
        diag_error(builder->diag, current_place(builder),
                   "elements are nested deeper than the limit of %d; flatten them", NESTING_LIMIT);
        stop(builder);
        return;
    }

    const XmlNode element = {.name = arena_text(builder->arena, name, strlen(name)),
                             .attributes = copy_attributes(builder->arena, attributes),
                             .text = "",
                             .place = current_place(builder)};
    XmlNode *node = ARENA_NEW(builder->arena, XmlNode, 1);
    if (!node || !element.name || !element.attributes) {
        stop_out_of_memory(builder);
        return;
    }
    *node = element;

    OpenElement *parent = &builder->open[builder->depth];
    if (parent->last_child)
        parent->last_child->next = node;
    else
        parent->node->children = node;
    parent->last_child = node;
    builder->open[++builder->depth] = (OpenElement){.node = node};
}

static void on_end_tag(void *user, const char *name)
{
    TreeBuilder *builder = user;

    (void)name;
    if (!builder->failed)
        builder->depth--;
}

/* Text comes in pieces, often a line at a time. */
static void on_text(void *user, const char *piece, int piece_length)
{
    TreeBuilder *builder = user;
    OpenElement *element = &builder->open[builder->depth];
    const size_t length = element->text_length + (size_t)piece_length;

    if (builder->failed)
        return;
    if (length >= element->text_capacity) {
        element->text_capacity += length + 1;
        element->text = arena_alloc(builder->arena, element->text_capacity, 1);
        if (!element->text) {
            stop_out_of_memory(builder);
            return;
        }
        element->node->text = memcpy(element->text, element->node->text, element->text_length);
    }
    memcpy(element->text + element->text_length, piece, (size_t)piece_length);
    element->text_length = length;
}

/* Entities and default attributes are both declared there, and both can make a small file huge.
 * Old versions of Tiled write a DOCTYPE that only names a DTD, which is never fetched. */
static void on_doctype(void *user, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    TreeBuilder *builder = user;

    (void)name;
    (void)public_id;
    builder->names_dtd = system_id != NULL;
    if (has_declarations) {
        diag_error(builder->diag, current_place(builder),
                   "entity and other declarations are not supported; remove the <!DOCTYPE [...]>");
        stop(builder);
    }
}

static void on_unknown_entity(void *user, const char *name, int is_parameter)
{
    (void)is_parameter;
    refuse_entity(user, name, strlen(name));
}

static void report_syntax(const TreeBuilder *builder)
{
    const enum XML_Error error = XML_GetErrorCode(builder->parser);
    const XmlNode *open = builder->open[builder->depth].node;
    const Place place = current_place(builder);

    if (error == XML_ERROR_NO_MEMORY)
        diag_out_of_memory(builder->diag, place);
    else if (error == XML_ERROR_NO_ELEMENTS && builder->depth == 0)
        diag_error(builder->diag, place, "the file is empty, or holds no XML; save it again");
    else if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_TAG_MISMATCH)
        diag_error(builder->diag, place, "bad XML: <%s> on line %d is not closed; add </%s>",
                   open->name, open->place.line, open->name);
    else
        diag_error(builder->diag, place, "bad XML at column %lu: %s; mend it, or save it again",
                   (unsigned long)XML_GetCurrentColumnNumber(builder->parser) + 1,
                   XML_ErrorString(error));
}

/* XML allows nothing before its declaration, but pasted files often start with a blank line.
 * Swapping the two keeps every later line's number. */
static void put_declaration_first(char *text)
{
    const size_t blank = strspn(text, " \t\n");
    const char *end = strncmp(text + blank, "<?xml", 5) == 0 ? strstr(text, "?>") : NULL;
    size_t line_ends = 0;

    if (blank == 0 || !end)
        return;
    for (size_t i = 0; i < blank; i++)
        line_ends += text[i] == '\n';

    const size_t length = (size_t)(end - text) + strlen("?>") - blank;
    memmove(text, text + blank, length);
    memset(text + length, ' ', blank);
    memset(text + length, '\n', line_ends);
}

static const XmlNode *parse(Arena *arena, Diagnostics *diag, const char *path, Bytes text)
{
    XmlNode document = {0};
    /* The text is UTF-8 by now, whatever its declaration says. */
    TreeBuilder builder = {.parser = XML_ParserCreate("UTF-8"),
                           .arena = arena,
                           .diag = diag,
                           .path = path,
                           .source = text.data,
                           .open = {{.node = &document}}};

    if (!builder.parser) {
        diag_out_of_memory(diag, (Place){path, 0});
        return NULL;
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start_tag, on_end_tag);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    XML_SetSkippedEntityHandler(builder.parser, on_unknown_entity);

    put_declaration_first(text.data);
    const bool done = XML_Parse(builder.parser, text.data, (int)text.size, true) == XML_STATUS_OK;
    if (!done && !builder.failed)
        report_syntax(&builder);
    XML_ParserFree(builder.parser);
    return done ? document.children : NULL;
}

const XmlNode *xml_load(Loader *loader, Arena *scratch, const char *path)
{
    Arena source = {0};
    Bytes text;
    const XmlNode *root = NULL;

    if (loader_read_text(loader, &source, path, &text))
        root = parse(scratch, loader->diag, path, text);
    arena_free(&source);
    return root;
}

bool xml_is(const XmlNode *node, const char *name)
{
    return text_equal_any_case(node->name, name);
}

const XmlNode *xml_child(const XmlNode *node, const char *name)
{
    const XmlNode *child = node->children;

    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

const char *xml_attribute(const XmlNode *node, const char *name)
{
    for (const char *const *pair = node->attributes; *pair; pair += 2) {
        if (text_equal_any_case(pair[0], name))
            return pair[1];
    }
    return NULL;
}

int64_t xml_integer(Diagnostics *diag, const XmlNode *node, const char *name, int64_t fallback,
                    int64_t low, int64_t high)
{
    const char *text = xml_attribute(node, name);
    int64_t value = 0;

    if (!text)
        return fallback;
    if (text_to_integer(text, &value) && value >= low && value <= high)
        return value;
    diag_error(diag, node->place,
               "<%s> has %s=\"%.60s\"; give a whole number from %" PRId64 " to %" PRId64,
               node->name, name, text, low, high);
    return fallback;
}

double xml_real(Diagnostics *diag, const XmlNode *node, const char *name, double fallback,
                double low, double high)
{
    const char *text = xml_attribute(node, name);
    double value = 0;

    if (!text)
        return fallback;
    if (text_to_real(text, &value) && value >= low && value <= high)
        return value;
    diag_error(diag, node->place, "<%s> has %s=\"%.60s\"; give a number from %.10g to %.10g%s",
               node->name, name, text, low, high,
               strchr(text, ',') ? ", with a point and no comma" : "");
    return fallback;
}

bool xml_flag(Diagnostics *diag, const XmlNode *node, const char *name, bool fallback)
{
    const char *text = xml_attribute(node, name);

    if (!text)
        return fallback;
    if (text_equal_any_case(text, "true") || text_equal(text, "1"))
        return true;
    if (text_equal_any_case(text, "false") || text_equal(text, "0"))
        return false;
    diag_error(diag, node->place, "<%s> has %s=\"%.60s\"; give true or false", node->name, name,
               text);
    return fallback;
}
