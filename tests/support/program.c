#include "support/program.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/folder.h"
#include "platform/path.h"

enum { HANG_SECONDS = 300, COULD_NOT_START = 127, FIRST_SIGNAL_STATUS = 128 };

const char *program_path(void)
{
    /* A test program is BUILD/tests/LAYER/NAME, or deeper. */
    const char *test = path_of_program(test_arena());
    const char *tests = NULL;

    assert_non_null(test);
    for (const char *at = strstr(test, "/tests/"); at; at = strstr(at + 1, "/tests/"))
        tests = at;
    assert_non_null(tests);
    return test_format("%.*s/rotorfall", (int)(tests - test), test);
}

static char **command_line(const Launch *launch)
{
    size_t count = 0;

    while (launch->arguments && launch->arguments[count])
        count++;

    char **words = ARENA_NEW(test_arena(), char *, count + 2);
    assert_non_null(words);
    words[0] = test_format("%s", launch->program ? launch->program : program_path());
    for (size_t i = 0; i < count; i++)
        words[i + 1] = test_format("%s", launch->arguments[i]);
    return words;
}

static void change_environment(const char *const *changes)
{
    setenv("XDG_DATA_HOME", scratch_path(".data"), 1);
    for (; changes && *changes; changes++) {
        if (strchr(*changes, '='))
            putenv(test_format("%s", *changes));
        else
            unsetenv(*changes);
    }
}

static bool redirect(int stream, const char *path, int flags)
{
    const int file = open(path, flags | O_CLOEXEC, 0666);

    return file >= 0 && dup2(file, stream) == stream;
}

Outcome program_run(Launch launch)
{
    char **words = command_line(&launch);
    const char *in = scratch_write(".stdin", launch.input ? launch.input : "");
    const char *out = scratch_write(".stdout", "");
    const char *err = scratch_write(".stderr", "");
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        change_environment(launch.environment);
        alarm(HANG_SECONDS);
        if (redirect(STDIN_FILENO, in, O_RDONLY) && redirect(STDERR_FILENO, err, O_WRONLY) &&
            redirect(STDOUT_FILENO, launch.output ? launch.output : out, O_WRONLY | O_CREAT) &&
            (!launch.folder || chdir(launch.folder) == 0))
            execvp(words[0], words);
        perror(words[0]);
        _exit(COULD_NOT_START);
    }
    assert_true(child > 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status)
                                       : FIRST_SIGNAL_STATUS + WTERMSIG(status),
                     test_read(out), test_read(err)};
}

const char *scratch_copy(const char *from, const char *name)
{
    const char *path = scratch_path(name);

    assert_true(folder_create(test_diag(), path_folder(test_arena(), path)));
    assert_status(program_run((Launch){.program = "cp", .arguments = WORDS("-R", from, path)}), 0);
    return path;
}

void program_check(Outcome outcome, int expected, const char *file, int line)
{
    if (outcome.status == expected)
        return;
    print_error("The exit status is %d, not %d. Its messages:\n%s\n", outcome.status, expected,
                outcome.err);
    _fail(file, line);
}
