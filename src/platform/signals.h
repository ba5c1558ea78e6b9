/* Delays the signals that would end the program, such as Ctrl-C, so that it can clean up first. */
#ifndef PLATFORM_SIGNALS_H
#define PLATFORM_SIGNALS_H

#include <stdbool.h>

/* Holds do not nest. A signal that is ignored, as under nohup, or already handled is not held. */
void signals_hold(void);
/* Whether a held signal has arrived. */
bool signals_are_pending(void);
/* A pending signal ends the program here. */
void signals_release(void);

#endif
