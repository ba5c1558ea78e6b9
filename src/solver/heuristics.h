/* What a search needs to know about a World, without knowing the rules: when two are much the
 * same, what is new about one, and how far along it is. */
#ifndef SOLVER_HEURISTICS_H
#define SOLVER_HEURISTICS_H

#include "solver/fight.h"

enum { SEARCH_TRAIT_LIMIT = ACTOR_LIMIT + 8 };

/* The bits that change where the robot should go next. */
typedef struct Milestones {
    uint64_t bits[LEVEL_BIT_LIMIT / 64];
} Milestones;

/* A trigger that waits for a `signal`. It is no milestone, and needs no errand. */
bool search_comes_unasked(const Spawn *spawn);
/* The enemy that a shell or an icicle must be drawn onto to set this bit, or NULL. */
const Spawn *search_bait(const Level *level, int32_t bit);
/* Whether it is down, or one of those is on its way to it. A shell may aim at a neighbour. */
bool search_is_doomed(const World *world, const Level *level, const Spawn *bait);
/* A switch, a trigger that affects play, what a trigger waits to see cleared, or a wanted core. */
bool search_is_milestone(const Spawn *spawn, bool with_cores);
Milestones search_milestones(const Level *level, bool with_cores);
/* A hash of what has been achieved, other than getting somewhere: milestones, and a boss's wounds.
 */
uint64_t search_progress(const World *world, const Level *level, const Milestones *milestones);

/* Roughly how far the triggers that are still at work have got. 0 if none is. */
int32_t search_triggers_phase(const World *world, const Level *level);

/* The coarse key. Of worlds that share it, one stands for all. `grain` is in pixels. */
uint64_t search_key(const World *world, const Level *level, int32_t grain);
/* Far coarser: the robot's cell, and what it can do from there. */
uint64_t search_place(const World *world);
/* Hashes of where the robot is together with one other thing, such as a lift's height or a boss's
 * next move. Waiting is worthwhile as long as it brings new ones. Returns how many there are. */
int32_t search_traits(const World *world, const Level *level, uint64_t traits[SEARCH_TRAIT_LIMIT]);

#endif
