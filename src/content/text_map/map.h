/* Text maps: one character is one cell. They say nothing about looks, so their scenery is made
 * from the game's own tilesets. */
#ifndef CONTENT_TEXT_MAP_MAP_H
#define CONTENT_TEXT_MAP_MAP_H

#include "content/level/blueprint.h"

bool text_map_load(Loader *loader, const char *path, Blueprint *blueprint);

#endif
