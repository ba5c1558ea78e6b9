#include "support/player.h"

#include "app/loop.h"
#include "app/screens/title.h"
#include "platform/clock.h"

static App game;
static bool is_running;

bool player_quit(void)
{
    const bool was_running = is_running;

    is_running = false;
    return !was_running || app_close(&game);
}

static void quit_at_the_end(void *subject)
{
    player_quit();
}

App *player_start_in(const char *language)
{
    const char **folders = ARENA_NEW(test_arena(), const char *, 2);

    player_quit();
    assert_non_null(folders);
    folders[0] = folder_exists(scratch_path("assets")) ? scratch_path("assets") : "assets";
    folders[1] = scratch_path("pack");

    const AppOptions options = {test_diag(),          {folders, 1 + folder_exists(folders[1])},
                                scratch_path("data"), VIEW_WIDTH,
                                VIEW_HEIGHT,          language};
    is_running = true;
    test_defer(quit_at_the_end, NULL);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_true(app_open(&game, &options));
    return &game;
}

App *player_start(void)
{
    return player_start_in(NULL);
}

App *player_start_at_title(void)
{
    App *app = player_start();

    assert_true(stack_push(app, title_screen()));
    player_wait(app, 1);
    return app;
}

App *player_start_playing(PlayRequest request)
{
    App *app = player_start();

    assert_true(stack_push(app, play_screen(app, &request)));
    return app;
}

int64_t player_wait(App *app, int32_t ticks)
{
    int64_t rest = 0;

    for (int32_t tick = 0; tick < ticks; tick++)
        rest = loop_frame(app, app->now + NANOSECONDS_PER_SECOND / TICKS_PER_SECOND);
    return rest;
}

void player_send(SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void player_set_key(SDL_Scancode key, bool is_down)
{
    player_send((SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP,
                                    .state = is_down,
                                    .keysym = {.scancode = key}}});
}

void player_hold(App *app, SDL_Scancode key, int32_t ticks)
{
    player_set_key(key, true);
    player_wait(app, ticks);
    player_set_key(key, false);
}

void player_press(App *app, const SDL_Scancode *keys)
{
    for (; *keys != SDL_SCANCODE_UNKNOWN; keys++)
        player_hold(app, *keys, 1);
}

void player_click(App *app, int32_t x, int32_t y)
{
    player_send((SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    player_wait(app, 1);
}

void player_window_event(App *app, SDL_WindowEventID what)
{
    player_send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
    player_wait(app, 1);
}

void player_set_button_by_key(int32_t bit, bool is_down)
{
    static const SDL_Scancode keys[BUTTON_COUNT] = {
        SDL_SCANCODE_LEFT,  SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
        SDL_SCANCODE_SPACE, SDL_SCANCODE_X,     SDL_SCANCODE_R,  SDL_SCANCODE_C};

    player_set_key(keys[bit], is_down);
}

void player_follow(App *app, const Replay *replay, int32_t from, int32_t to, ButtonSetter *set)
{
    Buttons held = 0;

    for (int32_t tick = from; tick <= to; tick++) {
        const Buttons wanted = tick < to ? replay->inputs[tick] : 0;

        for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
            if ((held ^ wanted) >> bit & 1)
                set(bit, wanted >> bit & 1);
        }
        held = wanted;
        player_wait(app, tick < to);
    }
}

PlayScreen *player_play_screen(const App *app)
{
    assert_string_equal(app->stack.screens[0]->name, "play");
    return (PlayScreen *)app->stack.screens[0];
}

Color player_pixel(const App *app, int32_t x, int32_t y)
{
    Color color = 0;

    assert_int_equal(SDL_RenderReadPixels(app->window.video.renderer, &(SDL_Rect){x, y, 1, 1},
                                          SDL_PIXELFORMAT_ARGB8888, &color, sizeof color),
                     0);
    return color & 0xffffff;
}
