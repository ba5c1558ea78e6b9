#include "support/pack.h"
#include "support/program.h"

/* Level "a" has two cores and an exit to "s". */
static Outcome check_list(const char *pages, const char *levels)
{
    scratch_write("pack/a.txt",
                  "! c = core\n! moves: flight\n! X = exit next=s\n X P cc E\n888888888\n");
    scratch_write("pack/b.txt", "! c = core\n P c E\n888888888\n");
    pack_write("pack/campaign.json",
               test_format("{'pages': [%s], 'levels': [{'id': 'a', 'path': 'a.txt'}, %s]}", pages,
                           levels));
    return RUN_ROTORFALL("check", scratch_path("pack"));
}

#define SECRET "{'id': 's', 'path': 'b.txt', 'role': 'secret'}"

static void a_campaign_whose_levels_can_all_open_is_clean(void **state)
{
    const Outcome outcome =
        check_list("", SECRET ", {'id': 'x', 'path': 'b.txt', 'role': 'expert', 'cores': 3}");
    const Outcome listed = RUN_ROTORFALL("levels", "--mod", scratch_path("pack"));

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
    assert_contains(listed.out, "\"role\":\"secret\"");
    assert_contains(listed.out, "\"role\":\"expert\"");
}

static void a_gate_counts_only_the_cores_that_come_before_it(void **state)
{
    const Outcome outcome = check_list(
        "", SECRET ", {'id': 'b', 'path': 'b.txt', 'cores': 4}, {'id': 'c', 'path': 'b.txt'}");

    assert_status(outcome, 1);
    assert_contains(outcome.err,
                    "campaign.json: error: level \"b\" can never open: its \"cores\" is 4, "
                    "and the levels that can open before it hold 3");
    assert_contains(outcome.out, "1 error,");
    assert_contains(check_list("{'id': 'p'}, {'id': 'q'}", SECRET
                               ", {'id': 'b', 'path': 'b.txt', 'page': 'q', 'page_cores': 1}")
                        .err,
                    "its \"page_cores\" is 1, and the levels that can open before it hold 0");
}

static void a_secret_level_and_its_exit_need_each_other(void **state)
{
    const Outcome outcome = check_list("", "{'id': 't', 'path': 'b.txt', 'role': 'secret'}");

    assert_status(outcome, 1);
    assert_contains(outcome.err, "a.txt: error: the exit at 60, 440 has the \"next\" \"s\"");
    assert_contains(outcome.err, "level \"t\" can never open: it is secret");
}

static void pages_and_markers_are_checked(void **state)
{
    const Outcome outcome =
        check_list("{'id': 'p', 'image': 'gone.png', 'sprites': [{'sheet': 'map_sails', "
                   "'animation': 'tunr', 'x': 1, 'y': 1}]}, {'id': 'q'}",
                   SECRET ", {'id': 'b', 'path': 'b.txt', 'map_x': 795, 'map_y': 100}, {'id': 'c', "
                          "'path': 'b.txt', 'map_x': 780, 'map_y': 100}");

    assert_contains(outcome.err, "page \"p\" needs");
    assert_contains(outcome.err, "did you mean \"turn\"?");
    assert_contains(outcome.err, "page \"q\" has no levels");
    assert_contains(outcome.err, "level \"b\", at 795, 100, is partly off the page");
    assert_contains(outcome.err, "the markers of levels \"b\" and \"c\" overlap");
}

int main(void)
{
    return RUN_TESTS(TEST(a_campaign_whose_levels_can_all_open_is_clean),
                     TEST(a_gate_counts_only_the_cores_that_come_before_it),
                     TEST(a_secret_level_and_its_exit_need_each_other),
                     TEST(pages_and_markers_are_checked));
}
