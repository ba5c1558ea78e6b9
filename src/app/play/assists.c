#include "app/play/assists.h"

static Buttons latch_jump(JumpLatch *latch, const Robot *robot, Buttons held)
{
    const bool is_down = (held & BUTTON_JUMP) != 0;
    const bool is_flying = robot->gliding || robot->clinging ||
                           (robot->wants_glide && robot->rotor > 0 && !robot->body.grounded);

    latch->is_letting_go =
        is_down && (latch->is_letting_go || (latch->is_latched && !latch->was_down));
    latch->is_latched =
        is_flying && !latch->is_letting_go && (latch->is_latched || latch->was_down);
    latch->was_down = is_down;
    if (latch->is_letting_go)
        return held & (Buttons)~BUTTON_JUMP;
    return latch->is_latched ? held | BUTTON_JUMP : held;
}

Buttons assists_apply(const Assists *assists, JumpLatch *latch, const Robot *robot, Buttons held)
{
    if (assists->toggle_glide)
        held = latch_jump(latch, robot, held);
    if (assists->auto_fire)
        held |= BUTTON_FIRE;
    if (assists->invincible)
        held |= ASSIST_INVINCIBLE;
    if (assists->endless_rotor)
        held |= ASSIST_ENDLESS_ROTOR;
    return held;
}

uint32_t assists_marks(const Assists *assists)
{
    const bool helps = assists->invincible || assists->endless_rotor || assists->auto_fire ||
                       assists->toggle_glide;

    return (assists->speed < SPEED_MOST ? ASSISTED_SLOW_MOTION : 0U) |
           (helps ? ASSISTED_BUTTONS : 0U);
}
