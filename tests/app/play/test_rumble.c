#include "app/play/rumble.h"
#include "support/test.h"

static Rumble rumble_of(EventType type, int32_t value, float shake)
{
    const Events events = {.items = {{.type = EVENT_JUMP}, {.type = type, .value = value}},
                           .count = 2};

    return rumble_for(&events, shake);
}

static void a_catch_is_felt_and_a_shot_is_not(void **state)
{
    assert_true(rumble_of(EVENT_THROW_CATCH, 0, 0).milliseconds > 0);
    assert_int_equal(rumble_of(EVENT_SHOOT, 0, 0).milliseconds, 0);
}

static void a_higher_swoop_is_stronger_but_never_hides_a_hit(void **state)
{
    assert_true(rumble_of(EVENT_SWOOP, 120, 0).strength > rumble_of(EVENT_SWOOP, 20, 0).strength);
    assert_true(rumble_of(EVENT_SWOOP, 2000, 6).strength == rumble_of(EVENT_HURT, 0, 6).strength);
}

int main(void)
{
    return RUN_TESTS(TEST(a_catch_is_felt_and_a_shot_is_not),
                     TEST(a_higher_swoop_is_stronger_but_never_hides_a_hit));
}
