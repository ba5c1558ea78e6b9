/* What a search needs to know about a World, without knowing the rules: when two are much the
 * same, what is new about one, and how far along it is. */
#ifndef SIM_SEARCH_H
#define SIM_SEARCH_H

#include "sim/world.h"

enum { SEARCH_TRAIT_LIMIT = ACTOR_LIMIT + 2, BOSS_UNHARMED = 1024 };

/* What has been achieved, other than getting somewhere. */
typedef struct Progress {
    uint64_t story;      /* A hash of the rest, and of which switches are on and cores taken. */
    const Actor *boss;   /* The one that is awake, or NULL. */
    bool is_fighting;    /* The boss has the robot in its arena. */
    int32_t boss_health; /* From BOSS_UNHARMED down to 0. */
} Progress;

Progress search_progress(const World *world, const Level *level);
/* Whether setting this object's bit may open a way. */
bool search_is_switch(const Spawn *spawn);

/* The coarse key. Of worlds that share it, one stands for all. `grain` is in pixels. */
uint64_t search_key(const World *world, const Level *level, int32_t grain);
/* Far coarser: the robot's cell, and what it can do from there. */
uint64_t search_place(const World *world);
/* Hashes of where the robot is together with one other thing, such as a lift's height or a boss's
 * next move. Waiting is worthwhile as long as it brings new ones. Returns how many there are. */
int32_t search_traits(const World *world, uint64_t traits[SEARCH_TRAIT_LIMIT]);

/* Where an object may hold the robot up or throw it higher, or an empty box. */
Box search_lift(const Spawn *spawn);

#endif
