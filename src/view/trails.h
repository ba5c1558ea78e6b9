/* The ribbons behind a fast robot and a thrown rotor, and the streaks that rush past. */
#ifndef VIEW_TRAILS_H
#define VIEW_TRAILS_H

#include "content/workshop.h"
#include "gfx/sheet_art.h"
#include "view/frame.h"

typedef enum TrailKind { TRAIL_VAPOUR, TRAIL_DART, TRAIL_THROW, TRAIL_WORN, TRAIL_COUNT } TrailKind;

typedef struct TrailPoint {
    SDL_FPoint place;
    float strength; /* From 0, which leaves no trail, to 1. */
} TrailPoint;

enum { TRAIL_MEMORY = 128 };

/* A ring of the latest ticks. A trail is drawn back from the tick that is shown, so it holds still
 * in a pause, winds back in a rewind, and is gone after a seek. */
typedef struct Trails {
    struct {
        uint32_t tick;
        TrailPoint points[TRAIL_COUNT];
    } ticks[TRAIL_MEMORY];
} Trails;

/* A trail from the workshop, which takes the place of the vapour. A zeroed one is none. */
typedef struct WornTrail {
    TrailLook look;
    SheetArt sprinkles;
} WornTrail;

void worn_trail_order(WornTrail *worn, SpriteSet *sprite_set, Loader *loader,
                      const TrailLook *look);
/* These two show one with no world. */
void worn_trail_record(Trails *trails, uint32_t tick, TrailPoint point);
void worn_trail_draw(const WornTrail *worn, const Trails *trails, const Canvas *canvas,
                     uint32_t tick, float blend);

/* How fast the robot seems, from 0 at a run or a plain fall, to 1. */
float robot_rush(const World *world, const Level *level);

void trails_record(Trails *trails, const World *world, const Level *level);
void trails_draw(const Trails *trails, const WornTrail *worn, const Canvas *canvas,
                 const Frame *frame);
void trails_draw_streaks(const Canvas *canvas, const Frame *frame);

#endif
