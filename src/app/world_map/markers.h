/* Draws the paths and markers of the world map. */
#ifndef APP_WORLD_MAP_MARKERS_H
#define APP_WORLD_MAP_MARKERS_H

#include "app/world_map/layout.h"
#include "ui/ui.h"

/* On a page with a new level, its path starts to grow at the first of these ticks and arrives at
 * the second. Its marker has settled by the third. */
enum { OPENING_START = 20, OPENING_ARRIVAL = 65, OPENING_END = 95 };

/* Those of the selected marker's page, which has been showing for `ticks`. */
void markers_draw(const MapLayout *layout, const Ui *ui, int32_t selected, float ticks);

#endif
