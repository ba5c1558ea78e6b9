/* Momentum and the slide. */
#include "support/pack.h"
#include "support/scene.h"

static Scene *on_the_flat(void **state, const char *objects)
{
    return scene_from_rows(state, "! moves: flight", test_format(" P%s", objects),
                           "8888888888888888888888888888888888888888");
}

static void give_speed(const Scene *scene, int32_t pixels)
{
    scene->body->vx = PX(pixels);
    scene->robot->momentum = PX(pixels - 5);
}

static int32_t ticks_to_slow(Scene *scene, Buttons held, Fixed speed)
{
    give_speed(scene, 10);
    scene_hold_until(scene, held, scene->body->vx <= speed);
    return (int32_t)scene->world.tick;
}

static void momentum_lasts_in_the_air_and_not_on_foot(void **state)
{
    assert_between(ticks_to_slow(scene_in_the_sky(state, "flight", "glider", ""),
                                 BUTTON_RIGHT | BUTTON_JUMP, PX(5)),
                   60, 120);
    assert_between(ticks_to_slow(on_the_flat(state, ""), BUTTON_RIGHT, PX(5)), 8, 20);
}

static void holding_the_other_way_stops_within_a_cell(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight", "glider", "");

    ticks_to_slow(scene, BUTTON_LEFT | BUTTON_JUMP, 0);
    assert_true(scene->body->x - scene->level.start.x < CELL);
}

static Scene *on_a_belt(void **state, const char *moves)
{
    return scene_from_rows(state, test_format("! moves: %s", moves), " P",
                           ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>");
}

static void jump_keeps_a_belts_speed_and_hopping_adds_no_more(void **state)
{
    Scene *scene = on_a_belt(state, "flight");

    scene_hold(scene, 20, BUTTON_RIGHT);
    for (int32_t hop = 0; hop < 8; hop++) {
        scene_hold(scene, 4, BUTTON_RIGHT | BUTTON_JUMP);
        assert_between(scene->body->vx, PX(27) / 4, PX(7));
        scene_hold_until(scene, BUTTON_RIGHT, scene->body->grounded);
    }
    scene = on_a_belt(state, "throw");
    scene_hold(scene, 20, BUTTON_RIGHT);
    scene_hold(scene, 4, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(scene->body->vx, PX(5));
}

static void jump_keeps_a_platforms_speed(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", " P", " -", " ", " ",
                                          "888888888888888888888888888888");

    scene_set(scene, KIND_PLATFORM, "dx=800 dy=-400 speed=3");
    scene_hold(scene, 180, 0);

    const Body deck = scene_actor(scene, KIND_PLATFORM)->body;
    assert_true(deck.vx > PX(2) && deck.vy < -PX(1));
    scene_hold(scene, 2, BUTTON_JUMP);
    assert_between(scene->body->vx, deck.vx - PX(1) / 4, deck.vx + PX(1) / 4);
    assert_true(scene->body->vy < -PX(13));
}

static void robot_keeps_the_speed_of_a_gust_that_it_leaves(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight", "glider", "W");

    scene_set(scene, KIND_GUST, "speed=4 calm_ticks=0");
    scene_stretch(scene, KIND_GUST, 3, 3);
    scene->body->y -= CELL;
    scene_hold_until(scene, BUTTON_RIGHT | BUTTON_JUMP,
                     scene->body->x > scene->level.start.x + 5 * CELL);
    assert_between(scene->body->vx, PX(8), PX(9));
}

static void spring_keeps_momentum(void **state)
{
    Scene *scene = on_the_flat(state, " J");

    give_speed(scene, 12);
    scene_await(scene, BUTTON_RIGHT, EVENT_SPRING);
    scene_hold(scene, 20, BUTTON_RIGHT);
    assert_true(scene->body->vx > PX(8));
}

/* A hill, and then `floor` with `above` over it. */
static Scene *on_a_hill(void **state, const char *above, const char *objects, const char *floor)
{
    return scene_from_rows(state, "! moves: flight",
                                  " P",
                                  "888\\",
                                  "5555\\",
                                  "55555\\",
                                  "555555\\",
                      test_format("5555555\\ %s", above),
                      test_format("55555555\\%s", objects),
                      test_format("555555555%s", floor),
                                  " ",
                                  "555555555555555555555555555555555555");
}

static void slide_to(Scene *scene, int32_t column)
{
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 4 * CELL);
    scene_hold_until(scene, BUTTON_DOWN, scene->body->x > column * CELL);
}

static void slide_gains_speed_downhill_and_ends_in_a_duck(void **state)
{
    Scene *scene = on_a_hill(state, "", "", "888888888888888888888888888");

    slide_to(scene, 9);
    assert_int_equal(scene->robot->pose, POSE_SLIDE);
    assert_between(scene->body->vx, PX(11), PX(12));
    scene_hold(scene, 130, BUTTON_DOWN);
    assert_int_equal(scene->robot->pose, POSE_DUCK);
    assert_int_equal(scene->body->vx, 0);
    assert_int_equal(scene->heard[EVENT_SLIDE], 1);
}

static void camera_keeps_ahead_of_a_slide_downhill(void **state)
{
    enum { ROWS = 40 };
    const char *rows[ROWS + 3] = {"! moves: flight", " P"};

    for (int32_t row = 0; row < ROWS; row++)
        rows[2 + row] = test_format("%s\\", pack_repeat("8", 3 + row));

    Scene *scene = scene_load(state, rows);
    slide_to(scene, 25);
    assert_int_equal(scene->body->vx, PX(12));
    assert_true(scene->body->y - scene->world.camera.y < PX(280));
}

static void down_at_a_plain_run_ducks(void **state)
{
    Scene *scene = on_the_flat(state, "");

    scene_hold(scene, 20, BUTTON_RIGHT);
    scene_step(scene, BUTTON_RIGHT | BUTTON_DOWN);
    assert_int_equal(scene->robot->pose, POSE_DUCK);
}

static void slide_passes_under_low_things_and_bowls_over_walkers(void **state)
{
    Scene *scene = on_a_hill(state, "  8888", "        w h", "888888888888888888888888888");

    slide_to(scene, 22);
    assert_int_equal(scene->heard[EVENT_BOWL], 2);
    assert_int_equal(scene->world.hits, 0);
}

static void jump_in_a_slide_never_drops_through_a_plank(void **state)
{
    Scene *scene = on_a_hill(state, "", "", "===========");

    slide_to(scene, 11);

    const Fixed plank = scene->body->y;
    scene_hold(scene, 15, BUTTON_RIGHT | BUTTON_DOWN | BUTTON_JUMP);
    assert_true(scene->body->y < plank - 2 * CELL);
    assert_true(scene->body->vx > PX(9));
}

static void slide_takes_off_from_a_ramp(void **state)
{
    Scene *scene = on_a_hill(state, "", "  /888888888888", "888888888888888");

    slide_to(scene, 10);
    scene_hold_until(scene, BUTTON_DOWN, !scene->body->grounded);
    assert_true(scene->body->x < 13 * CELL);
    assert_true(scene->body->vy < -PX(4));
}

static Fixed take_off_speed(void **state, const char *moves)
{
    Scene *scene = scene_from_rows(state, test_format("! moves: %s", moves),
                                          "     /888",
                                          " P  /5555",
                                          "888855555");

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 4 * CELL + PX(10));
    scene_step(scene, BUTTON_RIGHT | BUTTON_JUMP);
    return -scene->body->vy;
}

static void jump_keeps_some_of_its_climb_up_a_slope(void **state)
{
    assert_int_equal(take_off_speed(state, "flight") - take_off_speed(state, "throw"), PX(2));
}

static void down_pressed_just_before_the_crest_slides(void **state)
{
    Scene *scene = on_a_hill(state, "", "", "888888888888888888888888888");

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 3 * CELL - PX(20));
    scene_hold(scene, 50, BUTTON_RIGHT | BUTTON_DOWN);
    assert_true(scene->body->x > 8 * CELL);
}

static void down_at_rest_on_a_hill_slides(void **state)
{
    Scene *scene = on_a_hill(state, "", "", "888888888888888888888888888");

    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x > 3 * CELL + PX(10));
    scene_hold(scene, 30, 0);
    assert_int_equal(scene->body->vx, 0);
    scene_hold(scene, 25, BUTTON_DOWN);
    assert_int_equal(scene->robot->pose, POSE_SLIDE);
    assert_true(scene->body->vx > PX(5));
}

static void jump_just_past_a_ramps_lip_is_as_good_as_one_before(void **state)
{
    Scene *scene = on_a_hill(state, "", "  /888888888888", "888888888888888");

    slide_to(scene, 10);
    scene_hold_until(scene, BUTTON_DOWN, !scene->body->grounded);
    assert_true(scene->body->vy < -PX(9));
    scene_hold(scene, 2, BUTTON_DOWN);
    scene_step(scene, BUTTON_JUMP);
    assert_true(scene->body->vy < -PX(16));
}

int main(void)
{
    return RUN_TESTS(
        TEST(momentum_lasts_in_the_air_and_not_on_foot),
        TEST(holding_the_other_way_stops_within_a_cell),
        TEST(jump_keeps_a_belts_speed_and_hopping_adds_no_more), TEST(jump_keeps_a_platforms_speed),
        TEST(robot_keeps_the_speed_of_a_gust_that_it_leaves), TEST(spring_keeps_momentum),
        TEST(slide_gains_speed_downhill_and_ends_in_a_duck),
        TEST(camera_keeps_ahead_of_a_slide_downhill), TEST(down_at_a_plain_run_ducks),
        TEST(down_at_rest_on_a_hill_slides),
        TEST(slide_passes_under_low_things_and_bowls_over_walkers),
        TEST(jump_in_a_slide_never_drops_through_a_plank), TEST(slide_takes_off_from_a_ramp),
        TEST(jump_keeps_some_of_its_climb_up_a_slope),
        TEST(down_pressed_just_before_the_crest_slides),
        TEST(jump_just_past_a_ramps_lip_is_as_good_as_one_before));
}
