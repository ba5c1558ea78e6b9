#include "app/play/assists.h"

#include "sim/moves/flight.h"

/* Fire also ends a hover, and with Down it drops a lifter's bombs. The player must ask for those.
 */
static bool would_only_shoot(const Robot *robot, Buttons held)
{
    return !robot->hovering &&
           !((held & BUTTON_DOWN) && robot->rotor_kind == ROTOR_LIFTER && !robot->body.grounded);
}

/* Without `flight`, every target is generous already. */
static bool helps_aim(const Assists *assists, const Level *level)
{
    return assists->aim_help && has_flight(level);
}

Buttons assists_apply(const Assists *assists, const World *world, const Level *level, Buttons held)
{
    if (assists->auto_fire && would_only_shoot(&world->robot, held))
        held |= BUTTON_FIRE;
    if (assists->invincible)
        held |= ASSIST_INVINCIBLE;
    if (assists->endless_rotor)
        held |= ASSIST_ENDLESS_ROTOR;
    if (helps_aim(assists, level))
        held |= ASSIST_AIM;
    return held;
}

uint32_t assists_marks(const Assists *assists, const Level *level)
{
    const bool helps = assists->invincible || assists->endless_rotor || assists->auto_fire ||
                       assists->toggle_glide || helps_aim(assists, level);

    return (assists->speed < SPEED_MOST ? ASSISTED_SLOW_MOTION : 0U) |
           (helps ? ASSISTED_BUTTONS : 0U);
}
