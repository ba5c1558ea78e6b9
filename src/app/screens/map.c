#include "app/screens/map.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "app/authoring/campaign_reload.h"
#include "app/save/wardrobe.h"
#include "app/screens/menu.h"
#include "app/world_map/card.h"
#include "app/world_map/markers.h"
#include "app/world_map/page_art.h"

enum { BUBBLE_TICKS = 150 };

typedef struct MapScreen {
    Screen screen;
    MapLayout layout;
    Tally tally;
    int32_t nuts;
    int32_t new_cores; /* Brought home since the map was last seen. */
    bool shows_hidden;
    int32_t selected;
    uint32_t page_ticks; /* Since the page was turned to. */
    SDL_FPoint mouse;
    int32_t barred; /* The locked level that a key last pointed to. */
    int32_t bubble_ticks;

    /* The robot walks to the last open level that was selected on this page. */
    int32_t goal;
    SDL_FPoint walker, walker_before;
    int32_t facing;
    PageArt art;
} MapScreen;

const MapLayout *map_layout(const Screen *screen)
{
    return &((const MapScreen *)screen)->layout;
}

const MapMarker *map_selected(const Screen *screen)
{
    return &map_layout(screen)->markers[((const MapScreen *)screen)->selected];
}

static bool is_open(const MapMarker *marker)
{
    return marker->access.access == ACCESS_OPEN || marker_is_workshop(marker);
}

static int32_t page_of(const MapScreen *map)
{
    return map_selected(&map->screen)->page;
}

static void select_marker(MapScreen *map, int32_t index)
{
    const MapMarker *marker = &map->layout.markers[index];

    map->selected = index;
    map->bubble_ticks = 0;
    if (is_open(marker))
        map->goal = index;
}

/* A level that is under way, or else the furthest that is open, on the main line if it can be. */
static int32_t level_to_play(const MapLayout *layout, const Library *library)
{
    int32_t best = 0;
    int32_t best_rank = 0;

    for (int32_t i = 0; i < layout->marker_count && layout->markers[i].level; i++) {
        const MapMarker *marker = &layout->markers[i];
        const int32_t rank = progress_under_way(&library->progress, marker->level)
                                 ? 3
                                 : 1 + (marker->level->role == ROLE_MAIN);

        if (is_open(marker) && rank >= best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

/* `wanted` may be NULL. False leaves no markers. */
static bool lay_out(MapScreen *map, const App *app, const char *wanted)
{
    arena_free(&map->layout.arena);

    const bool is_built = layout_build(&map->layout, &app->library, app->shows_shapes);
    const int32_t found = is_built ? layout_find(&map->layout, wanted) : NO_MARKER;

    map->shows_hidden = app->shows_shapes;
    if (!is_built)
        return false;
    map->tally = library_tally(&app->library);
    map->nuts = wardrobe_nuts(&app->library);
    map->new_cores = int_max(map->tally.cores - app->library.announced_cores, 0);
    map->goal = NO_MARKER;
    select_marker(map, found != NO_MARKER ? found : level_to_play(&map->layout, &app->library));
    map->walker = map->walker_before = map_selected(&map->screen)->at;
    return true;
}

static bool map_bake_art(Screen *screen, App *app)
{
    MapScreen *map = (MapScreen *)screen;

    page_art_bake(&map->art, app, &map->layout.pages[page_of(map)], map->new_cores);
    return true;
}

static void map_free_art(Screen *screen)
{
    sprite_set_free(&((MapScreen *)screen)->art.sprite_set);
}

/* The old art goes last, so that what the two share is not baked again. */
static void bake_again(MapScreen *map, App *app)
{
    SpriteSet old = map->art.sprite_set;

    map_bake_art(&map->screen, app);
    sprite_set_free(&old);
}

/* Marks the levels that have opened unseen, and that a path or a marker of this page shows. */
static void begin_page(MapScreen *map, App *app)
{
    MapLayout *layout = &map->layout;

    map->page_ticks = 0;
    for (int32_t i = 0; i < layout->marker_count; i++) {
        MapMarker *marker = &layout->markers[i];
        bool shows = marker->page == page_of(map);

        for (const MapPath *path = layout->paths; path < layout->paths + layout->path_count; path++)
            shows |= path->level == i && layout->markers[path->from].page == page_of(map);
        if (shows && marker->level && is_open(marker))
            marker->is_new |= library_announce(&app->library, marker->level);
    }
}

static void map_reveal(Screen *screen, App *app)
{
    app_play_track(app, "title");
    app->library.announced_cores = ((MapScreen *)screen)->tally.cores;
    begin_page((MapScreen *)screen, app);
}

/* The robot walks in from the edge. */
static void turn_page(MapScreen *map, App *app, int32_t arrow)
{
    MapLayout *layout = &map->layout;
    const int32_t turn = layout->markers[arrow].turn;

    for (int32_t i = 0; i < layout->marker_count; i++)
        layout->markers[i].is_new &= layout->markers[i].page != page_of(map);
    map->goal = NO_MARKER;
    map->new_cores = 0;
    select_marker(map, layout_beyond(layout, arrow));
    map->walker = map->walker_before =
        layout->markers[layout_arrow(layout, page_of(map), -turn)].at;
    bake_again(map, app);
    begin_page(map, app);
    app->stack.transition_ticks = TRANSITION_TICKS;
}

static void move_to(MapScreen *map, App *app, int32_t index)
{
    if (index == NO_MARKER || index == map->selected)
        return;
    sound_play(app->sound, "menu_move", 0);
    if (map->layout.markers[index].turn == 0)
        select_marker(map, index);
    else
        turn_page(map, app, index);
}

/* A locked level bars the way, and says why. */
static void step(MapScreen *map, App *app, MenuKey direction)
{
    const MapLayout *layout = &map->layout;
    const int32_t index = layout_neighbour(layout, map->selected, direction);

    if (index == NO_MARKER || layout->markers[index].is_stop) {
        move_to(map, app, index);
    } else if (layout->markers[index].level) {
        if (map->bubble_ticks == 0)
            sound_play(app->sound, "menu_deny", 0);
        map->barred = index;
        map->bubble_ticks = BUBBLE_TICKS;
    }
}

static void enter(MapScreen *map, const App *app)
{
    const MapMarker *marker = map_selected(&map->screen);

    sound_play(app->sound, is_open(marker) ? "menu_select" : "menu_deny", 0);
    if (is_open(marker))
        map->screen.outcome = (ScreenOutcome){
            marker->level ? OUTCOME_LEVEL_CHOSEN : OUTCOME_WORKSHOP_CHOSEN, .level = marker->level};
}

/* Pointing selects a place, but only a click turns the page. */
static void point(MapScreen *map, App *app, const Gesture *gesture)
{
    const int32_t index = layout_marker_at(&map->layout, page_of(map), gesture->mouse);
    const bool is_place = index != NO_MARKER && map->layout.markers[index].turn == 0;

    map->mouse = gesture->mouse;
    if (is_place || gesture->clicks)
        move_to(map, app, index);
    if (is_place && gesture->clicks)
        enter(map, app);
}

static void map_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    MapScreen *map = (MapScreen *)screen;

    if (gesture->points) {
        point(map, app, gesture);
    } else if (gesture->key == MENU_ACCEPT) {
        enter(map, app);
    } else if (gesture->retry && wardrobe_is_open(&app->library)) {
        sound_play(app->sound, "menu_select", 0);
        screen->outcome =
            (ScreenOutcome){OUTCOME_WORKSHOP_CHOSEN, .level = map_selected(screen)->level};
    } else if (gesture->key == MENU_BACK) {
        sound_play(app->sound, "menu_back", 0);
        screen->outcome.kind = OUTCOME_MAP_LEFT;
    } else if (gesture->key != MENU_NONE) {
        step(map, app, gesture->key);
    }
}

static void walk(MapScreen *map)
{
    const SDL_FPoint goal = map->layout.markers[map->goal].at;
    const SDL_FPoint way = {goal.x - map->walker.x, goal.y - map->walker.y};
    const float length = hypotf(way.x, way.y);
    const float pace = 3 + length / 12;

    map->walker_before = map->walker;
    map->walker = length <= pace ? goal
                                 : (SDL_FPoint){map->walker.x + way.x * pace / length,
                                                map->walker.y + way.y * pace / length};
    map->facing = way.x < 0 ? -1 : 1;
}

static bool has_new_level(const MapScreen *map)
{
    for (int32_t i = 0; i < map->layout.marker_count; i++) {
        if (map->layout.markers[i].is_new && map->layout.markers[i].page == page_of(map))
            return true;
    }
    return false;
}

/* The level's own id goes with the campaign that a reload replaces. */
static void follow_changes(MapScreen *map, App *app)
{
    Arena scratch = {0};
    const CampaignLevel *level = map_selected(&map->screen)->level;
    const char *id = level ? arena_text(&scratch, level->id, strlen(level->id)) : NULL;

    if (campaign_reload_poll(app, &map->screen, &map->art.loader) ||
        map->shows_hidden != app->shows_shapes) {
        if (lay_out(map, app, id))
            bake_again(map, app);
        else
            map->screen.outcome.kind = OUTCOME_MAP_LEFT;
    }
    arena_free(&scratch);
}

static void map_tick(Screen *screen, App *app)
{
    MapScreen *map = (MapScreen *)screen;

    if (++map->page_ticks == OPENING_ARRIVAL && has_new_level(map))
        sound_play(app->sound, "checkpoint", 0);
    map->bubble_ticks -= map->bubble_ticks > 0;
    if (map->goal != NO_MARKER)
        walk(map);
    follow_changes(map, app);
}

static void draw_walker(const MapScreen *map, const Canvas *canvas, float blend)
{
    const SDL_FPoint from = map->walker_before;
    const SDL_FPoint to = map->walker;
    const int32_t animation =
        sheet_art_find(&map->art.robot, from.x != to.x || from.y != to.y ? "run" : "idle");

    sprite_draw(
        canvas,
        sheet_art_at(&map->art.robot, animation, (double)map->screen.ticks + blend, map->facing),
        from.x + (to.x - from.x) * blend, from.y + (to.y - from.y) * blend - MARKER_RADIUS);
}

static void draw_hints(const App *app, const MapMarker *marker)
{
    const char *accept = "";

    if (!marker->level)
        accept = tr("{accept} Go in");
    else if (is_open(marker))
        accept = progress_under_way(&app->library.progress, marker->level) ? tr("{accept} Continue")
                                                                           : tr("{accept} Play");

    const bool offers_workshop = marker->level && wardrobe_is_open(&app->library);
    menu_draw_hints(&app->ui, text_fill((char[FILLED_TEXT_SIZE]){0}, FILLED_TEXT_SIZE,
                                        offers_workshop ? "{1}      {2}      {3}" : "{1}      {3}",
                                        (const char *const[]){accept, tr("{retry} Workshop"),
                                                              tr("{back} Title"), NULL}));
}

static void map_draw(Screen *screen, App *app, float blend)
{
    const MapScreen *map = (const MapScreen *)screen;
    const Ui *ui = &app->ui;

    page_art_draw(&map->art, ui, (double)map->page_ticks + blend);
    markers_draw(&map->layout, ui, map->selected, (float)map->page_ticks + blend);
    if (map->goal != NO_MARKER)
        draw_walker(map, ui->canvas, blend);
    card_draw_heading(app, &map->layout, page_of(map), map->tally);
    if (map_selected(screen)->level)
        card_draw(app, &map->layout, map_selected(screen));
    else
        card_draw_workshop(ui, &map->layout, map_selected(screen), map->nuts);
    if (map->bubble_ticks > 0)
        card_draw_bubble(app, &map->layout, &map->layout.markers[map->barred]);
    draw_hints(app, map_selected(screen));
    if (map->shows_hidden) {
        char place[64];

        (void)snprintf(place, sizeof place, "map_x %d   map_y %d", (int)map->mouse.x,
                       (int)map->mouse.y);
        font_draw(ui->canvas, &ui->small, 12, VIEW_HEIGHT - 19, ALIGN_LEFT, COLOR_CYAN, place);
    }
}

static void map_close(Screen *screen, App *app)
{
    (void)app;
    arena_free(&((MapScreen *)screen)->layout.arena);
}

static const ScreenType map_type = {
    .name = "map",
    .bake_art = map_bake_art,
    .free_art = map_free_art,
    .reveal = map_reveal,
    .gesture = map_gesture,
    .tick = map_tick,
    .draw = map_draw,
    .close = map_close,
};

Screen *map_screen(const App *app, const char *level)
{
    MapScreen *map = SCREEN_NEW(MapScreen, &map_type);

    if (map && !lay_out(map, app, level)) {
        map_close(&map->screen, NULL);
        free(map);
        return NULL;
    }
    return (Screen *)map;
}
