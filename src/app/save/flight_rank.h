/* How flights of Endless sky compare. A flight's replay is all the record that it needs. */
#ifndef APP_SAVE_FLIGHT_RANK_H
#define APP_SAVE_FLIGHT_RANK_H

#include "replay/replay.h"

/* Whether it is on a whole course. */
bool replay_is_flight(const Replay *replay);
/* The furthest that it got. */
int32_t flight_metres(const Replay *flight);
/* One without assists beats one with. Then the further wins or, if both reached the end of one
 * course, the faster. */
bool flight_beats(const Replay *flight, const Replay *best);

#endif
