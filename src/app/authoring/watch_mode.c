#include "app/authoring/watch_mode.h"

#include "app/app.h"
#include "platform/clock.h"

enum { POLLS_PER_SECOND = 30, MESSAGE_SIZE = 520, WARNING_TICKS = 8 * TICKS_PER_SECOND };

void watch_mode_close(WatchMode *watch_mode)
{
    solver_thread_stop(&watch_mode->solver);
    route_preview_free(&watch_mode->preview);
    loaded_level_close(watch_mode->broken);
}

static Loader *latest_loader(const WatchMode *watch_mode, LoadedLevel *current)
{
    return &(watch_mode->broken ? watch_mode->broken : current)->stage.loader;
}

static bool has_changed(WatchMode *watch_mode, const App *app, LoadedLevel *current)
{
    if (app->now < watch_mode->next_poll)
        return false;
    watch_mode->next_poll = app->now + NANOSECONDS_PER_SECOND / POLLS_PER_SECOND;
    if (!watch_mode->has_sounds && app->sound) {
        watch_mode->has_sounds = true;
        sound_load(app->sound, &current->stage.loader);
    }
    return loader_is_stale(latest_loader(watch_mode, current));
}

LoadedLevel *watch_mode_reload(WatchMode *watch_mode, App *app, const StageRequest *request,
                               LoadedLevel *current, bool *must_draw)
{
    if (!has_changed(watch_mode, app, current))
        return NULL;

    Loader *latest = latest_loader(watch_mode, current);
    loader_prepare_reload(latest);

    LoadedLevel *loaded = loaded_level_open(request, app->diag->stream);
    if (!loaded)
        return NULL;

    const bool is_good = loaded_level_bake_art(loaded, &app->window.canvas, current->view.options);
    loader_inherit(&loaded->stage.loader, latest, !is_good);
    *must_draw = true;
    loaded_level_close(watch_mode->broken);
    watch_mode->broken = NULL;
    if (!is_good) {
        loaded_level_free_art(loaded);
        watch_mode->broken = loaded;
        return NULL;
    }

    app_load_fonts(app);
    /* A sound that fails to load keeps its last good version, and does not stop the reload. */
    sound_load(app->sound, &loaded->stage.loader);
    solver_thread_stop(&watch_mode->solver);
    route_preview_free(&watch_mode->preview);
    attempts_end(&watch_mode->attempts);
    watch_mode->attempts.last.is_from_before_edit = true;
    app_notice(app, COLOR_GREEN, "%s", tr("Reloaded"));
    diag_progress(app->diag, "%s: reloaded", loaded->stage.path);
    return loaded;
}

static void solve_from_here(WatchMode *watch_mode, App *app, const Run *run)
{
    const bool was_busy = solver_thread_is_searching(&watch_mode->solver);

    solver_thread_stop(&watch_mode->solver);
    route_preview_free(&watch_mode->preview);
    if (!was_busy && !solver_thread_start(&watch_mode->solver, &run->stage->level, &run->now))
        app_notice(app, COLOR_PINK, "%s",
                   TR_FORMAT("Cannot start the solver: {1}", SDL_GetError()));
}

static void rerun_attempt(WatchMode *watch_mode, App *app, const Run *run)
{
    static const char *const outcomes[] = {
        [STATUS_PLAYING] = TR_MARK("The last attempt survives here"),
        [STATUS_DEAD] = TR_MARK("The last attempt dies here"),
        [STATUS_COMPLETE] = TR_MARK("The last attempt wins here")};
    const Attempt *attempt = attempts_latest(&watch_mode->attempts);
    const Level *level = &run->stage->level;
    World start;

    if (!attempt) {
        app_notice(app, COLOR_WHITE, "%s", tr("Play a little first"));
        return;
    }
    if (!attempt->is_from_before_edit)
        start = attempt->start;
    else
        world_carry(&start, level, &attempt->start, attempt->start.saved.place);
    if (route_preview_trace(&watch_mode->preview, level, &start, attempt->inputs, attempt->ticks,
                            COLOR_GOLD))
        app_notice(app, COLOR_GOLD, "%s", tr(outcomes[watch_mode->preview.end]));
}

void watch_mode_key(WatchMode *watch_mode, App *app, const Run *run, SDL_Scancode code)
{
    if (code == SDL_SCANCODE_F5)
        solve_from_here(watch_mode, app, run);
    else if (code == SDL_SCANCODE_F6)
        rerun_attempt(watch_mode, app, run);
    else if (code == SDL_SCANCODE_F7)
        route_preview_free(&watch_mode->preview);
}

void watch_mode_tick(WatchMode *watch_mode, App *app)
{
    const SolverThread *solver = &watch_mode->solver;

    route_preview_tick(&watch_mode->preview);
    if (!solver_thread_collect(&watch_mode->solver))
        return;

    const Color color = solver->has_won ? COLOR_GREEN : COLOR_PINK;
    route_preview_trace(&watch_mode->preview, solver->level, &solver->from, solver->route.inputs,
                        solver->route.ticks, color);
    if (solver->has_won)
        /* Translators: {1} is a time. */
        app_notice(app, color, "%s",
                   TR_FORMAT("Solved: {1} from here",
                             ui_clock(CLOCK_TEXT, (uint32_t)solver->route.ticks, true)));
    else
        app_notice(app, color, "%s", tr("No solution found. The dotted line shows how far it got"));
}

static void draw_messages(const Ui *ui, const Diagnostics *diag, const char *heading)
{
    enum { TOP = 126 }; /* Below the frame meter and notices. */
    char text[MESSAGE_SIZE];
    const Paragraph paragraph = {&ui->small, text, VIEW_WIDTH - 80, ALIGN_LEFT, COLOR_WHITE};

    SDL_utf8strlcpy(text, diag_first_error(diag), sizeof text);

    const float height = SDL_min(ui_measure(ui, &paragraph).height, VIEW_HEIGHT - TOP - 80);
    ui_plate(ui, (Area){24, TOP, VIEW_WIDTH - 48, height + 50});
    font_draw_fitted(ui->canvas, &ui->medium, 40, TOP + 22, ALIGN_LEFT,
                     diag->errors ? COLOR_PINK : COLOR_GOLD, heading, paragraph.width);
    ui_write(ui, &paragraph, 40, TOP + 40);
}

void watch_mode_draw(const WatchMode *watch_mode, const LoadedLevel *current)
{
    const Ui *ui = &current->view.ui;
    const char *status = solver_thread_is_searching(&watch_mode->solver)
                             ? tr("Solving… F5 stops")
                             : tr("F3 shapes   F5 solve   F6 rerun   F7 clear");

    /* The level's name has the other half, and in a fight the boss's bar has the bottom. */
    canvas_anchor(ui->canvas, -1, 1);
    font_draw_fitted(ui->canvas, &ui->small, 12,
                     VIEW_HEIGHT - (current->view.fight_ticks ? 46.0F : 16.0F), ALIGN_LEFT,
                     COLOR_WHITE, status, VIEW_WIDTH / 2.0F);
    canvas_look_at(ui->canvas, 0, 0);
    if (watch_mode->broken)
        draw_messages(ui, &watch_mode->broken->diag,
                      tr("Not reloaded: the last good version is running"));
    else if (current->diag.errors > 0)
        draw_messages(ui, &current->diag, tr("A sound was not reloaded"));
    else if (current->diag.warnings > 0 && current->view.ticks < WARNING_TICKS)
        draw_messages(ui, &current->diag, tr("Loaded, with warnings"));
}
