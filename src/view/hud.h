/* What is drawn over the level: health, rotor charge, cores, score and time, the level's name as it
 * begins, and the shutters that close on a death. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "view/view.h"

/* Leaves the canvas looking at the screen. */
void hud_draw(const View *view, const Frame *frame);
/* Slats that cover the screen as `closed` goes from 0 to 1. */
void hud_draw_shutters(const Canvas *canvas, float closed);
/* Whether a level's id is as short as "1-2". A longer one is not for players to see. */
bool hud_shows_id(const char *id);

#endif
