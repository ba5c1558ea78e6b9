#include "content/parse/po.h"

#include <stdlib.h>
#include <string.h>

#include "platform/encoding.h"

#define BLANKS " \t"

/* The letter after a backslash, and at the same index what the two stand for. */
static const char escape_letters[] = "\"\\ntrabfv";
static const char escaped[] = "\"\\\n\t\r\a\b\f\v";

/* The parts of an entry, in the order that they come. */
typedef enum Part { NOTHING, CONTEXT, ID, PLURAL_ID, TEXT, PLURAL_TEXT } Part;

static const char *const keywords[] = {[CONTEXT] = "msgctxt",
                                       [ID] = "msgid",
                                       [PLURAL_ID] = "msgid_plural",
                                       [TEXT] = "msgstr",
                                       [PLURAL_TEXT] = "msgstr[N]"};

typedef struct Reader {
    Arena *arena;
    Diagnostics *diag;
    Place place;
    PoFile file;

    PoEntry entry;
    Part part;      /* The one that a line with only a string adds to. */
    bool is_broken; /* The entry has been reported. */
    /* Strings are unescaped into the part of the file that has been read, which is never shorter.
     */
    char *string, *end;
} Reader;

static void fault(Reader *reader, int32_t line, const char *message)
{
    if (!reader->is_broken)
        diag_error(reader->diag, (Place){reader->place.file, line}, "%s", message);
    reader->is_broken = true;
}

static void keep_entry(Reader *reader)
{
    PoFile *file = &reader->file;
    PoEntry *entries =
        arena_grow(reader->arena, file->entries, (size_t)file->count, sizeof *entries);

    if (!entries) {
        diag_out_of_memory(reader->diag, reader->place);
        return;
    }
    entries[file->count++] = reader->entry;
    file->entries = entries;
}

static bool is_utf8(const char *text)
{
    return !text || text_valid_size(text, strlen(text)) == strlen(text);
}

static void finish_entry(Reader *reader)
{
    const PoEntry *entry = &reader->entry;

    if (reader->part == NOTHING)
        return;
    if (!entry->id || !entry->text)
        fault(reader, entry->line, "this entry is cut short; give it a msgid and a msgstr");
    else if (!is_utf8(entry->context) || !is_utf8(entry->id) || !is_utf8(entry->text))
        fault(reader, entry->line, "the escapes in this entry are not UTF-8; type the letters");
    else if (!reader->is_broken && (*entry->id || entry->context))
        keep_entry(reader);
    reader->entry = (PoEntry){0};
    reader->part = NOTHING;
    reader->is_broken = false;
}

/* Reads what follows a backslash. Returns 0 if it is no escape. */
static char take_escape(const char **cursor)
{
    const char *letter = **cursor ? strchr(escape_letters, **cursor) : NULL;
    const bool is_hex = **cursor == 'x';
    char digits[4] = "";

    *cursor += letter || is_hex;
    if (letter)
        return escaped[letter - escape_letters];
    for (int32_t i = 0; i < (is_hex ? 2 : 3) && **cursor &&
                        strchr(is_hex ? "0123456789abcdefABCDEF" : "01234567", **cursor);
         i++)
        digits[i] = *(*cursor)++;

    const long code = strtol(digits, NULL, is_hex ? 16 : 8);
    return (char)(code >= '\a' && code <= UINT8_MAX ? code : 0);
}

/* Adds the strings on the rest of a line to the current part. Returns what is wrong, or NULL. */
static const char *take_strings(Reader *reader, const char *at)
{
    do {
        if (*at++ != '"')
            return "there is text outside the quotes; write a quote within them as \\\"";
        while (*at != '"') {
            char byte = *at++;

            if (byte == '\0')
                return "the closing quote is missing; put each line of a text in quotes";
            if (byte == '\\')
                byte = take_escape(&at);
            if (byte == '\0')
                return "this escape is unknown; write a backslash as \\\\";
            *reader->end++ = byte;
        }
        at += 1 + strspn(at + 1, BLANKS);
    } while (*at && *at != '#');
    return NULL;
}

static void add_to_part(Reader *reader, const char *rest)
{
    const char *problem = take_strings(reader, rest);

    *reader->end = '\0';
    if (problem)
        fault(reader, reader->place.line, problem);
    if (reader->end - reader->string > PO_TEXT_LIMIT && !reader->is_broken) {
        diag_error(reader->diag, reader->place, "this text is over the limit of %d KiB; shorten it",
                   PO_TEXT_LIMIT >> 10);
        reader->is_broken = true;
    }
}

static bool may_follow(Part part, Part before)
{
    if (part == PLURAL_TEXT)
        return before == PLURAL_ID || before == PLURAL_TEXT;
    return part == CONTEXT || part == ID || before == ID;
}

/* `room` is where the part's text may be written. */
static void start_part(Reader *reader, Part part, char *room)
{
    PoEntry *entry = &reader->entry;

    if (part == CONTEXT || (part == ID && reader->part != CONTEXT))
        finish_entry(reader);
    if (!may_follow(part, reader->part))
        fault(reader, reader->place.line,
              "this line is out of place; an entry is one msgid and then one msgstr");
    reader->part = part;
    reader->string = reader->end = room;
    if (part == CONTEXT)
        entry->context = room;
    if (part == ID)
        entry->id = room;
    if (part <= ID)
        entry->line = reader->place.line;
    if (part >= TEXT && !entry->text)
        entry->text = room;
    entry->has_plural |= part == PLURAL_ID;
}

static Part part_named(const char *word, size_t length)
{
    if (strncmp(word, "msgstr[", strlen("msgstr[")) == 0 && word[length - 1] == ']')
        return PLURAL_TEXT;
    for (Part part = CONTEXT; part < PLURAL_TEXT; part++) {
        if (strlen(keywords[part]) == length && strncmp(word, keywords[part], length) == 0)
            return part;
    }
    return NOTHING;
}

static void read_comment(Reader *reader, const char *line)
{
    if (reader->part >= TEXT)
        finish_entry(reader);
    if (line[1] == ',' && strstr(line, "fuzzy"))
        reader->entry.is_fuzzy = true;
    /* The flags above an obsolete entry are its own. */
    if (line[1] == '~' && reader->part == NOTHING)
        reader->entry.is_fuzzy = false;
}

static void read_line(Reader *reader, char *line)
{
    const size_t length = strcspn(line, BLANKS "\"");
    const Part part = part_named(line, length);

    if (*line == '#') {
        read_comment(reader, line);
    } else if (part != NOTHING) {
        start_part(reader, part, line);
        add_to_part(reader, line + length + strspn(line + length, BLANKS));
    } else if (*line == '"' && reader->part != NOTHING) {
        add_to_part(reader, line);
    } else if (*line) {
        fault(reader, reader->place.line,
              "this line is not understood; start it with msgid, msgstr, a quote or #");
        if (reader->part == NOTHING)
            start_part(reader, TEXT, line);
    }
}

/* It looks at the bytes before they are decoded, since another charset would not decode. */
static bool check_charset(Diagnostics *diag, const char *path, const char *bytes)
{
    /* A template says CHARSET. */
    static const char *const accepted[] = {"UTF-8", "UTF8", "ASCII", "US-ASCII", "CHARSET"};
    const char *header = strstr(bytes, "\"Content-Type:");
    const char *mark = header ? strstr(header, "charset=") : NULL;
    Place place = {path, 1};
    char name[32];

    if (!mark || mark > header + strcspn(header, "\r\n"))
        return true;
    mark += strlen("charset=");
    (void)snprintf(name, sizeof name, "%.*s", (int)strcspn(mark, "\\\"; \r\n"), mark);
    for (int32_t i = 0; i < COUNT_OF(accepted); i++) {
        if (text_equal_any_case(name, accepted[i]))
            return true;
    }
    for (; bytes < header; bytes++)
        place.line += *bytes == '\n';
    return diag_error(diag, place,
                      "the charset is %s; make it UTF-8, in Poedit's Properties or with msgconv "
                      "--to-code=UTF-8",
                      name);
}

PoFile po_load(Loader *loader, Arena *scratch, const char *path)
{
    Reader reader = {.arena = scratch, .diag = loader->diag, .place = {path, 0}};
    Bytes bytes;

    if (!loader_depend(loader, path) || !file_refuse_special(loader->diag, path) ||
        !file_read(scratch, loader->diag, path, PO_FILE_LIMIT, &bytes) ||
        !check_charset(loader->diag, path, bytes.data) ||
        !text_decode_utf8(scratch, loader->diag, path, &bytes))
        return reader.file;
    for (char *line = NULL;
         reader.file.count <= PO_ENTRY_LIMIT && (line = text_next_line(&bytes.data));) {
        reader.place.line++;
        read_line(&reader, line + strspn(line, BLANKS));
    }
    finish_entry(&reader);
    if (reader.file.count <= PO_ENTRY_LIMIT)
        return reader.file;
    diag_error(loader->diag, (Place){path, reader.file.entries[PO_ENTRY_LIMIT].line},
               "the file is over the limit of %d entries; remove some", PO_ENTRY_LIMIT);
    return (PoFile){0};
}

const char *po_quote(Arena *arena, const char *text)
{
    char *quoted = arena_alloc(arena, strlen(text) + 2, 2);
    char *out = quoted;

    if (!quoted)
        return NULL;
    *out++ = '"';
    for (; *text; text++) {
        const char *special = strchr(escaped, *text);

        if (special)
            *out++ = '\\';
        *out++ = *(special ? &escape_letters[special - escaped] : text);
    }
    *out = '"';
    return quoted;
}
