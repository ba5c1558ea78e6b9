#include <SDL_image.h>
#include <stdlib.h>
#include <zlib.h>

#include "content/image/decode_limit.h"
#include "content/image/image.h"
#include "platform/file.h"
#include "support/test.h"

#define LITERAL(text) (text), sizeof(text) - 1
#define assert_colors(pixels, ...)                                       \
    assert_memory_equal((pixels).colors, ((const Color[]){__VA_ARGS__}), \
                        sizeof((const Color[]){__VA_ARGS__}))

/* 4x1. Its frame covers the middle two pixels: a red one, and one that is red but transparent. */
static const char GIF[] = "GIF89a\4\0\1\0\x80\0\0\xff\0\0\xff\0\0"
                          "!\xf9\4\1\0\0\1\0"
                          ",\1\0\0\0\2\0\1\0\0\2\2\x44\x0a\0;";

enum { PNG_GREY = 0, PNG_PALETTE = 3 };

static bool try_decode(Diagnostics *diag, const char *path, Color key, Pixels *pixels)
{
    Image image = {.path = path, .key = key};

    if (!image_measure(diag, path, &image.width, &image.height) ||
        !image_decode(diag, &image, pixels))
        return false;
    test_defer(free, pixels->colors);
    return true;
}

static Pixels decode(const char *path, Color key)
{
    Diagnostics diag = {.stream = stderr};
    Pixels pixels;

    assert_true(try_decode(&diag, path, key, &pixels));
    return pixels;
}

static void put_chunk(SDL_RWops *file, const char *type, const void *data, size_t size)
{
    SDL_WriteBE32(file, (Uint32)size);
    SDL_RWwrite(file, type, 1, 4);
    SDL_RWwrite(file, data, 1, size);
    SDL_WriteBE32(file, (Uint32)crc32(crc32(0, (const Bytef *)type, 4), data, (uInt)size));
}

/* 3x1, with the values 0, 1 and 2. Each entry of its palette is the same green. */
static const char *write_png(uint8_t color_type, const char *transparency, size_t size)
{
    const uint8_t header[] = {0, 0, 0, 3, 0, 0, 0, 1, 8, color_type, 0, 0, 0};
    const char *path = scratch_path("a.png");
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    Bytef packed[64];
    uLongf packed_size = sizeof packed;

    assert_non_null(file);
    assert_int_equal(compress(packed, &packed_size, (const Bytef[]){0, 0, 1, 2}, 4), Z_OK);
    SDL_RWwrite(file, "\x89PNG\r\n\x1a\n", 1, 8);
    put_chunk(file, "IHDR", header, sizeof header);
    if (color_type == PNG_PALETTE)
        put_chunk(file, "PLTE", LITERAL("\0\xff\0\0\xff\0\0\xff\0"));
    put_chunk(file, "tRNS", transparency, size);
    put_chunk(file, "IDAT", packed, packed_size);
    put_chunk(file, "IEND", LITERAL(""));
    SDL_RWclose(file);
    return path;
}

/* 2x1 at 32 bits, with the given fourth bytes. */
static const char *write_bmp(char first, char second)
{
    char bmp[] = "BM\x3e\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x20\0"
                 "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                 "\3\2\1?\6\5\4?";

    bmp[57] = first;
    bmp[61] = second;
    return scratch_write_bytes("a.bmp", LITERAL(bmp));
}

static const char *write_jpeg(void)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 24, 16, 24, SDL_PIXELFORMAT_RGB24);
    const int result = IMG_SaveJPG(surface, scratch_path("a.jpg"), 90);

    SDL_FreeSurface(surface);
    assert_int_equal(result, 0);
    return scratch_path("a.jpg");
}

static void a_saved_png_comes_back_exactly_and_takes_a_key(void **state)
{
    Color colors[] = {0xff102030, 0x80405060, 0xffff00ff, 0x40ff00ff};
    const char *path = scratch_path("misnamed.tga");

    assert_true(image_save_png(test_diag(), path, &(Pixels){2, 2, colors}));
    assert_colors(decode(path, 0), 0xff102030, 0x80405060, 0xffff00ff, 0x40ff00ff);
    assert_colors(decode(path, 0xffff00ff), 0xff102030, 0x80405060, 0, 0x40ff00ff);
}

static void a_palettes_transparency_goes_by_index_not_colour(void **state)
{
    assert_colors(decode(write_png(PNG_PALETTE, LITERAL("\xff\0")), 0), 0xff00ff00, 0, 0xff00ff00);
    assert_colors(decode(write_png(PNG_PALETTE, LITERAL("\x80\x40")), 0), 0x8000ff00, 0x4000ff00,
                  0xff00ff00);
}

static void a_part_that_overhangs_the_picture_is_clear_there(void **state)
{
    const Image image = {write_png(PNG_PALETTE, LITERAL("\x80\x40")), 3, 1, 0};
    Picture *picture = picture_open(test_diag(), &image);
    const Pixels part = {2, 2, (Color[]){1, 1, 1, 1}};

    assert_non_null(picture);
    assert_true(picture_read(picture, -1, 0, &part));
    assert_colors(part, 0, 0x8000ff00, 0, 0);
    assert_true(picture_read(picture, 2, -1, &part));
    assert_colors(part, 0, 0, 0xff00ff00, 0);
    assert_true(picture_read(picture, 9, 9, &part));
    assert_colors(part, 0, 0, 0, 0);
    picture_close(picture);
}

static void a_grey_png_keeps_its_shades_beside_a_transparent_one(void **state)
{
    const Pixels pixels = decode(write_png(PNG_GREY, LITERAL("\0\0")), 0);

    assert_colors(pixels, 0, 0xff010101, 0xff020202);
}

static void a_gifs_frame_sits_at_its_offset_with_its_transparency(void **state)
{
    const Pixels pixels = decode(scratch_write_bytes("a.gif", LITERAL(GIF)), 0);

    assert_int_equal(pixels.width, 4);
    assert_colors(pixels, 0, 0xffff0000, 0, 0);
}

static void a_32_bit_bmp_is_opaque_unless_it_uses_its_alpha(void **state)
{
    assert_colors(decode(write_bmp(0, 0), 0), 0xff010203, 0xff040506);
    assert_colors(decode(write_bmp(0x40, 0x7f), 0), 0x40010203, 0x7f040506);
}

static void a_half_written_image_is_never_shown(void **state)
{
    const char *paths[] = {write_png(PNG_PALETTE, LITERAL("\0")), write_bmp(0, 0), write_jpeg(),
                           scratch_write_bytes("a.gif", LITERAL(GIF))};

    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Bytes whole;
        Pixels pixels = decode(paths[i], 0);

        assert_true(file_read(test_arena(), test_diag(), paths[i], 4096, &whole));
        /* The last four bytes may be only a checksum. */
        for (size_t size = 8; size < whole.size - 4; size++) {
            Diagnostics diag = {0};

            assert_false(
                try_decode(&diag, scratch_write_bytes("cut", whole.data, size), 0, &pixels));
            assert_message(&diag, "cut short");
        }
    }
}

/* After an empty extension, SDL_image takes the 1x1 frame for 44 more bytes of it. It then meets a
 * frame of 30000x30000, which no header announced. */
static void a_decoder_is_held_to_the_memory_limit(void **state)
{
    static const char gif[] = "GIF89a\1\0\1\0\x80\0\0\0\0\0\0\0\0!\xf9\0"
                              ",\0\0\0\0\1\0\1\0\0\2\2\x44\1\0"
                              "..............................\0"
                              ",\0\0\0\0\x30\x75\x30\x75\0\2\2\x44\1\0;";
    Diagnostics *diag = test_diag();
    Pixels pixels;

    assert_false(try_decode(diag, scratch_write_bytes("a.gif", LITERAL(gif)), 0, &pixels));
    assert_message(diag, "a.gif: error: decoding the image needs more than the limit of 512 MiB");
    assert_int_equal(decode(write_bmp(0, 0), 0).width, 2);
}

static int can_allocate_past_the_limit(void *unused)
{
    void *memory = SDL_malloc(DECODE_MEMORY_LIMIT + 1);
    const bool is_allocated = memory != NULL;

    SDL_free(memory);
    return is_allocated;
}

static void the_limit_spares_other_threads_and_other_times(void **state)
{
    int elsewhere = 0;

    decode_limit_begin();
    SDL_WaitThread(SDL_CreateThread(can_allocate_past_the_limit, "other", NULL), &elsewhere);
    const int here = can_allocate_past_the_limit(NULL);
    assert_false(decode_limit_end());
    assert_false(here);
    assert_true(elsewhere);
    assert_true(can_allocate_past_the_limit(NULL));
}

static void an_image_that_changed_size_is_refused(void **state)
{
    const Image image = {.path = write_bmp(0, 0), .width = 1, .height = 1};
    Diagnostics *diag = test_diag();
    Pixels pixels;

    assert_false(image_decode(diag, &image, &pixels));
    assert_message(diag, "changed from 1x1 to 2x1");
    assert_null(pixels.colors);
}

static void a_picture_that_cannot_be_saved_is_an_error(void **state)
{
    Diagnostics *diag = test_diag();

    assert_false(image_save_png(diag, scratch_path("absent/a.png"), &(Pixels){1, 1, &(Color){0}}));
    assert_message(diag, "a.png: error: cannot write");
}

int main(void)
{
    return RUN_TESTS(TEST(a_saved_png_comes_back_exactly_and_takes_a_key),
                     TEST(a_palettes_transparency_goes_by_index_not_colour),
                     TEST(a_part_that_overhangs_the_picture_is_clear_there),
                     TEST(a_grey_png_keeps_its_shades_beside_a_transparent_one),
                     TEST(a_gifs_frame_sits_at_its_offset_with_its_transparency),
                     TEST(a_32_bit_bmp_is_opaque_unless_it_uses_its_alpha),
                     TEST(a_half_written_image_is_never_shown),
                     TEST(a_decoder_is_held_to_the_memory_limit),
                     TEST(the_limit_spares_other_threads_and_other_times),
                     TEST(an_image_that_changed_size_is_refused),
                     TEST(a_picture_that_cannot_be_saved_is_an_error));
}
