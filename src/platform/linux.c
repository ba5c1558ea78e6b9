#include "platform/machine.h"

#include <glob.h>
#include <stddef.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

bool machine_lacks_gpu(void)
{
#ifdef __linux__
    /* The usual drivers, NVIDIA's, Arm's, and those of Windows' Linux subsystem. */
    static const char *const devices[] = {"/dev/dri/renderD*", "/dev/nvidia*", "/dev/mali*",
                                          "/dev/dxg"};

    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
        glob_t found = {0};
        const int result = glob(devices[i], GLOB_NOSORT, NULL, &found);

        globfree(&found);
        if (result != GLOB_NOMATCH)
            return false;
    }
    return true;
#else
    return false;
#endif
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
