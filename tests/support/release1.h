/* Release 1's levels, for tests that need a campaign or a map that never changes. */
#ifndef SUPPORT_RELEASE1_H
#define SUPPORT_RELEASE1_H

#include "replay/replay.h"
#include "support/test.h"

/* Copies the game's assets to "assets" in the scratch folder, where support/player.h finds them.
 * The copy has release 1's list of levels, maps and title demo, and no map is retired in it. */
void release1_copy_assets(void);
/* One from tests/release1/replays/. Give its layout_hash to stage_load, to get its own map. */
const Replay *release1_replay(const char *name);

#endif
