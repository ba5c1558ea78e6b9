/* Live reload for the screens that show a campaign: the world map and the stories. */
#ifndef APP_AUTHORING_CAMPAIGN_RELOAD_H
#define APP_AUTHORING_CAMPAIGN_RELOAD_H

#include "app/app.h"

/* For the top screen's `tick`. Returns true if the campaign has been read again, or a file of `art`
 * has changed. The screen must then find its levels again and bake its art. A list with an error is
 * reported, and the last good one stays. */
bool campaign_reload_poll(App *app, const Screen *screen, const Loader *art);

#endif
