#include "app/workshop/room.h"

#include <math.h>

#include "app/save/wardrobe.h"
#include "view/actors/robot_paint.h"

/* These follow tools/scenery/workshop_room.py. */
enum { STAND_X = 190, STAND_Y = 341, WINDOW_Y = 222, SHELF_X = 576, SHELF_Y = 236, SHELF_GAP = 78 };
enum { WARE_GAP = 50, GUESTS_A_ROW = 11, ROBOT_SIZE = 2, ROBOT_HEIGHT = 60 };

/* The one trail that is no ware's own. */
static const TrailLook vapour = {{0xff14a5f2, COLOR_WHITE, 0xff14a5f2}, .stripe_count = 3};

SDL_FPoint room_place(const Visit *visit, Pick pick)
{
    const int32_t count = visit->counts[pick.shelf];
    const float from_middle = (float)pick.index - (float)(count - 1) / 2;
    const int32_t rows = (count + GUESTS_A_ROW - 1) / GUESTS_A_ROW;

    if (pick.shelf != SHELF_GUESTS)
        return (SDL_FPoint){SHELF_X + WARE_GAP * from_middle,
                            (float)(SHELF_Y - 20 + SHELF_GAP * (pick.shelf == SHELF_TRAILS))};

    /* They gather over the shelves, and spread across the room. */
    const float gap = fminf(80, 720 / (float)count);
    const float middle = fminf(SHELF_X - 60, VIEW_WIDTH - 20 - gap * (float)count / 2);
    return (SDL_FPoint){
        middle + gap * from_middle,
        (float)(130 - 10 * (rows - 1) - 8 * (pick.index % 2) + 30 * (pick.index % rows))};
}

static void order(SheetArt *art, SpriteSet *sprite_set, const Sheet *sheet, const char *animation,
                  float size, Paint paint)
{
    const Sheet *variant = sheet ? sheet_variant(sprite_set, sheet, size, paint) : NULL;

    if (variant)
        sheet_art_order_one(art, sprite_set, variant, animation_find(&variant->set, animation));
}

static void order_wares(RoomPictures *art, Loader *game, const Workshop *workshop)
{
    SpriteSet *sprite_set = &art->sprite_set;
    const Sheet *robot = sheet_load_named(game, (Place){0}, "robot");
    const Sheet *prizes = sheet_load_named(game, (Place){0}, PRIZE_SHEET);

    for (int32_t i = 0; i < workshop->ware_counts[WARE_PAINT]; i++) {
        const Paint paint = workshop->wares[WARE_PAINT][i].outfit.paint;

        order(&art->paints[i].can, sprite_set, prizes, "can", 1, paint);
        order(&art->paints[i].idle, sprite_set, robot, "idle", ROBOT_SIZE, paint);
        order(&art->paints[i].win, sprite_set, robot, "win", ROBOT_SIZE, paint);
        order(&art->paints[i].glide, sprite_set, robot, "glide", 1, paint);
    }
    for (int32_t i = 0; i < workshop->ware_counts[WARE_TRAIL]; i++) {
        const TrailLook *look = &workshop->wares[WARE_TRAIL][i].outfit.trail;

        worn_trail_order(&art->trails[i], sprite_set, game,
                         look->stripe_count > 0 ? look : &vapour);
    }
    order(&art->rotor, sprite_set, sheet_load_named(game, (Place){0}, "rotor"), "spin", 1,
          (Paint){0});
}

bool room_bake(RoomPictures *art, App *app, const Visit *visit)
{
    const Roots roots = app->library.roots;
    SpriteSet *sprite_set = &art->sprite_set;
    Diagnostics diag = {.stream = app->diag->stream};
    Loader game = {&sprite_set->arena, &diag, .roots = {roots.folders, 1}, .decode = image_decode};
    Loader in_use = {&sprite_set->arena, &(Diagnostics){0}, .roots = roots, .decode = image_decode};

    *art = (RoomPictures){.sprite_set = {.canvas = &app->window.canvas, .diag = &diag}};
    art->picture =
        ui_order_picture(sprite_set, game.roots, "ui/workshop", VIEW_WIDTH + 2 * SCREEN_MARGIN_X);
    order_wares(art, &game, visit->workshop);

    const Sheet *robot = sheet_load_named(&in_use, (Place){0}, "robot");
    const Sheet *talker = sheet_load_named(&game, (Place){0}, "talker");
    art->takes_paint = !robot || robot_takes_paint(roots, robot);
    for (int32_t i = 0; i < visit->counts[SHELF_GUESTS]; i++) {
        const Paint paint = {.lights = visit->guests[i]->color};

        order(&art->guests[i].idle, sprite_set, talker, "idle", 1, paint);
        order(&art->guests[i].talk, sprite_set, talker, "talk", 1, paint);
    }

    const bool is_baked = sprite_set_bake(sprite_set) && diag.errors == 0;
    if (!is_baked)
        app_notice_failure(app, &diag);
    sprite_set->diag = app->diag;
    return is_baked;
}

/* A figure of eight, in front of the window. */
static SDL_FPoint flight_at(float ticks)
{
    return (SDL_FPoint){STAND_X + 120 * sinf(ticks / 26), WINDOW_Y + 24 + 42 * sinf(ticks / 13)};
}

void room_tick(Visit *visit, uint32_t tick)
{
    worn_trail_record(&visit->trails, tick, (TrailPoint){flight_at((float)tick), 1});
    visit->talk_ticks -= visit->talk_ticks > 0;
    visit->cheer_ticks -= visit->cheer_ticks > 0;
}

/* What is selected on a shelf is tried on, in place of what is worn. */
static int32_t tried_on(const App *app, const Visit *visit, Shelf shelf)
{
    return visit->selected.shelf == shelf ? visit->selected.index
                                          : wardrobe_worn(&app->library, ware_kind_of(shelf));
}

static void draw_robot(const RoomPictures *art, const App *app, const Visit *visit, uint32_t tick,
                       float blend)
{
    const Canvas *canvas = app->ui.canvas;
    const int32_t paint = tried_on(app, visit, SHELF_PAINTS);
    const float ticks = (float)tick - 1 + blend;
    const SDL_FPoint at = flight_at(ticks);
    const Style style = {.is_mirrored = cosf(ticks / 26) < 0};

    if (visit->selected.shelf != SHELF_TRAILS) {
        sprite_draw(canvas,
                    visit->cheer_ticks > 0
                        ? sheet_art_named(&art->paints[paint].win, "win", tick)
                        : sheet_art_named(&art->paints[paint].idle, "idle", tick),
                    STAND_X, STAND_Y);
        return;
    }
    worn_trail_draw(&art->trails[visit->selected.index], &visit->trails, canvas, tick, blend);
    sprite_draw(canvas, sheet_art_named(&art->rotor, "spin", tick), at.x,
                at.y - ROBOT_HEIGHT / 2.0F);
    sprite_draw_styled(canvas, sheet_art_named(&art->paints[paint].glide, "glide", tick), at.x,
                       at.y + ROBOT_HEIGHT / 2.0F, style);
}

static void draw_jar(const Ui *ui, const WornTrail *trail, SDL_FPoint at)
{
    const TrailLook *look = &trail->look;
    const float height = 24 / (float)look->stripe_count;

    for (int32_t i = 0; i < look->stripe_count; i++)
        canvas_panel(ui->canvas, (Area){at.x - 13, at.y - 6 + height * (float)i, 26, height + 1},
                     i + 1 < look->stripe_count ? 0 : 5, look->stripes[i]);
    sprite_draw(ui->canvas, sheet_art_named(&trail->sprinkles, look->sprinkle, 0), at.x + 1,
                at.y + 5);
    ui_icon(ui, "jar", at.x, at.y);
}

static void draw_ware(const RoomPictures *art, const App *app, const Visit *visit, Pick pick,
                      float lift)
{
    const Ui *ui = &app->ui;
    const WareKind kind = ware_kind_of(pick.shelf);
    const Ware *ware = &visit->workshop->wares[kind][pick.index];
    const SDL_FPoint at = room_place(visit, pick);

    if (kind == WARE_PAINT)
        sprite_draw(ui->canvas, sheet_art_named(&art->paints[pick.index].can, "can", 0), at.x,
                    at.y - lift);
    else
        draw_jar(ui, &art->trails[pick.index], (SDL_FPoint){at.x, at.y - lift});
    if (pick.index == wardrobe_worn(&app->library, kind))
        ui_icon(ui, "score", at.x, at.y + 31);
    else if (!wardrobe_owns(&app->library, ware))
        font_draw(ui->canvas, &ui->small, at.x, at.y + 31, ALIGN_CENTRE,
                  ware->price <= visit->nuts ? COLOR_GOLD : COLOR_MIST, NUMBER_TEXT(ware->price));
}

static void draw_guest(const RoomPictures *art, const Canvas *canvas, const Visit *visit, Pick pick,
                       bool talks, uint32_t tick)
{
    enum { FEET_DOWN = 34 };
    const SDL_FPoint at = room_place(visit, pick);
    const double own = tick + 23.0 * pick.index;

    sprite_draw_styled(canvas,
                       talks ? sheet_art_named(&art->guests[pick.index].talk, "talk", own)
                             : sheet_art_named(&art->guests[pick.index].idle, "idle", own),
                       at.x, at.y + FEET_DOWN, (Style){.is_mirrored = at.x > STAND_X});
}

static void draw_spotlight(const Canvas *canvas, SDL_FPoint at, float ticks)
{
    for (int32_t ring = 0; ring < 3; ring++)
        canvas_panel(
            canvas,
            area_grown((Area){at.x, at.y - 3, 0, 0}, 24 + (float)ring * (2 + sinf(ticks / 12))),
            CORNER_LIMIT, color_faded(COLOR_GOLD, 0.3F));
}

void room_draw(const RoomPictures *art, const App *app, const Visit *visit, uint32_t tick,
               float blend)
{
    const Canvas *canvas = app->ui.canvas;
    const Pick selected = visit->selected;
    const SDL_FPoint cursor = room_place(visit, selected);
    const int32_t speaker = selected.shelf == SHELF_GUESTS ? selected.index : 0;
    const float ticks = (float)tick + blend;

    sprite_draw_extended(canvas, art->picture, -SCREEN_MARGIN_X, -SCREEN_MARGIN_Y);
    draw_spotlight(canvas, cursor, ticks);
    for (Pick pick = {0}; pick.shelf < SHELF_COUNT; pick.shelf++) {
        for (pick.index = 0; pick.index < visit->counts[pick.shelf]; pick.index++) {
            const bool is_selected = pick.shelf == selected.shelf && pick.index == selected.index;

            if (pick.shelf == SHELF_GUESTS)
                draw_guest(art, canvas, visit, pick, visit->talk_ticks > 0 && pick.index == speaker,
                           tick);
            else
                draw_ware(art, app, visit, pick, is_selected ? 4 : 0);
        }
    }
    draw_robot(art, app, visit, tick, blend);
    sprite_draw_styled(canvas, ui_icon_sprite(&app->ui, "pointer"), cursor.x,
                       cursor.y - (selected.shelf == SHELF_GUESTS ? 52.0F : 38.0F) +
                           3 * sinf(ticks / 8),
                       (Style){.degrees = 90});
}
