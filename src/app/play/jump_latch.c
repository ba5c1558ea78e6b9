#include "app/play/jump_latch.h"

#include "sim/moves/rotors.h"
#include "sim/moves/throw.h"

/* Jump is keeping the robot up, or will as soon as it stops rising or its rotor is back. */
static bool is_flying(const World *world)
{
    const Robot *robot = &world->robot;
    const bool has_rotor = robot->rotor > 0 || rotor_is_thrown(world);

    return (world->held & BUTTON_JUMP) && !robot->hovering &&
           (robot->gliding || robot->clinging ||
            (robot->wants_glide && has_rotor && !robot->body.grounded));
}

/* A dash cannot be ended, and a robot whose rotor is away has no glide to end. */
static bool can_let_go(const World *world)
{
    const Robot *robot = &world->robot;

    return is_flying(world) && !robot_is_darting(robot) && (robot->rotor > 0 || robot->clinging);
}

static bool ends_hover(const World *world, Buttons held)
{
    return world->robot.hovering && (held & ~world->held & ~BUTTON_RETRY);
}

/* Returns whether the simulation sees jump on the tick of the player's press. */
static bool take_press(JumpLatch *latch, const World *world, bool toggles)
{
    const bool takes_over = is_flying(world) && (latch->grace_ticks > 0 || !toggles);

    latch->is_resuming = false;
    latch->grace_ticks = 0;
    if (takes_over || !(world->held & BUTTON_JUMP))
        return true;
    latch->is_letting_go = toggles && can_let_go(world);
    latch->owes_press = !latch->is_letting_go;
    return false;
}

Buttons jump_latch_apply(JumpLatch *latch, const World *world, Buttons held, bool toggles,
                         bool is_swallowed)
{
    const bool is_down = (held & BUTTON_JUMP) != 0;
    const bool is_pressed = is_down && !latch->was_down;
    bool jumps = is_down || latch->owes_press;

    latch->was_down = is_down;
    latch->owes_press = false;
    latch->is_letting_go &= is_down;
    latch->is_resuming &=
        (is_flying(world) || world->robot.jumping) && (latch->grace_ticks > 0 || is_swallowed);
    if (is_pressed) {
        jumps = take_press(latch, world, toggles);
    } else if (toggles && ends_hover(world, held)) {
        /* Jump may follow a moment after the direction, and must not end the glide. */
        jumps = true;
        latch->grace_ticks = JUMP_GRACE_TICKS;
    } else {
        jumps =
            (jumps || latch->is_resuming || (toggles && is_flying(world))) && !latch->is_letting_go;
    }
    latch->grace_ticks -= latch->grace_ticks > 0;
    return jumps ? held | BUTTON_JUMP : held & (Buttons)~BUTTON_JUMP;
}

void jump_latch_skip(JumpLatch *latch, Buttons held)
{
    *latch = (JumpLatch){.was_down = (held & BUTTON_JUMP) != 0};
}

void jump_latch_resume(JumpLatch *latch)
{
    *latch = (JumpLatch){.is_resuming = true, .grace_ticks = JUMP_GRACE_TICKS};
}
