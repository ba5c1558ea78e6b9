/* Which packs' fonts the real game writes in. */
#include "app/screens/panel.h"
#include "app/screens/play_state.h"
#include "support/pack.h"
#include "support/player.h"
#include "support/program.h"

#define ENTER SDL_SCANCODE_RETURN

static void write_pack(const char *folder, const char *title)
{
    pack_write(test_format("%s/pack.json", folder),
               test_format("{'title': '%s', 'font': 'a.ttf'}", title));
    scratch_copy("tests/ui/fixtures/tiny.ttf", test_format("%s/a.ttf", folder));
}

static bool writes_japanese(const Ui *ui)
{
    return font_has_all(&ui->medium, "日本");
}

static void a_pack_has_its_font_in_the_list_and_while_it_is_open(void **state)
{
    write_pack("data/packs/a", "Plain");
    write_pack("data/packs/b", "日本");

    App *app = player_start_at_title();
    PRESS(app, SDL_SCANCODE_DOWN, ENTER);
    assert_screen(app, "packs");

    Menu *menu = &((Panel *)stack_top(&app->stack))->menu;
    const Row *last = &menu->rows[menu->count - 1];
    assert_null(last[-1].typeface);
    assert_true(font_has_all(&(Font){last->typeface, 12}, last->label));
    assert_false(writes_japanese(&app->ui));
    menu->selected = menu->count - 1;
    PRESS(app, ENTER);
    assert_true(writes_japanese(&app->ui));
    PRESS(app, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, ENTER);
    assert_false(writes_japanese(&app->ui));
}

static void a_language_brings_its_packs_font_even_into_an_open_level(void **state)
{
    write_pack("data/packs/a", "Japanese");
    pack_write("data/packs/a/languages/ja.po", "msgid 'Music'\nmsgstr '日本'\n");

    App *app = player_start_playing((PlayRequest){.level = "classic"});
    assert_false(writes_japanese(&app->ui));
    app_set_language(app, language_code("ja"));
    player_wait(app, 1);
    assert_true(writes_japanese(&app->ui));
    assert_true(writes_japanese(&player_play_screen(app)->loaded->view.ui));
}

static void a_saved_font_shows_under_watch(void **state)
{
    pack_write("pack/pack.json", "{}");

    App *app = player_start_playing((PlayRequest){.level = "classic", .watches = true});
    write_pack("pack", "A");
    player_wait(app, 60);
    assert_true(writes_japanese(&player_play_screen(app)->loaded->view.ui));
    assert_true(writes_japanese(&app->ui));
}

int main(void)
{
    return RUN_TESTS(TEST(a_pack_has_its_font_in_the_list_and_while_it_is_open),
                     TEST(a_language_brings_its_packs_font_even_into_an_open_level),
                     TEST(a_saved_font_shows_under_watch));
}
