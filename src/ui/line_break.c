#include "ui/line_break.h"

#include <string.h>

#include "base/unicode.h"

/* Longer than any line, so that an endless word is not measured whole for each one. */
enum { WORD_LIMIT = 256 };

static const char opening[] = "([{«‹‘“„‚¿¡「『（［｛〈《【〔〖｢＄￥";
static const char closing[] =
    ")]}»›’”.,:;!?%…‥」』）］｝〉》】〕〗｣、。，．：；！？％・･｡､〜～ーｰ々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ";
static const char hyphens[] = "-‐–—/\\";
/* No-break spaces, the no-break hyphen and word joiners. */
static const char glue[] = "\u00a0\u2007\u202f\u2011\u2060\ufeff";

static bool is_among(uint32_t character, const char *set)
{
    if (character < 0x80)
        return strchr(set, (int)character) != NULL;
    while (*set) {
        if (text_next_character(&set) == character)
            return true;
    }
    return false;
}

static bool is_in_word(uint32_t character)
{
    return unicode_class(character) <= CHARACTER_DIGIT;
}

/* French puts spaces inside « » and before ! ? : and ;. German opens a quotation with ». */
static bool may_break_at_space(uint32_t before, bool is_alone, const char *next)
{
    const uint32_t after = unicode_next_cluster(&next);

    return !(is_alone && is_among(before, opening)) &&
           !(is_among(after, closing) &&
             (unicode_class(after) == CHARACTER_WIDE || !is_in_word(text_next_character(&next))));
}

static bool may_break_between(uint32_t before, bool is_alone, uint32_t after)
{
    if (before == ZERO_WIDTH_SPACE || before == SOFT_HYPHEN)
        return true;

    const bool is_offered = unicode_class(before) == CHARACTER_WIDE ||
                            unicode_class(after) == CHARACTER_WIDE ||
                            (!is_alone && is_among(before, hyphens) && is_in_word(after) &&
                             unicode_class(after) != CHARACTER_DIGIT);
    return is_offered && !is_among(before, opening) && !is_among(after, closing) &&
           !is_among(before, glue) && !is_among(after, glue);
}

const char *line_break_next(const char *text)
{
    uint32_t before = 0; /* The last character that is no space. */
    int32_t count = 0;
    bool is_spaced = false;

    while (*text && *text != '\n' && count < WORD_LIMIT) {
        const char *next = text;
        const uint32_t character = unicode_next_cluster(&next);
        const bool is_space = unicode_class(character) == CHARACTER_SPACE;

        if (!is_space && count > 0 &&
            (is_spaced ? may_break_at_space(before, count == 1, text)
                       : may_break_between(before, count == 1, character)))
            break;
        before = is_space ? before : character;
        count += !is_space;
        is_spaced = is_space;
        text = next;
    }
    return text;
}
