/* The calendar. */
#ifndef PLATFORM_DATE_H
#define PLATFORM_DATE_H

#include <stdint.h>

/* As a number such as 20270131. It is in UTC, so that it is the same day everywhere. */
int32_t date_today(void);

#endif
