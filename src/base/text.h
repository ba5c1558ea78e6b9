/* UTF-8 text: characters, lines, comparing, and numbers that ignore the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct TextList {
    const char *const *items;
    int32_t count;
} TextList;

/* Returns the code point at *cursor and moves past it. 0 at the end, U+FFFD for a bad byte. */
uint32_t text_next_character(const char **cursor);
/* How many of the `size` bytes come before the first that is not UTF-8. A terminator follows them.
 */
size_t text_valid_size(const char *text, size_t size);
/* A file's name may be any bytes, but JSON holds only UTF-8. Gives `text` itself if it is UTF-8,
 * and else a copy with each bad byte written as \xE9 is. NULL when memory runs out. */
const char *text_as_utf8(Arena *arena, const char *text);
/* Cuts the next line off *cursor, in place. NULL at the end. */
char *text_next_line(char **cursor);

bool text_equal(const char *a, const char *b);
bool text_equal_any_case(const char *a, const char *b);
bool text_list_has(TextList list, const char *text);

/* Each returns false unless the whole text is one number. Spaces around it are allowed. */
bool text_to_integer(const char *text, int64_t *value);
bool text_to_real(const char *text, double *value);
/* Reads #RRGGBB, which is opaque, or #AARRGGBB. The # may be left out. */
bool text_to_color(const char *text, uint32_t *color);

enum { CHOICES_SIZE = 160, ADVICE_SIZE = CHOICES_SIZE + 32 };

/* Finds what the writer of an unknown name meant: offer each known name, then ask for advice. */
typedef struct Suggestion {
    const char *unknown;
    const char *nearest; /* NULL unless a name that was offered is close to it. */
    int32_t distance;    /* Edits between the two. */

    char choices[CHOICES_SIZE]; /* The names that were offered, unless there are too many. */
    bool has_too_many;
    char advice[ADVICE_SIZE];
} Suggestion;

/* A name is close within one edit for every three letters, and three at most. */
void suggestion_offer(Suggestion *suggestion, const char *known);
/* The end of a message: `did you mean "a"?` if a name is close, else `use one of: a, b` if there
 * are few, else `otherwise`. It lasts as long as the suggestion. */
const char *suggestion_advice(Suggestion *suggestion, const char *otherwise);

#endif
