/* The picture of one page of the world map, its animated sprites, and the robot. */
#ifndef APP_WORLD_MAP_PAGE_ART_H
#define APP_WORLD_MAP_PAGE_ART_H

#include "app/app.h"
#include "app/world_map/layout.h"

typedef struct PageArt {
    SpriteSet sprite_set;
    Loader loader; /* Lists its files, for live reload. */
    const Sprite *picture;
    bool is_dim;
    struct PageSprite *sprites;
    int32_t sprite_count;
    SheetArt robot;
} PageArt;

/* Whatever fails to load gets a notice and is left out. Free `sprite_set` afterward. */
/* The sprites that the last `new_cores` started do so in view, with a sparkle. */
void page_art_bake(PageArt *art, App *app, const LayoutPage *page, int32_t new_cores);
/* The picture and its sprites. */
void page_art_draw(const PageArt *art, const Ui *ui, double ticks);

#endif
