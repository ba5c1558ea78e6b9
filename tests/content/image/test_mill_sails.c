/* The mill's sails, from the game's own kinds/. Their shape is a mask, so this needs SDL. */
#include "content/image/image.h"
#include "support/pack.h"
#include "support/scene.h"

/* The robot stands within the sweep of the sails, below the hub and to its right. */
static Scene *under_sails(void **state, const char *settings, const char *corner)
{
    const char *const rows[] = {"! moves: flight",
                                "! T = standstill size=30x12",
                                test_format("! M = mill_sails %s", settings),
                                "        M",
                                "",
                                "",
                                test_format("%-11sP", corner),
                                pack_repeat("8", 30),
                                NULL};

    return scene_load_masks(state, image_decode, rows);
}

static void they_turn_on_the_spot_and_hurt_whatever_is_fired(void **state)
{
    Scene *scene = under_sails(state, "", "");
    const Actor *sails = scene_actor(scene, KIND_DATA_ENEMY);
    const Point hub = {sails->body.x, sails->body.y};

    assert_between(scene_await(scene, BUTTON_UP | BUTTON_FIRE, EVENT_HURT), 10, 110);
    assert_int_equal(scene->heard[EVENT_EXPLODE], 0);
    assert_int_equal(sails->body.x, hub.x);
    assert_int_equal(sails->body.y, hub.y);
}

/* Clockwise, the robot is met by the sail from the right. Reversed, by the one from below. */
static void reversed_they_come_from_the_other_side(void **state)
{
    Scene *clockwise = under_sails(state, "", "");
    Scene *reversed = under_sails(state, "reversed=true", "");

    clockwise->body->x += CELL;
    reversed->body->x += CELL;
    assert_true(scene_await(clockwise, 0, EVENT_HURT) + 10 < scene_await(reversed, 0, EVENT_HURT));
}

static void stopped_they_hurt_only_where_a_sail_is(void **state)
{
    Scene *scene = under_sails(state, "", "T");

    scene_hold(scene, 300, 0);
    assert_int_equal(scene->world.hits, 0);
    scene_await(scene, BUTTON_LEFT, EVENT_HURT);
    assert_between(scene->body->x - scene_actor(scene, KIND_DATA_ENEMY)->body.x, 0, 2 * CELL);
}

int main(void)
{
    return RUN_TESTS(TEST(they_turn_on_the_spot_and_hurt_whatever_is_fired),
                     TEST(reversed_they_come_from_the_other_side),
                     TEST(stopped_they_hurt_only_where_a_sail_is));
}
