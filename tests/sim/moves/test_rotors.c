/* The dart and the lifter. */
#include "support/scene.h"

static RotorKind dropped_by(void **state, const char *moves, const char *row, KindId kind)
{
    Scene *scene = scene_in_the_sky(state, moves, "glider", row);

    scene_set(scene, kind, "health=1 speed=0");
    scene->robot->rotor = 0;
    scene_await(scene, BUTTON_FIRE | ASSIST_INVINCIBLE, EVENT_ROTOR_CATCH);
    return (RotorKind)scene->robot->rotor_kind;
}

static void each_flyer_drops_its_own_rotor(void **state)
{
    assert_int_equal(dropped_by(state, "rotors", " H", KIND_HELIBOY), ROTOR_GLIDER);
    assert_int_equal(dropped_by(state, "rotors", " d", KIND_DIVER), ROTOR_DART);
    assert_int_equal(dropped_by(state, "rotors", " b", KIND_BOMBER), ROTOR_LIFTER);
    assert_int_equal(dropped_by(state, "flight throw", " d", KIND_DIVER), ROTOR_GLIDER);
}

static void dart_dashes_level_at_three_times_a_run_and_leaves_a_second_of_glide(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "dart", "");

    scene_hold(scene, 4, BUTTON_JUMP);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    scene_await(scene, BUTTON_LEFT, EVENT_ROTOR_SPENT);
    assert_int_equal(scene->body->x - scene->level.start.x, 26 * PX(15));
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_GLIDER);
    assert_int_equal(scene->robot->rotor, TICKS_PER_SECOND);
}

static void dart_breaks_crates_and_small_enemies_and_ends_at_a_wall(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "dart", " X X 8");

    scene_await(scene, BUTTON_JUMP, EVENT_ROTOR_SPENT);
    assert_int_equal(scene->heard[EVENT_CRATE], 2);
    assert_int_equal(body_box(scene->body).right, scene->level.start.x + 5 * CELL + CELL / 2);

    scene = scene_in_the_sky(state, "rotors", "dart", "    d");
    scene_await(scene, BUTTON_JUMP, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->heard[EVENT_BOWL], 1);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_DART);
    assert_int_equal(scene->world.hits, 0);
}

static void endless_rotor_does_not_make_a_dash_endless(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "dart", "");

    assert_int_equal(scene_await(scene, BUTTON_JUMP | ASSIST_ENDLESS_ROTOR, EVENT_ROTOR_SPENT), 26);
}

static void lifter_climbs_slowly_and_still_shoots(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "lifter", "");

    scene_await(scene, BUTTON_JUMP | BUTTON_RIGHT | BUTTON_FIRE, EVENT_ROTOR_SPENT);
    assert_between(scene->floor_y - scene->body->y, PX(300), PX(330));
    assert_between(scene->body->x - scene->level.start.x, PX(430), PX(450));
    assert_int_equal(scene->heard[EVENT_SHOOT], 15);
    assert_int_equal(scene->robot->rotor, TICKS_PER_SECOND);
}

static void down_with_fire_drops_bombs_that_spare_the_robot(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: rotors",
                                          "  P   ",
                                          "      ",
                                          "      ",
                                          " Xt   ",
                                          "888888");

    scene_set(scene, KIND_START, "air=lifter");
    scene_hold(scene, 60, BUTTON_JUMP | BUTTON_DOWN | BUTTON_FIRE);
    assert_int_equal(scene->body->y, scene->floor_y);
    assert_int_equal(scene->heard[EVENT_SHOOT], 0);
    assert_int_equal(scene->heard[EVENT_BOMBLET_DROP], 3);
    assert_int_equal(scene->heard[EVENT_CRATE], 1);
    assert_int_equal(scene_count(scene, KIND_TURRET), 0);
    assert_int_equal(scene->world.hits, 0);
}

static void lifter_bombs_from_a_plain_fall_too(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "lifter", "");

    scene_step(scene, BUTTON_JUMP);
    scene_hold(scene, 2, BUTTON_DOWN | BUTTON_FIRE);
    assert_int_equal(scene->robot->pose, POSE_FALL);
    assert_int_equal(scene->heard[EVENT_BOMBLET_DROP], 1);
}

static bool homes_on_a_glider(void **state, const char *settings)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "glider", "  r");

    scene_set(scene, KIND_ROTOR, settings);
    scene_hold(scene, 60, 0);
    return scene->heard[EVENT_ROTOR_CATCH] > 0;
}

static void rotor_of_another_kind_never_homes_but_can_be_taken(void **state)
{
    assert_true(homes_on_a_glider(state, "rotor_kind=glider"));
    assert_false(homes_on_a_glider(state, "rotor_kind=lifter"));

    Scene *scene = *state;
    scene_await(scene, BUTTON_RIGHT | BUTTON_JUMP, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_LIFTER);
}

static void thrown_dart_comes_back_a_dart(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors throw", "dart", "");

    scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_DART);
    assert_int_equal(scene->robot->rotor, 26);
}

static void dash_can_be_turned_in_its_first_ticks(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "dart", "");

    scene_hold(scene, 2, BUTTON_JUMP);
    scene_await(scene, BUTTON_LEFT, EVENT_ROTOR_SPENT);
    assert_int_equal(scene->body->x - scene->level.start.x, -22 * PX(15));
}

static void checkpoint_in_the_air_replaces_the_glide_of_a_spent_dart(void **state)
{
    Scene *scene = scene_in_the_sky(state, "rotors", "dart", "             C");

    scene_set(scene, KIND_CHECKPOINT, "air=dart");
    scene_await(scene, BUTTON_JUMP | BUTTON_RIGHT, EVENT_CHECKPOINT);
    assert_int_equal(scene->heard[EVENT_ROTOR_SPENT], 1);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_DART);
}

int main(void)
{
    return RUN_TESTS(TEST(each_flyer_drops_its_own_rotor),
                     TEST(dart_dashes_level_at_three_times_a_run_and_leaves_a_second_of_glide),
                     TEST(dart_breaks_crates_and_small_enemies_and_ends_at_a_wall),
                     TEST(endless_rotor_does_not_make_a_dash_endless),
                     TEST(lifter_climbs_slowly_and_still_shoots),
                     TEST(down_with_fire_drops_bombs_that_spare_the_robot),
                     TEST(lifter_bombs_from_a_plain_fall_too),
                     TEST(rotor_of_another_kind_never_homes_but_can_be_taken),
                     TEST(thrown_dart_comes_back_a_dart),
                     TEST(dash_can_be_turned_in_its_first_ticks),
                     TEST(checkpoint_in_the_air_replaces_the_glide_of_a_spent_dart));
}
