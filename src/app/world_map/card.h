/* The words on the world map: the page's name, the slot's tally, and the selected level's card. */
#ifndef APP_WORLD_MAP_CARD_H
#define APP_WORLD_MAP_CARD_H

#include "app/app.h"
#include "app/world_map/layout.h"

void card_draw_heading(const App *app, const MapLayout *layout, int32_t page, Tally tally);
void card_draw(const App *app, const MapLayout *layout, const MapMarker *marker);
void card_draw_workshop(const Ui *ui, const MapLayout *layout, const MapMarker *marker,
                        int32_t nuts);
/* Says, beside a locked level, what would open it. */
void card_draw_bubble(const App *app, const MapLayout *layout, const MapMarker *marker);
/* What would open a level that is locked, in the player's language. Returns `text`. */
const char *card_explain_lock(char text[FILLED_TEXT_SIZE], const Campaign *campaign,
                              const MapLayout *layout, const MapMarker *marker);

#endif
