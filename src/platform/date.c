/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _XOPEN_SOURCE 700
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "platform/date.h"

#include <time.h>

int32_t date_today(void)
{
    const time_t now = time(NULL);
    struct tm parts;
    const struct tm *day = gmtime_r(&now, &parts);

    return day ? (day->tm_year + 1900) % 10000 * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday : 0;
}
