/* The game in windows of other shapes than the playfield's. */
#include "support/player.h"

static void resize(App *app, int32_t width, int32_t height)
{
    SDL_SetWindowSize(app->window.video.window, width, height);
    player_wait(app, 1);
}

static void the_window_size_does_not_change_play(void **state)
{
    static const SDL_Point sizes[] = {{800, 480}, {854, 480}, {800, 500}, {1000, 400}, {300, 700}};
    uint64_t first = 0;

    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        App *app = player_start_playing((PlayRequest){.level = "classic"});
        const PlayScreen *play = player_play_screen(app);

        resize(app, sizes[i].x, sizes[i].y);
        player_set_key(SDL_SCANCODE_X, true);
        player_hold(app, SDL_SCANCODE_RIGHT, 150);
        assert_true(play->run.now.shots.count > 0);

        const uint64_t hash = world_hash(&play->run.now, &play->loaded->stage.level);
        first = i == 0 ? hash : first;
        assert_int_equal(hash, first);
    }
}

static void bars_show_only_outside_sixteen_to_nine_and_sixteen_to_ten(void **state)
{
    App *app = player_start_playing((PlayRequest){.level = "classic"});

    resize(app, 1280, 720);
    assert_int_not_equal(player_pixel(app, 0, 300), 0);
    assert_int_not_equal(player_pixel(app, 1279, 300), 0);
    resize(app, 1280, 800);
    assert_int_not_equal(player_pixel(app, 640, 0), 0);
    assert_int_not_equal(player_pixel(app, 640, 799), 0);
    resize(app, 1000, 480);
    assert_int_equal(player_pixel(app, 72, 300), 0);
    assert_int_not_equal(player_pixel(app, 73, 300), 0);
    assert_int_not_equal(player_pixel(app, 926, 300), 0);
    assert_int_equal(player_pixel(app, 927, 300), 0);
}

/* Resume is the first row of the pause menu, and the only one that leads back to play. */
static void the_mouse_hits_the_row_that_it_points_at(void **state)
{
    static const SDL_Point sizes[] = {{1920, 1080}, {1280, 800}, {2000, 600}, {600, 1000}};

    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        App *app = player_start_playing((PlayRequest){.level = "classic"});
        SDL_Point at = {sizes[i].x / 2, 0};

        resize(app, sizes[i].x, sizes[i].y);
        PRESS(app, SDL_SCANCODE_ESCAPE);
        player_wait(app, 20);
        while (player_pixel(app, at.x, at.y) != (COLOR_EMBER & 0xffffff))
            assert_true(++at.y < sizes[i].y);
        at.y += 2;
        while (player_pixel(app, at.x - 1, at.y) == (COLOR_EMBER & 0xffffff))
            at.x--;
        player_click(app, at.x, at.y - 8);
        assert_screen(app, "pause");
        player_click(app, at.x, at.y);
        assert_screen(app, "play");
    }
}

/* SDL's software renderer stands in for a GPU. */
static void art_is_baked_again_only_when_a_resize_has_settled(void **state)
{
    App *app = player_start();

    app->window.video.has_gpu = true;
    app_rebake_art(app);
    assert_true(stack_push(app, play_screen(app, &(PlayRequest){.level = "classic"})));
    PRESS(app, SDL_SCANCODE_ESCAPE);
    for (int32_t step = 1; step <= 6; step++) {
        resize(app, 800 + 80 * step, 480 + 40 * step);
        player_wait(app, 10);
        assert_float_equal(app->window.canvas.scale, 1, 0);
    }
    assert_int_not_equal(player_pixel(app, 1279, 719), 0);
    player_wait(app, 6);
    assert_float_equal(app->window.canvas.scale, 1.5F, 0);
    assert_int_not_equal(player_pixel(app, 1279, 719), 0);
}

int main(void)
{
    return RUN_TESTS(TEST(the_window_size_does_not_change_play),
                     TEST(bars_show_only_outside_sixteen_to_nine_and_sixteen_to_ten),
                     TEST(the_mouse_hits_the_row_that_it_points_at),
                     TEST(art_is_baked_again_only_when_a_resize_has_settled));
}
