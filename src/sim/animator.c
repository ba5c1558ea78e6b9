#include "sim/animator.h"

#include <string.h>

#include "base/macros.h"

int32_t animation_find(const AnimationSet *set, const char *name)
{
    for (int32_t i = 0; i < set->count; i++) {
        if (strcmp(set->animations[i].name, name) == 0)
            return i;
    }
    return -1;
}

Animator animator_start(int32_t animation)
{
    return (Animator){.animation = (uint16_t)animation, .rate = RATE_NORMAL};
}

/* How long an animation takes to come round to its own start, or 0 if it never does. */
static int64_t cycle_duration(const AnimationSet *set, int32_t first)
{
    const Animation *animation = &set->animations[first];
    int64_t duration = 0;

    if (animation->end == ANIMATION_LOOP)
        return animation->duration;
    for (int32_t hops = 0; hops < set->count && animation->end == ANIMATION_CHAIN; hops++) {
        duration += animation->duration;
        if (animation->next == first)
            return duration;
        animation = &set->animations[animation->next];
    }
    return 0;
}

static void pass_time(Animator *animator, const AnimationSet *set, int64_t time,
                      AnimationEvents *events)
{
    time += animator->time;
    while (time >= animator_step(animator, set)->duration) {
        const Animation *animation = &set->animations[animator->animation];
        const bool is_last = animator->step + 1 == animation->step_count;

        if (is_last && animation->end == ANIMATION_HOLD) {
            animator->finished = true;
            time = animator_step(animator, set)->duration;
            break;
        }
        time -= animator_step(animator, set)->duration;
        animator->step = is_last ? 0 : (uint16_t)(animator->step + 1);
        if (is_last && animation->end == ANIMATION_CHAIN)
            animator->animation = (uint16_t)animation->next;
        if (is_last) {
            /* Whole cycles change nothing, so a long wait costs no more than a short one. */
            const int64_t cycle = cycle_duration(set, animator->animation);
            time = cycle > 0 ? time % cycle : time;
        }

        const char *event = animator_step(animator, set)->event;
        if (event && events && events->count < COUNT_OF(events->names))
            events->names[events->count++] = event;
    }
    animator->time = (int32_t)time;
}

void animator_advance(Animator *animator, const AnimationSet *set, int64_t elapsed,
                      AnimationEvents *events)
{
    const int64_t scaled = elapsed * animator->rate + animator->remainder;

    animator->remainder = (uint8_t)(scaled % RATE_NORMAL);
    pass_time(animator, set, scaled / RATE_NORMAL, events);
}

void animator_seek(Animator *animator, const AnimationSet *set, int64_t time)
{
    *animator = (Animator){.animation = animator->animation, .rate = animator->rate};
    pass_time(animator, set, time > 0 ? time : 0, NULL);
}
