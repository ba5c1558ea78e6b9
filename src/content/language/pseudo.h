/* A made-up language that shows what is not translated, and where longer words would not fit. */
#ifndef CONTENT_LANGUAGE_PSEUDO_H
#define CONTENT_LANGUAGE_PSEUDO_H

#include "base/arena.h"

/* The letters that it never leaves plain. Latin Extended-A has no accent for the others. */
#define PSEUDO_ACCENTED "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ"

/* "Play again" becomes "[Pĺááý ááğááîîñ]": accented, 40% longer, and then in brackets. Whatever is
 * in braces stays as it is. NULL when memory runs out. */
const char *pseudo_translate(Arena *arena, const char *text);

#endif
