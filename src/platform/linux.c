/* The calls that are Linux's alone. posix.c has the rest. */
#include "platform/machine.h"
#include "platform/path.h"

#ifdef __linux__

#include <glob.h>
#include <malloc.h>

char *path_of_program(Arena *arena)
{
    return path_real(arena, "/proc/self/exe");
}

bool machine_lacks_gpu(void)
{
    /* The usual drivers, NVIDIA's, Arm's, and those of Windows' Linux subsystem. */
    static const char *const devices[] = {"/dev/dri/renderD*", "/dev/nvidia*", "/dev/mali*",
                                          "/dev/dxg"};

    for (int32_t i = 0; i < COUNT_OF(devices); i++) {
        glob_t found = {0};
        const int result = glob(devices[i], GLOB_NOSORT, NULL, &found);

        globfree(&found);
        if (result != GLOB_NOMATCH)
            return false;
    }
    return true;
}

void machine_return_freed_memory(void)
{
#ifdef __GLIBC__
    enum { LARGE_BLOCK = 512 << 10 };

    mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
    mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BLOCK);
    mallopt(M_ARENA_MAX, 1);
#endif
}

void machine_trim_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

#endif
