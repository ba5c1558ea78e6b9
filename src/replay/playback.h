/* Runs a replay's inputs, and checks that they play out as they did. */
#ifndef REPLAY_PLAYBACK_H
#define REPLAY_PLAYBACK_H

#include "replay/replay.h"

/* What has changed since a replay was recorded. */
enum { CHANGED_LEVEL = 1 << 0, CHANGED_RULES = 1 << 1, CHANGED_SIMULATION = 1 << 2 };

/* CHANGED_ flags. If any is set, the inputs may not play out: use only the time and the ghost. */
uint32_t playback_changes(const Replay *replay, const Level *level);

/* The world before the first tick. */
void playback_start(const Replay *replay, const Level *level, World *world);
bool playback_is_over(const Replay *replay, const World *world);
/* Plays the world's next tick, if there is one. `events` may be NULL. */
void playback_step(const Replay *replay, const Level *level, World *world, Events *events);
/* False if the replay has a hash for the world's tick and the world's is another, or if the level
 * has been won too soon. */
bool playback_agrees(const Replay *replay, const Level *level, const World *world);

/* Plays from the start to the end, or to the first tick that disagrees. Returns whether all did. */
bool playback_run(const Replay *replay, const Level *level, World *world);

#endif
