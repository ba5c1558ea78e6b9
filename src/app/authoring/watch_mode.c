#include "app/authoring/watch_mode.h"

#include "app/app.h"
#include "platform/clock.h"

enum { LOOKS_PER_SECOND = 30, MESSAGE_SIZE = 520, WARNING_TICKS = 8 * TICKS_PER_SECOND };

void workshop_close(Workshop *workshop)
{
    scout_stop(&workshop->scout);
    trail_free(&workshop->trail);
    venue_close(workshop->broken);
}

static bool has_changed(Workshop *workshop, const App *app, Venue *current)
{
    if (app->now < workshop->next_look)
        return false;
    workshop->next_look = app->now + NANOSECONDS_PER_SECOND / LOOKS_PER_SECOND;
    if (!workshop->has_sounds && app->sound) {
        workshop->has_sounds = true;
        sound_load(app->sound, &current->stage.loader);
    }
    return loader_is_stale(&(workshop->broken ? workshop->broken : current)->stage.loader);
}

Venue *workshop_reload(Workshop *workshop, App *app, const StageRequest *request, Venue *current,
                       bool *is_news)
{
    Venue *venue =
        has_changed(workshop, app, current) ? venue_open(request, app->diag->stream) : NULL;

    if (!venue)
        return NULL;
    *is_news = true;
    venue_close(workshop->broken);
    workshop->broken = NULL;
    if (!venue_dress(venue, &app->window.canvas, current->view.options)) {
        venue_undress(venue);
        workshop->broken = venue;
        return NULL;
    }

    /* A broken sound keeps its last good version, so it holds nothing else back. */
    sound_load(app->sound, &venue->stage.loader);
    sound_music(app->sound, &venue->diag, venue->stage.music);
    scout_stop(&workshop->scout);
    trail_free(&workshop->trail);
    attempts_end(&workshop->attempts);
    workshop->attempts.last.is_from_before_edit = true;
    app_notice(app, COLOR_GREEN, "Reloaded");
    if (app->diag->stream)
        (void)fprintf(app->diag->stream, "%s: reloaded\n", venue->stage.path);
    return venue;
}

static void solve_from_here(Workshop *workshop, App *app, const Run *run)
{
    const bool was_busy = scout_is_searching(&workshop->scout);

    scout_stop(&workshop->scout);
    trail_free(&workshop->trail);
    if (!was_busy && !scout_start(&workshop->scout, &run->stage->level, &run->now))
        app_notice(app, COLOR_PINK, "Cannot start the solver: %s", SDL_GetError());
}

static void rerun_attempt(Workshop *workshop, App *app, const Run *run)
{
    static const char *const outcomes[] = {
        [STATUS_PLAYING] = "survives", [STATUS_DEAD] = "dies", [STATUS_COMPLETE] = "wins"};
    const Attempt *attempt = attempts_latest(&workshop->attempts);
    const Level *level = &run->stage->level;
    World start;

    if (!attempt) {
        app_notice(app, COLOR_WHITE, "Play a little first");
        return;
    }
    if (!attempt->is_from_before_edit)
        start = attempt->start;
    else
        world_carry(&start, level, &attempt->start, attempt->start.saved.place);
    if (trail_trace(&workshop->trail, level, &start, attempt->inputs, attempt->ticks, COLOR_GOLD))
        app_notice(app, COLOR_GOLD, "The last attempt %s here", outcomes[workshop->trail.end]);
}

void workshop_key(Workshop *workshop, App *app, const Run *run, SDL_Scancode code)
{
    if (code == SDL_SCANCODE_F5)
        solve_from_here(workshop, app, run);
    else if (code == SDL_SCANCODE_F6)
        rerun_attempt(workshop, app, run);
    else if (code == SDL_SCANCODE_F7)
        trail_free(&workshop->trail);
}

void workshop_tick(Workshop *workshop, App *app)
{
    const Scout *scout = &workshop->scout;

    trail_tick(&workshop->trail);
    if (!scout_collect(&workshop->scout))
        return;

    const Color color = scout->has_won ? COLOR_GREEN : COLOR_PINK;
    trail_trace(&workshop->trail, scout->level, &scout->from, scout->route.inputs,
                scout->route.ticks, color);
    if (scout->has_won)
        app_notice(app, color, "Solved: %s from here",
                   ui_clock(CLOCK_TEXT, (uint32_t)scout->route.ticks, true));
    else
        app_notice(app, color, "No solution found. The trail shows how far it got");
}

static void draw_messages(const Ui *ui, const Diagnostics *diag, const char *heading)
{
    enum { TOP = 126 }; /* Below the frame meter and notices. */
    char text[MESSAGE_SIZE];
    const Paragraph paragraph = {&ui->small, text, VIEW_WIDTH - 80, ALIGN_LEFT, COLOR_WHITE};

    SDL_utf8strlcpy(text, diag_first_error(diag), sizeof text);

    const float height = SDL_min(ui_measure(ui, &paragraph).height, VIEW_HEIGHT - TOP - 80);
    ui_plate(ui, (Area){24, TOP, VIEW_WIDTH - 48, height + 50});
    font_draw(ui->canvas, &ui->medium, 40, TOP + 22, ALIGN_LEFT,
              diag->errors ? COLOR_PINK : COLOR_GOLD, heading);
    ui_write(ui, &paragraph, 40, TOP + 40);
}

void workshop_draw(const Workshop *workshop, const Venue *current)
{
    const Ui *ui = &current->view.ui;
    const char *status = scout_is_searching(&workshop->scout)
                             ? "Solving… F5 stops"
                             : "F3 shapes   F5 solve   F6 rerun   F7 clear";

    font_draw(ui->canvas, &ui->small, VIEW_WIDTH - 12, VIEW_HEIGHT - 16, ALIGN_RIGHT, COLOR_WHITE,
              status);
    if (workshop->broken)
        draw_messages(ui, &workshop->broken->diag,
                      "Not reloaded: the last good version is running");
    else if (current->diag.errors > 0)
        draw_messages(ui, &current->diag, "A sound was not reloaded");
    else if (current->diag.warnings > 0 && current->view.ticks < WARNING_TICKS)
        draw_messages(ui, &current->diag, "Loaded, with warnings");
}
