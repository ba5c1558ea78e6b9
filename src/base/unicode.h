/* What setting text needs to know about characters: a small part of Unicode's tables. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/text.h"

enum { SOFT_HYPHEN = 0xad, ZERO_WIDTH_SPACE = 0x200b };

typedef enum CharacterClass {
    CHARACTER_LETTER,
    CHARACTER_RIGHT_TO_LEFT, /* A letter of Hebrew, Arabic and the like. */
    CHARACTER_SYLLABLE,      /* Korean, which has spaces between its words. */
    CHARACTER_WIDE,          /* Chinese and Japanese, which have none, and their punctuation. */
    CHARACTER_DIGIT,
    CHARACTER_SIGN,      /* Punctuation, symbols and no-break spaces. */
    CHARACTER_SPACE,     /* Also control characters, such as a tab. */
    CHARACTER_INVISIBLE, /* Takes no room, and needs no glyph. */
    CHARACTER_MARK,      /* Belongs to the character before it, as an accent does. */
    CHARACTER_JOINER     /* A mark that needs no glyph. */
} CharacterClass;

CharacterClass unicode_class(uint32_t character);
/* The ISO 15924 name of its script, if that script's letters change shape. Otherwise NULL. */
const char *unicode_shaped_script(uint32_t character);

/* Like text_next_character, but also moves past the marks that belong to the character. */
uint32_t unicode_next_cluster(const char **cursor);

#endif
