/* Pads with their letters in other places, in the real game.
 *
 * A virtual pad is given the pair of mappings that SDL has for such a pad: one for when
 * SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS is on, and one for when it is off. */
#include "app/screens/controls.h"
#include "support/player.h"
#include "support/virtual_pad.h"

typedef enum Spot { BOTTOM, RIGHT, LEFT, TOP } Spot;

#define BY_PLACE "a:b0,b:b1,x:b2,y:b3"

typedef struct Model {
    const char *name;
    const char *by_label; /* NULL where the hint changes nothing. */
} Model;

static const Model xbox = {"Xbox", NULL};
static const Model nintendo = {"Pro Controller", "a:b1,b:b0,x:b3,y:b2"};
static const Model gamecube = {"GameCube Controller", "a:b0,b:b2,x:b1,y:b3"};

static SDL_Joystick *pad;

/* The game sees the pad only after it has its mapping. */
static void plug_in(App *app, Model model)
{
    static const char *const hint = SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS;
    char guid[33];

    pad = virtual_pad_plug_in();

    SDL_JoystickGUID id = SDL_JoystickGetGUID(pad);
    id.data[2] = id.data[3] = 0; /* A checksum of the name, which mappings leave out. */
    SDL_JoystickGetGUIDString(id, guid, sizeof guid);
    if (model.by_label) {
        SDL_GameControllerAddMapping(
            test_format("%s,%s,%s,hint:%s:=1,", guid, model.name, model.by_label, hint));
        SDL_GameControllerAddMapping(
            test_format("%s,%s," BY_PLACE ",hint:!%s:=1,", guid, model.name, hint));
    }
    player_wait(app, 1);
}

static App *play_with(Model model)
{
    App *app = player_start_playing(
        (PlayRequest){.level = scratch_write("map.txt", "! moves: throw\n P     E\n88888888\n")});

    player_wait(app, 1);
    plug_in(app, model);
    return app;
}

/* Returns the buttons that the press gave. */
static Buttons tap(App *app, Spot spot)
{
    SDL_JoystickSetVirtualButton(pad, (int)spot, true);
    player_wait(app, 1);

    const Buttons held = app->input.taken;
    SDL_JoystickSetVirtualButton(pad, (int)spot, false);
    player_wait(app, 1);
    return held;
}

static void assert_default_places(App *app)
{
    assert_int_equal(tap(app, BOTTOM), BUTTON_JUMP);
    assert_int_equal(tap(app, LEFT), BUTTON_FIRE);
    assert_int_equal(tap(app, RIGHT), BUTTON_THROW);
    assert_int_equal(tap(app, TOP), BUTTON_RETRY);
}

/* Of jump, fire, retry, accept and back. */
static void assert_labels(const App *app, const char *expected)
{
    const Prompt *items = app->prompts.items;

    assert_string_equal(test_format("%s %s %s %s %s", items[ACTION_JUMP].label,
                                    items[ACTION_FIRE].label, items[ACTION_RETRY].label,
                                    items[ACTION_COUNT].label, items[ACTION_COUNT + 1].label),
                        expected);
}

static void the_defaults_are_in_the_same_places_under_each_pads_own_letters(void **state)
{
    const struct {
        Model model;
        const char *labels;
    } cases[] = {{xbox, "A X Y A B"}, {nintendo, "B Y X A B"}, {gamecube, "A B Y A B"}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = play_with(cases[i].model);

        assert_default_places(app);
        assert_labels(app, cases[i].labels);
    }
}

static void menus_accept_with_the_letter_a_and_go_back_with_b(void **state)
{
    const struct {
        Model model;
        Spot a, b;
    } cases[] = {{xbox, BOTTOM, RIGHT}, {nintendo, RIGHT, BOTTOM}, {gamecube, BOTTOM, LEFT}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = player_start_at_title();

        plug_in(app, cases[i].model);
        tap(app, cases[i].a);
        assert_screen(app, "slots");
        tap(app, cases[i].b);
        assert_screen(app, "title");
    }
}

/* SDL's own drivers apply the hint themselves, so only the pad's type tells its family. */
static void prompts_follow_the_make_of_the_pad_that_was_last_used(void **state)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    static const struct {
        Uint16 vendor, product;
        const char *labels;
    } makes[] = {{0x057e, 0x2009, "B Y X A B"},
                 {0x054c, 0x0ce6, "Cross Square Triangle Cross Circle"},
                 {0x057e, 0x2008, "B Y X A B"}};
    App *app = play_with(xbox);

    for (int32_t i = 0; i < COUNT_OF(makes); i++) {
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
            &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                       .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                       .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                       .vendor_id = makes[i].vendor,
                                       .product_id = makes[i].product}));
        /* sdl2-compat gives a virtual pad no make. */
        if (SDL_GameControllerTypeForIndex(SDL_NumJoysticks() - 1) == SDL_CONTROLLER_TYPE_VIRTUAL)
            skip();
        player_wait(app, 1);
        assert_default_places(app);
        assert_labels(app, makes[i].labels);
    }
#else
    skip();
#endif
}

static void untouched_defaults_from_release_1_become_places(void **state)
{
    scratch_write("data/settings.json",
                  "{\"format\": 1, \"keyboard\": {\"jump\": [\"Q\"]}, \"pad\": {\"jump\": [\"a\", "
                  "\"\", \"\"], \"fire\": [\"x\", \"+righttrigger\", \"\"], \"retry\": [\"y\"]}}");
    assert_default_places(play_with(nintendo));
}

static void write_remapped_settings(void)
{
    scratch_write("data/settings.json", "{\"format\": 1, \"pad\": {\"jump\": [\"b\"], "
                                        "\"fire\": [\"y\"], \"retry\": [\"x\"]}}");
}

static void choices_from_release_1_keep_their_buttons_on_every_pad_and_after_a_save(void **state)
{
    write_remapped_settings();
    for (int32_t start = 0; start < 2; start++) {
        App *app = play_with(nintendo);

        assert_int_equal(tap(app, BOTTOM), BUTTON_JUMP);
        assert_int_equal(tap(app, LEFT), BUTTON_FIRE);
        assert_int_equal(tap(app, TOP), BUTTON_RETRY);
        assert_labels(app, "B Y X A B");

        app = play_with(xbox);
        assert_int_equal(tap(app, RIGHT), BUTTON_JUMP);
        assert_int_equal(tap(app, TOP), BUTTON_FIRE);
        assert_int_equal(tap(app, LEFT), BUTTON_RETRY);
        assert_true(settings_save(&app->settings, &app->store));
    }
}

static void restoring_the_defaults_binds_by_place_at_once(void **state)
{
    write_remapped_settings();

    App *app = play_with(nintendo);
    assert_true(stack_push(app, controls_screen(DEVICE_PAD)));
    PRESS(app, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE);
    plug_in(app, nintendo); /* A virtual pad does not outlast SDL's restart. */
    assert_default_places(app);
    assert_labels(app, "B Y X A B");
}

int main(void)
{
    return RUN_TESTS(TEST(the_defaults_are_in_the_same_places_under_each_pads_own_letters),
                     TEST(menus_accept_with_the_letter_a_and_go_back_with_b),
                     TEST(prompts_follow_the_make_of_the_pad_that_was_last_used),
                     TEST(untouched_defaults_from_release_1_become_places),
                     TEST(choices_from_release_1_keep_their_buttons_on_every_pad_and_after_a_save),
                     TEST(restoring_the_defaults_binds_by_place_at_once));
}
