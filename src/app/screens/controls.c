#include "app/screens/controls.h"

#include "app/screens/panel.h"

typedef struct ControlsScreen {
    Panel panel;
    Device device;
    int32_t slot;
    bool is_waiting; /* For the press that fills the selected slot. */
    char help[FILLED_TEXT_SIZE];
} ControlsScreen;

/* The rows are short enough for all to show at once. */
enum { RESTORE = ACTION_COUNT, SLOT_WIDTH = 142, SLOT_STEP = 148, SHORT_ROW_HEIGHT = 29 };

static const Action row_actions[] = {ACTION_LEFT,   ACTION_RIGHT, ACTION_UP,    ACTION_DOWN,
                                     ACTION_JUMP,   ACTION_FIRE,  ACTION_THROW, ACTION_RETRY,
                                     ACTION_REWIND, ACTION_PAUSE};
_Static_assert(COUNT_OF(row_actions) == ACTION_COUNT, "Each action has a row");

static Control control_in(const ControlsScreen *controls, const App *app, int32_t row, int32_t slot)
{
    return app->settings.bindings.slots[controls->device][row_actions[row]][slot];
}

static void write_help(ControlsScreen *controls, const App *app)
{
    const int32_t row = controls->panel.menu.selected;
    const Control control =
        row < ACTION_COUNT ? control_in(controls, app, row, controls->slot) : CONTROL_NONE;
    const Action other = control
                             ? bindings_conflict(&app->settings.bindings, row_actions[row], control)
                             : ACTION_COUNT;
    const char *waiting = control ? tr("Press the new one, or the same one to clear it")
                                  : tr("Press the one that you want");
    /* Translators: {1} is an action, such as Jump. */
    const char *usual = other != ACTION_COUNT
                            ? TR_FORMAT("Conflict: this also does {1}", action_title(other))
                            : tr("Pink marks a conflict. Menus always keep their usual controls");

    SDL_utf8strlcpy(controls->help, controls->is_waiting ? waiting : usual, sizeof controls->help);
}

static void fill(Panel *panel, App *app)
{
    ControlsScreen *controls = (ControlsScreen *)panel;

    for (int32_t row = 0; row < ACTION_COUNT; row++)
        menu_add(&panel->menu, ROW_BUTTON, row, action_title(row_actions[row]), controls->help)
            ->kept_clear = BINDING_SLOTS * SLOT_STEP;
    menu_add(&panel->menu, ROW_BUTTON, RESTORE, tr("Restore the defaults"), NULL);
    write_help(controls, app);
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    ControlsScreen *controls = (ControlsScreen *)panel;

    (void)step;
    if (row->id == RESTORE) {
        const bool was_by_label = app->settings.bindings.pad_by_label;

        bindings_restore(&app->settings.bindings, controls->device);
        if (app->settings.bindings.pad_by_label != was_by_label)
            input_restart_pads(&app->input);
        app_apply_settings(app);
    } else if (controls->device == DEVICE_PAD && !input_has_pad(&app->input)) {
        app_notice(app, COLOR_GOLD, "%s", tr("Plug in a controller first"));
    } else {
        input_capture(&app->input, controls->device);
        controls->is_waiting = true;
    }
}

static Area slot_area(const Menu *menu, int32_t row, int32_t slot)
{
    return (Area){menu->area.x + menu->area.width - (float)((BINDING_SLOTS - slot) * SLOT_STEP),
                  menu->area.y + (float)(row * menu->row_height) + 3, SLOT_WIDTH,
                  (float)(menu->row_height - 6)};
}

static void draw_slot(const ControlsScreen *controls, const App *app, int32_t row, int32_t slot)
{
    const Ui *ui = &app->ui;
    const Area area = slot_area(&controls->panel.menu, row, slot);
    const Control control = control_in(controls, app, row, slot);
    const ControlText label = input_label(&app->input, control);
    const bool is_selected = row == controls->panel.menu.selected && slot == controls->slot;
    const bool conflicts = control && bindings_conflict(&app->settings.bindings, row_actions[row],
                                                        control) != ACTION_COUNT;
    /* Translators: the game waits for a key or a button. */
    const char *text = is_selected && controls->is_waiting ? tr("Press…") : label.text;
    char marked[FILLED_TEXT_SIZE];

    if (is_selected)
        canvas_panel(ui->canvas, area_grown(area, 2), 10, COLOR_WHITE);
    canvas_panel(ui->canvas, area, 8, COLOR_INK);
    (void)snprintf(marked, sizeof marked, conflicts ? "%s !" : "%s", text);
    font_draw_fitted(ui->canvas, &ui->small, area.x + area.width / 2, area.y + area.height / 2,
                     ALIGN_CENTRE, conflicts ? COLOR_PINK : COLOR_CYAN, marked, SLOT_WIDTH - 8);
}

static void decorate(const Panel *panel, App *app)
{
    for (int32_t row = 0; row < ACTION_COUNT; row++) {
        for (int32_t slot = 0; slot < BINDING_SLOTS; slot++)
            draw_slot((const ControlsScreen *)panel, app, row, slot);
    }
}

static void controls_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    ControlsScreen *controls = (ControlsScreen *)screen;

    if (controls->is_waiting) {
        if (gesture->clicks || gesture->key == MENU_BACK)
            input_capture_cancel(&app->input);
        return;
    }
    if (gesture->key == MENU_LEFT || gesture->key == MENU_RIGHT) {
        controls->slot =
            (controls->slot + (gesture->key == MENU_LEFT ? BINDING_SLOTS - 1 : 1)) % BINDING_SLOTS;
        sound_play(app->sound, "menu_move", 0);
    }
    for (int32_t slot = 0; gesture->points && slot < BINDING_SLOTS; slot++)
        controls->slot =
            gesture->mouse.x >= slot_area(&controls->panel.menu, 0, slot).x ? slot : controls->slot;
    panel_gesture(screen, app, gesture);
    panel_refill(screen, app);
}

static void controls_tick(Screen *screen, App *app)
{
    ControlsScreen *controls = (ControlsScreen *)screen;
    const int32_t row = controls->panel.menu.selected;
    Bindings *bindings = &app->settings.bindings;

    if (!controls->is_waiting || app->input.capturing)
        return;

    const Action action = row_actions[row];
    const Control pressed = input_captured(&app->input);
    controls->is_waiting = false;
    if (!pressed || pressed != control_in(controls, app, row, controls->slot))
        bindings_set(bindings, action, controls->slot, pressed);
    else if (!bindings_clear(bindings, controls->device, action, controls->slot))
        app_notice(app, COLOR_GOLD, "%s", tr("Every action needs at least one"));
    app_apply_settings(app);
    panel_refill(screen, app);
    app->must_draw = true;
}

Screen *controls_screen(Device device)
{
    static const PanelSpec spec = {.name = "controls",
                                   .width = 640,
                                   .help_lines = 1,
                                   .fill = fill,
                                   .choose = choose,
                                   .decorate = decorate};
    static const ScreenType type = {.is_overlay = true,
                                    .reveal = panel_refill,
                                    .gesture = controls_gesture,
                                    .tick = controls_tick,
                                    .draw = panel_draw};
    ControlsScreen *controls = PANEL_NEW(ControlsScreen, &spec);

    if (!controls)
        return NULL;
    controls->panel.screen.type = &type;
    controls->panel.heading = device == DEVICE_PAD ? TR_MARK("Controller") : TR_MARK("Keyboard");
    controls->panel.menu.row_height = SHORT_ROW_HEIGHT;
    controls->device = device;
    return &controls->panel.screen;
}
