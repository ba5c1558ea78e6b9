#include "app/loop.h"

#include "app/flow.h"
#include "platform/clock.h"

/* Wake-ups a second while the screen is still, and while the window is hidden. */
enum { STILL_RATE = 30, HIDDEN_RATE = 10 };

static void toggle_fullscreen(App *app)
{
    app->applied.fullscreen = app->window.options.fullscreen;
    app->settings.fullscreen = !app->window.options.fullscreen;
    app_apply_settings(app);
    settings_save(&app->settings, &app->store);
}

/* Returns true if the event was one of the keys that work on every screen. */
static bool take_global_key(App *app, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || app->input.capturing)
        return false;

    const SDL_Scancode code = event->key.keysym.scancode;
    const bool is_enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    const bool is_fullscreen =
        code == SDL_SCANCODE_F11 || (is_enter && (event->key.keysym.mod & KMOD_ALT));

    if (is_fullscreen && !event->key.repeat)
        toggle_fullscreen(app);
    if (code == SDL_SCANCODE_F3 && !event->key.repeat)
        app->shows_shapes = !app->shows_shapes;
    return is_fullscreen || code == SDL_SCANCODE_F3;
}

static Gesture gesture_of(App *app, const SDL_Event *event)
{
    const InputResult result = input_handle(&app->input, event);
    Gesture gesture = {.key = result.menu,
                       .pause = result.pause,
                       .skip = result.skip,
                       .retry = result.retry,
                       .lost = result.lost};

    if (event->type == SDL_KEYDOWN && !event->key.repeat) {
        gesture.code = event->key.keysym.scancode;
    } else if (event->type == SDL_MOUSEMOTION) {
        gesture.points = true;
        gesture.mouse = window_to_view(&app->window, event->motion.x, event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        gesture.points = gesture.clicks = true;
        gesture.mouse = window_to_view(&app->window, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_RIGHT) {
        gesture.key = MENU_BACK;
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        gesture.key = event->wheel.y > 0 ? MENU_UP : MENU_DOWN;
    }
    return gesture;
}

/* Hands the flow whatever the top screen has reported. */
static void follow_outcome(App *app)
{
    Screen *top = stack_top(&app->stack);

    if (top) {
        const ScreenOutcome outcome = top->outcome;

        top->outcome = (ScreenOutcome){0};
        flow_follow(app, outcome);
    }
    stack_close_removed(app);
}

static void send_gesture(App *app, const Gesture *gesture)
{
    Screen *top = stack_top(&app->stack);

    if (!(gesture->key || gesture->pause || gesture->skip || gesture->retry || gesture->lost ||
          gesture->code || gesture->points))
        return;
    app->must_draw = true;
    if (top && top->type->gesture)
        top->type->gesture(top, app, gesture);
    follow_outcome(app);
}

static void handle_event(App *app, const SDL_Event *event)
{
    const Device device = app->input.device;
    const int32_t pad = app->input.last_pad;

    if (event->type == SDL_QUIT) {
        stack_clear(app);
    } else if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        app->must_rebake_art = true;
    } else if (take_global_key(app, event)) {
        app->must_draw = true;
    } else {
        const Gesture gesture = gesture_of(app, event);
        const bool has_switched = device != app->input.device || pad != app->input.last_pad;

        if (has_switched || event->type == SDL_KEYMAPCHANGED)
            input_prompts(&app->input, &app->prompts);
        app->must_draw |= event->type == SDL_WINDOWEVENT || has_switched;
        send_gesture(app, &gesture);
    }
}

static void tick(App *app)
{
    const Screen *top = stack_top(&app->stack);

    if (top && !top->type->is_play)
        send_gesture(app, &(Gesture){.key = input_repeat(&app->input)});
    stack_tick(app);
    follow_outcome(app);
    if (*app->store.notice) {
        app_notice(app, COLOR_PINK, "%s",
                   store_translate_notice(&app->store, (char[FILLED_TEXT_SIZE]){0}));
        *app->store.notice = '\0';
    }
    app->must_draw |= app->notice.ticks_left > 0;
    app->notice.ticks_left -= app->notice.ticks_left > 0;
}

static void draw_notice(const App *app)
{
    const Paragraph text = {&app->ui.small, app->notice.text, VIEW_WIDTH - 120, ALIGN_CENTRE,
                            app->notice.color};
    const Area size = ui_measure(&app->ui, &text);

    ui_plate(&app->ui,
             (Area){(VIEW_WIDTH - size.width) / 2 - 16, 58, size.width + 32, size.height + 10});
    ui_write(&app->ui, &text, VIEW_WIDTH / 2.0F, 63);
}

static void draw(App *app, int64_t began)
{
    window_begin_frame(&app->window);
    stack_draw(app, pacer_blend(&app->pacer));
    if (app->notice.ticks_left > 0)
        draw_notice(app);
    if (app->shows_shapes)
        frame_meter_draw(&app->meter, &app->ui);
    SDL_RenderFlush(app->window.video.renderer);
    frame_meter_add(&app->meter, began, clock_now());
    window_end_frame(&app->window);
    app->must_draw = false;
}

static int64_t rest_while_hidden(App *app)
{
    sound_pause_music(app->sound, true);
    sound_loop(app->sound, NULL);
    app->pacer = pacer_start(app->now);
    return NANOSECONDS_PER_SECOND / HIDDEN_RATE;
}

static void start_devices(App *app)
{
    app->has_started_devices = true;
    input_start_pads(&app->input);
    app_load_sounds(app);
}

int64_t loop_frame(App *app, int64_t now)
{
    const int64_t began = clock_now();
    SDL_Event event;

    app->now = now;
    while (SDL_PollEvent(&event))
        handle_event(app, &event);
    if (app->stack.count > 0 && (window_outgrew_canvas(&app->window, now) || app->must_rebake_art))
        app_rebake_art(app);
    if (app->stack.count == 0)
        return 0;
    if (window_is_hidden(&app->window))
        return rest_while_hidden(app);

    const bool is_play = stack_top(&app->stack)->type->is_play;
    app->must_draw |= stack_poll(app);
    for (int32_t n =
             pacer_advance(&app->pacer, now, is_play ? app->settings.assists.speed : SPEED_MOST);
         n > 0; n--)
        tick(app);
    if (app->stack.count == 0)
        return 0;

    app_poll_language(app);

    const bool is_moving = app->must_draw || stack_is_moving(&app->stack);
    SDL_ShowCursor(is_play ? SDL_DISABLE : SDL_ENABLE);
    if (is_moving)
        draw(app, began);
    /* Pads and sound can be slow to open, so they wait until the first frame is shown. */
    if (!app->has_started_devices)
        start_devices(app);
    sound_pause_music(app->sound, stack_top(&app->stack)->is_quiet);
    return pacer_rest(&app->pacer, now + (clock_now() - began),
                      is_moving ? window_frame_period(&app->window)
                                : NANOSECONDS_PER_SECOND / STILL_RATE);
}

void loop_run(App *app)
{
    app->pacer = pacer_start(clock_now());
    while (app->stack.count > 0)
        clock_sleep(loop_frame(app, clock_now()));
}
