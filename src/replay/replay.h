/* A replay is how a run started and the buttons of each tick, which is all that it takes to play
 * it again. Hashes show whether it still plays out the same. The result and the robot's path are
 * kept too, so a replay whose level has changed still has a time and a ghost.
 *
 * "Elapsed" ticks count from the replay's start, which is not tick 0 if play resumed from a save.
 * docs/replays.md describes the file. */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "platform/file.h"
#include "sim/world.h"

#define REPLAY_EXTENSION ".replay"

enum {
    REPLAY_FORMAT = 2, /* The newest. */
    REPLAY_HASH_TICKS = 30,
    REPLAY_PATH_TICKS = 3,
    REPLAY_FILE_LIMIT = 64 << 20, /* Above the largest file that 24 hours can give. */
    REPLAY_NAME_SIZE = 4096       /* With the terminator. */
};

/* Which assists a run used. Files store these values. */
enum {
    ASSISTED_REWIND = 1 << 0,
    ASSISTED_SLOW_MOTION = 1 << 1,
    ASSISTED_SOLVER = 1 << 2,
    ASSISTED_BUTTONS = 1 << 3 /* An assist that acts through the inputs. */
};

/* What world_resume needs. */
typedef struct ReplayStart {
    Checkpoint checkpoint;
    uint32_t tick;
    int32_t deaths;
} ReplayStart;

/* Zeroed, it is a glider that is not thrown. */
typedef struct RotorLook {
    uint8_t kind; /* A RotorKind. */
    bool is_thrown;
    int16_t x, y; /* Where a thrown one is, in whole pixels from the feet. */
} RotorLook;

typedef struct PathPoint {
    int32_t x, y; /* The feet, in whole pixels. */
    int8_t facing;
    uint8_t pose; /* A Pose. */
    RotorLook rotor;
} PathPoint;

/* The world after the last tick. */
typedef struct ReplayResult {
    uint64_t hash;
    int32_t score, nuts, cores, deaths, hits;
    uint8_t status; /* A Status. */
    PathPoint robot;
} ReplayResult;

/* When a checkpoint was lit. */
typedef struct Split {
    uint32_t tick; /* The World's. */
    Point place;   /* Checkpoint.place, which tells one checkpoint from another. */
} Split;

/* A zeroed Replay is empty. */
typedef struct Replay {
    char level[REPLAY_NAME_SIZE];  /* A campaign id, or a map's absolute path. */
    char nearby[REPLAY_NAME_SIZE]; /* The map, from the replay's own folder. Set by saving. */
    bool level_is_file;
    int32_t rules; /* A Rules, from content/tuning.h. */
    uint32_t sim_version;
    uint64_t layout_hash, rules_hash;
    uint32_t assisted; /* ASSISTED_ flags. */
    ReplayStart start;
    ReplayResult result;

    int32_t ticks;
    Buttons *inputs;  /* One for each tick. */
    uint32_t *hashes; /* The nth is the low half of the hash after (n + 1) * REPLAY_HASH_TICKS. */
    PathPoint *path;  /* The nth is where the robot is after n * REPLAY_PATH_TICKS. */
    Split *splits;    /* In order. There is room for LEVEL_BIT_LIMIT. */
    int32_t split_count;
    int32_t capacity; /* The ticks that there is room for. */
} Replay;

/* Makes room for this many ticks in all. False when memory runs out. */
bool replay_reserve(Replay *replay, int32_t ticks);
/* Leaves it empty. */
void replay_free(Replay *replay);

static inline int32_t replay_hash_count(const Replay *replay)
{
    return replay->ticks / REPLAY_HASH_TICKS;
}

static inline int32_t replay_path_count(const Replay *replay)
{
    return replay->ticks / REPLAY_PATH_TICKS + 1;
}

/* The World's tick at the end: the run's time. */
static inline uint32_t replay_end_tick(const Replay *replay)
{
    return replay->start.tick + (uint32_t)replay->ticks;
}

/* When it lit the checkpoint at `place`, or NULL if it never did. */
const Split *replay_split(const Replay *replay, Point place);

/* The recorded robot, for drawing. */
typedef struct Ghost {
    Point feet;
    int8_t facing;
    uint8_t pose;
    RotorLook rotor;
} Ghost;

/* A world's robot, as a ghost would show it. */
Ghost ghost_from_world(const World *world);

/* Where the robot was at a World's tick. Before the start and after the end it stands still. */
Ghost replay_ghost(const Replay *replay, uint32_t tick);

/* The bytes of a file. False when memory runs out, or no format can hold the replay. */
bool replay_encode(const Replay *replay, Arena *arena, Bytes *bytes);
/* `path` is only for messages. Overwrites `replay`, and leaves it empty after a failure. */
bool replay_decode(Replay *replay, Diagnostics *diag, const char *path, Bytes bytes);
/* Whether the bytes are a whole replay in a later format than this build reads. */
bool replay_is_newer(Bytes bytes);

bool replay_save(const Replay *replay, Diagnostics *diag, const char *path);
/* Overwrites `replay`, and leaves it empty after a failure. */
bool replay_load(Replay *replay, Diagnostics *diag, const char *path);
/* What to load for the replay that was read from `path`: its campaign id, the map that was moved
 * along with it, or else the map where it was recorded. */
const char *replay_find_level(const Replay *replay, Arena *arena, const char *path);

#endif
