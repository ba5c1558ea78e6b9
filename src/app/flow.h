/* Which screen leads to which. */
#ifndef APP_FLOW_H
#define APP_FLOW_H

#include "app/app.h"

/* Starts playing in a slot: its first level if it is new, and else the choice of levels. */
void flow_use_slot(App *app, int32_t slot);
/* Back to where levels are chosen, with `level` selected if it is not NULL. */
void flow_choose_level(App *app, const char *level);
/* Plays a level, after its story if it has never been finished. */
void flow_enter_level(App *app, const CampaignLevel *level);
/* Goes on from a level that has been won: to the next, the ending, or the choice of levels. */
void flow_leave_won_level(App *app, const char *level);
/* What that will be, for a menu. NULL if nothing follows it. */
const char *flow_sequel_label(const App *app, const char *level);

#endif
