/* What must hold on every tick of random play, on seeded random maps that mix every terrain, enemy
 * and machine. */
#include <string.h>

#include "support/monkey.h"
#include "support/scene.h"

enum { SEEDS = 40, TICKS = 2500, COLUMNS = 40, ROWS = 14 };

static char pick(Monkey *random, const char *cells)
{
    return cells[monkey_roll(random, (int32_t)strlen(cells))];
}

static void scatter(char rows[ROWS][COLUMNS + 1], Monkey *random)
{
    static const char one_of_each[] = "?DK-LUFVW";

    for (int32_t row = 0; row < ROWS; row++) {
        for (int32_t column = 0; column < COLUMNS; column++) {
            const int32_t chance = row == ROWS - 1 ? 0 : monkey_roll(random, 100);

            rows[row][column] = ' ';
            if (chance < 13)
                rows[row][column] = pick(random, "88888888==m^//\\\\([])%%X<<>>~");
            else if (chance < 18)
                rows[row][column] = pick(random, "HdbwhtscJKKK--LUDo+*31rS");
        }
        rows[row][COLUMNS] = '\0';
    }
    for (int32_t i = 0; one_of_each[i]; i++)
        rows[7 + monkey_roll(random, 5)][4 + 4 * i] = one_of_each[i];
    for (int32_t row = 0; row < ROWS; row++)
        memset(rows[row], row == ROWS - 1 ? '8' : ' ', 3);
    rows[ROWS - 2][1] = 'P';
}

static Scene *random_scene(void **state, uint32_t seed)
{
    char rows[ROWS][COLUMNS + 1];
    const char *lines[ROWS + 1] = {0};
    Monkey random = {.random = seed * 2654435761U};

    scatter(rows, &random);
    for (int32_t row = 0; row < ROWS; row++)
        lines[row] = rows[row];

    Scene *scene = scene_load(state, lines);
    scene_stretch(scene, KIND_DOOR, 1 + (int32_t)(seed % 3), 2);
    scene_stretch(scene, KIND_FAN, 2, 6);
    scene_stretch(scene, KIND_VENT, 2, 6);
    scene_stretch(scene, KIND_GUST, 8, 8);
    scene_set(scene, KIND_SWITCH, "on_ticks=90");
    scene_set(scene, KIND_PLATFORM,
              test_format("dx=%d dy=%d speed=3", monkey_roll(&random, 500) - 250,
                          (int32_t)(seed % 5) * 90 - 200));
    return scene;
}

/* Starts again somewhere else, since random play alone does not get far. */
static void drop_in(Scene *scene, Monkey *monkey)
{
    const Fixed x = PX(monkey_roll(monkey, COLUMNS * CELL_PIXELS));

    scene_start_at(scene, x, PX(monkey_roll(monkey, ROWS * CELL_PIXELS)));
}

static void living_robot_is_never_inside_a_solid_and_no_pool_overruns(void **state)
{
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        Scene *scene = random_scene(state, seed);
        Monkey monkey = {.random = seed};

        for (int32_t tick = 0; tick < TICKS; tick++) {
            if (tick % 250 == 0)
                drop_in(scene, &monkey);
            scene_step(scene, monkey_buttons(&monkey));
            assert_true(pools_hold(&scene->world));

            /* It may have been dropped into a machine, which then has a tick to deal with it. */
            const bool is_settled =
                scene->world.status == STATUS_PLAYING && scene->heard[EVENT_RESPAWN] == 0;
            if (is_settled && robot_is_inside_a_solid(&scene->world, &scene->level))
                fail_msg("seed %u, tick %d: in a solid at %d,%d", seed, tick,
                         fixed_floor(scene->body->x), fixed_floor(scene->body->y));
            scene->heard[EVENT_RESPAWN] = 0;
        }
    }
}

static void copied_world_continues_identically_with_or_without_events(void **state)
{
    for (uint32_t seed = 1; seed <= SEEDS / 4; seed++) {
        Scene *scene = random_scene(state, seed);
        Monkey monkey = {.random = seed};
        World copy = scene->world;

        for (int32_t tick = 0; tick < TICKS; tick++) {
            const Buttons held = monkey_buttons(&monkey);

            if (tick % 500 == 0)
                drop_in(scene, &monkey);
            if (tick % 100 == 0)
                copy = scene->world;
            scene_step(scene, held);
            world_step(&copy, &scene->level, held, NULL);
            assert_int_equal(world_hash(&copy, &scene->level),
                             world_hash(&scene->world, &scene->level));
        }
    }
}

static void view_stays_in_the_level_and_on_the_robot(void **state)
{
    for (uint32_t seed = 1; seed <= SEEDS / 4; seed++) {
        Scene *scene = random_scene(state, seed);
        const Box bounds = level_bounds(&scene->level);
        Monkey monkey = {.random = seed};

        for (int32_t tick = 0; tick < TICKS; tick++) {
            if (tick % 250 == 0)
                drop_in(scene, &monkey);
            scene_step(scene, monkey_buttons(&monkey));

            const Box view = world_view(&scene->world);
            assert_between(view.left, 0, bounds.right - PX(VIEW_WIDTH));
            assert_between(view.top, 0, bounds.bottom - PX(VIEW_HEIGHT));
            if (box_holds(bounds, scene->body->x, scene->body->y))
                assert_true(box_holds(view, scene->body->x, scene->body->y));
        }
    }
}

static void respawn_is_the_same_world_as_resuming_its_checkpoint(void **state)
{
    Scene *scene = random_scene(state, 1);
    Monkey monkey = {.random = 1};
    World fresh;

    for (int32_t tick = 0; tick < TICKS; tick++)
        scene_step(scene, monkey_buttons(&monkey));
    scene_hold_until(scene, 0, scene->world.status == STATUS_PLAYING);
    scene_retry(scene);
    world_resume(&fresh, &scene->level, &scene->world.saved, scene->world.tick,
                 scene->world.deaths);
    assert_memory_equal(fresh.now.bits, scene->world.now.bits, sizeof fresh.now.bits);
    assert_int_equal(scene->body->x, fresh.robot.body.x);
    assert_int_equal(scene->world.actor_count, fresh.actor_count);
    assert_int_equal(scene->world.crumble_count, 0);
    assert_int_equal(scene->world.shots.count, 0);
}

static bool is_inside_and_empty(const Level *level, Box box)
{
    const CellRange cells = cells_of(box);
    bool is_empty = cells.top >= 0 && cells.bottom < level->rows;

    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++)
            is_empty &= level_cell(level, column, row) == TERRAIN_EMPTY;
    }
    return is_empty;
}

/* On a cell's edge, or the least step to either side of one. */
static Fixed near_an_edge(Monkey *monkey, int32_t cells)
{
    const Fixed edge = monkey_roll(monkey, cells) * CELL;

    return edge + monkey_roll(monkey, 3) - 1;
}

static void open_air_is_where_every_cell_is_empty(void **state)
{
    const Level *level = &random_scene(state, 1)->level;
    Monkey monkey = {.random = 1};
    int32_t open = 0;

    for (int32_t i = 0; i < 50000; i++) {
        Box box = {.left = near_an_edge(&monkey, level->columns + 4) - 2 * CELL};

        box.top = near_an_edge(&monkey, level->rows + 4) - 2 * CELL;
        box.right = box.left + 2 + near_an_edge(&monkey, 4);
        box.bottom = box.top + 2 + near_an_edge(&monkey, 4);
        assert_int_equal(level_is_open(level, box), is_inside_and_empty(level, box));
        open += level_is_open(level, box);
    }
    assert_between(open, 5000, 45000);
}

int main(void)
{
    return RUN_TESTS(TEST(living_robot_is_never_inside_a_solid_and_no_pool_overruns),
                     TEST(copied_world_continues_identically_with_or_without_events),
                     TEST(open_air_is_where_every_cell_is_empty),
                     TEST(view_stays_in_the_level_and_on_the_robot),
                     TEST(respawn_is_the_same_world_as_resuming_its_checkpoint));
}
