/* The assists that change which buttons the simulation sees. Because they act before recording, a
 * replay needs to know nothing about them. */
#ifndef APP_PLAY_ASSISTS_H
#define APP_PLAY_ASSISTS_H

#include "app/save/settings.h"
#include "replay/replay.h"

/* Holds jump for the player, from the press that starts a glide or a cling until the next. */
typedef struct JumpLatch {
    bool is_latched;
    bool is_letting_go; /* The press that ended it is still down, and must not start another. */
    bool was_down;
} JumpLatch;

Buttons assists_apply(const Assists *assists, JumpLatch *latch, const Robot *robot, Buttons held);
/* The ASSISTED_ flags to set on a recording when a tick is played with these assists. */
uint32_t assists_marks(const Assists *assists);

#endif
