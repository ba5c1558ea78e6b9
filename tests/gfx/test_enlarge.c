/* Making pictures larger: art as it is baked, and a software frame as it is shown. */
#include <math.h>

#include "gfx/color.h"
#include "gfx/enlarge.h"
#include "gfx/software/stretch.h"
#include "support/test.h"

#define BLACK UINT32_C(0xff000000)

static void an_edge_stays_steeper_than_with_linear_smoothing(void **state)
{
    Color from[] = {BLACK, BLACK, COLOR_WHITE, COLOR_WHITE};
    Color to[16 * 2];

    assert_true(pixels_enlarge(&(Pixels){4, 1, from}, &(Pixels){16, 2, to}));
    /* Linear smoothing gives 32, 96, 159 and 223. */
    assert_memory_equal(
        to + 5, ((Color[]){BLACK, 0xff151515, 0xff585858, 0xffa7a7a7, 0xffeaeaea, COLOR_WHITE}),
        6 * sizeof(Color));
    assert_int_equal(to[0], BLACK);
    assert_int_equal(to[31], COLOR_WHITE);
}

static void invisible_pixels_lend_no_colour(void **state)
{
    Color from[] = {0x0000ff00, 0x0000ff00, 0xffff0000, 0xffff0000};
    Color to[9];

    assert_true(pixels_enlarge(&(Pixels){1, 4, from}, &(Pixels){1, 9, to}));
    assert_int_equal(color_alpha(to[0]), 0);
    assert_in_range(color_alpha(to[4]), 127, 128);
    for (int32_t i = 4; i < COUNT_OF(to); i++)
        assert_int_equal(to[i] & 0xffffff, 0xff0000);
}

static Raster raster_of(int32_t width, int32_t height)
{
    return (Raster){ARENA_NEW(test_arena(), Color, (width + 1) * height), width, height,
                    .pitch = width + 1};
}

/* Blue rises to the right and green downward, so each pixel says where it came from. */
static Raster ramps(void)
{
    const Raster raster = raster_of(256, 16);

    for (int32_t y = 0; y < raster.height; y++) {
        for (int32_t x = 0; x < raster.width; x++)
            raster.colors[y * raster.pitch + x] = (Color)(y * 16 << 8 | x);
    }
    return raster;
}

static void a_stretched_frame_is_smooth_and_keeps_within_its_rows(void **state)
{
    const Raster from = ramps();
    const Raster to = raster_of(4501, 37);

    raster_stretch(&from, &to);
    for (int32_t y = 0; y < to.height; y++) {
        const float down = fminf(fmaxf(((float)y + 0.5F) * 16 / 37 - 0.5F, 0), 15);

        for (int32_t x = 0; x < to.width; x++) {
            const Color color = to.colors[y * to.pitch + x];

            assert_float_equal(color_channel(color, 0), (float)x * 256 / 4501 - 0.5F, 1.1F);
            assert_float_equal(color_channel(color, 8), down * 16, 1.1F);
        }
        assert_int_equal(to.colors[y * to.pitch + to.width], 0);
    }
}

static void a_whole_multiple_repeats_pixels(void **state)
{
    const Raster from = ramps();
    const Raster to = raster_of(512, 48);

    raster_stretch(&from, &to);
    for (int32_t y = 0; y < to.height; y++) {
        for (int32_t x = 0; x < to.width; x++)
            assert_int_equal(to.colors[y * to.pitch + x], from.colors[y / 3 * from.pitch + x / 2]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(an_edge_stays_steeper_than_with_linear_smoothing),
                     TEST(invisible_pixels_lend_no_colour),
                     TEST(a_stretched_frame_is_smooth_and_keeps_within_its_rows),
                     TEST(a_whole_multiple_repeats_pixels));
}
