#include "platform/path.h"

#include <string.h>

#include "base/text.h"

/* Removes ".", ".." and doubled slashes in place. A relative path keeps its leading "..". */
static void fold(char *path)
{
    char *const start = path + path_root_length(path);
    const bool is_absolute = start > path;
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
    char *path = path_root_length(name) > 0
                     ? arena_text(arena, name, strlen(name))
                     : arena_format(arena, "%s/%s", *folder ? folder : ".", name);

    if (path)
        fold(path);
    return path;
}

char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);

    while (length > path_root_length(path) && path[length - 1] == '/')
        length--;
    return length > 0 ? arena_text(arena, path, length) : arena_text(arena, ".", 1);
}

char *path_absolute(Arena *arena, const char *path)
{
    const char *here = path_root_length(path) > 0 ? "" : path_real(arena, ".");

    return here ? path_join(arena, here, path) : NULL;
}

bool path_is_same(const char *a, const char *b)
{
    Arena scratch = {0};
    const char *real_a = a ? path_real(&scratch, a) : NULL;
    const char *real_b = b ? path_real(&scratch, b) : NULL;
    const bool is_same = real_a && real_b && text_equal(real_a, real_b);

    arena_free(&scratch);
    return is_same;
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
