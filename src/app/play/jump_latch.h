/* Holds jump for the player, in two cases:
 *
 * - With the toggle assist, from the press that starts a glide or a cling until the next.
 * - When the jump key has closed the pause menu in mid-air. That press is swallowed, but the jump
 *   or glide goes on while the key is down, and for long enough after a tap to press it again.
 *
 * Whether jump is being held is read from the World, so a rewind or a reload cannot upset it. */
#ifndef APP_PLAY_JUMP_LATCH_H
#define APP_PLAY_JUMP_LATCH_H

#include "sim/world.h"

enum { JUMP_GRACE_TICKS = 30 };

/* All zero at the start of a run. */
typedef struct JumpLatch {
    bool was_down;
    bool is_letting_go;  /* The press that ended a glide is still down, and starts no other. */
    bool owes_press;     /* Jump was left out for a tick, so that the next is a new press. */
    bool is_resuming;    /* The second case above. */
    int32_t grace_ticks; /* While they last, a press takes the hold over and does not end it. */
} JumpLatch;

/* Takes what the player holds, and returns the buttons for the world's next tick. `is_swallowed`
 * says that a jump key is down that `held` leaves out. */
Buttons jump_latch_apply(JumpLatch *latch, const World *world, Buttons held, bool toggles,
                         bool is_swallowed);
/* Call in its place on a tick when the world does not step forward. */
void jump_latch_skip(JumpLatch *latch, Buttons held);
/* Call when play goes on after a break through which the player could not hold jump. */
void jump_latch_resume(JumpLatch *latch);

#endif
