/* The solver and the playtest bot with each of a map's `moves`. Each level is won with its move,
 * and not without it. */
#include <string.h>

#include "solver/guide.h"
#include "solver/heuristics.h"
#include "solver/playtest/playtest.h"
#include "solver/solver.h"
#include "support/scene.h"

/* Enough for any of these wins several times over. */
enum { MOVE_BUDGET = 60000 };

static bool within_budget(void *context, const SolveStatus *status)
{
    return status->has_won || status->moves < MOVE_BUDGET;
}

static Solution search(const Scene *scene, Bans bans)
{
    return solver_solve(&(SolveRequest){.bans = bans, .watch = within_budget}, &scene->level,
                        &scene->world);
}

static void assert_bot_finishes(const Scene *scene, const Route *route)
{
    Course *course = course_new(&scene->level, route);
    Playtest playtest = {0};

    assert_non_null(course);
    assert_true(playtest_run(&playtest, test_arena(), course));
    course_free(course);
    assert_int_equal(playtest.total.finished, 1);
}

/* Plays the solver's route, which must win. With no bans, so must the bot. */
static void win(Scene *scene, Bans bans)
{
    Solution solution = search(scene, bans);

    assert_int_equal(solution.end, PLAN_FOUND);
    if (!bans)
        assert_bot_finishes(scene, &solution.route);
    for (int32_t tick = 0; tick < solution.route.ticks; tick++)
        scene_step(scene, solution.route.inputs[tick]);
    solution_free(&solution);
    assert_int_equal(scene->world.status, STATUS_COMPLETE);
    assert_int_equal(scene->world.deaths, 0);
}

static void win_only_with(Scene *scene, Bans move)
{
    Solution solution = search(scene, move);
    const PlanEnd end = solution.end;

    solution_free(&solution);
    assert_int_not_equal(end, PLAN_FOUND);
    win(scene, 0);
}

static void it_swoops_over_a_gap_too_wide_to_glide(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight", " Pr                                     E",
                        "888888                                888");

    win_only_with(scene, BAN_DIVE);
    assert_true(scene->heard[EVENT_SWOOP] > 0);
}

static Scene *glidable_gap(void **state)
{
    return scene_from_rows(state, "! moves: flight", " Pr                         E",
                           "888888                   8888");
}

static void it_dives_where_a_glide_would_do_since_that_is_faster(void **state)
{
    Scene *scene = glidable_gap(state);

    win(scene, BAN_DIVE);
    assert_int_equal(scene->heard[EVENT_ROBOT_DIVE], 0);

    const int32_t gliding = (int32_t)scene->world.tick;
    scene = glidable_gap(state);
    win_only_with(scene, BAN_GLIDE);
    assert_true((int32_t)scene->world.tick < gliding * 9 / 10);
}

static void it_snatches_helmeted_heliboys(void **state)
{
    Scene *scene = scene_from_rows(
        state, "! moves: flight", " Pr                                                           E",
        "88888              H                  H                      888");

    scene_set(scene, KIND_HELIBOY, "helmet=true leash=40");
    win_only_with(scene, BAN_DIVE);
    assert_true(scene->heard[EVENT_SNATCH] > 0);
}

static void it_slides_down_a_hill_to_jump_a_wide_gap(void **state)
{
    Scene *scene = scene_from_rows(
        state, "! moves: flight", " P                        ", "888\\                      ",
        "8888\\                     ", "88888\\                    ", "888888\\                   ",
        "8888888\\                  ", "88888888\\            E   ", "888888888888       888888");

    win(scene, 0);
    assert_true(scene->heard[EVENT_SLIDE] > 0);
}

static void it_jumps_with_the_speed_of_a_belt(void **state)
{
    const char *rows[] = {"! moves: flight", " P                 E", "888>>>>>>>       888", NULL};
    Solution plain = search(scene_load(state, rows + 1), 0);
    const PlanEnd without_flight = plain.end;

    solution_free(&plain);
    assert_int_not_equal(without_flight, PLAN_FOUND);
    win(scene_load(state, rows), 0);
}

static void it_throws_ahead_to_cut_a_rope(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: throw", "888888888888888", "               ",
                                   " Pr     |  D  E", "888888888888888");

    scene_stretch(scene, KIND_DOOR, 1, 2);
    win_only_with(scene, BAN_THROW);
    assert_int_equal(scene->heard[EVENT_ROPE_CUT], 1);
}

static void it_fetches_a_rotor_to_throw_up_at_a_crank(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: throw", "88888888888888888888", "8888888888888 O 8888",
                        "8888888888888   8888", "8888888888888   8888", "                    ",
                        "r        P       D E", "88888888888888888888");

    scene_stretch(scene, KIND_DOOR, 1, 2);
    win_only_with(scene, BAN_THROW);
    assert_true(scene->heard[EVENT_CRANK] > 0);
}

static void it_throws_down_through_a_grate_at_a_crank(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight throw", "888888888888888", "               ",
                        " Pr        D  E", "888888===888888", "888888   888888", "888888   888888",
                        "888888   888888", "888888 O 888888", "888888~~~888888");

    scene_stretch(scene, KIND_DOOR, 1, 2);
    win_only_with(scene, BAN_THROW);
}

static void a_catch_lifts_it_onto_a_ledge(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: throw", "                      E",
                                   "                    888", "                    888",
                                   "                    888", " Pr                 888",
                                   "88888888888888888888888");

    /* So that no second rotor lifts it instead. */
    scene_set(scene, KIND_ROTOR, "return_ticks=30000");
    win_only_with(scene, BAN_THROW);
}

static void it_darts_down_a_corridor_with_a_molten_floor(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight rotors", "88888888888888888888",
                                   "                    ", "                    ",
                                   " Pr                E", "888888~~~~~~~~~~8888");

    scene_set(scene, KIND_ROTOR, "rotor_kind=dart");
    win_only_with(scene, BAN_DART);
}

static Scene *cliff(void **state)
{
    const char *wall = "               888";

    return scene_from_rows(state, "! moves: flight rotors", "                 E", wall, wall, wall,
                           wall, wall, "      b        888", wall, wall, " P             888",
                           "888888888888888888");
}

static void it_shoots_a_bomber_and_climbs_on_its_lifter(void **state)
{
    win_only_with(cliff(state), BAN_LIFTER);
    win_only_with(cliff(state), BAN_FIRE);
}

static void it_bombs_a_switch_at_the_bottom_of_a_shaft(void **state)
{
    const char *shaft = "888888  8888888";
    Scene *scene = scene_from_rows(
        state, "! moves: flight rotors", "888888888888888", "           8   ", "           8   ",
        "               ", " Pr        D  E", shaft, shaft, shaft, shaft, shaft, shaft, shaft,
        shaft, shaft, shaft, shaft, "888888? 8888888", "888888888888888");

    scene_stretch(scene, KIND_DOOR, 1, 2);
    scene_set(scene, KIND_ROTOR, "rotor_kind=lifter");
    win(scene, 0);
    assert_true(scene->heard[EVENT_BOMBLET_BLAST] > 0);
}

static void it_leaves_a_hover_and_tops_up_at_a_checkpoint_in_the_air(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight", " P", "", "", "                         C", "",
                        "", "", "", "                                                     E",
                        "                                                   888");

    scene_set(scene, KIND_START, "air=glider");
    scene_set(scene, KIND_CHECKPOINT, "air=glider");
    assert_true(scene->robot->hovering);
    win_only_with(scene, BAN_GLIDE);
    assert_int_equal(scene->heard[EVENT_CHECKPOINT], 1);
}

static void it_plans_a_switch_before_the_wave_that_the_switch_brings(void **state)
{
    Scene *scene =
        scene_from_rows(state, "! moves: flight", "! s = switch", "! T = trigger switch=@s",
                        "! w = heliboy chain=true wave=@T", "! d = door switch=@s size=1x2",
                        "88888888888888888888888888888888888888888888888888",
                        "                                                T ",
                        "E d  Pr                w                        s ",
                        "888888888                               8888888888");
    TerrainGrid grid;
    Guide guide;

    assert_true(terrain_grid_make(&grid, test_arena(), &scene->level, 0));
    assert_true(
        guide_from_map(&guide, &scene->level, &grid, &scene->world, (Subgoals){.switches = true}));

    const Point first = guide.legs[0].end.feet;
    guide_free(&guide);
    assert_int_equal(cell_of(first.x), 48);
}

static void a_deck_that_a_shell_takes_is_no_milestone(void **state)
{
    Scene *scene = scene_from_rows(
        state, "! moves: flight", "! s = shell", "! a = spot size=3x1", "! m = magazine",
        "! b = spot size=1x1", "! T = trigger cleared=@s collapse=@a warn_ticks=0",
        "! U = trigger cleared=@m collapse=@b", "", "", "", "TU P      s      E  m",
        "888888888888888888888", "         a          b");
    int32_t unasked = 0;

    for (int32_t i = 0; i < scene->level.spawn_count; i++) {
        const Spawn *spawn = &scene->level.spawns[i];

        unasked += search_comes_unasked(spawn);
        if (spawn->trigger)
            assert_int_equal(search_is_milestone(spawn, false), !search_comes_unasked(spawn));
    }
    assert_int_equal(unasked, 1);
    win(scene, 0);
}

static void it_draws_a_shell_onto_the_keg_that_opens_a_door(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! s = spotter range=500",
                                   "! m = magazine", "! T = trigger cleared=@m",
                                   "! D = door size=1x7 switch=@T", "88888888888888888888", "", "",
                                   "", "", "", "", "T P  s       m D  E", "88888888888888888888");

    win(scene, 0);
    assert_true(scene->heard[EVENT_BLAST] > 0);
}

static void it_leads_a_rangefinders_ring_onto_a_keg(void **state)
{
    Scene *scene = scene_from_rows(state, "! moves: flight", "! r = rangefinder", "! m = magazine",
                                   "! T = trigger cleared=@m", "! D = door size=1x7 switch=@T",
                                   "88888888888888888888888888", "", "", "", "   r", "", "",
                                   "T   P              m D  E", "88888888888888888888888888");
    const Spawn *bait = NULL;

    for (int32_t i = 0; i < scene->level.spawn_count; i++) {
        const Spawn *spawn = &scene->level.spawns[i];
        Aid aids[AID_LIMIT];

        if (spawn->trigger)
            bait = search_bait(&scene->level, spawn->bit);
        /* Nothing downs it, so its rotor is of no use. */
        if (strcmp(spawn->definition->name, "rangefinder") == 0)
            assert_int_equal(spawn->definition->aids(spawn, aids), 0);
    }
    assert_non_null(bait);
    assert_string_equal(bait->definition->name, "magazine");
    assert_false(search_is_doomed(&scene->world, &scene->level, bait));
    win(scene, 0);
    assert_true(search_is_doomed(&scene->world, &scene->level, bait));
}

static void a_shell_on_one_buoy_dooms_the_next(void **state)
{
    Scene *scene = scene_from_rows(
        state, "! moves: flight", "! r = rangefinder", "! b = powder_buoy", "! m = powder_buoy",
        "! T = trigger cleared=@m", "! D = door size=1x7 switch=@T", "88888888888888888888888888",
        "", "", "", "   r", "", "", "T   P      b b b m  D  E", "88888888888888888888888888");
    const Spawn *bait = search_bait(&scene->level, scene->level.triggers[0].spawn->bit);

    assert_non_null(bait);
    assert_false(search_is_doomed(&scene->world, &scene->level, bait));
    scene_await(scene, 0, EVENT_CANNON);
    assert_false(world_has_bit(&scene->world, bait->bit));
    assert_true(search_is_doomed(&scene->world, &scene->level, bait));
    scene_hold(scene, 120, 0);
    assert_true(world_has_bit(&scene->world, bait->bit));
}

int main(void)
{
    return RUN_TESTS(
        TEST(it_swoops_over_a_gap_too_wide_to_glide),
        TEST(it_plans_a_switch_before_the_wave_that_the_switch_brings),
        TEST(it_dives_where_a_glide_would_do_since_that_is_faster),
        TEST(it_snatches_helmeted_heliboys), TEST(it_slides_down_a_hill_to_jump_a_wide_gap),
        TEST(it_jumps_with_the_speed_of_a_belt), TEST(it_throws_ahead_to_cut_a_rope),
        TEST(it_fetches_a_rotor_to_throw_up_at_a_crank),
        TEST(it_throws_down_through_a_grate_at_a_crank), TEST(a_catch_lifts_it_onto_a_ledge),
        TEST(it_darts_down_a_corridor_with_a_molten_floor),
        TEST(it_shoots_a_bomber_and_climbs_on_its_lifter),
        TEST(it_bombs_a_switch_at_the_bottom_of_a_shaft),
        TEST(a_deck_that_a_shell_takes_is_no_milestone),
        TEST(it_draws_a_shell_onto_the_keg_that_opens_a_door),
        TEST(it_leads_a_rangefinders_ring_onto_a_keg), TEST(a_shell_on_one_buoy_dooms_the_next),
        TEST(it_leaves_a_hover_and_tops_up_at_a_checkpoint_in_the_air));
}
