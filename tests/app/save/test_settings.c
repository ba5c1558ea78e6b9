#include "app/save/settings.h"
#include "support/pack.h"

static void close_store(void *store)
{
    store_close(store);
}

/* With NULL, there is no file yet. */
static Store *store_with_settings(const char *text)
{
    Store *store = ARENA_NEW(test_arena(), Store, 1);

    assert_non_null(store);
    if (text)
        pack_write("settings.json", text);
    store_open(store, test_diag(), scratch_folder());
    test_defer(close_store, store);
    return store;
}

static void assert_is_the_fixture(Settings settings)
{
    const Assists assists = settings.assists;
    Bindings bindings = bindings_default();

    assert_true(settings.fullscreen && settings.timer && settings.high_contrast);
    assert_false(settings.vsync || settings.ghost || settings.shake || settings.flashes ||
                 settings.rumble);
    assert_int_equal(settings.window_width, 1600);
    assert_int_equal(settings.window_height, 960);
    assert_int_equal(settings.music_volume, 15);
    assert_int_equal(settings.effects_volume, 100);
    assert_int_equal(settings.dead_zone, 45);
    assert_int_equal(assists.speed, 60);
    assert_true(assists.invincible && assists.endless_rotor && assists.rewind &&
                assists.auto_fire && assists.toggle_glide);
    bindings_set(&bindings, ACTION_JUMP, 0, SDL_SCANCODE_C);
    bindings_clear(&bindings, DEVICE_KEYBOARD, ACTION_JUMP, 1);
    bindings_set(&bindings, ACTION_JUMP, 2, SDL_SCANCODE_NONUSBACKSLASH);
    bindings_set(&bindings, ACTION_FIRE, 0, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_B));
    bindings_set(&bindings, ACTION_FIRE, 1, CONTROL_AXIS(SDL_CONTROLLER_AXIS_TRIGGERLEFT, +1));
    assert_memory_equal(&settings.bindings, &bindings, sizeof bindings);
}

static void a_first_start_has_the_defaults_and_no_assists(void **state)
{
    Store *store = store_with_settings(NULL);
    const Settings settings = settings_load(store);

    assert_true(settings.vsync && !settings.fullscreen && !settings.assists.rewind);
    assert_int_equal(settings.assists.speed, 100);
    assert_no_messages(store->diag);
    assert_string_equal(store->notice, "");
}

static void format_1_is_read_and_survives_a_save(void **state)
{
    Store *store = store_with_settings(test_read("tests/app/fixtures/format-1/settings.json"));
    const Settings settings = settings_load(store);

    assert_is_the_fixture(settings);
    assert_true(settings_save(&settings, store));
    assert_contains(test_read(scratch_path("settings.json")), "\"Backspace\"");
    assert_is_the_fixture(settings_load(store));
    assert_no_messages(store->diag);
}

static void each_bad_value_warns_and_has_its_default(void **state)
{
    static const char *const cases[][2] = {
        {"'music_volume': 101", "\"music_volume\" is 101; give a whole number from 0 to 100"},
        {"'vsync': 'no'", "\"vsync\" is the text \"no\"; give true or false"},
        {"'assists': {'speed': 0}", "\"speed\" of \"assists\" is 0"},
        {"'assists': 3", "\"assists\" is 3"},
        {"'window_width': 800, 'window_height': -1", "only one side"},
        {"'fulscreen': true", "did you mean \"fullscreen\""},
        {"'keyboard': {'jump': ['Q', 'Spacebar']}", "item 2 in \"jump\" of \"keyboard\" is no key"},
        {"'keyboard': {'jump': [7]}", "item 1 in \"jump\""},
        {"'keyboard': {'jump': []}", "has no controls"},
        {"'keyboard': {'jump': ['A', 'B', 'C', 'D']}", "has too many controls"},
        {"'pad': {'jump': ['Space']}", "is no pad control"},
    };
    const Settings usual = settings_default();

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Store *store = store_with_settings(test_format("{%s, 'timer': true}", cases[i][0]));
        const Settings settings = settings_load(store);

        assert_message(store->diag, cases[i][1]);
        assert_message(store->diag, "settings.json: warning: ");
        assert_int_equal(store->diag->errors, 0);
        assert_contains(store->notice, "defaults");
        assert_true(settings.timer && settings.vsync && !settings.fullscreen);
        assert_int_equal(settings.music_volume, usual.music_volume);
        assert_int_equal(settings.window_width, 0);
        assert_int_equal(settings.assists.speed, 100);
        assert_memory_equal(&settings.bindings, &usual.bindings, sizeof usual.bindings);
    }
}

static void newer_settings_are_neither_used_nor_replaced(void **state)
{
    Store *store = store_with_settings("{'format': 2, 'timer': true}");
    const Settings settings = settings_load(store);

    assert_false(settings.timer);
    assert_false(settings_save(&settings, store));
    assert_contains(test_read(scratch_path("settings.json")), "\"format\": 2");
}

int main(void)
{
    return RUN_TESTS(TEST(a_first_start_has_the_defaults_and_no_assists),
                     TEST(format_1_is_read_and_survives_a_save),
                     TEST(each_bad_value_warns_and_has_its_default),
                     TEST(newer_settings_are_neither_used_nor_replaced));
}
