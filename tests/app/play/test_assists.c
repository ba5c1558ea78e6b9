/* The assists that act through the buttons, with each move. */
#include "app/play/assists.h"
#include "app/play/jump_latch.h"
#include "sim/moves/rotors.h"
#include "support/scene.h"

typedef struct Pilot {
    Scene *scene;
    const Robot *robot;
    Assists assists;
    JumpLatch latch;
} Pilot;

static const Assists toggle = {.speed = SPEED_MOST, .toggle_glide = true};
static const Assists auto_fire = {.speed = SPEED_MOST, .auto_fire = true};

static Pilot pilot_in(Scene *scene, Assists assists)
{
    return (Pilot){.scene = scene, .robot = scene->robot, .assists = assists};
}

static Pilot hovering(void **state, const char *rotor, Assists assists)
{
    return pilot_in(scene_in_the_sky(state, "flight throw rotors", rotor, ""), assists);
}

static void hold(Pilot *pilot, int32_t ticks, Buttons held)
{
    const World *world = &pilot->scene->world;

    for (int32_t tick = 0; tick < ticks; tick++) {
        const Buttons latched =
            jump_latch_apply(&pilot->latch, world, held, pilot->assists.toggle_glide, false);

        scene_step(pilot->scene,
                   assists_apply(&pilot->assists, world, &pilot->scene->level, latched));
    }
}

static void await(Pilot *pilot, Buttons held, EventType type)
{
    for (int32_t tick = 0; tick < 600 && pilot->scene->heard[type] == 0; tick++)
        hold(pilot, 1, held);
    assert_int_equal(pilot->scene->heard[type], 1);
}

static void tap_jump(Pilot *pilot)
{
    hold(pilot, 1, BUTTON_JUMP);
    hold(pilot, 1, 0);
}

static void one_tap_flies_exactly_as_holding_jump_does(void **state)
{
    static const char *const rotors[] = {"glider", "dart", "lifter"};
    static const Hold flight[] = {{30, BUTTON_RIGHT},
                                  {20, BUTTON_DOWN},
                                  {30, BUTTON_RIGHT},
                                  {1, BUTTON_THROW},
                                  {60, BUTTON_RIGHT}};

    for (int32_t i = 0; i < COUNT_OF(rotors); i++) {
        Pilot pilot = hovering(state, rotors[i], toggle);
        World holder = pilot.scene->world;

        hold(&pilot, 1, BUTTON_JUMP);
        world_step(&holder, &pilot.scene->level, BUTTON_JUMP, NULL);
        for (const Hold *part = flight; part < flight + COUNT_OF(flight); part++) {
            hold(&pilot, part->ticks, part->buttons);
            for (int32_t tick = 0; tick < part->ticks; tick++)
                world_step(&holder, &pilot.scene->level, part->buttons | BUTTON_JUMP, NULL);
            assert_int_equal(pilot.robot->body.x, holder.robot.body.x);
            assert_int_equal(pilot.robot->body.y, holder.robot.body.y);
        }
        assert_int_equal(pilot.scene->heard[EVENT_THROW_CATCH], 1);
    }
}

static void a_press_ends_a_dive_or_a_lifters_climb(void **state)
{
    for (int32_t lifts = 0; lifts < 2; lifts++) {
        Pilot pilot = hovering(state, lifts ? "lifter" : "glider", toggle);

        tap_jump(&pilot);
        hold(&pilot, 10, lifts ? 0 : BUTTON_DOWN);
        assert_true(lifts ? robot_is_lifting(pilot.robot) : pilot.robot->diving);
        hold(&pilot, 20, BUTTON_JUMP);
        assert_false(pilot.robot->gliding);
    }
}

static void the_glide_goes_on_after_a_snatch(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! y = heliboy", "  P             ",
                                   ".", "    y", ".", ".", ".", ".", ".", "8888888888888888");

    scene_set(scene, KIND_START, "air=glider");

    Pilot pilot = pilot_in(scene, toggle);
    await(&pilot, BUTTON_DOWN, EVENT_SNATCH);
    hold(&pilot, 50, 0);
    assert_true(pilot.robot->gliding);
}

static void a_press_while_the_rotor_is_away_or_dashing_ends_nothing(void **state)
{
    Pilot pilot = hovering(state, "glider", toggle);

    tap_jump(&pilot);
    hold(&pilot, 5, BUTTON_THROW);
    tap_jump(&pilot);
    await(&pilot, 0, EVENT_THROW_CATCH);
    hold(&pilot, 30, 0);
    assert_true(pilot.robot->gliding);

    pilot = hovering(state, "dart", toggle);
    tap_jump(&pilot);
    tap_jump(&pilot);
    await(&pilot, 0, EVENT_ROTOR_SPENT);
    hold(&pilot, 10, 0);
    assert_true(pilot.robot->gliding);
}

static void any_first_press_turns_a_hover_into_a_glide(void **state)
{
    for (int32_t bit = 0; bit < BUTTON_COUNT; bit++) {
        Pilot pilot = hovering(state, "glider", toggle);

        hold(&pilot, 5, 0);
        hold(&pilot, 1, (Buttons)(1 << bit));
        hold(&pilot, 70, 0);
        assert_true(pilot.robot->gliding);
        assert_int_equal(pilot.robot->hovering, 1 << bit == BUTTON_RETRY);
    }
}

static void jump_just_after_leaving_a_hover_does_not_end_the_glide(void **state)
{
    Pilot pilot = hovering(state, "glider", toggle);

    hold(&pilot, 4, BUTTON_RIGHT);
    tap_jump(&pilot);
    hold(&pilot, 5, 0);
    assert_true(pilot.robot->gliding);
    tap_jump(&pilot);
    assert_false(pilot.robot->gliding);
}

static void a_press_as_a_dive_lands_is_a_sliding_jump(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", " P", ".", ".", ".", ".",
                                   "888888888888888888888888888888");

    scene_set(scene, KIND_START, "air=glider");

    Pilot pilot = pilot_in(scene, toggle);
    await(&pilot, BUTTON_DOWN, EVENT_LAND);
    hold(&pilot, 6, BUTTON_DOWN | BUTTON_JUMP);
    assert_int_equal(scene->heard[EVENT_SLIDE], 1);
    assert_int_equal(scene->heard[EVENT_JUMP], 1);
    hold(&pilot, 15, 0);
    assert_false(pilot.robot->gliding);
}

static void automatic_fire_waits_for_a_hover_to_end(void **state)
{
    Pilot pilot = hovering(state, "glider", auto_fire);

    hold(&pilot, 30, 0);
    assert_true(pilot.robot->hovering);
    hold(&pilot, 5, BUTTON_JUMP);
    assert_true(pilot.scene->heard[EVENT_SHOOT] > 0);
}

static void automatic_fire_drops_no_bombs(void **state)
{
    Pilot pilot = hovering(state, "lifter", auto_fire);

    hold(&pilot, 30, BUTTON_JUMP | BUTTON_DOWN);
    assert_int_equal(scene_count(pilot.scene, KIND_BOMBLET), 0);
    hold(&pilot, 2, BUTTON_JUMP | BUTTON_DOWN | BUTTON_FIRE);
    assert_int_equal(scene_count(pilot.scene, KIND_BOMBLET), 1);
}

static void aim_help_acts_and_marks_only_under_flight(void **state)
{
    const Assists assists = {.speed = SPEED_MOST, .aim_help = true};
    const Scene *flight = scene_from_rows(state, "! moves: flight", " P ", "888");
    const Scene *plain = scene_from_rows(state, "! moves: throw", " P ", "888");

    assert_int_equal(assists_apply(&assists, &flight->world, &flight->level, 0), ASSIST_AIM);
    assert_int_equal(assists_marks(&assists, &flight->level), ASSISTED_BUTTONS);
    assert_int_equal(assists_apply(&assists, &plain->world, &plain->level, 0), 0);
    assert_int_equal(assists_marks(&assists, &plain->level), 0);
}

int main(void)
{
    return RUN_TESTS(
        TEST(one_tap_flies_exactly_as_holding_jump_does),
        TEST(a_press_ends_a_dive_or_a_lifters_climb), TEST(the_glide_goes_on_after_a_snatch),
        TEST(a_press_while_the_rotor_is_away_or_dashing_ends_nothing),
        TEST(any_first_press_turns_a_hover_into_a_glide),
        TEST(jump_just_after_leaving_a_hover_does_not_end_the_glide),
        TEST(a_press_as_a_dive_lands_is_a_sliding_jump),
        TEST(automatic_fire_waits_for_a_hover_to_end), TEST(automatic_fire_drops_no_bombs),
        TEST(aim_help_acts_and_marks_only_under_flight));
}
