#include <math.h>

#include "gfx/framing.h"
#include "sim/units.h"
#include "support/pack.h"

static void common_screens_are_filled_at_their_exact_scale(void **state)
{
    static const struct {
        int32_t width, height;
        float scale;
    } screens[] = {{800, 480, 1},     {854, 480, 1},       {1280, 720, 1.5F},  {1280, 800, 1.6F},
                   {1366, 768, 1.6F}, {1920, 1080, 2.25F}, {2560, 1600, 3.2F}, {3840, 2160, 4.5F}};

    for (int32_t i = 0; i < COUNT_OF(screens); i++) {
        const Framing framing = framing_of(screens[i].width, screens[i].height);

        assert_rect(framing.picture, 0, 0, screens[i].width, screens[i].height);
        assert_float_equal(framing_native_scale(framing), screens[i].scale, 1e-6F);
    }
}

static void wider_and_taller_windows_get_bars(void **state)
{
    const Rect wide = framing_of(3440, 1440).picture;
    const Rect tall = framing_of(800, 1000).picture;

    assert_rect(wide, 439, 0, 2562, 1440);
    assert_rect(tall, 0, 250, 800, 500);
}

static void any_window_shows_the_playfield_and_no_more_than_a_cell_round_it(void **state)
{
    for (int32_t width = 1; width < 9000; width += 1 + width / 37) {
        for (int32_t height = 1; height < 9000; height += 1 + height / 41) {
            const Framing framing = framing_of(width, height);
            const SDL_Point shown = framing_canvas_size(framing, 1);
            const float cell = framing_native_scale(framing) * CELL_PIXELS;

            assert_in_range(shown.x, VIEW_WIDTH, VIEW_WIDTH + 2 * CELL_PIXELS);
            assert_in_range(shown.y, VIEW_HEIGHT, VIEW_HEIGHT + 2 * CELL_PIXELS);
            assert_float_equal(cell, roundf(cell), 1e-4F);
            assert_in_range((int32_t)roundf(cell), CELL_PIXELS, 192);
            if (width * 10 >= height * 16 && width * 9 <= height * 16)
                assert_rect(framing.picture, 0, 0, width, height);
        }
    }
}

static void a_point_of_the_window_is_found_in_the_playfield(void **state)
{
    const SDL_FPoint corner = framing_to_playfield(framing_of(1920, 1080), 60, 0);
    const SDL_FPoint past = framing_to_playfield(framing_of(3440, 1440), 3001, 1440);

    assert_float_equal(corner.x, 0, 0.01F);
    assert_float_equal(corner.y, 0, 0.01F);
    assert_float_equal(past.x, VIEW_WIDTH + SCREEN_MARGIN_X, 0.01F);
    assert_float_equal(past.y, VIEW_HEIGHT, 0.01F);
}

int main(void)
{
    return RUN_TESTS(TEST(common_screens_are_filled_at_their_exact_scale),
                     TEST(wider_and_taller_windows_get_bars),
                     TEST(any_window_shows_the_playfield_and_no_more_than_a_cell_round_it),
                     TEST(a_point_of_the_window_is_found_in_the_playfield));
}
