/* Draws the three kinds of rotor, wherever they are. */
#ifndef VIEW_ACTORS_ROTOR_ART_H
#define VIEW_ACTORS_ROTOR_ART_H

#include "view/view.h"

/* A kind's sheet. It is the glider's in a level that has no other. */
const SheetArt *rotor_art_of(const View *view, RotorKind kind);
/* The picture that its named animation shows now. The glider is never mirrored. */
const Sprite *rotor_art_sprite(const View *view, const Frame *frame, RotorKind kind,
                               const char *name, int32_t facing);
/* How full a gauge is for this charge, from 0 to 1. The great rotor's shows its dash. */
float rotor_art_charge(const Level *level, const Robot *robot, RotorKind kind, int32_t charge);
/* One that spins through the air, centred on `at`. */
void rotor_art_draw_thrown(const View *view, const Frame *frame, RotorKind kind, SDL_FPoint at,
                           Color tint);

/* Where `offset` from `centre` ends up, turned clockwise and then mirrored by `facing`. */
SDL_FPoint point_turned(SDL_FPoint centre, SDL_FPoint offset, float degrees, int32_t facing);

#endif
