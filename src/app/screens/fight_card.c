#include "app/screens/fight_card.h"

#include "app/challenge/split_text.h"
#include "app/screens/panel.h"
#include "content/kind/kind_file.h"
#include "view/portrait.h"

enum { FACE = 96, INSET = 30, BOSS_ROOM = FACE + 12, LAST_FIGHT_ROOM = 72 };

typedef struct FightCard {
    Panel panel;
    const PlayScreen *play;
} FightCard;

static void fill(Panel *panel, App *app)
{
    panel->top_room = (float)(BOSS_ROOM + (app->challenge.won > 0 ? LAST_FIGHT_ROOM : 0));
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_BACK, tr("Fight!"), NULL);
    menu_add(&panel->menu, ROW_BUTTON, OUTCOME_RUN_LEFT,
             app->challenge.won > 0 ? tr("Save and leave") : tr("Leave the run"), NULL);
}

static void draw_portrait(const PlayScreen *play, const Ui *ui, Area area)
{
    const View *view = &play->loaded->view;
    const Spawn *boss = play->leg.boss;
    const SheetArt *art = !boss ? NULL
                          : boss->variant < KIND_COUNT
                              ? &view->kind_art[boss->variant]
                              : &view->boss_portraits[boss->variant - KIND_COUNT];

    canvas_panel(ui->canvas, area, 14, COLOR_ORANGE);
    canvas_panel(ui->canvas, area_grown(area, -3), 11, COLOR_SLATE);
    if (art && art->sheet)
        portrait_draw(ui->canvas, art, area_grown(area, -7), 0, 1);
    else
        ui_icon(ui, "boss", area.x + area.width / 2, area.y + area.height / 2);
}

static void draw_boss(const FightCard *card, const Ui *ui, float top)
{
    const Leg *leg = &card->play->leg;
    const KindFile *file = leg->boss ? leg->boss->definition->file : NULL;
    const char *name = file && file->card.name && *file->card.name ? file->card.name
                                                                   : card->play->loaded->stage.name;
    const Area frame = card->panel.frame;
    const float left = frame.x + INSET + FACE + 20;
    const float width = frame.x + frame.width - INSET - left;
    const char *count = TR_FORMAT("Fight {1} of {2}", NUMBER_TEXT(leg->index + 1),
                                  NUMBER_TEXT(leg->challenge->run.count));
    const Segment *best =
        records_best_segment(&leg->challenge->records, leg->challenge->run.items[leg->index]);

    draw_portrait(card->play, ui, (Area){frame.x + INSET, top, FACE, FACE});
    font_draw_fitted(ui->canvas, &ui->small, left, top + 16, ALIGN_LEFT, COLOR_CYAN, count, width);
    font_draw_fitted(ui->canvas, &(Font){ui->large.typeface, 26}, left, top + 48, ALIGN_LEFT,
                     COLOR_WHITE, tr(name), width);
    if (best)
        font_draw_fitted(ui->canvas, &ui->small, left, top + 80, ALIGN_LEFT, COLOR_MIST,
                         TR_FORMAT("Best {1}", split_time(best->ticks, 0).text), width);
}

static void draw_last_fight(const Challenge *challenge, const Ui *ui, Area area)
{
    const Segment last = challenge->run.items[challenge->won - 1];
    const SplitText total = split_time(challenge_total(challenge).ticks, COLOR_WHITE);
    const float right = area.x + area.width - 14;
    const float middle = area.x + area.width / 2;

    canvas_panel(ui->canvas, area, 10, color_faded(COLOR_INK, 0.6F));
    font_draw_fitted(ui->canvas, &ui->small, area.x + 14, area.y + 18, ALIGN_LEFT, COLOR_MIST,
                     tr("Last fight"), 110);
    split_draw(ui, &ui->medium, (SDL_FPoint){middle - 10, area.y + 18}, ALIGN_RIGHT,
               split_segment(challenge, last), 104);
    font_draw_fitted(
        ui->canvas, &ui->small, right, area.y + 18, ALIGN_RIGHT, COLOR_MIST,
        TR_FORMAT("Hits {1}   Deaths {2}", NUMBER_TEXT(last.hits), NUMBER_TEXT(last.deaths)),
        right - middle);
    font_draw_fitted(ui->canvas, &ui->small, area.x + 14, area.y + 44, ALIGN_LEFT, COLOR_MIST,
                     tr("Total time"), 110);
    split_draw(ui, &ui->medium, (SDL_FPoint){middle - 10, area.y + 44}, ALIGN_RIGHT, total, 104);
    split_draw(ui, &ui->medium, (SDL_FPoint){right, area.y + 44}, ALIGN_RIGHT,
               split_gap(challenge, challenge->won - 1), 120);
}

static void decorate(const Panel *panel, App *app)
{
    const float top = panel->menu.area.y - panel->top_room;

    draw_boss((const FightCard *)panel, &app->ui, top);
    if (app->challenge.won > 0)
        draw_last_fight(&app->challenge, &app->ui,
                        (Area){panel->frame.x + INSET, top + BOSS_ROOM,
                               panel->frame.width - 2 * INSET, LAST_FIGHT_ROOM - 10});
}

Screen *fight_card_screen(const PlayScreen *play)
{
    static const PanelSpec spec = {.name = "fight card",
                                   .heading = TR_MARK("Boss rush"),
                                   .width = 560,
                                   .is_centred = true,
                                   .back = OUTCOME_RUN_LEFT,
                                   .fill = fill,
                                   .choose = panel_report_row,
                                   .decorate = decorate};
    FightCard *card = PANEL_NEW(FightCard, &spec);

    if (card)
        card->play = play;
    return (Screen *)card;
}
