/* What each system's file provides to the portable files beside it. Private to platform/.
 *
 * A system's file is wrapped in one #if, so every build compiles them all. It defines these
 * functions, those of clock.h, signals.h and machine.h, and file_remove, file_lock, file_unlock,
 * path_root_length, path_real, path_of_program and path_of_command. posix.c has what Linux and
 * macOS share.
 *
 * An `int` result is 0 or an errno. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "platform/file.h"

typedef enum FileKind { FILE_IS_MISSING, FILE_IS_ORDINARY, FILE_IS_FOLDER, FILE_IS_OTHER } FileKind;

typedef struct FileStatus {
    FileKind kind;
    uint64_t size;
    uint64_t stamp;         /* As file_stamp. */
    uint64_t device, index; /* The same for every path and link to one file. */
} FileStatus;

typedef enum Encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

/* No encoding takes more than this many times its size as UTF-8. */
enum { UTF_8_GROWTH = 3 };

/* Follows symbolic links. */
FileStatus system_status(const char *path);
FileStatus system_standard_input_status(void);
/* Whether a write adds to it, as with a device or a pipe, and so replaces nothing. */
bool system_is_stream(const char *path);
/* As path_real, but only the file's folder need exist. */
const char *system_destination(Arena *arena, const char *path);
/* As file_can_write. */
int system_try_write(const char *path);
/* As file_write. */
int system_write(const char *path, const void *data, size_t size);
/* As file_create, but sets errno. */
FILE *system_create(const char *path);
int system_make_folder(const char *path);
/* As folder_list, in any order. Adds the number of names to `count`. */
const char **system_list(Arena *arena, const char *path, size_t *count);
/* Converts `bytes`, which are not UTF-8, into `text`, which has room for UTF_8_GROWTH times as
 * many. Stops at a broken character, with EILSEQ. The five bytes that Windows-1252 leaves undefined
 * become the control characters with their numbers, as they do on Windows. */
int system_to_utf8(Encoding encoding, Bytes bytes, Bytes *text);

#endif
