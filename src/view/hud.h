/* What is drawn over the level: health, rotor charge, score, cores, nuts and time, talk, the
 * level's name as it begins, and the shutters that close on a death. The chips go see-through
 * over the robot or a boss, and the name over anything in view/sightline.h. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "view/view.h"

/* How far the level's name has slid in at this time of the world's clock, from 0 to 1. */
float hud_title_shown(float ticks);
/* Call after talk_strip_tick. */
void hud_tick(View *view, const World *world);
/* Leaves the canvas looking at the screen. */
void hud_draw(const View *view, const Frame *frame);
/* Slats that cover the screen as `closed` goes from 0 to 1. */
void hud_draw_shutters(const Canvas *canvas, float closed);
/* Whether a level's id is as short as "1-2". A longer one is not for players to see. */
bool hud_shows_id(const char *id);

#endif
