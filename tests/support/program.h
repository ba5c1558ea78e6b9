/* Runs the game that was built beside the tests, as a user's shell would.
 *
 *     const Outcome outcome = RUN_ROTORFALL("simulate", map, "--inputs", script);
 *     assert_status(outcome, 0);
 *     assert_contains(outcome.out, "\"complete\"");
 *
 * Its default data folder lies in the test's scratch folder. */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include "support/test.h"

typedef struct Outcome {
    int status; /* The exit status, or 128 plus the signal that ended it. */
    char *out, *err;
} Outcome;

/* Zeroed fields have the defaults. */
typedef struct Launch {
    const char *program;            /* By default the game. Looked up in PATH if it has no slash. */
    const char *const *arguments;   /* See WORDS. */
    const char *const *environment; /* Changes: "NAME=value" sets, and "NAME" removes. */
    const char *input;              /* The text of standard input. */
    const char *output;             /* A file to take standard output, instead of Outcome.out. */
    const char *folder;             /* Where it runs. */
} Launch;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define RUN_ROTORFALL(...) program_run((Launch){.arguments = WORDS(__VA_ARGS__)})

Outcome program_run(Launch launch);
/* The game's absolute path. */
const char *program_path(void);

/* Copies a file or a folder to `name` in the scratch folder, and returns that path. */
const char *scratch_copy(const char *from, const char *name);

/* Shows the program's messages when it fails. */
#define assert_status(outcome, expected) program_check((outcome), (expected), __FILE__, __LINE__)
void program_check(Outcome outcome, int expected, const char *file, int line);

#endif
