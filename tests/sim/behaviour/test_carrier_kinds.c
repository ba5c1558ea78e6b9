/* The lancer, the lamplighter, the bulwark, the hermit and the gasbag, from the game's own kinds/.
 */
#include "sim/shots.h"
#include "support/scene.h"

#define MOVES_LINE "! moves: flight,throw,rotors"
#define FLOOR "8888888888888888888888888888888888888888"

enum { GLIDE = BUTTON_RIGHT | BUTTON_JUMP };

static bool is_downed_by(Scene *scene, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = scene_actor(scene, KIND_DATA_ENEMY);

    shots_strike(&sim, actor, actor_shape(&scene->level, actor).bounds, (Blow){weapon, 99});
    return actor->health == 0;
}

/* The robot has a glider, so the other rotor does not come to it. It only holds its course. */
static void expect_a_glide_to_catch(void **state, const char *legend, RotorKind rotor)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, legend, "! Z = start air=glider", "", "", "",
                                   "   Z", "", "            x", "", "", "", "", "", FLOOR);

    scene_await(scene, GLIDE | BUTTON_FIRE, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->robot->rotor_kind, rotor);
    assert_int_equal(scene->heard[EVENT_HURT], 0);
    assert_between(scene_await(scene, 0, EVENT_RETURN), 89, 91);
}

static void a_lancer_leaves_a_dart_on_the_line_of_a_glide(void **state)
{
    expect_a_glide_to_catch(state, "! x = lancer", ROTOR_DART);
}

static void a_lamplighter_leaves_a_lifter_on_the_line_of_a_glide(void **state)
{
    expect_a_glide_to_catch(state, "! x = lamplighter", ROTOR_LIFTER);
}

static void a_lancer_warns_charges_along_its_row_and_goes_back(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = lancer", "", "", "   P     x", FLOOR);
    const Point post = scene_actor(scene, KIND_DATA_FLYER)->post;

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(scene_await(scene, 0, EVENT_DIVE), 44);
    scene_await(scene, 0, EVENT_HURT);
    scene_hold(scene, 120, 0);
    assert_int_equal(scene_actor(scene, KIND_DATA_FLYER)->body.x, post.x);
    assert_int_equal(scene_actor(scene, KIND_DATA_FLYER)->body.y, post.y);
    scene_set(scene, KIND_DATA_FLYER, "fires=false");
    scene_hold(scene, 400, 0);
    assert_int_equal(scene_actor(scene, KIND_DATA_FLYER)->body.x, post.x);
}

static Scene *under_a_lamplighter(void **state)
{
    return scene_from_rows(state, MOVES_LINE, "! x = lamplighter", "", "", "", "     x", "", "", "",
                           "     P", FLOOR);
}

static void a_lamplighter_warns_and_lets_a_slow_lamp_down(void **state)
{
    Scene *scene = under_a_lamplighter(state);

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(scene_await(scene, 0, EVENT_RETURN), 40);
    assert_between(scene_await(scene, 0, EVENT_HURT), 70, 130);
    scene_hold_until(scene, 0, scene_count(scene, KIND_DATA_ENEMY) == 0);
}

static void a_shot_puts_a_lamp_out(void **state)
{
    Scene *scene = under_a_lamplighter(state);

    scene_await(scene, 0, EVENT_RETURN);
    scene_await(scene, BUTTON_UP | BUTTON_FIRE, EVENT_EXPLODE);
    scene_step(scene, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

static Scene *before_a_wall(void **state, const char *start)
{
    return scene_from_rows(state, MOVES_LINE, "! x = bulwark count=4", start, "", "", "", "", "",
                           "   Z", "", "", "", "          x", FLOOR);
}

static void a_wall_of_bulwarks_hurts_a_glider_and_turns_every_other_blow(void **state)
{
    Scene *scene = before_a_wall(state, "! Z = start air=glider");

    scene_await(scene, GLIDE | BUTTON_FIRE, EVENT_HURT);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 4);
    assert_false(is_downed_by(scene, WEAPON_ROTOR));
    assert_false(is_downed_by(scene, WEAPON_BOMB));
    assert_false(is_downed_by(scene, WEAPON_DIVE));
}

static void a_dart_goes_through_a_wall_unhurt_at_any_height(void **state)
{
    Scene *scene = before_a_wall(state, "! Z = start air=dart");
    const Point start = {scene->body->x, scene->body->y};

    for (Fixed down = 0; down <= 2 * CELL; down += PX(4)) {
        scene_retry(scene);
        scene->body->y = start.y + down;
        scene_hold_until(scene, GLIDE, scene->body->x > 13 * CELL);
        assert_between(scene_count(scene, KIND_DATA_ENEMY), 2, 3);
    }
    assert_int_equal(scene->heard[EVENT_HURT], 0);
}

static void a_hermit_warns_before_it_fires_and_turns_every_blow_but_a_bomb(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = hermit", "", "   P      x", FLOOR);

    scene_await(scene, BUTTON_FIRE, EVENT_WARN);
    assert_int_equal(scene_await(scene, BUTTON_FIRE, EVENT_ENEMY_SHOOT), 44);
    scene_await(scene, 0, EVENT_HURT);
    assert_false(is_downed_by(scene, WEAPON_ROTOR));
    assert_false(is_downed_by(scene, WEAPON_RAM));
    assert_false(is_downed_by(scene, WEAPON_DIVE));
}

static void a_hermit_holds_its_fire_under_a_lifter_and_falls_to_its_bomb(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = hermit", "! Z = start air=lifter", "",
                                   "", "     Z", "", "", "", "     x", FLOOR);

    scene_hold(scene, 200, 0);
    assert_int_equal(scene->heard[EVENT_WARN], 0);
    scene_await(scene, BUTTON_JUMP | BUTTON_DOWN | BUTTON_FIRE, EVENT_BOMBLET_BLAST);
    scene_step(scene, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

static void a_gasbag_warns_falls_on_the_robot_and_is_gone(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES_LINE, "! x = gasbag", "", "     x", "", "", "", "     P", FLOOR);

    scene_await(scene, 0, EVENT_WARN);
    assert_false(is_downed_by(scene, WEAPON_GUN));
    assert_between(scene_await(scene, 0, EVENT_HURT), 60, 70);
    scene_hold(scene, 60, 0);
    assert_int_equal(scene->heard[EVENT_HURT], 1);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
}

int main(void)
{
    return RUN_TESTS(TEST(a_lancer_leaves_a_dart_on_the_line_of_a_glide),
                     TEST(a_lamplighter_leaves_a_lifter_on_the_line_of_a_glide),
                     TEST(a_lancer_warns_charges_along_its_row_and_goes_back),
                     TEST(a_lamplighter_warns_and_lets_a_slow_lamp_down),
                     TEST(a_shot_puts_a_lamp_out),
                     TEST(a_gasbag_warns_falls_on_the_robot_and_is_gone),
                     TEST(a_wall_of_bulwarks_hurts_a_glider_and_turns_every_other_blow),
                     TEST(a_dart_goes_through_a_wall_unhurt_at_any_height),
                     TEST(a_hermit_warns_before_it_fires_and_turns_every_blow_but_a_bomb),
                     TEST(a_hermit_holds_its_fire_under_a_lifter_and_falls_to_its_bomb));
}
