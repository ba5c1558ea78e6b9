#include "app/challenge/split_text.h"

#include "view/hud.h"

SplitText split_time(int32_t ticks, Color color)
{
    SplitText time = {"-", color};

    if (ticks >= 0)
        ui_clock(time.text, (uint32_t)ticks, true);
    return time;
}

SplitText split_segment(const Challenge *challenge, Segment segment)
{
    return split_time(segment.ticks,
                      challenge_is_best_segment(challenge, segment) ? COLOR_GOLD : COLOR_WHITE);
}

SplitText split_gap(const Challenge *challenge, int32_t index)
{
    const int32_t rival = challenge_rival_split(challenge, index);
    const int32_t ticks = segments_total(challenge->run, index + 1).ticks - rival;
    const char *clock = ui_clock(CLOCK_TEXT, (uint32_t)int_abs(ticks), true);
    SplitText gap = {.color = ticks > 0 ? COLOR_PINK : COLOR_GREEN};

    if (rival < 0 || index > challenge->won || (index == challenge->won && ticks <= 0))
        return gap;
    /* Under a minute, "0:02.35" is cut to "2.35". */
    if (clock[0] == '0')
        clock += clock[2] == '0' ? 3 : 2;
    (void)snprintf(gap.text, sizeof gap.text, "%s%s", ticks > 0 ? "+" : (ticks < 0 ? "-" : ""),
                   clock);
    return gap;
}

SplitText split_label(const Challenge *challenge, int32_t index, Color color)
{
    const char *id = challenge->run.items[index].level;
    SplitText label = {.color = color};

    SDL_utf8strlcpy(label.text, hud_shows_id(id) ? id : NUMBER_TEXT(index + 1), sizeof label.text);
    return label;
}

void split_draw(const Ui *ui, const Font *font, SDL_FPoint at, Align align, SplitText text,
                float width)
{
    if (*text.text)
        font_draw_fitted(ui->canvas, font, at.x, at.y, align, text.color, text.text, width);
}
