#include "support/pack.h"

#include <stdlib.h>
#include <string.h>

enum { BMP_HEADER_SIZE = 54 };

static size_t bmp_row_size(int32_t width)
{
    return ((size_t)width * 3 + 3) / 4 * 4;
}

/* Rows are stored from the bottom up. */
static size_t bmp_offset(int32_t width, int32_t height, int32_t pixel)
{
    return BMP_HEADER_SIZE + (size_t)(height - 1 - pixel / width) * bmp_row_size(width) +
           (size_t)(pixel % width) * 3;
}

static void put_number(uint8_t *at, size_t value)
{
    for (size_t i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

static const char *write_bmp(const char *name, int32_t width, int32_t height, const char *pixels)
{
    const size_t size = BMP_HEADER_SIZE + bmp_row_size(width) * (size_t)height;
    uint8_t *file = ARENA_NEW(test_arena(), uint8_t, size);
    assert_non_null(file);
    file[0] = 'B';
    file[1] = 'M';
    put_number(file + 2, size);
    put_number(file + 10, BMP_HEADER_SIZE);
    put_number(file + 14, 40);
    put_number(file + 18, (size_t)width);
    put_number(file + 22, (size_t)height);
    file[26] = 1;
    file[28] = 24;
    for (int32_t i = 0; pixels[i]; i++)
        memset(file + bmp_offset(width, height, i), pixels[i] == '#' ? 0xff : 0, 3);
    return scratch_write_bytes(name, file, size);
}

const char *pack_picture(const char *name, int32_t width, int32_t height)
{
    return write_bmp(name, width, height, "");
}

const char *pack_drawing(const char *name, int32_t width, const char *pixels)
{
    return write_bmp(name, width, (int32_t)strlen(pixels) / width, pixels);
}

static bool decode_drawing(Diagnostics *diag, const Image *image, Pixels *pixels)
{
    const char *file = test_read(image->path);
    const int32_t count = image->width * image->height;
    *pixels = (Pixels){image->width, image->height, calloc((size_t)count, sizeof(Color))};
    assert_non_null(pixels->colors);
    for (int32_t i = 0; i < count; i++)
        pixels->colors[i] =
            file[bmp_offset(image->width, image->height, i)] ? COLOR_WHITE : 0xff000000;
    return true;
}

Loader *pack_loader(void)
{
    const char **folders = ARENA_NEW(test_arena(), const char *, 2);
    Loader *loader = ARENA_NEW(test_arena(), Loader, 1);
    assert_true(folders && loader);
    folders[0] = "assets";
    folders[1] = scratch_folder();
    *loader = (Loader){.arena = test_arena(),
                       .diag = test_diag(),
                       .roots = {folders, 2},
                       .decode = decode_drawing};
    return loader;
}

const char *pack_write(const char *name, const char *text)
{
    char *copy = test_format("%s", text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return scratch_write(name, copy);
}

const char *pack_repeat(const char *item, int32_t count)
{
    const size_t size = (strlen(item) + 10) * (size_t)count + 1;
    const int before = (int)strcspn(item, "#");
    char *text = ARENA_NEW(test_arena(), char, size);
    assert_non_null(text);
    size_t used = 0;
    for (int32_t i = 0; i < count; i++)
        used += (size_t)(item[before] ? snprintf(text + used, size - used, "%.*s%d%s", before, item,
                                                 i, item + before + 1)
                                      : snprintf(text + used, size - used, "%s", item));
    return text;
}

const char *pack_map(const char *name, const char *objects, const char *properties)
{
    return pack_write(name,
                      test_format("<map orientation='orthogonal' width='10' height='5' "
                                  "tilewidth='40' tileheight='40'>\n"
                                  "<properties>%s</properties>\n"
                                  "<objectgroup>\n"
                                  "%s\n"
                                  "<object id='91' type='solid' y='160' width='240' height='40'/>"
                                  "<object id='92' type='solid' x='320' y='160' width='80' "
                                  "height='40'/></objectgroup></map>",
                                  properties, objects));
}
