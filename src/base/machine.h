/* What the computer has. */
#ifndef BASE_MACHINE_H
#define BASE_MACHINE_H

#include <stdbool.h>

/* True only if it is certain, which it can be on Linux. It costs a few system calls, where asking
 * OpenGL would load a large emulator. */
bool machine_lacks_gpu(void);

#endif
