/* One actor on its way to the canvas, and the painters of the kinds that are more than one frame at
 * their feet. actor_art.c has the table of which kind takes which. */
#ifndef VIEW_ACTORS_ACTOR_PAINTER_H
#define VIEW_ACTORS_ACTOR_PAINTER_H

#include "view/view.h"

typedef struct Portrait {
    const View *view;
    const Moment *moment;
    const Actor *actor, *before;
    const SheetArt *art;
    SDL_FPoint feet;
} Portrait;

/* Its animator's frame, at any point. */
void portrait_draw_frame(const Portrait *portrait, float x, float y);
/* An animation of its sheet, timed by the view's clock. One that the sheet lacks is left out. */
void portrait_draw_named(const Portrait *portrait, const char *name, float x, float y);
/* Its frame at its feet, with its sheet's `overlay` on top. */
void portrait_draw_plain(const Portrait *portrait);
/* The same, with the `damage1` or `damage2` of its phase. */
void portrait_draw_boss(const Portrait *portrait);

/* machine_art.c */
void draw_deck(const Portrait *portrait);
void draw_platform_track(const Portrait *portrait);
void draw_lift_track(const Portrait *portrait);
void draw_fan(const Portrait *portrait);
void draw_vent(const Portrait *portrait);
void draw_crusher(const Portrait *portrait);
void draw_door(const Portrait *portrait);
void draw_gust(const Portrait *portrait);
void draw_shredder(const Portrait *portrait);

/* press_art.c */
void draw_press(const Portrait *portrait);
void draw_slab(const Portrait *portrait);

/* king_art.c */
void draw_king(const Portrait *portrait);
void draw_bolt(const Portrait *portrait);

#endif
