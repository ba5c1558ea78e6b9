/* Files and paths. */
#ifndef PLATFORM_FILE_H
#define PLATFORM_FILE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/diag.h"

/* A file's contents, followed by a terminator that `size` does not count. */
typedef struct Bytes {
    char *data;
    size_t size;
} Bytes;

/* Reads a file or a pipe. One larger than `limit` is refused before memory is taken for it. */
bool file_read(Arena *arena, Diagnostics *diag, const char *path, size_t limit, Bytes *bytes);
/* Writes through a temporary file and a rename, so a failure leaves the old contents whole.
 * A device or a pipe is written directly. */
bool file_write(Diagnostics *diag, const char *path, const void *data, size_t size);

/* Whether it is an ordinary file. A folder, a pipe or a device is not. */
bool file_exists(const char *path);
bool folder_exists(const char *path);
/* Makes the folder and any missing parents. */
bool folder_create(Diagnostics *diag, const char *path);
/* The sorted names in a folder, hidden ones aside, ending in NULL. NULL if it cannot be read. */
const char **folder_list(Arena *arena, const char *path);
/* Changes whenever the file is saved or replaced. 0 if there is no such file. */
uint64_t file_stamp(const char *path);

/* `name` below `folder`, or `name` itself if it is absolute. "." and ".." are folded away. */
char *path_join(Arena *arena, const char *folder, const char *name);
char *path_folder(Arena *arena, const char *path);
char *path_absolute(Arena *arena, const char *path);
/* The absolute path with every symbolic link followed, or NULL if nothing is there. */
char *path_real(Arena *arena, const char *path);
/* Whether both lead to one file or folder that exists. Either may be NULL. */
bool path_is_same(const char *a, const char *b);
const char *path_name(const char *path);
/* The name without its folder and extension. */
char *path_stem(Arena *arena, const char *path);
/* `extension` includes its dot. Case is ignored. */
bool path_has_extension(const char *path, const char *extension);
/* The existing path that differs from `path` in case at most, or NULL. */
char *path_in_any_case(Arena *arena, const char *path);
/* The running program's absolute path, or NULL. */
char *path_of_program(Arena *arena);

#endif
