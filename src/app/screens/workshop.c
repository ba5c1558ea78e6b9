#include "app/screens/workshop.h"

#include <math.h>

#include "app/save/wardrobe.h"
#include "app/screens/menu.h"
#include "app/workshop/room.h"

enum {
    TALK_TICKS = 70,
    CHEER_TICKS = 70,
    CARD_LEFT = 60,
    CARD_TOP = 374,
    CARD_WIDTH = 680,
    CARD_HEIGHT = 66
};

typedef struct WorkshopScreen {
    Screen screen;
    const CampaignLevel *from;
    Visit visit;
    int32_t remark; /* Which of the selected guest's is being said. */
    RoomPictures art;
} WorkshopScreen;

static const Ware *selected_ware(const Visit *visit)
{
    return &visit->workshop->wares[ware_kind_of(visit->selected.shelf)][visit->selected.index];
}

static bool is_worn(const App *app, Pick pick)
{
    return pick.index == wardrobe_worn(&app->library, ware_kind_of(pick.shelf));
}

/* Every guest has a remark that is no hint, so the search ends. */
static void say_next(WorkshopScreen *shop, const App *app)
{
    const Guest *guest = shop->visit.guests[shop->visit.selected.index];

    do
        shop->remark = (shop->remark + 1) % guest->remark_count;
    while (!wardrobe_would_say(&app->library, guest, &guest->remarks[shop->remark]));
    shop->visit.talk_ticks = TALK_TICKS;
}

static void select_pick(WorkshopScreen *shop, const App *app, Pick pick)
{
    shop->visit.selected = pick;
    shop->visit.talk_ticks = TALK_TICKS;
    shop->visit.cheer_ticks = 0;
    shop->remark = -1;
    if (pick.shelf == SHELF_GUESTS)
        say_next(shop, app);
}

static void move_to(WorkshopScreen *shop, const App *app, Pick pick)
{
    if (pick.shelf == shop->visit.selected.shelf && pick.index == shop->visit.selected.index)
        return;
    sound_play(app->sound, "menu_move", 0);
    select_pick(shop, app, pick);
}

static float distance_to(const Visit *visit, Pick pick, SDL_FPoint point)
{
    const SDL_FPoint at = room_place(visit, pick);

    return hypotf(at.x - point.x, at.y - point.y);
}

static Pick nearest_on(const Visit *visit, Shelf shelf, SDL_FPoint point)
{
    Pick nearest = {shelf, 0};

    for (Pick pick = nearest; pick.index < visit->counts[shelf]; pick.index++) {
        if (distance_to(visit, pick, point) < distance_to(visit, nearest, point))
            nearest = pick;
    }
    return nearest;
}

static Pick neighbour(const Visit *visit, MenuKey key)
{
    const Pick from = visit->selected;
    const int32_t count = visit->counts[from.shelf];

    if (key == MENU_LEFT || key == MENU_RIGHT)
        return (Pick){from.shelf, (from.index + (key == MENU_LEFT ? count - 1 : 1)) % count};
    return nearest_on(visit, (from.shelf + (key == MENU_UP ? SHELF_COUNT - 1 : 1)) % SHELF_COUNT,
                      room_place(visit, from));
}

static void choose(WorkshopScreen *shop, App *app)
{
    Visit *visit = &shop->visit;

    if (visit->selected.shelf == SHELF_GUESTS) {
        sound_play(app->sound, "talk", 0);
        say_next(shop, app);
        return;
    }

    const bool was_owned = wardrobe_owns(&app->library, selected_ware(visit));
    if (!wardrobe_wear(&app->library, ware_kind_of(visit->selected.shelf), selected_ware(visit))) {
        sound_play(app->sound, "menu_deny", 0);
        return;
    }
    sound_play(app->sound, was_owned ? "menu_select" : "medal", 0);
    visit->nuts = wardrobe_nuts(&app->library);
    visit->cheer_ticks = CHEER_TICKS;
}

static void point(WorkshopScreen *shop, App *app, const Gesture *gesture)
{
    enum { REACH = 32 };

    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        const Pick pick = nearest_on(&shop->visit, shelf, gesture->mouse);

        if (distance_to(&shop->visit, pick, gesture->mouse) > REACH)
            continue;
        move_to(shop, app, pick);
        if (gesture->clicks)
            choose(shop, app);
        return;
    }
}

static void workshop_gesture(Screen *screen, App *app, const Gesture *gesture)
{
    WorkshopScreen *shop = (WorkshopScreen *)screen;

    if (gesture->points) {
        point(shop, app, gesture);
    } else if (gesture->key == MENU_ACCEPT) {
        choose(shop, app);
    } else if (gesture->key == MENU_BACK) {
        sound_play(app->sound, "menu_back", 0);
        screen->outcome = (ScreenOutcome){OUTCOME_WORKSHOP_LEFT, .level = shop->from};
    } else if (gesture->key != MENU_NONE) {
        move_to(shop, app, neighbour(&shop->visit, gesture->key));
    }
}

static void draw_card(const Ui *ui, const char *title, Color color, const char *status,
                      const char *text)
{
    const Paragraph words = {&ui->small, text, CARD_WIDTH - 32, ALIGN_CENTRE, COLOR_WHITE};
    const float height = ui_measure(ui, &words).height;
    const float plate = fmaxf(height + 12, CARD_HEIGHT);
    const float top = CARD_TOP + CARD_HEIGHT - plate;

    ui_plate(ui, (Area){CARD_LEFT, top, CARD_WIDTH, plate});
    ui_write(ui, &words, VIEW_WIDTH / 2.0F, top + (plate - height) / 2 + 1);
    ui_tab(ui, VIEW_WIDTH / 2.0F, top - 8, ALIGN_CENTRE, COLOR_GOLD, title);
    if (*status)
        ui_tab(ui, CARD_LEFT + CARD_WIDTH - 12, top - 8, ALIGN_RIGHT, color, status);
}

static void draw_ware_card(const WorkshopScreen *shop, const App *app)
{
    const Visit *visit = &shop->visit;
    const Ware *ware = selected_ware(visit);
    const bool is_owned = wardrobe_owns(&app->library, ware);
    const bool is_dear = !is_owned && ware->price > visit->nuts;
    const char *status = is_worn(app, visit->selected) ? TR_IN("paint or trail", "Wearing")
                         : is_owned                    ? TR_IN("paint or trail", "Yours")
                         /* Translators: {1} is how many more nuts the player needs. */
                         : is_dear
                             ? TR_FORMAT("Short by {1}", NUMBER_TEXT(ware->price - visit->nuts))
                             : TR_FORMAT("Price {1}", NUMBER_TEXT(ware->price));

    draw_card(&app->ui, tr(ware->name), is_dear ? COLOR_PINK : COLOR_GREEN, status,
              visit->selected.shelf == SHELF_PAINTS && !shop->art.takes_paint
                  ? tr("A pack has a robot of its own. Paint shows only when you play without it.")
                  : tr(ware->text));
    menu_draw_hints(&app->ui, is_dear || is_worn(app, visit->selected) ? tr("{back} Map")
                              : is_owned ? tr("{accept} Wear      {back} Map")
                                         : tr("{accept} Buy      {back} Map"));
}

static void draw_heading(const Ui *ui, int32_t nuts)
{
    const Area all = canvas_screen(ui->canvas);
    const char *count = NUMBER_TEXT(nuts);
    const float width = ceilf(font_width(&ui->medium, count)) + 56;
    const float left = floorf(all.x + all.width) - 16 - width;

    ui_plate(ui, (Area){floorf(all.x) + 16, 12,
                        ceilf(font_width(&ui->medium, tr("Pip's workshop"))) + 32, 36});
    font_draw(ui->canvas, &ui->medium, floorf(all.x) + 32, 30, ALIGN_LEFT, COLOR_GOLD,
              tr("Pip's workshop"));
    ui_plate(ui, (Area){left, 12, width, 36});
    ui_icon(ui, "nut", left + 22, 30);
    font_draw(ui->canvas, &ui->medium, left + 40, 30, ALIGN_LEFT, COLOR_WHITE, count);
}

static void workshop_draw(Screen *screen, App *app, float blend)
{
    const WorkshopScreen *shop = (const WorkshopScreen *)screen;
    const Visit *visit = &shop->visit;

    room_draw(&shop->art, app, visit, screen->ticks, blend);
    draw_heading(&app->ui, visit->nuts);
    if (visit->selected.shelf != SHELF_GUESTS) {
        draw_ware_card(shop, app);
        return;
    }

    const Guest *guest = visit->guests[visit->selected.index];
    const Remark *remark = &guest->remarks[shop->remark];
    draw_card(&app->ui, tr(guest->name), COLOR_GREEN, remark->is_hint ? tr("A secret") : "",
              tr(remark->text));
    menu_draw_hints(&app->ui, tr("{accept} Talk      {back} Map"));
}

static bool workshop_bake_art(Screen *screen, App *app)
{
    WorkshopScreen *shop = (WorkshopScreen *)screen;

    return room_bake(&shop->art, app, &shop->visit);
}

static void workshop_free_art(Screen *screen)
{
    sprite_set_free(&((WorkshopScreen *)screen)->art.sprite_set);
}

static void workshop_reveal(Screen *screen, App *app)
{
    (void)screen;
    app_play_track(app, "workshop");
}

static void workshop_tick(Screen *screen, App *app)
{
    (void)app;
    room_tick(&((WorkshopScreen *)screen)->visit, screen->ticks);
}

static const ScreenType workshop_type = {
    .name = "workshop",
    .bake_art = workshop_bake_art,
    .free_art = workshop_free_art,
    .reveal = workshop_reveal,
    .gesture = workshop_gesture,
    .tick = workshop_tick,
    .draw = workshop_draw,
};

Screen *workshop_screen(const App *app, const CampaignLevel *from)
{
    const Library *library = &app->library;
    const Workshop *workshop = &library->workshop;
    WorkshopScreen *shop =
        wardrobe_is_open(library) ? SCREEN_NEW(WorkshopScreen, &workshop_type) : NULL;

    if (!shop)
        return NULL;

    Visit *visit = &shop->visit;
    shop->from = from;
    visit->workshop = workshop;
    visit->nuts = wardrobe_nuts(library);
    visit->counts[SHELF_PAINTS] = workshop->ware_counts[WARE_PAINT];
    visit->counts[SHELF_TRAILS] = workshop->ware_counts[WARE_TRAIL];
    for (int32_t i = 0; i < workshop->guest_count; i++) {
        if (wardrobe_has_guest(library, &workshop->guests[i]))
            visit->guests[visit->counts[SHELF_GUESTS]++] = &workshop->guests[i];
    }
    select_pick(shop, app, (Pick){SHELF_GUESTS, 0});
    return &shop->screen;
}
