#include "app/world_map/card.h"

#include "app/medal_names.h"

enum {
    CARD_LEFT = 40,
    CARD_WIDTH = 720,
    CARD_HEIGHT = 70,
    CARD_LOW = 368,
    CARD_HIGH = 92,
    TEXT_WIDTH = 440,
    FINDS_LEFT = 528
};

static const char *page_name(const Library *library, const LayoutPage *page)
{
    if (page->has_extras)
        return tr("Extra levels");
    if (page->source && *page->source->name)
        return tr(page->source->name);
    return library->shown_root > 0 ? tr(library->packs[library->shown_root].title) : "";
}

void card_draw_heading(const App *app, const MapLayout *layout, int32_t page, Tally tally)
{
    const Ui *ui = &app->ui;
    const Area all = canvas_screen(ui->canvas);
    const char *name = page_name(&app->library, &layout->pages[page]);
    /* Translators: the totals of a saved game, above the world map. */
    const char *totals =
        TR_FORMAT("Slot {1}     Cleared {2}/{3}     Cores {4}     Medals {5}",
                  NUMBER_TEXT(app->library.progress.slot + 1), NUMBER_TEXT(tally.finished),
                  NUMBER_TEXT(tally.levels - tally.hidden), NUMBER_TEXT(tally.cores),
                  NUMBER_TEXT(tally.medals));
    const float totals_width = SDL_min(SDL_ceilf(font_width(&ui->small, totals)), 420);
    const float name_width =
        SDL_min(SDL_ceilf(font_width(&ui->medium, name)), all.width - totals_width - 112);
    const float left = SDL_floorf(all.x) + 16;
    const float totals_left = *name ? SDL_floorf(all.x + all.width) - 48 - totals_width : left;

    ui_plate(ui, (Area){totals_left, 14, totals_width + 32, 28});
    font_draw_fitted(ui->canvas, &ui->small, totals_left + 16, 28, ALIGN_LEFT, COLOR_WHITE, totals,
                     totals_width);
    if (*name) {
        ui_plate(ui, (Area){left, 12, name_width + 32, 36});
        font_draw_fitted(ui->canvas, &ui->medium, left + 16, 30, ALIGN_LEFT, COLOR_GOLD, name,
                         name_width);
    }
    ui_page_dots(ui, left + 14, 62, page, layout->page_count);
}

static const char *gate_sentence(CoreGate gate)
{
    /* Translators: {1} is how many cores a level needs, and {2} how many the player has. */
    return gate.counts_page ? TR_MARK("Opens with cores from this world: {2} of {1}")
                            : TR_MARK("Opens with cores: {2} of {1}");
}

const char *card_explain_lock(char text[FILLED_TEXT_SIZE], const Campaign *campaign,
                              const MapLayout *layout, const MapMarker *marker)
{
    const CampaignLevel *level = marker->level;
    const char *names[2] = {"", ""};
    int32_t count = 0;

    for (int32_t i = 0; i < level->after_count && level->role != ROLE_SECRET; i++) {
        const CampaignLevel *before = &campaign->levels[level->after[i]];

        if (layout_find(layout, before->id) != NO_MARKER)
            names[count++ % 2] = tr(before->name);
    }

    /* Translators: {1} and {2} are the names of levels. */
    const char *const ways[] = {
        TR_MARK("A secret exit leads here"), TR_MARK("Clear {1} to open it"),
        TR_MARK("Clear {1} or {2} to open it"), TR_MARK("Clear any level that leads here")};
    SDL_utf8strlcpy(text,
                    marker->access.access == ACCESS_NEEDS_CORES
                        ? TR_FORMAT(gate_sentence(level->gate), NUMBER_TEXT(level->gate.cores),
                                    NUMBER_TEXT(marker->access.cores))
                        : TR_FORMAT(ways[int_min(count, COUNT_OF(ways) - 1)], names[0], names[1]),
                    FILLED_TEXT_SIZE);
    return text;
}

void card_draw_bubble(const App *app, const MapLayout *layout, const MapMarker *marker)
{
    const Ui *ui = &app->ui;
    const char *text =
        card_explain_lock((char[FILLED_TEXT_SIZE]){0}, &app->library.campaign, layout, marker);
    const float width = SDL_min(SDL_ceilf(font_width(&ui->small, text)), TEXT_WIDTH);
    const float left = SDL_clamp(SDL_roundf(marker->at.x - width / 2), 24, VIEW_WIDTH - 24 - width);
    const float y = marker->at.y + (marker->at.y > 110 ? -40.0F : 40.0F);

    ui_plate(ui, (Area){left - 12, y - 13, width + 24, 26});
    font_draw_fitted(ui->canvas, &ui->small, left, y, ALIGN_LEFT, COLOR_ORANGE, text, width);
}

static void draw_line(const Ui *ui, float top, Color color, const char *text, float width)
{
    font_draw_fitted(ui->canvas, &ui->small, CARD_LEFT + 20, top + 51, ALIGN_LEFT, color, text,
                     width);
}

static void draw_times(const Ui *ui, const LevelRecord *record, float top)
{
    const char *goal =
        medal_goal((char[FILLED_TEXT_SIZE]){0}, record->times, record_medal(*record));

    if (record_has_best(*record))
        /* Translators: {1} is a time, and {3} says what the next medal needs. */
        draw_line(ui, top, COLOR_MIST,
                  TR_FORMAT(record->best_assisted
                                ? TR_MARK("Best {1} (assisted)     Score {2}     {3}")
                                : TR_MARK("Best {1}     Score {2}     {3}"),
                            ui_clock(CLOCK_TEXT, record->best_ticks, true),
                            NUMBER_TEXT(record->best_score), goal),
                  TEXT_WIDTH);
    else
        draw_line(ui, top, COLOR_MIST,
                  TR_FORMAT(record->finished ? TR_MARK("Rebuilt since you cleared it     {1}")
                                             : TR_MARK("Not cleared yet     {1}"),
                            goal),
                  TEXT_WIDTH);
}

static void draw_tab(const Ui *ui, float top, Align align, Color color, const char *text)
{
    ui_tab(ui, align == ALIGN_LEFT ? CARD_LEFT + 12 : CARD_LEFT + CARD_WIDTH - 12, top - 8, align,
           color, text);
}

static void draw_finds(const Ui *ui, const LevelRecord *record, float y)
{
    const int32_t nuts = record_nuts_found(*record);

    if (record->nut_count > 0) {
        ui_icon(ui, "nut", FINDS_LEFT, y);
        font_draw_fitted(ui->canvas, &ui->small, FINDS_LEFT + 15, y, ALIGN_LEFT,
                         nuts == record->nut_count ? COLOR_GOLD : COLOR_WHITE,
                         TR_FORMAT("{1}/{2}", NUMBER_TEXT(nuts), NUMBER_TEXT(record->nut_count)),
                         84);
    }
    if (record->best_chain > 0) {
        ui_icon(ui, "chain", FINDS_LEFT + 116, y);
        font_draw_fitted(ui->canvas, &ui->small, FINDS_LEFT + 132, y, ALIGN_LEFT, COLOR_WHITE,
                         NUMBER_TEXT(record->best_chain), 36);
    }
}

static void draw_cores(const Ui *ui, const LevelRecord *record, float y)
{
    enum { MOST_ICONS = 4, LEFT = FINDS_LEFT };

    if (record->core_count > MOST_ICONS) {
        ui_icon(ui, "core_full", LEFT, y);
        font_draw(ui->canvas, &ui->small, LEFT + 16, y, ALIGN_LEFT, COLOR_WHITE,
                  TR_FORMAT("{1}/{2}", NUMBER_TEXT(record_core_count(*record)),
                            NUMBER_TEXT(record->core_count)));
        return;
    }
    for (int32_t core = 0; core < record->core_count; core++)
        ui_icon(ui, record->cores >> core & 1 ? "core_full" : "core_empty",
                (float)(LEFT + core * 26), y);
}

static void draw_record(const Ui *ui, const LevelRecord *record, float top)
{
    draw_times(ui, record, top);
    if (record->retired_ticks > 0)
        draw_tab(ui, top, ALIGN_RIGHT, COLOR_MIST,
                 TR_FORMAT(record->retired_assisted ? TR_MARK("Best on the old map {1} (assisted)")
                                                    : TR_MARK("Best on the old map {1}"),
                           ui_clock(CLOCK_TEXT, record->retired_ticks, true)));
    draw_cores(ui, record, top + 22);
    draw_finds(ui, record, top + 51);
    ui_icon(ui, medal_icon(record_medal(*record), MEDAL_SMALL, has_only_par(record->times)),
            CARD_LEFT + CARD_WIDTH - 34, top + CARD_HEIGHT / 2.0F + 2);
}

static void draw_lock(const App *app, const MapLayout *layout, const MapMarker *marker, float top)
{
    const Ui *ui = &app->ui;
    const int32_t needed = marker->level->gate.cores;

    draw_line(
        ui, top, COLOR_ORANGE,
        card_explain_lock((char[FILLED_TEXT_SIZE]){0}, &app->library.campaign, layout, marker),
        needed > 0 ? TEXT_WIDTH : CARD_WIDTH - 40);
    if (needed == 0)
        return;
    ui_icon(ui, "core_full", 616, top + 24);
    font_draw(ui->canvas, &ui->medium, 740, top + 24, ALIGN_RIGHT, COLOR_WHITE,
              TR_FORMAT("{1}/{2}", NUMBER_TEXT(marker->access.cores), NUMBER_TEXT(needed)));
    ui_gauge(ui, (Area){606, top + 47, 134, 8}, (float)marker->access.cores / (float)needed,
             COLOR_GOLD);
}

static bool is_under(const MapMarker *marker, float top)
{
    return marker->at.y > top - 22 && marker->at.y < top + CARD_HEIGHT + 22;
}

/* The card keeps clear of its own marker, and of the others if it can. */
static float card_top(const MapLayout *layout, const MapMarker *own)
{
    int32_t lean = 0;

    if (is_under(own, CARD_LOW) || is_under(own, CARD_HIGH))
        return is_under(own, CARD_LOW) ? CARD_HIGH : CARD_LOW;
    for (int32_t i = 0; i < layout->marker_count; i++) {
        if (layout->markers[i].page == own->page)
            lean +=
                is_under(&layout->markers[i], CARD_LOW) - is_under(&layout->markers[i], CARD_HIGH);
    }
    return lean > 0 ? CARD_HIGH : CARD_LOW;
}

void card_draw_workshop(const Ui *ui, const MapLayout *layout, const MapMarker *marker,
                        int32_t nuts)
{
    const float top = card_top(layout, marker);

    ui_plate(ui, (Area){CARD_LEFT, top, CARD_WIDTH, CARD_HEIGHT});
    font_draw_fitted(ui->canvas, &ui->medium, CARD_LEFT + 20, top + 24, ALIGN_LEFT, COLOR_GOLD,
                     tr("Pip's workshop"), TEXT_WIDTH);
    draw_line(ui, top, COLOR_MIST, tr("Paint, trails and gossip"), TEXT_WIDTH);
    ui_icon(ui, "nut", CARD_LEFT + CARD_WIDTH - 110, top + CARD_HEIGHT / 2.0F);
    font_draw(ui->canvas, &ui->medium, CARD_LEFT + CARD_WIDTH - 92, top + CARD_HEIGHT / 2.0F,
              ALIGN_LEFT, COLOR_WHITE, NUMBER_TEXT(nuts));
}

void card_draw(const App *app, const MapLayout *layout, const MapMarker *marker)
{
    const Ui *ui = &app->ui;
    const CampaignLevel *level = marker->level;
    const bool is_open = marker->access.access == ACCESS_OPEN;
    const float top = card_top(layout, marker);
    const float indent = font_width(&ui->medium, marker->label) + 12;

    ui_plate(ui, (Area){CARD_LEFT, top, CARD_WIDTH, CARD_HEIGHT});
    if (level->role == ROLE_SECRET)
        draw_tab(ui, top, ALIGN_LEFT, COLOR_GREEN, tr("Secret level"));
    if (level->role == ROLE_EXPERT)
        draw_tab(ui, top, ALIGN_LEFT, COLOR_PINK, tr("For experts"));
    font_draw(ui->canvas, &ui->medium, CARD_LEFT + 20, top + 24, ALIGN_LEFT, COLOR_GOLD,
              marker->label);
    if (!text_equal(level->name, marker->label))
        font_draw_fitted(ui->canvas, &ui->medium, CARD_LEFT + 20 + indent, top + 24, ALIGN_LEFT,
                         is_open ? COLOR_WHITE : COLOR_MIST, tr(level->name), TEXT_WIDTH - indent);
    if (is_open)
        draw_record(ui, &marker->record, top);
    else
        draw_lock(app, layout, marker, top);
}
