/* Draws the robot, with its rotor and muzzle flash, and ghosts of it. */
#ifndef VIEW_ACTORS_ROBOT_ART_H
#define VIEW_ACTORS_ROBOT_ART_H

#include "view/view.h"

/* All that is known of a ghost. */
typedef struct GhostLook {
    SDL_FPoint feet;
    Point velocity; /* Over the last tick. */
    Pose pose;
    int32_t facing;
    RotorKind rotor;
    bool is_thrown, is_leaving; /* Its rotor is away, and is getting further off. */
    SDL_FPoint thrown;          /* Where its rotor is then. */
} GhostLook;

void robot_art_draw(const View *view, const Frame *frame);
/* A see-through robot. In gold it is a bright shape, which no paint dulls. */
void robot_art_draw_ghost(const View *view, const Frame *frame, const GhostLook *ghost, Color tint);

#endif
