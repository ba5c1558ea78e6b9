#include "content/campaign/map_sprite.h"

bool map_sprite_load(Loader *loader, const MapPage *page, const MapSprite *sprite,
                     MapSpriteSheet *found)
{
    const Place place = {page->list, 0};
    const Sheet *sheet = sheet_load_named(loader, place, sprite->sheet);

    *found = (MapSpriteSheet){sheet, 0, 0};
    if (!sheet)
        return false;
    if (sprite->animation)
        found->animation = sheet_need_animation(loader->diag, place, sheet, sprite->animation);
    found->waiting = sprite->waiting
                         ? sheet_need_animation(loader->diag, place, sheet, sprite->waiting)
                         : found->animation;
    return found->animation >= 0 && found->waiting >= 0;
}
