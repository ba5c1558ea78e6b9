#include "content/tuning.h"
#include "sim/robot.h"
#include "support/pack.h"

static const RobotFigures *robot_under(Rules rules)
{
    Loader *loader = pack_loader();
    const int32_t *figures[KIND_COUNT];
    tuning_load(loader, rules, figures);
    assert_no_messages(loader->diag);
    return (const RobotFigures *)figures[KIND_ROBOT];
}

static const char *refusal(const char *json)
{
    Loader *loader = pack_loader();
    const int32_t *figures[KIND_COUNT];
    pack_write("tuning.json", json);
    assert_false(tuning_load(loader, RULES_STANDARD, figures));
    assert_non_null(figures[KIND_ROBOT]);
    return loader->diag->text;
}

static void a_pack_changes_only_what_it_names(void **state)
{
    RobotFigures expected = *robot_under(RULES_STANDARD);
    expected.run_speed = PX(7) + FIXED_ONE / 4;
    expected.health = 2;
    expected.air_fire = false;
    pack_write("tuning.json", "{'robot': {'run_speed': 7.25, 'health': 2.0, 'air_fire': false}}");

    assert_memory_equal(robot_under(RULES_STANDARD), &expected, sizeof expected);
}

static void classic_rules_lie_over_every_packs_tuning(void **state)
{
    pack_write("tuning.json", "{'robot': {'health': 2, 'jump_speed': 9, 'shot_speed': 9}}");
    pack_write("tuning-classic.json", "{'robot': {'shot_speed': 3}}");
    const RobotFigures *classic = robot_under(RULES_CLASSIC);

    assert_int_equal(classic->health, 2);
    assert_int_equal(classic->jump_speed, PX(15));
    assert_int_equal(classic->shot_speed, PX(3));
    assert_int_equal(robot_under(RULES_STANDARD)->shot_speed, PX(9));
}

static void unknown_names_get_the_nearest(void **state)
{
    const char *text = refusal("{'robot': {'run_sped': 5}, 'helboy': {}, 'gravity': 1, 'nut': 3}");

    assert_contains(text, "robot has no figure \"run_sped\"; did you mean \"run_speed\"");
    assert_contains(text, "unknown section \"helboy\"; did you mean \"heliboy\"");
    assert_contains(text, "\"gravity\" is outside any section; write {\"robot\"");
    assert_contains(text, "\"nut\" is not a section");
}

static void bad_values_say_what_the_figure_takes(void **state)
{
    const char *text = refusal("{'robot': {'health': 2.5, 'run_speed': 1e30, 'gravity': '1',"
                               "'air_fire': 7, 'fall_speed': null}}");

    assert_contains(text, "\"health\" of robot is 2.5; make it a whole number from");
    assert_contains(text, "\"run_speed\" of robot is 1e30; make it a number from");
    assert_contains(text, "\"gravity\" of robot is \"1\"");
    assert_contains(text, "\"air_fire\" of robot is 7; make it true or false");
    assert_contains(text, "\"fall_speed\" of robot is null");
}

static void the_games_own_file_must_be_there_and_whole(void **state)
{
    Loader *loader = pack_loader();
    loader->roots = (Roots){&loader->roots.folders[1], 1};
    const int32_t *figures[KIND_COUNT];

    assert_false(tuning_load(loader, RULES_STANDARD, figures));
    assert_message(loader->diag, "there is no tuning.json");
    assert_int_equal(loader->diag->errors, 1);

    pack_write("tuning.json", "{}");
    assert_false(tuning_load(loader, RULES_STANDARD, figures));
    assert_message(loader->diag, "\"width\" of robot is missing");
}

static void a_pack_that_gains_tuning_is_stale(void **state)
{
    Loader *loader = pack_loader();
    const int32_t *figures[KIND_COUNT];
    assert_true(tuning_load(loader, RULES_STANDARD, figures));
    assert_false(loader_is_stale(loader));

    pack_write("tuning.json", "{}");
    assert_true(loader_is_stale(loader));
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_pack_changes_only_what_it_names), TEST(classic_rules_lie_over_every_packs_tuning),
        TEST(unknown_names_get_the_nearest), TEST(bad_values_say_what_the_figure_takes),
        TEST(the_games_own_file_must_be_there_and_whole), TEST(a_pack_that_gains_tuning_is_stale));
}
