/* Chooses the robot's picture, and where its rotor sits on it. A sheet may lack any animation but
 * release 1's, so each choice falls back on the rules' pose. */
#ifndef VIEW_ACTORS_ROBOT_LOOK_H
#define VIEW_ACTORS_ROBOT_LOOK_H

#include "gfx/sheet_art.h"
#include "sim/world.h"

/* The robot or a ghost, at one moment. */
typedef struct RobotState {
    Pose pose;
    int32_t animation, step; /* What the rules play for the pose. */
    int32_t facing;
    bool is_aiming_up;
    float height;               /* From its feet to its rotor. */
    float pitch, slope, plunge; /* See RobotMotion. */
    /* An animation to show in place of the pose, or NULL, and how long it has run. */
    const char *action;
    double action_ticks;
} RobotState;

/* Places are from the feet, and angles are clockwise. */
typedef struct RobotLook {
    const Sprite *sprite;
    SDL_FPoint at, rotor_at;
    float degrees, rotor_degrees;
} RobotLook;

RobotLook robot_look(const SheetArt *art, const RobotState *state);

#endif
