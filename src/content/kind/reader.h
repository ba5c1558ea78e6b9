/* What the parts that read one kind share. A kind is read as a stack of layers: its own file, its
 * base's, and so on. The topmost layer that has a key supplies it. */
#ifndef CONTENT_KIND_READER_H
#define CONTENT_KIND_READER_H

#include "content/kind/kind_file.h"
#include "content/parse/json_tree.h"
#include "sim/behaviour/vocabulary.h"

enum { KIND_LAYER_LIMIT = 16, OWN_FIGURE_LIMIT = 48 };

typedef struct KindLayer {
    const char *name;
    const JsonNode *root;
} KindLayer;

typedef struct KindReader {
    Loader *loader;
    Arena *arena;
    Diagnostics *diag;
    KindLayer layers[KIND_LAYER_LIMIT]; /* The topmost first. */
    int32_t layer_count;
    KindFile *file;

    /* For a kind with states. */
    Behaviour *behaviour;
    Figure *figures; /* Its base's, and then its own as the states first use them. */
    const JsonNode *states[STATE_LIMIT];
    Place *places;
    int32_t place_count;
} KindReader;

/* reader.c */

/* The topmost member with this key, in the layers' objects called `section` or, with NULL, at the
 * top of their files. May be NULL. */
const JsonNode *reader_find(const KindReader *reader, const char *section, const char *key);
/* These give `fallback` for a NULL node, and after reporting a bad one. */
const char *reader_text(const KindReader *reader, const JsonNode *node, const char *fallback);
bool reader_flag(const KindReader *reader, const JsonNode *node, bool fallback);
/* A list of `count` numbers from `low` to `high`. `form` shows one, such as "[width, height]". */
bool reader_pixels(const KindReader *reader, const JsonNode *node, const char *form, int32_t low,
                   int32_t high, Fixed *values, int32_t count);
/* The items of a list, or a lone value as a list of one. None after reporting more than `limit`. */
int32_t reader_items(const KindReader *reader, const JsonNode *node, int32_t limit,
                     const JsonNode **items);
/* The index of the state that a node names, or 0 after an error. */
int32_t reader_state(const KindReader *reader, const JsonNode *node);
/* The role that plays an animation, which is added to the kind if need be. */
int32_t reader_role(KindReader *reader, Place place, const char *animation);
/* The index of `text` in `choices`, or -1 after an error that calls it a `noun`. */
int32_t reader_choice(const KindReader *reader, Place place, const char *noun, const char *text,
                      const char *const *choices);

/* phrase.c: an action or a condition from its words, such as "shoot", "4" and "at=robot". */
bool phrase_read(KindReader *reader, Place place, const Word *vocabulary, char *const *words,
                 int32_t count, Phrase *phrase);

/* states.c: fills `behaviour` from `states`, `do`, `when`, `downed` and `hurt_by`. */
void states_read(KindReader *reader);
/* boss.c */
void boss_read(KindReader *reader);
/* appearance.c: `size`, `scale`, `sprite`, `tint`, `hub` and `animations`, once the roles are
 * known. */
void appearance_read(KindReader *reader);

#endif
