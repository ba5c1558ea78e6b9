#include "content/language/pseudo.h"

#include <string.h>

#include "base/text.h"
#include "content/language/placeholder.h"

enum { ACCENT_SIZE = 2, GROWTH_PERCENT = 40 };

static const char plain[] = PSEUDO_ACCENTED;
static const char accented[] = "áçďéğĥîĵķĺñöřšťüŵýžÅÇĎÉĞĤÎĴĶŁÑÖŘŠŤÜŴÝŽ";
_Static_assert(sizeof accented - 1 == ACCENT_SIZE * (sizeof plain - 1), "An accent for each");

static char *put(char *out, const char *bytes, size_t size)
{
    return (char *)memcpy(out, bytes, size) + size;
}

/* Vowels are doubled while the text is short of its length, so that every word grows. */
const char *pseudo_translate(Arena *arena, const char *text)
{
    char *result = arena_alloc(arena, strlen(text) + 1, (size_t)2 * ACCENT_SIZE);
    int32_t owed = 0; /* In hundredths of a character. */

    if (!result)
        return NULL;

    char *out = put(result, "[", 1);
    while (*text) {
        const char *start = text;
        const char *letter = strchr(plain, *text);
        const char *accent = letter ? accented + ACCENT_SIZE * (letter - plain) : NULL;

        text += placeholder_length(text);
        if (text == start) {
            text_next_character(&text);
            owed += GROWTH_PERCENT;
        }
        out = accent ? put(out, accent, ACCENT_SIZE) : put(out, start, (size_t)(text - start));
        if (accent && owed > 0 && strchr("aeiou", *letter)) {
            out = put(out, accent, ACCENT_SIZE);
            owed -= 100;
        }
    }
    for (; owed > 0; owed -= 100)
        out = put(out, "ø", strlen("ø"));
    put(out, "]", 1);
    return result;
}
