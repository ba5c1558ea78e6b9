/* The graphics hardware, and the C library's use of memory. */
#ifndef PLATFORM_MACHINE_H
#define PLATFORM_MACHINE_H

#include <stdbool.h>

/* True only if there is certainly no GPU, which only Linux can tell. It costs a few system calls,
 * where asking OpenGL would load a large software renderer. */
bool machine_lacks_gpu(void);
/* Makes the C library give large blocks back to the system when they are freed. glibc would keep
 * as much as the largest image ever took. Call it before starting any thread. */
void machine_return_freed_memory(void);
/* Returns the free memory between smaller blocks to the system. Call it after loading. */
void machine_trim_memory(void);

#endif
