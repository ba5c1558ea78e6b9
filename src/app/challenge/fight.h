/* Where a level's boss fight starts and ends, for playing it without the rest of the level. */
#ifndef APP_CHALLENGE_FIGHT_H
#define APP_CHALLENGE_FIGHT_H

#include "sim/world.h"

/* The last boss that ends the level, or else its last boss. NULL if it has none. */
const Spawn *fight_boss(const Level *level);
/* The checkpoint nearest to the boss's arena, or with none the level's start, with the music and
 * the light that a robot would arrive in. */
Checkpoint fight_start(const Level *level, const Spawn *boss);
/* Whether that boss has taken its last hit, and is going down. */
bool fight_is_won(const World *world, const Level *level, const Spawn *boss);

#endif
