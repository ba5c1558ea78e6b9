/* What the writer and the reader of replay files share. docs/replays.md has the layout, and says
 * how to add a format. */
#ifndef REPLAY_REPLAY_FORMAT_H
#define REPLAY_REPLAY_FORMAT_H

#include "base/hash.h"
#include "replay/replay.h"

/* A transfer in text mode would change the line end or stop at the \x1a, which breaks the magic. */
#define REPLAY_MAGIC "ROTORFALL\r\n\x1a"

enum {
    MAGIC_SIZE = sizeof REPLAY_MAGIC - 1,
    /* Every format starts with the magic, its number and the file's size, and ends in a checksum.
     */
    ENVELOPE_HEAD_SIZE = MAGIC_SIZE + 4 + 4,
    CHECKSUM_SIZE = 8
};

/* What the files of one format can hold. A value outside these limits is damage. */
typedef struct ReplayFormat {
    uint32_t number;
    Buttons buttons; /* The bits that an input may have. */
    int32_t pose_count, gun_count;
    int32_t rotor_count;            /* With 0, a point of the path says nothing of the rotor. */
    int32_t bit_count;              /* Of things taken. It also limits the splits. */
    int32_t hash_ticks, path_ticks; /* Ticks between two hashes, and between two path points. */
} ReplayFormat;

/* NULL if this build has no such format. */
const ReplayFormat *replay_format_numbered(uint32_t number);
/* The oldest format that can hold the replay, so that the most releases can read it. NULL if none
 * can: the game has gained a button, a pose or a gun without gaining a format. */
const ReplayFormat *replay_format_for(const Replay *replay);

/* The first byte of a point of the path. */
enum {
    LOOK_POSE = 0x3f,
    LOOK_LEFT = 0x40,
    LOOK_FAR = 0x80 /* Two absolute i32 follow. Without it, two i8 offsets from the last point. */
};

/* The byte after its coordinates, in a format that has rotors. */
enum {
    LOOK_ROTOR = 0x7f,
    LOOK_THROWN = 0x80 /* Two i16 follow: the way from the feet to the rotor. */
};

_Static_assert(sizeof(Checkpoint) == 32 + LEVEL_BIT_LIMIT / 8,
               "Replay files store a Checkpoint field by field: a new field needs a new format");

static inline uint64_t replay_checksum(const void *bytes, size_t size)
{
    return hash_bytes(HASH_START, bytes, size);
}

#endif
