/* The press, which is the boss of the Foundry, and the things that it makes.
 *
 * Its arena is meant to be the size of the view: two rows of floor, with a molten pit six cells
 * wide in the middle, a belt on each side of that, a vent at each end and magnet rails overhead. */
#ifndef SIM_BOSSES_PRESS_H
#define SIM_BOSSES_PRESS_H

#include "sim/bosses/boss.h"

enum { PRESS_WIDTH = PX(200), PRESS_HEIGHT = PX(160), PRESS_FLOOR_DEPTH = 2 * CELL };

typedef struct PressFigures {
    BossFigures boss;
    Fixed speed, slam_speed, rise_speed;
    int32_t stalk_ticks, warn_ticks, down_ticks, open_ticks, spit_ticks, brew_ticks, flood_ticks;
} PressFigures;

enum {
    PRESS_PLAY_IDLE,
    PRESS_PLAY_WARN,
    PRESS_PLAY_SLAM,
    PRESS_PLAY_OPEN,
    PRESS_PLAY_SPIT,
    PRESS_PLAY_DYING
};

/* Its states in the fight. */
enum {
    PRESS_STALKING = BOSS_FIGHTING,
    PRESS_WARNING,
    PRESS_SLAMMING,
    PRESS_DOWN,
    PRESS_STUCK, /* Down, and open. */
    PRESS_RISING,
    PRESS_HEATING,
    PRESS_SPITTING,
    PRESS_PANTING, /* Up, and open. */
    PRESS_BREWING,
    PRESS_FLOODING /* Up and open, over a burning floor. */
};

static inline Fixed press_floor(const Level *level, const Actor *press)
{
    return boss_arena(level, press).bottom - PRESS_FLOOR_DEPTH;
}

static inline Fixed press_middle(const Level *level, const Actor *press)
{
    return actor_post(level, press).x;
}

/* press_motion.c */

/* Each of these three is one tick of a movement, and returns whether it has arrived. */
bool press_slide_to(Actor *actor, Fixed x, Fixed speed);
bool press_wind_up(const Sim *sim, Actor *actor, Fixed speed);
bool press_drop(const Sim *sim, Actor *actor, const PressFigures *figures);
/* Where a drop from here would end: on the floor, or on a slab. */
Fixed press_bed(const World *world, const Level *level, const Actor *press);
/* The blow at the end of a drop, which rebuilds the arena. */
void press_strike(Sim *sim, const Actor *actor);

/* For its BossScript. */
void press_appear(Sim *sim, Actor *actor);
void press_perform(Sim *sim, Actor *actor);
/* Whether it has torn free of its rods, in its defeat. */
bool press_has_snapped(const Level *level, const Actor *press);

/* press_slab.c: the slabs of blocks that it builds with. */

/* Each is a set of slabs. */
typedef enum Layout {
    LAYOUT_BARE,
    LAYOUT_LID,
    LAYOUT_STEPS,
    LAYOUT_STAIRS,
    LAYOUT_LEFT_PIER,
    LAYOUT_RIGHT_PIER,
    LAYOUT_KEPT /* Whatever stands now. */
} Layout;

typedef enum SlabState {
    SLAB_GHOST,   /* An outline of what is to come. */
    SLAB_SETTING, /* Stamped, but still an outline until the robot is out of it. */
    SLAB_SOLID,
    SLAB_HOT /* Still solid, but about to melt. */
} SlabState;

/* Warns of a layout: its new slabs show as ghosts, and those that it lacks glow. */
void slabs_plan(Sim *sim, const Actor *press, Layout layout);
/* Does what was planned: stamps the ghosts, and melts what glows. */
void slabs_commit(Sim *sim);
/* The top of the highest solid slab between two x coordinates, or `floor` if that is higher. */
Fixed slabs_top(const World *world, Fixed left, Fixed right, Fixed floor);
bool slabs_overlap(const World *world, Box box);
Box slab_box(const Actor *slab);

/* press_fire.c: slag, and the waves of flame that run along the floor. */

/* Lobs a ball that comes down on `target`. */
void slag_throw(Sim *sim, Point from, Point target);
/* Starts a wave each way, from `gap` to the left and to the right of `from`. */
void waves_start(Sim *sim, Point from, Fixed gap, Box arena);

#endif
