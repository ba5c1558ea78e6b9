/* The actions of a kind that are only looks. */
#include <stdlib.h>

#include "support/pack.h"
#include "view/export/offscreen.h"

/* Where the kind's feet are, and how far above them its middle is. */
enum { FEET_X = 420, FEET_Y = 240, MIDDLE = 34 };

typedef struct Shown {
    Stage stage;
    Offscreen *offscreen;
    Pixels pixels;
} Shown;

static void close_shown(void *subject)
{
    Shown *shown = subject;

    free(shown->pixels.colors);
    offscreen_close(shown->offscreen);
    stage_free(&shown->stage);
}

/* One view, in which a ball that does `actions` hangs with a block over its upper half. */
static const Pixels *picture_of(const char *actions)
{
    Shown *shown = ARENA_NEW(test_arena(), Shown, 1);
    World world;

    pack_write("kinds/x.json",
               test_format("{'sprite':'governor_works','size':[68,68],'flies':true,'states':{"
                           "'a':{'animation':'smooth','do':['follow 0',%s]}}}",
                           actions));

    const char *map = test_format("! moves: flight\n! x = x\n8\n\n\n\n%11s\n%11s\n\n\n\n\n P E\n%s",
                                  "8", "x", pack_repeat("8", 20));
    const StageRequest request = {.level = pack_write("looks.txt", map),
                                  .roots = pack_loader()->roots};
    assert_non_null(shown);
    assert_true(stage_load(&shown->stage, &request, test_diag()));
    shown->offscreen = offscreen_open(&shown->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(shown->offscreen);
    test_defer(close_shown, shown);
    world_start(&world, &shown->stage.level, shown->stage.level.start);
    world_step(&world, &shown->stage.level, 0, NULL);

    const View *view = &shown->offscreen->view;
    const Frame frame = view_frame(view, &world, &world, 1);
    view_draw_world(view, &frame);
    assert_true(canvas_read(view->canvas, &shown->pixels));
    return &shown->pixels;
}

static bool differ_at(const Pixels *a, const Pixels *b, int32_t x, int32_t y)
{
    const int32_t at = (FEET_Y + y) * a->width + FEET_X + x;

    return a->colors[at] != b->colors[at];
}

static void each_strut_reaches_from_the_middle_to_its_place_and_no_further(void **state)
{
    const Pixels *plain = picture_of("'harmless'");
    const Pixels *strutted = picture_of("'strut x=300 y=-34','strut x=-100 y=66'");

    for (int32_t x = 60; x < 300; x += 10)
        assert_true(differ_at(plain, strutted, x, -MIDDLE));
    assert_false(differ_at(plain, strutted, 330, -MIDDLE));
    assert_true(differ_at(plain, strutted, -90, 90 - MIDDLE));
    assert_false(differ_at(plain, strutted, -125, 125 - MIDDLE));
    assert_false(differ_at(plain, strutted, -90, -MIDDLE));
}

static void what_looms_is_behind_the_tiles(void **state)
{
    enum { IN_BLOCK = -54, UNDER_BLOCK = -20 };
    const Pixels *hidden = picture_of("'hide'");
    const Pixels *looming = picture_of("'loom'");

    assert_true(differ_at(hidden, picture_of("'harmless'"), 0, IN_BLOCK));
    assert_false(differ_at(hidden, looming, 0, IN_BLOCK));
    assert_true(differ_at(hidden, looming, 0, UNDER_BLOCK));
}

int main(void)
{
    return RUN_TESTS(TEST(each_strut_reaches_from_the_middle_to_its_place_and_no_further),
                     TEST(what_looms_is_behind_the_tiles));
}
