/* The parts of text.h that know how characters are stored. */
#include "base/text.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xfeff,
    REPLACEMENT = 0xfffd,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    LAST_SURROGATE = 0xdfff,
    LAST_CHARACTER = 0x10ffff,
    NO_CHARACTER = LAST_CHARACTER + 1,
    DOS_END_OF_FILE = 0x1a,
    SAMPLE_SIZE = 4096
};

typedef enum Encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

typedef struct Reader {
    Encoding encoding;
    const uint8_t *at, *end;
} Reader;

/* Moves past one character, or past one byte if there is none. The text ends in a terminator. */
static uint32_t take_utf8(const uint8_t **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (*cursor)++;

    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return NO_CHARACTER;

    const int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return NO_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < smallest[extra] || character > LAST_CHARACTER ||
        (character >= HIGH_SURROGATE && character <= LAST_SURROGATE))
        return NO_CHARACTER;
    *cursor += extra;
    return character;
}

static char *put_utf8(char *out, uint32_t character)
{
    static const uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    *out++ = (char)(leads[extra] | character >> (6 * extra));
    for (int i = extra - 1; i >= 0; i--)
        *out++ = (char)(0x80 | (character >> (6 * i) & 0x3f));
    return out;
}

static uint32_t take_utf16_unit(Reader *reader)
{
    const uint8_t *bytes = reader->at;

    if (reader->end - bytes < 2)
        return NO_CHARACTER;
    reader->at += 2;
    return (uint32_t)(reader->encoding == UTF_16_BIG ? bytes[0] << 8 | bytes[1]
                                                     : bytes[1] << 8 | bytes[0]);
}

static uint32_t take_utf16(Reader *reader)
{
    const uint32_t high = take_utf16_unit(reader);

    if (high < HIGH_SURROGATE || high > LAST_SURROGATE)
        return high;

    const uint32_t low = take_utf16_unit(reader);
    if (high >= LOW_SURROGATE || low < LOW_SURROGATE || low > LAST_SURROGATE)
        return NO_CHARACTER;
    return 0x10000 + ((high - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
}

static uint32_t take_windows_1252(Reader *reader)
{
    static const uint16_t from_0x80[32] = {
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};
    const uint8_t byte = *reader->at++;

    return byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static uint32_t take_character(Reader *reader)
{
    if (reader->encoding == UTF_8)
        return take_utf8(&reader->at);
    return reader->encoding == WINDOWS_1252 ? take_windows_1252(reader) : take_utf16(reader);
}

static bool starts_with(const Bytes *bytes, const char *mark, size_t size)
{
    return bytes->size >= size && memcmp(bytes->data, mark, size) == 0;
}

static bool is_utf8(const Bytes *bytes)
{
    const uint8_t *at = (const uint8_t *)bytes->data;
    const uint8_t *end = at + bytes->size;

    while (at < end) {
        if (*at < 0x80)
            at++;
        else if (take_utf8(&at) == NO_CHARACTER)
            return false;
    }
    return true;
}

static Encoding guess_encoding(const Bytes *bytes)
{
    const size_t sample = bytes->size < SAMPLE_SIZE ? bytes->size : SAMPLE_SIZE;
    size_t zeros[2] = {0};

    if (starts_with(bytes, "\xef\xbb\xbf", 3))
        return UTF_8;
    if (starts_with(bytes, "\xff\xfe", 2))
        return UTF_16_LITTLE;
    if (starts_with(bytes, "\xfe\xff", 2))
        return UTF_16_BIG;

    /* Our formats are mostly ASCII, which UTF-16 stores with every second byte zero. */
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes->data[i] == '\0';
    if (zeros[1] > sample / 4)
        return UTF_16_LITTLE;
    if (zeros[0] > sample / 4)
        return UTF_16_BIG;
    return is_utf8(bytes) ? UTF_8 : WINDOWS_1252;
}

/* No editor writes the codes below the tab. */
static bool is_binary(uint32_t character)
{
    return character < '\t';
}

/* Writes the reader's text at `out`, and returns its end. NULL after an error. */
static char *transcode(Diagnostics *diag, const char *path, Reader *reader, char *out)
{
    const char *start = out;
    Place place = {path, 1};
    uint32_t previous = 0;

    while (reader->at < reader->end) {
        /* Nearly all of a file is printable ASCII, which needs none of the rest. */
        if (reader->encoding == UTF_8 && *reader->at >= ' ' && *reader->at < 0x80) {
            previous = *reader->at++;
            *out++ = (char)previous;
            continue;
        }

        const uint32_t character = take_character(reader);
        if (character == NO_CHARACTER || is_binary(character)) {
            diag_error(diag, place, "%s; save it as plain text in UTF-8",
                       is_binary(character) ? "this is binary data, not a text file"
                                            : "the text has a broken character, or is cut short");
            return NULL;
        }

        const bool is_padding = (character == BYTE_ORDER_MARK && out == start) ||
                                (character == DOS_END_OF_FILE && reader->at == reader->end) ||
                                (character == '\n' && previous == '\r');
        if (!is_padding) {
            out = put_utf8(out, character == '\r' ? '\n' : character);
            place.line += out[-1] == '\n';
        }
        previous = character;
    }
    return out;
}

bool text_decode(Arena *arena, Diagnostics *diag, const char *path, Bytes *bytes)
{
    if (starts_with(bytes, "\xff\xfe\0\0", 4) || starts_with(bytes, "\0\0\xfe\xff", 4))
        return diag_error(diag, (Place){path, 1}, "the text is in UTF-32; save it as UTF-8");

    const uint8_t *data = (const uint8_t *)bytes->data;
    Reader reader = {guess_encoding(bytes), data, data + bytes->size};
    char *text = arena_alloc(arena, bytes->size + 1, reader.encoding == UTF_8 ? 1 : 3);
    if (!text)
        return diag_out_of_memory(diag, (Place){path, 0});

    const char *end = transcode(diag, path, &reader, text);
    if (!end)
        return false;
    *bytes = (Bytes){text, (size_t)(end - text)};
    return true;
}

uint32_t text_next_character(const char **cursor)
{
    const uint8_t *at = (const uint8_t *)*cursor;
    const uint32_t character = *at ? take_utf8(&at) : 0;

    *cursor = (const char *)at;
    return character == NO_CHARACTER ? REPLACEMENT : character;
}
