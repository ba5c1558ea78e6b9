/* What a translation must keep from its original: values such as {1}, and prompts such as {jump}.
 */
#ifndef CONTENT_LANGUAGE_PLACEHOLDER_H
#define CONTENT_LANGUAGE_PLACEHOLDER_H

#include <string.h>

/* The length of the one that `text` starts with, with its braces. 0 if there is none. */
static inline size_t placeholder_length(const char *text)
{
    const size_t name = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz0123456789") : 0;

    return name > 0 && text[name + 1] == '}' ? name + 2 : 0;
}

#endif
