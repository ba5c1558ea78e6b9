/* The game's own kinds/forge_press.json, in an arena like that of its level. */
#include <string.h>

#include "sim/behaviour/cable.h"
#include "sim/behaviour/interpreter.h"
#include "sim/shots.h"
#include "support/scene.h"

enum { ARENA_LEFT = 2 * CELL, ARENA_RIGHT = 22 * CELL, FLOOR_Y = 10 * CELL };
enum { SECOND_PHASE = 60, THIRD_PHASE = 30, WOUND = 10 };

static Scene *forge_with(void **state, const char *belts)
{
    return scene_from_rows(state, "! moves: flight,throw", belts,
 "! K = forge_press size=20x-12",
                           "! > = conveyor_right", "! < = conveyor_left",
                           "! T = trigger boss_health=67", "  K", "", "   T", "", "", "", "", "",
                           "", "            P", "88888>>>>888888<<<<8888",
                           "88888888888888888888888");
}

static Scene *forge(void **state)
{
    return forge_with(state, "! conveyor_speed: 3");
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

static bool is_open(Scene *scene)
{
    return boss_in_fight(&scene->world) && !strcmp(scene_animation(scene, boss(scene)), "open");
}

static int32_t damage_of(Scene *scene, Weapon weapon)
{
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, box_standing(actor->body.x, actor->body.y - 2 * CELL, PX(8), PX(8)),
                 (Blow){weapon, 0});
    return health - actor->health;
}

/* Plays on, from the stagger that leaves it this much health. */
static void skip_to(Scene *scene, int32_t health)
{
    scene_hold_until(scene, ASSIST_INVINCIBLE, is_open(scene));
    boss(scene)->health = (int16_t)(health + 1);
    assert_int_equal(damage_of(scene, WEAPON_GUN), 1);
    assert_int_equal(boss(scene)->state, BOSS_STAGGERED);
}

static void shots_hurt_it_only_while_it_is_stuck(void **state)
{
    Scene *scene = forge(state);

    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(damage_of(scene, WEAPON_GUN), 0);
    scene_hold_until(scene, 0, is_open(scene));
    assert_int_equal(damage_of(scene, WEAPON_GUN), 1);
}

/* The mark is the first thing that it spawns. */
static void it_stamps_where_it_has_marked_the_floor(void **state)
{
    Scene *scene = forge(state);
    Fixed marked_x;

    scene_hold_until(scene, BUTTON_RIGHT, boss_in_fight(&scene->world));
    scene_hold_until(scene, ASSIST_INVINCIBLE | BUTTON_LEFT, scene_count(scene, KIND_DATA_ENEMY));
    marked_x = scene_actor(scene, KIND_DATA_ENEMY)->body.x;
    assert_between(scene_actor(scene, KIND_DATA_ENEMY)->body.y, FLOOR_Y - PX(12), FLOOR_Y + PX(12));
    scene_hold(scene, 40, ASSIST_INVINCIBLE);
    assert_between(boss(scene)->body.y, 0, FLOOR_Y - 4 * CELL);
    scene_hold_until(scene, ASSIST_INVINCIBLE, boss(scene)->body.y >= FLOOR_Y);
    assert_between(boss(scene)->body.x, marked_x - PX(2), marked_x + PX(2));
}

/* Whether a running jump from `x` gets over the fire unhurt. */
static bool clears_the_fire(Scene *scene, Fixed x)
{
    enum { FLAMES = 5 };
    int32_t health;

    scene_start_at(scene, ARENA_LEFT + CELL, FLOOR_Y);
    scene_hold_until(scene, ASSIST_INVINCIBLE, is_open(scene));
    boss(scene)->health -= WOUND;
    scene_hold_until(scene, ASSIST_INVINCIBLE, scene_count(scene, KIND_DATA_ENEMY) >= FLAMES);
    scene->body->x = ARENA_LEFT + 3 * CELL;
    health = scene->robot->health;
    scene_hold_until(scene, BUTTON_RIGHT, scene->body->x >= x);
    scene_step(scene, BUTTON_RIGHT | BUTTON_JUMP);
    scene_hold_until(scene, BUTTON_RIGHT | BUTTON_JUMP, scene->body->grounded);
    return scene->robot->health == health;
}

static void only_a_jump_from_a_belt_clears_its_fire(void **state)
{
    const Fixed belt_end = ARENA_LEFT + 7 * CELL;
    Scene *scene = forge(state);

    assert_true(clears_the_fire(scene, belt_end - CELL - CELL / 2));
    assert_true(clears_the_fire(scene, belt_end - CELL / 2));
    scene = forge_with(state, "! conveyor_speed: 0");
    for (Fixed x = belt_end - CELL; x <= belt_end + CELL / 2; x += PX(5))
        assert_false(clears_the_fire(scene, x));
}

static void in_the_second_phase_only_its_rope_can_be_hurt(void **state)
{
    Scene *scene = forge(state);
    Sim sim = scene_sim(scene);

    skip_to(scene, SECOND_PHASE);
    scene_hold_until(scene, ASSIST_INVINCIBLE, cable_holds(&scene->level, boss(scene)));
    assert_int_equal(scene_count(scene, KIND_DATA_FLYER), 2);
    assert_int_equal(damage_of(scene, WEAPON_GUN), 0);
    assert_int_equal(damage_of(scene, WEAPON_ROTOR), 0);
    assert_int_equal(damage_of(scene, WEAPON_DIVE), 0);
    assert_true(cable_cut(&sim, boss(scene), cable_box(&scene->world, &scene->level, boss(scene)),
                          (Blow){WEAPON_ROTOR, 0}));
    assert_int_equal(boss(scene)->health, SECOND_PHASE - WOUND);
}

static void only_a_dive_finishes_it(void **state)
{
    Scene *scene = forge(state);

    skip_to(scene, THIRD_PHASE);
    for (int32_t left = THIRD_PHASE; left > 0; left -= WOUND) {
        scene_hold(scene, GRACE_TICKS, ASSIST_INVINCIBLE);
        scene_hold_until(scene, ASSIST_INVINCIBLE, is_open(scene));
        assert_int_equal(damage_of(scene, WEAPON_GUN), 0);
        assert_int_equal(damage_of(scene, WEAPON_ROTOR), 0);
        assert_int_equal(damage_of(scene, WEAPON_DIVE), WOUND);
    }
    scene_hold_until(scene, 0, scene->world.status == STATUS_COMPLETE);
}

static bool has_trigger_fired(const Scene *scene)
{
    return world_has_bit(&scene->world, scene->level.triggers[0].spawn->bit);
}

static void a_trigger_waits_for_its_health_and_fires_again_after_a_death(void **state)
{
    Scene *scene = forge(state);

    scene_hold_until(scene, 0, is_open(scene));
    boss(scene)->health = SECOND_PHASE + 1;
    scene_step(scene, 0);
    assert_false(has_trigger_fired(scene));

    scene_hold(scene, 40, 0);
    skip_to(scene, SECOND_PHASE);
    scene_step(scene, 0);
    assert_true(has_trigger_fired(scene));

    scene_await(scene, BUTTON_RETRY, EVENT_RESPAWN);
    scene_hold(scene, 2, 0);
    assert_int_equal(scene->heard[EVENT_TRIGGER], 2);
    assert_int_equal(boss(scene)->health, SECOND_PHASE);
}

/* The robot goes to `x`, turns to the middle, and then holds `held`. */
static void expect_death_in_the_first_phase(Scene *scene, Fixed x, Buttons held)
{
    const Fixed middle = (ARENA_LEFT + ARENA_RIGHT) / 2;

    scene_start_at(scene, middle, FLOOR_Y);
    scene_step(scene, 0);
    scene->body->x = x;
    scene_step(scene, x < middle ? BUTTON_RIGHT : BUTTON_LEFT);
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
    Scene *scene = forge(state);

    for (Fixed x = ARENA_LEFT + PX(14); x <= ARENA_RIGHT - PX(14); x += PX(12)) {
        for (int32_t i = 0; i < COUNT_OF(holds); i++)
            expect_death_in_the_first_phase(scene, x, holds[i]);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(shots_hurt_it_only_while_it_is_stuck), TEST(it_stamps_where_it_has_marked_the_floor),
        TEST(only_a_jump_from_a_belt_clears_its_fire),
        TEST(in_the_second_phase_only_its_rope_can_be_hurt), TEST(only_a_dive_finishes_it),
        TEST(a_trigger_waits_for_its_health_and_fires_again_after_a_death), TEST(no_spot_is_safe));
}
