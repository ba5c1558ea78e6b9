/* Paths, with "/" between their names. A function that takes an arena returns NULL when memory
 * runs out. */
#ifndef PLATFORM_PATH_H
#define PLATFORM_PATH_H

#include <stdbool.h>

#include "base/arena.h"

/* `name` below `folder`, or `name` itself if it is absolute. "." and ".." are folded away. */
char *path_join(Arena *arena, const char *folder, const char *name);
/* The path without its last name: "." if it has only one. A root's folder is that root. */
char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
/* The name without its folder and extension. */
char *path_stem(Arena *arena, const char *path);
/* `extension` includes its dot. Case is ignored. */
bool path_has_extension(const char *path, const char *extension);
/* The length of the root that an absolute path starts with, such as "/". 0 for a relative path. */
size_t path_root_length(const char *path);

char *path_absolute(Arena *arena, const char *path);
/* The absolute path with every symbolic link followed, or NULL if nothing is there. */
char *path_real(Arena *arena, const char *path);
/* Whether both lead to one file or folder that exists. Either may be NULL. */
bool path_is_same(const char *a, const char *b);
/* The running program's absolute path, or NULL. */
char *path_of_program(Arena *arena);
/* The file that the command `name` would run, from the absolute folders in PATH, or NULL. */
char *path_of_command(Arena *arena, const char *name);

#endif
