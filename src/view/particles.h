/* Dust, debris, explosions and floating scores: animations of the effects sheets that fly about for
 * a while. They never touch the simulation. */
#ifndef VIEW_PARTICLES_H
#define VIEW_PARTICLES_H

#include "ui/ui.h"

/* A handful of particles of one effect, thrown from a point. */
typedef struct Burst {
    const char *effect;
    int32_t count;
    float speed; /* At most, in any direction. */
    float lift;  /* Upward speed on top of that. */
    float gravity;
    float scatter; /* How far from the point they may start. */
    int32_t ticks; /* How long a looping effect lasts. Any other removes itself when it ends. */
} Burst;

typedef struct Particle {
    float x, y, vx, vy, gravity, drag;
    float degrees; /* Clockwise. */
    const SheetArt *art;
    Animator animator;
    int32_t ticks_left; /* If negative, it lasts until its animation ends. */
    int32_t points;     /* If not 0, it is a floating score. */
} Particle;

enum { PARTICLE_LIMIT = 320 };

typedef struct Particles {
    const SheetArt *effects;
    const SheetArt *move_effects; /* For a name that `effects` lacks. It may hold no sheet. */
    Particle items[PARTICLE_LIMIT];
    int32_t count;
    uint32_t random;
} Particles;

/* A number between `low` and `high`. The sequence is the same in every run, so screenshots
 * repeat. */
float particles_random(Particles *particles, float low, float high);
/* Adds a still particle, for the caller to set moving. NULL if the pool is full or no sheet has
 * the effect. */
Particle *particles_add(Particles *particles, const char *effect, float x, float y);
void particles_burst(Particles *particles, const Burst *burst, float x, float y);
void particles_add_score(Particles *particles, int32_t points, float x, float y);

void particles_step(Particles *particles);
void particles_draw(const Particles *particles, const Ui *ui, float blend);

#endif
