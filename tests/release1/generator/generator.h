/* The generator is built against release 1, so these are that commit's headers. Its steps are
 * cmocka tests, which lets them use that commit's player at the real screens. */
#ifndef GENERATOR_H
#define GENERATOR_H

#include "replay/playback.h"
#include "support/player.h"

/* The path of `name` in the folder that is being filled. */
const char *frozen(const char *name);
/* These last until the step ends. */
const Replay *frozen_replay(const char *name);
const Stage *load_stage(const char *level, Rules rules);

void record_random_play(void **state);
void write_data_folder(void **state);

#endif
