#include <stdlib.h>

#include "support/pack.h"
#include "view/export/contact_sheet.h"

#define MAGENTA UINT32_C(0xffff00ff)

/* Every step shows the same magenta picture of 16x16. */
static bool paint(Loader *loader, const char *frames, Box usual_box, Pixels *page)
{
    Color colors[16 * 16];
    for (int32_t i = 0; i < COUNT_OF(colors); i++)
        colors[i] = MAGENTA;
    assert_true(image_save_png(loader->diag, scratch_path("dot.png"), &(Pixels){16, 16, colors}));
    const char *xml = test_format(
        "<animations><animation name='a' image='dot.png' pivotY='20'>%s</animation></animations>",
        frames);
    const Sheet *sheet = sheet_load(loader, pack_write("dot.xml", xml));
    assert_non_null(sheet);
    return contact_sheet_paint(loader, sheet, usual_box, page);
}

static int32_t count_pixels(Loader *loader, const char *frames, Box usual_box, Color color)
{
    Pixels page;
    assert_true(paint(loader, frames, usual_box, &page));
    int32_t count = 0;
    for (int32_t i = 0; i < page.width * page.height; i++)
        count += page.colors[i] == color;
    free(page.colors);
    return count;
}

static int32_t untouched_pixels(const char *frames, Box usual_box)
{
    return count_pixels(pack_loader(), frames, usual_box, MAGENTA);
}

static void small_art_is_enlarged_without_smoothing(void **state)
{
    assert_int_equal(untouched_pixels(pack_repeat("<framerect/>", 20), (Box){0}), 20 * 96 * 96);
}

static void shapes_are_drawn_over_the_picture(void **state)
{
    const Box left_half = {PX(-8), PX(-20), 0, PX(-4)};
    pack_drawing("mask.bmp", 16, test_format("##%253s#", ""));

    assert_int_equal(untouched_pixels("<framerect/>", left_half), 48 * 96);
    assert_int_equal(untouched_pixels("<framerect shape='none'/>", left_half), 96 * 96);
    assert_int_equal(untouched_pixels("<framerect mask='mask.bmp'/>", left_half), 96 * 96 - 3 * 36);
}

static int32_t white_pixels(Loader *loader, const char *frames)
{
    return count_pixels(loader, frames, (Box){0}, COLOR_WHITE);
}

static void labels_are_drawn_if_there_is_a_font(void **state)
{
    Loader *without_assets = pack_loader();
    without_assets->roots = (Roots){without_assets->roots.folders + 1, 1};

    assert_int_equal(white_pixels(without_assets, "<framerect event='step'/>"), 0);
    assert_no_messages(without_assets->diag);
    assert_true(white_pixels(pack_loader(), "<framerect event='step'/>") >
                white_pixels(pack_loader(), "<framerect/>"));
}

static void a_sheet_too_long_for_one_picture_is_refused(void **state)
{
    Loader *loader = pack_loader();
    Pixels page;

    assert_false(paint(loader, pack_repeat("<framerect/>", 9000), (Box){0}, &page));
    assert_message(loader->diag, "9000 steps do not fit");
}

int main(void)
{
    return RUN_TESTS(TEST(small_art_is_enlarged_without_smoothing),
                     TEST(shapes_are_drawn_over_the_picture),
                     TEST(labels_are_drawn_if_there_is_a_font),
                     TEST(a_sheet_too_long_for_one_picture_is_refused));
}
