#include "base/translate.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static const Table *current;

void translate_with(const Table *translations)
{
    current = translations;
}

const char *tr(const char *text)
{
    if (!text)
        return NULL;

    const TableEntry *entry = current ? table_find(current, text) : NULL;
    if (entry)
        return entry->value;

    const char *context_end = strchr(text, *CONTEXT_END);
    return context_end ? context_end + 1 : text;
}

/* The value of the placeholder at the start of `pattern`. NULL if there is none. */
static const char *value_at(const char *pattern, const char *const *values)
{
    if (pattern[0] != '{' || pattern[1] < '1' || pattern[1] > '9' || pattern[2] != '}')
        return NULL;
    for (char digit = '1'; digit < pattern[1] && *values; digit++)
        values++;
    return *values;
}

const char *text_fill(char *out, size_t size, const char *pattern, const char *const *values)
{
    const char *value = "";
    size_t used = 0;

    while (*value || *pattern) {
        if (!*value && value_at(pattern, values)) {
            value = value_at(pattern, values);
            pattern += strlen("{1}");
            continue;
        }

        const char **cursor = *value ? &value : &pattern;
        const char *start = *cursor;
        text_next_character(cursor);

        const size_t length = (size_t)(*cursor - start);
        if (used + length >= size)
            break;
        memcpy(out + used, start, length);
        used += length;
    }
    out[used] = '\0';
    return out;
}

const char *text_of_number(char out[NUMBER_TEXT_SIZE], int64_t number)
{
    (void)snprintf(out, NUMBER_TEXT_SIZE, "%lld", (long long)number);
    return out;
}
