/* Drops repeated messages. They go to a temporary file, and only new lines are passed on. */
#include <string.h>

#include "content/check/checker.h"

enum { LINE_SIZE = 4096 };

void check_open_messages(Checker *checker, FILE *messages)
{
    checker->messages = messages;
    checker->diag.stream = tmpfile();
    if (!checker->diag.stream)
        checker->diag.stream = messages;
}

/* The line with its file's real path, because several paths may lead to one file. */
static const char *identify(Arena *scratch, const char *line, const char *severity)
{
    const char *end = severity;
    while (end > line && strchr("0123456789", end[-1]))
        end--;
    end = end < severity && end > line && end[-1] == ':' ? end - 1 : severity;

    const char *file = arena_text(scratch, line, (size_t)(end - line));
    const char *real = file ? path_real(scratch, file) : NULL;
    const char *identity = real ? arena_format(scratch, "%s%s", real, end) : NULL;
    return identity ? identity : line;
}

static void pass_on(Checker *checker, const char *line)
{
    const char *error = strstr(line, ": error: ");
    const char *warning = strstr(line, ": warning: ");
    const bool is_error = error && (!warning || error < warning);
    const char *severity = is_error ? error : warning;

    Arena scratch = {0};
    const char *identity = severity ? identify(&scratch, line, severity) : line;
    if (!table_find(&checker->said, identity)) {
        table_put(&checker->said, &checker->arena, identity, NULL);
        fputs(line, checker->messages);
        checker->report.errors += is_error;
        checker->report.warnings += severity && !is_error;
    }
    arena_free(&scratch);
}

void check_flush(Checker *checker)
{
    FILE *held = checker->diag.stream;
    if (held == checker->messages) {
        /* There is no temporary file, so the messages were printed directly, with repeats. */
        checker->report.errors += checker->diag.errors;
        checker->report.warnings += checker->diag.warnings;
    } else {
        const long end = ftell(held);
        char line[LINE_SIZE];
        fseek(held, 0, SEEK_SET);
        while (ftell(held) < end && fgets(line, sizeof line, held))
            pass_on(checker, line);
        fseek(held, 0, SEEK_SET);
        /* A full disk can lose the messages, but the check must still fail. */
        if (checker->diag.errors > 0 && checker->report.errors == 0) {
            fputs(checker->diag.text, checker->messages);
            checker->report.errors = checker->diag.errors;
        }
    }
    checker->diag = (Diagnostics){.stream = held};
}

void check_close_messages(Checker *checker)
{
    check_flush(checker);
    if (checker->diag.stream != checker->messages)
        fclose(checker->diag.stream);
}
