/* The path functions of file.h. */
#include "platform/file.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/text.h"

/* Removes ".", ".." and doubled slashes in place. A relative path keeps its leading "..". */
static void fold(char *path)
{
    const bool is_absolute = path[0] == '/';
    char *const start = path + is_absolute;
    char *end = start;
    int32_t depth = 0; /* How many names a ".." could still cancel. */

    for (const char *name = start + strspn(start, "/"); *name; name += strspn(name, "/")) {
        const size_t length = strcspn(name, "/");
        const bool is_here = length == 1 && name[0] == '.';
        const bool is_up = length == 2 && name[0] == '.' && name[1] == '.';

        if (is_up && depth > 0) {
            do
                end--;
            while (end > start && *end != '/');
            depth--;
        } else if (!is_here && !(is_up && is_absolute)) {
            if (end > start)
                *end++ = '/';
            memmove(end, name, length);
            end += length;
            depth += !is_up;
        }
        name += length;
    }
    if (end == path)
        *end++ = '.';
    *end = '\0';
}

char *path_join(Arena *arena, const char *folder, const char *name)
{
    char *path = name[0] == '/' ? arena_text(arena, name, strlen(name))
                                : arena_format(arena, "%s/%s", *folder ? folder : ".", name);

    if (path)
        fold(path);
    return path;
}

char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);

    while (length > 1 && path[length - 1] == '/')
        length--;
    return length > 0 ? arena_text(arena, path, length) : arena_text(arena, ".", 1);
}

char *path_absolute(Arena *arena, const char *path)
{
    char here[PATH_MAX] = "/";

    if (path[0] != '/' && !getcwd(here, sizeof here))
        return NULL;
    return path_join(arena, here, path);
}

char *path_real(Arena *arena, const char *path)
{
    char real[PATH_MAX];

    return realpath(path, real) ? arena_text(arena, real, strlen(real)) : NULL;
}

bool path_is_same(const char *a, const char *b)
{
    char real_a[PATH_MAX];
    char real_b[PATH_MAX];

    return a && b && realpath(a, real_a) && realpath(b, real_b) && text_equal(real_a, real_b);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

char *path_stem(Arena *arena, const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');

    return arena_text(arena, name, dot && dot != name ? (size_t)(dot - name) : strlen(name));
}

bool path_has_extension(const char *path, const char *extension)
{
    const size_t length = strlen(path);
    const size_t tail = strlen(extension);

    return length >= tail && text_equal_any_case(path + length - tail, extension);
}

/* Respells `name`, the last part of `path`, as its folder has it. Of several, the first in byte
 * order wins, so that the result does not depend on the disk. */
static bool respell(const char *path, char *name)
{
    const size_t length = strlen(name);
    const char first = *name;
    bool found = false;

    *name = '\0';
    DIR *folder = opendir(*path ? path : ".");
    *name = first;
    if (!folder)
        return false;

    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (text_equal_any_case(entry->d_name, name) &&
            (!found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, length);
            found = true;
        }
    }
    closedir(folder);
    return found;
}

char *path_in_any_case(Arena *arena, const char *path)
{
    char *found = arena_text(arena, path, strlen(path));

    if (!found || access(found, F_OK) == 0)
        return found;

    for (char *name = found + strspn(found, "/"); *name; name += strspn(name, "/")) {
        char *end = name + strcspn(name, "/");
        const char separator = *end;

        *end = '\0';
        if (access(found, F_OK) != 0 && !respell(found, name))
            return NULL;
        *end = separator;
        name = end;
    }
    return access(found, F_OK) == 0 ? found : NULL;
}

char *path_of_program(Arena *arena)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;

    return _NSGetExecutablePath(path, &size) == 0 ? path_real(arena, path) : NULL;
#else
    return path_real(arena, "/proc/self/exe");
#endif
}
