#include "cli/help.h"

#include <string.h>

enum { TEXT_COLUMN = 24, LINE_WIDTH = 80 };

/* Prints words from `column` on, starts each further line at `indent`, and ends the line. */
static void print_wrapped(FILE *out, const char *text, int column, int indent)
{
    for (bool is_first = true; *text; is_first = false) {
        const int length = (int)strcspn(text, " \n");

        if (!is_first && column + 1 + length > LINE_WIDTH)
            column = fprintf(out, "\n%*s", indent, "") - 1;
        else if (!is_first)
            column += fprintf(out, " ");
        column += fprintf(out, "%.*s", length, text);
        text += length;
        text += strspn(text, " \n");
    }
    fputc('\n', out);
}

/* A name and what it takes, which may be NULL. Returns the width. */
static int print_term(FILE *out, const char *name, const char *takes)
{
    return takes && *takes ? fprintf(out, " %s %s", name, takes) : fprintf(out, " %s", name);
}

static void print_row(FILE *out, const char *name, const char *takes, const char *help)
{
    fputc(' ', out);

    const int width = 1 + print_term(out, name, takes);
    if (width + 2 > TEXT_COLUMN)
        fprintf(out, "\n%*s", TEXT_COLUMN, "");
    else
        fprintf(out, "%*s", TEXT_COLUMN - width, "");
    print_wrapped(out, help, TEXT_COLUMN, TEXT_COLUMN);
}

static void print_options(FILE *out, const char *heading, const Option *options)
{
    if (!options || !options->name)
        return;
    fprintf(out, "\n%s:\n", heading);
    for (const Option *option = options; option->name; option++)
        print_row(out, option->name, option->value, option->help);
}

static void print_level_note(FILE *out)
{
    fputs("\nLEVEL is an id from `rotorfall levels`, such as 1-1, or the path of a .tmx,\n"
          ".tmj, .json or .txt map.\n",
          out);
}

void help_print_program(FILE *out, const Command *const *commands, const Option *shared)
{
    fputs("Usage: rotorfall [COMMAND] [OPTION...]\n\n"
          "Rotorfall is a run-and-gun platformer. With no command, it starts the game.\n\n"
          "Commands:\n",
          out);
    for (; *commands; commands++)
        print_row(out, (*commands)->name, (*commands)->arguments, (*commands)->help);
    print_options(out, "Options, before or after the command", shared);
    print_level_note(out);
    fputs("\n`rotorfall COMMAND --help` shows a command's own options.\n"
          "Exit status: 0 done, 1 a bad file or a failed check, 2 wrong usage.\n",
          out);
}

void help_print_command(FILE *out, const Command *command, const Option *shared)
{
    fputs("Usage: rotorfall", out);
    print_term(out, command->name, command->arguments);
    for (const Option *option = command->options; option && option->name; option++) {
        if (option->flags & OPTION_REQUIRED)
            print_term(out, option->name, option->value);
    }
    fputs(" [OPTION...]\n\n", out);
    print_wrapped(out, command->help, 0, 0);
    print_options(out, "Options", command->options);
    print_options(out, "Options of every command", shared);
    if (command->arguments && strstr(command->arguments, "LEVEL"))
        print_level_note(out);
}
