/* The assists that change which buttons the simulation sees. Because they act before recording, a
 * replay needs to know nothing about them. The toggle assist is in app/play/jump_latch.h. */
#ifndef APP_PLAY_ASSISTS_H
#define APP_PLAY_ASSISTS_H

#include "app/save/settings.h"
#include "replay/replay.h"

/* The buttons for the world's next tick. */
Buttons assists_apply(const Assists *assists, const World *world, const Level *level, Buttons held);
/* The ASSISTED_ flags to set on a recording when a tick is played with these assists. */
uint32_t assists_marks(const Assists *assists, const Level *level);

#endif
