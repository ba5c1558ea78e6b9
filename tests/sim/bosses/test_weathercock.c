/* The game's own kinds/weathercock.json, in the arena that it is made for. */
#include <string.h>

#include "sim/behaviour/interpreter.h"
#include "sim/shots.h"
#include "support/scene.h"

enum { ARENA_LEFT = 7 * CELL, ARENA_RIGHT = 27 * CELL, FLOOR_Y = 12 * CELL };

#define HEAD ((Box){PX(-4), PX(-120), PX(4), PX(-112)})
#define BELLY ((Box){PX(-4), PX(-60), PX(4), PX(-52)})

static Scene *arena(void **state)
{
    return scene_from_rows(state, "! moves: flight", "! W = weathercock size=20x-12",
                           "! F = fan size=2x9", "! r = rotor", "", "       W", "", "", "", "", "",
                           "", "        r                r", "", "",
                           "        F        P      F      E", "8888888888888888888888888888888888",
                           "8888888888888888888888888888888888");
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

static bool is_dizzy(Scene *scene)
{
    return boss_in_fight(&scene->world) && !strcmp(scene_animation(scene, boss(scene)), "dizzy");
}

static int32_t damage_of(Scene *scene, Box box, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, box_moved(box, actor->body.x, actor->body.y), (Blow){weapon, 0});
    return health - actor->health;
}

static void only_its_head_is_hurt_and_only_while_it_is_dizzy(void **state)
{
    Scene *scene = arena(state);

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(damage_of(scene, HEAD, WEAPON_GUN), 0);
    assert_int_equal(damage_of(scene, HEAD, WEAPON_DIVE), 0);
    scene_hold_until(scene, 0, is_dizzy(scene));
    assert_int_equal(damage_of(scene, BELLY, WEAPON_GUN), 0);
    assert_int_equal(damage_of(scene, HEAD, WEAPON_GUN), 1);
    assert_int_equal(damage_of(scene, HEAD, WEAPON_DIVE), 12);
}

/* The robot walks to `x` during the entrance, turns to the middle, and then holds `held`. */
static void expect_death_in_the_first_phase(Scene *scene, Fixed x, Buttons held)
{
    const Fixed middle = (ARENA_LEFT + ARENA_RIGHT) / 2;

    scene_start_at(scene, middle, FLOOR_Y);
    scene_hold(scene, int_abs(x - middle) / PX(5), x < middle ? BUTTON_LEFT : BUTTON_RIGHT);
    scene_step(scene, x < middle ? BUTTON_RIGHT : BUTTON_LEFT);
    scene_hold(scene, 30, 0);
    scene_await(scene, held, EVENT_DIE);
    assert_int_equal(boss_phase(&scene->level, boss(scene)), 0);
}

static void no_spot_is_safe(void **state)
{
    static const Buttons holds[] = {0,
                                    BUTTON_DOWN,
                                    BUTTON_FIRE,
                                    BUTTON_FIRE | BUTTON_UP,
                                    BUTTON_FIRE | BUTTON_DOWN,
                                    BUTTON_FIRE | BUTTON_JUMP};
    Scene *scene = arena(state);

    for (Fixed x = ARENA_LEFT; x <= ARENA_RIGHT; x += CELL / 2) {
        for (int32_t i = 0; i < COUNT_OF(holds); i++)
            expect_death_in_the_first_phase(scene, x, holds[i]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(only_its_head_is_hurt_and_only_while_it_is_dizzy), TEST(no_spot_is_safe));
}
