/* Reading and writing files. A function that takes `diag` reports its own failure there. */
#ifndef PLATFORM_FILE_H
#define PLATFORM_FILE_H

#include "base/arena.h"
#include "base/diag.h"

/* A file's contents, followed by a terminator that `size` does not count. */
typedef struct Bytes {
    char *data;
    size_t size;
} Bytes;

/* What messages call standard input. */
#define STANDARD_INPUT_NAME "standard input"

/* Reads a file or a pipe. A file larger than `limit` is refused before memory is taken for it. */
bool file_read(Arena *arena, Diagnostics *diag, const char *path, size_t limit, Bytes *bytes);
bool file_read_standard_input(Arena *arena, Diagnostics *diag, size_t limit, Bytes *bytes);
/* Writes through a temporary file and a rename, so a failure leaves the old contents whole.
 * A device or a pipe is written directly. While a command runs, outputs.h may refuse it. */
bool file_write(Diagnostics *diag, const char *path, const void *data, size_t size);
/* Finds what would stop file_write, such as a missing folder, and changes nothing. */
bool file_can_write(Diagnostics *diag, const char *path);
/* Opens a new file for writing, for fclose. NULL if it cannot be made, or exists already. */
FILE *file_create(Diagnostics *diag, const char *path);
/* Nothing may be at `new_path` yet. */
bool file_rename(Diagnostics *diag, const char *path, const char *new_path);
/* Removes a file or an empty folder. */
bool file_remove(const char *path);

typedef enum LockResult {
    LOCK_TAKEN,
    LOCK_BUSY,       /* Another process has it. */
    LOCK_UNAVAILABLE /* The file cannot be made, or its disk has no locks. */
} LockResult;

/* Takes the lock on `path` without waiting, and makes the file if need be. It shuts out only other
 * processes, and lasts until file_unlock or the end of this one. Sets *lock with LOCK_TAKEN. */
LockResult file_lock(const char *path, intptr_t *lock);
void file_unlock(intptr_t lock);

/* Whether it is an ordinary file. A folder, a pipe or a device is not. */
bool file_exists(const char *path);
/* Whether something other than an ordinary file is there. Opening a pipe can wait for ever. */
bool file_is_special(const char *path);
/* Reports an error and returns false if file_is_special. */
bool file_refuse_special(Diagnostics *diag, const char *path);
/* Changes whenever the file is saved or replaced. 0 if nothing is at `path`. */
uint64_t file_stamp(const char *path);

#endif
