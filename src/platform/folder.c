/* The folder functions of file.h. */
#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_exists(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Returns 0 or an errno. */
static int create_one(const char *path)
{
    const int error = mkdir(path, 0777) == 0 ? 0 : errno;

    return folder_exists(path) ? 0 : error;
}

static int create_with_parents(char *path)
{
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const int error = slash == path ? 0 : create_one(path);
        *slash = '/';
        if (error != 0)
            return error;
    }
    return create_one(path);
}

bool folder_create(Diagnostics *diag, const char *path)
{
    char *copy = strdup(path);
    const int error = copy ? create_with_parents(copy) : ENOMEM;

    free(copy);
    return error == 0 ||
           diag_error(diag, (Place){path, 0}, "cannot make the folder: %s; choose another place",
                      error == EEXIST ? "a file is in the way" : strerror(error));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char **read_names(Arena *arena, DIR *folder)
{
    const char **names = NULL;
    size_t count = 0;

    for (;;) {
        const struct dirent *entry = readdir(folder);

        if (entry && entry->d_name[0] == '.')
            continue;
        names = arena_grow(arena, names, count, sizeof *names);
        if (!names)
            return NULL;
        if (!entry)
            break;
        names[count] = arena_text(arena, entry->d_name, strlen(entry->d_name));
        if (!names[count++])
            return NULL;
    }
    qsort(names, count, sizeof *names, compare_names);
    return names;
}

const char **folder_list(Arena *arena, const char *path)
{
    DIR *folder = opendir(path);

    if (!folder)
        return NULL;

    const char **names = read_names(arena, folder);
    closedir(folder);
    return names;
}
