/* The medal that the results award, and the celebration around it. */
#ifndef APP_RESULTS_MEDAL_H
#define APP_RESULTS_MEDAL_H

#include "content/medals.h"
#include "ui/ui.h"

/* It lands this long after the results open, and all is still by the end. */
enum { MEDAL_LANDS = 66, CELEBRATION_END = 200 };

typedef struct Award {
    MedalTimes times;
    Medal won;  /* By this run. */
    Medal best; /* By any. */
} Award;

/* The medal, over a row with each of the level's times. `top` is the middle of their top edge. */
void results_medal_draw(const Ui *ui, const Award *award, SDL_FPoint top, float ticks);
void results_confetti_draw(const Canvas *canvas, const Award *award, SDL_FPoint top, float ticks);

#endif
