/* What a route must never use, for `solve --without`. */
#ifndef SOLVER_BANS_H
#define SOLVER_BANS_H

#include "sim/world.h"

enum {
    BAN_DIVE = 1 << 0, /* And so the swoop and the snatch. */
    BAN_THROW = 1 << 1,
    BAN_DART = 1 << 2, /* Flying on it. It may still be picked up and thrown. */
    BAN_LIFTER = 1 << 3,
    BAN_GLIDE = 1 << 4, /* Flying on any rotor, but for the hover before the first press. */
    BAN_FIRE = 1 << 5,  /* Shots and bombs. */
    BAN_CORE = 1 << 6,
    BAN_GROUND = 1 << 7, /* Even the lip of a ledge, beside its spikes. */
    BAN_COUNT = 8
};

typedef uint32_t Bans;

/* In the order of their bits. */
extern const char *const ban_words[BAN_COUNT];

/* The buttons that do nothing but what is banned. */
Buttons bans_buttons(Bans bans);
bool bans_forbid_flying(Bans bans, RotorKind kind);
/* Whether a tick flew, landed or took a core against a ban, given the world after it and its
 * events. */
bool bans_are_broken(Bans bans, const World *world, const Events *events);

#endif
