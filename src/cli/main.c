#include "cli/command_line.h"

extern const Command command_play;
extern const Command command_replay;
extern const Command command_levels;
extern const Command command_simulate;
extern const Command command_verify;
extern const Command command_solve;
extern const Command command_playtest;
extern const Command command_medals;
extern const Command command_map;
extern const Command command_check;
extern const Command command_sheet;
extern const Command command_new;
extern const Command command_pot;

/* In the order that --help lists them. */
static const Command *const commands[] = {
    &command_play,     &command_replay,
    &command_levels,   &command_simulate,
    &command_verify,   &command_solve,
    &command_playtest, &command_medals,
    &command_check,    &command_map,
    &command_sheet,    &command_new,
    &command_pot,      NULL,
};

int main(int argc, char **argv)
{
    Diagnostics diag = {.stream = stderr};
    const Program program = {.commands = commands,
                             .default_command = "play",
                             .version = "0.1.0",
                             .out = stdout,
                             .diag = &diag};
    const ExitStatus status = command_line_run(&program, (const char *const *)argv + (argc > 0));

    if (fflush(stdout) != 0 || ferror(stdout)) {
        diag_error(&diag, (Place){0}, "cannot write to standard output; check where it leads");
        return EXIT_FAILED;
    }
    return (int)status;
}
