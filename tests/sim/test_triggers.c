/* What sets a trigger off, its waves, and what a respawn keeps of it. */
#include "sim/switches.h"
#include "sim/triggers.h"
#include "support/scene.h"

#define MOVES "! moves: flight"
#define FLOOR "8888888888888888888888888888888888888888"

static bool is_on(const Scene *scene, int32_t trigger)
{
    return world_has_bit(&scene->world, scene->level.triggers[trigger].spawn->bit);
}

static void it_fires_once_when_the_robot_enters(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger", " P   T", FLOOR);

    scene_hold(scene, 60, 0);
    assert_false(is_on(scene, 0));
    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    assert_between(body_box(scene->body).right, 5 * CELL + 1, 5 * CELL + PX(5));
    scene_hold(scene, 40, BUTTON_RIGHT);
    scene_hold(scene, 80, BUTTON_LEFT);
    assert_true(is_on(scene, 0));
    assert_int_equal(scene->heard[EVENT_TRIGGER], 1);
}

static void one_that_repeats_is_a_pressure_plate(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger repeat=true size=2x1",
                                   "! D = door switch=@T", " P   T       D", FLOOR);

    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_hold(scene, 40, 0);
    assert_int_equal(scene_actor(scene, KIND_DOOR)->reach, 0);
    scene_hold(scene, 50, BUTTON_LEFT);
    assert_int_equal(scene_actor(scene, KIND_DOOR)->reach, CELL);
    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
}

static void a_switch_fires_it_after_its_delay_and_it_works_another(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! 1 = switch on_ticks=100",
                                   "! T = trigger switch=@? delay_ticks=25 works=@1",
                                   " P T  ?                   1", FLOOR);
    const uint16_t worked = (uint16_t)(scene->level.triggers[0].works - scene->level.spawns);

    scene_await(scene, BUTTON_RIGHT, EVENT_SWITCH);
    assert_int_equal(scene->heard[EVENT_TRIGGER], 0);
    assert_int_equal(scene_await(scene, 0, EVENT_TRIGGER), 25);
    assert_int_equal(switch_ticks_left(&scene->world, worked), 100);
}

static void a_door_with_no_switch_of_its_own_never_takes_a_trigger(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger", " P   TD     ?", FLOOR);

    assert_int_equal(scene->level.spawns[0].control->kind, KIND_SWITCH);
}

static Scene *wave_room(void **state)
{
    return scene_from_rows(state, MOVES, "! T = trigger", "! U = trigger cleared=@T",
                           "! w = walker wave=@T health=1 speed=0", "! o = nut wave=@T",
                           "               o", "U", "", " P T  C   w w", FLOOR);
}

static void count_fixture(void *context, const Actor *fixture)
{
    ++*(int32_t *)context;
}

static int32_t count_fixtures(const Scene *scene)
{
    int32_t count = 0;

    world_visit_fixtures(&scene->world, &scene->level, level_bounds(&scene->level), count_fixture,
                         &count);
    return count;
}

static void a_wave_waits_warns_and_then_appears(void **state)
{
    Scene *scene = wave_room(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_WAVE_WARN);
    scene_hold(scene, scene->level.triggers[1].figures->warn_ticks - 1, 0);
    assert_int_equal(scene_count(scene, KIND_WALKER) + count_fixtures(scene), 0);
    scene_step(scene, 0);
    assert_int_equal(scene_count(scene, KIND_WALKER), 2);
    assert_int_equal(count_fixtures(scene), 1);
    assert_int_equal(scene->heard[EVENT_WAVE_ARRIVE], 3);
}

static void a_wave_is_cleared_by_its_last_enemy_and_not_by_its_nuts(void **state)
{
    Scene *scene = wave_room(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_false(is_on(scene, 0));
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_true(is_on(scene, 0));
}

static void a_wave_of_pickups_is_cleared_by_taking_them(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger warn_ticks=0", "! o = nut wave=@T",
                                   "! U = trigger cleared=@T", "U P T  o   o", FLOOR);

    scene_await(scene, BUTTON_RIGHT, EVENT_NUT);
    assert_false(is_on(scene, 0));
    scene_await(scene, BUTTON_RIGHT, EVENT_NUT);
    assert_true(is_on(scene, 0));
}

static void a_wave_that_repeats_brings_its_enemies_back(void **state)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger repeat=true",
                                   "! w = walker wave=@T health=1 speed=0", " P   T    w", FLOOR);

    for (int32_t round = 0; round < 2; round++) {
        scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
        scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
        scene_hold(scene, 30, BUTTON_LEFT);
    }
    assert_int_equal(scene->heard[EVENT_WAVE_ARRIVE], 2);
}

static void a_death_before_a_checkpoint_takes_a_wave_back(void **state)
{
    Scene *scene = wave_room(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_TRIGGER);
    scene_await(scene, 0, EVENT_WAVE_ARRIVE);
    scene_retry(scene);
    scene_hold(scene, 100, 0);
    assert_false(is_on(scene, 1));
    assert_int_equal(scene_count(scene, KIND_WALKER), 0);
}

static void a_checkpoint_in_a_warning_gives_the_warning_again(void **state)
{
    Scene *scene = wave_room(state);

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    assert_int_equal(scene->heard[EVENT_WAVE_ARRIVE], 0);
    scene_retry(scene);
    assert_int_equal(scene_count(scene, KIND_WALKER), 0);
    scene_await(scene, 0, EVENT_WAVE_ARRIVE);
    assert_int_equal(scene_count(scene, KIND_WALKER), 2);
}

static void a_checkpoint_in_a_delay_does_not_lose_the_trigger(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES, "! T = trigger delay_ticks=600", " P T    C", FLOOR);

    scene_await(scene, BUTTON_RIGHT, EVENT_CHECKPOINT);
    scene_retry(scene);
    assert_between(scene_await(scene, 0, EVENT_TRIGGER), 598, 600);
}

static void refill_keeps_a_rotor_full(void **state)
{
    Scene *scene =
        scene_in_the_sky(state, "flight\n! T = trigger refill=true size=-3x3", "glider", "T");
    const int32_t full = scene->robot->rotor;

    scene_hold(scene, 100, BUTTON_JUMP);
    assert_true(scene->robot->gliding);
    assert_int_equal(scene->robot->rotor, full);
}

/* Light and music ------------------------------------------------------------------------------ */

static Scene *dusk(void **state)
{
    /* The later one in the map is the first to fire. */
    return scene_from_rows(state, MOVES, "! 1 = trigger darkness=100 music=boss",
                           "! 2 = trigger light=#ff8000 music=none", "! 3 = trigger darkness=0",
                           "  3      C   2    1   P", FLOOR);
}

static int32_t holder(const World *world, const Scene *scene, Channel channel)
{
    return (int32_t)(world_channel(world, &scene->level, channel) - scene->level.triggers);
}

static void the_light_eases_to_the_last_that_fired(void **state)
{
    Scene *scene = dusk(state);
    const uint8_t *dimming = scene->world.looks.dimming;

    scene_await(scene, BUTTON_LEFT, EVENT_TRIGGER);
    assert_between(dimming[0], 1, 8);
    scene_hold(scene, 150, 0);
    assert_between(dimming[0], 235, 255);
    scene_await(scene, BUTTON_LEFT, EVENT_TRIGGER);
    scene_hold(scene, 150, 0);
    assert_memory_equal(dimming, ((uint8_t[]){0xff, 0x7f, 0}), 3);
}

static void a_respawn_and_a_saved_checkpoint_have_their_light_and_music_at_once(void **state)
{
    Scene *scene = dusk(state);
    World resumed;

    scene_await(scene, BUTTON_LEFT, EVENT_CHECKPOINT);
    scene_await(scene, BUTTON_LEFT, EVENT_TRIGGER);
    assert_int_equal(holder(&scene->world, scene, CHANNEL_LIGHT), 0);
    world_resume(&resumed, &scene->level, &scene->world.saved, 0, 0);
    scene_retry(scene);
    for (const World *world = &resumed; world; world = world == &resumed ? &scene->world : NULL) {
        assert_int_equal(holder(world, scene, CHANNEL_LIGHT), 1);
        assert_int_equal(holder(world, scene, CHANNEL_MUSIC), 1);
        assert_memory_equal(world->looks.dimming, ((uint8_t[]){0xff, 0x7f, 0}), 3);
    }
}

static void a_level_that_starts_in_the_dark_never_shows_daylight(void **state)
{
    Scene *scene =
        scene_from_rows(state, MOVES, "! T = trigger darkness=100 size=3x1", "TP", FLOOR);

    assert_between(scene->world.looks.dimming[2], 240, 255);
}

static void an_edit_of_the_level_keeps_the_light(void **state)
{
    Scene *scene = dusk(state);
    World carried;

    scene_await(scene, BUTTON_LEFT, EVENT_TRIGGER);
    scene_hold(scene, 20, BUTTON_LEFT);
    world_carry(&carried, &scene->level, &scene->world, scene->level.start);
    assert_int_equal(holder(&carried, scene, CHANNEL_LIGHT), 2);
}

/* Hashes --------------------------------------------------------------------------------------- */

typedef struct Hashes {
    uint64_t layout, rules, world;
} Hashes;

static Hashes hashes_of(void **state, const char *legend, const char *sky)
{
    Scene *scene = scene_from_rows(state, MOVES, "! T = trigger", "! D = door switch=@T", legend,
                                   sky, " P  o  T C  D   X  w", FLOOR);
    Hashes hashes = {scene->level.layout_hash, scene->level.rules_hash, 0};

    for (int32_t tick = 0; tick < 200; tick++) {
        scene_step(scene, BUTTON_RIGHT | BUTTON_FIRE);
        hashes.world = hashes.world * 31 + world_hash(&scene->world, &scene->level);
    }
    return hashes;
}

static void what_only_shows_or_sounds_is_in_no_hash(void **state)
{
    const Hashes plain = hashes_of(state, "", "");
    const Hashes dressed = hashes_of(
        state,
        "! T = trigger text=Hello shake_ticks=30 darkness=50 music=boss\n"
        "! a = trigger size=9x-2 delay_ticks=9 light=#ff0000 speaker=Pip portrait=talker text=Hi\n"
        "! b = trigger switch=@a repeat=true music=none\n"
        "! t = talker text=Hey wave=@T\n"
        "! l = lamp radius=90",
        " a b t l");

    assert_memory_equal(&plain, &dressed, sizeof plain);
}

static void a_collapses_step_is_in_the_layout_and_its_tip_is_not(void **state)
{
#define FRONT "! T = trigger collapse=@D collapse_vx=2"
    const Hashes plain = hashes_of(state, FRONT, "");
    const Hashes tipped = hashes_of(state, FRONT " collapse_tip=20", "");

    assert_memory_equal(&plain, &tipped, sizeof plain);
    assert_int_not_equal(hashes_of(state, FRONT " collapse_step=2", "").layout, plain.layout);
    assert_int_not_equal(hashes_of(state, FRONT " collapse_hurries=true", "").layout, plain.layout);
}

static void what_affects_play_changes_the_layout(void **state)
{
    static const char *const legends[] = {
        "! T = trigger delay_ticks=1", "! T = trigger repeat=true", "! T = trigger size=2x1",
        "! T = trigger camera=@D",     "! T = trigger collapse=@D", "! T = trigger refill=true",
        "! T = trigger cleared=@o",    "! w = walker wave=@T",      "! T = trigger release=true",
        "! T = trigger look_y=9",      "! T = trigger free_fall=6"};
    const uint64_t plain = hashes_of(state, "", "").layout;

    for (int32_t i = 0; i < COUNT_OF(legends); i++)
        assert_int_not_equal(hashes_of(state, legends[i], "").layout, plain);
}

int main(void)
{
    return RUN_TESTS(
        TEST(it_fires_once_when_the_robot_enters), TEST(one_that_repeats_is_a_pressure_plate),
        TEST(a_switch_fires_it_after_its_delay_and_it_works_another),
        TEST(a_door_with_no_switch_of_its_own_never_takes_a_trigger),
        TEST(a_wave_waits_warns_and_then_appears),
        TEST(a_wave_is_cleared_by_its_last_enemy_and_not_by_its_nuts),
        TEST(a_wave_of_pickups_is_cleared_by_taking_them),
        TEST(a_wave_that_repeats_brings_its_enemies_back),
        TEST(a_death_before_a_checkpoint_takes_a_wave_back),
        TEST(a_checkpoint_in_a_warning_gives_the_warning_again),
        TEST(a_checkpoint_in_a_delay_does_not_lose_the_trigger), TEST(refill_keeps_a_rotor_full),
        TEST(the_light_eases_to_the_last_that_fired),
        TEST(a_respawn_and_a_saved_checkpoint_have_their_light_and_music_at_once),
        TEST(a_level_that_starts_in_the_dark_never_shows_daylight),
        TEST(an_edit_of_the_level_keeps_the_light), TEST(what_only_shows_or_sounds_is_in_no_hash),
        TEST(a_collapses_step_is_in_the_layout_and_its_tip_is_not),
        TEST(what_affects_play_changes_the_layout));
}
