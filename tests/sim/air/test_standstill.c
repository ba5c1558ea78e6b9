/* What stops in a standstill, and what sets it going. */
#include "support/pack.h"
#include "support/scene.h"

#define LEGEND "! moves: flight throw\n! T = standstill size=30x12\n! P = start air=glider"

static Scene *field(void **state, const char *row)
{
    return scene_from_rows(state, LEGEND, row, pack_repeat("8", 60));
}

/* Opens the rotor at the top of a jump, and holds it for so long. */
static void fly(Scene *scene, int32_t ticks)
{
    scene_hold(scene, 20, BUTTON_JUMP);
    scene_step(scene, 0);
    scene_hold(scene, ticks, BUTTON_JUMP);
    scene_await(scene, 0, EVENT_LAND);
}

static void an_enemy_moves_only_for_the_ticks_of_flight(void **state)
{
    Scene *scene = field(state, "TP        w");

    fly(scene, 10);

    const Fixed x = scene_actor(scene, KIND_WALKER)->body.x;
    scene_hold(scene, 60, BUTTON_JUMP);
    scene_step(scene, 0);
    assert_int_equal(scene_actor(scene, KIND_WALKER)->body.x, x);
    fly(scene, 30);
    assert_int_equal(world_clock(&scene->world), 40);
    assert_int_equal(int_abs(scene_actor(scene, KIND_WALKER)->body.x - x), PX(30));
}

static void a_throw_moves_it_too_and_it_runs_freely_outside(void **state)
{
    Scene *scene = field(state, "TP");
    const int32_t ticks = scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH);

    scene_hold(scene, 30, 0);
    assert_int_equal(world_clock(&scene->world), ticks - 1);
    scene_await(scene, BUTTON_RIGHT, EVENT_TIME_MOVES);
    assert_between(scene->body->x, 30 * CELL, 31 * CELL);
}

static void shots_hang_in_the_air_and_still_hurt(void **state)
{
    Scene *scene = field(state, "TP         t");

    while (scene->world.enemy_shots.count == 0)
        fly(scene, 10);

    const Fixed x = scene->world.enemy_shots.items[0].x;
    scene_hold(scene, 40, BUTTON_FIRE);
    assert_int_equal(scene->world.enemy_shots.items[0].x, x);
    assert_int_equal(scene->world.shots.count, 5);
    scene_await(scene, BUTTON_RIGHT, EVENT_HURT);
    assert_true(scene->body->x < x);
}

static void a_lift_holds_its_rider_where_it_stopped(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "   P", "   L", "", "T", "88888888");

    scene_start_at(scene, scene->level.start.x, scene->level.start.y + CELL - 1);
    scene->robot->rotor = 100;
    scene_hold(scene, 5, 0);
    for (int32_t i = 0; i < 3; i++) {
        scene_await(scene, BUTTON_THROW, EVENT_THROW_CATCH);
        scene_step(scene, 0);
    }

    const Fixed y = scene->body->y;
    assert_true(y < scene->floor_y - CELL);
    scene_hold(scene, 100, 0);
    assert_int_equal(scene->body->y, y);
    assert_int_equal(scene_actor(scene, KIND_LIFT)->body.y, y);
}

static void a_collapse_and_a_crumbling_block_wait_for_flight(void **state)
{
    static const char *const floors[] = {"88%%%88888", "8888888888"};
    static const char *const triggers[] = {"! x = spot", "! x = trigger collapse=@k size=6x2"};

    for (int32_t i = 0; i < COUNT_OF(floors); i++) {
        Scene *scene = scene_from_rows(state, LEGEND, triggers[i], "! k = spot size=6x2", " x P",
                                       floors[i], "Tk", "8888888888");

        scene_hold(scene, 200, 0);
        assert_int_equal(scene->body->y, scene->floor_y);
        fly(scene, 60);
        assert_int_equal(scene->body->y, scene->floor_y + 2 * CELL);
    }
}

static void a_respawn_puts_the_machines_back_where_they_first_hung(void **state)
{
    Scene *scene = scene_from_rows(state, LEGEND, "! - = platform dx=200 phase=20", "TP     -",
                                   "88888888888888");
    const Fixed x = scene_actor(scene, KIND_PLATFORM)->body.x;

    fly(scene, 40);
    assert_int_not_equal(scene_actor(scene, KIND_PLATFORM)->body.x, x);
    scene_retry(scene);
    assert_int_equal(scene_actor(scene, KIND_PLATFORM)->body.x, x);
}

int main(void)
{
    return RUN_TESTS(TEST(an_enemy_moves_only_for_the_ticks_of_flight),
                     TEST(a_throw_moves_it_too_and_it_runs_freely_outside),
                     TEST(shots_hang_in_the_air_and_still_hurt),
                     TEST(a_lift_holds_its_rider_where_it_stopped),
                     TEST(a_collapse_and_a_crumbling_block_wait_for_flight),
                     TEST(a_respawn_puts_the_machines_back_where_they_first_hung));
}
