/* A kind as its file gives it. */
#ifndef CONTENT_KIND_KIND_FILE_H
#define CONTENT_KIND_KIND_FILE_H

#include "content/kind/look.h"
#include "sim/behaviour/behaviour.h"

/* What a boss shows and says. It is in no hash. Any of it may be NULL. */
typedef struct BossCard {
    const char *name, *taunt, *last_word;
    const char *lines[PHASE_LIMIT]; /* Said as each phase begins. */
    const Sheet *portrait;
} BossCard;

typedef struct KindFile {
    Kind kind;
    KindId base; /* The built-in kind that it behaves as. */
    Place place;
    const int32_t *figures; /* With every tuning applied. */
    Look look;
    bool wears_rotor; /* The rotor that it drops is drawn on it, at `hub` from its feet. */
    Point hub;
    BossCard card;
    bool looms;  /* A boss that is drawn behind the tiles. */
    Point arena; /* The size of a boss's, where the map gives it no rectangle. May be 0. */

    const Place *places; /* Where each phrase was written, by its `source`. */
    Place made_places[MADE_KIND_LIMIT];
} KindFile;

#endif
