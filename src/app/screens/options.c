#include "app/screens/options.h"

#include "app/screens/panel.h"

typedef enum SettingKind {
    SETTING_SWITCH,
    SETTING_PERCENT,
    SETTING_WINDOW,
    SETTING_LANGUAGE,
    SETTING_GHOST,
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
        row_set_value(row, "%s", *(bool *)member_of(app, setting) ? tr("On") : tr("Off"));
    } else if (setting->kind == SETTING_PERCENT) {
        const int32_t value = *(int32_t *)member_of(app, setting);
        row->kind = ROW_SLIDER;
        row->share = (float)value / (float)setting->high;
        /* Translators: a percentage. */
        row_set_value(row, "%s", TR_FORMAT("{1}%", NUMBER_TEXT(value)));
    } else if (setting->kind == SETTING_WINDOW && window->width > 0) {
        row_set_value(row, "%d × %d", window->width, window->height);
    } else if (setting->kind == SETTING_WINDOW) {
        row_set_value(row, "%s", TR_IN("window size", "Automatic"));
    } else if (setting->kind == SETTING_LANGUAGE) {
        row_set_value(row, "%s",
                      *app->language.text ? translator_language_name(&app->translator)
                                          : TR_IN("language", "Automatic"));
    } else if (setting->kind == SETTING_GHOST) {
        row_set_value(row, "%s",
                      !app->settings.ghost       ? tr("Off")
                      : app->settings.gold_ghost ? TR_IN("ghost", "Gold")
                                                 : TR_IN("ghost", "Your best"));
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
                 menu_add(&panel->menu, ROW_CHOICE, i, tr(setting->label), tr(setting->help)));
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

/* The system's language comes before the first, and after the last. */
static void step_language(App *app, int32_t step)
{
    const Languages languages = app->translator.languages;
    int32_t index = languages.count;

    for (int32_t i = 0; i < languages.count && *app->language.text; i++)
        index = text_equal(languages.codes[i].text, app->translator.code.text) ? i : index;
    index = (index + step + languages.count + 1) % (languages.count + 1);
    app_set_language(app, index < languages.count ? languages.codes[index] : (LanguageCode){0});
}

/* Through none, the player's own and the gold one. */
static void step_ghost(Settings *settings, int32_t step)
{
    const int32_t index = ((settings->ghost ? 1 + settings->gold_ghost : 0) + step + 3) % 3;

    settings->ghost = index > 0;
    settings->gold_ghost = index == 2;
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
    } else if (setting->kind == SETTING_LANGUAGE) {
        step_language(app, step);
    } else if (setting->kind == SETTING_GHOST) {
        step_ghost(&app->settings, step);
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
        PERCENT(assists.speed, SPEED_LEAST, SPEED_MOST, 10, TR_MARK("Game speed"),
                TR_MARK("Assisted records are marked, and nothing is locked")),
        SWITCH(assists.invincible, TR_MARK("Invincibility"),
               TR_MARK("Nothing hurts. A fall still returns you to the checkpoint")),
        /* Translators: a rotor is the propeller that the robot takes from an enemy and flies on. */
        SWITCH(assists.endless_rotor, TR_MARK("Endless rotor"),
               TR_MARK("Glide whenever you like, for as long as you like")),
        SWITCH(assists.rewind, TR_MARK("Rewind"),
               TR_MARK("Hold {rewind} to run up to 30 seconds backward")),
        SWITCH(assists.auto_fire, TR_MARK("Automatic fire"),
               TR_MARK("The robot shoots all the time")),
        SWITCH(assists.aim_help, TR_MARK("Aim help"),
               TR_MARK("Targets drift into your aim, and rotors come to you")),
        /* Translators: to cling is to hold on to a wall. */
        SWITCH(assists.toggle_glide, TR_MARK("Toggle glide and cling"),
               TR_MARK("One press starts it and the next ends it")),
        SWITCH(shake, TR_MARK("Screen shake"),
               TR_MARK("Changes only the picture, so it marks no record")),
        SWITCH(flashes, TR_MARK("Flashes"),
               TR_MARK("Changes only the picture, so it marks no record")),
        SWITCH(high_contrast, TR_MARK("High contrast"),
               TR_MARK("Dims the backdrop. It marks no record")),
    };

    return settings_screen("assists", TR_MARK("Assists"), settings, COUNT_OF(settings));
}

Screen *devices_screen(void)
{
    static const Setting settings[] = {
        PAGE(OUTCOME_KEYBOARD, TR_MARK("Keyboard"), TR_MARK("Choose the keys for each action")),
        PAGE(OUTCOME_PAD, TR_MARK("Controller"), TR_MARK("Choose the buttons for each action")),
        PERCENT(dead_zone, DEAD_ZONE_LEAST, DEAD_ZONE_MOST, 5, TR_MARK("Stick dead zone"),
                TR_MARK("Raise it if the robot moves by itself")),
        /* Translators: a swoop is the climb that follows a dive. */
        SWITCH(rumble, TR_MARK("Rumble"),
               TR_MARK("The controller shakes at hits, catches and swoops")),
    };

    return settings_screen("devices", TR_MARK("Controls"), settings, COUNT_OF(settings));
}

Screen *options_screen(void)
{
    static const Setting settings[] = {
        PERCENT(music_volume, 0, VOLUME_MOST, 10, TR_MARK("Music"), NULL),
        /* Translators: the volume of sound effects. */
        PERCENT(effects_volume, 0, VOLUME_MOST, 10, TR_MARK("Effects"), NULL),
        SWITCH(fullscreen, TR_MARK("Fullscreen"),
               TR_MARK("F11 and Alt+Enter do the same anywhere")),
        {SETTING_WINDOW, .label = TR_MARK("Window size"),
         .help = TR_MARK("You can also drag the window's edges")},
        SWITCH(vsync, TR_MARK("Vsync"), TR_MARK("Keeps frames in step with the display")),
        SWITCH(timer, TR_MARK("Speedrun timer"), TR_MARK("Shows hundredths of a second")),
        /* Translators: a faint robot that repeats an earlier run. */
        {SETTING_GHOST, .label = TR_MARK("Ghost"),
         .help = TR_MARK("Race your best run, or one that wins gold")},
        {SETTING_LANGUAGE, .label = TR_MARK("Language"),
         .help = TR_MARK("Automatic follows your system")},
        PAGE(OUTCOME_DEVICES, TR_MARK("Controls"), TR_MARK("Keyboard and controller")),
        /* Translators: options that make the game easier. */
        PAGE(OUTCOME_ASSISTS, TR_MARK("Assists"), TR_MARK("Make the game as gentle as you like")),
    };

    return settings_screen("options", TR_MARK("Options"), settings, COUNT_OF(settings));
}
