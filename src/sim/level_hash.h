/* Hashes of what affects play, and of nothing else: not pictures, scenery, signs, or the timing of
 * an animation whose shape never changes. A replay is valid while these stay the same.
 *
 * Released levels keep their hashes for good: see docs/changing-the-rules.md. */
#ifndef SIM_LEVEL_HASH_H
#define SIM_LEVEL_HASH_H

#include "sim/level.h"

/* Sets layout_hash, rules_hash and each kind's timed_roles. */
void level_take_hashes(Level *level);

#endif
