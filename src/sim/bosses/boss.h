/* What the bosses share. A boss's rectangle in the map is its arena. It waits unseen until the
 * robot is inside, shuts the arena, makes its entrance, fights its phases with a stagger between
 * them, and goes down in a long run of explosions that wins the level. Without `ends_level` that
 * opens the arena instead, and sets its bit, as a switch does.
 *
 * Most bosses are data, which data_boss.c runs. One in C is a few files in this folder, and giant.c
 * with giant_show.c is the example. Its Kind has BOSS_FLAGS, `boss_wake`, and a `step` and a `shot`
 * that hand its BossScript to boss_step and boss_shot. The shape in its sheet is its weak point.
 * One that adds solid blocks is IS_DECK too: see deck_add_block.
 *
 * Its Actor's `lengths`, `count`, `move` and `link` are its own, and so are `state` and `timer`
 * while it fights. Terrain does not stop it. */
#ifndef SIM_BOSSES_BOSS_H
#define SIM_BOSSES_BOSS_H

#include "sim/enemy.h"

/* The first member of every boss's figures. */
typedef struct BossFigures {
    EnemyFigures enemy;
    int32_t entrance_ticks, stagger_ticks, defeat_ticks;
    int32_t ends_level;
} BossFigures;

#define ENDS_LEVEL_FIGURE                       \
    OPTIONAL_FIGURE(                            \
        BossFigures, ends_level, FLAG, 0, 1, 1, \
        "If false, beating it opens the arena, and it is a switch for doors and lifts")

#define BOSS_FIGURES                                                                              \
    ENEMY_FIGURES,                                                                                \
        FIGURE(BossFigures, entrance_ticks, WHOLE, 1, 600, "How long its entrance lasts"),        \
        FIGURE(BossFigures, stagger_ticks, WHOLE, 1, 600, "How long it reels between phases"),    \
        FIGURE(BossFigures, defeat_ticks, WHOLE, 60, 1200, "Ticks from the last hit to the win"), \
        ENDS_LEVEL_FIGURE

#define BOSS_BRINGS (KIND_BIT(KIND_HELIBOY) | KIND_BIT(KIND_BATTERY))

enum { BOSS_FLAGS = IS_PLACED | IS_BOSS | IS_GOAL | IS_ENEMY | HAS_AREA, BOSS_PHASES = 3 };

/* A boss numbers its own states from BOSS_FIGHTING up. It can be hurt only in those. */
enum { BOSS_WAITING, BOSS_ENTERING, BOSS_STAGGERED, BOSS_DYING, BOSS_FIGHTING };

typedef struct BossScript {
    Box armour; /* From its feet, facing right. Shots clank on it, and it is what explodes. */
    int32_t stagger_role, dying_role;

    /* The robot has come in: put the boss where its entrance starts. */
    void (*appear)(Sim *sim, Actor *actor);
    /* Each tick of BOSS_ENTERING, BOSS_STAGGERED and BOSS_DYING, while `timer` runs down. */
    void (*perform)(Sim *sim, Actor *actor);
    /* After the entrance and each stagger. It must enter a state of its own. `move` is 0. */
    void (*begin_phase)(Sim *sim, Actor *actor);
    /* Each tick in a state of its own. */
    void (*fight)(Sim *sim, Actor *actor);
    /* Whether its weak point is covered just now. NULL for never. */
    bool (*is_guarded)(const Actor *actor);
} BossScript;

void boss_wake(Sim *sim, Actor *actor);
void boss_step(Sim *sim, Actor *actor, const BossScript *script);
bool boss_shot(Sim *sim, Actor *actor, Box shot, const BossScript *script);
/* The same for a blow that does this much damage. With 0, it clanks. */
bool boss_take_blow(Sim *sim, Actor *actor, Box shot, int32_t damage, const BossScript *script);

/* For a level that is won before a boss's defeat has played out: it bursts and scores at once. */
void boss_finish_defeat(Sim *sim);

int32_t boss_phase_count(const Level *level, const Actor *actor);
/* From 0, by equal shares of its health. */
int32_t boss_phase(const Level *level, const Actor *actor);
Box boss_arena(const Level *level, const Actor *actor);
/* The top of the solid ground at the bottom of the arena's middle, or else the arena's bottom. */
Fixed boss_floor(const Level *level, const Actor *actor);
/* A box that is given from its feet, facing right, as it lies in the world. */
Box boss_box(const Actor *actor, Box box);

/* Eases toward a point. Returns whether it is there. */
bool boss_fly_to(Actor *actor, Point target, Fixed speed);
/* If the robot touches this box of the world, hurts it and knocks it toward the arena's middle. */
void boss_hurt_within(Sim *sim, const Actor *actor, Box box);
/* Makes its escort this many chain heliboys: calls in or sends off as needed, and gives each its
 * post. Each comes back `return_ticks` after its rotor is caught. */
void boss_set_escorts(Sim *sim, const Point *posts, int32_t count, int32_t return_ticks);
/* Leaves a battery there, unless the last one is still about. */
void boss_drop_battery(Sim *sim, Point place);

/* The boss that is in its arena with the robot, or NULL. */
const Actor *boss_in_fight(const World *world);
/* How full its health bar is, from 0 to FIXED_ONE. It fills up during the entrance. */
Fixed boss_health_bar(const Level *level, const Actor *actor);

#endif
