/* The thrown rotor, and what it acts on. */
#include "sim/moves/throw.h"
#include "support/scene.h"

/* The robot stands with a rotor of 100 ticks. */
static Scene *standing(void **state, const char *row)
{
    return scene_from_rows(state, "! moves: throw", test_format(" P%s", row), "88888888888888888888");
}

static void throw_and_catch(Scene *scene, Buttons aim)
{
    scene->robot->rotor = 100;
    scene_step(scene, BUTTON_THROW | aim);
    assert_int_equal(scene->robot->rotor, 0);
    scene_await(scene, 0, EVENT_THROW_CATCH);
    assert_int_equal(scene->robot->rotor, 100);
}

/* The furthest that it gets from a robot that throws it from a hover. */
static Point furthest(void **state, Buttons aim)
{
    Scene *scene = scene_in_the_sky(state, "throw", "glider", "");
    const Point from = robot_centre(scene->robot);

    scene_step(scene, BUTTON_THROW | aim);
    scene_hold_until(scene, 0, scene->world.thrown.is_returning);
    return (Point){fixed_floor(scene->world.thrown.shot.x - from.x),
                   fixed_floor(scene->world.thrown.shot.y - from.y)};
}

static void it_flies_ahead_up_or_down(void **state)
{
    assert_between(furthest(state, 0).x, 220, 230);
    assert_between(furthest(state, BUTTON_LEFT).x, -245, -220);
    assert_between(furthest(state, BUTTON_UP).y, -230, -220);
    assert_between(furthest(state, BUTTON_DOWN).y, 220, 230);
    assert_int_equal(furthest(state, BUTTON_DOWN).x, 0);
}

static void nothing_is_thrown_without_a_rotor_or_without_the_move(void **state)
{
    Scene *scene = standing(state, "");

    scene_step(scene, BUTTON_THROW);
    assert_false(rotor_is_thrown(&scene->world));

    scene = scene_in_the_sky(state, "flight", "glider", "");
    World untouched = scene->world;
    scene_step(scene, BUTTON_THROW | BUTTON_JUMP);
    world_step(&untouched, &scene->level, BUTTON_JUMP, NULL);
    assert_int_equal(world_hash(&scene->world, &scene->level),
                     world_hash(&untouched, &scene->level));
}

static void it_turns_at_a_wall_and_comes_back_through_one(void **state)
{
    Scene *scene = standing(state, "  8 o");

    throw_and_catch(scene, 0);
    assert_int_equal(scene->heard[EVENT_THROW_TURN], 1);
    assert_int_equal(scene->world.now.nuts, 0);

    scene_step(scene, BUTTON_THROW);
    scene->body->x += 12 * CELL;
    scene_await(scene, 0, EVENT_THROW_CATCH);
    assert_int_equal(scene->robot->rotor, 100);
}

static void it_fetches_nuts_but_not_cores(void **state)
{
    Scene *scene = standing(state, " oo*o");

    throw_and_catch(scene, 0);
    assert_int_equal(scene->world.now.nuts, 3);
    assert_int_equal(scene->world.now.cores, 0);
}

static void there_are_no_wings_while_it_is_away(void **state)
{
    Scene *scene = scene_in_the_sky(state, "throw", "glider", "");

    scene_step(scene, BUTTON_JUMP | BUTTON_THROW | ASSIST_ENDLESS_ROTOR);
    scene_hold(scene, 15, BUTTON_JUMP | ASSIST_ENDLESS_ROTOR);
    assert_int_equal(scene->robot->pose, POSE_FALL);
    assert_int_equal(scene->robot->rotor, 0);
    assert_true(scene->body->vy > PX(3));
}

static Fixed speed_after_a_catch(Scene *scene)
{
    scene_step(scene, BUTTON_JUMP | BUTTON_THROW);
    scene_await(scene, BUTTON_JUMP, EVENT_THROW_CATCH);

    const Fixed speed = scene->body->vy;
    scene_hold_until(scene, BUTTON_JUMP, scene->robot->gliding);
    return speed;
}

static void catch_in_the_air_lifts_once_for_each_rotor(void **state)
{
    Scene *scene = scene_in_the_sky(state, "throw", "glider", "");
    Sim sim = scene_sim(scene);

    assert_true(speed_after_a_catch(scene) < 0);
    assert_true(speed_after_a_catch(scene) > 0);
    robot_catch_rotor(&sim, ROTOR_GLIDER, NO_SPAWN);
    scene_hold(scene, 30, BUTTON_JUMP);
    assert_true(speed_after_a_catch(scene) < 0);
}

static void placed_rotor_comes_back_for_a_robot_whose_catch_is_spent(void **state)
{
    Scene *scene = standing(state, "r");

    scene_await(scene, 0, EVENT_ROTOR_CATCH);
    scene_hold(scene, 8, BUTTON_JUMP);
    scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH);
    assert_true(scene->robot->catch_is_spent);
    scene_await(scene, 0, EVENT_ROTOR_CATCH);
    assert_false(scene->robot->catch_is_spent);
}

static void throwing_over_and_over_is_no_way_to_glide(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight throw", "glider", "");

    for (int32_t tick = 0; tick < 240; tick++)
        scene_step(scene, BUTTON_RIGHT | BUTTON_JUMP | (tick % 2 ? BUTTON_THROW : 0));
    assert_true(scene->body->y - scene->floor_y > (scene->body->x - scene->level.start.x) * 3 / 4);
}

static void throwing_down_starts_no_dive(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight throw", "glider", "");

    scene_hold(scene, 10, BUTTON_JUMP);
    scene_hold(scene, 80, BUTTON_JUMP | BUTTON_DOWN | BUTTON_THROW);
    assert_int_equal(scene->heard[EVENT_THROW_CATCH], 1);
    assert_int_equal(scene->heard[EVENT_ROBOT_DIVE], 0);
    assert_int_equal(scene->robot->pose, POSE_GLIDE);
    scene_step(scene, BUTTON_JUMP);
    scene_step(scene, BUTTON_JUMP | BUTTON_DOWN);
    assert_int_equal(scene->robot->pose, POSE_DIVE);
}

static void only_a_throw_works_a_rope_or_a_crank(void **state)
{
    const char *const rows[] = {"   |      D", "   O      D"};

    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        Scene *scene = standing(state, rows[i]);

        scene_hold(scene, 30, BUTTON_FIRE);
        scene_hold(scene, 40, BUTTON_RIGHT);
        scene_hold(scene, 40, BUTTON_LEFT);
        scene_step(scene, BUTTON_RIGHT);
        assert_int_equal(scene->heard[EVENT_DOOR], 0);
        throw_and_catch(scene, 0);
        assert_int_equal(scene->heard[EVENT_DOOR], 1);
    }
}

static void it_cuts_a_shield_away(void **state)
{
    Scene *scene = standing(state, "    s");

    scene_set(scene, KIND_SHIELDER, "notice_range=0 speed=0");
    throw_and_catch(scene, 0);
    assert_int_equal(scene->heard[EVENT_SHIELD_CUT], 1);
    assert_int_equal(scene_actor(scene, KIND_SHIELDER)->health, 4);
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene->heard[EVENT_CLANK], 0);
}

static void it_hits_an_enemy_once_for_three_shots(void **state)
{
    Scene *scene = standing(state, "   t");

    scene_set(scene, KIND_TURRET, "health=9 notice_range=0");
    throw_and_catch(scene, 0);
    assert_int_equal(scene_actor(scene, KIND_TURRET)->health, 6);
}

static void it_works_nothing_through_a_wall(void **state)
{
    for (int32_t pixels = 0; pixels < CELL_PIXELS; pixels++) {
        Scene *scene = standing(state, "   8O");

        scene->body->x += PX(pixels);
        throw_and_catch(scene, 0);
        assert_int_equal(scene->heard[EVENT_CRANK], 0);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(it_flies_ahead_up_or_down),
        TEST(nothing_is_thrown_without_a_rotor_or_without_the_move),
        TEST(it_turns_at_a_wall_and_comes_back_through_one), TEST(it_fetches_nuts_but_not_cores),
        TEST(there_are_no_wings_while_it_is_away), TEST(catch_in_the_air_lifts_once_for_each_rotor),
        TEST(placed_rotor_comes_back_for_a_robot_whose_catch_is_spent),
        TEST(throwing_over_and_over_is_no_way_to_glide), TEST(throwing_down_starts_no_dive),
        TEST(only_a_throw_works_a_rope_or_a_crank), TEST(it_cuts_a_shield_away),
        TEST(it_hits_an_enemy_once_for_three_shots), TEST(it_works_nothing_through_a_wall));
}
