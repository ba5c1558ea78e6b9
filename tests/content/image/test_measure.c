#include "content/image/image.h"
#include "support/test.h"

#define PNG_START "\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
#define BMP_START "BM\0\0\0\0\0\0\0\0\0\0\0\0"
#define MEASURE(literal) measure(literal, sizeof(literal) - 1)

/* The size as "WxH", or the message. */
static const char *measure(const char *bytes, size_t size)
{
    Diagnostics *diag = test_diag();
    int32_t width = 0;
    int32_t height = 0;

    if (!image_measure(diag, scratch_write_bytes("a.png", bytes, size), &width, &height))
        return diag->text;
    return test_format("%dx%d", width, height);
}

static void each_format_is_known_by_its_contents(void **state)
{
    assert_string_equal(MEASURE(PNG_START "\0\0\1\2\0\0\0\3"), "258x3");
    assert_string_equal(MEASURE("GIF87a\2\1\3\0"), "258x3");
    assert_string_equal(MEASURE(BMP_START "\x28\0\0\0\2\1\0\0\3\0\0\0"), "258x3");
    assert_string_equal(MEASURE(BMP_START "\x28\0\0\0\2\1\0\0\xfd\xff\xff\xff"), "258x3");
    assert_string_equal(MEASURE(BMP_START "\x0c\0\0\0\2\1\3\0"), "258x3");
}

static void a_jpegs_thumbnail_and_tables_are_passed_over(void **state)
{
    assert_string_equal(MEASURE("\xff\xd8"
                                "\xff\xe1\0\x0b\xff\xc0\0\x11\x08\0\1\0\1"
                                "\xff\xc4\0\2"
                                "\xff\xff\xc2\0\x11\x08\0\3\1\2\3"),
                        "258x3");
}

static void a_jpeg_for_print_is_refused_by_name(void **state)
{
    assert_contains(MEASURE("\xff\xd8\xff\xc0\0\x14\x08\0\3\1\2\4"), "CMYK");
}

static void the_limits_hold_to_the_pixel(void **state)
{
    assert_string_equal(MEASURE("GIF89a\0\x40\1\0"), "16384x1");
    assert_contains(MEASURE("GIF89a\1\x40\1\0"), "16385x1, past the limit");
    assert_string_equal(MEASURE("GIF89a\x40\x1f\x40\x1f"), "8000x8000");
    assert_contains(MEASURE("GIF89a\x41\x1f\x40\x1f"), "8001x8000, past the limit");
    assert_contains(MEASURE(PNG_START "\xff\xff\xff\xff\xff\xff\xff\xff"), "past the limit");
    assert_contains(MEASURE(BMP_START "\x28\0\0\0\1\0\0\0\0\0\0\x80"), "past the limit");
}

static void a_broken_header_gets_its_cause(void **state)
{
    assert_contains(MEASURE(""), "a.png: error: the image file is empty");
    assert_contains(MEASURE("<svg/>"), "export it as PNG, GIF, JPEG or BMP");
    assert_contains(MEASURE(PNG_START "\0\0\0\1"), "the PNG image is cut short");
    assert_contains(MEASURE("\xff\xd8\xff\xe0\xff\xff"), "the JPEG image is cut short");
    assert_contains(MEASURE("GIF89a\0\0\1\0"), "the GIF image is damaged");
}

int main(void)
{
    return RUN_TESTS(TEST(each_format_is_known_by_its_contents),
                     TEST(a_jpegs_thumbnail_and_tables_are_passed_over),
                     TEST(a_jpeg_for_print_is_refused_by_name), TEST(the_limits_hold_to_the_pixel),
                     TEST(a_broken_header_gets_its_cause));
}
