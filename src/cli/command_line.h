/* Turns the program's arguments into an Invocation, and runs its command. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include "cli/command.h"

typedef struct Program {
    const Command *const *commands; /* Ends in NULL. */
    const char *default_command;    /* Runs, with no arguments, when none is named. */
    const char *version;
    FILE *out; /* For help, the version and `--progress stdout`. */
    Diagnostics *diag;
} Program;

/* `words` follow the program's name, and end in NULL. */
ExitStatus command_line_run(const Program *program, const char *const *words);

#endif
