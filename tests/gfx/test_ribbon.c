/* Ribbons, drawn in memory and through a renderer as they are with a GPU. */
#include "gfx/ribbon.h"
#include "support/test.h"

enum { SIZE = 64 };

static void close_canvas(void *canvas)
{
    canvas_close(canvas);
}

/* Returns the pixels of a white ribbon on black. */
static const Color *draw(const RibbonPoint *points, int32_t count)
{
    Canvas *canvas = ARENA_NEW(test_arena(), Canvas, 1);

    test_defer(close_canvas, canvas);
    assert_true(canvas_open_in_memory(canvas, SIZE, SIZE, 1));
    ribbon_draw(canvas, points, count, COLOR_WHITE);
    return canvas->memory;
}

static int32_t level_at(const Color *pixels, int32_t x, int32_t y)
{
    return (int32_t)(pixels[y * SIZE + x] & 0xff);
}

static const RibbonPoint bend[] = {
    {-20, 10, 8, 0.5F}, {20, 20, 8, 0.5F}, {40, 35, 8, 0.5F}, {55, 90, 8, 0.5F}};

static void a_ribbon_has_its_width_and_smooth_edges(void **state)
{
    const Color *pixels = draw((const RibbonPoint[]){{10, 20, 5, 1}, {50, 20, 5, 1}}, 2);

    assert_in_range(level_at(pixels, 30, 18), 253, 255);
    assert_in_range(level_at(pixels, 30, 17), 125, 129);
    assert_int_equal(level_at(pixels, 30, 16), 0);
    assert_int_equal(level_at(pixels, 9, 20) + level_at(pixels, 50, 20), 0);
}

static void a_bend_has_no_gap_and_no_overlap(void **state)
{
    const Color *pixels = draw(bend, COUNT_OF(bend));

    for (int32_t i = 0; i < SIZE * SIZE; i++)
        assert_in_range(pixels[i] & 0xff, 0, 128);
    for (int32_t i = 0; i < 25; i++) {
        assert_in_range(level_at(pixels, 18 + i % 5, 18 + i / 5), 60, 128);
        assert_in_range(level_at(pixels, 38 + i % 5, 33 + i / 5), 60, 128);
    }
}

static void a_ribbon_whose_points_coincide_draws_nothing(void **state)
{
    const Color *pixels = draw((const RibbonPoint[]){{30, 30, 9, 1}, {30, 30, 9, 1}}, 2);

    for (int32_t i = 0; i < SIZE * SIZE; i++)
        assert_int_equal(pixels[i], 0);
}

static void a_renderer_draws_much_the_same(void **state)
{
    const Color *expected = draw(bend, COUNT_OF(bend));
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, SIZE, SIZE, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    int32_t total = 0;
    int32_t difference = 0;

    assert_non_null(renderer);
    ribbon_draw(&(Canvas){.renderer = renderer, .scale = 1}, bend, COUNT_OF(bend), COLOR_WHITE);
    SDL_RenderFlush(renderer);
    for (int32_t i = 0; i < SIZE * SIZE; i++) {
        total += level_at(expected, i, 0);
        difference += int_abs(level_at(expected, i, 0) - level_at(surface->pixels, i, 0));
    }
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    assert_in_range(difference, 0, total / 5);
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_ribbon_has_its_width_and_smooth_edges), TEST(a_bend_has_no_gap_and_no_overlap),
        TEST(a_ribbon_whose_points_coincide_draws_nothing), TEST(a_renderer_draws_much_the_same));
}
