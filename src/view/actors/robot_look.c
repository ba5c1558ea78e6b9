#include "view/actors/robot_look.h"

#include <math.h>

#include "view/actors/rotor_art.h"

/* robot.toml is drawn to match. In flight the head swings about the middle of the body. */
enum { DIVE_DEGREES = 32, SWOOP_DEGREES = 24, SLIDE_HEAD_X = -17, SLIDE_HEAD_DEGREES = -16 };

/* The animation, or with the cannon raised its twin, such as `run_up`. -1 if there is none. */
static int32_t find_aimed(const SheetArt *art, const char *name, bool is_aiming_up)
{
    char twin[64];

    if (!name || !is_aiming_up)
        return sheet_art_find(art, name);
    (void)snprintf(twin, sizeof twin, "%s_up", name);
    return sheet_art_find(art, twin);
}

static RobotLook upright(const SheetArt *art, const RobotState *state)
{
    const int32_t aimed =
        find_aimed(art, art->sheet->set.animations[state->animation].name, state->is_aiming_up);

    return (RobotLook){
        sheet_art_step(art, aimed >= 0 ? aimed : state->animation, state->step, state->facing),
        .rotor_at = {0, -state->height}};
}

static RobotLook sliding(const SheetArt *art, const RobotState *state)
{
    const bool leans_back = sheet_art_find(art, "slide") >= 0;
    const float facing = (float)state->facing;
    RobotLook look = upright(art, state);

    look.degrees = state->slope;
    look.rotor_degrees = state->slope + (leans_back ? facing * SLIDE_HEAD_DEGREES : 0);
    look.rotor_at = point_turned(
        look.at, (SDL_FPoint){leans_back ? facing * SLIDE_HEAD_X : 0, -state->height - 2},
        state->slope, 1);
    return look;
}

/* The steps of `dive` and `swoop` go from nearly level to the steepest. A sheet without them is
 * turned as a whole. */
static RobotLook pitched(const SheetArt *art, const RobotState *state)
{
    const bool is_down = state->pitch > 0;
    const int32_t animation = find_aimed(art, is_down ? "dive" : "swoop", state->is_aiming_up);
    const float degrees = state->pitch * (float)(is_down ? DIVE_DEGREES : SWOOP_DEGREES);
    const float half = state->height / 2;
    const SDL_FPoint middle = {0, -half};
    RobotLook look = upright(art, state);

    look.rotor_degrees = (float)state->facing * degrees;
    if (animation >= 0) {
        const int32_t steps = art->sheet->set.animations[animation].step_count;
        const int32_t step = (int32_t)lroundf(fabsf(state->pitch) * (float)steps) - 1;

        look.sprite = sheet_art_step(art, animation, int_max(step, 0), state->facing);
    } else {
        look.degrees = look.rotor_degrees;
        look.at = point_turned(middle, (SDL_FPoint){0, half}, degrees, state->facing);
    }
    /* A head that looks up stays where it is. */
    if (animation >= 0 && state->is_aiming_up)
        look.rotor_degrees /= 2;
    else
        look.rotor_at = point_turned(middle, (SDL_FPoint){0, -half}, degrees, state->facing);
    return look;
}

static bool is_in_the_air(Pose pose)
{
    return pose == POSE_GLIDE || pose == POSE_DIVE || pose == POSE_SWOOP || pose == POSE_JUMP ||
           pose == POSE_FALL;
}

static RobotLook posed(const SheetArt *art, const RobotState *state)
{
    const int32_t glide = sheet_art_find(art, "glide");
    RobotState level = *state;

    if (state->pose == POSE_SLIDE)
        return sliding(art, state);
    /* Between a dive and a swoop, it passes through the glide. */
    if (state->pose == POSE_DIVE || state->pose == POSE_SWOOP)
        level.animation = glide;
    return is_in_the_air(state->pose) && fabsf(state->pitch) > 0.08F ? pitched(art, &level)
                                                                     : upright(art, &level);
}

/* Turns the robot and its rotor about its middle. */
static RobotLook plunging(RobotLook look, const RobotState *state)
{
    enum { PLUNGE_DEGREES = 168 };
    const float half = state->height / 2;
    const float degrees = state->plunge * (float)(state->facing * PLUNGE_DEGREES);
    const SDL_FPoint middle = {0, -half};

    look.at = point_turned(middle, (SDL_FPoint){look.at.x, look.at.y + half}, degrees, 1);
    look.rotor_at =
        point_turned(middle, (SDL_FPoint){look.rotor_at.x, look.rotor_at.y + half}, degrees, 1);
    look.degrees += degrees;
    look.rotor_degrees += degrees;
    return look;
}

RobotLook robot_look(const SheetArt *art, const RobotState *state)
{
    const int32_t action = find_aimed(art, state->action, state->is_aiming_up);
    RobotLook look = posed(art, state);

    if (action >= 0) {
        look.sprite = sheet_art_at(art, action, state->action_ticks, state->facing);
        look.at = (SDL_FPoint){0, 0};
        look.degrees = 0;
    }
    return state->plunge > 0 ? plunging(look, state) : look;
}
