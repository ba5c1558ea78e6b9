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

/* How the actor is drawn just after a hit, while it warns, and while it is away. */
Style painter_style(const ActorPainter *painter);
/* Draws the actor's current frame at (x, y). */
void painter_draw_frame(const ActorPainter *painter, float x, float y);
/* Draws a named animation, timed by the view's clock. Draws nothing if the sheet lacks it. */
void painter_draw_named(const ActorPainter *painter, const char *name, float x, float y);
/* Draws the current frame at the actor's feet, with the sheet's `overlay` on top. */
void painter_draw_plain(const ActorPainter *painter);
/* The same, with the `damage1` or `damage2` of its phase. */
void painter_draw_boss(const ActorPainter *painter);
/* Repeats a boss's `rod`, if its sheet has one, from `end` up to the top of its arena. */
void painter_draw_rods(const ActorPainter *painter, float end);

/* machine_art.c */
void draw_deck(const ActorPainter *painter);
void draw_platform_track(const ActorPainter *painter);
void draw_lift_track(const ActorPainter *painter);
void draw_hoist(const ActorPainter *painter);
void draw_hoist_rail(const ActorPainter *painter);
void draw_fan(const ActorPainter *painter);
void draw_vent(const ActorPainter *painter);
void draw_crusher(const ActorPainter *painter);
void draw_door(const ActorPainter *painter);
void draw_gust(const ActorPainter *painter);
void draw_shredder(const ActorPainter *painter);

/* data_art.c */
void draw_data_kind(const ActorPainter *painter);

/* debris_art.c */
void draw_debris(const ActorPainter *painter);
void draw_debris_arc(const ActorPainter *painter);

/* flight_art.c */
void draw_loose_rotor(const ActorPainter *painter);
void draw_heliboy(const ActorPainter *painter);
void draw_diver(const ActorPainter *painter);
void draw_bomber(const ActorPainter *painter);
void draw_checkpoint_gate(const ActorPainter *painter);

/* throw_art.c */
void draw_throw_mark(const ActorPainter *painter, float x, float y);
void draw_cable(const ActorPainter *painter, float bottom);
void draw_rope(const ActorPainter *painter);
void draw_rope_chains(const ActorPainter *painter);
void draw_crank(const ActorPainter *painter);
void draw_shielder(const ActorPainter *painter);

/* scene_art.c */
void draw_talker(const ActorPainter *painter);
void draw_warp(const ActorPainter *painter);
void draw_flood(const ActorPainter *painter);

/* press_art.c */
void draw_press(const ActorPainter *painter);
void draw_slab(const ActorPainter *painter);

/* king_art.c */
void draw_king(const ActorPainter *painter);
void draw_bolt(const ActorPainter *painter);

#endif
