#include "solver/errands.h"

const Spawn *errand_before(const Spawn *spawn, int32_t n)
{
    const Spawn *cleared = spawn->trigger ? spawn->trigger->cleared : NULL;
    const Spawn *direct[] = {spawn->wave, spawn->trigger ? spawn->control : NULL, cleared};
    const Trigger *wave = cleared ? cleared->trigger : NULL;

    for (int32_t i = 0; i < COUNT_OF(direct); i++) {
        if (direct[i] && n-- == 0)
            return direct[i];
    }
    for (int32_t i = 0; wave && i < wave->member_count; i++) {
        if (wave->members[i]->counts_in_wave && n-- == 0)
            return wave->members[i];
    }
    return NULL;
}

const Spawn *errand_for_switch(const Level *level, const Spawn *spawn)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        if (level->triggers[i].works == spawn)
            return level->triggers[i].spawn;
    }
    return spawn;
}

/* `seen` has a flag for each trigger. */
static bool follows_from(const Level *level, const Spawn *spawn, const Spawn *cause, bool *seen)
{
    if (!spawn || spawn == cause)
        return spawn != NULL;
    if (!spawn->trigger)
        return follows_from(level, spawn->wave, cause, seen);
    if (seen[spawn->trigger - level->triggers])
        return false;
    seen[spawn->trigger - level->triggers] = true;
    return follows_from(level, spawn->wave, cause, seen) ||
           follows_from(level, spawn->control, cause, seen) ||
           follows_from(level, spawn->trigger->cleared, cause, seen);
}

bool errand_follows_from(const Level *level, const Spawn *spawn, const Spawn *cause)
{
    bool seen[TRIGGER_LIMIT] = {0};

    return follows_from(level, spawn, cause, seen);
}

const Spawn *errand_to_release(const Level *level, const Trigger *hold)
{
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const Trigger *trigger = &level->triggers[i];

        if (trigger->figures->release && trigger != hold &&
            errand_follows_from(level, trigger->spawn, hold->spawn))
            return trigger->spawn;
    }
    return NULL;
}
