#include "app/screens/controls.h"

#include "app/screens/panel.h"

typedef struct ControlsScreen {
    Panel panel;
    Device device;
    int32_t slot;
    bool is_waiting; /* For the press that fills the selected slot. */
    char help[96];
} ControlsScreen;

enum { RESTORE = ACTION_COUNT, SLOT_WIDTH = 142, SLOT_STEP = 148 };

static Control control_in(const ControlsScreen *controls, const App *app, int32_t action,
                          int32_t slot)
{
    return app->settings.bindings.slots[controls->device][action][slot];
}

static void write_help(ControlsScreen *controls, const App *app)
{
    const int32_t action = controls->panel.menu.selected;
    const Control control =
        action < ACTION_COUNT ? control_in(controls, app, action, controls->slot) : CONTROL_NONE;
    const Action other = control
                             ? bindings_conflict(&app->settings.bindings, (Action)action, control)
                             : ACTION_COUNT;

    if (controls->is_waiting)
        SDL_strlcpy(controls->help,
                    control ? "Press the new one, or the same one to clear it"
                            : "Press the one that you want",
                    sizeof controls->help);
    else if (other != ACTION_COUNT)
        (void)snprintf(controls->help, sizeof controls->help, "Conflict: this also does %s",
                       action_title(other));
    else
        SDL_strlcpy(controls->help, "Pink marks a conflict. Menus always keep their usual controls",
                    sizeof controls->help);
}

static void fill(Panel *panel, App *app)
{
    ControlsScreen *controls = (ControlsScreen *)panel;

    for (int32_t action = 0; action < ACTION_COUNT; action++)
        menu_add(&panel->menu, ROW_BUTTON, action, action_title((Action)action), controls->help);
    menu_add(&panel->menu, ROW_BUTTON, RESTORE, "Restore the defaults", NULL);
    write_help(controls, app);
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    ControlsScreen *controls = (ControlsScreen *)panel;

    (void)step;
    if (row->id == RESTORE) {
        bindings_restore(&app->settings.bindings, controls->device);
        app_apply_settings(app);
    } else if (controls->device == DEVICE_PAD && !input_has_pad(&app->input)) {
        app_notice(app, COLOR_GOLD, "Plug in a controller first");
    } else {
        input_capture(&app->input, controls->device);
        controls->is_waiting = true;
    }
}

static Area slot_area(const Menu *menu, int32_t action, int32_t slot)
{
    return (Area){menu->area.x + menu->area.width - (float)((BINDING_SLOTS - slot) * SLOT_STEP),
                  menu->area.y + (float)((action - menu->first_shown) * ROW_HEIGHT) + 5, SLOT_WIDTH,
                  ROW_HEIGHT - 10};
}

static void draw_slot(const ControlsScreen *controls, const App *app, int32_t action, int32_t slot)
{
    const Ui *ui = &app->ui;
    const Area area = slot_area(&controls->panel.menu, action, slot);
    const Control control = control_in(controls, app, action, slot);
    const ControlText label = input_label(&app->input, control);
    const bool is_selected = action == controls->panel.menu.selected && slot == controls->slot;
    const bool conflicts = control && bindings_conflict(&app->settings.bindings, (Action)action,
                                                        control) != ACTION_COUNT;
    const char *text = is_selected && controls->is_waiting ? "Press…" : label.text;
    char marked[sizeof label.text + 4];

    if (is_selected)
        canvas_panel(ui->canvas, area_grown(area, 2), 10, COLOR_WHITE);
    canvas_panel(ui->canvas, area, 8, COLOR_INK);
    (void)snprintf(marked, sizeof marked, conflicts ? "%s !" : "%s", text);
    font_draw(ui->canvas, &ui->small, area.x + area.width / 2, area.y + area.height / 2,
              ALIGN_CENTRE, conflicts ? COLOR_PINK : COLOR_CYAN, marked);
}

static void decorate(const Panel *panel, App *app)
{
    const Menu *menu = &panel->menu;
    const int32_t end =
        int_min(menu->first_shown + (int32_t)menu->area.height / ROW_HEIGHT, ACTION_COUNT);

    for (int32_t action = menu->first_shown; action < end; action++) {
        for (int32_t slot = 0; slot < BINDING_SLOTS; slot++)
            draw_slot((const ControlsScreen *)panel, app, action, slot);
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
    write_help(controls, app);
}

static void controls_tick(Screen *screen, App *app)
{
    ControlsScreen *controls = (ControlsScreen *)screen;
    const Action action = (Action)controls->panel.menu.selected;
    Bindings *bindings = &app->settings.bindings;

    if (!controls->is_waiting || app->input.capturing)
        return;

    const Control pressed = input_captured(&app->input);
    controls->is_waiting = false;
    if (!pressed || pressed != control_in(controls, app, (int32_t)action, controls->slot))
        bindings_set(bindings, action, controls->slot, pressed);
    else if (!bindings_clear(bindings, controls->device, action, controls->slot))
        app_notice(app, COLOR_GOLD, "Every action needs at least one");
    app_apply_settings(app);
    write_help(controls, app);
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
    controls->panel.heading = device == DEVICE_PAD ? "Controller" : "Keyboard";
    controls->device = device;
    return &controls->panel.screen;
}
