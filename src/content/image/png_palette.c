#include "content/image/png_palette.h"

#include <string.h>

/* A chunk is a length, a type, its contents and a checksum. */
enum { SIGNATURE_SIZE = 8, TYPE_AT = 4, CONTENTS_AT = 8, FRAME_SIZE = 12 };

static size_t length_of(const uint8_t *chunk)
{
    return (size_t)chunk[0] << 24 | (size_t)chunk[1] << 16 | (size_t)chunk[2] << 8 | chunk[3];
}

static bool has_palette(const Bytes *png)
{
    enum { COLOR_TYPE_AT = 25, INDEXED = 3 };

    return png->size > COLOR_TYPE_AT && memcmp(png->data, "\x89PNG", 4) == 0 &&
           png->data[COLOR_TYPE_AT] == INDEXED;
}

int32_t png_cut_palette_alphas(Bytes *png, uint8_t alphas[PALETTE_LIMIT])
{
    if (!has_palette(png))
        return 0;
    for (size_t at = SIGNATURE_SIZE; png->size - at >= FRAME_SIZE;) {
        uint8_t *chunk = (uint8_t *)png->data + at;
        const size_t length = length_of(chunk);

        if (length > png->size - at - FRAME_SIZE || memcmp(chunk + TYPE_AT, "IDAT", 4) == 0)
            break;
        at += FRAME_SIZE + length;
        if (memcmp(chunk + TYPE_AT, "tRNS", 4) == 0 && length > 0 && length <= PALETTE_LIMIT) {
            memcpy(alphas, chunk + CONTENTS_AT, length);
            memmove(chunk, png->data + at, png->size - at);
            png->size -= FRAME_SIZE + length;
            return (int32_t)length;
        }
    }
    return 0;
}
