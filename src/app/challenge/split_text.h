/* How a challenge's times are written and coloured, wherever they show. */
#ifndef APP_CHALLENGE_SPLIT_TEXT_H
#define APP_CHALLENGE_SPLIT_TEXT_H

#include "app/challenge/challenge.h"
#include "ui/ui.h"

typedef struct SplitText {
    char text[CLOCK_TEXT_SIZE + 1];
    Color color;
} SplitText;

/* "1:02.35", or "-" for a time below 0. */
SplitText split_time(int32_t ticks, Color color);
/* A segment's own time. It is gold if no run has done better there. */
SplitText split_segment(const Challenge *challenge, Segment segment);
/* The run against its rival after this level: "-2.35" in green, or "+1:02.35" in pink. It is empty
 * if there is nothing to compare. A level that is not won has one only once it is behind. */
SplitText split_gap(const Challenge *challenge, int32_t index);
/* A level's id if that is as short as "1-2", and else its place in the course. */
SplitText split_label(const Challenge *challenge, int32_t index, Color color);

/* It is narrowed to keep within `width`. */
void split_draw(const Ui *ui, const Font *font, SDL_FPoint at, Align align, SplitText text,
                float width);

#endif
