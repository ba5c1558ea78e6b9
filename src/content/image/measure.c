/* Reads the headers and the structure of image files, without decoding them and without SDL. */
#include "content/image/image.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/file.h"

/* Room for the largest image, uncompressed. It bounds the time that a walk can take. */
enum { IMAGE_FILE_LIMIT = 256 << 20 };

typedef struct Walk {
    FILE *file;
    int64_t size;
    bool to_the_end; /* Go on past the header. */
    bool cut_short;  /* Something lay past the end of the file. It was read as zeros. */
    bool is_cmyk;    /* SDL_image would take its four inks for colours and alpha. */
    int64_t width, height;
    Rect picture; /* Left empty if it is the whole image. */
} Walk;

static uint32_t take_byte(Walk *walk)
{
    const int byte = getc(walk->file);

    walk->cut_short |= byte == EOF;
    return byte == EOF ? 0 : (uint32_t)byte;
}

static uint32_t take_big_endian(Walk *walk, int size)
{
    uint32_t value = 0;

    for (int i = 0; i < size; i++)
        value = value << 8 | take_byte(walk);
    return value;
}

static uint32_t take_little_endian(Walk *walk, int size)
{
    uint32_t value = 0;

    for (int i = 0; i < size; i++)
        value |= take_byte(walk) << (8 * i);
    return value;
}

/* Short hops are read through, since each seek costs a system call. */
static void skip(Walk *walk, int64_t count)
{
    char passed[256];

    if (count <= (int64_t)sizeof passed)
        walk->cut_short |= fread(passed, 1, (size_t)count, walk->file) != (size_t)count;
    else if (count > walk->size - ftell(walk->file) ||
             fseek(walk->file, (long)count, SEEK_CUR) != 0)
        walk->cut_short = true;
}

/* Each format's walk starts after its signature, and returns false if the file is damaged. */
static bool walk_png(Walk *walk)
{
    enum { IHDR = 0x49484452, IEND = 0x49454e44, IHDR_SIZE = 13, CHECKSUM_SIZE = 4 };
    const uint32_t first_size = take_big_endian(walk, 4);

    if (first_size != IHDR_SIZE || take_big_endian(walk, 4) != IHDR)
        return false;
    walk->width = take_big_endian(walk, 4);
    walk->height = take_big_endian(walk, 4);

    int64_t rest = IHDR_SIZE - 8;
    for (uint32_t type = IHDR; walk->to_the_end && type != IEND && !walk->cut_short;) {
        skip(walk, rest + CHECKSUM_SIZE);
        rest = take_big_endian(walk, 4);
        type = take_big_endian(walk, 4);
    }
    return true;
}

static void skip_gif_palette(Walk *walk, uint32_t flags)
{
    if (flags & 0x80)
        skip(walk, INT64_C(3) << ((flags & 7) + 1));
}

static void skip_gif_blocks(Walk *walk)
{
    for (uint32_t size = take_byte(walk); size > 0; size = take_byte(walk))
        skip(walk, size);
}

static bool walk_gif(Walk *walk)
{
    enum { EXTENSION = '!', FRAME = ',' };

    skip(walk, 2); /* The rest of "GIF87a" or "GIF89a". */
    walk->width = take_little_endian(walk, 2);
    walk->height = take_little_endian(walk, 2);
    if (!walk->to_the_end)
        return true;

    const uint32_t flags = take_byte(walk);
    skip(walk, 2); /* The background and the aspect ratio. */
    skip_gif_palette(walk, flags);

    uint32_t block = take_byte(walk);
    for (; block == EXTENSION; block = take_byte(walk)) {
        skip(walk, 1); /* Its label. */
        skip_gif_blocks(walk);
    }

    Rect *frame = &walk->picture;
    frame->x = (int32_t)take_little_endian(walk, 2);
    frame->y = (int32_t)take_little_endian(walk, 2);
    frame->width = (int32_t)take_little_endian(walk, 2);
    frame->height = (int32_t)take_little_endian(walk, 2);
    skip_gif_palette(walk, take_byte(walk));
    skip(walk, 1); /* The code size. */
    skip_gif_blocks(walk);
    return block == FRAME && frame->x + frame->width <= walk->width &&
           frame->y + frame->height <= walk->height;
}

/* Passes over compressed data, padding and the markers that have no segment. */
static uint32_t next_jpeg_marker(Walk *walk)
{
    enum { PREFIX = 0xff, FIRST_MARKER = 0xc0, FIRST_RESTART = 0xd0, START_OF_IMAGE = 0xd8 };
    uint32_t previous = 0;

    while (!walk->cut_short) {
        const uint32_t byte = take_byte(walk);

        if (previous == PREFIX && byte >= FIRST_MARKER && byte != PREFIX &&
            (byte < FIRST_RESTART || byte > START_OF_IMAGE))
            return byte;
        previous = byte;
    }
    return 0;
}

static bool is_jpeg_frame(uint32_t marker)
{
    /* Three other segments are numbered among the frames. */
    return marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static bool walk_jpeg(Walk *walk)
{
    enum { END_OF_IMAGE = 0xd9, FRAME_START_SIZE = 6, INK_COUNT = 4 };
    bool measured = false;

    while (!walk->cut_short && (walk->to_the_end || !measured)) {
        const uint32_t marker = next_jpeg_marker(walk);

        if (marker == END_OF_IMAGE)
            break;

        int64_t rest = (int64_t)take_big_endian(walk, 2) - 2;
        if (is_jpeg_frame(marker) && !measured) {
            skip(walk, 1); /* The precision. */
            walk->height = take_big_endian(walk, 2);
            walk->width = take_big_endian(walk, 2);
            walk->is_cmyk = take_byte(walk) == INK_COUNT;
            rest -= FRAME_START_SIZE;
            measured = true;
        }
        if (rest < 0)
            return false;
        if (walk->to_the_end || !measured)
            skip(walk, rest);
    }
    return measured;
}

/* Only the header: SDL itself refuses a BMP that is cut short. */
static bool walk_bmp(Walk *walk)
{
    enum { OLD_HEADER_SIZE = 12 };

    skip(walk, 12); /* The file's size, a reserved field and where the pixels start. */
    const uint32_t header_size = take_little_endian(walk, 4);
    const int field_size = header_size == OLD_HEADER_SIZE ? 2 : 4;

    /* The height is negative when the top row comes first. */
    walk->width = (int32_t)take_little_endian(walk, field_size);
    walk->height = llabs((int32_t)take_little_endian(walk, field_size));
    return header_size >= OLD_HEADER_SIZE;
}

typedef struct ImageFormat {
    const char *name, *signature;
    bool (*walk)(Walk *walk);
} ImageFormat;

/* Finds the format from the signature, not the name, and leaves the walk after it. */
static const ImageFormat *identify(Walk *walk)
{
    static const ImageFormat formats[] = {{"PNG", "\x89PNG\r\n\x1a\n", walk_png},
                                          {"GIF", "GIF8", walk_gif},
                                          {"JPEG", "\xff\xd8", walk_jpeg},
                                          {"BMP", "BM", walk_bmp}};
    char start[8] = {0};
    const size_t size = fread(start, 1, sizeof start, walk->file);

    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        const size_t length = strlen(formats[i].signature);

        if (size >= length && memcmp(start, formats[i].signature, length) == 0)
            return fseek(walk->file, (long)length, SEEK_SET) == 0 ? &formats[i] : NULL;
    }
    return NULL;
}

static bool walk_file(Diagnostics *diag, Place place, Walk *walk)
{
    walk->size = fseek(walk->file, 0, SEEK_END) == 0 ? ftell(walk->file) : 0;
    rewind(walk->file);
    if (walk->size > IMAGE_FILE_LIMIT)
        return diag_error(diag, place, "the file is larger than the limit of %d MiB; use a PNG",
                          IMAGE_FILE_LIMIT >> 20);

    const ImageFormat *format = identify(walk);
    if (!format)
        return diag_error(diag, place, "%s; export it as PNG, GIF, JPEG or BMP",
                          walk->size > 0 ? "this is not an image that the game can read"
                                         : "the image file is empty");

    const bool is_valid = format->walk(walk);
    if (walk->width > IMAGE_SIDE_LIMIT || walk->height > IMAGE_SIDE_LIMIT ||
        walk->width * walk->height > IMAGE_PIXEL_LIMIT)
        return diag_error(diag, place,
                          "the image is %lldx%lld, past the limit of %d pixels a side and %d "
                          "million in all; make it smaller",
                          (long long)walk->width, (long long)walk->height, IMAGE_SIDE_LIMIT,
                          IMAGE_PIXEL_LIMIT / 1000000);
    if (walk->cut_short || !is_valid || walk->width <= 0 || walk->height <= 0)
        return diag_error(diag, place, "the %s image is %s; export it again", format->name,
                          walk->cut_short ? "cut short" : "damaged");
    if (walk->is_cmyk)
        return diag_error(diag, place, "the image is in CMYK, for print; export it as RGB");
    return true;
}

static bool walk_path(Diagnostics *diag, const char *path, Walk *walk)
{
    const Place place = {path, 0};

    /* Opening a pipe would wait for ever. */
    if (!file_exists(path) && file_stamp(path) != 0)
        return diag_error(diag, place, "this is not an ordinary file; name an image file");

    walk->file = fopen(path, "rb");
    if (!walk->file)
        return diag_error(diag, place, "cannot read the image: %s; check the path",
                          strerror(errno));

    const bool done = walk_file(diag, place, walk);
    fclose(walk->file);
    return done;
}

bool image_measure(Diagnostics *diag, const char *path, int32_t *width, int32_t *height)
{
    Walk walk = {0};

    if (!walk_path(diag, path, &walk))
        return false;
    *width = (int32_t)walk.width;
    *height = (int32_t)walk.height;
    return true;
}

bool image_inspect(Diagnostics *diag, const char *path, ImageLayout *layout)
{
    Walk walk = {.to_the_end = true};

    if (!walk_path(diag, path, &walk))
        return false;
    *layout = (ImageLayout){(int32_t)walk.width, (int32_t)walk.height, walk.picture};
    if (walk.picture.width == 0)
        layout->picture = (Rect){0, 0, layout->width, layout->height};
    return true;
}
