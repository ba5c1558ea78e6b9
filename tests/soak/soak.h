/* The soaks are short in `make test`, and run at full length in `make soak`. */
#ifndef SOAK_SOAK_H
#define SOAK_SOAK_H

#include <stdlib.h>

#include "support/test.h"

static inline int32_t soak_length(int32_t brief, int32_t full)
{
    return getenv("SOAK") ? full : brief;
}

#endif
