/* The properties that follow a kind in a legend line, as in `! W = warp to=@a size=1x2`. */
#ifndef CONTENT_TEXT_MAP_SETTINGS_H
#define CONTENT_TEXT_MAP_SETTINGS_H

#include "content/text_map/legend.h"

/* Gives the legend's settings to the objects. `characters` has the one that placed each. Returns
 * false when memory runs out. */
bool settings_apply(Loader *loader, Arena *scratch, const Legend *legend,
                    const uint32_t *characters, MapObject *objects, int32_t count);

#endif
