/* Caps what SDL may allocate while it decodes an image. An image's header is checked first, but the
 * decoder may find a larger picture further on, or the file may have been replaced since.
 *
 * libpng and libjpeg allocate for themselves, so only the header's limits bound them. */
#ifndef CONTENT_IMAGE_DECODE_LIMIT_H
#define CONTENT_IMAGE_DECODE_LIMIT_H

#include <stdbool.h>

/* For one allocation. It holds the largest image at 16 bits to a channel. */
enum { DECODE_MEMORY_LIMIT = 512 << 20 };

/* The cap holds between these two calls, and only on the calling thread. The second returns false
 * if an allocation was refused. */
void decode_limit_begin(void);
bool decode_limit_end(void);

#endif
