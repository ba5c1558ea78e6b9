/* The World at any tick of a replay, for rewinding and seeking. It plays on from the nearest
 * snapshot: one every half second of the minute last visited, and a fixed number spread over the
 * whole replay. So it takes the same 2 MiB or so however long the replay grows.
 *
 * To rewind a recording by a tick:
 *
 *     timeline_seek(timeline, &replay, level, world.tick - 1, &world);
 *     recorder_cut(&replay, level, &world);
 *     timeline_add(timeline, &replay, &world);
 */
#ifndef REPLAY_TIMELINE_H
#define REPLAY_TIMELINE_H

#include "replay/replay.h"

typedef struct Timeline Timeline;

/* NULL when memory runs out. */
Timeline *timeline_new(void);
void timeline_free(Timeline *timeline);
/* Forgets everything, before it is used for another replay or level. */
void timeline_clear(Timeline *timeline);

/* Call it after each recorder_add and recorder_cut, with the recording's last world. It drops the
 * snapshots of later ticks. */
void timeline_add(Timeline *timeline, const Replay *replay, const World *world);
/* The world at a World's tick, which is clamped to the replay's range. */
void timeline_seek(Timeline *timeline, const Replay *replay, const Level *level, int64_t tick,
                   World *world);

#endif
