/* Someone at the real game: its screens, loop and input, on SDL's dummy drivers and a fake clock.
 *
 *     App *app = player_start_at_title();
 *     PRESS(app, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN);
 *     assert_screen(app, "packs");
 *
 * There is one game at a time, which ends with the test. Its data folder is "data" in the test's
 * scratch folder. If that has an "assets", it replaces the game's, and a "pack" lies over them. */
#ifndef SUPPORT_PLAYER_H
#define SUPPORT_PLAYER_H

#include "app/screens/play.h"
#include "support/test.h"

/* Each quits the game that is running first. */
App *player_start(void);
App *player_start_in(const char *language); /* As with --language. */
App *player_start_at_title(void);
App *player_start_playing(PlayRequest request);
/* Closes the window. Returns whether the game ended well. */
bool player_quit(void);

/* Lets frames pass, a tick each. Returns how long the last asked to sleep. */
int64_t player_wait(App *app, int32_t ticks);
void player_send(SDL_Event event);
void player_set_key(SDL_Scancode key, bool is_down);
/* Taps keys one after another. The list ends in SDL_SCANCODE_UNKNOWN. */
void player_press(App *app, const SDL_Scancode *keys);
#define PRESS(app, ...) \
    player_press((app), (const SDL_Scancode[]){__VA_ARGS__, SDL_SCANCODE_UNKNOWN})
void player_hold(App *app, SDL_Scancode key, int32_t ticks);
void player_click(App *app, int32_t x, int32_t y);
void player_window_event(App *app, SDL_WindowEventID what);

/* Plays a replay's ticks [from, to) with `set`, which holds or releases one BUTTON_ bit. */
typedef void ButtonSetter(int32_t bit, bool is_down);
void player_follow(App *app, const Replay *replay, int32_t from, int32_t to, ButtonSetter *set);
void player_set_button_by_key(int32_t bit, bool is_down);

/* The play screen, wherever it is in the stack. */
PlayScreen *player_play_screen(const App *app);
/* A pixel of the last frame, without its alpha. */
Color player_pixel(const App *app, int32_t x, int32_t y);
#define assert_screen(app, expected) assert_string_equal(stack_top(&(app)->stack)->name, (expected))

#endif
