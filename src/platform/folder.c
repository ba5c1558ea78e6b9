#include "platform/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/path.h"
#include "platform/system.h"

bool folder_exists(const char *path)
{
    return system_status(path).kind == FILE_IS_FOLDER;
}

/* Returns 0 or an errno. */
static int create_with_parents(char *path)
{
    for (char *slash = path + path_root_length(path);; *slash++ = '/') {
        slash = strchr(slash, '/');
        if (slash)
            *slash = '\0';

        const int error = system_make_folder(path);
        if (error != 0 && !folder_exists(path))
            return error;
        if (!slash)
            return 0;
    }
}

bool folder_create(Diagnostics *diag, const char *path)
{
    Arena scratch = {0};
    char *copy = arena_text(&scratch, path, strlen(path));
    const int error = copy ? create_with_parents(copy) : ENOMEM;

    arena_free(&scratch);
    return error == 0 ||
           diag_error(diag, (Place){path, 0}, "cannot make the folder: %s; choose another place",
                      error == EEXIST ? "a file is in the way" : strerror(error));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char **folder_list(Arena *arena, const char *path)
{
    size_t count = 0;
    const char **names = system_list(arena, path, &count);

    if (names)
        qsort(names, count, sizeof *names, compare_names);
    return names;
}
