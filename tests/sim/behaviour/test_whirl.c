/* Parts that whirl round their maker, and obey its orders. */
#include "sim/behaviour/interpreter.h"
#include "sim/shots.h"
#include "support/pack.h"
#include "support/scene.h"

#define FLOOR "888888888888888888888888"

/* The maker gives order 1 for 200 ticks, then order 2 for as long, and then none. */
static Scene *pair_round_a_maker(void **state, const char *row)
{
    pack_write("kinds/x.json",
               "{'sprite':'hopper','do':['harmless'],'states':{"
               "'a':{'do':['order 1','spawn y','spawn y'],'when':{'after 200':'b'}},"
               "'b':{'do':['order 2'],'when':{'after 200':'c'}},'c':{}}}");
    pack_write("kinds/y.json",
               "{'sprite':'hopper','flies':true,'placed':false,'figures':{'spacing':180},"
               "'when':{'ordered 2':'high','ordered 0':'still'},'states':{"
               "'low':{'do':['whirl 2 radius=100 round=maker']},"
               "'high':{'do':['whirl 4 radius=160 round=maker y=-90']},'still':{}}}");

    Scene *scene =
        scene_from_rows(state, "! moves: flight", "! x = x", "8", "", "", "", row, FLOOR);
    scene_hold_until(scene, 0, scene->world.actor_count == 3);
    return scene;
}

static void a_pair_stays_opposite_and_takes_the_circle_that_is_ordered(void **state)
{
    static const struct {
        Fixed radius, height;
    } circles[] = {{PX(100), 0}, {PX(160), PX(90)}};
    Scene *scene = pair_round_a_maker(state, " P         x");
    const Actor *maker = scene->world.actors;

    for (int32_t i = 0; i < COUNT_OF(circles); i++) {
        Fixed widest = 0;

        scene_hold(scene, 60, 0);
        for (int32_t tick = 0; tick < 130; tick++) {
            scene_step(scene, 0);
            assert_between(maker[1].body.x + maker[2].body.x - 2 * maker->body.x, -PX(1), PX(1));
            assert_int_equal(maker[1].body.y, maker->body.y - circles[i].height);
            assert_true(behaviour_is_far(&scene->level, &maker[1]) !=
                        behaviour_is_far(&scene->level, &maker[2]));
            widest = int_max(widest, int_abs(maker[1].body.x - maker->body.x));
        }
        assert_between(widest, circles[i].radius - PX(1), circles[i].radius + PX(1));
    }
    scene_hold(scene, 30, 0);
    assert_string_equal(behaviour_state(&scene->level, &maker[1])->name, "still");
}

static void only_the_near_one_hurts_or_can_be_hit(void **state)
{
    Scene *scene = pair_round_a_maker(state, " P         x");
    Actor *near = &scene->world.actors[1];
    Actor *far = &scene->world.actors[2];

    scene_hold(scene, 45, 0);
    assert_true(near->body.vx < 0 && far->body.vx > 0);

    Sim sim = scene_sim(scene);
    const Box both = box_standing(near->body.x, near->body.y, CELL, CELL);
    assert_true(behaviour_hurts(&sim, near));
    assert_false(behaviour_hurts(&sim, far));
    assert_true(shots_strike(&sim, near, both, (Blow){WEAPON_GUN, 0}));
    assert_false(shots_strike(&sim, far, both, (Blow){WEAPON_GUN, 0}));
}

int main(void)
{
    return RUN_TESTS(TEST(a_pair_stays_opposite_and_takes_the_circle_that_is_ordered),
                     TEST(only_the_near_one_hurts_or_can_be_hit));
}
