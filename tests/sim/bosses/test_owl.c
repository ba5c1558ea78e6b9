/* The game's own kinds/owl.json, in an arena of one view. */
#include <string.h>

#include "sim/bosses/boss.h"
#include "sim/shots.h"
#include "support/scene.h"

enum { ARENA_LEFT = 2 * CELL, ARENA_RIGHT = 22 * CELL, ARENA_TOP = CELL, FLOOR_Y = 12 * CELL };

static Scene *arena(void **state)
{
    return scene_from_rows(state, "! moves: flight", "! W = owl size=20x-12",
                           "! P = start air=great", "8", "  W", "", "", "", "", "",
                           "        P", "", "", "", "                         E",
                           "88888888888888888888888888", "88888888888888888888888888");
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

static bool shows(Scene *scene, const char *animation)
{
    return boss_in_fight(&scene->world) && !strcmp(scene_animation(scene, boss(scene)), animation);
}

static int32_t damage_of(Scene *scene, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, actor_shape(&scene->level, actor).bounds, (Blow){weapon, 0});
    return health - actor->health;
}

static void a_dash_hurts_it_only_while_it_is_dazed(void **state)
{
    Scene *scene = arena(state);

    scene_step(scene, BUTTON_FIRE);
    scene_hold_until(scene, 0, shows(scene, "fire"));
    assert_int_equal(damage_of(scene, WEAPON_DIVE), 0);
    assert_int_equal(damage_of(scene, WEAPON_GUN), 1);
    scene_hold_until(scene, 0, shows(scene, "stagger"));
    scene_step(scene, 0);
    assert_int_equal(damage_of(scene, WEAPON_DIVE), 45);
}

static void holding_fire_in_one_place_ends_in_the_first_phase(void **state)
{
    Scene *scene = arena(state);

    for (Fixed x = ARENA_LEFT + PX(20); x < ARENA_RIGHT; x += 2 * CELL) {
        for (Fixed y = ARENA_TOP + PX(70); y < FLOOR_Y; y += CELL) {
            scene_start_at(scene, ARENA_LEFT + 6 * CELL, FLOOR_Y - 4 * CELL);
            scene_hold(scene, 10, BUTTON_FIRE);
            scene->body->x = x;
            scene->body->y = y;
            scene_await(scene, BUTTON_FIRE, EVENT_DIE);
            assert_int_equal(boss_phase(&scene->level, boss(scene)), 0);
        }
    }
}

int main(void)
{
    return RUN_TESTS(TEST(a_dash_hurts_it_only_while_it_is_dazed),
                     TEST(holding_fire_in_one_place_ends_in_the_first_phase));
}
