/* Messages about the user's files: `FILE:LINE: error: what is wrong; how to mend it`.
 * Readers report here and carry on where they can, so one pass shows every problem. */
#ifndef BASE_DIAG_H
#define BASE_DIAG_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/macros.h"

/* Where something was written. With line 0, the message itself names the object or cell. */
typedef struct Place {
    const char *file;
    int32_t line;
} Place;

enum {
    DIAG_TEXT_SIZE = 4096,
    DIAG_MESSAGE_LIMIT = 100 /* Later ones are only counted. The first error always shows. */
};

typedef struct Diagnostics {
    FILE *stream;   /* Gets each message as it comes. May be NULL. */
    FILE *progress; /* Gets diag_progress instead, if it is not NULL. */
    int32_t errors, warnings;
    char text[DIAG_TEXT_SIZE]; /* The first messages, a line each, for the screen and for tests. */
} Diagnostics;

/* Returns false, so that a reader can `return diag_error(...)`. */
bool diag_error(Diagnostics *diag, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning(Diagnostics *diag, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
bool diag_out_of_memory(Diagnostics *diag, Place place);
/* Prints a line that tells of progress or success. It is neither counted nor kept. */
void diag_progress(const Diagnostics *diag, const char *format, ...) PRINTF_LIKE(2, 3);

/* Passes on what a silent Diagnostics has gathered, all as warnings, and empties it. */
void diag_relay_as_warnings(Diagnostics *diag, Diagnostics *gathered);

/* The part of `text` that starts with its first error, or all of it if there is no error. */
const char *diag_first_error(const Diagnostics *diag);

#endif
