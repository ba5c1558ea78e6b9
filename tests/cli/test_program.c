/* The built program as a whole: where it finds its assets, what it prints and how it exits. */
#include <sys/stat.h>
#include <unistd.h>

#include "platform/file.h"
#include "platform/folder.h"
#include "support/program.h"

static const char *install_as(const char *name)
{
    Bytes game;

    assert_true(file_read(test_arena(), test_diag(), program_path(), 256 << 20, &game));
    const char *copy = scratch_write_bytes(name, game.data, game.size);
    assert_int_equal(chmod(copy, 0700), 0);
    return copy;
}

static void write_campaign(const char *folder, const char *id)
{
    scratch_write(test_format("%s/a.txt", folder), "P E\n888\n");
    scratch_write(test_format("%s/campaign.json", folder),
                  test_format("{\"levels\": [{\"id\": \"%s\", \"name\": \"Say \\\"é\\\"\", "
                              "\"path\": \"a.txt\", \"boss\": true}]}",
                              id));
}

static void the_version_goes_to_standard_output(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("--version");

    assert_status(outcome, 0);
    assert_string_equal(outcome.out, "rotorfall 0.1.0\n");
    assert_string_equal(outcome.err, "");
}

static void wrong_usage_is_exit_status_2(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("levles");

    assert_status(outcome, 2);
    assert_contains(outcome.err, "did you mean \"levels\"?");
    assert_string_equal(outcome.out, "");
}

static void a_failed_write_to_standard_output_is_exit_status_1(void **state)
{
    if (access("/dev/full", W_OK) != 0)
        skip();

    const Outcome outcome =
        program_run((Launch){.arguments = WORDS("levels"), .output = "/dev/full"});
    assert_status(outcome, 1);
    assert_contains(outcome.err, "cannot write to standard output");
}

static void levels_prints_a_compact_line_of_json_each(void **state)
{
    write_campaign("game", "one");

    const Outcome outcome = program_run(
        (Launch){.arguments = WORDS("levels", "--assets", "game"), .folder = scratch_folder()});
    assert_status(outcome, 0);
    assert_string_equal(outcome.out,
                        "{\"id\":\"one\",\"name\":\"Say "
                        "\\\"é\\\"\",\"path\":\"game/a.txt\",\"boss\":true,\"role\":\"main\"}\n");
}

static void the_assets_are_found_from_any_folder_and_through_a_link(void **state)
{
    write_campaign("assets", "stranger");
    assert_int_equal(symlink(program_path(), scratch_path("link")), 0);

    const Outcome outcome = program_run(
        (Launch){.program = "./link", .arguments = WORDS("levels"), .folder = scratch_folder()});
    assert_status(outcome, 0);
    assert_contains(outcome.out, "\"id\":\"1-1\"");
}

static void an_installed_program_finds_its_share_folder(void **state)
{
    const Launch launch = {.program = install_as("bin/rotorfall"), .arguments = WORDS("levels")};

    scratch_write("assets/of-another-program", "");
    write_campaign("share/rotorfall", "installed");
    assert_contains(program_run(launch).out, "\"id\":\"installed\"");
}

static void with_no_assets_the_places_tried_are_listed(void **state)
{
    if (folder_exists(INSTALL_PREFIX "/share/rotorfall"))
        skip();

    const Outcome outcome =
        program_run((Launch){.program = install_as("bin/rotorfall"), .arguments = WORDS("levels")});
    assert_status(outcome, 1);
    assert_contains(outcome.err, scratch_path("bin/assets"));
    assert_contains(outcome.err, scratch_path("share/rotorfall"));
    assert_contains(outcome.err, "--assets DIR");
}

int main(void)
{
    return RUN_TESTS(TEST(the_version_goes_to_standard_output), TEST(wrong_usage_is_exit_status_2),
                     TEST(a_failed_write_to_standard_output_is_exit_status_1),
                     TEST(levels_prints_a_compact_line_of_json_each),
                     TEST(the_assets_are_found_from_any_folder_and_through_a_link),
                     TEST(an_installed_program_finds_its_share_folder),
                     TEST(with_no_assets_the_places_tried_are_listed));
}
