/* The campaign's total time, deaths and cores, shown after the ending. */
#ifndef APP_SCREENS_TOTALS_H
#define APP_SCREENS_TOTALS_H

#include "app/screen.h"

/* Reports OUTCOME_TOTALS_SEEN. */
Screen *totals_screen(void);

#endif
