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
    bindings_set(&bindings, ACTION_THROW, 0, SDL_SCANCODE_V);
    bindings_set(&bindings, ACTION_THROW, 1, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_X));
    assert_memory_equal(settings.bindings.slots, bindings.slots, sizeof bindings.slots);
    assert_true(settings.bindings.pad_by_label);
    assert_false(assists.aim_help);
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
        assert_memory_equal(settings.bindings.slots, usual.bindings.slots,
                            sizeof usual.bindings.slots);
        assert_false(settings.bindings.pad_by_label);
    }
}

static void the_new_keys_survive_a_save_in_a_format_that_release_1_leaves_alone(void **state)
{
    Store *store = store_with_settings(NULL);
    Settings settings = settings_default();

    settings.assists.aim_help = true;
    bindings_set(&settings.bindings, ACTION_THROW, 0, SDL_SCANCODE_Q);
    bindings_set(&settings.bindings, ACTION_JUMP, 0, CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_Y));
    assert_true(settings_save(&settings, store));
    assert_contains(test_read(scratch_path("settings.json")), "\"format\": 2");

    const Settings loaded = settings_load(store);
    assert_true(loaded.assists.aim_help);
    assert_false(loaded.bindings.pad_by_label);
    assert_memory_equal(loaded.bindings.slots, settings.bindings.slots,
                        sizeof loaded.bindings.slots);
    assert_no_messages(store->diag);
}

static void throw_finds_a_key_when_every_other_slot_is_filled(void **state)
{
    Store *store = store_with_settings(
        "{'keyboard': {'left': ['C', 'L', 'V'], 'right': ['F', 'B', 'G'], 'up': ['E', 'Q', 'T'],"
        "'down': ['X', 'Z', 'D'], 'jump': ['S', 'A', 'W'], 'fire': ['R', 'I', 'U'],"
        "'retry': ['O', 'H', 'M'], 'rewind': ['N', 'P', 'Y'], 'pause': ['J', 'K', ';']}}");
    const Bindings bindings = settings_load(store).bindings;

    assert_int_equal(bindings_first(&bindings, DEVICE_KEYBOARD, ACTION_THROW), SDL_SCANCODE_COMMA);
    assert_false(bindings_has(&bindings, ACTION_THROW, SDL_SCANCODE_C));
    assert_no_messages(store->diag);
}

static void throw_stays_unbound_with_a_warning_on_a_full_pad(void **state)
{
    Store *store = store_with_settings(
        "{'pad': {'jump': ['a', 'b', 'rightshoulder'], 'retry': ['y', 'back', 'leftstick'],"
        "'rewind': ['leftshoulder', '+lefttrigger', 'rightstick']}}");
    const Settings settings = settings_load(store);

    assert_int_equal(bindings_first(&settings.bindings, DEVICE_PAD, ACTION_THROW), CONTROL_NONE);
    assert_message(store->diag, "no control is free for \"throw\" of \"pad\"");
    assert_contains(store->notice, "Throw");
    assert_true(settings_save(&settings, store));

    const Bindings again = settings_load(store).bindings;
    assert_memory_equal(again.slots, settings.bindings.slots, sizeof again.slots);
    assert_contains(store->notice, "Throw");
}

static void newer_settings_are_neither_used_nor_replaced(void **state)
{
    Store *store = store_with_settings("{'format': 3, 'timer': true}");
    const Settings settings = settings_load(store);

    assert_false(settings.timer);
    assert_false(settings_save(&settings, store));
    assert_contains(test_read(scratch_path("settings.json")), "\"format\": 3");
}

int main(void)
{
    return RUN_TESTS(TEST(a_first_start_has_the_defaults_and_no_assists),
                     TEST(format_1_is_read_and_survives_a_save),
                     TEST(each_bad_value_warns_and_has_its_default),
                     TEST(the_new_keys_survive_a_save_in_a_format_that_release_1_leaves_alone),
                     TEST(throw_finds_a_key_when_every_other_slot_is_filled),
                     TEST(throw_stays_unbound_with_a_warning_on_a_full_pad),
                     TEST(newer_settings_are_neither_used_nor_replaced));
}
