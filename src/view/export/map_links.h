/* What a picture of a whole level shows of its triggers, rooms, warps and exits: an outline and a
 * label for each, and an arrow for each link between objects. */
#ifndef VIEW_EXPORT_MAP_LINKS_H
#define VIEW_EXPORT_MAP_LINKS_H

#include "sim/level.h"
#include "ui/ui.h"

void map_links_draw(const Ui *ui, const Level *level);

#endif
