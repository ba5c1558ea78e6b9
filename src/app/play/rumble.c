#include "app/play/rumble.h"

#include <math.h>

enum { SHAKE_MILLISECONDS = 140, STRONGEST_SHAKE = 10, STRONGEST_SWOOP = 160 };

/* What a player in flight needs to know without looking at the robot. */
static const Rumble rumbles[EVENT_COUNT] = {
    [EVENT_ROTOR_CATCH] = {0.35F, 70}, [EVENT_THROW_CATCH] = {0.35F, 70},
    [EVENT_SWOOP] = {0.4F, 200},       [EVENT_SNATCH] = {0.7F, 110},
    [EVENT_BOWL] = {0.5F, 80},         [EVENT_DART] = {0.55F, 220},
    [EVENT_GREAT_DASH] = {0.35F, 120}, [EVENT_LIFTER] = {0.25F, 160},
    [EVENT_ROTOR_SPENT] = {0.25F, 60}, [EVENT_ROPE_CUT] = {0.4F, 60},
    [EVENT_SHIELD_CUT] = {0.4F, 60},   [EVENT_CRANK] = {0.3F, 120},
};

Rumble rumble_for(const Events *events, float shake)
{
    Rumble strongest = {fminf(shake / STRONGEST_SHAKE, 1), shake > 0 ? SHAKE_MILLISECONDS : 0};

    for (const Event *event = events->items; event < events->items + events->count; event++) {
        Rumble rumble = rumbles[event->type];

        if (event->type == EVENT_SWOOP)
            rumble.strength *= fminf((float)event->value / STRONGEST_SWOOP, 1);
        if (rumble.strength > strongest.strength)
            strongest = rumble;
    }
    return strongest;
}
