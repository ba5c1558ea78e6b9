#include "app/screens/play.h"

#include <stdlib.h>

#include "app/challenge/split_hud.h"
#include "app/play/assists.h"
#include "app/play/rumble.h"
#include "view/hud.h"

enum { CHEER_TICKS = 80 };

static Point start_of(const PlayScreen *play, const Stage *stage)
{
    return play->request.has_start ? play->request.start : stage->level.start;
}

/* Only a run from the level's own start, and without --watch, has a ghost or sets a record. */
static bool is_a_race(const PlayScreen *play)
{
    return !play->request.has_start && !play->watch_mode && !play->leg.boss;
}

/* Otherwise a course of Endless sky is played as any level is, for practice. */
static bool is_a_flight(const PlayScreen *play)
{
    return is_a_race(play) && play->loaded && play->loaded->stage.sky.is_whole;
}

static Rival rival_of(const PlayScreen *play, const App *app)
{
    if (play->races_gold || (app->settings.ghost && app->settings.gold_ghost))
        return RIVAL_GOLD;
    return app->settings.ghost ? RIVAL_BEST : RIVAL_NONE;
}

static bool begin(PlayScreen *play, App *app)
{
    const Stage *stage = &play->loaded->stage;
    ReplayStart start = {.checkpoint = {.place = start_of(play, stage)}};

    play->is_assisted = false;
    play->run.best_chain = 0;
    play->latch = (JumpLatch){0};
    play->held_since_start = input_held(&app->input);
    if (play->request.challenge)
        start.checkpoint = leg_begin(&play->leg, play->request.challenge, &stage->level);
    if (play->counts) {
        start = progress_resume(&app->library.progress, stage, &play->is_assisted);
        play->old_record = progress_edition(&app->library.progress, stage->entry, stage->edition);
    }
    if (is_a_flight(play))
        sky_run_begin(&play->sky, &play->race, &app->store, stage);
    else if (is_a_race(play))
        ghost_race_load(&play->race, &app->store, stage);
    return run_start(&play->run, stage, &start) || diag_out_of_memory(app->diag, (Place){0});
}

static void save_progress(const PlayScreen *play, App *app)
{
    Progress *progress = &app->library.progress;
    const Run *run = &play->run;

    if (play->counts && run->now.status != STATUS_COMPLETE && run->now.tick > 0) {
        progress_note(progress, &play->loaded->stage, &run->now, play->is_assisted);
        progress_note_chain(progress, &play->loaded->stage, &run->now, run->best_chain);
    }
}

/* Saves at most once, so that playing again after a win does not overwrite the recording. */
static void save_recording(PlayScreen *play, App *app)
{
    Diagnostics diag = {.stream = app->diag->stream};

    if (play->request.record && !replay_save(&play->run.replay, &diag, play->request.record)) {
        app_notice_failure(app, &diag);
        app->has_failed = true;
    }
    play->request.record = NULL;
}

/* Only a run under way goes on in a retired map. If the new map fails to load, the old one stays.
 */
static void load_current_map(PlayScreen *play, App *app)
{
    play->stage_request.layout_hash = 0;

    LoadedLevel *fresh = loaded_level_open(&play->stage_request, app->diag->stream);
    if (fresh && loaded_level_bake_art(fresh, &app->window.canvas, app_view_options(app))) {
        fresh->view.ui.prompts = &app->prompts;
        loaded_level_close(play->loaded);
        play->loaded = fresh;
    } else if (fresh) {
        app_notice_failure(app, &fresh->diag);
        loaded_level_close(fresh);
    }
}

static void end_flight(PlayScreen *play, App *app)
{
    if (is_a_flight(play)) {
        sky_run_end(&play->sky, &app->store, &play->run);
        save_recording(play, app);
    }
}

void play_restart(PlayScreen *play, App *app)
{
    end_flight(play, app);
    save_progress(play, app);
    if (play->counts)
        progress_abandon(&app->library.progress, &play->loaded->stage);
    if (play->loaded->stage.is_retired)
        load_current_map(play, app);
    begin(play, app);
    play->loaded->view.particles.count = 0;
    play->loaded->view.talk = (Talk){0};
    play->loaded->view.arrived_at = play->loaded->view.ticks;
    app_play_music(app, stage_music(&play->loaded->stage, &play->run.now));
}

static void finish(PlayScreen *play, App *app)
{
    const Stage *stage = &play->loaded->stage;

    app_play_music(app, NULL);
    save_recording(play, app);
    if (is_a_race(play) && !is_a_flight(play) && play->run.is_recording &&
        stage_is_cleared(stage, &play->run.now))
        ghost_race_finish(&play->race, &app->store, stage, &play->run.replay);
    if (play->counts) {
        progress_finish(&app->library.progress, stage, &play->run.now, play->is_assisted);
        progress_note_chain(&app->library.progress, stage, &play->run.now, play->run.best_chain);
    }
}

static void handle_events(PlayScreen *play, App *app, const Events *events)
{
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type == EVENT_CHECKPOINT)
            ghost_race_split(&play->race, rival_of(play, app), &play->run.now);
        if (event->type == EVENT_CHECKPOINT || event->type == EVENT_CORE)
            save_progress(play, app);
        if (event->type == EVENT_CHECKPOINT && play->leg.challenge)
            challenge_save(play->leg.challenge);
        if (event->type == EVENT_WIN)
            finish(play, app);
    }
}

static void step_forward(PlayScreen *play, App *app, Buttons held)
{
    const Assists *assists = &app->settings.assists;
    View *view = &play->loaded->view;
    Run *run = &play->run;
    const float shake = view->shake;
    Events events;

    if (run->now.status != STATUS_COMPLETE) {
        run->replay.assisted |= assists_marks(assists, &run->stage->level);
        play->is_assisted |= run->replay.assisted != 0;
    }
    held = jump_latch_apply(&play->latch, &run->now, held, assists->toggle_glide,
                            input_swallows(&app->input, ACTION_JUMP));
    run_step(run, assists_apply(assists, &run->now, &run->stage->level, held), &events);
    if (play->watch_mode)
        attempts_add(&play->watch_mode->attempts, &run->before, &run->now);
    app_load_move_sounds(app, &view->stage->level);
    view_tick(view, &run->now, &events, app->sound);

    const Rumble rumble = rumble_for(&events, view->shake > shake ? view->shake : 0);
    input_rumble(&app->input, rumble.strength, rumble.milliseconds);
    handle_events(play, app, &events);
}

/* A start in the air hovers until a new press, as a respawn does, whatever was already held. */
static Buttons take_buttons(PlayScreen *play, App *app)
{
    const Buttons held = input_take(&app->input);

    play->held_since_start &= play->run.now.robot.hovering ? held : 0;
    return held == play->held_since_start ? 0 : held;
}

static void tick_flight(PlayScreen *play, App *app, bool has_cheered)
{
    sky_run_tick(&play->sky, &play->run, app->sound);
    if (has_cheered || (!play->is_rewinding && sky_run_has_fallen(&play->run.now))) {
        end_flight(play, app);
        play->screen.outcome.kind = OUTCOME_FLIGHT_ENDED;
    }
}

static void play_tick(Screen *screen, App *app)
{
    PlayScreen *play = (PlayScreen *)screen;
    View *view = &play->loaded->view;
    const Buttons held = take_buttons(play, app);

    play->is_rewinding = app->settings.assists.rewind && input_holds(&app->input, ACTION_REWIND) &&
                         play->run.now.status != STATUS_COMPLETE && !play->leg.is_won;
    if (play->is_away && held != 0) {
        play->is_away = false;
        jump_latch_resume(&play->latch);
    }
    if (play->watch_mode)
        watch_mode_tick(play->watch_mode, app);
    if (play->is_rewinding || play->is_away) {
        const bool has_gone_back = play->is_rewinding && run_rewind(&play->run);
        play->run.before = has_gone_back ? play->run.before : play->run.now;
        play->is_assisted |= has_gone_back;
        jump_latch_skip(&play->latch, held);
        view_idle(view);
        sound_loop(app->sound, has_gone_back ? "rewind" : NULL);
    } else {
        step_forward(play, app, held);
    }
    app_follow_music(app, &play->loaded->stage, &play->run.now);
    if (play->leg.challenge) {
        leg_tick(&play->leg, &play->run.now, &view->stage->level, play->is_assisted);
        split_hud_tick(&play->leg, view, &play->run.now);
    }

    const bool has_cheered =
        play->run.now.status == STATUS_COMPLETE && view->ticks - view->won_at >= CHEER_TICKS;
    if (is_a_flight(play))
        tick_flight(play, app, has_cheered);
    else if (has_cheered || leg_has_played_out(&play->leg, &play->run.now))
        screen->outcome.kind = play->leg.challenge ? OUTCOME_LEG_WON : OUTCOME_LEVEL_WON;
}

/* It can be paused after a win too, since that is where putting a run down costs nothing. */
static OutcomeKind leg_gesture(const Leg *leg, const Gesture *gesture)
{
    if (challenge_is_finished(leg->challenge))
        return gesture->pause || gesture->skip ? OUTCOME_LEG_WON : OUTCOME_NONE;
    if (gesture->pause || gesture->lost)
        return OUTCOME_RUN_PAUSED;
    return leg->is_won && gesture->skip ? OUTCOME_LEG_WON : OUTCOME_NONE;
}

/* A fallen robot flies again at once on Retry. */
static OutcomeKind flight_gesture(const World *world, const Gesture *gesture)
{
    if (world->status == STATUS_DEAD && gesture->retry)
        return OUTCOME_PLAY_AGAIN;
    return gesture->pause || gesture->lost ? OUTCOME_FLIGHT_PAUSED : OUTCOME_NONE;
}

static void play_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    PlayScreen *play = (PlayScreen *)screen;

    if (gesture->skip)
        talk_skip(&play->loaded->view.talk);
    if (play->watch_mode)
        watch_mode_key(play->watch_mode, app, &play->run, gesture->code);
    /* With --watch, losing the focus freezes play but opens no menu, so that edits stay visible. */
    if (gesture->lost && play->watch_mode)
        play->is_away = true;
    else if (is_a_flight(play))
        screen->outcome.kind = flight_gesture(&play->run.now, gesture);
    else if (play->leg.challenge)
        screen->outcome.kind = leg_gesture(&play->leg, gesture);
    else if (play->run.now.status == STATUS_COMPLETE && gesture->pause)
        screen->outcome.kind = OUTCOME_LEVEL_WON;
    else if (play->run.now.status != STATUS_COMPLETE && (gesture->pause || gesture->lost))
        screen->outcome.kind = OUTCOME_PAUSED;
}

static bool play_poll(Screen *screen, App *app)
{
    PlayScreen *play = (PlayScreen *)screen;
    bool must_draw = false;
    LoadedLevel *fresh = play->watch_mode
                             ? watch_mode_reload(play->watch_mode, app, &play->stage_request,
                                                 play->loaded, &must_draw)
                             : NULL;

    if (fresh) {
        fresh->view.ui.prompts = &app->prompts;
        run_move_to(&play->run, &fresh->stage, start_of(play, &fresh->stage));
        loaded_level_close(play->loaded);
        play->loaded = fresh;
        if (play->run.now.status != STATUS_COMPLETE)
            app_play_music(app, stage_music(&fresh->stage, &play->run.now));
    }
    return must_draw;
}

static void play_draw(Screen *screen, App *app, float blend)
{
    const PlayScreen *play = (const PlayScreen *)screen;
    View *view = &play->loaded->view;
    const Frame frame = view_frame(view, &play->run.before, &play->run.now, blend);
    const char *state = play->is_rewinding ? tr("←← Rewind") : tr("Paused until you move");

    view->options = app_view_options(app);
    view->options.is_under_menu = stack_top(&app->stack) != screen;
    view->options.is_bottom_taken = play->watch_mode != NULL;
    if (play->leg.challenge)
        split_hud_set_options(&play->leg, &view->options);
    view_draw_world(view, &frame);
    ghost_race_draw_ghost(&play->race, rival_of(play, app), view, &frame);
    if (play->watch_mode)
        route_preview_draw(&play->watch_mode->preview, view, &frame);
    sky_run_draw_marks(&play->sky, view, &frame);
    hud_draw(view, &frame);
    sky_run_draw_target(&play->sky, view, frame.now);
    if (play->leg.challenge)
        split_hud_draw(&play->leg, view, &frame);
    if (rival_of(play, app) != RIVAL_NONE)
        ghost_race_draw_split(&play->race, &view->ui, frame.now);
    if (play->is_rewinding || play->is_away)
        font_draw(view->canvas, &view->ui.medium, VIEW_WIDTH / 2.0F, VIEW_HEIGHT - 120,
                  ALIGN_CENTRE, COLOR_CYAN, state);
    if (play->watch_mode)
        watch_mode_draw(play->watch_mode, play->loaded);
}

static bool play_bake_art(Screen *screen, App *app)
{
    LoadedLevel *loaded = ((PlayScreen *)screen)->loaded;

    if (!loaded_level_bake_art(loaded, &app->window.canvas, app_view_options(app))) {
        app_notice_failure(app, &loaded->diag);
        return false;
    }
    loaded->view.ui.prompts = &app->prompts;
    return true;
}

static void play_free_art(Screen *screen)
{
    loaded_level_free_art(((PlayScreen *)screen)->loaded);
}

static bool play_has_stale_art(const Screen *screen)
{
    const PlayScreen *play = (const PlayScreen *)screen;

    return (play->watch_mode && play->watch_mode->broken) ||
           loader_is_stale(&play->loaded->stage.loader);
}

static void play_reveal(Screen *screen, App *app)
{
    PlayScreen *play = (PlayScreen *)screen;

    if (screen->ticks == 0)
        app_play_music(app, stage_music(&play->loaded->stage, &play->run.now));
    if (input_swallows(&app->input, ACTION_JUMP) && !input_holds(&app->input, ACTION_JUMP))
        jump_latch_resume(&play->latch);
}

static void play_close(Screen *screen, App *app)
{
    PlayScreen *play = (PlayScreen *)screen;

    if (screen->ticks > 0) {
        end_flight(play, app);
        save_progress(play, app);
        save_recording(play, app);
    }
    /* A run that reached no checkpoint is dropped: resuming it would only carry over its time. */
    if (screen->ticks > 0 && play->counts && play->run.now.saved.lit == 0)
        progress_abandon(&app->library.progress, &play->loaded->stage);
    if (play->watch_mode)
        watch_mode_close(play->watch_mode);
    free(play->watch_mode);
    ghost_race_free(&play->race);
    run_free(&play->run);
    loaded_level_close(play->loaded);
}

static const ScreenType play_type = {
    .name = "play",
    .is_play = true,
    .bake_art = play_bake_art,
    .free_art = play_free_art,
    .has_stale_art = play_has_stale_art,
    .reveal = play_reveal,
    .gesture = play_gesture,
    .tick = play_tick,
    .poll = play_poll,
    .draw = play_draw,
    .close = play_close,
};

static StageRequest stage_request_of(const App *app, const PlayRequest *request)
{
    const CampaignLevel *entry = campaign_find(&app->library.campaign, request->level);

    return (StageRequest){.level = request->level,
                          .rules = request->rules,
                          .roots = app->library.roots,
                          .decode = image_decode,
                          .layout_hash = progress_layout_under_way(&app->library.progress, entry)};
}

Screen *play_screen_in(App *app, const PlayRequest *request, LoadedLevel *loaded)
{
    PlayScreen *play = SCREEN_NEW(PlayScreen, &play_type);

    if (!play) {
        loaded_level_close(loaded);
        return NULL;
    }
    play->request = *request;
    play->stage_request = stage_request_of(app, request);
    play->watch_mode = request->watches ? calloc(1, sizeof *play->watch_mode) : NULL;
    play->loaded = loaded;
    if (play->loaded && play->loaded->is_good) {
        /* The id of a course lasts only as long as the call. */
        if (is_a_flight(play))
            play->request.level = play->stage_request.level = play->loaded->stage.id;
        play->counts = app->library.has_slot && play->loaded->stage.entry && is_a_race(play) &&
                       !request->challenge;
        if (begin(play, app))
            return &play->screen;
    } else if (play->loaded) {
        app_notice_failure(app, &play->loaded->diag);
    }
    play_close(&play->screen, app);
    free(play);
    return NULL;
}

Screen *play_screen(App *app, const PlayRequest *request)
{
    const StageRequest stage_request = stage_request_of(app, request);

    return play_screen_in(app, request, loaded_level_open(&stage_request, app->diag->stream));
}
