/* Chooses a language, and keeps its translations for `tr`. Every installed pack's are read, beneath
 * the game's, so that a pack can add a language without being played. */
#ifndef APP_TRANSLATOR_H
#define APP_TRANSLATOR_H

#include "app/save/store.h"
#include "content/language/catalog.h"

/* A zeroed one is ready. It must not move while it is in use. */
typedef struct Translator {
    Languages languages;
    LanguageCode code; /* The one in use. */
    Roots packs;       /* Those that have it, and are installed but not being played. */
    Diagnostics diag;  /* What the last load found. */

    Arena arena;
    Loader loader;
    Table translations;
    /* Every translation so far, since a screen may still hold one of another language. */
    Arena kept;
    Table texts;
} Translator;

/* Puts `wanted` into use, or the system's language if it is "" or there is none like it. Messages
 * go to `stream` too, unless it is NULL. */
void translator_load(Translator *translator, const Store *store, Roots roots, const char *wanted,
                     FILE *stream);
/* Whether a translation has been saved, added or removed since, or the topmost root is another. */
bool translator_is_stale(const Translator *translator, Roots roots, bool looks_at_files);
void translator_close(Translator *translator);

/* The name of the language in use, in itself. Its code, if its files give none. */
const char *translator_language_name(const Translator *translator);

#endif
