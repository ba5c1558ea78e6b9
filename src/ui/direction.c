#include "ui/direction.h"

#include "base/unicode.h"

typedef enum Way { WITH_LINE, AGAINST_LINE, EITHER_WAY } Way;

static Way way_of(uint32_t character, bool is_right_to_left)
{
    const CharacterClass class = unicode_class(character);

    if (class == CHARACTER_RIGHT_TO_LEFT)
        return is_right_to_left ? WITH_LINE : AGAINST_LINE;
    if (class == CHARACTER_LETTER || class == CHARACTER_SYLLABLE || class == CHARACTER_WIDE)
        return is_right_to_left ? AGAINST_LINE : WITH_LINE;
    return is_right_to_left && class == CHARACTER_DIGIT ? AGAINST_LINE : EITHER_WAY;
}

bool direction_is_right_to_left(Span text)
{
    Way way = EITHER_WAY;

    while (text.start < text.end && way == EITHER_WAY)
        way = way_of(text_next_character(&text.start), false);
    return way == AGAINST_LINE;
}

Span direction_next_run(Span *line, bool is_right_to_left, bool *is_reversed)
{
    Span run = {line->start, line->start};
    const char *next = run.start;

    *is_reversed = way_of(unicode_next_cluster(&next), is_right_to_left) == AGAINST_LINE;
    for (run.end = next; next < line->end;) {
        const uint32_t character = unicode_next_cluster(&next);
        const Way way = way_of(character, is_right_to_left);

        if (way == (*is_reversed ? WITH_LINE : AGAINST_LINE))
            break;
        /* A reversed run ends with its last letter or number. */
        if (!*is_reversed || way == AGAINST_LINE || character == '%' ||
            unicode_class(character) == CHARACTER_DIGIT)
            run.end = next;
    }
    line->start = run.end;
    return run;
}
