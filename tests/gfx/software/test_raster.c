#include "gfx/software/raster.h"
#include "support/test.h"

enum { SIDE = 24 };

#define BLUE UINT32_C(0xff0000ff)
#define RED UINT32_C(0xffff0000)
#define GREEN UINT32_C(0xff00ff00)

static const ColorMod plain = {.tint = COLOR_WHITE};

static Raster blue_raster(void)
{
    const Raster raster = {
        ARENA_NEW(test_arena(), Color, SIDE * SIDE), SIDE, SIDE, SIDE, {0, 0, SIDE, SIDE}};

    raster_fill(&raster, (Rect){-5, -5, 99, 99}, BLUE);
    return raster;
}

static void draw(const Raster *raster, Pixels pixels, Placement placement, ColorMod mod)
{
    Bitmap bitmap;

    assert_true(bitmap_make(&bitmap, &pixels));
    raster_draw(raster, &bitmap, &placement, mod);
    bitmap_free(&bitmap);
}

static Color seen(const Raster *raster, int32_t x, int32_t y)
{
    return raster->colors[y * raster->pitch + x] | 0xff000000;
}

static void each_pixel_covers_as_much_as_its_alpha_says(void **state)
{
    const Raster raster = blue_raster();

    draw(&raster, (Pixels){5, 1, (Color[]){RED, 0x00ffffff, 0x80ff0000, RED, 0x80ff0000}},
         (Placement){.rect = {0, 0, 5, 1}}, plain);
    assert_int_equal(seen(&raster, 0, 0), RED);
    assert_int_equal(seen(&raster, 1, 0), BLUE);
    assert_int_equal(seen(&raster, 2, 0), 0xff80007f);
    assert_int_equal(seen(&raster, 4, 0), 0xff80007f);
    assert_int_equal(seen(&raster, 5, 0), BLUE);
}

static void a_long_row_blends_as_its_pixels_would_alone(void **state)
{
    const Raster together = blue_raster();
    const Raster alone = blue_raster();
    Color colors[SIDE - 1];

    for (int32_t pass = 1; pass <= 20; pass++) {
        for (int32_t x = 0; x < COUNT_OF(colors); x++) {
            colors[x] = (Color)(pass * SIDE + x) * 2654435761U;
            draw(&alone, (Pixels){1, 1, &colors[x]}, (Placement){.rect = {x, 0, 1, 1}}, plain);
        }
        draw(&together, (Pixels){SIDE - 1, 1, colors}, (Placement){.rect = {0, 0, SIDE - 1, 1}},
             plain);
        assert_memory_equal(together.colors, alone.colors, sizeof colors);
    }
}

static void a_mirrored_picture_is_clipped_on_the_right_side(void **state)
{
    Raster raster = blue_raster();

    raster_clip(&raster, (Rect){1, 0, SIDE, SIDE});
    draw(&raster, (Pixels){3, 1, (Color[]){RED, GREEN, COLOR_WHITE}},
         (Placement){{0, 0, 3, 1}, .is_mirrored = true}, plain);
    assert_int_equal(seen(&raster, 0, 0), BLUE);
    assert_int_equal(seen(&raster, 1, 0), GREEN);
    assert_int_equal(seen(&raster, 2, 0), RED);
}

static void a_tint_multiplies_and_a_flash_brightens(void **state)
{
    const Raster raster = blue_raster();

    draw(&raster, (Pixels){1, 1, (Color[]){COLOR_WHITE}}, (Placement){.rect = {0, 0, 1, 1}},
         (ColorMod){.tint = GREEN});
    draw(&raster, (Pixels){1, 1, (Color[]){0xff802000}}, (Placement){.rect = {1, 0, 1, 1}},
         (ColorMod){COLOR_WHITE, .flash = true});
    assert_int_equal(seen(&raster, 0, 0), GREEN);
    assert_int_equal(seen(&raster, 1, 0), 0xffff6000);
}

static void a_quarter_turn_goes_clockwise_about_the_pivot(void **state)
{
    const Raster raster = blue_raster();

    draw(&raster, (Pixels){6, 1, (Color[]){RED, RED, RED, GREEN, GREEN, GREEN}},
         (Placement){{10, 10, 6, 1}, .degrees = 90, .pivot_x = 10, .pivot_y = 10}, plain);
    assert_in_range(seen(&raster, 9, 11) >> 16 & 0xff, 250, 255);
    assert_in_range(seen(&raster, 9, 14) >> 8 & 0xff, 250, 255);
    assert_int_equal(seen(&raster, 13, 10), BLUE);
}

static void nothing_is_drawn_outside_the_clip_at_any_angle(void **state)
{
    Raster raster = blue_raster();

    raster_clip(&raster, (Rect){8, 8, 5, 5});
    for (int32_t degrees = 0; degrees < 360; degrees += 15)
        draw(&raster, (Pixels){2, 2, (Color[]){RED, RED, RED, RED}},
             (Placement){
                 {-30, -30, 80, 80}, degrees % 2, (float)degrees, .pivot_x = 10, .pivot_y = 10},
             plain);
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++)
            assert_int_equal(seen(&raster, x, y),
                             x >= 8 && x < 13 && y >= 8 && y < 13 ? RED : BLUE);
    }
}

static void skipping_the_empty_parts_of_a_turned_picture_loses_no_pixel(void **state)
{
    enum { SIZE = 45 };

    for (int32_t degrees = 1; degrees < 3600; degrees += 7) {
        Color colors[SIZE * SIZE] = {0};
        const Raster skipping = blue_raster();
        const Raster thorough = blue_raster();
        const Placement placement = {
            {-10, -10, SIZE, SIZE}, degrees % 2, (float)degrees, .pivot_x = 12, .pivot_y = 12};
        Bitmap bitmap;

        for (int32_t speck = 1; speck <= 6; speck++)
            colors[degrees * speck * 131 % (SIZE * SIZE)] = RED;
        assert_true(bitmap_make(&bitmap, &(Pixels){SIZE, SIZE, colors}));

        Bitmap unmapped = bitmap;
        unmapped.patches = NULL;
        raster_draw(&skipping, &bitmap, &placement, plain);
        raster_draw(&thorough, &unmapped, &placement, plain);
        bitmap_free(&bitmap);
        assert_memory_equal(skipping.colors, thorough.colors, sizeof(Color) * SIDE * SIDE);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(each_pixel_covers_as_much_as_its_alpha_says),
                     TEST(a_long_row_blends_as_its_pixels_would_alone),
                     TEST(a_mirrored_picture_is_clipped_on_the_right_side),
                     TEST(a_tint_multiplies_and_a_flash_brightens),
                     TEST(a_quarter_turn_goes_clockwise_about_the_pivot),
                     TEST(skipping_the_empty_parts_of_a_turned_picture_loses_no_pixel),
                     TEST(nothing_is_drawn_outside_the_clip_at_any_angle));
}
