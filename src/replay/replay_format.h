/* What the writer and the reader of replay files agree on. docs/replays.md has the layout. */
#ifndef REPLAY_REPLAY_FORMAT_H
#define REPLAY_REPLAY_FORMAT_H

#include "base/hash.h"
#include "replay/replay.h"

/* The line end and the end-of-file mark show when a transfer has treated the file as text. */
#define REPLAY_MAGIC "ROTORFALL\r\n\x1a"

enum {
    MAGIC_SIZE = sizeof REPLAY_MAGIC - 1,
    /* Every format starts with the magic, its number and the file's size, and ends in a checksum.
     */
    ENVELOPE_HEAD_SIZE = MAGIC_SIZE + 4 + 4,
    CHECKSUM_SIZE = 8
};

/* The first byte of a point of the path. */
enum {
    LOOK_POSE = 0x3f,
    LOOK_LEFT = 0x40,
    LOOK_FAR = 0x80 /* Whole coordinates follow, and not a byte each of difference. */
};

_Static_assert(sizeof(Checkpoint) == 32 + LEVEL_BIT_LIMIT / 8,
               "Replay files store a Checkpoint field by field: add the new one to them");

static inline uint64_t replay_checksum(const void *bytes, size_t size)
{
    return hash_bytes(HASH_START, bytes, size);
}

#endif
