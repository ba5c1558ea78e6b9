/* What platforms, lifts and swaying decks share. Each is a one-way surface, and its position is the
 * middle of that surface. */
#ifndef SIM_DECK_H
#define SIM_DECK_H

#include "sim/actor.h"

/* The first member of every deck's figures. */
typedef struct DeckFigures {
    int32_t width;
} DeckFigures;

#define DECK_FIGURES FIGURE(DeckFigures, width, WHOLE, 1, 20, "Its width in cells")

/* The first member of the figures of a deck that follows a track. */
typedef struct TrackFigures {
    DeckFigures deck;
    Fixed dx, dy;
} TrackFigures;

#define TRACK_FIGURES                                          \
    DECK_FIGURES,                                              \
        FIGURE(TrackFigures, dx, PIXELS, -8000, 8000,          \
               "How far right it travels, if it has no path"), \
        FIGURE(TrackFigures, dy, PIXELS, -8000, 8000,          \
               "How far down it travels, if it has no path")

#define DECK_ANIMATIONS .animations = {"middle", "left", "right", "single"}

enum { DECK_MIDDLE, DECK_LEFT, DECK_RIGHT, DECK_SINGLE };

static inline int32_t deck_width(const Level *level, const Actor *actor)
{
    return ((const DeckFigures *)actor_figures(level, actor))->width;
}

static inline Point deck_offset(const Spawn *spawn)
{
    const TrackFigures *figures = (const TrackFigures *)spawn->figures;

    return (Point){figures->dx, figures->dy};
}

/* Where a deck matters, if its middle keeps within `travel`. */
Box deck_reach(const Spawn *spawn, Box travel);
/* The same for one that follows a track. */
Box deck_track_reach(const Spawn *spawn);
/* For Kind.aids: the robot can stand anywhere that it reaches. */
int32_t deck_aids(const Spawn *spawn, Aid aids[AID_LIMIT]);
/* Puts it somewhere as it wakes. */
void deck_place(Actor *actor, Point place);
/* Moves it, and offers its surface to the bodies that move later in this tick. */
void deck_move(Sim *sim, Actor *actor, Point place);
/* A one-way surface that keeps still, for the rest of this tick. */
void deck_add_surface(Sim *sim, Box top);
/* For any IS_DECK kind: a solid block for the rest of this tick, which has just moved by (dx, dy).
 * It carries, pushes and crushes bodies, and stops shots. */
void deck_add_block(Sim *sim, Box box, Fixed dx, Fixed dy);

#endif
