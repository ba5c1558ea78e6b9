/* Draws the workshop: its picture, the heliboys, the shelves, and the robot trying things on. */
#ifndef APP_WORKSHOP_ROOM_H
#define APP_WORKSHOP_ROOM_H

#include "app/app.h"

/* From the top of the room down. */
typedef enum Shelf { SHELF_GUESTS, SHELF_PAINTS, SHELF_TRAILS, SHELF_COUNT } Shelf;

typedef struct Pick {
    Shelf shelf;
    int32_t index;
} Pick;

/* What the room shows, in the slot in use. */
typedef struct Visit {
    const Workshop *workshop;
    const Guest *guests[GUEST_LIMIT]; /* Those who have come. */
    int32_t counts[SHELF_COUNT];
    int32_t nuts;
    Pick selected;
    int32_t talk_ticks, cheer_ticks; /* How much is left of each. */
    Trails trails;
} Visit;

typedef struct RoomPictures {
    SpriteSet sprite_set;
    const Sprite *picture;
    struct {
        SheetArt can, idle, win, glide;
    } paints[WARE_LIMIT];
    WornTrail trails[WARE_LIMIT];
    struct {
        SheetArt idle, talk;
    } guests[GUEST_LIMIT];
    SheetArt rotor;
    bool takes_paint; /* The robot of the packs in use does. The room always shows the game's. */
} RoomPictures;

static inline WareKind ware_kind_of(Shelf shelf)
{
    return shelf == SHELF_PAINTS ? WARE_PAINT : WARE_TRAIL;
}

/* The middle of a heliboy or a ware. */
SDL_FPoint room_place(const Visit *visit, Pick pick);
/* Returns false after a notice. Free the sprite set either way. */
bool room_bake(RoomPictures *art, App *app, const Visit *visit);
void room_tick(Visit *visit, uint32_t tick);
void room_draw(const RoomPictures *art, const App *app, const Visit *visit, uint32_t tick,
               float blend);

#endif
