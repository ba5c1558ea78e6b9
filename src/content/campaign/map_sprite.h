/* Loads the sheet that a sprite of the world map names. */
#ifndef CONTENT_CAMPAIGN_MAP_SPRITE_H
#define CONTENT_CAMPAIGN_MAP_SPRITE_H

#include "content/campaign.h"
#include "content/sheet/sheet.h"

typedef struct MapSpriteSheet {
    const Sheet *sheet;
    int32_t animation, waiting; /* They are the same if the sprite names no `waiting`. */
} MapSpriteSheet;

/* Returns false after an error. */
bool map_sprite_load(Loader *loader, const MapPage *page, const MapSprite *sprite,
                     MapSpriteSheet *found);

#endif
