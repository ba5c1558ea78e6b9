/* The game's own kinds/governor.json, on a floor like that of his level. */
#include <jansson.h>
#include <string.h>

#include "sim/air/frost.h"
#include "sim/behaviour/interpreter.h"
#include "sim/bosses/boss.h"
#include "sim/shots.h"
#include "support/program.h"
#include "support/scene.h"

#define FLOOR "888888888888888888888888888"

enum { ARENA_LEFT = 2 * CELL, ARENA_RIGHT = 26 * CELL, MIDDLE = 14 * CELL, FLOOR_Y = 13 * CELL };
enum { HEALTH = 9, FIRST_FROST_ACT = 3, CAGED_ACT = 4, LAST_FROST_ACT = 5 };
enum { FROST_X = 4 * CELL, AURORA_X = 22 * CELL + CELL / 2 };

/* The air is thin, as in his first phase. There is frost on the left, and an aurora on the right.
 */
static Scene *works(void **state)
{
    return scene_from_rows(state, "! moves: flight,throw,rotors", "! G = governor size=24x-15",
                           "! T = thin_air size=27x-15", "! F = frost size=4x-7", "! a = spot",
                           "! A = aurora line=a speed=0", "T G", "", "", "", "", "", "  F", "",
                           "                         a", "", "                      A", "", "    P", FLOOR, FLOOR);
}

static Actor *boss(Scene *scene)
{
    return scene_actor(scene, KIND_DATA_BOSS);
}

/* His parts of that kind which are in the picture. `last` gets one of them. */
static int32_t count_parts(Scene *scene, const char *name, const Actor **last)
{
    int32_t count = 0;

    for (int32_t i = 0; i < scene->world.actor_count; i++) {
        const Actor *actor = &scene->world.actors[i];

        if (!actor->hidden && text_equal(actor_definition(&scene->level, actor)->name, name)) {
            *last = actor;
            count++;
        }
    }
    return count;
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

static Weapon answer_to(int32_t act)
{
    return act == CAGED_ACT ? WEAPON_ROTOR : WEAPON_DIVE;
}

/* Throws a rotor up from the floor, and jumps onto any floe that this makes. */
static void throw_up_at(Scene *scene, Fixed x)
{
    scene_hold_until(scene, ASSIST_INVINCIBLE,
                     scene->body->grounded && scene->body->y == FLOOR_Y &&
                         scene->world.thrown.charge == 0);
    scene->body->x = x;
    scene->body->vx = 0;
    scene->robot->rotor = 180;
    scene_hold(scene, 30, ASSIST_INVINCIBLE);
    scene_hold(scene, 12, ASSIST_INVINCIBLE | BUTTON_UP | BUTTON_THROW);
    if (rotor_is_frozen(&scene->world)) {
        scene_step(scene, ASSIST_INVINCIBLE | BUTTON_JUMP);
        scene_hold_until(scene, ASSIST_INVINCIBLE | BUTTON_JUMP, scene->body->grounded);
        scene_hold(scene, 2, ASSIST_INVINCIBLE);
    }
}

static bool is_sneering(Scene *scene)
{
    return text_equal(scene_animation(scene, boss(scene)), "sneer");
}

/* Does what he waits for, if he is waiting. A cog in the way can spoil a throw. */
static void meet_dare(Scene *scene)
{
    for (int32_t tries = 0; tries < 2 && is_sneering(scene); tries++)
        throw_up_at(scene, HEALTH - boss(scene)->health == CAGED_ACT ? AURORA_X : FROST_X);
}

static void answer(Scene *scene, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        scene_hold(scene, GRACE_TICKS, ASSIST_INVINCIBLE);

        const Weapon weapon = answer_to(HEALTH - boss(scene)->health);
        scene_hold_until(scene, ASSIST_INVINCIBLE,
                         is_sneering(scene) || wounds(scene, weapon, false));
        meet_dare(scene);
        assert_true(wounds(scene, weapon, true));
    }
}

static void each_act_has_one_answer_while_his_hat_is_off(void **state)
{
    static const Weapon all[] = {WEAPON_GUN, WEAPON_RAM, WEAPON_BOMB, WEAPON_ROTOR, WEAPON_DIVE};
    enum { WATCH_TICKS = 1100, FAIR_OPENING = 7 * TICKS_PER_SECOND };
    Scene *scene = works(state);

    for (int32_t act = 0; act < HEALTH; act++) {
        int32_t open_ticks = 0;

        for (int32_t tick = 0; tick < WATCH_TICKS; tick++) {
            scene_step(scene, ASSIST_INVINCIBLE);
            meet_dare(scene);
            for (int32_t i = 0; i < COUNT_OF(all); i++)
                assert_true(all[i] == answer_to(act) || !wounds(scene, all[i], false));

            const bool is_open = wounds(scene, answer_to(act), false);
            const char *pose = scene_animation(scene, boss(scene));
            assert_int_equal(is_open, text_equal(pose, "doff") || text_equal(pose, "bare") ||
                                          text_equal(pose, "caged"));
            open_ticks += is_open;
        }
        assert_in_range(open_ticks, FAIR_OPENING, WATCH_TICKS);
        answer(scene, 1);
    }
    scene_hold_until(scene, 0, scene->world.status == STATUS_COMPLETE);
}

static void his_second_phase_opens_only_to_a_floe_or_an_aurora(void **state)
{
    enum { WATCH_TICKS = 1800, JUMP_TICKS = 80 };
    Scene *scene = works(state);

    answer(scene, FIRST_FROST_ACT);
    for (int32_t act = FIRST_FROST_ACT; act <= LAST_FROST_ACT; act++) {
        scene_hold_until(scene, ASSIST_INVINCIBLE, is_sneering(scene));
        throw_up_at(scene, act == CAGED_ACT ? FROST_X : AURORA_X);
        assert_true(is_sneering(scene));
        for (int32_t tick = 0; tick < WATCH_TICKS; tick++) {
            scene_step(scene, ASSIST_INVINCIBLE | (tick % JUMP_TICKS > 10 ? BUTTON_JUMP : 0));
            assert_false(wounds(scene, answer_to(act), false));
        }
        answer(scene, 1);
    }
}

static void each_hit_whirls_his_balls_higher_and_faster_after_a_harmless_spell(void **state)
{
    enum { HARMLESS_TICKS = 110, SETTLING_TICKS = 300 };
    Scene *scene = works(state);
    const Actor *ball = NULL;
    Fixed last_y = FLOOR_Y;
    Fixed last_turn = 0;

    for (int32_t act = 0; act < HEALTH; act++) {
        for (int32_t tick = 0; tick < SETTLING_TICKS; tick++) {
            scene_step(scene, ASSIST_INVINCIBLE);
            if (act > 0 && tick > 1 && tick < HARMLESS_TICKS) {
                assert_int_equal(count_parts(scene, "governor_ball", &ball), 2);
                assert_true(behaviour_traits(&scene->level, ball) & HARMLESS);
            }
        }
        assert_int_equal(count_parts(scene, "governor_ball", &ball), 2);

        const Fixed before = ball->distance;
        scene_step(scene, ASSIST_INVINCIBLE);
        count_parts(scene, "governor_ball", &ball);

        const Fixed turn = (ball->distance - before + PX(360)) % PX(360);
        assert_true(ball->body.y < last_y && turn > last_turn);
        last_y = ball->body.y;
        last_turn = turn;
        answer(scene, 1);
    }
}

/* Jumps under his head at this tick of his first opening, and tucks on the way down. With `twice`
 * it tucks again after any bounce. */
static bool tucks_hurt_him(Scene *scene, const World *open, int32_t wait_ticks, bool twice)
{
    scene->world = *open;
    scene->body->x = MIDDLE;
    scene_hold(scene, wait_ticks, ASSIST_INVINCIBLE);
    scene_hold_until(scene, ASSIST_INVINCIBLE, scene->body->grounded);
    scene_step(scene, ASSIST_INVINCIBLE | BUTTON_JUMP);
    for (int32_t i = 0; i <= twice; i++) {
        scene_hold_until(scene, ASSIST_INVINCIBLE | BUTTON_JUMP, scene->body->vy >= 0);
        scene_hold_until(scene, ASSIST_INVINCIBLE | BUTTON_DOWN,
                         scene->body->vy < 0 || scene->body->grounded);
    }
    return boss(scene)->health < HEALTH;
}

static void a_jump_falls_short_of_him_and_a_bounce_off_a_ball_does_not(void **state)
{
    enum { HALF_TURN_TICKS = 120, FAIR_WINDOW = 20 };
    Scene *scene = works(state);
    int32_t window = 0;

    scene_step(scene, 0);
    scene_hold_until(scene, ASSIST_INVINCIBLE, wounds(scene, WEAPON_DIVE, false));

    const World open = scene->world;
    for (int32_t wait = 1; wait <= HALF_TURN_TICKS; wait++) {
        assert_false(tucks_hurt_him(scene, &open, wait, false));
        window += tucks_hurt_him(scene, &open, wait, true);
    }
    assert_in_range(window, FAIR_WINDOW, HALF_TURN_TICKS / 2);
}

static void a_death_costs_only_the_phase_in_hand_and_his_balls_come_back(void **state)
{
    Scene *scene = works(state);
    const Actor *ball = NULL;

    for (int32_t phase = 1; phase < 3; phase++) {
        answer(scene, 4);
        scene_await(scene, BUTTON_RETRY, EVENT_RESPAWN);
        scene_await(scene, 0, EVENT_ENEMY_SHOOT);
        assert_int_equal(boss(scene)->health, HEALTH - 3 * phase);
        assert_int_equal(count_parts(scene, "governor_ball", &ball), 2);
        assert_true(behaviour_traits(&scene->level, ball) & SPIKED);
    }
}

static void he_stays_in_the_picture_as_the_hub_of_the_sails(void **state)
{
    Scene *scene = works(state);
    const Actor *part = NULL;

    answer(scene, HEALTH);
    while (scene->world.status != STATUS_COMPLETE) {
        scene_step(scene, 0);
        assert_int_equal(!boss(scene)->hidden + count_parts(scene, "governor_glad", &part), 1);
    }
    assert_int_equal(count_parts(scene, "governor_sails", &part), 1);
    assert_string_equal(scene_animation(scene, part), "turn");
}

static void no_spot_is_safe(void **state)
{
    static const Buttons holds[] = {0,
                                    BUTTON_DOWN,
                                    BUTTON_FIRE,
                                    BUTTON_FIRE | BUTTON_UP,
                                    BUTTON_FIRE | BUTTON_DOWN,
                                    BUTTON_FIRE | BUTTON_JUMP};
    Scene *scene = works(state);

    for (Fixed x = ARENA_LEFT + PX(14); x <= ARENA_RIGHT - PX(14); x += PX(12)) {
        for (int32_t i = 0; i < COUNT_OF(holds); i++) {
            scene_start_at(scene, MIDDLE, FLOOR_Y);
            scene_step(scene, 0);
            scene->body->x = x;
            scene_step(scene, x < MIDDLE ? BUTTON_RIGHT : BUTTON_LEFT);
            scene_await(scene, holds[i], EVENT_DIE);
            assert_int_equal(boss(scene)->health, HEALTH);
        }
    }
}

/* Whether the point this far above a thing's feet is in the view, and at least `top` down it. */
static bool is_in_view(const json_t *line, const json_t *thing, double height, double top)
{
    const json_t *camera = json_object_get(line, "camera");
    const double x = json_number_value(json_object_get(thing, "x")) -
                     json_number_value(json_object_get(camera, "x"));
    const double y = json_number_value(json_object_get(thing, "y")) - height -
                     json_number_value(json_object_get(camera, "y"));

    return x >= 0 && x <= VIEW_WIDTH && y >= top && y <= VIEW_HEIGHT;
}

static void his_levels_win_keeps_them_both_in_view_for_a_minute_or_more(void **state)
{
    enum { ENTRANCE_TICKS = 190, ROBOT_HEAD = 64, HUD_BOTTOM = 48, HIS_VANE = 120 };
    Outcome trace = RUN_ROTORFALL("verify", "tests/replays/4-5.replay", "--trace");
    int32_t ticks = 0;

    assert_status(trace, 0);
    for (const char *text = strtok(trace.out, "\n"); text; text = strtok(NULL, "\n")) {
        json_t *line = json_loads(text, 0, NULL);
        const json_t *actors = json_object_get(line, "actors");
        const bool is_fighting = json_is_object(json_object_get(line, "boss"));
        bool shows_both = true;

        for (size_t i = 0; is_fighting && i < json_array_size(actors); i++) {
            const json_t *actor = json_array_get(actors, i);

            if (!strcmp(json_string_value(json_object_get(actor, "kind")), "governor"))
                shows_both =
                    is_in_view(line, json_object_get(line, "robot"), ROBOT_HEAD, HUD_BOTTOM) &&
                    (++ticks < ENTRANCE_TICKS || is_in_view(line, actor, HIS_VANE, 0));
        }
        json_decref(line);
        assert_true(shows_both);
    }
    assert_in_range(ticks, 60 * TICKS_PER_SECOND, 90 * TICKS_PER_SECOND);
}

/* Plays his level's win until he has that health, and then `rest`. Returns the last state. */
static const char *play_on_from(const char *trace, int32_t health, const char *rest)
{
    const char *script = scratch_path("start.txt");
    const char *hit = strstr(trace, test_format("\"boss\":{\"health\":%d,", health));
    int32_t ticks = 1;

    assert_non_null(hit);
    for (const char *text = trace; text < hit; text++)
        ticks += *text == '\n';
    assert_status(RUN_ROTORFALL("verify", "tests/replays/4-5.replay", "--ticks",
                                test_format("%d", ticks), "--script", script),
                  0);
    return program_run((Launch){.arguments = WORDS("simulate", "4-5", "--inputs", "-"),
                                .input = test_format("%s%s", test_read(script), rest)})
        .out;
}

static void standing_still_in_his_last_phase_is_deadly(void **state)
{
    const Outcome trace = RUN_ROTORFALL("verify", "tests/replays/4-5.replay", "--trace");

    assert_status(trace, 0);
    assert_contains(play_on_from(trace.out, 3, "1800\n"), "\"deaths\":1,");
    assert_contains(play_on_from(trace.out, 2, "1800\n"), "\"deaths\":1,");
    /* Too soon for shots to do it: the floor has gone. */
    assert_contains(play_on_from(trace.out, 1, "360\n"), "\"deaths\":1,");
}

int main(void)
{
    return RUN_TESTS(TEST(each_act_has_one_answer_while_his_hat_is_off),
                     TEST(his_second_phase_opens_only_to_a_floe_or_an_aurora),
                     TEST(each_hit_whirls_his_balls_higher_and_faster_after_a_harmless_spell),
                     TEST(a_jump_falls_short_of_him_and_a_bounce_off_a_ball_does_not),
                     TEST(a_death_costs_only_the_phase_in_hand_and_his_balls_come_back),
                     TEST(he_stays_in_the_picture_as_the_hub_of_the_sails), TEST(no_spot_is_safe),
                     TEST(his_levels_win_keeps_them_both_in_view_for_a_minute_or_more),
                     TEST(standing_still_in_his_last_phase_is_deadly));
}
