/* The game's own kinds/foreman.json, in the arena that it is made for. */
#include <string.h>

#include "sim/behaviour/cable.h"
#include "sim/bosses/boss.h"
#include "sim/shots.h"
#include "support/scene.h"

enum { ARENA_LEFT = 7 * CELL, ARENA_RIGHT = 27 * CELL, FLOOR_Y = 12 * CELL };
enum { MIDDLE = (ARENA_LEFT + ARENA_RIGHT) / 2, RAIL_Y = FLOOR_Y - 8 * CELL };

static Scene *arena(void **state)
{
    return scene_from_rows(state, "! moves: flight,throw", "! W = foreman size=20x-9",
                           "! F = fan size=2x8", "! r = rotor", "8", "8", "8",
                           "8888888mmmmmmmmmmmmmmmmmmmm8888888", "       W", "", "", "", "",
                           "          r            r", "", "        F        P      F      E",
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

static int32_t damage_of(Scene *scene, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, actor_shape(&scene->level, actor).bounds, (Blow){weapon, 0});
    return health - actor->health;
}

/* Puts the robot just under the rail, where jump takes hold. */
static void cling_at(Scene *scene, Fixed x)
{
    scene->body->x = x;
    scene->body->y = RAIL_Y + PX(60);
    scene->body->grounded = false;
    scene_hold_until(scene, BUTTON_JUMP, scene->robot->clinging);
}

static void only_a_throw_across_his_cable_opens_him(void **state)
{
    Scene *scene = arena(state);

    scene_hold_until(scene, 0, shows(scene, "heft"));
    assert_true(cable_holds(&scene->level, boss(scene)));
    assert_int_equal(damage_of(scene, WEAPON_GUN), 0);
    assert_int_equal(damage_of(scene, WEAPON_ROTOR), 0);
    assert_int_equal(damage_of(scene, WEAPON_DIVE), 0);
    cling_at(scene, MIDDLE - 4 * CELL);
    scene->robot->rotor = 180;
    scene_step(scene, BUTTON_JUMP | BUTTON_THROW);
    scene_await(scene, BUTTON_JUMP, EVENT_ROPE_CUT);
    scene_hold_until(scene, BUTTON_JUMP, shows(scene, "down"));
    assert_int_equal(boss(scene)->health, 56);
    assert_int_equal(boss(scene)->body.y, FLOOR_Y);
    assert_int_equal(damage_of(scene, WEAPON_GUN), 1);
    assert_int_equal(damage_of(scene, WEAPON_DIVE), 8);
    scene_hold_until(scene, BUTTON_JUMP, shows(scene, "rise"));
    assert_int_equal(damage_of(scene, WEAPON_GUN), 0);
}

/* The robot takes its place during the entrance, and then holds `held`. */
static void expect_death_with_him_unhurt(Scene *scene, Fixed x, Buttons held)
{
    scene_start_at(scene, MIDDLE, FLOOR_Y);
    scene_hold(scene, 10, 0);
    scene->body->x = x;
    if (held & BUTTON_JUMP)
        cling_at(scene, x);
    scene_await(scene, held, EVENT_DIE);
    assert_int_equal(boss(scene)->health, 60);
}

static void no_spot_on_the_floor_or_the_rail_is_safe(void **state)
{
    static const Buttons holds[] = {0, BUTTON_DOWN, BUTTON_FIRE, BUTTON_FIRE | BUTTON_UP,
                                    BUTTON_FIRE | BUTTON_JUMP};
    Scene *scene = arena(state);

    for (Fixed x = ARENA_LEFT + PX(14); x <= ARENA_RIGHT - PX(14); x += PX(772) / 40) {
        for (int32_t i = 0; i < COUNT_OF(holds); i++)
            expect_death_with_him_unhurt(scene, x, holds[i]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(only_a_throw_across_his_cable_opens_him),
                     TEST(no_spot_on_the_floor_or_the_rail_is_safe));
}
