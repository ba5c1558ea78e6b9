#include "platform/clock.h"

#include <errno.h>
#include <stdbool.h>
#include <time.h>

int64_t clock_now(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void clock_sleep(int64_t nanoseconds)
{
    struct timespec left = {.tv_sec = (time_t)(nanoseconds / NANOSECONDS_PER_SECOND),
                            .tv_nsec = (long)(nanoseconds % NANOSECONDS_PER_SECOND)};

    for (bool is_waiting = nanoseconds > 0; is_waiting;)
        is_waiting = nanosleep(&left, &left) != 0 && errno == EINTR;
}
