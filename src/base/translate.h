/* Text in the player's language. Whatever a player reads goes through `tr`, as late as it can, so
 * that a change of language shows at once. Messages for the terminal and JSON never do.
 *
 *     font_draw(..., tr("Hold to retry"));
 *     font_draw(..., tr(stage->name));
 *     font_draw(..., TR_FORMAT("Cores: {1} of {2}", NUMBER_TEXT(taken), NUMBER_TEXT(count)));
 *
 * Write whole sentences, and phrase a count so that it needs no plural. A comment that starts with
 * "Translators:" goes into the template with the text below it. `make pot` writes the template. */
#ifndef BASE_TRANSLATE_H
#define BASE_TRANSLATE_H

#include "base/table.h"

/* Comes between a context and its text in a key, as in gettext. */
#define CONTEXT_END "\004"

/* The translation, or else the text itself. NULL gives NULL. A translation stays readable after a
 * change of language. Only the main thread may call it. */
const char *tr(const char *text);
/* For a word that has several meanings. Both arguments are literals. */
#define TR_IN(context, text) tr(context CONTEXT_END text)

/* These only put a literal in the template, as for a static table. Pass it to `tr` later. */
#define TR_MARK(text) text
#define TR_MARK_IN(context, text) context CONTEXT_END text

enum { FILLED_TEXT_SIZE = 512, NUMBER_TEXT_SIZE = 24 };

/* Translates `text`, and puts the strings that follow in place of {1} to {9}. The result lasts
 * until the block ends. */
#define TR_FORMAT(text, ...)                                           \
    text_fill((char[FILLED_TEXT_SIZE]){0}, FILLED_TEXT_SIZE, tr(text), \
              (const char *const[]){__VA_ARGS__, NULL})
#define NUMBER_TEXT(number) text_of_number((char[NUMBER_TEXT_SIZE]){0}, (number))

/* `values` ends with NULL, and nothing in a value is replaced. What does not fit is cut off between
 * characters. Returns `out`. */
const char *text_fill(char *out, size_t size, const char *pattern, const char *const *values);
const char *text_of_number(char out[NUMBER_TEXT_SIZE], int64_t number);

/* Makes `tr` look in `translations`, which maps keys to text. NULL is English. */
void translate_with(const Table *translations);

#endif
