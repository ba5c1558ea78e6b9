/* The zones of air, which are drawn by code alone. */
#ifndef VIEW_AIR_AIR_ART_H
#define VIEW_AIR_AIR_ART_H

#include "view/frame.h"

/* Those that are there, between the backdrop and the tiles. */
void air_art_draw(const Canvas *canvas, const Frame *frame);

/* For the files of this folder. */

/* The part of a zone's rectangle that is on the canvas. It may have no size. */
Area air_seen(const Canvas *canvas, const Spawn *zone);
/* One of many specks that are spread evenly over a zone. `seed` is its own random number. */
typedef void SpeckPainter(const Canvas *canvas, const Frame *frame, SDL_FPoint at, uint32_t seed);
void air_scatter(const Canvas *canvas, const Frame *frame, Area seen, int32_t spacing,
                 SpeckPainter *paint);
/* A line round a zone, which fades inward. The level's own edges have none. */
void air_draw_rim(const Canvas *canvas, const Level *level, const Spawn *zone, Color color);

void draw_thin_air(const Canvas *canvas, const Frame *frame, const Spawn *zone);
void draw_thick_air(const Canvas *canvas, const Frame *frame, const Spawn *zone);
void draw_aurora(const Canvas *canvas, const Frame *frame, const Spawn *spawn);
void draw_frost(const Canvas *canvas, const Frame *frame, const Spawn *zone);
void draw_standstill(const Canvas *canvas, const Frame *frame, const Spawn *zone);

#endif
