/* The calls that are macOS's alone. posix.c has the rest. */
#include "platform/machine.h"
#include "platform/path.h"

#ifdef __APPLE__

#include <limits.h>
#include <mach-o/dyld.h>

char *path_of_program(Arena *arena)
{
    char path[PATH_MAX];
    uint32_t size = sizeof path;

    return _NSGetExecutablePath(path, &size) == 0 ? path_real(arena, path) : NULL;
}

bool machine_lacks_gpu(void)
{
    return false;
}

/* macOS's allocator returns freed memory by itself. */
void machine_return_freed_memory(void)
{
}
void machine_trim_memory(void)
{
}

#endif
