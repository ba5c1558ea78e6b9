/* Divers, bombers and their bombs. */
#include "support/scene.h"

static Scene *under_a_diver(void **state)
{
    return scene_from_rows(state, "              d     ",
                                  "                    ",
                                  "                    ",
                                  "                    ",
                                  "        P           ",
                                  "88888888888888888888");
}

static Scene *under_a_bomber(void **state, const char *settings)
{
    Scene *scene =
        scene_from_rows(state, "     b                        ",
                               "                              ",
                               "                              ",
                               "                              ",
                               "                              ",
                               "     P                        ",
                               "888888888888888888888888888888");

    scene_set(scene, KIND_BOMBER, settings);
    return scene;
}

static void diver_warns_and_then_hits_a_robot_that_stays(void **state)
{
    Scene *scene = under_a_diver(state);

    scene_await(scene, 0, EVENT_WARN);
    assert_true(scene_await(scene, 0, EVENT_DIVE) >= 30);
    assert_between(scene_await(scene, BUTTON_DOWN, EVENT_HURT), 20, 50);
}

static void diver_misses_a_robot_that_jumps_and_climbs_back_to_its_post(void **state)
{
    Scene *scene = under_a_diver(state);
    const Actor *diver = scene_actor(scene, KIND_DIVER);
    const Point post = actor_post(&scene->level, diver);

    scene_set(scene, KIND_DIVER, "rest_ticks=600");
    scene_await(scene, 0, EVENT_DIVE);
    scene_hold(scene, 22, 0);
    scene_hold(scene, 400, BUTTON_JUMP);
    assert_int_equal(scene->world.hits, 0);
    assert_between(diver->body.x, post.x - PX(1), post.x + PX(1));
    assert_between(diver->body.y, post.y - PX(5), post.y + PX(5));
}

static void diver_can_be_shot_as_it_comes_and_drops_a_rotor(void **state)
{
    Scene *scene = under_a_diver(state);

    scene_await(scene, BUTTON_FIRE, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->world.hits, 0);
}

static void bomber_warns_and_so_does_its_bomb(void **state)
{
    Scene *scene = under_a_bomber(state, "leash=0");

    scene_await(scene, 0, EVENT_WARN);
    assert_true(scene_await(scene, 0, EVENT_BOMB_DROP) >= 30);
    scene_await(scene, 0, EVENT_FUSE);
    assert_int_equal(scene->world.hits, 0);
    assert_true(scene_await(scene, 0, EVENT_BLAST) >= 30);
    assert_int_equal(scene->world.hits, 1);
}

static void fuse_leaves_time_to_walk_away(void **state)
{
    Scene *scene = under_a_bomber(state, "leash=0 reload_ticks=600");

    scene_await(scene, 0, EVENT_FUSE);
    scene_hold(scene, 20, 0);
    scene_hold(scene, 30, BUTTON_RIGHT);
    assert_int_equal(scene->heard[EVENT_BLAST], 1);
    assert_int_equal(scene->world.hits, 0);
    assert_int_equal(scene_count(scene, KIND_BOMB), 0);
}

static void blast_breaks_the_crates_under_and_beside_it(void **state)
{
    Scene *scene = scene_from_rows(state, "     b    ",
                                          "          ",
                                          "          ",
                                          " P    X X ",
                                          "88888X8888");

    scene_set(scene, KIND_BOMBER, "leash=0");
    scene_await(scene, 0, EVENT_BLAST);
    assert_int_equal(scene->heard[EVENT_CRATE], 2);
}

static void bomber_patrols_both_ways_within_its_leash(void **state)
{
    Scene *scene = under_a_bomber(state, "leash=120 drop_range=0");
    const Body *bomber = &scene_actor(scene, KIND_BOMBER)->body;
    const Fixed post = bomber->x;
    Fixed left = post;
    Fixed right = post;

    for (int32_t tick = 0; tick < 600; tick++) {
        scene_step(scene, 0);
        left = int_min(left, bomber->x);
        right = int_max(right, bomber->x);
    }
    assert_between(post - left, PX(110), PX(120));
    assert_between(right - post, PX(110), PX(120));
}

static void following_bomber_stays_overhead_up_to_its_leash(void **state)
{
    Scene *scene = under_a_bomber(state, "follow=true leash=300");
    const Body *bomber = &scene_actor(scene, KIND_BOMBER)->body;

    scene_hold(scene, 40, ASSIST_INVINCIBLE | BUTTON_RIGHT);
    scene_hold(scene, 100, ASSIST_INVINCIBLE);
    assert_between(bomber->x - scene->body->x, PX(-4), PX(4));
    scene_hold(scene, 40, ASSIST_INVINCIBLE | BUTTON_RIGHT);
    scene_hold(scene, 100, ASSIST_INVINCIBLE);
    assert_between(bomber->x - scene->level.start.x, PX(296), PX(300));
    scene_hold_until(scene, ASSIST_INVINCIBLE | BUTTON_LEFT, scene->body->x < bomber->x);
    scene_await(scene, ASSIST_INVINCIBLE | BUTTON_UP | BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene_count(scene, KIND_ROTOR), 1);
}

static void flyer_placed_against_a_ceiling_stays_under_it(void **state)
{
    Scene *scene = scene_from_rows(state, "2222222222",
                                          "        d ",
                                          "          ",
                                          "P         ",
                                          "8888888888");
    MapObject *diver = &scene->objects[0];

    diver->area = box_moved(diver->area, 0, PX(-10));
    scene_set(scene, KIND_DIVER, "notice_range=0");
    assert_int_equal(scene_actor(scene, KIND_DIVER)->body.y, diver->area.bottom);
}

int main(void)
{
    return RUN_TESTS(TEST(diver_warns_and_then_hits_a_robot_that_stays),
                     TEST(diver_misses_a_robot_that_jumps_and_climbs_back_to_its_post),
                     TEST(diver_can_be_shot_as_it_comes_and_drops_a_rotor),
                     TEST(bomber_warns_and_so_does_its_bomb), TEST(fuse_leaves_time_to_walk_away),
                     TEST(blast_breaks_the_crates_under_and_beside_it),
                     TEST(bomber_patrols_both_ways_within_its_leash),
                     TEST(following_bomber_stays_overhead_up_to_its_leash),
                     TEST(flyer_placed_against_a_ceiling_stays_under_it));
}
