/* Text as it is drawn: the game's font, a pack's, and a repainted ui/font.png. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/pack.h"
#include "support/program.h"
#include "ui/glyph_cache.h"
#include "ui/ui.h"

enum { WIDTH = 400, HEIGHT = 80, LEFT = 10, MIDDLE = 40 };

typedef struct Page {
    Canvas canvas;
    Ui ui;
    Loader *loader;
} Page;

static void close_page(void *subject)
{
    Page *page = subject;

    ui_close(&page->ui);
    canvas_close(&page->canvas);
}

static Page *open_page_with(Loader *loader, float scale)
{
    Page *page = ARENA_NEW(test_arena(), Page, 1);

    *page = (Page){.ui.canvas = &page->canvas, .loader = loader};
    test_defer(close_page, page);
    assert_true(canvas_open_in_memory(&page->canvas, (int32_t)(WIDTH * scale),
                                      (int32_t)(HEIGHT * scale), scale));
    assert_true(ui_load_fonts(&page->ui, loader, NULL));
    return page;
}

static Page *open_page(void)
{
    return open_page_with(pack_loader(), 1);
}

static void give_pack_a_font(void)
{
    scratch_copy("tests/ui/fixtures/tiny.ttf", "tiny.ttf");
    pack_write("pack.json", "{'font': 'tiny.ttf'}");
}

static size_t pixel_count(const Page *page)
{
    return (size_t)page->canvas.raster->width * (size_t)page->canvas.raster->height;
}

/* What has been drawn since the last call. */
static const Color *take(const Page *page)
{
    Color *colors = ARENA_NEW(test_arena(), Color, pixel_count(page));

    for (size_t i = 0; i < pixel_count(page); i++)
        colors[i] = page->canvas.memory[i] | UINT32_C(0xff000000);
    memset(page->canvas.memory, 0, pixel_count(page) * sizeof(Color));
    return colors;
}

static const Color *drawn(const Page *page, const char *text)
{
    font_draw(&page->canvas, &page->ui.large, LEFT, MIDDLE, ALIGN_LEFT, COLOR_WHITE, text);
    return take(page);
}

static bool look_alike(const Page *page, const char *one, const char *other)
{
    return memcmp(drawn(page, one), drawn(page, other), pixel_count(page) * sizeof(Color)) == 0;
}

/* The bounds of the pixels that have this colour. */
static Rect bounds_of(const Page *page, const Color *colors, Color color)
{
    const int32_t width = page->canvas.raster->width;
    Box box = {INT32_MAX, INT32_MAX, 0, 0};

    for (int32_t i = 0; i < (int32_t)pixel_count(page); i++) {
        if (colors[i] == color)
            box = (Box){int_min(box.left, i % width), int_min(box.top, i / width),
                        int_max(box.right, i % width + 1), i / width + 1};
    }
    return box.right ? (Rect){box.left, box.top, box.right - box.left, box.bottom - box.top}
                     : (Rect){0};
}

static Rect ink_of(const Page *page, const char *text)
{
    return bounds_of(page, drawn(page, text), COLOR_WHITE);
}

static void assert_has_letters(const Page *page, uint32_t first, uint32_t last)
{
    for (uint32_t code = first; code <= last; code++) {
        const char *letter = test_format("%c%c", 0xc0 | code >> 6, 0x80 | (code & 0x3f));

        assert_false(look_alike(page, letter, "日"));
        assert_false(look_alike(page, letter, ""));
    }
}

static void the_font_has_latin_and_cyrillic(void **state)
{
    const Page *page = open_page();
    const char *signs = "‘’‚“”„«»‹›–—…•№€™←↑→↓×★✓";

    assert_has_letters(page, 0xa1, 0x17f);
    assert_has_letters(page, 0x218, 0x21b);
    assert_has_letters(page, 0x400, 0x45f);
    assert_has_letters(page, 0x490, 0x491);
    for (const char *start = signs; text_next_character(&signs); start = signs)
        assert_false(look_alike(page, test_format("%.*s", (int)(signs - start), start), "日"));
    assert_true(look_alike(page, "本", "日"));
    assert_true(look_alike(page, "a\u00a0b\u200b\tc", "a b c"));
}

static void a_decomposed_letter_looks_like_the_whole_one(void **state)
{
    const Page *page = open_page();

    assert_true(look_alike(page, "e\u0301 z\u0307 и\u0306 A\u030a", "é ż й Å"));
    assert_true(ink_of(page, "я\u0301").y < ink_of(page, "я").y - 5);
}

static void letters_are_sharp_and_rimmed_at_any_scale(void **state)
{
    static const float scales[] = {1, 1.6F, 2.25F, 4.5F};
    const float width = font_width(&open_page()->ui.small, "Wave ж");

    for (int32_t i = 0; i < COUNT_OF(scales); i++) {
        const Page *page = open_page_with(pack_loader(), scales[i]);
        const Color *colors = drawn(page, "E");
        const Rect face = bounds_of(page, colors, COLOR_WHITE);

        /* Only whole pixels have these colours, so a blurred edge would fall short. */
        assert_float_equal(face.height, 36 * scales[i], 1.5);
        assert_float_equal(bounds_of(page, colors, COLOR_INK).height, 44 * scales[i], 2);
        assert_float_equal((2 * face.y + face.height), 2 * MIDDLE * scales[i], 2);
        assert_float_equal(font_width(&page->ui.small, "Wave ж"), width, 0);
    }
}

static void pairs_are_kerned_but_digits_keep_one_width(void **state)
{
    const Font *font = &open_page()->ui.large;

    assert_true(font_width(font, "To") < font_width(font, "T") + font_width(font, "o") - 3);
    assert_true(font_width(font, "ГА") < font_width(font, "Г") + font_width(font, "А") - 3);
    for (int32_t number = 10; number < 100; number++)
        assert_float_equal(font_width(font, test_format("%d", number)), font_width(font, "00"), 0);
}

static void a_fitted_line_shrinks_before_it_is_cut(void **state)
{
    const Page *page = open_page();
    const Font *font = &page->ui.large;
    const float whole = font_width(font, "Einstellungen");
    char cut[32];

    assert_true(font_fits(font, "Einstellungen", whole * 0.65F));
    assert_false(font_fits(font, "Einstellungen", whole * 0.55F));
    for (int32_t width = 100; width < (int32_t)whole; width += 30) {
        font_draw_fitted(&page->canvas, font, LEFT, MIDDLE, ALIGN_LEFT, COLOR_WHITE,
                         "Einstellungen", (float)width);

        const Rect ink = bounds_of(page, take(page), COLOR_WHITE);
        assert_in_range(ink.x + ink.width - LEFT, width - 25, width);
    }
    assert_string_equal(
        font_shorten(font, "ae\u0301mmmm", font_width(font, "aé…") + 1, cut, sizeof cut),
        "ae\u0301…");
}

static Area wrapped(const Page *page, const char *text, float width)
{
    return ui_measure(&page->ui,
                      &(Paragraph){&page->ui.small, text, width, ALIGN_LEFT, COLOR_WHITE});
}

static void no_line_is_wider_than_its_paragraph(void **state)
{
    static const char *const items[] = {"w", "日本。", "{jump}", "e\u0301", "ab\u00ad", "a\u00a0"};

    give_pack_a_font();

    const Page *page = open_page();
    for (int32_t i = 0; i < COUNT_OF(items); i++) {
        const char *text = pack_repeat(items[i], 300);
        const Area line = wrapped(page, text, 1e6F);
        const Area size = wrapped(page, text, 150);

        assert_in_range(size.width, 100, 150);
        assert_true(size.height / line.height * 150 >= line.width);
    }
    assert_float_equal(wrapped(page, "abc", 1).height, 3 * wrapped(page, "abc", 100).height, 0);
}

static void a_soft_hyphen_shows_only_where_a_line_breaks(void **state)
{
    const Page *page = open_page();

    assert_float_equal(wrapped(page, "Rotor\u00adbl", 200).width,
                       wrapped(page, "Rotorbl", 200).width, 0);
    assert_float_equal(wrapped(page, "Rotor\u00adblatt", 65).width,
                       wrapped(page, "Rotor-", 65).width, 0);
}

static void a_packs_font_has_what_ours_lacks_and_no_word_mixes_them(void **state)
{
    const float own = font_width(&open_page()->ui.large, "а");

    give_pack_a_font();

    const Page *page = open_page();
    const Font *font = &page->ui.large;
    assert_no_messages(page->loader->diag);
    assert_false(look_alike(page, "本", "日"));
    assert_float_equal(font_width(font, "а"), own, 0);
    assert_float_equal(font_width(font, "ақа"), 3 * font_width(font, "қ"), 0.2);
}

/* The top of the first few columns of ink. */
static int32_t top_at_left(const Page *page, const char *text)
{
    canvas_clip(&page->canvas, (Area){0, 0, LEFT + 10, HEIGHT});
    return ink_of(page, text).y;
}

static void hebrew_runs_right_to_left(void **state)
{
    give_pack_a_font();

    const Page *page = open_page();
    const int32_t tall = top_at_left(page, "\u05d0");
    const int32_t low = top_at_left(page, "\u05d1");

    assert_true(tall < low - 20);
    assert_int_equal(top_at_left(page, "\u05d0\u05d1"), low);
    assert_int_equal(top_at_left(page, "\u05d1 \u05d0"), tall);
    /* The key cap comes first, so it is at the right, outside the clip. */
    ui_write(&page->ui,
             &(Paragraph){&page->ui.small, "a\n{up} \u05d1 \u05d1", WIDTH, ALIGN_LEFT, COLOR_WHITE},
             0, 0);
    assert_int_equal(bounds_of(page, take(page), COLOR_ORANGE).width, 0);
}

static void assert_font_is_refused(const char *cause)
{
    const Page *page = open_page();

    assert_message(page->loader->diag, "tiny.ttf");
    assert_message(page->loader->diag, cause);
    assert_int_equal(page->loader->diag->errors, 0);
    assert_true(ink_of(page, "A").height > 30);
}

static void a_bad_font_is_named_and_left_out(void **state)
{
    const char *good = test_read("tests/ui/fixtures/tiny.ttf");
    static const char no_tables[32] = "\0\1\0\0";

    pack_write("pack.json", "{'font': 'tiny.ttf'}");
    assert_font_is_refused("cannot find");
    scratch_write("tiny.ttf", "<html>Not found</html>");
    assert_font_is_refused("not a TrueType or OpenType font");
    scratch_write_bytes("tiny.ttf", good, 600);
    assert_font_is_refused("cut short");
    scratch_write_bytes("tiny.ttf", no_tables, sizeof no_tables);
    assert_font_is_refused("damaged");
    assert_int_equal(truncate(scratch_path("tiny.ttf"), FONT_FILE_LIMIT + 1), 0);
    assert_font_is_refused("32 MiB");
}

static void live_reload_sees_the_font_and_its_name(void **state)
{
    const Page *without = open_page();

    give_pack_a_font();
    assert_true(loader_is_stale(without->loader));

    const Page *with = open_page();
    assert_false(loader_is_stale(with->loader));
    scratch_write("tiny.ttf", "");
    assert_true(loader_is_stale(with->loader));
}

static void a_repainted_sheet_is_shown_and_ours_fills_in_the_rest(void **state)
{
    enum { CELL = 8, ACROSS = 16 * CELL, DOWN = 14 * CELL, A = 'A' - ' ' };
    const Pixels sheet = {ACROSS, DOWN, ARENA_NEW(test_arena(), Color, ACROSS * DOWN)};
    const Rect own = ink_of(open_page(), "Bż");

    for (int32_t i = 0; i < CELL * CELL; i++)
        sheet.colors[(A / 16 * CELL + i / CELL) * ACROSS + A % 16 * CELL + i % CELL] = COLOR_PINK;
    assert_true(image_save_png(test_diag(), scratch_write("ui/font.png", ""), &sheet));

    const Page *page = open_page();
    const Rect painted = bounds_of(page, drawn(page, "A"), COLOR_PINK);
    const Rect rest = ink_of(page, "Bż");
    assert_rect(painted, LEFT, MIDDLE - 36, 72, 72);
    assert_memory_equal(&rest, &own, sizeof own);
}

static void release_1s_assets_need_only_their_sheet(void **state)
{
    Loader *loader = pack_loader();

    loader->roots = (Roots){loader->roots.folders + 1, 1};
    assert_null(typeface_open(loader, NULL));
    assert_message(loader->diag, "there is no ui/rotorfall.ttf");
    scratch_write("ui/font.png", "");
    scratch_copy("assets/ui/font.png", "ui/font.png");

    const Page *page = open_page_with(loader, 1);
    assert_in_range(ink_of(page, "H").height, 34, 36);
    assert_true(look_alike(page, "ż", "日"));
    assert_true(ink_of(page, "ż").height > 30);
}

static int32_t allocations;
static SDL_malloc_func real_malloc;

static void *SDLCALL counted_malloc(size_t size)
{
    allocations++;
    return real_malloc(size);
}

/* SDL_ttf allocates whenever it renders. */
static int32_t allocations_to_draw(const Page *page, const char *text)
{
    SDL_calloc_func real_calloc = NULL;
    SDL_realloc_func real_realloc = NULL;
    SDL_free_func real_free = NULL;

    SDL_GetMemoryFunctions(&real_malloc, &real_calloc, &real_realloc, &real_free);
    SDL_SetMemoryFunctions(counted_malloc, real_calloc, real_realloc, real_free);
    allocations = 0;
    drawn(page, text);
    SDL_SetMemoryFunctions(real_malloc, real_calloc, real_realloc, real_free);
    return allocations;
}

static void a_letter_is_rendered_once(void **state)
{
    const Page *page = open_page();

    assert_true(allocations_to_draw(page, "0123456789:") > 0);
    assert_int_equal(allocations_to_draw(page, "19:58"), 0);
}

static void a_full_cache_starts_again(void **state)
{
    GlyphCache *cache = ARENA_NEW(test_arena(), GlyphCache, 1);

    for (uint64_t key = 0; key < GLYPH_LIMIT; key++)
        glyph_cache_add(cache, (Glyph){.key = key});
    assert_non_null(glyph_cache_find(cache, 0));
    glyph_cache_add(cache, (Glyph){1, .rect = {0, 0, GLYPH_PIXEL_LIMIT, 1}});
    assert_null(glyph_cache_find(cache, 0));
    glyph_cache_add(cache, (Glyph){2, .rect = {0, 0, 1, 1}});
    assert_null(glyph_cache_find(cache, 1));
    assert_non_null(glyph_cache_find(cache, 2));
    glyph_cache_empty(cache);
}

int main(void)
{
    return RUN_TESTS(
        TEST(the_font_has_latin_and_cyrillic), TEST(a_decomposed_letter_looks_like_the_whole_one),
        TEST(letters_are_sharp_and_rimmed_at_any_scale),
        TEST(pairs_are_kerned_but_digits_keep_one_width),
        TEST(a_fitted_line_shrinks_before_it_is_cut), TEST(no_line_is_wider_than_its_paragraph),
        TEST(a_soft_hyphen_shows_only_where_a_line_breaks),
        TEST(a_packs_font_has_what_ours_lacks_and_no_word_mixes_them),
        TEST(hebrew_runs_right_to_left), TEST(a_bad_font_is_named_and_left_out),
        TEST(live_reload_sees_the_font_and_its_name),
        TEST(a_repainted_sheet_is_shown_and_ours_fills_in_the_rest),
        TEST(release_1s_assets_need_only_their_sheet), TEST(a_letter_is_rendered_once),
        TEST(a_full_cache_starts_again));
}
