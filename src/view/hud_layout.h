/* The room that the HUD takes, which talk must keep out of. */
#ifndef VIEW_HUD_LAYOUT_H
#define VIEW_HUD_LAYOUT_H

#include "view/view.h"

enum {
    HUD_HEIGHT = 46, /* From the top of the picture. */
    HUD_MARGIN = 12,
    HUD_GAP = 8,
    HUD_CELL_STEP = 21,
    HUD_ROTOR_WIDTH = 128,
    HUD_TITLE_TICKS = 170
};

float hud_health_width(const View *view);
/* How far health and the rotor's charge reach from the left of the picture. */
float hud_left_width(const View *view);
/* Whether nothing is shown along the bottom of the picture. */
bool hud_bottom_is_free(const View *view, const World *world);

#endif
