/* The state that the desktop game's screens share: the window, input, sound, saves and the
 * stack. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/challenge/challenge.h"
#include "app/frame_meter.h"
#include "app/pacer.h"
#include "app/save/library.h"
#include "app/save/settings.h"
#include "app/stack.h"
#include "app/translator.h"
#include "app/window.h"
#include "view/view.h"

typedef struct AppOptions {
    Diagnostics *diag;
    Roots roots;
    const char *data_dir;                /* NULL for the usual place. */
    int32_t window_width, window_height; /* 0 to follow the settings. */
    const char
        *language; /* NULL to follow the settings. Whoever gives one has reported its faults. */
} AppOptions;

/* A message at the top of the window, for a few seconds. */
typedef struct Notice {
    char text[FILLED_TEXT_SIZE];
    Color color;
    int32_t ticks_left;
} Notice;

enum { PATH_SIZE = 4096 };

struct App {
    Diagnostics *diag;
    Window window;
    Input input;
    Sound *sound;
    Store store;
    Settings settings;
    Settings applied; /* As they were at the last app_apply_settings. */
    Library library;
    Challenge challenge; /* The last that was chosen. Only its own screens may read it. */
    Stack stack;
    Translator translator;
    LanguageCode language; /* That of the settings, or of --language. Empty for the system's. */
    int64_t next_language_poll;

    SpriteSet sprite_set;
    Ui ui; /* For menus. */
    Prompts prompts;
    Notice notice;
    char music[PATH_SIZE]; /* The track that is wanted, even before sound has opened. */

    Pacer pacer;
    FrameMeter meter;
    int64_t now; /* When this frame began, in nanoseconds. */
    bool has_started_devices, has_tried_sound, must_draw, must_rebake_art, has_failed;
    bool shows_shapes; /* F3 */
};

/* `app` must not move afterward. Call app_close even if this fails. */
bool app_open(App *app, const AppOptions *options);
/* Returns false if anything failed that the exit status should show. */
bool app_close(App *app);

/* Applies app->settings to the window, the sound and the input. */
void app_apply_settings(App *app);
/* Puts a language into use at once, and into the settings. Empty is the system's. */
void app_set_language(App *app, LanguageCode language);
/* Reads the translations again if their files or the packs in use have changed. */
void app_poll_language(App *app);
ViewOptions app_view_options(const App *app);
/* Bakes all art again, on a new canvas. Unless must_rebake_art is set, it does nothing while
 * the level's files differ from those that were loaded. */
void app_rebake_art(App *app);
/* Gives the menus the fonts of the packs in use and of the language. app_poll_language calls it
 * when either changes. After an error the menus keep the fonts that they had. */
bool app_load_fonts(App *app);
/* Opens the sound device on the first call, and loads the sounds of the packs in use. */
void app_load_sounds(App *app);
/* Adds the sounds of the moves, the first time that a level has any. */
void app_load_move_sounds(App *app, const Level *level);

void app_notice(App *app, Color color, const char *format, ...) PRINTF_LIKE(3, 4);
/* Shows the first error of a load that failed. */
void app_notice_failure(App *app, const Diagnostics *diag);
/* Plays the track at a resolved path. NULL stops the music. */
void app_play_music(App *app, const char *path);
/* Changes to the track that the world calls for, if that is another. */
void app_follow_music(App *app, const Stage *stage, const World *world);
/* Plays music/NAME from the packs in use. */
void app_play_track(App *app, const char *name);

#endif
