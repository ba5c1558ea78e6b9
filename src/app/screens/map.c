#include "app/screens/map.h"

#include <math.h>

#include "app/app.h"
#include "app/screens/menu.h"

enum { MARKER_LIMIT = 64, CARD_TOP = 368, MARKER_RADIUS = 14 };

typedef struct MapScreen {
    Screen screen;
    const CampaignLevel *levels[MARKER_LIMIT];
    SDL_FPoint markers[MARKER_LIMIT];
    int32_t count, selected;
    SDL_FPoint walker; /* The robot, on its way to the selected marker. */
    SpriteSet sprite_set;
    const Sprite *picture;
    SheetArt robot;
} MapScreen;

static bool is_open(const App *app, const CampaignLevel *level)
{
    return progress_is_open(&app->library.progress, &app->library.campaign, level);
}

static bool map_bake_art(Screen *screen, App *app)
{
    MapScreen *map = (MapScreen *)screen;
    Loader loader = {&map->sprite_set.arena, app->diag, .roots = app->library.roots,
                     .decode = image_decode};

    map->sprite_set = (SpriteSet){.canvas = &app->window.canvas, .diag = app->diag};
    map->picture = ui_order_picture(&map->sprite_set, loader.roots, "ui/map", VIEW_WIDTH);
    return sheet_art_load(&map->robot, &map->sprite_set, &loader, "robot", FACES_BOTH_WAYS) &&
           sprite_set_bake(&map->sprite_set);
}

static void map_free_art(Screen *screen)
{
    sprite_set_free(&((MapScreen *)screen)->sprite_set);
}

static void map_reveal(Screen *screen, App *app)
{
    (void)screen;
    app_play_track(app, "title");
}

static void select_level(MapScreen *map, const App *app, int32_t index)
{
    if (index == map->selected || index < 0 || index >= map->count ||
        !is_open(app, map->levels[index]))
        return;
    map->selected = index;
    sound_play(app->sound, "menu_move", 0);
}

static void map_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    MapScreen *map = (MapScreen *)screen;
    bool enters = gesture->key == MENU_ACCEPT;

    for (int32_t i = 0; gesture->points && i < map->count; i++) {
        if (hypotf(gesture->mouse.x - map->markers[i].x, gesture->mouse.y - map->markers[i].y) > 22)
            continue;
        select_level(map, app, i);
        enters = gesture->clicks && map->selected == i;
    }
    if (gesture->key == MENU_LEFT || gesture->key == MENU_DOWN)
        select_level(map, app, map->selected - 1);
    if (gesture->key == MENU_RIGHT || gesture->key == MENU_UP)
        select_level(map, app, map->selected + 1);
    if (enters || gesture->key == MENU_BACK)
        sound_play(app->sound, enters ? "menu_select" : "menu_back", 0);
    if (enters)
        screen->outcome =
            (ScreenOutcome){OUTCOME_LEVEL_CHOSEN, .level = map->levels[map->selected]};
    else if (gesture->key == MENU_BACK)
        screen->outcome.kind = OUTCOME_MAP_LEFT;
}

static void map_tick(Screen *screen, App *app)
{
    MapScreen *map = (MapScreen *)screen;

    (void)app;
    map->walker.x += (map->markers[map->selected].x - map->walker.x) / 5;
    map->walker.y += (map->markers[map->selected].y - map->walker.y) / 5;
}

static void draw_disc(const Canvas *canvas, SDL_FPoint at, float radius, Color color)
{
    const Area disc = area_grown((Area){roundf(at.x), roundf(at.y), 0, 0}, radius);

    canvas_panel(canvas, area_grown(disc, 2), CORNER_LIMIT, COLOR_INK);
    canvas_panel(canvas, disc, CORNER_LIMIT, color);
}

static void draw_path(const Canvas *canvas, SDL_FPoint from, SDL_FPoint to, Color color)
{
    const int32_t dots = (int32_t)(hypotf(to.x - from.x, to.y - from.y) / 12);

    for (int32_t i = 1; i < dots; i++) {
        const float share = (float)i / (float)dots;
        draw_disc(canvas,
                  (SDL_FPoint){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share},
                  2, color);
    }
}

static void draw_marker(const App *app, const CampaignLevel *level, SDL_FPoint at)
{
    const Ui *ui = &app->ui;
    const LevelRecord record = progress_level(&app->library.progress, level);
    const Color waiting = is_open(app, level) ? COLOR_ORANGE : COLOR_SLATE;

    draw_disc(ui->canvas, at, MARKER_RADIUS, record.finished ? COLOR_CYAN : waiting);
    if (level->boss)
        ui_icon(ui, "boss", at.x, at.y);
    else
        font_draw(ui->canvas, &ui->small, at.x, at.y, ALIGN_CENTRE, COLOR_WHITE, level->id);
    if (record_has_medal(record))
        font_draw(ui->canvas, &ui->small, at.x + 15, at.y - 13, ALIGN_CENTRE, COLOR_GOLD, "★");
    for (int32_t core = 0; core < record.core_count && record.core_count <= 3; core++)
        draw_disc(
            ui->canvas,
            (SDL_FPoint){at.x + 9 * ((float)core - (float)(record.core_count - 1) / 2), at.y + 20},
            3, record.cores >> core & 1 ? COLOR_GOLD : COLOR_SLATE);
}

static void draw_retired_time(const Ui *ui, LevelRecord record)
{
    char text[64];

    (void)snprintf(text, sizeof text, "Best on the old map %s%s",
                   ui_clock(CLOCK_TEXT, record.retired_ticks, true),
                   record.retired_assisted ? " (assisted)" : "");

    const float width = font_width(&ui->small, text) + 32;
    ui_plate(ui, (Area){700 - width, CARD_TOP - 32, width, 28});
    font_draw(ui->canvas, &ui->small, 684, CARD_TOP - 18, ALIGN_RIGHT, COLOR_MIST, text);
}

static void draw_cores(const Ui *ui, LevelRecord record)
{
    enum { MOST_ICONS = 4, LEFT = 548, MIDDLE = CARD_TOP + 35 };

    if (record.core_count > MOST_ICONS) {
        char text[32];

        (void)snprintf(text, sizeof text, "%d/%d", record_core_count(record), record.core_count);
        ui_icon(ui, "core_full", LEFT, MIDDLE);
        font_draw(ui->canvas, &ui->small, LEFT + 16, MIDDLE, ALIGN_LEFT, COLOR_WHITE, text);
        return;
    }
    for (int32_t core = 0; core < record.core_count; core++)
        ui_icon(ui, record.cores >> core & 1 ? "core_full" : "core_empty",
                (float)(LEFT + core * 26), MIDDLE);
}

static void draw_card(const App *app, const CampaignLevel *level)
{
    const Ui *ui = &app->ui;
    const LevelRecord record = progress_level(&app->library.progress, level);
    char text[160];

    ui_plate(ui, (Area){100, CARD_TOP, 600, 70});
    font_draw(ui->canvas, &ui->medium, 120, CARD_TOP + 22, ALIGN_LEFT, COLOR_GOLD, level->id);
    font_draw(ui->canvas, &ui->medium, 132 + font_width(&ui->medium, level->id), CARD_TOP + 22,
              ALIGN_LEFT, COLOR_WHITE,
              font_shorten(&ui->medium, level->name, 330, text, sizeof text));
    if (record_has_best(record))
        (void)snprintf(text, sizeof text, "Best %s%s     Par %s     Score %d",
                       ui_clock(CLOCK_TEXT, record.best_ticks, true),
                       record.best_assisted ? " (assisted)" : "",
                       ui_clock(CLOCK_TEXT, (uint32_t)record.par_ticks, false), record.best_score);
    else
        SDL_strlcpy(text, record.finished ? "Rebuilt since you cleared it" : "Not cleared yet",
                    sizeof text);
    font_draw(ui->canvas, &ui->small, 120, CARD_TOP + 51, ALIGN_LEFT, COLOR_MIST, text);
    if (record.retired_ticks > 0)
        draw_retired_time(ui, record);
    draw_cores(ui, record);
    if (record_has_medal(record))
        ui_icon(ui, "medal", 662, CARD_TOP + 35);
}

static void draw_tally(const App *app)
{
    const Ui *ui = &app->ui;
    const Tally tally = library_tally(&app->library);
    char text[96];

    (void)snprintf(text, sizeof text, "Slot %d      Cleared %d of %d      Cores %d      Medals %d",
                   app->library.progress.slot + 1, tally.finished, tally.levels, tally.cores,
                   tally.medals);
    ui_plate(ui, (Area){16, 14, font_width(&ui->small, text) + 32, 28});
    font_draw(ui->canvas, &ui->small, 32, 28, ALIGN_LEFT, COLOR_WHITE, text);
}

static void map_draw(Screen *screen, App *app, float blend)
{
    const MapScreen *map = (const MapScreen *)screen;
    const Canvas *canvas = &app->window.canvas;
    const CampaignLevel *level = map->levels[map->selected];
    const float way = map->markers[map->selected].x - map->walker.x;
    const int32_t animation = sheet_art_find(&map->robot, fabsf(way) > 2 ? "run" : "idle");

    canvas_fill(canvas, canvas_area(canvas), COLOR_SLATE);
    sprite_draw(canvas, map->picture, 0, 0);
    for (int32_t i = 1; i < map->count; i++)
        draw_path(canvas, map->markers[i - 1], map->markers[i],
                  is_open(app, map->levels[i]) ? COLOR_WHITE : COLOR_SLATE);
    for (int32_t i = 0; i < map->count; i++)
        draw_marker(app, map->levels[i], map->markers[i]);
    sprite_draw(
        canvas,
        sheet_art_at(&map->robot, animation, (double)screen->ticks + blend, way < -2 ? -1 : 1),
        map->walker.x, map->walker.y - MARKER_RADIUS);
    draw_tally(app);
    draw_card(app, level);
    menu_draw_hints(&app->ui, progress_under_way(&app->library.progress, level)
                                  ? "{accept} Continue from the checkpoint      {back} Title"
                                  : "{accept} Play      {back} Title");
}

static const ScreenType map_type = {
    .name = "map",
    .bake_art = map_bake_art,
    .free_art = map_free_art,
    .reveal = map_reveal,
    .gesture = map_gesture,
    .tick = map_tick,
    .draw = map_draw,
};

static int32_t level_to_select(const MapScreen *map, const App *app, const char *wanted)
{
    int32_t furthest = 0;
    int32_t under_way = -1;

    for (int32_t i = 0; i < map->count; i++) {
        if (wanted && text_equal(map->levels[i]->id, wanted))
            return i;
        if (!wanted && progress_under_way(&app->library.progress, map->levels[i]))
            under_way = i;
        furthest = is_open(app, map->levels[i]) ? i : furthest;
    }
    return under_way >= 0 ? under_way : furthest;
}

Screen *map_screen(const App *app, const char *level)
{
    const CampaignLevel *next = library_next(&app->library, NULL, false);
    MapScreen *map = next ? SCREEN_NEW(MapScreen, &map_type) : NULL;

    if (!map)
        return NULL;
    for (; next && map->count < MARKER_LIMIT; next = library_next(&app->library, next, false))
        map->levels[map->count++] = next;
    for (int32_t i = 0; i < map->count; i++) {
        const CampaignLevel *marked = map->levels[i];
        const SDL_FPoint spread = {VIEW_WIDTH * ((float)i + 0.5F) / (float)map->count,
                                   i % 2 ? 230 : 290};
        map->markers[i] = marked->map_x || marked->map_y
                              ? (SDL_FPoint){(float)marked->map_x, (float)marked->map_y}
                              : spread;
    }
    map->selected = level_to_select(map, app, level);
    map->walker = map->markers[map->selected];
    return &map->screen;
}
