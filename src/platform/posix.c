/* The calls that Linux, macOS and other POSIX systems share. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE 1
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "platform/system.h"

#if defined(__unix__) || defined(__APPLE__)

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "platform/clock.h"
#include "platform/folder.h"
#include "platform/path.h"
#include "platform/signals.h"

/* macOS has POSIX's fields under older names. */
#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* Files ---------------------------------------------------------------------------------------- */

static FileStatus describe(const struct stat *status)
{
    const int64_t facts[] = {(int64_t)status->st_ino, status->st_size,
                             status->st_mtim.tv_sec,  status->st_mtim.tv_nsec,
                             status->st_ctim.tv_sec,  status->st_ctim.tv_nsec};
    uint64_t stamp = HASH_START;
    for (int32_t i = 0; i < COUNT_OF(facts); i++)
        stamp = hash_add(stamp, facts[i]);

    const FileKind special = S_ISDIR(status->st_mode) ? FILE_IS_FOLDER : FILE_IS_OTHER;
    return (FileStatus){.kind = S_ISREG(status->st_mode) ? FILE_IS_ORDINARY : special,
                        .size = (uint64_t)status->st_size,
                        .stamp = stamp | 1,
                        .device = (uint64_t)status->st_dev,
                        .index = (uint64_t)status->st_ino};
}

FileStatus system_status(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? describe(&status) : (FileStatus){.kind = FILE_IS_MISSING};
}

FileStatus system_standard_input_status(void)
{
    struct stat status;

    return fstat(STDIN_FILENO, &status) == 0 ? describe(&status)
                                             : (FileStatus){.kind = FILE_IS_MISSING};
}

bool system_is_stream(const char *path)
{
    /* /dev/stdout is a stream even when the shell has pointed it at an ordinary file. */
    return system_status(path).kind == FILE_IS_OTHER || strcmp(path, "/dev/stdout") == 0 ||
           strcmp(path, "/dev/stderr") == 0;
}

const char *system_destination(Arena *arena, const char *path)
{
    enum { LINK_LIMIT = 40 };

    for (int32_t links = 0; path && links < LINK_LIMIT; links++) {
        const char *given = path_folder(arena, path);
        const char *folder = given ? path_real(arena, given) : NULL;
        char target[PATH_MAX];
        const ssize_t length = readlink(path, target, sizeof target - 1);

        if (!folder)
            return NULL;
        if (length < 0)
            return path_join(arena, folder, path_name(path));
        target[length] = '\0';
        path = arena_format(arena, "%s/%s", target[0] == '/' ? "" : folder, target);
    }
    return NULL;
}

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

/* A new file beside `target`, which is to be renamed over it. */
typedef struct Draft {
    const char *path, *target;
    int file;
} Draft;

static int open_draft(Arena *scratch, const char *path, Draft *draft)
{
    /* A symbolic link stays a link, and what it points to is replaced. */
    const char *real = path_real(scratch, path);

    draft->target = real ? real : path;
    draft->path = arena_format(scratch, "%s.%ld.tmp", draft->target, (long)getpid());
    if (!draft->path)
        return ENOMEM;
    if (folder_exists(path))
        return EISDIR;
    if (real && access(real, W_OK) != 0)
        return errno;
    draft->file = open(draft->path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    return draft->file < 0 ? errno : 0;
}

static int finish_draft(const Draft *draft, const void *data, size_t size)
{
    struct stat old;

    if (stat(draft->target, &old) == 0)
        fchmod(draft->file, old.st_mode & 0777);

    int error = write_and_close(draft->file, data, size, true);
    if (error == 0 && rename(draft->path, draft->target) != 0)
        error = errno;
    if (error != 0)
        unlink(draft->path);
    return error;
}

int system_try_write(const char *path)
{
    /* Opening a pipe would wait for its reader, and closing it would end the reader's input. */
    if (system_is_stream(path))
        return access(path, W_OK) == 0 ? 0 : errno;

    Arena scratch = {0};
    Draft draft = {.file = -1};
    const int error = open_draft(&scratch, path, &draft);
    if (draft.file >= 0) {
        close(draft.file);
        unlink(draft.path);
    }
    arena_free(&scratch);
    return error;
}

int system_write(const char *path, const void *data, size_t size)
{
    if (system_is_stream(path))
        return write_directly(path, data, size);

    Arena scratch = {0};
    Draft draft = {.file = -1};
    int error = open_draft(&scratch, path, &draft);
    if (draft.file >= 0)
        error = finish_draft(&draft, data, size);
    arena_free(&scratch);
    return error;
}

FILE *system_create(const char *path)
{
    return fopen(path, "wbx");
}

bool file_remove(const char *path)
{
    return remove(path) == 0;
}

LockResult file_lock(const char *path, intptr_t *lock)
{
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    if (file < 0)
        return LOCK_UNAVAILABLE;
    if (fcntl(file, F_SETLK, &whole) == 0) {
        *lock = file;
        return LOCK_TAKEN;
    }

    const bool is_busy = errno == EACCES || errno == EAGAIN;
    close(file);
    return is_busy ? LOCK_BUSY : LOCK_UNAVAILABLE;
}

void file_unlock(intptr_t lock)
{
    close((int)lock);
}

/* Folders and paths ---------------------------------------------------------------------------- */

int system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

static const char **read_names(Arena *arena, DIR *folder, size_t *count)
{
    for (const char **names = NULL;;) {
        const struct dirent *entry = readdir(folder);

        if (entry && entry->d_name[0] == '.')
            continue;
        names = arena_grow(arena, names, *count, sizeof *names);
        if (!names || !entry)
            return names;
        names[*count] = arena_text(arena, entry->d_name, strlen(entry->d_name));
        if (!names[(*count)++])
            return NULL;
    }
}

const char **system_list(Arena *arena, const char *path, size_t *count)
{
    DIR *folder = opendir(path);

    if (!folder)
        return NULL;

    const char **names = read_names(arena, folder, count);
    closedir(folder);
    return names;
}

size_t path_root_length(const char *path)
{
    return path[0] == '/';
}

char *path_real(Arena *arena, const char *path)
{
    char real[PATH_MAX];

    return realpath(path, real) ? arena_text(arena, real, strlen(real)) : NULL;
}

char *path_of_command(Arena *arena, const char *name)
{
    for (const char *rest = getenv("PATH"); rest && *rest; rest += strspn(rest, ":")) {
        const size_t length = strcspn(rest, ":");
        char *found = arena_format(arena, "%.*s/%s", (int)length, rest, name);

        if (found && rest[0] == '/' && file_exists(found))
            return found;
        rest += length;
    }
    return NULL;
}

/* Text ----------------------------------------------------------------------------------------- */

int system_to_utf8(Encoding encoding, Bytes bytes, Bytes *text)
{
    static const char *const names[] = {
        [UTF_16_LITTLE] = "UTF-16LE", [UTF_16_BIG] = "UTF-16BE", [WINDOWS_1252] = "CP1252"};
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    char *out = text->data;
    size_t room = UTF_8_GROWTH * bytes.size;

    if ((intptr_t)converter == -1)
        return errno;
    while (iconv(converter, &bytes.data, &bytes.size, &out, &room) == (size_t)-1 &&
           encoding == WINDOWS_1252) {
        /* An undefined byte. U+0080 to U+009F are C2 80 to C2 9F. */
        *out++ = '\xc2';
        *out++ = *bytes.data++;
        room -= 2;
        bytes.size--;
    }
    iconv_close(converter);
    text->size = (size_t)(out - text->data);
    return bytes.size > 0 ? EILSEQ : 0;
}

/* The clock ------------------------------------------------------------------------------------ */

int64_t clock_now(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void clock_sleep(int64_t nanoseconds)
{
    struct timespec left = {.tv_sec = (time_t)(nanoseconds / NANOSECONDS_PER_SECOND),
                            .tv_nsec = (long)(nanoseconds % NANOSECONDS_PER_SECOND)};

    for (bool is_waiting = nanoseconds > 0; is_waiting;)
        is_waiting = nanosleep(&left, &left) != 0 && errno == EINTR;
}

/* Signals -------------------------------------------------------------------------------------- */

static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
static sigset_t held;

void signals_hold(void)
{
    sigset_t blocked;

    sigprocmask(SIG_BLOCK, NULL, &blocked);
    sigemptyset(&held);
    for (int32_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction action;

        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL &&
            !sigismember(&blocked, fatal_signals[i]))
            sigaddset(&held, fatal_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held, NULL);
}

bool signals_are_pending(void)
{
    sigset_t pending;

    sigpending(&pending);
    for (int32_t i = 0; i < COUNT_OF(fatal_signals); i++) {
        if (sigismember(&held, fatal_signals[i]) && sigismember(&pending, fatal_signals[i]))
            return true;
    }
    return false;
}

void signals_release(void)
{
    sigprocmask(SIG_UNBLOCK, &held, NULL);
}

#endif
