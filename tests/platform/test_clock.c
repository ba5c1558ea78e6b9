#include "platform/clock.h"
#include "support/test.h"

static void a_sleep_never_ends_early(void **state)
{
    const int64_t millisecond = NANOSECONDS_PER_SECOND / 1000;
    const int64_t start = clock_now();

    clock_sleep(-NANOSECONDS_PER_SECOND);
    clock_sleep(millisecond);
    assert_true(clock_now() - start >= millisecond);
}

int main(void)
{
    return RUN_TESTS(TEST(a_sleep_never_ends_early));
}
