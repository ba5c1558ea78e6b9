/* Baking a sprite set of many images, which two threads share. */
#include "gfx/sprite_set.h"
#include "support/test.h"

enum { IMAGE_COUNT = 40, SIDE = 16, BROKEN = 25 };

typedef struct Kitchen {
    SDL_Surface *screen;
    SDL_Renderer *renderer;
    Canvas canvas;
    SpriteSet sprite_set;
    Image images[IMAGE_COUNT];
    const Sprite *sprites[IMAGE_COUNT];
} Kitchen;

static void close_kitchen(void *subject)
{
    Kitchen *kitchen = subject;

    sprite_set_free(&kitchen->sprite_set);
    canvas_close(&kitchen->canvas);
    if (kitchen->renderer)
        SDL_DestroyRenderer(kitchen->renderer);
    SDL_FreeSurface(kitchen->screen);
}

static Color color_of(int32_t image)
{
    return 0xff000000 | (Color)(image + 1) * 0x010203;
}

static void order_plain_image(Kitchen *kitchen, int32_t number)
{
    Color colors[SIDE * SIDE];
    Image *image = &kitchen->images[number];

    for (int32_t i = 0; i < COUNT_OF(colors); i++)
        colors[i] = color_of(number);
    *image = (Image){scratch_path(test_format("%d.png", number)), SIDE, SIDE, 0};
    assert_true(image_save_png(test_diag(), image->path, &(Pixels){SIDE, SIDE, colors}));
    kitchen->sprites[number] =
        sprite_set_order_image(&kitchen->sprite_set, image, (Area){0, 0, SIDE, SIDE});
}

/* SDL's software renderer stands in for a GPU. */
static Kitchen *open_kitchen(bool with_textures)
{
    Kitchen *kitchen = ARENA_NEW(test_arena(), Kitchen, 1);

    test_defer(close_kitchen, kitchen);
    kitchen->screen = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    assert_non_null(kitchen->screen);
    kitchen->renderer = with_textures ? SDL_CreateSoftwareRenderer(kitchen->screen) : NULL;
    assert_int_equal(kitchen->renderer != NULL, with_textures);
    assert_true(canvas_open(&kitchen->canvas, kitchen->renderer, 1));
    if (!with_textures)
        canvas_draw_on(&kitchen->canvas, kitchen->screen->pixels, SIDE, SIDE, SIDE);
    kitchen->sprite_set = (SpriteSet){.canvas = &kitchen->canvas, .diag = test_diag()};
    for (int32_t i = 0; i < IMAGE_COUNT; i++)
        order_plain_image(kitchen, i);
    return kitchen;
}

static void assert_each_sprite_shows_its_image(Kitchen *kitchen)
{
    assert_true(sprite_set_bake(&kitchen->sprite_set));
    for (int32_t i = 0; i < IMAGE_COUNT; i++) {
        sprite_draw(&kitchen->canvas, kitchen->sprites[i], 0, 0);
        if (kitchen->renderer)
            SDL_RenderFlush(kitchen->renderer);
        assert_int_equal(((const Color *)kitchen->screen->pixels)[SIDE + 1], color_of(i));
    }
}

static void every_order_becomes_a_bitmap(void **state)
{
    assert_each_sprite_shows_its_image(open_kitchen(false));
}

static void every_order_becomes_a_texture(void **state)
{
    assert_each_sprite_shows_its_image(open_kitchen(true));
}

static void a_broken_image_is_named_once_whichever_thread_met_it(void **state)
{
    Kitchen *kitchen = open_kitchen(true);

    scratch_write(test_format("%d.png", BROKEN), "not a picture");
    assert_false(sprite_set_bake(&kitchen->sprite_set));
    assert_int_equal(kitchen->sprite_set.diag->errors, 1);
    assert_contains(diag_first_error(kitchen->sprite_set.diag), test_format("%d.png", BROKEN));
}

/* Orders different sprites that each cover `side` world pixels, and returns the last. */
static const Sprite *order_huge(Kitchen *kitchen, int32_t count, float side)
{
    const Sprite *last = NULL;

    for (int32_t i = 0; i < count; i++)
        last = sprite_set_order_image(&kitchen->sprite_set, &kitchen->images[0],
                                      (Area){(float)-i, 0, side, side});
    return last;
}

static void pictures_too_heavy_for_a_large_window_are_baked_at_a_lower_scale(void **state)
{
    Kitchen *kitchen = open_kitchen(false);
    const Sprite *huge = order_huge(kitchen, 8, 2048);

    kitchen->canvas.scale = 2;
    assert_true(sprite_set_bake(&kitchen->sprite_set));
    assert_message(kitchen->sprite_set.diag, "/0.png: warning: this level's pictures");
    assert_int_equal(huge->texture.bitmap.width, 2048);

    /* It still covers its whole area. */
    sprite_draw(&kitchen->canvas, huge, -2032, -2039);
    assert_int_equal(((const Color *)kitchen->screen->pixels)[SIDE * SIDE - 1], color_of(0));
}

static void a_picture_that_is_ordered_many_times_counts_once(void **state)
{
    Kitchen *kitchen = open_kitchen(false);

    for (int32_t i = 0; i < 1000; i++)
        order_huge(kitchen, 1, 512);
    assert_true(sprite_set_bake(&kitchen->sprite_set));
    assert_no_messages(kitchen->sprite_set.diag);
}

static void pictures_too_heavy_for_any_scale_are_refused_before_any_is_baked(void **state)
{
    Kitchen *kitchen = open_kitchen(false);
    const Sprite *huge = order_huge(kitchen, 200, 4096);

    assert_false(sprite_set_bake(&kitchen->sprite_set));
    assert_message(kitchen->sprite_set.diag, "more than 128 million pixels, even at a lower");
    assert_true(sprite_is_blank(huge));
}

int main(void)
{
    return RUN_TESTS(TEST(every_order_becomes_a_bitmap), TEST(every_order_becomes_a_texture),
                     TEST(a_broken_image_is_named_once_whichever_thread_met_it),
                     TEST(pictures_too_heavy_for_a_large_window_are_baked_at_a_lower_scale),
                     TEST(a_picture_that_is_ordered_many_times_counts_once),
                     TEST(pictures_too_heavy_for_any_scale_are_refused_before_any_is_baked));
}
