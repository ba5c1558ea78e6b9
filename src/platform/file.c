#include "platform/file.h"

#include <errno.h>
#include <string.h>

#include "platform/outputs.h"
#include "platform/system.h"

enum { MEBIBYTE = 1 << 20 };

static const char *advice_for(int error)
{
    switch (error) {
    case ENOENT:
    case ENOTDIR:
        return "check the path";
    case EISDIR:
        return "name a file instead";
    case EACCES:
    case EPERM:
    case EROFS:
        return "check its permissions, and its folder's";
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
        return "free some space";
    default:
        return "check the path and the disk";
    }
}

static bool report_failure(Diagnostics *diag, const char *path, const char *verb, int error)
{
    return diag_error(diag, (Place){path, 0}, "cannot %s the file: %s; %s", verb, strerror(error),
                      advice_for(error));
}

static bool report_too_large(Diagnostics *diag, const char *path, size_t limit)
{
    const bool in_mebibytes = limit >= MEBIBYTE && limit % MEBIBYTE == 0;

    return diag_error(diag, (Place){path, 0},
                      "the file is larger than the limit of %zu %s; make it smaller",
                      in_mebibytes ? limit / MEBIBYTE : limit, in_mebibytes ? "MiB" : "bytes");
}

/* `expected` is only a first guess: a pipe has no size, and a file may grow. Returns 0 or an errno,
 * which is EFBIG past the limit. */
static int read_all(Arena *arena, FILE *file, uint64_t expected, size_t limit, Bytes *bytes)
{
    if (expected > limit)
        return EFBIG;

    for (size_t capacity = (size_t)expected + 1;;) {
        char *larger = arena_alloc(arena, capacity, 1);

        if (!larger)
            return ENOMEM;
        if (bytes->size > 0)
            memcpy(larger, bytes->data, bytes->size);
        bytes->data = larger;
        bytes->size += fread(larger + bytes->size, 1, capacity - bytes->size, file);
        if (bytes->size > limit)
            return EFBIG;
        if (bytes->size < capacity)
            return ferror(file) ? errno : 0;
        capacity = capacity < limit / 2 ? 2 * capacity : limit + 1;
    }
}

static bool finish_read(Diagnostics *diag, const char *path, size_t limit, int error, Bytes *bytes)
{
    if (error == 0)
        return true;
    *bytes = (Bytes){0};
    return error == EFBIG ? report_too_large(diag, path, limit)
                          : report_failure(diag, path, "read", error);
}

bool file_read(Arena *arena, Diagnostics *diag, const char *path, size_t limit, Bytes *bytes)
{
    const FileStatus status = system_status(path);

    *bytes = (Bytes){0};
    if (status.kind == FILE_IS_FOLDER)
        return report_failure(diag, path, "read", EISDIR);

    outputs_note_input(path);

    FILE *file = fopen(path, "rb");
    if (!file)
        return report_failure(diag, path, "read", errno);

    const int error = read_all(arena, file, status.size, limit, bytes);
    (void)fclose(file);
    return finish_read(diag, path, limit, error, bytes);
}

bool file_read_standard_input(Arena *arena, Diagnostics *diag, size_t limit, Bytes *bytes)
{
    *bytes = (Bytes){0};
    outputs_note_standard_input();
    return finish_read(diag, STANDARD_INPUT_NAME, limit, read_all(arena, stdin, 0, limit, bytes),
                       bytes);
}

bool file_write(Diagnostics *diag, const char *path, const void *data, size_t size)
{
    if (!outputs_permit_write(diag, path))
        return false;

    const int error = system_write(path, data, size);
    return error == 0 || report_failure(diag, path, "write", error);
}

bool file_can_write(Diagnostics *diag, const char *path)
{
    const int error = system_try_write(path);

    if (error == ENOENT)
        return diag_error(
            diag, (Place){path, 0},
            "cannot write the file: there is no such folder; make it, or check the path");
    return error == 0 || report_failure(diag, path, "write", error);
}

FILE *file_create(Diagnostics *diag, const char *path)
{
    FILE *file = system_create(path);

    if (!file && errno == EEXIST)
        diag_error(diag, (Place){path, 0},
                   "it is there already, and nothing is overwritten; move it away first");
    else if (!file)
        diag_error(diag, (Place){path, 0}, "cannot make the file: %s; choose another place",
                   strerror(errno));
    return file;
}

bool file_rename(Diagnostics *diag, const char *path, const char *new_path)
{
    return rename(path, new_path) == 0 ||
           diag_error(diag, (Place){path, 0},
                      "cannot rename it: %s; check its folder's permissions", strerror(errno));
}

bool file_exists(const char *path)
{
    return system_status(path).kind == FILE_IS_ORDINARY;
}

bool file_is_special(const char *path)
{
    const FileKind kind = system_status(path).kind;

    return kind == FILE_IS_FOLDER || kind == FILE_IS_OTHER;
}

bool file_refuse_special(Diagnostics *diag, const char *path)
{
    return !file_is_special(path) ||
           diag_error(diag, (Place){path, 0}, "this is %s; put an ordinary file in its place",
                      system_status(path).kind == FILE_IS_FOLDER ? "a folder"
                                                                 : "a device or a pipe");
}

uint64_t file_stamp(const char *path)
{
    return system_status(path).stamp;
}
