#include "platform/encoding.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "platform/system.h"

#define UTF_8_MARK "\xef\xbb\xbf"

enum { DOS_END_OF_FILE = 0x1a, SAMPLE_SIZE = 4096 };

static bool starts_with(const Bytes *bytes, const char *mark, size_t size)
{
    return bytes->size >= size && memcmp(bytes->data, mark, size) == 0;
}

static Encoding guess_encoding(const Bytes *bytes)
{
    const size_t sample = bytes->size < SAMPLE_SIZE ? bytes->size : SAMPLE_SIZE;
    size_t zeros[2] = {0};

    if (starts_with(bytes, UTF_8_MARK, 3))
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
    return text_valid_size(bytes->data, bytes->size) == bytes->size ? UTF_8 : WINDOWS_1252;
}

/* As system_to_utf8, for any encoding. */
static int convert(Encoding encoding, Bytes bytes, Bytes *text)
{
    if (encoding != UTF_8)
        return system_to_utf8(encoding, bytes, text);
    text->size = text_valid_size(bytes.data, bytes.size);
    memcpy(text->data, bytes.data, text->size);
    return text->size < bytes.size ? EILSEQ : 0;
}

/* Drops byte-order marks at the start and DOS's mark at the end, and makes every line end "\n".
 * Counts lines in `place`. Fails at a code below the tab, which no editor writes. */
static bool normalize(Diagnostics *diag, Place *place, Encoding encoding, Bytes *text)
{
    const char *at = text->data;
    const char *end = at + text->size;
    char *out = text->data;
    bool has_warned = false;

    while (strncmp(at, UTF_8_MARK, 3) == 0)
        at += 3;
    if (at < end && end[-1] == DOS_END_OF_FILE)
        end--;
    for (; at < end; at++) {
        if ((uint8_t)*at < '\t')
            return diag_error(
                diag, *place,
                "this is binary data, not a text file; save it as plain text in UTF-8");
        if (encoding == WINDOWS_1252 && *at == '\xc2' && (uint8_t)at[1] < 0xa0 && !has_warned) {
            diag_warning(
                diag, *place,
                "the byte 0x%02X is no character in UTF-8 or Windows-1252, so some letters "
                "may be wrong; save the file as UTF-8",
                (uint8_t)at[1]);
            has_warned = true;
        }
        if (*at == '\r' && at[1] == '\n')
            at++;
        *out = (char)(*at == '\r' ? '\n' : *at);
        place->line += *out++ == '\n';
    }
    *out = '\0';
    text->size = (size_t)(out - text->data);
    return true;
}

static bool decode(Arena *arena, Diagnostics *diag, const char *path, Encoding encoding,
                   Bytes *bytes)
{
    Bytes text = {arena_alloc(arena, bytes->size + 1, encoding == UTF_8 ? 1 : UTF_8_GROWTH), 0};
    Place place = {path, 1};
    if (!text.data)
        return diag_out_of_memory(diag, (Place){path, 0});

    /* The text before a broken character is normalized too, which finds that character's line. */
    const int error = convert(encoding, *bytes, &text);
    if (!normalize(diag, &place, encoding, &text))
        return false;
    if (error != 0)
        return diag_error(diag, place, "%s; save it as plain text in UTF-8",
                          error == EILSEQ ? "the text has a broken character, or is cut short"
                                          : "this system cannot convert the text's encoding");
    *bytes = text;
    return true;
}

bool text_decode(Arena *arena, Diagnostics *diag, const char *path, Bytes *bytes)
{
    if (starts_with(bytes, "\xff\xfe\0\0", 4) || starts_with(bytes, "\0\0\xfe\xff", 4))
        return diag_error(diag, (Place){path, 1}, "the text is in UTF-32; save it as UTF-8");
    return decode(arena, diag, path, guess_encoding(bytes), bytes);
}

bool text_decode_utf8(Arena *arena, Diagnostics *diag, const char *path, Bytes *bytes)
{
    return decode(arena, diag, path, UTF_8, bytes);
}
