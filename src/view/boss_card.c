#include "view/boss_card.h"

#include <math.h>

#include "base/translate.h"
#include "content/kind/kind_file.h"
#include "sim/bosses/boss.h"

enum { BAR_WIDTH = 420, BAR_LEFT = (VIEW_WIDTH - BAR_WIDTH) / 2, BAR_Y = VIEW_HEIGHT - 18 };

static const BossCard *card_of(const Kind *kind)
{
    static const BossCard blank = {0};

    return kind->file ? &kind->file->card : &blank;
}

void boss_card_order(View *view)
{
    const Level *level = &view->stage->level;

    for (int32_t i = KIND_COUNT; i < level->kind_count; i++) {
        const Sheet *portrait = card_of(level->kind_data[i].definition)->portrait;

        view->boss_portraits[i - KIND_COUNT] = view->kind_art[i];
        if (portrait)
            sheet_art_order(&view->boss_portraits[i - KIND_COUNT], &view->sprite_set, portrait,
                            FACES_RIGHT);
    }
}

void boss_card_tick(View *view, const World *world, const Events *events)
{
    const Level *level = &view->stage->level;
    const Actor *boss = boss_in_fight(world);

    if (!boss || boss->variant < KIND_COUNT)
        return;

    const BossCard *card = card_of(actor_definition(level, boss));
    const SheetArt *portrait = &view->boss_portraits[boss->variant - KIND_COUNT];
    /* It does not say it all again at each try. */
    if (boss->state == BOSS_ENTERING && view->taunting_boss != actor_spawn(level, boss)) {
        view->taunting_boss = actor_spawn(level, boss);
        talk_say(&view->talk, (Speech){card->name, portrait, card->taunt, NULL});
        talk_say(&view->talk, (Speech){card->name, portrait, card->lines[0], NULL});
    }
    for (int32_t i = 0; events && i < events->count; i++) {
        const EventType type = events->items[i].type;
        const char *text = type == EVENT_BOSS_DEFEAT    ? card->last_word
                           : type == EVENT_BOSS_STAGGER ? card->lines[boss_phase(level, boss)]
                                                        : NULL;
        if (!text)
            continue;
        talk_stop(&view->talk);
        talk_say(&view->talk, (Speech){card->name, portrait, text, NULL});
    }
}

/* It opens from the middle, and is gone before the fight starts. */
static void draw_name_card(const Ui *ui, const char *name, float ticks_in, float ticks_left)
{
    enum { Y = 232, HEIGHT = 60, WIDEST = 680, DELAY_TICKS = 10, OPENING_TICKS = 12 };
    const float open =
        fminf(fminf(ticks_in - DELAY_TICKS, ticks_left - DELAY_TICKS) / OPENING_TICKS, 1);
    const float eased = 1 - (1 - open) * (1 - open);
    const float width = (fminf(font_width(&ui->large, name), WIDEST) + 88) * eased;
    const Area card = {(VIEW_WIDTH - width) / 2, Y - HEIGHT / 2.0F, width, HEIGHT};

    if (open <= 0)
        return;
    canvas_panel(ui->canvas, card, 6, color_faded(COLOR_INK, 0.88F));
    canvas_fill(ui->canvas, (Area){card.x + 10, card.y + 4, fmaxf(width - 20, 0), 2}, COLOR_ORANGE);
    canvas_fill(ui->canvas, (Area){card.x + 10, card.y + HEIGHT - 6, fmaxf(width - 20, 0), 2},
                COLOR_ORANGE);
    if (open > 0.6F)
        font_draw_fitted(ui->canvas, &ui->large, VIEW_WIDTH / 2.0F, Y, ALIGN_CENTRE,
                         color_faded(COLOR_GOLD, (open - 0.6F) / 0.4F), name, WIDEST);
}

/* With a notch where each phase ends. A name takes the place of the icon. */
static void draw_bar(const Ui *ui, const Level *level, const Actor *boss, const char *name)
{
    enum { ICON_WIDTH = 30, WIDEST_NAME = 250 };
    const float label = name ? fminf(font_width(&ui->small, name), WIDEST_NAME) + 12 : ICON_WIDTH;
    const float left = BAR_LEFT + (label - ICON_WIDTH) / 2;
    const int32_t phases = boss_phase_count(level, boss);

    canvas_panel(ui->canvas, (Area){left - label - 12, BAR_Y - 14, BAR_WIDTH + label + 24, 28}, 12,
                 color_faded(COLOR_INK, 0.8F));
    if (name)
        font_draw_fitted(ui->canvas, &ui->small, left - label, BAR_Y, ALIGN_LEFT, COLOR_GOLD, name,
                         WIDEST_NAME);
    else
        ui_icon(ui, "boss", left - 22, BAR_Y);
    ui_gauge(ui, (Area){left, BAR_Y - 6, BAR_WIDTH, 12},
             (float)boss_health_bar(level, boss) / FIXED_ONE, COLOR_ORANGE);
    for (int32_t phase = 1; phase < phases; phase++)
        canvas_fill(ui->canvas,
                    (Area){left + (float)(phase * BAR_WIDTH) / (float)phases, BAR_Y - 6, 2, 12},
                    COLOR_INK);
}

void boss_card_draw(const View *view, const Frame *frame)
{
    const Actor *boss = boss_in_fight(frame->now);

    if (!boss || (boss->hidden && boss->state == BOSS_DYING))
        return;

    const BossCard *card = card_of(actor_definition(frame->level, boss));
    const BossFigures *figures = actor_figures(frame->level, boss);
    const char *name = card->name && *card->name ? tr(card->name) : NULL;
    const float ticks_left = (float)boss->timer - frame->blend;

    draw_bar(&view->ui, frame->level, boss, name);
    if (name && boss->state == BOSS_ENTERING)
        draw_name_card(&view->ui, name, (float)figures->entrance_ticks - ticks_left, ticks_left);
}
