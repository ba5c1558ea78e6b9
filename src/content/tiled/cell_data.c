#include "content/tiled/cell_data.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "content/tiled/document.h"

#define SPACES " \t\r\n"

enum { GID_BYTES = 4, ZLIB_OR_GZIP_HEADER = 32 };

/* Errors that a decoder returns in place of a size. */
#define TOO_LARGE SIZE_MAX
#define DAMAGED (SIZE_MAX - 1)
#define NO_MEMORY (SIZE_MAX - 2)

static const char *const encodings[] = {"xml", "csv", "base64", NULL};
static const char *const compressions[] = {"none", "zlib", "gzip", "zstd", NULL};

bool cell_format_read(Diagnostics *diag, const XmlNode *layer, const XmlNode *data,
                      CellFormat *format)
{
    int32_t errors = diag->errors;

    format->diag = diag;
    format->layer = layer;
    format->encoding = (Encoding)node_choice(diag, data, "encoding", encodings);
    format->compression = (Compression)node_choice(diag, data, "compression", compressions);
    return diag->errors == errors;
}

static bool check_count(const CellFormat *format, size_t found, size_t count)
{
    return found == count ||
           node_error(format->diag, format->layer,
                      "its data has %zu cells, but its width and height make %zu; mend the size or "
                      "the data",
                      found, count);
}

static bool read_elements(const CellFormat *format, const XmlNode *holder, uint32_t *gids,
                          size_t count)
{
    int32_t errors = format->diag->errors;

    if (!check_count(format, (size_t)node_count_children(holder, "tile"), count))
        return false;
    for (const XmlNode *tile = xml_child(holder, "tile"); tile; tile = node_next(tile)) {
        *gids++ = node_gid(format->diag, tile);
        if (format->diag->errors != errors)
            return false;
    }
    return true;
}

static bool read_csv(const CellFormat *format, const char *text, uint32_t *gids, size_t count)
{
    size_t found = 0;

    for (text += strspn(text, SPACES); *text != '\0'; text += strspn(text, SPACES)) {
        const char *start = text;
        uint64_t gid = 0;

        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX)
            gid = gid * 10 + (uint64_t)(*text++ - '0');
        text += strspn(text, SPACES);
        if (text == start || gid > UINT32_MAX || (*text != ',' && *text != '\0')) {
            return node_error(format->diag, format->layer,
                              "cell %zu of its data is \"%.*s\"; use whole numbers from 0 to "
                              "4294967295, with commas between",
                              found + 1, int_min((int32_t)strcspn(start, ",\n"), 20), start);
        }
        text += *text == ',';
        if (found < count)
            gids[found] = (uint32_t)gid;
        found++;
    }
    return check_count(format, found, count);
}

static int32_t base64_digit(char character)
{
    if (character >= 'A' && character <= 'Z')
        return character - 'A';
    if (character >= 'a' && character <= 'z')
        return character - 'a' + 26;
    if (character >= '0' && character <= '9')
        return character - '0' + 52;
    if (character == '+')
        return 62;
    return character == '/' ? 63 : -1;
}

/* `bytes` has room for as many as `text` has characters. */
static size_t decode_base64(const char *text, uint8_t *bytes)
{
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    size_t size = 0;

    for (; *text != '\0' && *text != '='; text++) {
        int32_t digit = base64_digit(*text);

        if (digit < 0 && strchr(SPACES, *text))
            continue;
        if (digit < 0)
            return DAMAGED;
        bits = (bits & 0xffU) << 6U | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return text[strspn(text, "=" SPACES)] == '\0' ? size : DAMAGED;
}

static size_t unpack_zlib(const uint8_t *packed, size_t size, void *bytes, size_t room)
{
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = bytes, .avail_out = (uInt)room};
    int status = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP_HEADER);

    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        (void)inflateEnd(&stream);
    }
    if (status == Z_MEM_ERROR)
        return NO_MEMORY;
    if (status == Z_STREAM_END && stream.avail_in == 0)
        return room - stream.avail_out;
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_LARGE : DAMAGED;
}

static size_t unpack_zstd(const uint8_t *packed, size_t size, void *bytes, size_t room)
{
    size_t result = ZSTD_decompress(bytes, room, packed, size);

    if (!ZSTD_isError(result))
        return result;
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
        return NO_MEMORY;
    return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? TOO_LARGE : DAMAGED;
}

static size_t unpack(Compression compression, const uint8_t *packed, size_t size, void *bytes,
                     size_t room)
{
    if (size == DAMAGED)
        return DAMAGED;
    if (compression == COMPRESSION_ZSTD)
        return unpack_zstd(packed, size, bytes, room);
    if (compression != COMPRESSION_NONE)
        return unpack_zlib(packed, size, bytes, room);
    if (size > room)
        return TOO_LARGE;
    memcpy(bytes, packed, size);
    return size;
}

static bool read_base64(const CellFormat *format, const char *text, uint32_t *gids, size_t count)
{
    uint8_t *packed = malloc(strlen(text) + 1);

    if (!packed)
        return diag_out_of_memory(format->diag, format->layer->place);

    size_t size =
        unpack(format->compression, packed, decode_base64(text, packed), gids, count * GID_BYTES);

    free(packed);
    if (size == NO_MEMORY)
        return diag_out_of_memory(format->diag, format->layer->place);
    if (size == TOO_LARGE) {
        return node_error(format->diag, format->layer,
                          "its data is larger than the %zu cells that its width and height make; "
                          "mend the size or the data",
                          count);
    }
    if (size == DAMAGED || size % GID_BYTES != 0) {
        return node_error(format->diag, format->layer,
                          "its base64 data (compression: %s) is damaged; restore it from a copy",
                          compressions[format->compression]);
    }
    for (size_t i = 0; i < size / GID_BYTES; i++) {
        const uint8_t *b = (const uint8_t *)&gids[i];

        gids[i] = b[0] | (uint32_t)b[1] << 8U | (uint32_t)b[2] << 16U | (uint32_t)b[3] << 24U;
    }
    return check_count(format, size / GID_BYTES, count);
}

bool cell_data_read(const CellFormat *format, const XmlNode *holder, uint32_t *gids, size_t count)
{
    if (format->encoding == ENCODING_XML)
        return read_elements(format, holder, gids, count);
    if (format->encoding == ENCODING_CSV)
        return read_csv(format, holder->text, gids, count);
    return read_base64(format, holder->text, gids, count);
}
