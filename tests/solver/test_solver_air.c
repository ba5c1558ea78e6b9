/* The solver and the playtest bot in the levels of tests/levels/, one for each zone of air. */
#include "content/stage.h"
#include "solver/moves.h"
#include "solver/planner.h"
#include "solver/playtest/playtest.h"
#include "solver/solver.h"
#include "support/pack.h"

/* Enough for any of these wins several times over. */
enum { MOVE_BUDGET = 400000 };

static bool within_budget(void *context, const SolveStatus *status)
{
    return status->has_won || status->moves < MOVE_BUDGET;
}

static void free_stage(void *stage)
{
    stage_free(stage);
}

/* Returns how many ticks it took. */
static int64_t assert_bot_finishes(const Level *level, const Route *route)
{
    Course *course = course_new(level, route);
    Playtest playtest = {0};

    assert_non_null(course);
    assert_true(playtest_run(&playtest, test_arena(), course));
    course_free(course);
    assert_int_equal(playtest.total.finished, 1);
    return playtest.total.ticks;
}

static const Stage *load(const char *path)
{
    const StageRequest request = {.level = path, .roots = pack_loader()->roots};
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    assert_non_null(stage);
    test_defer(free_stage, stage);
    assert_true(stage_load(stage, &request, test_diag()));
    return stage;
}

/* Both must win it, and the solver's route must have this event. */
static void win_level_with(const char *path, EventType type)
{
    const Stage *stage = load(path);
    bool has_happened = false;
    World world;
    Events events;

    world_start(&world, &stage->level, stage->level.start);

    Solution solution =
        solver_solve(&(SolveRequest){.watch = within_budget}, &stage->level, &world);
    assert_int_equal(solution.end, PLAN_FOUND);
    assert_bot_finishes(&stage->level, &solution.route);
    for (int32_t tick = 0; tick < solution.route.ticks; tick++) {
        world_step(&world, &stage->level, solution.route.inputs[tick], &events);
        for (int32_t i = 0; i < events.count; i++)
            has_happened |= events.items[i].type == type;
    }
    solution_free(&solution);
    assert_int_equal(world.status, STATUS_COMPLETE);
    assert_true(has_happened);
}

static void win_with(const char *name, EventType type)
{
    win_level_with(test_format("tests/levels/%s.txt", name), type);
}

static void they_take_a_ski_jump_through_thin_air(void **state)
{
    win_with("thin_air", EVENT_SLIDE);
}

static void the_bot_does_not_dither_at_the_foot_of_a_ramp(void **state)
{
    const Level *level = &load("tests/levels/thin_air.txt")->level;
    World world;

    world_start(&world, level, level->start);

    Solution solution = solver_solve(&(SolveRequest){.watch = within_budget}, level, &world);
    assert_int_equal(solution.end, PLAN_FOUND);
    assert_true(assert_bot_finishes(level, &solution.route) < 2 * solution.route.ticks);
    solution_free(&solution);
}

static int32_t risk_of_a_jump(World world, const Level *level, Care care)
{
    return move_step_warily(&world, level, BUTTON_RIGHT | BUTTON_JUMP, care);
}

static void the_bot_is_slow_to_leave_a_run_up_before_its_ramp(void **state)
{
    const Level *level = &load("tests/levels/thin_air.txt")->level;
    World world;

    world_start(&world, level, level->start);
    while (world.robot.body.x < 13 * CELL && world.tick < 600)
        world_step(&world, level, BUTTON_RIGHT, NULL);
    assert_true(risk_of_a_jump(world, level, CARE_CLUMSY) > TICKS_PER_SECOND);
    assert_int_equal(risk_of_a_jump(world, level, CARE_STYLE), 0);

    while (world.robot.body.x < 15 * CELL && world.tick < 600)
        world_step(&world, level, BUTTON_RIGHT, NULL);
    assert_true(world.robot.body.grounded);
    assert_int_equal(risk_of_a_jump(world, level, CARE_CLUMSY), 0);
}

/* Of plans of many lengths, from a ledge into a steady wind, how many end in the air of it. */
static int32_t plans_that_end_in_a_wind_of(int32_t speed)
{
    const char *map = test_format("! moves: flight\n! R = rotor\n"
                                  "! G = gust size=30x-13 speed=%d calm_ticks=0\n"
                                  "        G\n\n\n PR\n8888\n\n\n\n\n\n\n\n%sE\n%s",
                                  speed, pack_repeat(" ", 42), pack_repeat("8", 44));
    const Level *level = &load(pack_write("wind.txt", map))->level;
    TerrainGrid grid;
    Guide guide = {0};
    World start;
    int32_t count = 0;

    world_start(&start, level, level->start);
    while (start.robot.rotor == 0 && start.tick < 600)
        world_step(&start, level, 0, NULL);
    assert_true(terrain_grid_make(&grid, test_arena(), level, 0));
    assert_true(guide_from_map(&guide, level, &grid, &start, (Subgoals){0}));
    for (int32_t horizon = 20; horizon <= 60; horizon += 2) {
        const PlanRequest request = {
            .guide = &guide, .hold = 6, .greed = 10, .horizon = horizon, .move_limit = MOVE_BUDGET};
        Plan plan = planner_search(&request, &start);
        World world = start;

        assert_int_equal(plan.end, PLAN_FOUND);
        for (int32_t tick = 0; tick < plan.route.ticks; tick++)
            world_step(&world, level, plan.route.inputs[tick], NULL);
        count += !world.robot.body.grounded && world.robot.carried == PX(speed);
        route_free(&plan.route);
    }
    guide_free(&guide);
    return count;
}

static void a_plan_may_end_in_a_breeze_or_a_tailwind_but_not_in_a_gale(void **state)
{
    assert_true(plans_that_end_in_a_wind_of(-2) > 0);
    assert_true(plans_that_end_in_a_wind_of(8) > 0);
    assert_int_equal(plans_that_end_in_a_wind_of(-8), 0);
}

static void they_ride_an_aurora_and_send_a_rotor_along_one(void **state)
{
    win_with("aurora", EVENT_CRANK);
}

static void they_climb_and_cross_frost_on_floes(void **state)
{
    win_with("frost", EVENT_FREEZE);
}

static void they_lure_an_icicle_onto_a_keystone(void **state)
{
    win_with("icicle", EVENT_FREEZE);
}

static void they_spin_the_rotor_to_move_a_standstill(void **state)
{
    win_with("standstill", EVENT_TIME_MOVES);
}

static void they_bounce_up_a_wall_off_a_whirling_ball(void **state)
{
    win_with("flyball", EVENT_BOWL);
}

/* It hovers out of a jump's reach, and is open only while `rule` holds. */
static void write_boss_that_waits_for(const char *rule)
{
    pack_write("kinds/proud.json",
               test_format("{'sprite':'hopper','flies':true,'boss':{},'do':['harmless','fly 4'],"
                           "'figures':{'health':3,'post_x':0,'post_y':-200},'hurt_by':['shot 1'],"
                           "'states':{'wait':{'do':['guard all'],'when':{'%s':'open'}},"
                           "'open':{'when':{'hit or after 300':'wait'}}}}",
                           rule));
}

static void they_do_what_a_guarded_boss_waits_for(void **state)
{
    static const struct {
        const char *rule, *zone;
    } demands[] = {{"not airborne and level 120", "frost size=4x7"},
                   {"aurora", "aurora line=a speed=0"}};

    for (int32_t i = 0; i < COUNT_OF(demands); i++) {
        write_boss_that_waits_for(demands[i].rule);
        win_level_with(
            pack_write("demand.txt",
                       test_format("! moves: flight throw\n! B = proud size=20x12\n! R = rotor\n! "
                                   "a = spot\n! Z = %s\n"
                                   "8\n\n\n\n\n\n               a\n\n\n\n\nB  P  R        Z\n%s",
                                   demands[i].zone, pack_repeat("8", 20))),
            EVENT_THROW);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(they_take_a_ski_jump_through_thin_air),
                     TEST(the_bot_does_not_dither_at_the_foot_of_a_ramp),
                     TEST(the_bot_is_slow_to_leave_a_run_up_before_its_ramp),
                     TEST(a_plan_may_end_in_a_breeze_or_a_tailwind_but_not_in_a_gale),
                     TEST(they_ride_an_aurora_and_send_a_rotor_along_one),
                     TEST(they_climb_and_cross_frost_on_floes),
                     TEST(they_lure_an_icicle_onto_a_keystone),
                     TEST(they_spin_the_rotor_to_move_a_standstill),
                     TEST(they_bounce_up_a_wall_off_a_whirling_ball),
                     TEST(they_do_what_a_guarded_boss_waits_for));
}
