/* The robot: its figures, its tick, and what the rest of the world can do to it. */
#ifndef SIM_ROBOT_H
#define SIM_ROBOT_H

#include "sim/sim.h"

/* Each is described in robot_kind.c. */
typedef struct RobotFigures {
    int32_t width, height, duck_height, health;
    Fixed run_speed, run_acceleration, air_acceleration, crawl_speed;
    int32_t turn_ticks;
    Fixed jump_speed, jump_release_speed, gravity, apex_gravity, apex_speed, fall_speed;
    int32_t ledge_ticks, jump_memory_ticks;
    Fixed corner_slip;
    Fixed shot_speed, spread_speed;
    int32_t reload_ticks, repeat_fire, air_fire, duck_fire;
    Fixed knockback_speed, knockback_lift, spike_bounce;
    int32_t stun_ticks, safe_ticks, respawn_ticks, retry_ticks;
    int32_t rotor_ticks;
    Fixed rotor_lift, glide_sink, glide_brake;
    Fixed cling_speed, magnet_reach;
    int32_t wind_on_foot;
} RobotFigures;

/* With this much of its rotor left, the robot is warned. */
enum { ROTOR_LOW_TICKS = 45 };

/* Where the cannon's mouth is, from the feet, facing right. The art is drawn to match. */
enum {
    MUZZLE_X = PX(26),
    MUZZLE_Y = PX(-27),
    MUZZLE_DUCKED_Y = PX(-14),
    MUZZLE_UP_X = PX(10),
    MUZZLE_UP_Y = PX(-62)
};

static inline const RobotFigures *robot_figures(const Level *level)
{
    return (const RobotFigures *)level->kind_data[KIND_ROBOT].figures;
}

/* The fastest that it can cross the ground. */
Fixed robot_top_speed(const Level *level);

/* A fresh robot at `place`, or as near above it as there is room. It hovers if a start or a
 * checkpoint there has `air`. */
void robot_start(Sim *sim, Point place);
void robot_step(Sim *sim, Buttons held);
/* Derives the pose from the state, and animates it. The last thing in a tick. */
void robot_pose(Sim *sim);

/* What takes hits. */
PlacedShape robot_shape(const World *world, const Level *level);
Point robot_muzzle(const Robot *robot);
Point robot_centre(const Robot *robot);

/* Costs a health cell and knocks it away from `from_x`, unless it is still invulnerable. */
void robot_hurt(Sim *sim, Fixed from_x);
void robot_kill(Sim *sim);
/* Throws it `height` upward, unless it is already rising faster. */
void robot_launch(Sim *sim, Fixed height);
/* Sets its speed across. What is more than a run is momentum. */
void robot_set_speed(const Sim *sim, Fixed vx);
/* Rising air carries it upward at this speed on its next move. The strongest updraft wins. */
void robot_lift(Sim *sim, Fixed speed);
/* Gives it a fresh rotor, which came from the spawn `source`. That may be NO_SPAWN. */
void robot_catch_rotor(Sim *sim, RotorKind kind, uint16_t source);

static inline void robot_end_dive(Robot *robot)
{
    robot->diving = robot->swooping = false;
    robot->swoop_height = 0;
}

#endif
