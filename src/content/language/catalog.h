/* Finds the languages that the game and its packs have, and reads their translations. Each is a
 * file languages/CODE.po, and a later root's entries replace an earlier one's. */
#ifndef CONTENT_LANGUAGE_CATALOG_H
#define CONTENT_LANGUAGE_CATALOG_H

#include "base/translate.h"
#include "content/language/code.h"
#include "content/loader.h"

#define LANGUAGES_FOLDER "languages"
/* Translators: not the word for English, but your own language's name, such as "Polski". */
#define LANGUAGE_NAME TR_MARK_IN("the name of your language", "English")

typedef struct Languages {
    LanguageCode *codes; /* Sorted, and each once. English is always there. */
    int32_t count;
} Languages;

/* The code that a PO file's name gives it. Empty if its name is no code. */
LanguageCode catalog_code_of(const char *path);
Languages catalog_list(Loader *loader);
/* The language that best serves the first of `wanted` that any serves. It is a list such as
 * "pt_BR:es". Empty if none does. */
LanguageCode catalog_choose(Languages languages, const char *wanted);

/* The translations into a language, by the keys of `tr`. Faulty entries are reported and left out.
 * PSEUDO_CODE gives those of the pseudo-language, for each template, languages/NAME.pot. */
Table catalog_load(Loader *loader, LanguageCode code);
/* Adds one file's. */
void catalog_load_file(Loader *loader, const char *path, Table *translations);

#endif
