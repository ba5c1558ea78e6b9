#include "solver/bans.h"

const char *const ban_words[BAN_COUNT] = {"dive",  "throw", "dart", "lifter",
                                          "glide", "fire",  "core", "ground"};

Buttons bans_buttons(Bans bans)
{
    return (Buttons)((bans & BAN_THROW ? BUTTON_THROW : 0) | (bans & BAN_FIRE ? BUTTON_FIRE : 0));
}

bool bans_forbid_flying(Bans bans, RotorKind kind)
{
    return (bans & BAN_GLIDE) || (kind == ROTOR_DART && (bans & BAN_DART)) ||
           (kind == ROTOR_LIFTER && (bans & BAN_LIFTER));
}

bool bans_are_broken(Bans bans, const World *world, const Events *events)
{
    const Robot *robot = &world->robot;

    /* A flight that a snatch or a wall ends on its first tick shows only in the events. */
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if ((event->type == EVENT_ROBOT_DIVE && (bans & (BAN_DIVE | BAN_GLIDE))) ||
            (event->type == EVENT_DART && bans_forbid_flying(bans, ROTOR_DART)) ||
            ((event->type == EVENT_LIFTER || event->type == EVENT_BOMBLET_DROP) &&
             bans_forbid_flying(bans, ROTOR_LIFTER)))
            return true;
    }
    return (world->now.cores > 0 && (bans & BAN_CORE)) ||
           (robot->body.grounded && (bans & BAN_GROUND)) ||
           ((robot->diving || robot->swooping) && (bans & BAN_DIVE)) ||
           (robot->gliding && !robot->hovering &&
            bans_forbid_flying(bans, (RotorKind)robot->rotor_kind));
}
