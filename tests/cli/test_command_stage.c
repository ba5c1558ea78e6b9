#include "cli/command.h"
#include "support/test.h"

static ExitStatus load_under_classic_rules(Diagnostics *diag, const char *level)
{
    const char *const folders[] = {"assets", scratch_path("pack")};
    const Invocation call = {.command = &(Command){.name = "play"},
                             .arena = test_arena(),
                             .diag = diag,
                             .roots = {folders, COUNT_OF(folders)},
                             .rules = RULES_CLASSIC};
    Stage stage;

    scratch_write("pack/own.txt", "P  E\n8888\n");
    scratch_write("pack/campaign.json",
                  "{\"levels\": [{\"id\": \"own\", \"name\": \"Own\", \"path\": \"own.txt\"}]}");

    const ExitStatus status = invocation_load_stage(&call, level, &stage);
    stage_free(&stage);
    return status;
}

static void the_classic_rules_are_refused_for_the_campaign(void **state)
{
    Diagnostics *diag = test_diag();

    assert_int_equal(load_under_classic_rules(diag, "1-1"), EXIT_USAGE);
    assert_message(diag, "level 1-1 is built for the standard jump");
}

static void the_classic_rules_suit_extras_packs_and_map_files(void **state)
{
    Diagnostics diag = {.stream = stderr};

    assert_int_equal(load_under_classic_rules(&diag, "classic"), EXIT_DONE);
    assert_int_equal(load_under_classic_rules(&diag, "own"), EXIT_DONE);
    assert_int_equal(load_under_classic_rules(&diag, scratch_path("pack/own.txt")), EXIT_DONE);
}

static void a_missing_level_is_a_failure_not_a_misuse(void **state)
{
    assert_int_equal(load_under_classic_rules(test_diag(), "absent.txt"), EXIT_FAILED);
}

int main(void)
{
    return RUN_TESTS(TEST(the_classic_rules_are_refused_for_the_campaign),
                     TEST(the_classic_rules_suit_extras_packs_and_map_files),
                     TEST(a_missing_level_is_a_failure_not_a_misuse));
}
