#include "base/unicode.h"

#include <stdlib.h>

/* More marks than any language puts on one letter. */
enum { MARK_LIMIT = 8 };
enum { FIRST_MARK_BYTE = 0xcc }; /* Of U+0300 in UTF-8. */
enum { INDIC_FIRST = 0x900, INDIC_LAST = 0xd7f, INDIC_BLOCK = 0x80 };

typedef struct Range {
    uint32_t first, last;
    CharacterClass class;
} Range;

#define RTL CHARACTER_RIGHT_TO_LEFT
#define WIDE CHARACTER_WIDE
#define DIGIT CHARACTER_DIGIT
#define SIGN CHARACTER_SIGN
#define SPACE CHARACTER_SPACE
#define HIDDEN CHARACTER_INVISIBLE
#define MARK CHARACTER_MARK
#define JOINER CHARACTER_JOINER

/* In order. What is in none is a letter. Devanagari stands for the scripts up to Malayalam, whose
 * blocks are laid out alike. */
/* clang-format off */
static const Range ranges[] = {
    {0x00, 0x20, SPACE}, {0x21, 0x2f, SIGN}, {0x30, 0x39, DIGIT}, {0x3a, 0x40, SIGN},
    {0x5b, 0x60, SIGN}, {0x7b, 0x9f, SIGN}, {0xa0, 0xac, SIGN}, {0xad, 0xad, HIDDEN},
    {0xae, 0xbf, SIGN}, {0xd7, 0xd7, SIGN}, {0xf7, 0xf7, SIGN}, {0x300, 0x36f, MARK},
    {0x483, 0x489, MARK},
    /* Hebrew, Arabic, Syriac, Thaana and N'Ko */
    {0x591, 0x5bd, MARK}, {0x5be, 0x5be, RTL}, {0x5bf, 0x5c7, MARK}, {0x5d0, 0x60f, RTL},
    {0x610, 0x61a, MARK}, {0x61b, 0x64a, RTL}, {0x64b, 0x65f, MARK}, {0x660, 0x66c, DIGIT},
    {0x66d, 0x66f, RTL}, {0x670, 0x670, MARK}, {0x671, 0x6d5, RTL}, {0x6d6, 0x6ed, MARK},
    {0x6ee, 0x6ef, RTL}, {0x6f0, 0x6f9, DIGIT}, {0x6fa, 0x8ff, RTL},
    /* Devanagari, Sinhala, Thai, Lao, Tibetan, Myanmar, Hangul's parts and Khmer */
    {0x900, 0x903, MARK}, {0x93a, 0x94f, MARK}, {0x951, 0x957, MARK}, {0x962, 0x963, MARK},
    {0xd81, 0xd83, MARK}, {0xdca, 0xddf, MARK}, {0xe30, 0xe3a, MARK}, {0xe47, 0xe4e, MARK},
    {0xeb0, 0xebc, MARK}, {0xec8, 0xecd, MARK}, {0xf71, 0xfbc, MARK}, {0x102b, 0x103e, MARK},
    {0x1100, 0x115f, CHARACTER_SYLLABLE}, {0x1160, 0x11ff, MARK}, {0x17b4, 0x17d3, MARK},
    {0x1ab0, 0x1aff, MARK}, {0x1dc0, 0x1dff, MARK},
    /* Punctuation and symbols */
    {0x2000, 0x2006, SPACE}, {0x2007, 0x2007, SIGN}, {0x2008, 0x200a, SPACE},
    {0x200b, 0x200b, HIDDEN}, {0x200c, 0x200d, JOINER}, {0x200e, 0x200f, HIDDEN},
    {0x2010, 0x2027, SIGN}, {0x2028, 0x202e, HIDDEN}, {0x202f, 0x205f, SIGN},
    {0x2060, 0x206f, HIDDEN}, {0x2070, 0x20cf, SIGN}, {0x20d0, 0x20ff, MARK},
    {0x2100, 0x2bff, SIGN},
    /* Chinese, Japanese and Korean */
    {0x2e80, 0x2fff, WIDE}, {0x3000, 0x3000, SPACE}, {0x3001, 0x3098, WIDE},
    {0x3099, 0x309a, MARK}, {0x309b, 0x9fff, WIDE}, {0xac00, 0xd7a3, CHARACTER_SYLLABLE},
    {0xe000, 0xf8ff, SIGN}, {0xf900, 0xfaff, WIDE},
    /* Presentation forms, emoji and rare ideographs */
    {0xfb1d, 0xfdff, RTL}, {0xfe00, 0xfe0f, JOINER}, {0xfe20, 0xfe2f, MARK},
    {0xfe30, 0xfe6f, WIDE}, {0xfe70, 0xfefc, RTL}, {0xfeff, 0xfeff, HIDDEN},
    {0xff01, 0xff9d, WIDE}, {0xff9e, 0xff9f, MARK}, {0xffe0, 0xffff, SIGN},
    {0x1f000, 0x1f3fa, SIGN}, {0x1f3fb, 0x1f3ff, MARK}, {0x1f400, 0x1faff, SIGN},
    {0x20000, 0x3ffff, WIDE}, {0xe0000, 0xe01ef, JOINER}};
/* clang-format on */

static int compare_to_range(const void *key, const void *item)
{
    const uint32_t character = *(const uint32_t *)key;
    const Range *range = item;

    return (character > range->last) - (character < range->first);
}

CharacterClass unicode_class(uint32_t character)
{
    /* Most text is these, and it is set in every frame. */
    if ((character >= 'a' && character <= 'z') || (character >= 0x400 && character <= 0x45f))
        return CHARACTER_LETTER;
    if (character >= INDIC_FIRST && character <= INDIC_LAST)
        character = INDIC_FIRST + character % INDIC_BLOCK;

    const Range *range =
        bsearch(&character, ranges, (size_t)COUNT_OF(ranges), sizeof *ranges, compare_to_range);
    return range ? range->class : CHARACTER_LETTER;
}

const char *unicode_shaped_script(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        const char *name;
    } scripts[] = {{0x590, 0x5ff, "Hebr"},   {0x600, 0x6ff, "Arab"},  {0x700, 0x74f, "Syrc"},
                   {0x750, 0x77f, "Arab"},   {0x780, 0x7bf, "Thaa"},  {0x7c0, 0x7ff, "Nkoo"},
                   {0x870, 0x8ff, "Arab"},   {0x900, 0x97f, "Deva"},  {0x980, 0x9ff, "Beng"},
                   {0xa00, 0xa7f, "Guru"},   {0xa80, 0xaff, "Gujr"},  {0xb00, 0xb7f, "Orya"},
                   {0xb80, 0xbff, "Taml"},   {0xc00, 0xc7f, "Telu"},  {0xc80, 0xcff, "Knda"},
                   {0xd00, 0xd7f, "Mlym"},   {0xd80, 0xdff, "Sinh"},  {0xe00, 0xe7f, "Thai"},
                   {0xe80, 0xeff, "Laoo"},   {0xf00, 0xfff, "Tibt"},  {0x1000, 0x109f, "Mymr"},
                   {0x1100, 0x11ff, "Hang"}, {0x1780, 0x17ff, "Khmr"}};

    for (int32_t i = 0; i < COUNT_OF(scripts) && character >= scripts[i].first; i++) {
        if (character <= scripts[i].last)
            return scripts[i].name;
    }
    return NULL;
}

uint32_t unicode_next_cluster(const char **cursor)
{
    const uint32_t base = text_next_character(cursor);

    for (int32_t marks = 0; marks < MARK_LIMIT && (uint8_t) * *cursor >= FIRST_MARK_BYTE; marks++) {
        const char *next = *cursor;
        const CharacterClass class = unicode_class(text_next_character(&next));

        if (class != CHARACTER_MARK && class != CHARACTER_JOINER)
            break;
        *cursor = next;
    }
    return base;
}
