/* Draws the robot, with its rotor and muzzle flash, and ghosts of it. */
#ifndef VIEW_ACTORS_ROBOT_ART_H
#define VIEW_ACTORS_ROBOT_ART_H

#include "view/view.h"

void robot_art_draw(const View *view, const Frame *frame);
/* A see-through robot with its feet at `feet`. */
void robot_art_draw_ghost(const View *view, const Frame *frame, SDL_FPoint feet, Pose pose,
                          int32_t facing, Color tint);

#endif
