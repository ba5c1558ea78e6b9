#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { MEBIBYTE = 1 << 20, FIRST_PIPE_CAPACITY = 4096 };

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
    case EDQUOT:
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

/* Reads until the end, or until `bytes` holds `capacity`. Returns 0 or an errno. */
static int read_some(int file, Bytes *bytes, size_t capacity)
{
    while (bytes->size < capacity) {
        const ssize_t count = read(file, bytes->data + bytes->size, capacity - bytes->size);

        if (count == 0)
            break;
        if (count > 0)
            bytes->size += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* Returns 0 or an errno, which is EFBIG past the limit. */
static int read_all(Arena *arena, int file, size_t limit, Bytes *bytes)
{
    struct stat status;

    if (fstat(file, &status) != 0)
        return errno;
    if (S_ISDIR(status.st_mode))
        return EISDIR;
    if ((uint64_t)status.st_size > limit)
        return EFBIG;

    /* A pipe has no size, and a file may grow: only room that is left over proves the end. */
    size_t capacity = S_ISREG(status.st_mode) ? (size_t)status.st_size + 1 : FIRST_PIPE_CAPACITY;
    for (;;) {
        char *larger = arena_alloc(arena, capacity, 1);

        if (!larger)
            return ENOMEM;
        if (bytes->size > 0)
            memcpy(larger, bytes->data, bytes->size);
        bytes->data = larger;

        const int error = read_some(file, bytes, capacity);
        if (bytes->size > limit)
            return EFBIG;
        if (error != 0 || bytes->size < capacity)
            return error;
        capacity = capacity < limit / 2 ? 2 * capacity : limit + 1;
    }
}

bool file_read(Arena *arena, Diagnostics *diag, const char *path, size_t limit, Bytes *bytes)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);

    *bytes = (Bytes){0};
    if (file < 0)
        return report_failure(diag, path, "read", errno);

    const int error = read_all(arena, file, limit, bytes);
    close(file);
    if (error == 0)
        return true;
    *bytes = (Bytes){0};
    return error == EFBIG ? report_too_large(diag, path, limit)
                          : report_failure(diag, path, "read", error);
}

/* Returns 0 or an errno. */
static int write_and_close(int file, const char *data, size_t size, bool to_disk)
{
    int error = 0;

    while (size > 0 && error == 0) {
        const ssize_t count = write(file, data, size);

        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && to_disk && fsync(file) != 0 && errno != EINVAL)
        error = errno;
    if (close(file) != 0 && error == 0)
        error = errno;
    return error;
}

static int write_directly(const char *path, const void *data, size_t size)
{
    const int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);

    return file < 0 ? errno : write_and_close(file, data, size, false);
}

static int write_by_renaming(Arena *scratch, const char *path, const void *data, size_t size)
{
    /* A symbolic link stays a link, and what it points to is replaced. */
    const char *real = path_real(scratch, path);
    const char *target = real ? real : path;
    const char *temporary = arena_format(scratch, "%s.%ld.tmp", target, (long)getpid());
    struct stat old;

    if (!temporary)
        return ENOMEM;
    if (real && access(real, W_OK) != 0)
        return errno;

    const int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    if (stat(target, &old) == 0)
        fchmod(file, old.st_mode & 0777);

    int error = write_and_close(file, data, size, true);
    if (error == 0 && rename(temporary, target) != 0)
        error = errno;
    if (error != 0)
        unlink(temporary);
    return error;
}

/* /dev/stdout is a stream even when the shell has pointed it at an ordinary file. */
static bool is_stream(const char *path)
{
    struct stat status;

    if (strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/stderr") == 0)
        return true;
    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

bool file_write(Diagnostics *diag, const char *path, const void *data, size_t size)
{
    Arena scratch = {0};
    const int error = is_stream(path) ? write_directly(path, data, size)
                                      : write_by_renaming(&scratch, path, data, size);

    arena_free(&scratch);
    return error == 0 || report_failure(diag, path, "write", error);
}

bool file_exists(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

uint64_t file_stamp(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return 0;

    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    uint64_t stamp = HASH_START;
    for (int32_t i = 0; i < COUNT_OF(facts); i++)
        stamp = hash_add(stamp, facts[i]);
    return stamp | 1;
}
