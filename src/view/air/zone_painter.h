/* What drawing one zone needs, and the function for each kind. air_art.c chooses among them. */
#ifndef VIEW_AIR_ZONE_PAINTER_H
#define VIEW_AIR_ZONE_PAINTER_H

#include "view/frame.h"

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
