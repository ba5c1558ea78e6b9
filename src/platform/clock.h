/* Real time, for pacing and budgets. The simulation never sees it. */
#ifndef PLATFORM_CLOCK_H
#define PLATFORM_CLOCK_H

#include <stdint.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)

/* Nanoseconds since some fixed moment. Never runs backward. */
int64_t clock_now(void);
void clock_sleep(int64_t nanoseconds);

#endif
