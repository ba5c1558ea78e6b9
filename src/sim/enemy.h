/* What enemies have in common. */
#ifndef SIM_ENEMY_H
#define SIM_ENEMY_H

#include "sim/actor.h"

/* The first member of every enemy's figures. */
typedef struct EnemyFigures {
    int32_t health, points;
} EnemyFigures;

#define ENEMY_FIGURES                                                  \
    FIGURE(EnemyFigures, health, WHOLE, 1, 999, "Hits that it takes"), \
        FIGURE(EnemyFigures, points, WHOLE, 0, 10000, "Score for downing it")

/* Gives it its health and a body of this size in pixels, and turns it toward the robot. */
void enemy_wake(const Sim *sim, Actor *actor, int32_t width, int32_t height);
void enemy_face_robot(const Sim *sim, Actor *actor);
bool enemy_faces_robot(const Sim *sim, const Actor *actor);
/* Whether the player can see it. Nothing attacks from outside the view. */
bool enemy_is_in_view(const Sim *sim, const Actor *actor);
/* Whether it is in view, and a living robot is within `range` across and `rise` up or down. */
bool enemy_sees_robot(const Sim *sim, const Actor *actor, Fixed range, Fixed rise);
/* Turns a velocity toward a point, at up to `speed` on each axis, easing in and out. */
void enemy_steer(Body *body, Point target, Fixed speed);
/* Steers and moves. Walls stop it. */
Hits enemy_fly_to(const Sim *sim, Actor *actor, Point target, Fixed speed);
/* A gentle rise and fall, out of step with its neighbours'. */
Fixed enemy_bob(const Sim *sim, const Actor *actor, Fixed height);
/* Moves under gravity. One that is crushed, melts or falls out of the level is removed. */
Hits enemy_fall(Sim *sim, Actor *actor);
/* Whether there is ground under its next step, and no hazard. */
bool enemy_is_safe_ahead(const Sim *sim, const Actor *actor);
/* Walks the way it faces. Returns false at a wall, a drop, a hazard or the end of its leash. */
bool enemy_walk(Sim *sim, Actor *actor, Fixed speed, Fixed leash);

/* Enters the state that comes before an attack, with a sound. */
void enemy_warn(const Sim *sim, Actor *actor, int32_t state, int32_t role, int32_t ticks);
void enemy_fire(Sim *sim, Point muzzle, Point velocity);
/* A level shot the way it faces. `gun` is from its feet, facing right. */
void enemy_fire_ahead(Sim *sim, const Actor *actor, Point gun, Fixed speed, EventType report);

void enemy_wound(const Sim *sim, Actor *actor, Box shot, int32_t damage);
/* Takes the blow's damage if the shot touches its shape. Returns whether it did. */
bool enemy_take_shot(Sim *sim, Actor *actor, Box shot);
/* Blows it up, scores it and removes it. */
void enemy_destroy(Sim *sim, Actor *actor);
/* Returns the new rotor's id, or 0 if the pool is full or a dive has snatched it. */
uint16_t enemy_drop_rotor(Sim *sim, const Actor *actor);

/* Ready-made behaviour for a Kind. A flyer leaves its rotor behind. */
void enemy_touch(Sim *sim, Actor *actor);
bool enemy_shot(Sim *sim, Actor *actor, Box shot);
bool flyer_shot(Sim *sim, Actor *actor, Box shot);

/* Whether it has this much of its health left, or less. */
static inline bool enemy_health_is_down_to(const Level *level, const Actor *actor, int32_t percent)
{
    return 100 * actor->health <=
           percent * ((const EnemyFigures *)actor_figures(level, actor))->health;
}

#endif
