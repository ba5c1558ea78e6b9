#include "app/screens/title.h"

#include "app/app.h"
#include "app/play/demo.h"
#include "app/play/loaded_level.h"
#include "app/save/last_played.h"
#include "app/screens/menu.h"
#include "replay/playback.h"
#include "view/hud.h"

typedef struct TitleScreen {
    Screen screen;
    Menu menu;
    char destination[FILLED_TEXT_SIZE]; /* Where Continue leads. Empty if it is not offered. */
    SpriteSet sprite_set;
    const Sprite *logo;
    Replay replay;
    LoadedLevel *loaded; /* NULL if the replay or its level is broken. */
    Demo demo;
    World before, now;
    bool has_looped;
} TitleScreen;

enum { LOGO_WIDTH = 440, NARROWEST_MENU = 170, WIDEST_MENU = 280, MENU_BOTTOM = 406 };

static void load_replay(TitleScreen *title, const App *app)
{
    static const char *const extensions[] = {REPLAY_EXTENSION, NULL};
    Diagnostics ignored = {0};
    const Roots roots = app->library.base;
    const char *path = loader_find(&(Loader){&title->sprite_set.arena, &ignored, .roots = roots},
                                   "title", extensions);

    if (path && replay_load(&title->replay, &ignored, path))
        title->loaded = loaded_level_open(&(StageRequest){.level = title->replay.level,
                                                          .roots = roots,
                                                          .decode = image_decode,
                                                          .layout_hash = title->replay.layout_hash},
                                          NULL);
    if (title->loaded && title->loaded->is_good) {
        demo_find(&title->demo, &title->replay, &title->loaded->stage.level);
        title->before = title->now = title->demo.first;
    }
}

static bool title_bake_art(Screen *screen, App *app)
{
    TitleScreen *title = (TitleScreen *)screen;
    ViewOptions options = app_view_options(app);

    options.no_text = options.no_shake = true;
    title->sprite_set = (SpriteSet){.canvas = &app->window.canvas, .diag = app->diag};
    title->logo = ui_order_picture(&title->sprite_set, app->library.base, "ui/logo", LOGO_WIDTH);
    if (!title->loaded)
        load_replay(title, app);
    if (title->loaded && !loaded_level_bake_art(title->loaded, &app->window.canvas, options)) {
        loaded_level_close(title->loaded);
        title->loaded = NULL;
    }
    /* A logo that fails to bake is reported, and the menu works without it. */
    sprite_set_bake(&title->sprite_set);
    return true;
}

static void title_free_art(Screen *screen)
{
    TitleScreen *title = (TitleScreen *)screen;

    if (title->loaded)
        loaded_level_free_art(title->loaded);
    sprite_set_free(&title->sprite_set);
}

/* It looks in a library of its own, since a screen above may be using the game's. */
static void find_destination(TitleScreen *title, App *app)
{
    Library library;
    const CampaignLevel *level =
        library_open(&library, &app->store, &(Diagnostics){0}, app->library.base)
            ? last_played_continue(&library).level
            : NULL;
    /* Translators: where Continue leads. {1} is a slot's number, and {2} a level's name. */
    const char *text = level ? TR_FORMAT("{accept} Slot {1}: {2}",
                                         NUMBER_TEXT(library.progress.slot + 1), tr(level->name))
                             : "";

    SDL_utf8strlcpy(title->destination, text, sizeof title->destination);
    library_close(&library);
}

/* The same row stays selected when Continue comes or goes. */
static void fill_menu(TitleScreen *title, const Ui *ui)
{
    Menu *menu = &title->menu;
    const int32_t from_end = menu->count - menu->selected;

    menu->count = 0;
    if (*title->destination)
        menu_add(menu, ROW_BUTTON, OUTCOME_LAST_PLAYED_CHOSEN,
                 TR_IN("go on with the saved game", "Continue"), NULL);
    menu_add(menu, ROW_BUTTON, OUTCOME_PLAY, tr("Play"), NULL);
    menu_add(menu, ROW_BUTTON, OUTCOME_EXTRAS, tr("Extras"), NULL);
    menu_add(menu, ROW_BUTTON, OUTCOME_OPTIONS, tr("Options"), NULL);
    menu_add(menu, ROW_BUTTON, OUTCOME_CREDITS, tr("Credits"), NULL);
    menu_add(menu, ROW_BUTTON, OUTCOME_QUIT, tr("Quit"), NULL);
    menu->selected = from_end > 0 ? int_max(menu->count - from_end, 0) : 0;

    const float height = (float)(menu->count * ROW_HEIGHT);
    const float width = SDL_clamp(menu_natural_width(menu, ui), NARROWEST_MENU, WIDEST_MENU);
    menu->area = (Area){VIEW_WIDTH - width - 36, MENU_BOTTOM - height, width, height};
}

static void title_reveal(Screen *screen, App *app)
{
    find_destination((TitleScreen *)screen, app);
    fill_menu((TitleScreen *)screen, &app->ui);
    app_play_track(app, "title");
}

static void title_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    TitleScreen *title = (TitleScreen *)screen;
    const Choice choice = menu_handle(&title->menu, app, gesture);

    if (choice.is_back)
        title->menu.selected = title->menu.count - 1; /* Quit */
    if (choice.row)
        screen->outcome.kind = (OutcomeKind)choice.row->id;
}

static void title_tick(Screen *screen, App *app)
{
    TitleScreen *title = (TitleScreen *)screen;
    Events events = {0};

    (void)app;
    if (!title->loaded)
        return;

    const Level *level = &title->loaded->stage.level;
    title->before = title->now;
    if (title->now.tick >= title->demo.end_tick || title->now.status != STATUS_PLAYING) {
        title->before = title->now = title->demo.first;
        title->has_looped = true;
    } else {
        playback_step(&title->replay, level, &title->now, &events);
    }
    view_tick(&title->loaded->view, &title->now, &events, NULL);
}

static void draw_pack_name(const Library *library, const Ui *ui, float menu_left)
{
    enum { TOP = 176, MOST_WIDTH = 340 };
    const PackInfo *pack = library_featured_pack(library);

    if (!pack)
        return;

    const char *author = pack->author ? TR_FORMAT("By {1}", tr(pack->author)) : "";
    char note[2 * FILLED_TEXT_SIZE];
    (void)snprintf(note, sizeof note, "%s%s%s", author, *author && pack->version ? "     " : "",
                   pack->version ? TR_FORMAT("Version {1}", pack->version) : "");

    const float widest =
        SDL_max(font_width(&ui->medium, tr(pack->title)), font_width(&ui->small, note));
    const float width = SDL_ceilf(SDL_min(widest, MOST_WIDTH) / 2) * 2 + 36;
    const float middle = SDL_min(VIEW_WIDTH / 2.0F, menu_left - 24 - width / 2);
    ui_plate(ui, (Area){middle - width / 2, TOP, width, *note ? 60 : 38});
    font_draw_fitted(ui->canvas, &ui->medium, middle, TOP + 19, ALIGN_CENTRE, COLOR_GOLD,
                     tr(pack->title), MOST_WIDTH);
    font_draw_fitted(ui->canvas, &ui->small, middle, TOP + 44, ALIGN_CENTRE, COLOR_MIST, note,
                     MOST_WIDTH);
}

/* They hide the cut from the demo's end to its start. */
static float shutters_closed(const TitleScreen *title)
{
    enum { TICKS = 14 };
    const uint32_t left = title->demo.end_tick - title->now.tick;
    const uint32_t played = title->has_looped ? title->now.tick - title->demo.first.tick : TICKS;

    return 1 - (float)SDL_min(left, played) / TICKS;
}

static void title_draw(Screen *screen, App *app, float blend)
{
    const TitleScreen *title = (const TitleScreen *)screen;
    Canvas *canvas = &app->window.canvas;

    if (title->loaded) {
        const Frame frame = view_frame(&title->loaded->view, &title->before, &title->now, blend);
        view_draw_world(&title->loaded->view, &frame);
        canvas_look_at(canvas, 0, 0);
        hud_draw_shutters(canvas, shutters_closed(title));
    } else {
        canvas_fill(canvas, canvas_area(canvas), COLOR_SLATE);
    }
    if (stack_top(&app->stack) != screen)
        return;
    sprite_draw(canvas, title->logo, (VIEW_WIDTH - LOGO_WIDTH) / 2.0F, 30);
    draw_pack_name(&app->library, &app->ui, title->menu.area.x);
    ui_plate(&app->ui, area_grown(title->menu.area, 8));
    menu_draw(&title->menu, &app->ui);
    menu_draw_hints(&app->ui,
                    title->menu.rows[title->menu.selected].id == OUTCOME_LAST_PLAYED_CHOSEN
                        ? title->destination
                        : tr("{accept} Choose"));
}

static void title_close(Screen *screen, App *app)
{
    TitleScreen *title = (TitleScreen *)screen;

    (void)app;
    loaded_level_close(title->loaded);
    replay_free(&title->replay);
}

static const ScreenType title_type = {
    .name = "title",
    .runs_beneath = true,
    .bake_art = title_bake_art,
    .free_art = title_free_art,
    .reveal = title_reveal,
    .gesture = title_gesture,
    .tick = title_tick,
    .draw = title_draw,
    .close = title_close,
};

Screen *title_screen(void)
{
    TitleScreen *title = SCREEN_NEW(TitleScreen, &title_type);

    if (!title)
        return NULL;
    title->menu.is_centred = true;
    return &title->screen;
}
