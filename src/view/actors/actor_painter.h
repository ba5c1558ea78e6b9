/* What drawing one actor needs, and the functions for the kinds that need more than one frame drawn
 * at their feet. actor_art.c has the table that gives each kind its function. */
#ifndef VIEW_ACTORS_ACTOR_PAINTER_H
#define VIEW_ACTORS_ACTOR_PAINTER_H

#include "view/view.h"

typedef struct ActorPainter {
    const View *view;
    const Frame *frame;
    const Actor *actor, *before;
    const SheetArt *art;
    SDL_FPoint feet;
} ActorPainter;

/* Draws the actor's current frame at (x, y). */
void painter_draw_frame(const ActorPainter *painter, float x, float y);
/* Draws a named animation, timed by the view's clock. Draws nothing if the sheet lacks it. */
void painter_draw_named(const ActorPainter *painter, const char *name, float x, float y);
/* Draws the current frame at the actor's feet, with the sheet's `overlay` on top. */
void painter_draw_plain(const ActorPainter *painter);
/* The same, with the `damage1` or `damage2` of its phase. */
void painter_draw_boss(const ActorPainter *painter);

/* machine_art.c */
void draw_deck(const ActorPainter *painter);
void draw_platform_track(const ActorPainter *painter);
void draw_lift_track(const ActorPainter *painter);
void draw_fan(const ActorPainter *painter);
void draw_vent(const ActorPainter *painter);
void draw_crusher(const ActorPainter *painter);
void draw_door(const ActorPainter *painter);
void draw_gust(const ActorPainter *painter);
void draw_shredder(const ActorPainter *painter);

/* press_art.c */
void draw_press(const ActorPainter *painter);
void draw_slab(const ActorPainter *painter);

/* king_art.c */
void draw_king(const ActorPainter *painter);
void draw_bolt(const ActorPainter *painter);

#endif
