/* The world map: a marker for each level of the campaign, and the record of the selected one. Its
 * parts are in app/world_map/. F3 shows the hidden levels, and where the mouse is, for placing
 * markers. */
#ifndef APP_SCREENS_MAP_H
#define APP_SCREENS_MAP_H

#include "app/screen.h"
#include "app/world_map/layout.h"

/* `level` is the id to select. With NULL, it is the one that the player would play next. Reports
 * OUTCOME_LEVEL_CHOSEN or OUTCOME_MAP_LEFT. NULL if the campaign has no levels. */
Screen *map_screen(const App *app, const char *level);

const MapLayout *map_layout(const Screen *screen);
/* It is always a level's. */
const MapMarker *map_selected(const Screen *screen);

#endif
