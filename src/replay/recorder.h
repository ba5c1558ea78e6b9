/* Builds a Replay tick by tick. It is complete after every call, so it can be saved at any moment.
 *
 *     world_start(&world, level, level->start);
 *     recorder_start(&replay, (LevelName){"1-1"}, level, &world);
 *     world_step(&world, level, held, NULL);
 *     recorder_add(&replay, level, &world);
 */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include "replay/replay.h"

/* How to load a level again. */
typedef struct LevelName {
    const char *name; /* A campaign id, or the path of a map. */
    bool is_file;
    int32_t rules; /* As in Replay. */
} LevelName;

/* `world` comes straight from world_start or world_resume. `replay` is empty or an earlier
 * recording, whose memory is used again. False when memory runs out. */
bool recorder_start(Replay *replay, LevelName name, const Level *level, const World *world);
/* Adds the tick that led to `world`. It allocates nothing in the first 15 minutes. A world
 * whose tick has not advanced, as after a win, adds nothing. False when the replay can hold no
 * more: it then stays as it was. */
bool recorder_add(Replay *replay, const Level *level, const World *world);
/* Drops the ticks after `world`, which must be an earlier state of this recording. */
void recorder_cut(Replay *replay, const Level *level, const World *world);
/* Steps `world` through these inputs, and adds each tick. */
bool recorder_play(Replay *replay, const Level *level, World *world, const Buttons *inputs,
                   int32_t count);

#endif
