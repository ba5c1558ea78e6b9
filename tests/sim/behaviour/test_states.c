#include "sim/behaviour/interpreter.h"
#include "sim/wake.h"
#include "support/pack.h"
#include "support/scene.h"

#define FLOOR "88888888888888888888888888888888888888888888888888"

/* Writes the kind x, with the hopper's sheet. */
static void write_x(const char *keys)
{
    pack_write("kinds/x.json", test_format("{'sprite':'hopper',%s}", keys));
}

static Scene *on_a_floor(void **state, const char *row, const char *keys)
{
    write_x(keys);
    return scene_from_rows(state, "! moves: flight throw", "! x = x", row, FLOOR);
}

static Actor *enemy(Scene *scene)
{
    return scene_actor(scene,
                       scene_count(scene, KIND_DATA_ENEMY) ? KIND_DATA_ENEMY : KIND_DATA_FLYER);
}

static bool is_in(Scene *scene, const char *name)
{
    const State *state = behaviour_state(&scene->level, enemy(scene));

    return state && text_equal(state->name, name);
}

static void a_state_lasts_as_long_as_a_figure_says(void **state)
{
    Scene *scene = on_a_floor(state, " P      x",
                              "'figures':{'rest':30},'states':{'a':{'when':{'after "
                              "rest':'b'}},'b':{'animation':'leap'}}");

    scene_hold_until(scene, 0, is_in(scene, "b"));
    assert_int_equal(scene->world.tick, 30);
    assert_string_equal(scene_animation(scene, enemy(scene)), "leap");
    scene_set(scene, KIND_DATA_ENEMY, "rest=7");
    scene_hold_until(scene, 0, is_in(scene, "b"));
    assert_int_equal(scene->world.tick, 7);
}

static void a_variant_replaces_a_state_and_chooses_its_start(void **state)
{
    pack_write("kinds/y.json", "{'states':{'a':{},'b':{},'c':{'when':{'always':'b'}}}}");
    Scene *scene = on_a_floor(state, " P      x",
                              "'base':'y','start':'c','states':{'b':{'when':{'always':'a'}}}");

    assert_true(is_in(scene, "c"));
    scene_hold(scene, 2, 0);
    assert_true(is_in(scene, "a"));
}

static void a_walk_stops_at_a_ledge_and_feels_a_wall(void **state)
{
    write_x("'states':{'a':{'do':['walk 2'],'when':{'ledge':'b'}},'b':{'do':['face back','walk "
            "2'],'when':{'wall':'c'}},'c':{}}");
    Scene *scene = scene_from_rows(state, "! x = x", " P     x  8", "888  888888");

    scene_hold_until(scene, 0, is_in(scene, "b"));
    assert_between(enemy(scene)->body.x, 5 * CELL, 6 * CELL);
    scene_hold_until(scene, 0, is_in(scene, "c"));
    assert_int_equal(enemy(scene)->body.x, 10 * CELL - PX(16));
}

static void a_pounce_lands_where_it_aimed(void **state)
{
    Scene *scene = on_a_floor(state, "    P      x",
                              "'states':{'a':{'do':['aim'],'when':{'always':'b'}},'b':{'do':['"
                              "pounce 150','harmless'],'when':{'landed':'c'}},'c':{}}");
    const Fixed aimed_at = scene->body->x;

    scene_hold_until(scene, BUTTON_LEFT, is_in(scene, "c"));
    assert_between(enemy(scene)->body.x, aimed_at - CELL / 2, aimed_at + CELL / 2);
    assert_int_equal(scene->world.hits, 0);
}

static void a_ring_of_shots_has_one_speed(void **state)
{
    Scene *scene =
        on_a_floor(state, " P        x",
                   "'flies':true,'states':{'a':{'do':['shoot 4 count=12 spread=30 y=-100']}}");
    Point sum = {0};

    scene_hold(scene, 3, 0);
    assert_int_equal(scene->world.enemy_shots.count, 12);
    for (const Shot *shot = scene->world.enemy_shots.items;
         shot < scene->world.enemy_shots.items + 12; shot++) {
        assert_between(fixed_length(shot->vx, shot->vy), PX(4) - 6, PX(4) + 6);
        sum = (Point){sum.x + shot->vx, sum.y + shot->vy};
    }
    assert_between(int_abs(sum.x) + int_abs(sum.y), 0, 4);
}

static void nothing_attacks_or_finishes_a_warning_out_of_view(void **state)
{
    Scene *scene = on_a_floor(state, " P                   x",
                              "'do':['shoot 4 at=up every=1','spawn bomb every=1'],"
                              "'states':{'a':{'do':['warn'],'when':{'after 20':'b'}},'b':{}}");

    scene_hold(scene, 100, 0);
    assert_true(is_in(scene, "a"));
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT] + scene->heard[EVENT_WARN] +
                         scene_count(scene, KIND_BOMB),
                     0);
    scene_await(scene, BUTTON_RIGHT, EVENT_WARN);
    scene_hold(scene, 18, 0);
    assert_true(is_in(scene, "a"));
    scene_step(scene, 0);
    assert_true(is_in(scene, "b"));
    assert_int_equal(scene->heard[EVENT_WARN], 1);
}

static void times_counts_visits_and_starts_again(void **state)
{
    Scene *scene = on_a_floor(state, " P      x",
                              "'states':{'a':{'do':['shoot 9 at=up'],'when':{'times "
                              "3':'b','always':'a'}},'b':{'when':{'after 50':'a'}}}");

    scene_hold(scene, 40, 0);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 3);
    scene_hold(scene, 40, 0);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 6);
}

static void a_list_of_states_is_a_seeded_choice(void **state)
{
    Scene *scene = on_a_floor(
        state, " P      x",
        "'states':{'a':{'when':{'always':['b','c']}},'b':{'do':['effect "
        "dust'],'when':{'always':'a'}},'c':{'do':['effect clank'],'when':{'always':'a'}}}");

    scene_hold(scene, 200, 0);
    const int32_t first = scene->heard[EVENT_CLANK];
    assert_between(first, 30, 70);
    assert_int_equal(first + scene->heard[EVENT_DOWNWASH], 100);
    scene_start_at(scene, scene->level.start.x, scene->level.start.y);
    scene_hold(scene, 200, 0);
    assert_int_equal(scene->heard[EVENT_CLANK], first);
}

static void a_guard_in_front_leaves_the_back_open(void **state)
{
    Scene *scene =
        on_a_floor(state, " P      x",
                   "'states':{'a':{'do':['guard front'],'when':{'blocked':'b'}},'b':{'do':['face "
                   "away','guard front']}}");

    scene_await(scene, BUTTON_FIRE, EVENT_CLANK);
    assert_int_equal(enemy(scene)->health, 3);
    scene_await(scene, BUTTON_FIRE, EVENT_HIT);
    assert_int_equal(enemy(scene)->health, 2);
}

static void only_the_weapons_that_it_names_hurt_it(void **state)
{
    Scene *scene = on_a_floor(state, " Pr  x", "'hurt_by':['throw 2'],'states':{'a':{}}");

    scene_await(scene, BUTTON_FIRE, EVENT_CLANK);
    assert_int_equal(enemy(scene)->health, 3);
    scene_await(scene, BUTTON_THROW, EVENT_HIT);
    assert_int_equal(enemy(scene)->health, 1);
}

/* Dives from a hover onto a flyer that waits below. */
static Scene *dive_onto(void **state, const char *keys)
{
    write_x(keys);
    Scene *scene = scene_in_the_sky(state, "flight rotors\n! x = x", "glider", "       x");

    scene_hold(scene, 16, BUTTON_JUMP | BUTTON_DOWN | BUTTON_RIGHT);
    assert_true(scene->robot->diving);
    enemy(scene)->body.x = scene->body->x + 3 * scene->body->vx + PX(20);
    enemy(scene)->body.y = scene->body->y + 3 * scene->body->vy + PX(46);
    scene_hold(scene, 8, BUTTON_JUMP | BUTTON_DOWN | BUTTON_RIGHT);
    return scene;
}

static void a_dive_snatches_the_rotor_that_it_names(void **state)
{
    const Scene *scene = dive_onto(state, "'rotor':'lifter','hurt_by':['dive'],'states':{'a':{}}");

    assert_int_equal(scene->heard[EVENT_SNATCH], 1);
    assert_int_equal(scene->robot->rotor_kind, ROTOR_LIFTER);
    assert_int_equal(scene->world.chain.length, 1);
    assert_int_equal(scene->world.hits, 0);
}

static void a_dive_bounces_off_a_guard_and_is_hurt_by_spikes(void **state)
{
    Scene *scene = dive_onto(state, "'rotor':'glider','states':{'a':{'do':['guard top']}}");

    assert_int_equal(enemy(scene)->health, 3);
    assert_true(scene->body->vy < 0);
    assert_int_equal(scene->world.hits, 0);

    scene = dive_onto(state, "'rotor':'glider','states':{'a':{'do':['spiked','harmless']}}");
    assert_int_equal(enemy(scene)->health, 3);
    assert_int_equal(scene->world.hits, 1);
}

static void it_comes_back_after_its_rotor_is_caught_and_scores_once(void **state)
{
    Scene *scene = on_a_floor(state, " P            x",
                              "'rotor':'glider','figures':{'health':1,'return_ticks':40},'states':{"
                              "'a':{'do':['harmless']}}");

    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    scene_hold(scene, 200, 0);
    assert_int_equal(enemy(scene)->health, 0);
    scene_await(scene, BUTTON_RIGHT, EVENT_ROTOR_CATCH);
    assert_int_equal(scene_await(scene, 0, EVENT_RETURN), 40);
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    assert_int_equal(scene->world.now.score, 5);
}

static void aim_help_draws_a_returning_flyer_into_the_line_of_fire(void **state)
{
    write_x("'rotor':'glider','figures':{'return_ticks':40},'states':{'a':{'do':['follow 0']}}");
    Scene *scene =
        scene_from_rows(state, "! moves: flight", "! x = x", "        x", "", " P", FLOOR);
    const Fixed post = enemy(scene)->body.y;

    scene_hold(scene, 30, 0);
    assert_int_equal(enemy(scene)->body.y, post);
    scene_hold(scene, 30, ASSIST_AIM);
    assert_int_equal(enemy(scene)->body.y, post + PX(30));
}

static void wingmen_keep_their_spacing_along_a_path_through_a_death(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! x = wingman", "      x", "", "", "", " P", FLOOR);

    scene_set_path(scene, KIND_DATA_FLYER, (Point[]){{0, 0}, {PX(1200), 0}}, 2, false);
    scene_set(scene, KIND_DATA_FLYER, "count=4 spacing=70 speed=2");
    assert_int_equal(scene_count(scene, KIND_DATA_FLYER), 4);

    Sim sim = scene_sim(scene);
    Actor *file = scene->world.actors;
    kinds[file->kind]->shot(&sim, &file[1], actor_shape(&scene->level, &file[1]).bounds);
    scene_hold(scene, 100, 0);
    assert_int_equal(file[1].health, 0);
    for (int32_t i = 0; i < 4; i++)
        assert_int_equal(file[i].body.x, 6 * CELL + CELL / 2 + PX(200 + 70 * i));
}

static void a_wingman_warns_before_it_fires(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! x = wingman", "   x", "", "", "             P", FLOOR);

    scene_set(scene, KIND_DATA_FLYER, "count=1");
    scene_await(scene, 0, EVENT_WARN);
    assert_int_equal(scene->heard[EVENT_ENEMY_SHOOT], 0);
    assert_int_equal(scene_await(scene, 0, EVENT_ENEMY_SHOOT), 40);
}

static void what_spawns_itself_leaves_room_for_what_the_level_needs(void **state)
{
    pack_write("kinds/y.json", "{'sprite':'hopper','states':{'a':{'when':{'after "
                               "60':'b'}},'b':{'do':['spawn rotor y=-300']}}}");
    write_x("'states':{'a':{'do':['spawn x most=16','harmless'],'when':{'always':'a'}}}");
    Scene *scene = scene_from_rows(state, "! moves: flight", "! x = x", "! y = y", " P     x x x y                     J", FLOOR);

    scene_hold(scene, 100, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 4 + MADE_HAZARD_LIMIT);
    assert_int_equal(scene_count(scene, KIND_ROTOR), 1);
    scene_hold_until(scene, BUTTON_RIGHT, scene_count(scene, KIND_SPRING) == 1);
}

static void a_part_rides_its_maker_and_knows_when_that_is_gone(void **state)
{
    pack_write("kinds/y.json", "{'sprite':'hopper','states':{'a':{'do':['ride x=-10 "
                               "y=-90'],'when':{'orphaned':'b'}},'b':{'do':['vanish']}}}");
    Scene *scene =
        on_a_floor(state, " P            x",
                   "'downed':['spawn battery'],'states':{'a':{'do':['spawn y','walk 1']}}");

    scene_hold(scene, 20, 0);
    assert_int_equal(scene->world.actors[1].body.x, scene->world.actors[0].body.x + PX(10));
    assert_int_equal(scene->world.actors[1].body.y, scene->floor_y - PX(90));
    scene_await(scene, BUTTON_FIRE, EVENT_EXPLODE);
    scene_hold(scene, 3, 0);
    assert_int_equal(scene_count(scene, KIND_DATA_ENEMY), 0);
    assert_int_equal(scene_count(scene, KIND_BATTERY), 1);
}

static void each_condition_holds_only_where_it_should(void **state)
{
    static const struct {
        const char *condition;
        bool holds;
    } cases[] = {{"near 200", true},      {"near 100", false},
                 {"below 130", true},     {"below 100", false},
                 {"above 130", false},    {"level 90", true},
                 {"level 40", false},     {"ahead", true},
                 {"airborne", false},     {"seen", true},
                 {"alone", true},         {"health 99", false},
                 {"health 100", true},    {"phase 1", false},
                 {"hit", false},          {"not hit and seen", true},
                 {"hit and seen", false}, {"hit or seen", true},
                 {"if false", false}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        write_x(test_format("'flies':true,'states':{'a':{'when':{'%s':'b'}},'b':{}}",
                            cases[i].condition));
        Scene *scene = scene_from_rows(state, "! x = x", "    x", "", " P", FLOOR);

        scene_hold(scene, 2, 0);
        if (is_in(scene, "b") != cases[i].holds)
            fail_msg("\"%s\" is wrong", cases[i].condition);
    }
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_state_lasts_as_long_as_a_figure_says),
        TEST(a_variant_replaces_a_state_and_chooses_its_start),
        TEST(a_walk_stops_at_a_ledge_and_feels_a_wall), TEST(a_pounce_lands_where_it_aimed),
        TEST(a_ring_of_shots_has_one_speed),
        TEST(nothing_attacks_or_finishes_a_warning_out_of_view),
        TEST(times_counts_visits_and_starts_again), TEST(a_list_of_states_is_a_seeded_choice),
        TEST(a_guard_in_front_leaves_the_back_open), TEST(only_the_weapons_that_it_names_hurt_it),
        TEST(a_dive_snatches_the_rotor_that_it_names),
        TEST(a_dive_bounces_off_a_guard_and_is_hurt_by_spikes),
        TEST(it_comes_back_after_its_rotor_is_caught_and_scores_once),
        TEST(aim_help_draws_a_returning_flyer_into_the_line_of_fire),
        TEST(wingmen_keep_their_spacing_along_a_path_through_a_death),
        TEST(a_wingman_warns_before_it_fires),
        TEST(what_spawns_itself_leaves_room_for_what_the_level_needs),
        TEST(a_part_rides_its_maker_and_knows_when_that_is_gone),
        TEST(each_condition_holds_only_where_it_should));
}
