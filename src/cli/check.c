/* `rotorfall check`: every problem in some files, in one pass. */
#include "content/check/check.h"
#include "cli/command.h"

static void print_count(const char *before, int32_t count, const char *noun)
{
    printf("%s%d %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void print_summary(const CheckReport *report)
{
    static const char *const nouns[SUBJECT_COUNT] = {[SUBJECT_LEVEL] = "level",
                                                     [SUBJECT_SHEET] = "sheet",
                                                     [SUBJECT_KIND] = "kind",
                                                     [SUBJECT_TILESET] = "tileset",
                                                     [SUBJECT_TEMPLATE] = "template",
                                                     [SUBJECT_BACKDROP] = "backdrop",
                                                     [SUBJECT_TUNING] = "tuning file",
                                                     [SUBJECT_CAMPAIGN] = "campaign list",
                                                     [SUBJECT_PACK_INFO] = "pack description",
                                                     [SUBJECT_TRANSLATION] = "translation",
                                                     [SUBJECT_IMAGE] = "image",
                                                     [SUBJECT_SOUND] = "sound",
                                                     [SUBJECT_FONT] = "font",
                                                     [SUBJECT_OTHER] = "other file"};
    bool any = false;
    printf("checked");
    for (int32_t subject = 0; subject < SUBJECT_COUNT; subject++) {
        if (report->counts[subject] > 0) {
            print_count(any ? ", " : " ", report->counts[subject], nouns[subject]);
            any = true;
        }
    }
    print_count(any ? ": " : " nothing: ", report->errors, "error");
    print_count(", ", report->warnings, "warning");
    putchar('\n');
}

static ExitStatus run_check(const Invocation *call)
{
    const CheckRequest request = {.paths = call->arguments,
                                  .path_count = call->argument_count,
                                  .roots = call->roots,
                                  .rules = call->rules,
                                  .decode = image_decode};
    const CheckReport report = check_run(&request, call->diag->stream);
    print_summary(&report);
    return report.errors == 0 ? EXIT_DONE : EXIT_FAILED;
}

const Command command_check = {
    .name = "check",
    .arguments = "[PATH...]",
    .help = "Report every problem in levels, sheets, tuning or packs (default: the game's own)",
    .most_arguments = INT32_MAX,
    .run = run_check};
