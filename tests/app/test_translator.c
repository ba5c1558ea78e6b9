/* Choosing a language in the real game. The codes qq and qr are made up. */
#include <stdlib.h>

#include "app/screens/panel.h"
#include "support/pack.h"
#include "support/player.h"

#define ENTER SDL_SCANCODE_RETURN
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN
#define RIGHT SDL_SCANCODE_RIGHT

static void write_language(const char *pack, const char *code, const char *music)
{
    pack_write(test_format("%s/languages/%s.po", pack, code),
               test_format("msgctxt 'the name of your language'\nmsgid 'English'\nmsgstr 'In %s'\n"
                           "msgctxt 'key'\nmsgid 'Space'\nmsgstr 'Spacja'\n"
                           "msgid 'Music'\nmsgstr '%s'\n",
                           code, music));
}

/* An empty one counts as unset. */
static void set_system(const char *language, const char *all, const char *messages,
                       const char *lang)
{
    SDL_setenv("LANGUAGE", language, 1);
    SDL_setenv("LC_ALL", all, 1);
    SDL_setenv("LC_MESSAGES", messages, 1);
    SDL_setenv("LANG", lang, 1);
}

static const Menu *menu_of(const App *app)
{
    return &((const Panel *)stack_top(&app->stack))->menu;
}

static App *open_options(void)
{
    App *app = player_start_at_title();

    PRESS(app, DOWN, DOWN, ENTER, UP, UP, UP);
    return app;
}

static void the_system_is_asked_in_gettexts_order(void **state)
{
    static const char *const cases[][5] = {
        {"", "", "", "qq_PL.UTF-8", "qq"}, {"", "", "qr_BR", "qq", "qr"},
        {"", "qq", "qr", "qr", "qq"},      {"xx:qr:qq", "qq", "", "", "qr"},
        {"en:qr", "", "", "qq", "en"},     {"xx", "", "", "qq", "qq"},
        {"qq", "C", "", "qq", "en"},       {"", "", "", "xx_XX", "en"}};

    write_language("pack", "qq", "Muzyka");
    write_language("pack", "qr", "Musik");

    App *app = player_start();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        set_system(cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
        app_set_language(app, (LanguageCode){0});
        assert_string_equal(app->translator.code.text, cases[i][4]);
    }
}

static void options_changes_the_language_at_once_and_keeps_it(void **state)
{
    set_system("en", "", "", "");
    write_language("data/packs/polish", "qq", "Muzyka %s%n");

    App *app = open_options();
    const Row *row = &menu_of(app)->rows[menu_of(app)->selected];
    assert_string_equal(row->value, "Automatic");
    for (int32_t i = 0; i < app->translator.languages.count && !text_equal(row->value, "In qq");
         i++)
        PRESS(app, RIGHT);
    assert_string_equal(row->value, "In qq");
    assert_string_equal(menu_of(app)->rows[0].label, "Muzyka %s%n");
    assert_string_equal(app->prompts.items[ACTION_JUMP].label, "Spacja");

    app = open_options();
    assert_contains(test_read(scratch_path("data/settings.json")), "\"language\": \"qq\"");
    assert_string_equal(menu_of(app)->rows[0].label, "Muzyka %s%n");

    assert_true(file_remove(scratch_path("data/packs/polish/languages/qq.po")));
    assert_string_equal(menu_of(open_options())->rows[0].label, "Music");
}

static void a_language_for_one_run_is_not_saved(void **state)
{
    write_language("pack", "qq", "Muzyka");

    App *app = player_start_in("qq");
    assert_string_equal(tr("Music"), "Muzyka");
    assert_true(settings_save(&app->settings, &app->store));
    assert_contains(test_read(scratch_path("data/settings.json")), "\"language\": \"\"");
}

static void a_saved_translation_shows_at_once_and_so_does_its_fault(void **state)
{
    set_system("qq", "", "", "");
    scratch_write("pack/README.md", "");

    App *app = open_options();
    write_language("pack", "qq", "Muzyka");
    player_wait(app, TICKS_PER_SECOND);

    const char *held = tr("Music");
    assert_string_equal(menu_of(app)->rows[0].label, "Muzyka");
    write_language("pack", "qq", "Melodie {1}");
    player_wait(app, TICKS_PER_SECOND);
    assert_contains(app->notice.text, "qq.po:7: error: the translation has {1}");
    assert_string_equal(menu_of(app)->rows[0].label, "Music");
    assert_string_equal(held, "Muzyka");
}

static void the_pack_that_is_played_has_the_last_word(void **state)
{
    set_system("qq", "", "", "");
    write_language("pack", "qq", "From the mod");
    write_language("data/packs/cave", "qq", "From the cave");

    App *app = player_start_at_title();
    assert_string_equal(tr("Music"), "From the mod");
    assert_true(library_use_pack(&app->library, app->diag, scratch_path("data/packs/cave")));
    player_wait(app, 1);
    assert_string_equal(tr("Music"), "From the cave");
}

static void a_notice_from_before_the_language_was_known_is_translated(void **state)
{
    set_system("qq", "", "", "");
    pack_write("pack/languages/qq.po", "msgid 'Settings file damaged'\nmsgstr 'A'\n"
                                       "msgid 'it has no backup'\nmsgstr 'B'\n"
                                       "msgid '{1}: {2}'\nmsgstr '{2}, {1}'\n");
    scratch_write("data/settings.json", "{");
    assert_string_equal(player_start_at_title()->notice.text, "B, A");
}

int main(void)
{
    return RUN_TESTS(TEST(the_system_is_asked_in_gettexts_order),
                     TEST(options_changes_the_language_at_once_and_keeps_it),
                     TEST(a_language_for_one_run_is_not_saved),
                     TEST(a_saved_translation_shows_at_once_and_so_does_its_fault),
                     TEST(the_pack_that_is_played_has_the_last_word),
                     TEST(a_notice_from_before_the_language_was_known_is_translated));
}
