#include "app/challenge/split_table.h"

#include <math.h>

#include "app/challenge/split_text.h"

enum { MOST_ROWS = 12, HEAD = 26, TALLEST_ROW = 104, TWO_LINES = 54, NAME_LEFT = 46 };

typedef enum Column {
    COLUMN_TIME,
    COLUMN_TOTAL,
    COLUMN_GAP,
    COLUMN_HITS,
    COLUMN_DEATHS,
    COLUMN_COUNT
} Column;

/* From the table's left. Each is aligned to its right edge. */
static const struct {
    float right, width;
} layout[COLUMN_COUNT] = {{268, 66}, {348, 74}, {422, 68}, {466, 40}, {512, 40}};

int32_t split_table_page_count(const Challenge *challenge)
{
    return int_max((challenge->run.count + MOST_ROWS - 1) / MOST_ROWS, 1);
}

/* The pages are as even as can be. */
static int32_t rows_on_a_page(const Challenge *challenge)
{
    const int32_t pages = split_table_page_count(challenge);

    return int_max((challenge->run.count + pages - 1) / pages, 1);
}

int32_t split_table_page_of(const Challenge *challenge, int32_t index)
{
    return int_min(index, challenge->run.count - 1) / rows_on_a_page(challenge);
}

static void draw_head(const Ui *ui, const Challenge *challenge, Area area)
{
    /* Translators: these head the narrow columns of a table. "Split" is the run's time after a
     * level, "Gap" is how far that is from the best run's, and "Best" is the level's fastest. */
    const char *const heads[COLUMN_DEATHS] = {TR_IN("column", "Time"), TR_IN("column", "Split"),
                                              challenge->has_run ? TR_IN("column", "Gap")
                                                                 : TR_IN("column", "Best"),
                                              TR_IN("column", "Hits")};

    for (Column column = 0; column < COLUMN_DEATHS; column++)
        font_draw_fitted(ui->canvas, &ui->tiny, area.x + layout[column].right, area.y + 11,
                         ALIGN_RIGHT, COLOR_CYAN, heads[column], layout[column].width);
    sprite_draw_styled(ui->canvas, ui_icon_sprite(ui, "skull"),
                       area.x + layout[COLUMN_DEATHS].right - 6, area.y + 11,
                       (Style){COLOR_WHITE, .stretch_x = -0.25F, .stretch_y = -0.25F});
}

static SplitText count_text(int32_t count)
{
    SplitText text = {.color = count > 0 ? COLOR_WHITE : COLOR_SLATE};

    SDL_strlcpy(text.text, NUMBER_TEXT(int_min(count, 9999)), sizeof text.text);
    return text;
}

/* A level that the run has not won shows the split to beat. */
static void fill_cells(SplitText cells[COLUMN_COUNT], const Challenge *challenge, int32_t index)
{
    const Segments shown = challenge->has_run ? challenge->run : challenge->rival;
    const int32_t rival_split = challenge_rival_split(challenge, index);
    const Segment *best = records_best_segment(&challenge->records, challenge->run.items[index]);
    /* The next level's row is itself slate. */
    const Color blank = challenge->has_run && index == challenge->won ? COLOR_MIST : COLOR_SLATE;

    cells[COLUMN_TIME] = split_time(-1, blank);
    cells[COLUMN_TOTAL] = split_time(rival_split, rival_split < 0 ? blank : COLOR_MIST);
    cells[COLUMN_GAP] = challenge->has_run
                            ? split_gap(challenge, index)
                            : split_time(best ? best->ticks : -1, best ? COLOR_GOLD : COLOR_SLATE);
    if (challenge->has_run ? index >= challenge->won : rival_split < 0)
        return;
    cells[COLUMN_TIME] = split_segment(challenge, shown.items[index]);
    cells[COLUMN_TOTAL] = split_time(segments_total(shown, index + 1).ticks, COLOR_WHITE);
    cells[COLUMN_HITS] = count_text(shown.items[index].hits);
    cells[COLUMN_DEATHS] = count_text(shown.items[index].deaths);
}

/* The level's share of the whole time, in the colour of its own. */
static void draw_share(const Ui *ui, const Challenge *challenge, int32_t index, Area area)
{
    const Segments shown = challenge->has_run ? challenge->run : challenge->rival;
    const int32_t count =
        challenge->has_run ? challenge->won : segments_shared(shown, challenge->run);
    const float total = (float)int_max(segments_total(shown, count).ticks, 1);

    ui_gauge(ui, area, index < count ? (float)shown.items[index].ticks / total : 0,
             index < count ? split_segment(challenge, shown.items[index]).color : COLOR_MIST);
}

/* A tall row has the level's name on a line of its own. */
static void draw_row(const Ui *ui, const Challenge *challenge, int32_t index, Area row)
{
    const bool is_tall = row.height >= TWO_LINES;
    const bool is_next = challenge->has_run && index == challenge->won;
    const float middle = roundf(row.y + row.height / 2);
    const float name_y = is_tall ? middle - 12 : middle;
    const float name_left = is_tall ? 62 : NAME_LEFT;
    const Font *font = is_tall ? &ui->medium : &ui->small;
    SplitText cells[COLUMN_COUNT] = {0};

    canvas_panel(ui->canvas, area_grown(row, is_tall ? -2 : -1), 8,
                 is_next ? COLOR_SLATE : color_faded(COLOR_INK, index % 2 == 0 ? 0.6F : 0.35F));
    if (is_tall)
        ui_icon(ui, challenge->course.levels[index]->boss ? "boss" : "clock", row.x + 32, middle);
    else
        split_draw(ui, font, (SDL_FPoint){row.x + 9, middle}, ALIGN_LEFT,
                   split_label(challenge, index, COLOR_ORANGE), NAME_LEFT - 13);
    font_draw_fitted(ui->canvas, font, row.x + name_left, name_y, ALIGN_LEFT, COLOR_WHITE,
                     tr(challenge->course.levels[index]->name),
                     (is_tall ? row.width - 8 : layout[0].right - layout[0].width) - name_left);
    if (is_tall)
        draw_share(ui, challenge, index, (Area){row.x + name_left + 2, middle + 12, 128, 6});
    fill_cells(cells, challenge, index);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        split_draw(ui, &ui->small,
                   (SDL_FPoint){row.x + layout[column].right, is_tall ? middle + 15 : middle},
                   ALIGN_RIGHT, cells[column], layout[column].width);
}

void split_table_draw(const Ui *ui, const Challenge *challenge, Area area, int32_t page)
{
    const int32_t rows = rows_on_a_page(challenge);
    const float height = fminf(floorf((area.height - HEAD) / (float)rows), TALLEST_ROW);

    draw_head(ui, challenge, area);
    for (int32_t row = 0; row < rows && page * rows + row < challenge->run.count; row++)
        draw_row(ui, challenge, page * rows + row,
                 (Area){area.x, area.y + HEAD + (float)row * height, area.width, height});
}
