/* The values of every kind's figures. The game's tuning.json is read first, then each pack's over
 * it key by key, so a pack holds only what it changes. Classic rules then lay tuning-classic.json
 * over that in the same way. A section for a kind that is a file is read with that file. */
#ifndef CONTENT_TUNING_H
#define CONTENT_TUNING_H

#include "content/loader.h"
#include "sim/kind.h"

typedef enum Rules { RULES_STANDARD, RULES_CLASSIC } Rules;

/* Gives each kind an array of values, which Figure.index points into. After an error they can
 * still be read, unless memory ran out: then all are NULL. */
bool tuning_load(Loader *loader, Rules rules, const int32_t *figures[KIND_COUNT]);
/* A figure that no file gave, or NULL. tuning_load lets only a later kind lack one. */
const Figure *tuning_first_missing(const Kind *kind, const int32_t *values);
/* Reports what is wrong in one file by itself, which may leave figures out. */
bool tuning_check_file(Loader *loader, const char *path);

/* A copy of a kind's values, for one object to change. With NULL, all are 0. */
int32_t *tuning_copy(Arena *arena, const Kind *kind, const int32_t *values);
/* The figure with this name, or NULL. */
const Figure *tuning_find(const Kind *kind, const char *name);
/* Stores a value written as text, or reports what the figure takes. `owner` says whose it is. */
bool tuning_set(Diagnostics *diag, Place place, const char *owner, const Figure *figure,
                const char *text, int32_t *values);

#endif
