/* The game's own kinds/rotor_king.json, on a deck like that of his level. */
#include <jansson.h>
#include <string.h>

#include "sim/behaviour/interpreter.h"
#include "sim/bosses/boss.h"
#include "sim/shots.h"
#include "support/program.h"
#include "support/scene.h"

enum { ARENA_LEFT = 2 * CELL, ARENA_RIGHT = 22 * CELL, DECK_Y = 10 * CELL, HEALTH = 9 };

static Scene *deck(void **state)
{
    return scene_from_rows(state, "! moves: flight,throw,rotors", "! K = rotor_king size=20x-12",
                           "  K", "", "", "", "", "", "", "", "", "            P",
                           "88888888888888888888888", "8");
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

/* Strikes a copy of the world, unless the blow `counts`. */
static bool wounds(Scene *scene, Weapon weapon, bool counts)
{
    const World before = scene->world;
    Sim sim = scene_sim(scene);
    Actor *actor = boss(scene);
    const int32_t health = actor->health;

    shots_strike(&sim, actor, actor_shape(&scene->level, actor).bounds, (Blow){weapon, 0});

    const bool is_wounded = actor->health < health;
    if (!counts)
        scene->world = before;
    return is_wounded;
}

/* Each rotor's blow in turn, one for each point of his health. */
static const Weapon answers[HEALTH] = {WEAPON_RAM, WEAPON_BOMB, WEAPON_RAM,
                                       WEAPON_RAM, WEAPON_BOMB, WEAPON_ROTOR,
                                       WEAPON_RAM, WEAPON_BOMB, WEAPON_DIVE};

static void answer(Scene *scene, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        scene_hold(scene, GRACE_TICKS, ASSIST_INVINCIBLE);
        scene_hold_until(scene, ASSIST_INVINCIBLE,
                         wounds(scene, answers[HEALTH - boss(scene)->health], true));
    }
}

static void each_act_has_one_answer_and_it_is_never_the_gun(void **state)
{
    static const Weapon all[] = {WEAPON_GUN, WEAPON_RAM, WEAPON_BOMB, WEAPON_ROTOR, WEAPON_DIVE};
    enum { LONGEST_ACT = 1500, FAIR_OPENING = 5 * TICKS_PER_SECOND };
    Scene *scene = deck(state);

    for (int32_t act = 0; act < HEALTH; act++) {
        int32_t open_ticks = 0;

        for (int32_t tick = 0; tick < LONGEST_ACT; tick++) {
            scene_step(scene, ASSIST_INVINCIBLE);
            for (int32_t i = 0; i < COUNT_OF(all); i++)
                assert_true(all[i] == answers[act] || !wounds(scene, all[i], false));
            open_ticks += wounds(scene, answers[act], false);
        }
        assert_in_range(open_ticks, FAIR_OPENING, LONGEST_ACT);
        answer(scene, 1);
    }
    scene_hold_until(scene, 0, scene->world.status == STATUS_COMPLETE);
}

static int32_t guards_with(const Scene *scene, RotorKind rotor)
{
    int32_t count = 0;

    for (int32_t i = 0; i < scene->world.actor_count; i++) {
        const Actor *actor = &scene->world.actors[i];

        count += actor->kind == KIND_DATA_FLYER &&
                 actor_definition(&scene->level, actor)->rotor == rotor;
    }
    return count;
}

static void a_death_costs_only_the_phase_in_hand_and_his_guard_comes_back(void **state)
{
    Scene *scene = deck(state);

    for (int32_t phase = 1; phase < 3; phase++) {
        answer(scene, 4);
        scene_await(scene, BUTTON_RETRY, EVENT_RESPAWN);
        scene_await(scene, 0, EVENT_WARN);
        assert_int_equal(boss(scene)->health, HEALTH - 3 * phase);
        assert_int_equal(guards_with(scene, ROTOR_DART), 2);
        assert_int_equal(guards_with(scene, ROTOR_LIFTER), 2);
    }
    assert_int_equal(guards_with(scene, ROTOR_GLIDER), 3);
}

static void his_crown_is_knocked_off_and_is_falling_as_the_level_ends(void **state)
{
    Scene *scene = deck(state);

    answer(scene, HEALTH);
    scene_hold_until(scene, 0, boss(scene)->hidden);
    assert_string_equal(scene_animation(scene, scene_actor(scene, KIND_DATA_ENEMY)), "crown");
    assert_between(scene_actor(scene, KIND_DATA_ENEMY)->body.y, 2 * CELL, 5 * CELL);
    scene_hold(scene, 25, 0);
    assert_true(scene_actor(scene, KIND_DATA_ENEMY)->body.vy > PX(4));
}

static void his_lightning_marks_its_line_and_strikes_even_in_a_corner(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! B = king_bolt", "B", "", "", "P",
                                   "8888888888888888888888888");
    const int32_t health = scene->robot->health;

    scene_hold(scene, 50, BUTTON_LEFT);
    assert_int_equal(scene->robot->health, health);
    scene_hold(scene, 10, BUTTON_LEFT);
    assert_int_equal(scene->robot->health, health - 1);
}

static void a_thermal_lifts_the_robot_to_its_top(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! T = thermal", "8", "", "", "", "", "",
                                   "", "", "   P   T", "8888888888888888888888888");

    scene_hold(scene, 30, 0);
    assert_true(scene->body->grounded);
    scene->body->x += 4 * CELL;
    scene_hold(scene, 300, 0);
    assert_between(scene->floor_y - scene->body->y, 4 * CELL, 6 * CELL);
}

static void his_fire_burns_a_falling_robot_and_throws_it_back(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! F = king_pyre", "8", "", "   P", "8",
                                   "", "", "", "", "", "", "", "", "         F");
    const Fixed bottom = level_bounds(&scene->level).bottom;
    const int32_t health = scene->robot->health;

    scene->body->x += 6 * CELL;
    for (int32_t tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        scene_step(scene, 0);
        assert_true(scene->body->y <= bottom);
    }
    assert_in_range(scene->robot->health, 1, health - 1);
}

/* The second phase's deck: two ledges, a gap of six cells between them, and one at each end. */
static void a_fall_between_his_ledges_costs_one_hit(void **state)
{
    enum { LEDGE_Y = 10 * CELL, REACTION_TICKS = 20 };
    static const int32_t gaps[][2] = {{1, 3}, {8, 14}, {19, 21}};
    Scene *scene = scene_from_rows(
        state, "! moves: flight", "! F = king_pyre", "8                    8", "8                    8",
        "8                    8", "8                    8", "8                    8",
        "8                    8", "8                    8", "8                    8",
        "8                    8", "8    P               8", "8  88888      88888  8",
        "8  F    F    F    F  8");
    const int32_t health = scene->robot->health;

    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        for (Fixed x = gaps[i][0] * CELL + PX(16); x <= gaps[i][1] * CELL - PX(16); x += PX(8)) {
            scene_start_at(scene, x, LEDGE_Y - CELL);
            scene_await(scene, 0, EVENT_HURT);
            scene_hold(scene, REACTION_TICKS, 0);
            assert_true(scene->body->y < LEDGE_Y - 2 * CELL);

            const bool goes_right = i == 0 || (i == 1 && scene->body->x > 11 * CELL);
            scene_hold_until(scene, goes_right ? BUTTON_RIGHT : BUTTON_LEFT, scene->body->grounded);
            assert_int_equal(scene->body->y, LEDGE_Y);
            assert_int_equal(scene->robot->health, health - 1);
        }
    }
}

static bool shows_any(Scene *scene, const char *const *names, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (!strncmp(scene_animation(scene, boss(scene)), names[i], strlen(names[i])))
            return true;
    }
    return false;
}

static void he_hurts_to_touch_only_in_the_poses_that_lightning_wraps(void **state)
{
    static const char *const wrapped[] = {"slam", "charge", "joust", "gale", "storm"};
    enum { WATCH_TICKS = 900 };
    Scene *scene = deck(state);

    for (int32_t act = 0; act < HEALTH; act++) {
        int32_t hurting_ticks = 0;

        for (int32_t tick = 0; tick < WATCH_TICKS; tick++) {
            scene_step(scene, ASSIST_INVINCIBLE);

            const Sim sim = scene_sim(scene);
            if (boss(scene)->state >= BOSS_FIGHTING && behaviour_hurts(&sim, boss(scene))) {
                assert_true(shows_any(scene, wrapped, COUNT_OF(wrapped)));
                hurting_ticks++;
            }
        }
        /* The first act only teaches the dart. */
        assert_int_equal(hurting_ticks > 0, act > 0);
        answer(scene, 1);
    }
}

/* The robot goes to `x`, turns to the middle, and then holds `held`. */
static void expect_death_in_the_first_phase(Scene *scene, Fixed x, Buttons held)
{
    const Fixed middle = (ARENA_LEFT + ARENA_RIGHT) / 2;

    scene_start_at(scene, middle, DECK_Y);
    scene_step(scene, 0);
    scene->body->x = x;
    scene_step(scene, x < middle ? BUTTON_RIGHT : BUTTON_LEFT);
    scene_await(scene, held, EVENT_DIE);
    assert_int_equal(boss(scene)->health, HEALTH);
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

    for (Fixed x = ARENA_LEFT + PX(14); x <= ARENA_RIGHT - PX(14); x += PX(12)) {
        for (int32_t i = 0; i < COUNT_OF(holds); i++)
            expect_death_in_the_first_phase(scene, x, holds[i]);
    }
}

/* Whether the point this far above a thing's feet is in the view. */
static bool is_in_view(const json_t *line, const json_t *thing, double height)
{
    const json_t *camera = json_object_get(line, "camera");
    const double x = json_number_value(json_object_get(thing, "x")) -
                     json_number_value(json_object_get(camera, "x"));
    const double y = json_number_value(json_object_get(thing, "y")) - height -
                     json_number_value(json_object_get(camera, "y"));

    return x >= 0 && x <= VIEW_WIDTH && y >= 0 && y <= VIEW_HEIGHT;
}

static void his_levels_win_keeps_them_both_in_view_for_a_minute_or_more(void **state)
{
    enum { ENTRANCE_TICKS = 170, ROBOT_MIDDLE = 28, KING_FACE = 176 };
    Outcome trace = RUN_ROTORFALL("verify", "tests/replays/3-5.replay", "--trace");
    int32_t ticks = 0;

    assert_status(trace, 0);
    for (const char *text = strtok(trace.out, "\n"); text; text = strtok(NULL, "\n")) {
        json_t *line = json_loads(text, 0, NULL);
        const json_t *actors = json_object_get(line, "actors");
        bool shows_both = true;

        for (size_t i = 0; i < json_array_size(actors); i++) {
            const json_t *actor = json_array_get(actors, i);

            if (!strcmp(json_string_value(json_object_get(actor, "kind")), "rotor_king"))
                shows_both = is_in_view(line, json_object_get(line, "robot"), ROBOT_MIDDLE) &&
                             (++ticks < ENTRANCE_TICKS || is_in_view(line, actor, KING_FACE));
        }
        json_decref(line);
        assert_true(shows_both);
    }
    assert_in_range(ticks, 60 * TICKS_PER_SECOND, 80 * TICKS_PER_SECOND);
}

int main(void)
{
    return RUN_TESTS(TEST(each_act_has_one_answer_and_it_is_never_the_gun),
                     TEST(a_death_costs_only_the_phase_in_hand_and_his_guard_comes_back),
                     TEST(his_crown_is_knocked_off_and_is_falling_as_the_level_ends),
                     TEST(his_lightning_marks_its_line_and_strikes_even_in_a_corner),
                     TEST(a_thermal_lifts_the_robot_to_its_top),
                     TEST(his_fire_burns_a_falling_robot_and_throws_it_back),
                     TEST(a_fall_between_his_ledges_costs_one_hit),
                     TEST(he_hurts_to_touch_only_in_the_poses_that_lightning_wraps),
                     TEST(no_spot_is_safe),
                     TEST(his_levels_win_keeps_them_both_in_view_for_a_minute_or_more));
}
