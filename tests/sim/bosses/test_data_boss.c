#include "sim/behaviour/interpreter.h"
#include "sim/shots.h"
#include "support/pack.h"
#include "support/scene.h"

#define FLOOR "888888888888888888888888888888888888888888888888888888888888"

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

/* Its arena is columns 10 to 30, and the fight has begun. */
static Scene *in_a_fight(void **state, const char *keys)
{
    pack_write("kinds/x.json", test_format("{'sprite':'hopper','size':[80,80],%s}", keys));
    Scene *scene = scene_from_rows(state, "! moves: flight", "! x = x", "        P           x                 C    D   E", FLOOR);

    scene_hold_until(scene, BUTTON_RIGHT, boss_in_fight(&scene->world));
    scene_await(scene, 0, EVENT_BOSS_ROAR);
    return scene;
}

static bool strike(Scene *scene, Box box, Weapon weapon)
{
    Sim sim = scene_sim(scene);

    return shots_strike(&sim, boss(scene), box_moved(box, boss(scene)->body.x, boss(scene)->body.y),
                        (Blow){weapon, 0});
}

#define MIDDLE ((Box){PX(-2), PX(-20), PX(2), PX(-16)})
#define MINI "'figures':{'ends_level':false,'health':3},"

static void each_phase_starts_in_its_own_state_and_none_is_skipped(void **state)
{
    static const char *const starts[] = {"a", "b", "c", "b", "a"};
    Scene *scene = in_a_fight(
        state, "'hurt_by':['shot "
               "999'],'figures':{'health':23,'ends_level':false},'states':{'a':{},'b':{},'c':{}},"
               "'boss':{'phases':[{},{'start':'b'},{'start':'c'},{'start':'b'},{'start':'a'}]}");

    for (int32_t phase = 0; phase < COUNT_OF(starts); phase++) {
        scene_hold_until(scene, 0, boss(scene)->state >= BOSS_FIGHTING);
        assert_int_equal(boss_phase(&scene->level, boss(scene)), phase);
        assert_string_equal(behaviour_state(&scene->level, boss(scene))->name, starts[phase]);
        assert_true(strike(scene, MIDDLE, WEAPON_GUN));
    }
    assert_int_equal(boss(scene)->state, BOSS_DYING);
}

static void armour_clanks_and_only_the_weak_point_hurts(void **state)
{
    Scene *scene = in_a_fight(
        state,
        MINI "'states':{'a':{}},'boss':{'armour':[-40,-80,40,0],'weak_point':[-20,-110,20,-70]}");

    assert_true(strike(scene, MIDDLE, WEAPON_GUN));
    assert_int_equal(boss(scene)->health, 3);
    assert_true(strike(scene, box_moved(MIDDLE, 0, PX(-80)), WEAPON_GUN));
    assert_int_equal(boss(scene)->health, 2);
}

static void a_dive_hurts_once_and_takes_a_rotor(void **state)
{
    Scene *scene =
        in_a_fight(state, MINI "'rotor':'glider','hurt_by':['dive'],'states':{'a':{}},'boss':{}");

    strike(scene, MIDDLE, WEAPON_GUN);
    assert_int_equal(boss(scene)->health, 3);
    strike(scene, MIDDLE, WEAPON_DIVE);
    strike(scene, MIDDLE, WEAPON_DIVE);
    assert_int_equal(boss(scene)->health, 2);
    assert_true(scene->robot->rotor > 0);
}

static void places_are_in_the_arena_and_its_ends_are_walls(void **state)
{
    Scene *scene = in_a_fight(
        state, MINI "'flies':true,'do':['harmless'],'boss':{},'states':{"
                    "'a':{'do':['fly 6 to=right x=100 y=-200'],'when':{'arrived':'b'}},"
                    "'b':{'do':['face left','dash 12'],'when':{'wall':'c'}},'c':{'do':['fall']}}");
    const Box arena = scene->world.arena;

    assert_int_equal(arena.right - arena.left, PX(VIEW_WIDTH));
    scene_await(scene, 0, EVENT_DIVE);
    assert_between(boss(scene)->body.x, arena.right - PX(119), arena.right - PX(105));
    assert_between(boss(scene)->body.y, scene->floor_y - PX(207), scene->floor_y - PX(193));
    scene_hold_until(scene, 0, boss(scene)->body.grounded);
    assert_int_equal(boss(scene)->body.x, arena.left + PX(40));
    assert_int_equal(boss(scene)->body.y, scene->floor_y);
}

static void a_mini_boss_opens_its_arena_and_its_door_and_stays_beaten(void **state)
{
    Scene *scene = in_a_fight(state, MINI "'states':{'a':{}},'boss':{}");

    scene_hold_until(scene, BUTTON_FIRE, !boss_in_fight(&scene->world));
    assert_int_equal(scene->world.status, STATUS_PLAYING);
    scene_retry(scene);
    assert_int_equal(scene_count(scene, KIND_DATA_BOSS), 1);

    scene_hold_until(scene, BUTTON_RIGHT, boss_in_fight(&scene->world));
    scene_hold_until(scene, BUTTON_FIRE, !boss_in_fight(&scene->world));
    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_retry(scene);
    scene_hold(scene, 150, BUTTON_LEFT);
    assert_null(boss_in_fight(&scene->world));
    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
}

static void a_built_in_boss_need_not_end_the_level(void **state)
{
    pack_write("kinds/x.json", "{'base':'giant','figures':{'ends_level':false,'health':1}}");
    Scene *scene =
        scene_from_rows(state, "! x = x", "             P      x                 E", FLOOR);
    Sim sim = scene_sim(scene);

    scene_await(scene, 0, EVENT_BOSS_ROAR);
    Actor *giant = scene_actor(scene, KIND_GIANT);
    shots_strike(&sim, giant, actor_shape(&scene->level, giant).bounds, (Blow){0});
    scene_hold_until(scene, 0, !boss_in_fight(&scene->world));
    assert_int_equal(scene->world.status, STATUS_PLAYING);
    scene_await(scene, BUTTON_RIGHT, EVENT_WIN);
    assert_true(scene->body->x > 37 * CELL);
}

int main(void)
{
    return RUN_TESTS(TEST(each_phase_starts_in_its_own_state_and_none_is_skipped),
                     TEST(armour_clanks_and_only_the_weak_point_hurts),
                     TEST(a_dive_hurts_once_and_takes_a_rotor),
                     TEST(places_are_in_the_arena_and_its_ends_are_walls),
                     TEST(a_mini_boss_opens_its_arena_and_its_door_and_stays_beaten),
                     TEST(a_built_in_boss_need_not_end_the_level));
}
