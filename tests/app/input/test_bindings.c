#include "app/input/bindings.h"
#include "support/test.h"

static void the_defaults_cover_every_action_without_conflict(void **state)
{
    const Bindings bindings = bindings_default();

    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_int_not_equal(bindings_first(&bindings, device, action), CONTROL_NONE);
            for (int32_t slot = 0; slot < BINDING_SLOTS; slot++)
                assert_int_equal(
                    bindings_conflict(&bindings, action, bindings.slots[device][action][slot]),
                    ACTION_COUNT);
        }
    }
}

static void a_conflict_shows_on_both_sides_until_defaults_are_restored(void **state)
{
    const Control b = CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_B);
    Bindings bindings = bindings_default();

    bindings_set(&bindings, ACTION_JUMP, 0, SDL_SCANCODE_X);
    bindings_set(&bindings, ACTION_JUMP, 0, b);
    assert_int_equal(bindings_conflict(&bindings, ACTION_JUMP, SDL_SCANCODE_X), ACTION_FIRE);
    assert_int_equal(bindings_conflict(&bindings, ACTION_FIRE, SDL_SCANCODE_X), ACTION_JUMP);
    bindings_restore(&bindings, DEVICE_KEYBOARD);
    assert_int_equal(bindings_conflict(&bindings, ACTION_FIRE, SDL_SCANCODE_X), ACTION_COUNT);
    assert_true(bindings_has(&bindings, ACTION_JUMP, b));
}

static void an_action_never_has_a_key_twice_nor_none(void **state)
{
    Bindings bindings = bindings_default();
    const Control *left = bindings.slots[DEVICE_KEYBOARD][ACTION_LEFT];

    bindings_set(&bindings, ACTION_LEFT, 0, SDL_SCANCODE_A);
    assert_int_equal(left[0], SDL_SCANCODE_A);
    assert_int_equal(left[1], SDL_SCANCODE_LEFT);
    assert_true(bindings_clear(&bindings, DEVICE_KEYBOARD, ACTION_LEFT, 0));
    assert_false(bindings_clear(&bindings, DEVICE_KEYBOARD, ACTION_LEFT, 1));
    bindings_set(&bindings, ACTION_LEFT, 1, CONTROL_NONE);
    assert_int_equal(bindings_first(&bindings, DEVICE_KEYBOARD, ACTION_LEFT), SDL_SCANCODE_LEFT);
}

static void every_control_is_found_by_its_name_and_has_a_label(void **state)
{
    for (Control control = 1; control != CONTROL_COUNT; control++) {
        const Device device = control_device(control);

        assert_int_equal(control_from_name(device, control_name(control).text),
                         device == DEVICE_KEYBOARD ? control_from_key(control) : control);
        assert_string_not_equal(control_label(control, PAD_XBOX).text, "");
    }
    assert_int_equal(control_from_name(DEVICE_PAD, "Space"), CONTROL_NONE);
    assert_int_equal(control_from_name(DEVICE_KEYBOARD, ""), CONTROL_NONE);
}

static void keys_have_the_same_names_on_sdl2_and_sdl2_compat(void **state)
{
    static const struct {
        Control key;
        const char *compat_name;
    } keys[] = {{100, "NonUSBackslash"}, {135, "International 1"}, {143, "International 9"},
                {144, "Language 1"},     {152, "Language 9"},      {165, "Front"}};

    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(control_from_name(DEVICE_KEYBOARD, keys[i].compat_name), keys[i].key);
        assert_string_equal(control_name(keys[i].key).text, test_format("Key %d", keys[i].key));
    }
    for (int32_t key = 1; key < SDL_NUM_SCANCODES; key++)
        assert_int_equal(control_from_name(DEVICE_KEYBOARD, test_format("Key %d", key)),
                         control_from_key((SDL_Scancode)key));
    assert_int_equal(control_from_name(DEVICE_KEYBOARD, "Key 512"), CONTROL_NONE);
    assert_int_equal(control_from_name(DEVICE_PAD, "Key 100"), CONTROL_NONE);
}

static void labels_follow_the_type_of_pad(void **state)
{
    const Control shoulder = CONTROL_BUTTON(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);

    assert_string_equal(control_label(shoulder, PAD_XBOX).text, "LB");
    assert_string_equal(control_label(shoulder, PAD_PLAYSTATION).text, "L1");
    assert_string_equal(control_label(shoulder, PAD_NINTENDO).text, "L");
}

int main(void)
{
    return RUN_TESTS(TEST(the_defaults_cover_every_action_without_conflict),
                     TEST(a_conflict_shows_on_both_sides_until_defaults_are_restored),
                     TEST(an_action_never_has_a_key_twice_nor_none),
                     TEST(keys_have_the_same_names_on_sdl2_and_sdl2_compat),
                     TEST(every_control_is_found_by_its_name_and_has_a_label),
                     TEST(labels_follow_the_type_of_pad));
}
