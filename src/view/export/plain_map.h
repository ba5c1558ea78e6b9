/* A picture of a map's scenery alone, as Tiled exports it: at the map's own pixel size, on
 * transparency, without parallax, and with each animation at its first frame. It needs no window.
 */
#ifndef VIEW_EXPORT_PLAIN_MAP_H
#define VIEW_EXPORT_PLAIN_MAP_H

#include "content/level/blueprint.h"

/* The caller frees pixels->colors. A picture larger than an image may be is refused. */
bool plain_map_paint(const Blueprint *blueprint, Diagnostics *diag, Pixels *pixels);

#endif
