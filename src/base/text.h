/* Text as editors really save it, and numbers without the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "platform/file.h"

/* Rewrites a file's bytes as UTF-8 with "\n" line ends. Takes UTF-8 and UTF-16, with or without a
 * byte-order mark, Windows-1252, and CRLF or CR. Binary data is an error. */
bool text_decode(Arena *arena, Diagnostics *diag, const char *path, Bytes *bytes);

/* Returns the code point at *cursor and moves past it. 0 at the end, U+FFFD for a bad byte. */
uint32_t text_next_character(const char **cursor);
/* Cuts the next line off *cursor, in place. NULL at the end. */
char *text_next_line(char **cursor);

bool text_equal(const char *a, const char *b);
bool text_equal_any_case(const char *a, const char *b);

/* Each takes the whole text, spaces at its ends aside, or returns false. */
bool text_to_integer(const char *text, int64_t *value);
bool text_to_real(const char *text, double *value);

/* Finds what the writer of an unknown name meant: offer each known name, then read `nearest`. */
typedef struct Suggestion {
    const char *unknown;
    const char *nearest; /* NULL until a name is offered. */
    int32_t distance;    /* Edits between the two. */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *known);

#endif
