/* A sheet's frames as sprites. */
#ifndef GFX_SHEET_ART_H
#define GFX_SHEET_ART_H

#include "content/sheet/sheet.h"
#include "gfx/sprite_set.h"

typedef struct SheetArt {
    const Sheet *sheet;
    const Sprite ***sprites; /* [animation][2 * step], with the mirrored one after it. */
} SheetArt;

typedef enum Facings { FACES_RIGHT, FACES_BOTH_WAYS } Facings;

/* A copy whose frames are `size` times as large, and painted. NULL when memory runs out. */
const Sheet *sheet_variant(SpriteSet *sprite_set, const Sheet *sheet, float size, Paint paint);

void sheet_art_order(SheetArt *art, SpriteSet *sprite_set, const Sheet *sheet, Facings facings);
/* Orders only one animation, facing right, and those that it goes on to. No other may be drawn. */
void sheet_art_order_one(SheetArt *art, SpriteSet *sprite_set, const Sheet *sheet,
                         int32_t animation);
/* Loads sprites/NAME and orders it. Returns false after an error. */
bool sheet_art_load(SheetArt *art, SpriteSet *sprite_set, Loader *loader, const char *name,
                    Facings facings);

/* The index of an animation, or -1. */
int32_t sheet_art_find(const SheetArt *art, const char *name);
/* These give NULL for an animation of -1, so art that a sheet lacks is simply not drawn. A step
 * past the end wraps round. */
const Sprite *sheet_art_step(const SheetArt *art, int32_t animation, int32_t step, int32_t facing);
const Sprite *sheet_art_at(const SheetArt *art, int32_t animation, double ticks, int32_t facing);
/* The sprite that the named animation shows after `ticks`, facing right. */
const Sprite *sheet_art_named(const SheetArt *art, const char *name, double ticks);

#endif
