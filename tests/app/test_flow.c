/* Which screen follows which, walked by keyboard. Each step names the whole stack. */
#include "support/pack.h"
#include "support/player.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN

enum { TICKS_TO_RESULTS = 130 };

static const char short_level[] = " P   E\n8888888\n";

static const char *stack_names(const App *app)
{
    const char *names = "";

    for (int32_t i = 0; i < app->stack.count; i++)
        names = test_format("%s%s%s", names, i > 0 ? " > " : "", app->stack.screens[i]->name);
    return names;
}

/* Presses the keys, and checks the screens that are then open, from the bottom up. */
#define STEP(app, expected, ...)                         \
    do {                                                 \
        PRESS((app), __VA_ARGS__);                       \
        assert_string_equal(stack_names(app), expected); \
    } while (0)

static void win(App *app)
{
    player_hold(app, SDL_SCANCODE_RIGHT, TICKS_TO_RESULTS);
    assert_string_equal(stack_names(app), "play > results");
}

static void every_page_of_the_title_opens_and_closes(void **state)
{
    App *app = player_start_at_title();

    STEP(app, "title > slots", ENTER);
    STEP(app, "title > packs", ESCAPE, DOWN, ENTER);
    STEP(app, "title > packs > challenges", DOWN, ENTER);
    STEP(app, "title > options", ESCAPE, ESCAPE, DOWN, ENTER);
    STEP(app, "title > options > assists", UP, ENTER);
    STEP(app, "title > options > devices", ESCAPE, UP, ENTER);
    STEP(app, "title > options > devices > controls", ENTER);
    STEP(app, "title > options > devices > controls", ESCAPE, DOWN, ENTER);
    STEP(app, "title > credits", ESCAPE, ESCAPE, ESCAPE, DOWN, ENTER);
    STEP(app, "title", ENTER);
}

static void back_on_the_title_selects_quit(void **state)
{
    App *app = player_start_at_title();

    STEP(app, "title", ESCAPE);
    STEP(app, "", ENTER);
}

static void the_pause_menu_leads_to_the_map_and_the_map_to_the_title(void **state)
{
    App *app = player_start_at_title();

    STEP(app, "story", ENTER, ENTER);
    STEP(app, "play", ESCAPE);
    STEP(app, "play > pause", ESCAPE);
    STEP(app, "play", ENTER);
    STEP(app, "play", ESCAPE, DOWN, ENTER); /* With no checkpoint, a restart does not ask. */
    STEP(app, "play > pause > assists", ESCAPE, DOWN, DOWN, ENTER);
    STEP(app, "play > pause > options", ESCAPE, DOWN, ENTER);
    STEP(app, "map", ESCAPE, DOWN, ENTER);
    STEP(app, "title", ESCAPE);
    STEP(app, "map", DOWN, ENTER, ENTER);
    STEP(app, "story", ENTER);
    STEP(app, "", ESCAPE, ESCAPE, UP, ENTER);
}

static void declining_to_erase_ends_erasing_and_backing_out_does_not(void **state)
{
    App *app = player_start_at_title();

    STEP(app, "story", ENTER, ENTER);
    app = player_start_at_title();
    STEP(app, "title > slots > question", ENTER, UP, ENTER, DOWN, ENTER);
    STEP(app, "title > slots > question", ESCAPE, ENTER);
    STEP(app, "title > slots", ENTER);
    STEP(app, "map", ENTER);
}

static void a_lone_level_is_played_again_or_left_for_the_title(void **state)
{
    App *app = player_start_playing((PlayRequest){.level = scratch_write("lone.txt", short_level)});

    win(app);
    STEP(app, "play", ENTER);
    win(app);
    STEP(app, "title", DOWN, ENTER);
}

static void an_ending_without_a_slot_skips_the_totals(void **state)
{
    scratch_write("pack/last.txt", short_level);
    pack_picture("pack/end.bmp", 8, 8);
    pack_write(
        "pack/campaign.json",
        "{'levels': [{'id': 'last', 'path': 'last.txt', 'ending': [{'image': 'end.bmp'}]}]}");

    App *app = player_start_playing((PlayRequest){.level = "last"});
    win(app);
    STEP(app, "story", ENTER);
    STEP(app, "story > credits", ENTER);
    STEP(app, "title", ESCAPE);
}

static void a_level_that_does_not_load_leaves_its_list_open(void **state)
{
    const char *path = scratch_write("data/packs/walks/levels/stroll.txt", short_level);
    App *app = player_start_at_title();

    STEP(app, "title > packs > slots", DOWN, ENTER, DOWN, DOWN, DOWN, DOWN, ENTER);
    STEP(app, "title > pack levels", ENTER);
    assert_int_equal(remove(path), 0);
    STEP(app, "title > pack levels", ENTER);
    assert_contains(app->notice.text, "stroll: error:");
}

int main(void)
{
    return RUN_TESTS(TEST(every_page_of_the_title_opens_and_closes),
                     TEST(back_on_the_title_selects_quit),
                     TEST(the_pause_menu_leads_to_the_map_and_the_map_to_the_title),
                     TEST(declining_to_erase_ends_erasing_and_backing_out_does_not),
                     TEST(a_lone_level_is_played_again_or_left_for_the_title),
                     TEST(an_ending_without_a_slot_skips_the_totals),
                     TEST(a_level_that_does_not_load_leaves_its_list_open));
}
