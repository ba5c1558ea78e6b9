/* The game's own kinds/stoker.json, in the arena that it is made for. */
#include <string.h>

#include "sim/bosses/boss.h"
#include "sim/shots.h"
#include "support/scene.h"

enum { ARENA_LEFT = 7 * CELL, ARENA_RIGHT = 27 * CELL, FLOOR_Y = 13 * CELL };
enum { MIDDLE = (ARENA_LEFT + ARENA_RIGHT) / 2, HEALTH = 3 };

static Scene *arena(void **state)
{
    return scene_from_rows(state, "! moves: flight,throw,rotors", "! W = stoker size=20x-11", "8",
                           "8", "8888888888888888888888888888888888", "       W", "", "", "", "",
                           "", "", "", "", "          P                    E",
                           "8888888888888888888888888888888888",
                           "8888888888888888888888888888888888");
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

static bool shows(Scene *scene, const char *animation)
{
    return boss_in_fight(&scene->world) && !strcmp(scene_animation(scene, boss(scene)), animation);
}

static bool is_open(Scene *scene)
{
    return shows(scene, "feed") || shows(scene, "vent");
}

static void await_opening(Scene *scene)
{
    scene_hold_until(scene, ASSIST_INVINCIBLE, !is_open(scene));
    scene_hold_until(scene, ASSIST_INVINCIBLE, is_open(scene));
}

static int32_t damage_of(Scene *scene, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, actor_shape(&scene->level, actor).bounds, (Blow){weapon, 0});
    return health - actor->health;
}

/* Tries every wrong weapon and then the right one. Returns whether that was the dart. */
static bool wound_at_next_opening(Scene *scene)
{
    await_opening(scene);

    const bool feeds = shows(scene, "feed");
    assert_int_equal(damage_of(scene, WEAPON_GUN), 0);
    assert_int_equal(damage_of(scene, WEAPON_ROTOR), 0);
    assert_int_equal(damage_of(scene, feeds ? WEAPON_BOMB : WEAPON_RAM), 0);
    assert_int_equal(damage_of(scene, feeds ? WEAPON_RAM : WEAPON_BOMB), 1);
    return feeds;
}

static void he_takes_a_dart_then_a_bomb_then_either(void **state)
{
    Scene *scene = arena(state);

    assert_true(wound_at_next_opening(scene));
    assert_false(wound_at_next_opening(scene));
    wound_at_next_opening(scene);
    scene_hold_until(scene, 0, !boss_in_fight(&scene->world));
    assert_int_equal(scene->world.status, STATUS_PLAYING);
    assert_int_equal(scene_count(scene, KIND_DATA_FLYER), 0);
}

static void a_standing_shot_wins_a_dart_and_a_jump_sends_it_through_him(void **state)
{
    Scene *scene = arena(state);

    await_opening(scene);
    scene->body->x = MIDDLE - 8 * CELL;
    scene_await(scene, BUTTON_RIGHT | BUTTON_FIRE, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_DART);
    scene_hold(scene, 18, BUTTON_JUMP);
    scene_step(scene, 0);
    scene_await(scene, BUTTON_JUMP, EVENT_BOSS_HIT);
    assert_int_equal(boss(scene)->health, HEALTH - 1);
}

static void a_lifter_from_his_escort_reaches_his_funnel_in_time(void **state)
{
    Scene *scene = arena(state);

    wound_at_next_opening(scene);
    await_opening(scene);
    scene->body->x = MIDDLE - PX(215);
    scene_await(scene, BUTTON_UP | BUTTON_FIRE, EVENT_EXPLODE);
    scene_await(scene, BUTTON_JUMP, EVENT_ROTOR_CATCH);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_LIFTER);
    scene_hold_until(scene, BUTTON_JUMP | BUTTON_RIGHT,
                     scene->body->x > boss(scene)->body.x - CELL);
    scene_await(scene, BUTTON_JUMP | BUTTON_DOWN | BUTTON_FIRE, EVENT_BOSS_HIT);
    assert_int_equal(boss(scene)->health, HEALTH - 2);
}

static void no_spot_is_safe_in_any_phase(void **state)
{
    static const Buttons holds[] = {0, BUTTON_DOWN, BUTTON_FIRE, BUTTON_FIRE | BUTTON_UP};
    Scene *scene = arena(state);

    for (Fixed x = ARENA_LEFT + PX(14); x <= ARENA_RIGHT - PX(14); x += PX(772) / 20) {
        for (int32_t i = 0; i < 3 * COUNT_OF(holds); i++) {
            const int32_t health = HEALTH - i / COUNT_OF(holds);

            scene_start_at(scene, MIDDLE, FLOOR_Y);
            scene_hold(scene, 10, 0);
            boss(scene)->health = (int16_t)health;
            scene->body->x = x;
            scene_await(scene, holds[i % COUNT_OF(holds)], EVENT_DIE);
            assert_int_equal(boss(scene)->health, health);
        }
    }
}

int main(void)
{
    return RUN_TESTS(TEST(he_takes_a_dart_then_a_bomb_then_either),
                     TEST(a_standing_shot_wins_a_dart_and_a_jump_sends_it_through_him),
                     TEST(a_lifter_from_his_escort_reaches_his_funnel_in_time),
                     TEST(no_spot_is_safe_in_any_phase));
}
