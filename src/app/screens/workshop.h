/* The workshop, where nuts buy paint and trails, and freed heliboys talk. */
#ifndef APP_SCREENS_WORKSHOP_H
#define APP_SCREENS_WORKSHOP_H

#include "app/app.h"

/* `from` is what the world map is to select afterward, and may be NULL. It returns NULL if the
 * workshop is not open. */
Screen *workshop_screen(const App *app, const CampaignLevel *from);

#endif
