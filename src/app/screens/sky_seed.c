#include "app/screens/sky_seed.h"

#include "app/screens/panel.h"

enum { DIAL_WIDTH = 44, DIAL_HEIGHT = 56, DIAL_STEP = 50 };

typedef struct SeedScreen {
    Panel panel;
    int32_t seed;
    int32_t dial; /* The one that the arrows turn, counted from the right. */
} SeedScreen;

static int32_t worth_of(int32_t dial)
{
    int32_t worth = 1;

    while (dial-- > 0)
        worth *= 10;
    return worth;
}

static Area dial_area(const Panel *panel, int32_t dial)
{
    const float x = VIEW_WIDTH / 2.0F + ((SEED_DIGITS - 1) / 2.0F - (float)dial) * DIAL_STEP;

    return (Area){x - DIAL_WIDTH / 2.0F, panel_line_y(panel, 0) - 10, DIAL_WIDTH, DIAL_HEIGHT};
}

static void fill(Panel *panel, App *app)
{
    (void)app;
    menu_add(&panel->menu, ROW_BUTTON, 0, tr("Fly"),
             tr("Type it, or set each digit with the arrows"));
}

static void choose(Panel *panel, App *app, const Row *row, int32_t step)
{
    (void)app;
    (void)row;
    (void)step;
    panel->screen.outcome =
        (ScreenOutcome){OUTCOME_COURSE_CHOSEN, .seed = ((const SeedScreen *)panel)->seed};
}

static void decorate(const Panel *panel, App *app)
{
    const SeedScreen *screen = (const SeedScreen *)panel;

    for (int32_t dial = 0; dial < SEED_DIGITS; dial++) {
        const Area area = dial_area(panel, dial);
        const int32_t upper = screen->seed / worth_of(dial);

        if (dial == screen->dial)
            canvas_panel(app->ui.canvas, area_grown(area, 3), 11, COLOR_GOLD);
        canvas_panel(app->ui.canvas, area, 8, COLOR_SLATE);
        font_draw(app->ui.canvas, &app->ui.large, area.x + area.width / 2, area.y + area.height / 2,
                  ALIGN_CENTRE,
                  upper > 0 || dial == 0 ? COLOR_WHITE : color_faded(COLOR_MIST, 0.35F),
                  NUMBER_TEXT(upper % 10));
    }
}

/* -1 for any other key. SDL numbers both sets of digits from 1, with 0 last. */
static int32_t digit_of(SDL_Scancode code)
{
    if (code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0)
        return ((int32_t)code - SDL_SCANCODE_1 + 1) % 10;
    if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_0)
        return ((int32_t)code - SDL_SCANCODE_KP_1 + 1) % 10;
    return -1;
}

static void turn(SeedScreen *screen, int32_t step)
{
    const int32_t worth = worth_of(screen->dial);
    const int32_t digit = screen->seed / worth % 10;

    screen->seed += ((digit + step + 10) % 10 - digit) * worth;
}

/* Returns whether the gesture was for the dials. */
static bool work_dials(SeedScreen *screen, const Gesture *gesture)
{
    const int32_t digit = digit_of(gesture->code);

    for (int32_t dial = 0; gesture->points && dial < SEED_DIGITS; dial++) {
        if (area_holds(dial_area(&screen->panel, dial), gesture->mouse))
            screen->dial = dial;
    }
    if (digit >= 0)
        screen->seed = screen->seed % (SEED_LIMIT / 10) * 10 + digit;
    else if (gesture->code == SDL_SCANCODE_BACKSPACE)
        screen->seed /= 10;
    else if (gesture->key == MENU_UP || gesture->key == MENU_DOWN)
        turn(screen, gesture->key == MENU_UP ? 1 : -1);
    else if (gesture->key == MENU_LEFT || gesture->key == MENU_RIGHT)
        screen->dial =
            int_clamp(screen->dial + (gesture->key == MENU_LEFT ? 1 : -1), 0, SEED_DIGITS - 1);
    else if (gesture->clicks && area_holds(dial_area(&screen->panel, screen->dial), gesture->mouse))
        turn(screen, 1);
    else
        return false;
    return true;
}

static void seed_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    if (work_dials((SeedScreen *)screen, gesture))
        sound_play(app->sound, "menu_move", 0);
    else
        panel_gesture(screen, app, gesture);
}

Screen *sky_seed_screen(void)
{
    static const PanelSpec spec = {.name = "course number",
                                   .heading = TR_MARK("Course by number"),
                                   .width = 480,
                                   .top_room = DIAL_HEIGHT + 20,
                                   .help_lines = 1,
                                   .is_centred = true,
                                   .fill = fill,
                                   .choose = choose,
                                   .decorate = decorate};
    static const ScreenType type = {
        .is_overlay = true, .reveal = panel_refill, .gesture = seed_gesture, .draw = panel_draw};
    SeedScreen *screen = PANEL_NEW(SeedScreen, &spec);

    if (screen)
        screen->panel.screen.type = &type;
    return (Screen *)screen;
}
