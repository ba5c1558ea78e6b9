#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"

enum {
    DIGIT_LIMIT = 400,       /* More than any double has when it is written out in full. */
    EXPONENT_LIMIT = 100000, /* Far past where a double becomes zero or infinite. */
    LETTERS_PER_EDIT = 3,
    EDIT_LIMIT = 3,
    NAME_LIMIT = 64 /* Longer names are compared by their beginnings. */
};

enum {
    FIRST_SURROGATE = 0xd800,
    LAST_SURROGATE = 0xdfff,
    REPLACEMENT = 0xfffd,
    LAST_CHARACTER = 0x10ffff
};

uint32_t text_next_character(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)*cursor;

    *cursor += bytes[0] != 0;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return REPLACEMENT;

    const int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return REPLACEMENT;
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < smallest[extra] || character > LAST_CHARACTER ||
        (character >= FIRST_SURROGATE && character <= LAST_SURROGATE))
        return REPLACEMENT;
    *cursor += extra;
    return character;
}

size_t text_valid_size(const char *text, size_t size)
{
    for (size_t at = 0; at < size; at++) {
        const char *next = text + at;

        if ((uint8_t)*next < 0x80)
            continue;
        /* Outside ASCII, only a bad byte is one byte long. */
        text_next_character(&next);
        if (next == text + at + 1)
            return at;
        at = (size_t)(next - text) - 1;
    }
    return size;
}

const char *text_as_utf8(Arena *arena, const char *text)
{
    const size_t escape_size = sizeof "\\xE9";
    const char *end = text + strlen(text);

    if (text + text_valid_size(text, (size_t)(end - text)) == end)
        return text;

    char *copy = arena_alloc(arena, (size_t)(end - text), escape_size);
    for (char *out = copy; out && text < end;) {
        const size_t valid = text_valid_size(text, (size_t)(end - text));

        memcpy(out, text, valid);
        out += valid;
        text += valid;
        if (text < end)
            out += snprintf(out, escape_size, "\\x%02X", (uint8_t)*text++);
    }
    return copy;
}

char *text_next_line(char **cursor)
{
    char *line = *cursor;

    if (!line || !*line)
        return NULL;

    char *end = line + strcspn(line, "\n");
    *cursor = *end ? end + 1 : end;
    *end = '\0';
    return line;
}

/* Unlike tolower, this is the same in every locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool text_list_has(TextList list, const char *text)
{
    for (int32_t i = 0; i < list.count; i++) {
        if (text_equal(list.items[i], text))
            return true;
    }
    return false;
}

bool text_equal_any_case(const char *a, const char *b)
{
    while (*a && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static const char *skip_spaces(const char *text)
{
    while (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        text++;
    return text;
}

/* Moves past a sign, and says whether it was a minus. */
static bool take_sign(const char **cursor)
{
    const char sign = **cursor;

    if (sign == '-' || sign == '+')
        ++*cursor;
    return sign == '-';
}

static bool take_integer(const char **cursor, int64_t *value)
{
    const bool is_negative = take_sign(cursor);
    int64_t negated = 0; /* Summed as a negative, so that INT64_MIN fits. */

    if (!is_digit(**cursor))
        return false;
    for (; is_digit(**cursor); ++*cursor) {
        const int digit = **cursor - '0';

        if (negated < (INT64_MIN + digit) / 10)
            return false;
        negated = negated * 10 - digit;
    }
    if (!is_negative && negated == INT64_MIN)
        return false;
    *value = is_negative ? negated : -negated;
    return true;
}

bool text_to_integer(const char *text, int64_t *value)
{
    int64_t result = 0;

    text = skip_spaces(text);
    if (!take_integer(&text, &result) || *skip_spaces(text))
        return false;
    *value = result;
    return true;
}

/* strtod takes its decimal point from the locale, so it is given none: 1.25 goes in as 125e-2. */
bool text_to_color(const char *text, uint32_t *color)
{
    const char *digits = text[0] == '#' ? text + 1 : text;
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");

    if (digits[length] != '\0' || (length != 6 && length != 8))
        return false;
    *color = (uint32_t)strtoul(digits, NULL, 16) | (length == 6 ? UINT32_C(0xff000000) : 0);
    return true;
}

bool text_to_real(const char *text, double *value)
{
    char plain[DIGIT_LIMIT + 32];
    size_t length = 0;
    int64_t decimals = 0;
    int64_t exponent = 0;

    text = skip_spaces(text);
    const bool is_negative = take_sign(&text);
    while (is_digit(*text) && length < DIGIT_LIMIT)
        plain[length++] = *text++;
    if (*text == '.') {
        for (text++; is_digit(*text) && length < DIGIT_LIMIT; decimals++)
            plain[length++] = *text++;
    }
    if (lower(*text) == 'e') {
        text++;
        if (!take_integer(&text, &exponent) || exponent < -EXPONENT_LIMIT)
            return false;
    }
    if (length == 0 || *skip_spaces(text))
        return false;

    snprintf(plain + length, sizeof plain - length, "e%lld", (long long)(exponent - decimals));
    const double size = strtod(plain, NULL);
    if (!isfinite(size))
        return false;
    *value = is_negative ? -size : size;
    return true;
}

static int32_t compared_length(const char *name)
{
    const char *end = memchr(name, '\0', NAME_LIMIT);

    return end ? (int32_t)(end - name) : NAME_LIMIT;
}

/* How many letters must be added, dropped, changed or swapped to turn `a` into `b`, in any case. */
static int32_t edit_distance(const char *a, const char *b)
{
    const int32_t rows = compared_length(a);
    const int32_t columns = compared_length(b);
    uint8_t cost[NAME_LIMIT + 1][NAME_LIMIT + 1] = {0};

    for (int32_t i = 0; i <= rows; i++)
        cost[i][0] = (uint8_t)i;
    for (int32_t j = 0; j <= columns; j++)
        cost[0][j] = (uint8_t)j;

    for (int32_t i = 1; i <= rows; i++) {
        for (int32_t j = 1; j <= columns; j++) {
            const int32_t changed = cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            int32_t best = int_min(changed, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);

            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1]))
                best = int_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[rows][columns];
}

static bool is_close(const char *a, const char *b, int32_t distance)
{
    const int32_t longer = int_max(compared_length(a), compared_length(b));
    const int32_t shorter = int_min(compared_length(a), compared_length(b));

    return distance <= int_clamp(longer / LETTERS_PER_EDIT, 1, EDIT_LIMIT) && distance < shorter;
}

static void add_choice(Suggestion *suggestion, const char *known)
{
    const size_t used = strlen(suggestion->choices);
    const size_t room = sizeof suggestion->choices - used;

    suggestion->has_too_many =
        (size_t)snprintf(suggestion->choices + used, room, "%s%s", used ? ", " : "", known) >= room;
}

void suggestion_offer(Suggestion *suggestion, const char *known)
{
    const int32_t distance = edit_distance(suggestion->unknown, known);

    if (!suggestion->has_too_many)
        add_choice(suggestion, known);
    if (is_close(suggestion->unknown, known, distance) &&
        (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = known;
        suggestion->distance = distance;
    }
}

const char *suggestion_advice(Suggestion *suggestion, const char *otherwise)
{
    if (suggestion->nearest)
        snprintf(suggestion->advice, sizeof suggestion->advice, "did you mean \"%.*s\"?",
                 CHOICES_SIZE, suggestion->nearest);
    else if (*suggestion->choices && !suggestion->has_too_many)
        snprintf(suggestion->advice, sizeof suggestion->advice, "use one of: %s",
                 suggestion->choices);
    else
        return otherwise;
    return suggestion->advice;
}
