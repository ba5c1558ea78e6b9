/* Every piece of Endless sky can be flown, alone and joined to others. */
#include <stdlib.h>

#include "content/endless/pieces.h"
#include "content/stage.h"
#include "replay/playback.h"
#include "solver/playtest/autopilot.h"
#include "solver/solver.h"
#include "support/pack.h"

enum { HOLD = 9 };

static PieceSet load_set(void)
{
    PieceSet set;

    assert_true(pieces_load(pack_loader(), &set));
    return set;
}

static void load(Stage *stage, const char *pieces)
{
    const StageRequest request = {.level = test_format(PIECE_PREFIX "%s", pieces),
                                  .roots = pack_loader()->roots};
    Diagnostics *diag = test_diag();

    stage_load(stage, &request, diag);
    stage->loader.diag = NULL;
    assert_no_messages(diag);
}

static bool is_unscathed(const World *world)
{
    return !world->robot.body.grounded && world->hits == 0 && world->deaths == 0;
}

static void each_piece_has_a_proof_with_no_hit_and_no_ground(void **state)
{
    const PieceSet set = load_set();

    for (const SkyPiece *piece = set.pieces; piece < set.pieces + set.count; piece++) {
        Stage stage;
        Replay proof;
        World world;

        load(&stage, piece->name);
        assert_in_range(stage.level.bit_count, 0, PIECE_THING_LIMIT);
        if (!replay_load(&proof, test_diag(),
                         test_format("tests/replays/endless/%s.replay", piece->name)) ||
            playback_changes(&proof, &stage.level) != 0 ||
            !playback_run(&proof, &stage.level, &world))
            fail_msg("%s has no proof; run make pieces PIECE=%s", piece->name, piece->name);
        for (playback_start(&proof, &stage.level, &world); !playback_is_over(&proof, &world);) {
            playback_step(&proof, &stage.level, &world, NULL);
            assert_true(is_unscathed(&world));
        }
        assert_int_equal(world.status, STATUS_COMPLETE);
        replay_free(&proof);
        stage_free(&stage);
    }
}

static bool is_never_later(const void *context, Point place)
{
    return false;
}

static void past_the_first_tier_no_piece_falls_to_held_buttons(void **state)
{
    const PieceSet set = load_set();

    for (const SkyPiece *piece = set.pieces; piece < set.pieces + set.count; piece++) {
        Stage stage;
        World world;

        if (piece->tier == 1)
            continue;
        load(&stage, piece->name);
        world_start(&world, &stage.level, stage.level.start);

        /* It tries all held buttons before any rhythm. */
        const Autopilot autopilot = autopilot_try(&stage.level, &world, is_never_later, NULL);
        if (autopilot.passes && autopilot.pattern.off.ticks == 0)
            fail_msg("%s falls to held buttons", piece->name);
        stage_free(&stage);
    }
}

/* The solver goes on from wherever the proof of `from` leaves it, with that speed and rotor. */
static void fly_across(const SkyPiece *from, const SkyPiece *to)
{
    const SolveRequest request = {
        .hold = HOLD, .no_hits = true, .bans = BAN_GROUND, .watch = solver_limit_effort};
    Stage stage;
    Replay proof;
    World world;

    load(&stage, test_format("%s+%s", from->name, to->name));
    assert_true(replay_load(&proof, test_diag(),
                            test_format("tests/replays/endless/%s.replay", from->name)));
    world_start(&world, &stage.level, stage.level.start);
    for (int32_t i = 0; i < proof.ticks; i++)
        world_step(&world, &stage.level, proof.inputs[i], NULL);
    assert_in_range(sky_metres(&stage.level, world.robot.body.x), from->length - 3,
                    from->length + 1);

    Solution solution = solver_solve(&request, &stage.level, &world);
    for (int32_t i = 0; i < solution.route.ticks && is_unscathed(&world); i++)
        world_step(&world, &stage.level, solution.route.inputs[i], NULL);
    if (world.status != STATUS_COMPLETE || !is_unscathed(&world))
        fail_msg("%s cannot be flown", stage.id);
    solution_free(&solution);
    replay_free(&proof);
    stage_free(&stage);
}

/* Each piece is left once and entered once. With EVERY_SEAM set, it follows every other. */
static void the_seams_can_be_flown_across(void **state)
{
    const PieceSet set = load_set();

    for (int32_t step = 1; step < (getenv("EVERY_SEAM") ? set.count : 2); step++) {
        for (int32_t i = 0; i < set.count; i++)
            fly_across(&set.pieces[i], &set.pieces[(i + step) % set.count]);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(each_piece_has_a_proof_with_no_hit_and_no_ground),
                     TEST(past_the_first_tier_no_piece_falls_to_held_buttons),
                     TEST(the_seams_can_be_flown_across));
}
