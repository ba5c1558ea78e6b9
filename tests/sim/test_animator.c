#include "sim/animator.h"
#include "support/scene.h"

enum { TICK = TIME_PER_TICK };
enum { LOOPS, HOLDS, LEADS_IN, PING, PONG };

static const AnimationStep three_steps[] = {
    {.duration = 2 * TICK, .event = "first"},
    {.duration = TICK},
    {.duration = 3 * TICK, .event = "last"},
};
static const AnimationStep milliseconds[] = {
    {.duration = 7 * TIME_PER_MILLISECOND, .event = "a"},
    {.duration = 4 * TIME_PER_MILLISECOND, .event = "b"},
};
static const Animation animations[] = {
    [LOOPS] = {"loops", three_steps, 3, 6 * TICK, ANIMATION_LOOP, 0},
    [HOLDS] = {"holds", three_steps, 3, 6 * TICK, ANIMATION_HOLD, 0},
    [LEADS_IN] = {"leads_in", three_steps, 3, 6 * TICK, ANIMATION_CHAIN, HOLDS},
    [PING] = {"ping", milliseconds, 2, 11 * TIME_PER_MILLISECOND, ANIMATION_CHAIN, PONG},
    [PONG] = {"pong", milliseconds, 2, 11 * TIME_PER_MILLISECOND, ANIMATION_CHAIN, PING},
};
static const AnimationSet set = {animations, COUNT_OF(animations)};

/* The step that shows on each of the next ticks, as digits. */
static const char *steps_shown(Animator *animator, const AnimationSet *from, int32_t ticks)
{
    const char *shown = "";

    for (int32_t tick = 0; tick < ticks; tick++) {
        shown = test_format("%s%d", shown, animator->step);
        animator_advance(animator, from, TICK, NULL);
    }
    return shown;
}

static void loop_shows_each_step_for_its_own_length(void **state)
{
    Animator animator = animator_start(LOOPS);

    assert_string_equal(steps_shown(&animator, &set, 14), "00122200122200");
    assert_false(animator.finished);
}

static void held_animation_finishes_when_its_last_step_has_played(void **state)
{
    Animator animator = animator_start(HOLDS);

    assert_string_equal(steps_shown(&animator, &set, 5), "00122");
    assert_false(animator.finished);
    assert_string_equal(steps_shown(&animator, &set, 1), "2");
    assert_true(animator.finished);
    assert_string_equal(steps_shown(&animator, &set, 4), "2222");
}

static void chain_carries_its_spare_time_into_the_next_animation(void **state)
{
    Animator animator = animator_start(LEADS_IN);

    animator_advance(&animator, &set, 8 * TICK + 10, NULL);
    assert_int_equal(animator.animation, HOLDS);
    assert_int_equal(animator.step, 1);
    assert_int_equal(animator.time, 10);
}

static void one_long_advance_ends_where_many_short_ones_do(void **state)
{
    for (int32_t first = 0; first < set.count; first++) {
        Animator stepped = animator_start(first);

        for (int32_t ticks = 1; ticks < 200; ticks++) {
            Animator leapt = animator_start(first);

            animator_advance(&stepped, &set, TICK, NULL);
            animator_advance(&leapt, &set, ticks * TICK, NULL);
            assert_int_equal(leapt.animation, stepped.animation);
            assert_int_equal(leapt.step, stepped.step);
            assert_int_equal(leapt.time, stepped.time);
            assert_int_equal(leapt.finished, stepped.finished);
        }
    }
}

static void advance_of_a_trillion_cycles_lands_on_the_right_step(void **state)
{
    Animator animator = animator_start(PING);

    animator_advance(&animator, &set, (INT64_C(22000000000000) + 19) * TIME_PER_MILLISECOND, NULL);
    assert_int_equal(animator.animation, PONG);
    assert_int_equal(animator.step, 1);
}

static void rate_speeds_slows_and_pauses(void **state)
{
    Animator animator = animator_start(LOOPS);

    animator.rate = 2 * RATE_NORMAL;
    assert_string_equal(steps_shown(&animator, &set, 6), "012012");
    animator.rate = RATE_NORMAL / 2;
    assert_string_equal(steps_shown(&animator, &set, 8), "00001122");
    animator.rate = 0;
    assert_string_equal(steps_shown(&animator, &set, 8), "22222222");
}

static void odd_rate_loses_no_time(void **state)
{
    Animator animator = animator_start(LOOPS);

    animator.rate = 1;
    steps_shown(&animator, &set, 2 * RATE_NORMAL - 1);
    assert_string_equal(steps_shown(&animator, &set, 2), "01");
}

static void seek_goes_either_way_and_undoes_a_finish(void **state)
{
    Animator animator = animator_start(HOLDS);

    animator.rate = 7;
    animator_seek(&animator, &set, 100 * TICK);
    assert_true(animator.finished);
    animator_seek(&animator, &set, 2 * TICK);
    assert_int_equal(animator.step, 1);
    assert_false(animator.finished);
    animator_seek(&animator, &set, -TICK);
    assert_int_equal(animator.step, 0);
    assert_int_equal(animator.rate, 7);
}

static void events_come_in_order_even_from_steps_too_short_to_show(void **state)
{
    Animator animator = animator_start(PING);
    AnimationEvents events = {0};

    animator_advance(&animator, &set, TICK, &events);
    assert_int_equal(events.count, 2);
    assert_string_equal(events.names[0], "b");
    assert_string_equal(events.names[1], "a");
    for (int32_t tick = 0; tick < 10; tick++)
        animator_advance(&animator, &set, TICK, &events);
    assert_int_equal(events.count, COUNT_OF(events.names));
}

static void held_step_announces_its_event_only_once(void **state)
{
    Animator animator = animator_start(HOLDS);
    AnimationEvents events = {0};

    for (int32_t tick = 0; tick < 30; tick++)
        animator_advance(&animator, &set, TICK, &events);
    assert_int_equal(events.count, 1);
    assert_string_equal(events.names[0], "last");
}

static void animations_are_found_by_name(void **state)
{
    assert_int_equal(animation_find(&set, "pong"), PONG);
    assert_int_equal(animation_find(&set, "pon"), -1);
}

static void robot_blinks_after_125_ticks(void **state)
{
    Scene *scene = scene_from_rows(state, "P",
                                          "8");
    const AnimationSet *sheet = &scene->level.kind_data[KIND_ROBOT].set;
    Animator animator = scene->robot->animator;

    assert_string_equal(steps_shown(&animator, sheet, 141) + 124, "01111122222333330");
}

static void each_heliboy_has_an_animator_of_its_own(void **state)
{
    Scene *scene = scene_from_rows(state, "P     H           H",
                                          "8888888888888888888");
    const AnimationSet *sheet = &scene->level.kind_data[KIND_HELIBOY].set;
    Animator animator = scene->world.actors[0].animator;

    assert_string_equal(steps_shown(&animator, sheet, 17), "00112233445566770");
    scene_await(scene, 0, EVENT_WARN);
    assert_string_equal(scene_animation(scene, &scene->world.actors[0]), "warn");
    assert_string_equal(scene_animation(scene, &scene->world.actors[1]), "fly");
}

static void running_sounds_its_footsteps(void **state)
{
    Scene *scene = scene_from_rows(state, "P         ",
                                          "8888888888");

    scene_await(scene, BUTTON_RIGHT, EVENT_ANIMATION);
    assert_string_equal(scene->events.items[0].name, "step");
    assert_int_equal(scene_await(scene, BUTTON_RIGHT, EVENT_ANIMATION), 12);
}

static void coasting_changes_nothing_but_the_cost(void **state)
{
    static const uint16_t rates[] = {RATE_NORMAL, RATE_NORMAL, 0, 77, RATE_NORMAL};

    for (int32_t first = 0; first < set.count; first++) {
        Animator plain = animator_start(first);
        Animator coasting = plain;

        for (int32_t tick = 0; tick < 100; tick++) {
            AnimationEvents events = {0};

            plain.rate = coasting.rate = rates[tick / 4 % COUNT_OF(rates)];
            animator_advance(&plain, &set, TICK, &events);
            if (animator_coast(&coasting, &set))
                assert_int_equal(events.count, 0);
            else
                animator_advance(&coasting, &set, TICK, NULL);
            assert_memory_equal(&coasting, &plain, sizeof plain);
        }
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(loop_shows_each_step_for_its_own_length),
        TEST(held_animation_finishes_when_its_last_step_has_played),
        TEST(chain_carries_its_spare_time_into_the_next_animation),
        TEST(one_long_advance_ends_where_many_short_ones_do),
        TEST(advance_of_a_trillion_cycles_lands_on_the_right_step),
        TEST(rate_speeds_slows_and_pauses), TEST(odd_rate_loses_no_time),
        TEST(seek_goes_either_way_and_undoes_a_finish),
        TEST(events_come_in_order_even_from_steps_too_short_to_show),
        TEST(held_step_announces_its_event_only_once), TEST(coasting_changes_nothing_but_the_cost),
        TEST(animations_are_found_by_name), TEST(robot_blinks_after_125_ticks),
        TEST(each_heliboy_has_an_animator_of_its_own), TEST(running_sounds_its_footsteps));
}
