/* What differs from one computer to the next. */
#ifndef PLATFORM_MACHINE_H
#define PLATFORM_MACHINE_H

#include <stdbool.h>

/* True only if it is certain, which it can be on Linux. It costs a few system calls, where asking
 * OpenGL would load a large emulator. */
bool machine_lacks_gpu(void);
/* Makes the C library give large blocks back to the system when they are freed. glibc would keep
 * as much as the largest image ever took. Call it before starting any thread. */
void machine_return_freed_memory(void);
/* Gives back the holes that loading has left between smaller blocks. */
void machine_trim_memory(void);

#endif
