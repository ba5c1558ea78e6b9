/* The game's own kinds/commodore.json, on a deck like that of his level. */
#include <string.h>

#include "sim/behaviour/interpreter.h"
#include "sim/shots.h"
#include "support/scene.h"

enum { ARENA_LEFT = 2 * CELL, ARENA_RIGHT = 50 * CELL, FLOOR_Y = 19 * CELL };

#define ENGINE ((Box){PX(-4), PX(-160), PX(4), PX(-152)})
#define HULL ((Box){PX(-4), PX(-60), PX(4), PX(-52)})

static Scene *deck(void **state)
{
    return scene_from_rows(state, "! moves: flight", "! K = commodore size=48x-20",
                           "! F = fan size=2x7", "  K", "", "", "", "", "", "", "", "", "", "", "",
                           "", "", "", "", "", "",
                           "           F        P    F             F            E",
                           "88888888888888888888888888888888888888888888888888888");
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

static bool shows(Scene *scene, const char *animation)
{
    return boss_in_fight(&scene->world) && !strcmp(scene_animation(scene, boss(scene)), animation);
}

static int32_t damage_of(Scene *scene, Box box, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, box_moved(box, actor->body.x, actor->body.y), (Blow){weapon, 0});
    return health - actor->health;
}

static void only_a_dive_on_his_open_engine_hurts_him(void **state)
{
    Scene *scene = deck(state);

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(damage_of(scene, ENGINE, WEAPON_DIVE), 0);
    scene_hold_until(scene, 0, shows(scene, "gloat"));
    assert_int_equal(damage_of(scene, ENGINE, WEAPON_GUN), 0);
    assert_int_equal(damage_of(scene, HULL, WEAPON_DIVE), 0);
    scene_hold(scene, GRACE_TICKS, 0);
    assert_int_equal(damage_of(scene, ENGINE, WEAPON_DIVE), 1);
}

static void he_keeps_the_great_rotor_until_he_is_beaten(void **state)
{
    Scene *scene = deck(state);
    const Robot *robot = &scene->world.robot;

    scene_hold_until(scene, 0, shows(scene, "gloat"));
    assert_int_equal(damage_of(scene, ENGINE, WEAPON_DIVE), 1);
    assert_true(robot->rotor > 0);
    assert_int_equal(robot->rotor_kind, ROTOR_GLIDER);

    boss(scene)->health = 1;
    boss(scene)->count = 0;
    assert_int_equal(damage_of(scene, ENGINE, WEAPON_DIVE), 1);
    scene_hold_until(scene, 0, !boss_in_fight(&scene->world));
    assert_int_equal(robot->rotor_kind, ROTOR_GREAT);
    assert_int_equal(scene->world.status, STATUS_PLAYING);
}

static void land_a_dive(Scene *scene, int32_t health_before)
{
    scene_hold_until(scene, 0, shows(scene, "gloat"));
    boss(scene)->health = (int16_t)health_before;
    assert_int_equal(damage_of(scene, ENGINE, WEAPON_DIVE), 1);
}

static void a_death_costs_only_the_phase_in_hand(void **state)
{
    Scene *scene = deck(state);

    land_a_dive(scene, 7);
    boss(scene)->health = 4;
    scene_await(scene, BUTTON_RETRY, EVENT_RESPAWN);
    scene_await(scene, 0, EVENT_WARN);
    assert_true(shows(scene, "warn_bombs"));
    assert_int_equal(boss(scene)->health, 6);
    assert_non_null(scene_actor(scene, KIND_DATA_FLYER));
}

static void the_robot_cannot_leave_his_defeat_behind(void **state)
{
    Scene *scene = deck(state);
    const World *world = &scene->world;

    land_a_dive(scene, 1);
    while (boss_in_fight(world)) {
        assert_in_range(boss(scene)->body.x - world->camera.x, PX(50), PX(VIEW_WIDTH - 50));
        scene_step(scene, BUTTON_LEFT);
    }
}

/* The robot walks to `x`, turns to the middle, and then holds `held`. */
static void expect_death_unhurt(Scene *scene, Fixed x, Buttons held)
{
    const Fixed middle = (ARENA_LEFT + ARENA_RIGHT) / 2;

    scene_start_at(scene, middle, FLOOR_Y);
    scene_hold(scene, int_abs(x - middle) / PX(5), x < middle ? BUTTON_LEFT : BUTTON_RIGHT);
    scene_step(scene, x < middle ? BUTTON_RIGHT : BUTTON_LEFT);
    scene_hold(scene, 30, 0);
    scene_await(scene, held, EVENT_DIE);
    assert_int_equal(boss_health_bar(&scene->level, boss(scene)), FIXED_ONE);
}

static void no_spot_is_safe(void **state)
{
    static const Buttons holds[] = {0,
                                    BUTTON_DOWN,
                                    BUTTON_FIRE,
                                    BUTTON_FIRE | BUTTON_UP,
                                    BUTTON_FIRE | BUTTON_DOWN,
                                    BUTTON_FIRE | BUTTON_JUMP};
    Scene *scene = deck(state);

    for (Fixed x = ARENA_LEFT; x <= ARENA_RIGHT; x += CELL / 2) {
        for (int32_t i = 0; i < COUNT_OF(holds); i++)
            expect_death_unhurt(scene, x, holds[i]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(only_a_dive_on_his_open_engine_hurts_him),
                     TEST(he_keeps_the_great_rotor_until_he_is_beaten),
                     TEST(a_death_costs_only_the_phase_in_hand),
                     TEST(the_robot_cannot_leave_his_defeat_behind), TEST(no_spot_is_safe));
}
