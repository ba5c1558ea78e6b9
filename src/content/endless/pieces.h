/* The pieces that Endless sky is joined from: the text maps in endless/ of the game and each pack.
 *
 * A piece runs from its start to its exit, which are in one row. A course has a ring in the place
 * of each, so every piece begins and ends at the same height with a fresh rotor. */
#ifndef CONTENT_ENDLESS_PIECES_H
#define CONTENT_ENDLESS_PIECES_H

#include "content/level/blueprint.h"

#define PIECES_FOLDER "endless"

enum {
    SKY_ROWS = 16,
    RING_ROW = 8,
    TIER_COUNT = 4,
    SET_PIECE_LIMIT = 256,
    PIECE_LEAST_COLUMNS = 20,
    PIECE_MOST_COLUMNS = 200,
    PIECE_THING_LIMIT = 39 /* So that a whole course stays within LEVEL_BIT_LIMIT. */
};

typedef struct SkyPiece {
    const char *name;    /* Its file's, without the extension. */
    int32_t tier;        /* From 1, as its name begins. */
    int32_t column, row; /* Of its start, in `map`. */
    int32_t length;      /* Columns from there to its exit. */
    Blueprint map;
} SkyPiece;

typedef struct PieceSet {
    const SkyPiece *pieces; /* In the order of their names' bytes. */
    int32_t count;
    uint32_t hash; /* Of what they hold, whatever their comments, encoding or folder. */
} PieceSet;

/* A pack's piece replaces one of the same name. Both return false after an error. */
bool piece_load(Loader *loader, const char *name, SkyPiece *piece);
bool pieces_load(Loader *loader, PieceSet *set);

/* Whether it is the piece's start or its exit. */
bool piece_object_is_end(const MapObject *object);

#endif
