/* The command line. Each subcommand is a file that defines one Command, and a row in main.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "content/stage.h"

typedef enum ExitStatus { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } ExitStatus;

typedef enum OptionFlags {
    OPTION_REQUIRED = 1,
    OPTION_OUTPUT = 2, /* It names a file to write. file_write refuses one that is not so marked. */
    OPTION_REPEATS = 4 /* Its value has a line for each time that it is given. */
} OptionFlags;

typedef struct Option {
    const char *name;  /* "--trace" */
    const char *value; /* What it takes, such as "PNG". NULL if it takes nothing. */
    const char *help;
    uint32_t flags; /* OptionFlags */
} Option;

typedef struct Command Command;

/* A parsed command line, with the shared options already checked and applied. */
typedef struct Invocation {
    const Command *command;
    Arena *arena; /* Lives until the program ends. */
    Diagnostics *diag;
    const char *const *arguments; /* The words that are not options. */
    int32_t argument_count;
    const char *const *values; /* For each of the command's options: NULL if it is absent. */

    Roots roots;
    Rules rules;
    const char *data_dir;                /* NULL for the usual place. */
    const char *language;                /* From --language, and known to exist. NULL for none. */
    int32_t window_width, window_height; /* 0 to let the game choose. */
} Invocation;

struct Command {
    const char *name;
    const char *arguments; /* As help shows them, such as "LEVEL". */
    const char *help;
    int32_t least_arguments, most_arguments;
    const Option *options; /* Ends with a zeroed one. May be NULL. */
    ExitStatus (*run)(const Invocation *call);
};

/* The value of one of the command's options, "" for one that takes none, or NULL if absent. */
const char *invocation_option(const Invocation *call, const char *name);
/* These leave *value alone if the option is absent. They return false after a usage message. */
bool invocation_integer(const Invocation *call, const char *name, int32_t low, int32_t high,
                        int32_t *value);
bool invocation_point(const Invocation *call, const char *name, Point *value);
/* Prints what is wrong with the command line, and where help is. Returns EXIT_USAGE. */
ExitStatus invocation_misuse(const Invocation *call, const char *format, ...) PRINTF_LIKE(2, 3);

/* A loader over the invocation's arena, messages and roots. */
Loader invocation_loader(const Invocation *call);
/* Loads a level under the shared options. stage_free must follow, even after a failure. */
ExitStatus invocation_load_stage(const Invocation *call, const char *level, Stage *stage);
/* The same for a replay's level, or the command's --level. It takes a retired map of the level if
 * only that has this layout hash. */
ExitStatus invocation_load_layout(const Invocation *call, const char *level, uint64_t layout_hash,
                                  Stage *stage);
/* Where the robot starts: at --at if it is given, else at the level's start. */
ExitStatus invocation_start(const Invocation *call, const Stage *stage, Point *start);

#endif
