/* --help, written from the same tables that the parser reads. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* `commands` ends in NULL. `shared` are the options of every command. */
void help_print_program(FILE *out, const Command *const *commands, const Option *shared);
void help_print_command(FILE *out, const Command *command, const Option *shared);

#endif
