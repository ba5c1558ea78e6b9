/* Random input in maps whose triggers, warps and ice are thrown together at random. */
#include "content/stage.h"
#include "sim/body.h"
#include "sim/triggers.h"
#include "soak/soak.h"
#include "support/monkey.h"
#include "support/pack.h"

enum { COLUMNS = 50, ROWS = 24, TRIGGERS = 6, TICKS = 2500 };

static const char *maybe(Monkey *monkey, int32_t one_in, const char *text)
{
    return monkey_roll(monkey, one_in) == 0 ? text : "";
}

/* The triggers are A to F. Each may wait only for an earlier one, and only A collapses. */
static const char *random_trigger(Monkey *monkey, int32_t n)
{
    const char earlier = (char)('A' + monkey_roll(monkey, int_max(n, 1)));
    const char *text = test_format("! %c = trigger size=%dx%d warn_ticks=%d", 'A' + n,
                                   1 + monkey_roll(monkey, 12), ROWS, monkey_roll(monkey, 60));

    text = test_format("%s%s", text, maybe(monkey, 3, " delay_ticks=40"));
    text = test_format("%s%s", text, n > 0 ? maybe(monkey, 3, " repeat=true") : "");
    text = test_format("%s%s", text,
                       n > 0 ? maybe(monkey, 4, test_format(" switch=@%c", earlier)) : "");
    text = test_format("%s%s", text, n > 1 ? maybe(monkey, 6, " cleared=@B") : "");
    text = test_format("%s%s", text, maybe(monkey, 5, " release=true"));
    text = test_format(
        "%s%s", text,
        maybe(monkey, 2, test_format(" camera=@a camera_speed=%d", monkey_roll(monkey, 15))));
    return test_format("%s%s\n", text,
                       n == 0
                           ? test_format(" collapse=@b collapse_vx=%d collapse_vy=%d",
                                         monkey_roll(monkey, 3) - 1, monkey_roll(monkey, 3) * 9 - 9)
                           : "");
}

/* With `has_looks`, it is the same map with triggers added that only show and sound. */
static const char *random_map(uint32_t seed, bool has_looks)
{
    static const char clutter[] = "888II=/v^%";
    Monkey monkey = {.random = seed * 2654435761U};
    const char *text =
        "! moves: flight throw\n! I = ice\n! / = ice_up\n! v = ice_down\n! % = crumble\n"
        "! a = spot\n! b = spot size=20x14\n! W = warp to=@W size=1x2\n"
        "! R = room size=14x9\n! w = walker wave=@B\n! K = checkpoint\n";
    char rows[ROWS][COLUMNS + 1] = {0};

    for (int32_t n = 0; n < TRIGGERS; n++)
        text = test_format("%s%s", text, random_trigger(&monkey, n));
    text = test_format(
        "%s! l = %s\n", text,
        has_looks ? "trigger size=9x-24 repeat=true delay_ticks=5 darkness=50 music=boss text=Hi"
                  : "empty");
    for (int32_t cell = 0; cell < ROWS * COLUMNS; cell++) {
        const int32_t row = cell / COLUMNS;
        const bool is_clear = row < 2 || row >= ROWS - 4 || monkey_roll(&monkey, 9) > 0;

        rows[row][cell % COLUMNS] =
            (char)(row == ROWS - 1 ? "8I"[cell / 7 % 2]
                   : is_clear      ? ' '
                                   : clutter[monkey_roll(&monkey, COUNT_OF(clutter) - 1)]);
    }
    for (const char *thing = "ABCDEFWWRbwwKKP"; *thing;) {
        char *cell = &rows[ROWS - 2][1 + monkey_roll(&monkey, COLUMNS - 2)];

        if (*cell == ' ')
            *cell = *thing++;
    }
    rows[2 + monkey_roll(&monkey, ROWS - 6)][monkey_roll(&monkey, COLUMNS)] = 'a';
    rows[0][0] = '8';
    rows[0][9] = rows[0][30] = 'l';
    rows[1][COLUMNS - 1] = 'E';
    for (int32_t row = 0; row < ROWS; row++)
        text = test_format("%s%s\n", text, rows[row]);
    return text;
}

static void free_stage(void *stage)
{
    stage_free(stage);
}

static void load(Stage *stage, uint32_t seed, bool has_looks)
{
    const StageRequest request = {.level = scratch_write("map.txt", random_map(seed, has_looks)),
                                  .roots = pack_loader()->roots};
    Diagnostics *diag = test_diag();

    stage_free(stage);
    if (!stage_load(stage, &request, diag))
        fail_msg("map %u: %s", seed, diag->text);
}

/* What is wrong with a world, or NULL. The sky and the pit are beyond any view. */
static const char *fault_of(const World *world, const Level *level)
{
    const Box view = world_view(world);
    const Box robot = body_box(&world->robot.body);

    if (!pools_hold(world))
        return "a pool has overrun";
    if (world->status != STATUS_PLAYING)
        return NULL;
    if (robot_is_inside_a_solid(world, level))
        return "the robot is in a solid";
    if (robot.right < view.left || robot.left > view.right ||
        (robot.bottom < view.top && view.top > 0) ||
        (robot.top > view.bottom + CELL / 2 && view.bottom < level_bounds(level).bottom))
        return "the robot is out of view";
    return NULL;
}

static void the_robot_stays_in_view_and_out_of_walls_and_looks_change_no_hash(void **state)
{
    Stage *stages = ARENA_NEW(test_arena(), Stage, 2);
    int32_t directed = 0;

    assert_non_null(stages);
    test_defer(free_stage, &stages[0]);
    test_defer(free_stage, &stages[1]);
    for (uint32_t seed = 0; seed < (uint32_t)soak_length(30, 1000); seed++) {
        Monkey monkey = {.random = seed};
        World worlds[2];

        for (int32_t i = 0; i < 2; i++) {
            load(&stages[i], seed, i == 1);
            world_start(&worlds[i], &stages[i].level, stages[i].level.start);
        }
        assert_int_equal(stages[0].level.layout_hash, stages[1].level.layout_hash);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            const Buttons held = monkey_buttons(&monkey);

            for (int32_t i = 0; i < 2; i++)
                world_step(&worlds[i], &stages[i].level, held, NULL);
            if (fault_of(&worlds[0], &stages[0].level))
                fail_msg("map %u, tick %d: %s", seed, tick, fault_of(&worlds[0], &stages[0].level));
            assert_int_equal(world_hash(&worlds[0], &stages[0].level),
                             world_hash(&worlds[1], &stages[1].level));
            directed += worlds[0].channels[CHANNEL_CAMERA] > 0;
        }
    }
    assert_true(directed > TICKS);
}

int main(void)
{
    return RUN_TESTS(TEST(the_robot_stays_in_view_and_out_of_walls_and_looks_change_no_hash));
}
