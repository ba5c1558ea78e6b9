#include "app/screens/credits.h"

#include "app/app.h"
#include "app/screens/menu.h"

typedef struct CreditsScreen {
    Screen screen;
    OutcomeKind when_seen;
} CreditsScreen;

static const struct Credit {
    const char *role, *names;
} credits[] = {
    {"Code, levels, art and music", "The Rotorfall authors, under the MIT license"},
    {"Built on", "SDL2, expat, Jansson, zlib and zstd"},
    {"Sound font", "FluidR3 GM, by Frank Wen and Toby Smithe"},
    {"Inspired by", "Kilobolt's Q-Bot tutorial"},
};

enum { TOP = 56, CREDIT_HEIGHT = 66, ROLL_TICKS = 90 };

static void credits_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    if (gesture->key != MENU_ACCEPT && gesture->key != MENU_BACK && !gesture->clicks)
        return;
    sound_play(app->sound, "menu_back", 0);
    screen->outcome.kind = ((const CreditsScreen *)screen)->when_seen;
}

static void credits_draw(Screen *screen, App *app, float blend)
{
    const Ui *ui = &app->ui;
    const float middle = VIEW_WIDTH / 2.0F;
    const float rest = 1 - SDL_min(((float)screen->ticks + blend) / ROLL_TICKS, 1);
    float y = TOP + rest * rest * (VIEW_HEIGHT - TOP);

    menu_draw_frame(ui, (Area){90, y, VIEW_WIDTH - 180, 376}, "Rotorfall");
    for (int32_t i = 0; i < COUNT_OF(credits); i++) {
        y += CREDIT_HEIGHT;
        font_draw(ui->canvas, &ui->small, middle, y - 6, ALIGN_CENTRE, COLOR_CYAN, credits[i].role);
        font_draw(ui->canvas, &ui->medium, middle, y + 20, ALIGN_CENTRE, COLOR_WHITE,
                  credits[i].names);
    }
    font_draw(ui->canvas, &ui->medium, middle, y + CREDIT_HEIGHT + 14, ALIGN_CENTRE, COLOR_GOLD,
              "Thank you for playing!");
    if (rest == 0)
        menu_draw_hints(ui, "{accept} Done");
}

static const ScreenType credits_type = {
    .name = "credits", .is_overlay = true, .gesture = credits_gesture, .draw = credits_draw};

Screen *credits_screen(OutcomeKind when_seen)
{
    CreditsScreen *screen = SCREEN_NEW(CreditsScreen, &credits_type);

    if (screen)
        screen->when_seen = when_seen;
    return (Screen *)screen;
}
