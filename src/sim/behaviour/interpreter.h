/* Runs an actor's Behaviour. It takes one transition a tick at most, so no table can hang a tick.
 *
 * Of the Actor, `state` is FIRST_STATE plus its place in the table, `timer` runs down from the
 * state's start, `move` holds what it has felt, and `count` is how long it stays harmless. */
#ifndef SIM_BEHAVIOUR_INTERPRETER_H
#define SIM_BEHAVIOUR_INTERPRETER_H

#include "sim/behaviour/vocabulary.h"
#include "sim/bosses/boss.h"

/* Below FIRST_STATE, an enemy is away and a boss is in one of boss.h's states. */
enum { STATE_AWAY, FIRST_STATE = BOSS_FIGHTING };
/* How long it is harmless after it comes back, or lives through a dive, a dart or a slide. */
enum { GRACE_TICKS = 24 };

/* NULL if it is in none of its own. */
const State *behaviour_state(const Level *level, const Actor *actor);
/* The traits of that state, or 0. */
uint32_t behaviour_traits(const Level *level, const Actor *actor);
/* The `order` that its state gives, or 0. */
int32_t behaviour_order(const Level *level, const Actor *actor);
/* Whether it is on the far side of its `whirl`, where nothing touches it. */
bool behaviour_is_far(const Level *level, const Actor *actor);

void behaviour_enter(Sim *sim, Actor *actor, int32_t state);
void behaviour_step(Sim *sim, Actor *actor);
/* If its first state TRAVELS, moves it as that does and returns true. */
bool behaviour_travel(Sim *sim, Actor *actor, bool is_placing);
/* Carries out the kind's `downed`. */
void behaviour_go_down(Sim *sim, Actor *actor);
/* Takes an enemy out of play: for good, or until its `return_ticks` are over. */
void behaviour_leave(Sim *sim, Actor *actor);

enum { BLOW_MISSES = -1, BLOW_IS_BLOCKED = 0 };

/* The damage that Sim.blow would do if it landed at `box`, or one of those two. */
int32_t behaviour_damage(const Sim *sim, const Actor *actor, Box box);
/* Lets it feel a blow that has hurt it, or has been blocked. */
void behaviour_feel(const Sim *sim, Actor *actor, bool was_hurt);
/* Whether touching it hurts the robot just now. */
bool behaviour_hurts(const Sim *sim, const Actor *actor);

#endif
