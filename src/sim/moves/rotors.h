/* The move word `rotors`: the dart and the lifter, which fly in place of the glider. */
#ifndef SIM_MOVES_ROTORS_H
#define SIM_MOVES_ROTORS_H

#include "sim/robot.h"

static inline bool robot_is_darting(const Robot *robot)
{
    return robot->gliding && robot->rotor_kind == ROTOR_DART && !robot->hovering;
}

static inline bool robot_is_lifting(const Robot *robot)
{
    return robot->gliding && robot->rotor_kind == ROTOR_LIFTER && !robot->hovering;
}

/* Whether Down with fire would drop a bomb. The lifter need not be open. */
static inline bool robot_can_bomb(const Robot *robot)
{
    return robot->rotor_kind == ROTOR_LIFTER && robot->rotor > 0 && !robot->body.grounded;
}

/* Whether it is too far into a dash to turn. The first few ticks forgive a late press. */
bool dart_is_committed(const Level *level, const Robot *robot);

/* `kind`, or the glider in a level that has no other. */
RotorKind rotor_in_level(const Level *level, RotorKind kind);
/* The ticks that a fresh one lasts. */
int32_t rotor_full_charge(const Level *level, RotorKind kind);
Fixed dart_speed(const Level *level);
/* The robot's speed across and upward on a lifter. */
Fixed lifter_speed(const Level *level);
Fixed lifter_climb(const Level *level);

/* A tick of flying on a dart or a lifter. `was_open` is false on the first. */
void rotors_fly(Sim *sim, Robot *robot, Buttons held, bool was_open);
/* Turns a dart or a lifter into the short glide that it leaves. */
void rotors_spend(const Sim *sim, Robot *robot);
void lifter_drop_bomb(Sim *sim, Robot *robot);

#endif
