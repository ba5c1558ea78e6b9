/* One tick in progress: what the parts of the simulation hand to one another. */
#ifndef SIM_SIM_H
#define SIM_SIM_H

#include "sim/world.h"

/* A moving surface that can be stood on, where it is now and how far it came this tick. */
typedef struct Deck {
    Box box;
    Fixed dx, dy;
    bool is_solid; /* A block, which stops bodies and shots from every side. */
} Deck;

enum { DECK_LIMIT = 2 * ACTOR_LIMIT };

typedef enum Weapon {
    WEAPON_GUN,
    WEAPON_DIVE,
    WEAPON_RAM, /* A slide or a dart. */
    WEAPON_ROTOR,
    WEAPON_BOMB
} Weapon;

/* What is hitting an actor. A zeroed Blow is one of the robot's shots. */
typedef struct Blow {
    Weapon weapon;
    int32_t extra_damage;
} Blow;

struct Sim {
    World *world;
    const Level *level;
    Events *events; /* May be NULL. */
    Buttons held;
    Blow blow;   /* While a kind's `shot` runs. */
    Deck *decks; /* Each IS_DECK actor adds its own as it steps. */
    int32_t deck_count;
    bool has_blocks; /* Whether any of them is solid. */
};

void sim_emit(const Sim *sim, EventType type, Fixed x, Fixed y, int32_t value);
/* At the middle of a box. */
void sim_emit_at(const Sim *sim, EventType type, Box box);
/* From `low` to `high`, both included. */
int32_t sim_random(Sim *sim, int32_t low, int32_t high);

/* Marks something as taken, broken or switched. */
void sim_set_bit(Sim *sim, int32_t bit);
void sim_clear_bit(Sim *sim, int32_t bit);
/* Points that a death takes back, along with the enemy that gave them. A chain multiplies them. */
void sim_score(Sim *sim, int32_t points, Fixed x, Fixed y);
/* Points that stay. */
void sim_score_for_good(Sim *sim, int32_t points, Fixed x, Fixed y);
void sim_win(Sim *sim);

/* Starts one of a kind's animations, or lets a tick of it pass. Events sound at `body`. */
Animator sim_start_animation(const Sim *sim, int32_t kind, int32_t role, const Body *body);
void sim_advance_animation(const Sim *sim, int32_t kind, Animator *animator, const Body *body);

/* sim_advance_animation, without the call on the ticks that need none. */
static inline void sim_animate(const Sim *sim, int32_t kind, Animator *animator, const Body *body)
{
    if (!animator_coast(animator, &sim->level->kind_data[kind].set))
        sim_advance_animation(sim, kind, animator, body);
}

#endif
