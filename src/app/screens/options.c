#include "app/screens/options.h"

#include "app/screens/panel.h"

typedef enum SettingKind {
    SETTING_SWITCH,
    SETTING_PERCENT,
    SETTING_WINDOW,
    SETTING_PAGE
} SettingKind;

typedef struct Setting {
    SettingKind kind;
    int32_t low, high, step; /* For SETTING_PERCENT. */
    const char *label, *help;
    size_t offset;    /* Of its bool or int32_t in Settings. */
    OutcomeKind page; /* For SETTING_PAGE. */
} Setting;

/* clang-format off */
#define SWITCH(member, label, help) \
    {SETTING_SWITCH, 0, 0, 0, label, help, offsetof(Settings, member), OUTCOME_NONE}
#define PERCENT(member, low, high, step, label, help) \
    {SETTING_PERCENT, low, high, step, label, help, offsetof(Settings, member), OUTCOME_NONE}
#define PAGE(outcome, label, help) {SETTING_PAGE, 0, 0, 0, label, help, 0, outcome}
/* clang-format on */

typedef struct SettingsScreen {
    Panel panel;
    const Setting *settings;
    int32_t count;
} SettingsScreen;

/* A page with more rows has shorter ones, so that none is scrolled out of sight. */
enum { FULL_HEIGHT_ROWS = 9, SHORT_ROW_HEIGHT = 32 };

static const SDL_Point window_sizes[] = {
    {0, 0}, {800, 480}, {1200, 720}, {1600, 960}, {2400, 1440}};

static void *member_of(App *app, const Setting *setting)
{
    return (char *)&app->settings + setting->offset;
}

static void fill_row(App *app, const Setting *setting, Row *row)
{
    const WindowOptions *window = &app->window.options;

    if (setting->kind == SETTING_SWITCH) {
        row_set_value(row, *(bool *)member_of(app, setting) ? "On" : "Off");
    } else if (setting->kind == SETTING_PERCENT) {
        const int32_t value = *(int32_t *)member_of(app, setting);
        row->kind = ROW_SLIDER;
        row->share = (float)value / (float)setting->high;
        row_set_value(row, "%d%%", value);
    } else if (setting->kind == SETTING_WINDOW && window->width > 0) {
        row_set_value(row, "%d × %d", window->width, window->height);
    } else if (setting->kind == SETTING_WINDOW) {
        row_set_value(row, "Automatic");
    } else {
        row->kind = ROW_BUTTON;
        row_set_value(row, "→");
    }
}

static void fill(Panel *panel, App *app)
{
    const SettingsScreen *screen = (const SettingsScreen *)panel;

    for (int32_t i = 0; i < screen->count; i++) {
        const Setting *setting = &screen->settings[i];
        fill_row(app, setting,
                 menu_add(&panel->menu, ROW_CHOICE, i, setting->label, setting->help));
    }
}

static void step_window_size(App *app, int32_t step)
{
    int32_t index = 0;

    for (int32_t i = 0; i < COUNT_OF(window_sizes); i++)
        index = window_sizes[i].x <= app->window.options.width ? i : index;
    index = (index + step + COUNT_OF(window_sizes)) % COUNT_OF(window_sizes);
    app->applied.window_width = app->window.options.width;
    app->settings.window_width = window_sizes[index].x;
    app->settings.window_height = window_sizes[index].y;
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    const Setting *setting = &((SettingsScreen *)panel)->settings[row->id];

    if (setting->kind == SETTING_SWITCH) {
        bool *value = member_of(app, setting);
        *value = !*value;
    } else if (setting->kind == SETTING_PERCENT) {
        int32_t *value = member_of(app, setting);
        *value = int_clamp(*value + step * setting->step, setting->low, setting->high);
    } else if (setting->kind == SETTING_WINDOW) {
        step_window_size(app, step);
    } else {
        panel->screen.outcome.kind = setting->page;
    }
    app_apply_settings(app);
}

static void save(Panel *panel, App *app)
{
    (void)panel;
    settings_save(&app->settings, &app->store);
}

static Screen *settings_screen(const char *name, const char *heading, const Setting *settings,
                               int32_t count)
{
    static const PanelSpec spec = {
        .width = 600, .help_lines = 1, .fill = fill, .choose = choose, .close = save};
    SettingsScreen *screen = PANEL_NEW(SettingsScreen, &spec);

    if (!screen)
        return NULL;
    screen->panel.screen.name = name;
    screen->panel.heading = heading;
    screen->panel.menu.row_height = count > FULL_HEIGHT_ROWS ? SHORT_ROW_HEIGHT : 0;
    screen->settings = settings;
    screen->count = count;
    return &screen->panel.screen;
}

Screen *assists_screen(void)
{
    static const Setting settings[] = {
        PERCENT(assists.speed, SPEED_LEAST, SPEED_MOST, 10, "Game speed",
                "Assisted records are marked, and nothing is locked"),
        SWITCH(assists.invincible, "Invincibility",
               "Nothing hurts. A fall still returns you to the checkpoint"),
        SWITCH(assists.endless_rotor, "Endless rotor",
               "Glide whenever you like, for as long as you like"),
        SWITCH(assists.rewind, "Rewind", "Hold {rewind} to run up to 30 seconds backward"),
        SWITCH(assists.auto_fire, "Automatic fire", "The robot shoots all the time"),
        SWITCH(assists.aim_help, "Aim help", "Targets drift into your aim, and rotors come to you"),
        SWITCH(assists.toggle_glide, "Toggle glide and cling",
               "One press starts it and the next ends it"),
        SWITCH(shake, "Screen shake", "Changes only the picture, so it marks no record"),
        SWITCH(flashes, "Flashes", "Changes only the picture, so it marks no record"),
        SWITCH(high_contrast, "High contrast", "Dims the backdrop. It marks no record"),
    };

    return settings_screen("assists", "Assists", settings, COUNT_OF(settings));
}

Screen *devices_screen(void)
{
    static const Setting settings[] = {
        PAGE(OUTCOME_KEYBOARD, "Keyboard", "Choose the keys for each action"),
        PAGE(OUTCOME_PAD, "Controller", "Choose the buttons for each action"),
        PERCENT(dead_zone, DEAD_ZONE_LEAST, DEAD_ZONE_MOST, 5, "Stick dead zone",
                "Raise it if the robot moves by itself"),
        SWITCH(rumble, "Rumble", "The controller shakes at hits, catches and swoops"),
    };

    return settings_screen("devices", "Controls", settings, COUNT_OF(settings));
}

Screen *options_screen(void)
{
    static const Setting settings[] = {
        PERCENT(music_volume, 0, VOLUME_MOST, 10, "Music", NULL),
        PERCENT(effects_volume, 0, VOLUME_MOST, 10, "Effects", NULL),
        SWITCH(fullscreen, "Fullscreen", "F11 and Alt+Enter do the same anywhere"),
        {SETTING_WINDOW, .label = "Window size", .help = "You can also drag the window's edges"},
        SWITCH(vsync, "Vsync", "Keeps frames in step with the display"),
        SWITCH(timer, "Speedrun timer", "Shows hundredths of a second"),
        SWITCH(ghost, "Ghost", "Race your best run through each level"),
        PAGE(OUTCOME_DEVICES, "Controls", "Keyboard and controller"),
        PAGE(OUTCOME_ASSISTS, "Assists", "Make the game as gentle as you like"),
    };

    return settings_screen("options", "Options", settings, COUNT_OF(settings));
}
