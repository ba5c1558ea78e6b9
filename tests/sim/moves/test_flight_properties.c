/* What must hold of the moves under any buttons. */
#include "sim/moves/throw.h"
#include "support/monkey.h"
#include "support/scene.h"

enum { SEEDS = 1500, FLIGHT_TICKS = 260 };

/* Each seed has a pace of its own, from a change on every tick to one every second. Jump is mostly
 * held, or there would be little flying. */
static Buttons next_buttons(Monkey *monkey, uint32_t seed, Buttons allowed)
{
    if (monkey_roll(monkey, 1 + (int32_t)(seed % 60)) == 0) {
        monkey->held = (Buttons)(monkey_roll(monkey, 256) & allowed & ~BUTTON_JUMP);
        monkey->held |= monkey_roll(monkey, 8) > 0 ? BUTTON_JUMP : 0;
    }
    return monkey->held;
}

/* The most that any run rises above any earlier point of itself, or above its start. */
typedef struct Rise {
    Fixed over_start, over_lowest;
} Rise;

static Rise greatest_rise(const Scene *scene, Buttons allowed)
{
    Rise rise = {0};

    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Monkey monkey = {.random = seed * 2654435761U};
        World world = scene->world;
        Fixed lowest = scene->floor_y;

        for (int32_t tick = 0; tick < FLIGHT_TICKS && !world.robot.body.grounded; tick++) {
            world_step(&world, &scene->level, next_buttons(&monkey, seed, allowed), NULL);
            lowest = int_max(lowest, world.robot.body.y);
            rise.over_start = int_max(rise.over_start, scene->floor_y - world.robot.body.y);
            rise.over_lowest = int_max(rise.over_lowest, lowest - world.robot.body.y);
        }
    }
    return rise;
}

enum { STEERING = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_FIRE };

static void glider_never_gains_net_height_in_still_air(void **state)
{
    Scene *scene = scene_in_the_sky(state, "flight", "glider", "");

    for (int32_t momentum = 0; momentum <= 9; momentum += 9) {
        scene->robot->momentum = PX(momentum);

        const Rise rise = greatest_rise(scene, STEERING);
        assert_int_equal(rise.over_start, 0);
        assert_between(rise.over_lowest, PX(200), PX(241));
    }
}

static void no_single_dive_is_won_back_whole_however_it_ends(void **state)
{
    const Scene *scene = scene_in_the_sky(state, "flight", "glider", "");

    for (int32_t dive = 1; dive < 70; dive++) {
        for (int32_t swoop = 0; swoop < 70; swoop++) {
            World world = scene->world;

            for (int32_t tick = 0; tick < dive + swoop + 20; tick++) {
                const Buttons wings = tick < dive + swoop ? BUTTON_JUMP : 0;

                world_step(&world, &scene->level, wings | (tick < dive ? BUTTON_DOWN : 0), NULL);
                assert_true(world.robot.body.y > scene->floor_y);
            }
        }
    }
}

static void catching_a_thrown_rotor_gains_a_bounded_height(void **state)
{
    /* A wall at arm's length gives the quickest catch, and so the greatest gain. */
    const Scene *scene = scene_in_the_sky(state, "flight throw", "glider", " 8");

    assert_between(greatest_rise(scene, STEERING | BUTTON_THROW).over_start, PX(40), PX(80));
}

static void lifter_gains_a_bounded_height(void **state)
{
    const Scene *scene = scene_in_the_sky(state, "flight throw rotors", "lifter", "");

    assert_between(greatest_rise(scene, STEERING).over_start, PX(300), PX(330));
    assert_between(greatest_rise(scene, STEERING | BUTTON_THROW).over_start, PX(300), PX(330 + 80));
}

static void dart_gains_no_height(void **state)
{
    assert_int_equal(
        greatest_rise(scene_in_the_sky(state, "flight rotors", "dart", ""), STEERING).over_start,
        0);
}

static bool is_in_room(Fixed x, Fixed y)
{
    return box_holds((Box){3 * CELL, 3 * CELL, 35 * CELL, 14 * CELL + 1}, x, y);
}

/* The room's walls are a cell thick, with open space beyond them. */
static void nothing_tunnels_at_the_new_speeds(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight throw rotors",
                                          "8                                    8",
                                          "                                      ",
                                          "  8888888888888888888888888888888888  ",
                                          "  8                                8  ",
                                          "  8               P                8  ",
                                          "  8                       8        8  ",
                                          "  88\\       r                      8  ",
                                          "  855\\              ===      r     8  ",
                                          "  8555\\                            8  ",
                                          "  85555\\        8      r           8  ",
                                          "  855555\\                         /8  ",
                                          "  8555555\\                       /58  ",
                                          "  85555555\\          J          /558  ",
                                          "  855555555>>>>>>>>8888])   ([855558  ",
                                          "  8555555555555555555555588855555558  ",
                                          "8                                    8");
    Fixed fastest = 0;

    scene_set_nth(scene, KIND_ROTOR, 0, "rotor_kind=dart return_ticks=30");
    scene_set_nth(scene, KIND_ROTOR, 1, "rotor_kind=lifter");
    for (uint32_t seed = 0; seed < 120; seed++) {
        Monkey monkey = {.random = seed * 2654435761U};

        scene_start_at(scene, scene->level.start.x, scene->level.start.y);
        for (int32_t tick = 0; tick < 2000; tick++) {
            const Shots *shots = &scene->world.shots;
            const ThrownRotor *thrown = &scene->world.thrown;

            scene_step(scene, next_buttons(&monkey, seed, STEERING | BUTTON_THROW));
            fastest = int_max(fastest, int_abs(scene->body->vx));
            assert_false(robot_is_inside_a_solid(&scene->world, &scene->level));
            assert_true(is_in_room(scene->body->x, scene->body->y));
            for (int32_t i = 0; i < shots->count; i++)
                assert_true(is_in_room(shots->items[i].x, shots->items[i].y));
            if (rotor_is_thrown(&scene->world) && !thrown->is_returning)
                assert_true(is_in_room(thrown->shot.x, thrown->shot.y));
        }
    }
    assert_true(fastest >= PX(15));
}

int main(void)
{
    return RUN_TESTS(TEST(glider_never_gains_net_height_in_still_air),
                     TEST(no_single_dive_is_won_back_whole_however_it_ends),
                     TEST(catching_a_thrown_rotor_gains_a_bounded_height),
                     TEST(lifter_gains_a_bounded_height), TEST(dart_gains_no_height),
                     TEST(nothing_tunnels_at_the_new_speeds));
}
