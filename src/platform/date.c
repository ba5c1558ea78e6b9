#include "platform/date.h"

#include <time.h>

int32_t date_today(void)
{
    const time_t now = time(NULL);
    const struct tm *day = gmtime(&now);

    return day ? (day->tm_year + 1900) % 10000 * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday : 0;
}
