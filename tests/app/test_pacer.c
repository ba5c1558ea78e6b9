#include <math.h>

#include "app/pacer.h"
#include "app/window.h"
#include "platform/clock.h"
#include "support/test.h"

enum { FULL_SPEED = 100 };

static int32_t ticks_in_ten_seconds(int32_t rate, int32_t speed)
{
    Pacer pacer = pacer_start(0);
    int32_t ticks = 0;

    for (int32_t frame = 1; frame <= 10 * rate; frame++)
        ticks += pacer_advance(&pacer, NANOSECONDS_PER_SECOND * frame / rate, speed);
    return ticks;
}

static void motion_is_even_at_every_refresh_rate(void **state)
{
    static const int32_t rates[] = {30, 60, 75, 144, 240};

    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        Pacer pacer = pacer_start(0);
        double shown = pacer_blend(&pacer);
        int32_t ticks = 0;

        for (int32_t frame = 1; frame <= 1000; frame++) {
            ticks += pacer_advance(&pacer, NANOSECONDS_PER_SECOND * frame / rates[i], FULL_SPEED);

            const double now = ticks + (double)pacer_blend(&pacer);
            assert_true(fabs(now - shown - 60.0 / rates[i]) < 0.001);
            shown = now;
        }
        assert_int_equal(ticks_in_ten_seconds(rates[i], FULL_SPEED), 600);
    }
}

static void jitter_at_sixty_hertz_never_doubles_or_skips_a_tick(void **state)
{
    Pacer pacer = pacer_start(0);

    for (int32_t frame = 1; frame <= 600; frame++) {
        const int64_t jitter = frame % 2 ? 2000000 : -2000000;
        assert_int_equal(
            pacer_advance(&pacer, NANOSECONDS_PER_SECOND * frame / 60 + jitter, FULL_SPEED), 1);
    }
}

static void a_stall_is_not_made_up_for(void **state)
{
    const int64_t woken = 3600 * NANOSECONDS_PER_SECOND;
    Pacer pacer = pacer_start(0);

    assert_int_equal(pacer_advance(&pacer, woken, FULL_SPEED), CATCH_UP_LIMIT);
    assert_int_equal(pacer_advance(&pacer, woken + NANOSECONDS_PER_SECOND / 60, FULL_SPEED), 1);
    assert_int_equal(pacer_rest(&pacer, woken, 16), 0);
    assert_int_equal(pacer_rest(&pacer, woken + 4, 16), 12);
}

static void slow_motion_changes_the_tick_rate(void **state)
{
    assert_int_equal(ticks_in_ten_seconds(60, 50), 300);
    assert_int_equal(ticks_in_ten_seconds(144, 70), 420);
}

int main(void)
{
    return RUN_TESTS(TEST(motion_is_even_at_every_refresh_rate),
                     TEST(jitter_at_sixty_hertz_never_doubles_or_skips_a_tick),
                     TEST(a_stall_is_not_made_up_for), TEST(slow_motion_changes_the_tick_rate));
}
