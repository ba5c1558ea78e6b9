#include "app/screens/viewer.h"

#include <stdlib.h>

#include "app/authoring/route_preview.h"
#include "app/play/loaded_level.h"
#include "replay/playback.h"
#include "replay/timeline.h"
#include "view/hud.h"

typedef struct ViewerScreen {
    Screen screen;
    const Replay *replay;
    LoadedLevel *loaded;
    Timeline *timeline;
    World before, now;
    bool is_ghostly; /* The inputs no longer fit the level, so only the recorded path is shown. */
    bool is_paused;
    int32_t speed;    /* An index into `speeds`. */
    int32_t quarters; /* Quarter ticks that are waiting to be played. */
} ViewerScreen;

static const struct Speed {
    int32_t quarters;
    const char *label;
} speeds[] = {{1, "¼×"}, {2, "½×"}, {4, "1×"}, {8, "2×"}, {16, "4×"}, {32, "8×"}};

enum { USUAL_SPEED = 2, WHOLE_TICK = 4, SEEK_TICKS = 5 * TICKS_PER_SECOND };

static const Area bar = {220, 424, 350, 8};

/* Used instead of the simulation: moves the camera after the ghost, and puts the robot off
 * screen. */
static void follow_ghost(ViewerScreen *viewer, uint32_t tick)
{
    const Box bounds = level_bounds(&viewer->loaded->stage.level);
    const Point feet = replay_ghost(viewer->replay, tick).feet;
    World *world = &viewer->now;

    world->tick = tick;
    world->actor_count = 0;
    world->robot.body.y = bounds.bottom + PX(VIEW_HEIGHT);
    world->camera.x = int_clamp(feet.x - PX(VIEW_WIDTH / 2), 0, bounds.right - PX(VIEW_WIDTH));
    world->camera.y =
        int_min(int_max(feet.y - PX(VIEW_HEIGHT * 2 / 3), 0), bounds.bottom - PX(VIEW_HEIGHT));
}

static void seek(ViewerScreen *viewer, int64_t tick)
{
    const Replay *replay = viewer->replay;
    const int64_t held =
        SDL_clamp(tick, (int64_t)replay->start.tick, (int64_t)replay_end_tick(replay));

    if (viewer->is_ghostly)
        follow_ghost(viewer, (uint32_t)held);
    else
        timeline_seek(viewer->timeline, replay, &viewer->loaded->stage.level, held, &viewer->now);
    viewer->before = viewer->now;
    viewer->loaded->view.particles.count = 0;
    talk_stop(&viewer->loaded->view.talk);
}

static bool is_over(const ViewerScreen *viewer)
{
    return viewer->now.tick >= replay_end_tick(viewer->replay) ||
           viewer->now.status == STATUS_COMPLETE;
}

static void step(ViewerScreen *viewer, Sound *sound)
{
    Events events = {0};

    viewer->before = viewer->now;
    if (!is_over(viewer) && viewer->is_ghostly)
        follow_ghost(viewer, viewer->now.tick + 1);
    else if (!is_over(viewer))
        playback_step(viewer->replay, &viewer->loaded->stage.level, &viewer->now, &events);
    view_tick(&viewer->loaded->view, &viewer->now, &events, sound);
}

static void viewer_tick(Screen *screen, App *app)
{
    ViewerScreen *viewer = (ViewerScreen *)screen;

    if (viewer->is_paused)
        return;
    app_load_move_sounds(app, &viewer->loaded->stage.level);
    for (viewer->quarters += speeds[viewer->speed].quarters; viewer->quarters >= WHOLE_TICK;
         viewer->quarters -= WHOLE_TICK)
        step(viewer, app->sound);
    app_follow_music(app, &viewer->loaded->stage, &viewer->now);
    if (is_over(viewer))
        sound_loop(app->sound, NULL);
}

static void move(ViewerScreen *viewer, int32_t direction)
{
    if (viewer->is_paused && direction > 0)
        step(viewer, NULL);
    else
        seek(viewer,
             (int64_t)viewer->now.tick + (int64_t)direction * (viewer->is_paused ? 1 : SEEK_TICKS));
}

static void play_again(ViewerScreen *viewer)
{
    seek(viewer, 0);
    viewer->is_paused = false;
}

static void viewer_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    ViewerScreen *viewer = (ViewerScreen *)screen;
    const Replay *replay = viewer->replay;

    if (gesture->key == MENU_BACK)
        screen->outcome.kind = OUTCOME_BACK;
    else if (gesture->key == MENU_ACCEPT && is_over(viewer))
        play_again(viewer);
    else if (gesture->code == SDL_SCANCODE_HOME)
        seek(viewer, 0);
    else if (gesture->code == SDL_SCANCODE_END)
        seek(viewer, replay_end_tick(replay));
    else if (gesture->key == MENU_ACCEPT || gesture->pause)
        viewer->is_paused = !viewer->is_paused;
    else if (gesture->key == MENU_LEFT || gesture->key == MENU_RIGHT)
        move(viewer, gesture->key == MENU_LEFT ? -1 : 1);
    else if (gesture->key == MENU_UP || gesture->key == MENU_DOWN)
        viewer->speed =
            int_clamp(viewer->speed + (gesture->key == MENU_UP ? 1 : -1), 0, COUNT_OF(speeds) - 1);
    else if (gesture->clicks && area_holds(area_grown(bar, 12), gesture->mouse))
        seek(viewer, replay->start.tick +
                         (int64_t)((gesture->mouse.x - bar.x) / bar.width * (float)replay->ticks));
    screen->is_still = screen->is_quiet = viewer->is_paused;
    if (viewer->is_paused)
        sound_loop(app->sound, NULL);
}

static const char *remark_on(const ViewerScreen *viewer)
{
    if (viewer->is_ghostly)
        return tr("The level or the rules have changed, so this run is shown as a ghost");
    if (viewer->replay->assisted & ASSISTED_SOLVER)
        return tr("Played by the solver");
    return viewer->replay->assisted ? tr("Assisted") : "";
}

static const char *hints_for(const ViewerScreen *viewer)
{
    if (viewer->is_paused)
        /* Translators: the controls of a replay. A tick is a sixtieth of a second. */
        return tr("{accept} Play    ← → One tick    ↑ ↓ Speed    {back} Quit");
    return is_over(viewer) ? tr("{accept} Play    ← → Seek    ↑ ↓ Speed    {back} Quit")
                           : tr("{accept} Pause    ← → Seek    ↑ ↓ Speed    {back} Quit");
}

static void draw_controls(const ViewerScreen *viewer, const Ui *ui)
{
    const Replay *replay = viewer->replay;
    const float y = bar.y + bar.height / 2;
    const Area screen = canvas_screen(ui->canvas);

    ui_plate(ui, (Area){screen.x + 16, bar.y - 12, screen.width - 32, 58 - screen.y});
    ui_gauge(ui, bar,
             (float)(viewer->now.tick - replay->start.tick) / (float)int_max(replay->ticks, 1),
             COLOR_ORANGE);
    font_draw(ui->canvas, &ui->small, bar.x - 14, y, ALIGN_RIGHT, COLOR_WHITE,
              ui_clock(CLOCK_TEXT, viewer->now.tick, true));
    font_draw(ui->canvas, &ui->small, bar.x + bar.width + 14, y, ALIGN_LEFT, COLOR_WHITE,
              ui_clock(CLOCK_TEXT, replay_end_tick(replay), true));
    font_draw_fitted(ui->canvas, &ui->small, 32, y, ALIGN_LEFT, COLOR_GOLD,
                     viewer->is_paused ? tr("Paused") : speeds[viewer->speed].label, 90);
    /* Translators: a tick is a sixtieth of a second. */
    font_draw_fitted(ui->canvas, &ui->small, VIEW_WIDTH - 32, y, ALIGN_RIGHT, COLOR_MIST,
                     TR_FORMAT("tick {1}", NUMBER_TEXT(viewer->now.tick)), 104);
    ui_write(ui, &(Paragraph){&ui->small, hints_for(viewer), VIEW_WIDTH, ALIGN_CENTRE, COLOR_WHITE},
             VIEW_WIDTH / 2.0F, y + 12);
    font_draw_fitted(ui->canvas, &ui->small, screen.x + 24, bar.y - 28, ALIGN_LEFT, COLOR_GOLD,
                     remark_on(viewer), VIEW_WIDTH - 48);
}

static void viewer_draw(Screen *screen, App *app, float blend)
{
    const ViewerScreen *viewer = (const ViewerScreen *)screen;
    View *view = &viewer->loaded->view;
    const float ahead = ((float)viewer->quarters +
                         blend * (float)int_min(speeds[viewer->speed].quarters, WHOLE_TICK)) /
                        WHOLE_TICK;
    const Frame frame =
        view_frame(view, &viewer->before, &viewer->now, viewer->is_paused ? 1 : SDL_min(ahead, 1));

    view->options = app_view_options(app);
    view->options.is_bottom_taken = true;
    view->ui.prompts = &app->prompts;
    view_draw_world(view, &frame);
    if (viewer->is_ghostly)
        ghost_draw(view, &frame, replay_ghost(viewer->replay, viewer->before.tick),
                   replay_ghost(viewer->replay, viewer->now.tick), COLOR_WHITE);
    else
        hud_draw(view, &frame);
    canvas_look_at(view->canvas, 0, 0);
    draw_controls(viewer, &app->ui);
}

static bool viewer_bake_art(Screen *screen, App *app)
{
    return loaded_level_bake_art(((ViewerScreen *)screen)->loaded, &app->window.canvas,
                                 app_view_options(app));
}

static void viewer_free_art(Screen *screen)
{
    loaded_level_free_art(((ViewerScreen *)screen)->loaded);
}

static bool viewer_has_stale_art(const Screen *screen)
{
    return loader_is_stale(&((const ViewerScreen *)screen)->loaded->stage.loader);
}

static void viewer_close(Screen *screen, App *app)
{
    ViewerScreen *viewer = (ViewerScreen *)screen;

    (void)app;
    timeline_free(viewer->timeline);
    loaded_level_close(viewer->loaded);
}

static const ScreenType viewer_type = {
    .name = "viewer",
    .bake_art = viewer_bake_art,
    .free_art = viewer_free_art,
    .has_stale_art = viewer_has_stale_art,
    .gesture = viewer_gesture,
    .tick = viewer_tick,
    .draw = viewer_draw,
    .close = viewer_close,
};

Screen *viewer_screen(App *app, const Replay *replay, const char *level)
{
    const StageRequest request = {.level = level,
                                  .is_typed = level != replay->level,
                                  .rules = replay->rules == RULES_CLASSIC ? RULES_CLASSIC
                                                                          : RULES_STANDARD,
                                  .roots = app->library.roots,
                                  .decode = image_decode,
                                  .layout_hash = replay->layout_hash};
    ViewerScreen *viewer = SCREEN_NEW(ViewerScreen, &viewer_type);

    if (!viewer)
        return NULL;
    viewer->replay = replay;
    viewer->speed = USUAL_SPEED;
    viewer->timeline = timeline_new();
    viewer->loaded = loaded_level_open(&request, app->diag->stream);
    if (!viewer->timeline || !viewer->loaded || !viewer->loaded->is_good) {
        viewer_close(&viewer->screen, app);
        free(viewer);
        return NULL;
    }

    const Stage *stage = &viewer->loaded->stage;
    viewer->is_ghostly = playback_changes(replay, &stage->level) != 0;
    world_start(&viewer->now, &stage->level, stage->level.start);
    seek(viewer, 0);
    app_play_music(app, stage->music);
    return &viewer->screen;
}

uint32_t viewer_tick_shown(const Screen *screen)
{
    return ((const ViewerScreen *)screen)->now.tick;
}
