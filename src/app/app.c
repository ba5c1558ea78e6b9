#include "app/app.h"

#include "app/save/wardrobe.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "app/save/store_change.h"
#include "platform/clock.h"

bool app_load_fonts(App *app)
{
    Arena scratch = {0};
    /* A pack's faults are reported when a level loads. */
    Loader in_use = {&scratch, &(Diagnostics){0}, .roots = app->library.roots};
    Loader base = {&scratch, app->diag, .roots = app->library.base};
    const bool loaded = ui_load_fonts(&app->ui, &in_use, &app->translator.packs) ||
                        ui_load_fonts(&app->ui, &base, NULL);

    arena_free(&scratch);
    return loaded;
}

static bool bake_ui_art(App *app)
{
    Loader loader = {&app->sprite_set.arena, app->diag, .roots = app->library.base};

    app->sprite_set = (SpriteSet){.canvas = &app->window.canvas, .diag = app->diag};
    app->ui.prompts = &app->prompts;
    /* An assets folder from release 1 has no prizes. */
    return app_load_fonts(app) && ui_load_icons(&app->ui, &app->sprite_set, &loader) &&
           (!sheet_find(&loader, PRIZE_SHEET) ||
            sheet_art_load(&app->ui.prizes, &app->sprite_set, &loader, PRIZE_SHEET, FACES_RIGHT)) &&
           sprite_set_bake(&app->sprite_set);
}

static void set_icon(App *app)
{
    static const char *const extensions[] = {".png", NULL};
    Diagnostics ignored = {0};
    Loader loader = {&app->sprite_set.arena, &ignored, .roots = app->library.base};
    const char *path = loader_find(&loader, "ui/icon", extensions);
    const Image *image = path ? loader_image(&loader, path, 0) : NULL;
    Pixels icon = {0};

    if (image && image_decode(&ignored, image, &icon))
        window_set_icon(&app->window, &icon);
    free(icon.colors);
}

static void load_language(App *app, FILE *stream)
{
    translator_load(&app->translator, &app->store, app->library.roots, app->language.text, stream);
    if (app->translator.diag.errors > 0)
        app_notice_failure(app, &app->translator.diag);
}

bool app_open(App *app, const AppOptions *options)
{
    *app = (App){.diag = options->diag, .has_failed = true};
    store_open(&app->store, app->diag, options->data_dir);
    app->settings = app->applied = settings_load(&app->store);

    const Settings *settings = &app->settings;
    const WindowOptions window =
        options->window_width > 0
            ? (WindowOptions){options->window_width, options->window_height, false, settings->vsync}
            : (WindowOptions){settings->window_width, settings->window_height, settings->fullscreen,
                              settings->vsync};
    if (!library_open(&app->library, &app->store, app->diag, options->roots))
        return false;
    app->language = options->language ? language_code(options->language) : settings->language;
    load_language(app, options->language ? NULL : app->diag->stream);
    if (!window_open(&app->window, app->diag, window) || !bake_ui_art(app))
        return false;
    set_icon(app);
    input_open(&app->input, &app->settings.bindings);
    app_apply_settings(app);
    app->now = clock_now();
    app->pacer = pacer_start(app->now);
    app->has_failed = false;
    return true;
}

bool app_close(App *app)
{
    stack_clear(app);
    stack_close_removed(app);
    challenge_close(&app->challenge);
    store_commit_all(&app->store);
    ui_close(&app->ui);
    sprite_set_free(&app->sprite_set);
    sound_close(app->sound);
    if (app->input.bindings)
        input_close(&app->input);
    window_close(&app->window);
    SDL_Quit();
    translator_close(&app->translator);
    library_close(&app->library);
    store_close(&app->store);
    return !app->has_failed;
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->settings;
    const Settings *old = &app->applied;
    WindowOptions window = app->window.options;

    /* Copy only the settings that changed, so that --window holds until the player changes the
     * size. */
    if (settings->window_width != old->window_width ||
        settings->window_height != old->window_height) {
        window.width = settings->window_width;
        window.height = settings->window_height;
    }
    if (settings->fullscreen != old->fullscreen)
        window.fullscreen = settings->fullscreen;
    window.vsync = settings->vsync;
    window_configure(&app->window, window);

    sound_set_volumes(app->sound, (float)settings->music_volume / VOLUME_MOST,
                      (float)settings->effects_volume / VOLUME_MOST);
    app->input.dead_zone = settings->dead_zone;
    app->input.rumble = settings->rumble;
    input_prompts(&app->input, &app->prompts);
    app->must_rebake_art |= settings->high_contrast != old->high_contrast;
    app->applied = *settings;
}

static void reload_language(App *app)
{
    const LanguageCode old = app->translator.code;

    load_language(app, app->diag->stream);
    app_load_fonts(app);
    /* A level that is open needs the language's font too. */
    app->must_rebake_art |=
        app->translator.packs.count > 0 && !text_equal(old.text, app->translator.code.text);
    input_prompts(&app->input, &app->prompts);
    stack_refresh(app);
}

void app_set_language(App *app, LanguageCode language)
{
    app->language = app->settings.language = language;
    reload_language(app);
}

void app_poll_language(App *app)
{
    enum { POLLS_PER_SECOND = 2 };
    const bool is_due = app->now >= app->next_language_poll;

    if (is_due)
        app->next_language_poll = app->now + NANOSECONDS_PER_SECOND / POLLS_PER_SECOND;
    if (translator_is_stale(&app->translator, app->library.roots, is_due))
        reload_language(app);
}

ViewOptions app_view_options(const App *app)
{
    return (ViewOptions){.no_shake = !app->settings.shake,
                         .no_flashes = !app->settings.flashes,
                         .dim_backdrop = app->settings.high_contrast,
                         .exact_timer = app->settings.timer,
                         .shapes = app->shows_shapes,
                         .language_packs = &app->translator.packs,
                         .outfit = wardrobe_outfit(&app->library)};
}

void app_rebake_art(App *app)
{
    /* A failure would end the game, and the old canvas can be stretched to a new window size. */
    if (!app->must_rebake_art && stack_has_stale_art(&app->stack))
        return;
    stack_close_removed(app);
    stack_free_art(app);
    ui_close(&app->ui);
    sprite_set_free(&app->sprite_set);
    app->must_rebake_art = false;
    app->must_draw = true;
    if (!window_remake_canvas(&app->window, app->diag) || !bake_ui_art(app) ||
        !stack_bake_art(app)) {
        app->has_failed = true;
        stack_clear(app);
    }
}

void app_load_sounds(App *app)
{
    Arena scratch = {0};
    Diagnostics diag = {.stream = app->diag->stream};

    if (!app->has_tried_sound)
        app->sound = sound_open(app->diag);
    app->has_tried_sound = true;
    sound_load(app->sound, &(Loader){&scratch, &diag, .roots = app->library.roots});
    app_apply_settings(app);
    sound_music(app->sound, &diag, *app->music ? app->music : NULL);
    if (diag.errors > 0)
        app_notice_failure(app, &diag);
    arena_free(&scratch);
}

void app_load_move_sounds(App *app, const Level *level)
{
    if (level->moves && sound_want_moves(app->sound))
        app_load_sounds(app);
}

void app_notice(App *app, Color color, const char *format, ...)
{
    enum { LEAST_TICKS = 90, TICKS_PER_CHARACTER = 3 };
    va_list arguments;

    va_start(arguments, format);
    (void)vsnprintf(app->notice.text, sizeof app->notice.text, format, arguments);
    va_end(arguments);
    app->notice.color = color;
    app->notice.ticks_left =
        LEAST_TICKS + TICKS_PER_CHARACTER * (int32_t)SDL_utf8strlen(app->notice.text);
}

void app_notice_failure(App *app, const Diagnostics *diag)
{
    const char *line = diag_first_error(diag);

    app_notice(app, COLOR_PINK, "%.*s", (int)strcspn(line, "\n"), line);
}

void app_play_music(App *app, const char *path)
{
    Diagnostics diag = {.stream = app->diag->stream};

    SDL_strlcpy(app->music, path ? path : "", sizeof app->music);
    if (!sound_music(app->sound, &diag, path))
        app_notice_failure(app, &diag);
}

void app_follow_music(App *app, const Stage *stage, const World *world)
{
    const char *path = stage_music(stage, world);

    if (world->status != STATUS_COMPLETE &&
        strncmp(app->music, path ? path : "", sizeof app->music - 1) != 0)
        app_play_music(app, path);
}

void app_play_track(App *app, const char *name)
{
    static const char *const extensions[] = {".ogg", ".wav", NULL};
    Arena scratch = {0};
    const char *asset = arena_format(&scratch, "music/%s", name);

    app_play_music(app,
                   asset ? loader_find(&(Loader){&scratch, app->diag, .roots = app->library.roots},
                                       asset, extensions)
                         : NULL);
    arena_free(&scratch);
}
