/* An animation is a list of timed steps, and an animator is one object's place in it. It knows
 * durations and indices only: the pictures are in content/sheet/sheet.h, under the same indices.
 *
 * Time is in 1/3000 s, in which both a millisecond and a tick are exact. */
#ifndef SIM_ANIMATOR_H
#define SIM_ANIMATOR_H

#include "sim/shape.h"

enum {
    TIME_PER_MILLISECOND = 3,
    TIME_PER_TICK = 50,
    RATE_NORMAL = 256,
    ANIMATION_LIMIT = 4096,      /* In one set. */
    ANIMATION_STEP_LIMIT = 65535 /* In one animation. */
};

typedef struct AnimationStep {
    int32_t duration; /* Above zero. */
    Shape shape;
    const char *event; /* Announced as the step begins. May be NULL. */
} AnimationStep;

typedef enum AnimationEnd { ANIMATION_HOLD, ANIMATION_LOOP, ANIMATION_CHAIN } AnimationEnd;

typedef struct Animation {
    const char *name;
    const AnimationStep *steps;
    int32_t step_count; /* One or more. */
    int64_t duration;   /* Of all steps together. */
    AnimationEnd end;
    int32_t next; /* What ANIMATION_CHAIN goes on to: an index into the same set. */
} Animation;

typedef struct AnimationSet {
    const Animation *animations;
    int32_t count;
} AnimationSet;

typedef struct Animator {
    int32_t time; /* Into the step. */
    uint16_t animation, step;
    uint16_t rate;     /* RATE_NORMAL is 1, and 0 pauses. Change it at any time. */
    uint8_t remainder; /* The fraction of a time unit that an odd rate leaves over. */
    bool finished;     /* A held animation has played out. */
} Animator;

/* The events of the steps that began, in order. Those past the limit are dropped. */
typedef struct AnimationEvents {
    const char *names[4];
    int32_t count;
} AnimationEvents;

/* The index of the animation with this name, or -1. */
int32_t animation_find(const AnimationSet *set, const char *name);

/* An animator at the start of an animation, at the normal rate. */
Animator animator_start(int32_t animation);
/* Lets `elapsed` pass at the animator's rate: any amount, many cycles too. `events` may be NULL. */
void animator_advance(Animator *animator, const AnimationSet *set, int64_t elapsed,
                      AnimationEvents *events);
/* Goes to `time` after the start of the current animation, whatever the rate, with no events. */
void animator_seek(Animator *animator, const AnimationSet *set, int64_t time);

static inline const AnimationStep *animator_step(const Animator *animator, const AnimationSet *set)
{
    return &set->animations[animator->animation].steps[animator->step];
}

/* Lets a tick pass if that changes only the time, as it does on most ticks. Otherwise it returns
 * false, and leaves the tick to animator_advance. */
static inline bool animator_coast(Animator *animator, const AnimationSet *set)
{
    if (animator->rate != RATE_NORMAL ||
        animator->time >= animator_step(animator, set)->duration - TIME_PER_TICK)
        return animator->finished && animator->rate == RATE_NORMAL;
    animator->time += TIME_PER_TICK;
    return true;
}

#endif
