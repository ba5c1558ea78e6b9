/* The campaign's total time, deaths and cores, shown after an ending. */
#ifndef APP_SCREENS_TOTALS_H
#define APP_SCREENS_TOTALS_H

#include "app/save/library.h"
#include "app/screen.h"

/* Reports OUTCOME_TOTALS_SEEN. */
Screen *totals_screen(const Library *library, const CampaignLevel *ended);

#endif
