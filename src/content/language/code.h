/* Language codes as gettext writes them, such as "pl", "pt_BR" and "sr@latin". */
#ifndef CONTENT_LANGUAGE_CODE_H
#define CONTENT_LANGUAGE_CODE_H

#include <stdbool.h>
#include <stdint.h>

enum { LANGUAGE_CODE_SIZE = 32 };

typedef struct LanguageCode {
    char text[LANGUAGE_CODE_SIZE]; /* Empty for none. */
} LanguageCode;

#define ENGLISH_CODE "en"
/* The language that tries out layouts: see content/language/pseudo.h. */
#define PSEUDO_CODE "pseudo"

/* Takes a code or a locale's name in any usual spelling: "pt-br" and "pt_BR.UTF-8" give "pt_BR".
 * It stops at a colon. Empty if it is neither. */
LanguageCode language_code(const char *text);

/* How well `offered` serves a reader of `wanted`. More is better, and 0 is another language. The
 * script counts for most, then the same region, then no region. */
int32_t language_fit(LanguageCode offered, LanguageCode wanted);
/* Whether `general` supplies what `specific` leaves out, as "pt" does for "pt_BR". */
bool language_underlies(LanguageCode general, LanguageCode specific);

#endif
