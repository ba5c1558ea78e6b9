/* Text maps: one character is one cell. They have no art, so their scenery is generated from the
 * game's own tilesets. */
#ifndef CONTENT_TEXT_MAP_MAP_H
#define CONTENT_TEXT_MAP_MAP_H

#include "content/level/blueprint.h"

bool text_map_load(Loader *loader, const char *path, Blueprint *blueprint);
/* The same with no scenery. */
bool text_map_load_bare(Loader *loader, const char *path, Blueprint *blueprint);

#endif
