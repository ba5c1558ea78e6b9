/* A Scene that is being recorded. It lasts until its test ends. */
#ifndef SUPPORT_RECORDING_H
#define SUPPORT_RECORDING_H

#include "replay/recorder.h"
#include "support/scene.h"

/* An empty Replay. */
Replay *test_replay(void);
/* Starts at the scene's present world, which must be a fresh one. */
Replay *recording_start(const Scene *scene);
void recording_hold(Replay *replay, Scene *scene, int32_t ticks, Buttons held);
/* Holds other buttons on every tick, Retry aside. The same seed gives the same buttons. */
void recording_mash(Replay *replay, Scene *scene, int32_t ticks, uint64_t seed);

#endif
