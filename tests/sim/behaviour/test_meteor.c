/* The meteor, from the game's own kinds/. */
#include "support/scene.h"

#define FLOOR "88888888888888888888"

static Scene *under_a_stream(void **state, const char *ground)
{
    return scene_from_rows(state, "! moves: flight,throw", "! x = meteor dx=0 dy=600",
                           "! T = standstill size=20x12", "     x", "", "", "", "", "", "", ground,
                           FLOOR);
}

static void each_starts_again_at_the_top_and_the_gaps_stay_even(void **state)
{
    Scene *scene = under_a_stream(state, "          P");
    const Actor *first = scene_actor(scene, KIND_DATA_ENEMY);
    const Fixed top = first->post.y;

    scene_hold(scene, 1000, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 3);
    assert_int_equal(scene->heard[EVENT_RETURN], 12);
    for (const Actor *each = first; each < first + 3; each++) {
        assert_between(each->body.y, top - PX(400), top + PX(600));
        assert_between((int_abs(each->body.y - first->body.y) + PX(10)) % PX(200), 0, PX(20));
    }
}

static void it_hurts_a_robot_in_its_way_whatever_that_fires(void **state)
{
    Scene *scene = under_a_stream(state, "     P");

    scene_await(scene, BUTTON_UP | BUTTON_FIRE, EVENT_HURT);
    assert_int_equal(scene->heard[EVENT_EXPLODE], 0);
}

static void it_hangs_in_a_standstill(void **state)
{
    Scene *scene = under_a_stream(state, "T         P");
    const Actor *first = scene_actor(scene, KIND_DATA_ENEMY);
    const Fixed y = first->body.y;

    scene_hold(scene, 100, 0);
    assert_int_equal(first->body.y, y);
}

int main(void)
{
    return RUN_TESTS(TEST(each_starts_again_at_the_top_and_the_gaps_stay_even),
                     TEST(it_hurts_a_robot_in_its_way_whatever_that_fires),
                     TEST(it_hangs_in_a_standstill));
}
