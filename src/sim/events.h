/* What happened during a tick, for particles and sound. Nothing flows back into the simulation. */
#ifndef SIM_EVENTS_H
#define SIM_EVENTS_H

#include "base/geometry.h"

typedef enum EventType {
    EVENT_ANIMATION, /* A step with an event began. */
    EVENT_JUMP,
    EVENT_LAND, /* value: the speed, in pixels a tick. */
    EVENT_BUMP,
    EVENT_DUCK,
    EVENT_CLING,
    EVENT_SHOOT,
    EVENT_SHOOT_SPREAD,
    EVENT_HURT,
    EVENT_DIE,
    EVENT_RESPAWN,
    EVENT_WIN,
    EVENT_ROTOR_CATCH, /* value: the length of the chain that it adds to, or else 0. */
    EVENT_ROTOR_LOW,
    EVENT_ROTOR_EMPTY,
    EVENT_SCORE, /* value: the points. */
    EVENT_NUT,
    EVENT_SPARK,
    EVENT_BATTERY,
    EVENT_CORE,
    EVENT_GUN,
    EVENT_CHECKPOINT,
    EVENT_SHOT_WALL,
    EVENT_HIT,
    EVENT_CLANK,
    EVENT_EXPLODE,
    EVENT_NOTICE,
    EVENT_WARN,
    EVENT_ENEMY_SHOOT,
    EVENT_RETURN,
    EVENT_EMIT,
    EVENT_FIZZLE,
    EVENT_ZAP_WARN,
    EVENT_ZAP,
    EVENT_CRACK,
    EVENT_CRUMBLE,
    EVENT_REGROW,
    EVENT_CRATE,
    EVENT_DIVE,
    EVENT_BOMB_DROP,
    EVENT_FUSE,
    EVENT_BLAST,
    EVENT_HOP,
    EVENT_SPRING,
    EVENT_SHOOT_PIERCING,
    EVENT_SPLASH,
    EVENT_CRUSHER_WARN,
    EVENT_SLAM,
    EVENT_SWITCH,
    EVENT_SWITCH_TICK,
    EVENT_SWITCH_OFF,
    EVENT_DOOR,
    EVENT_LIFT_START,
    EVENT_LIFT_STOP,
    EVENT_BOSS_ROAR,
    EVENT_BOSS_HIT,
    EVENT_BOSS_SLAM,
    EVENT_DOWNWASH, /* Dust under a rotor. */
    EVENT_BOSS_STAGGER,
    EVENT_BOSS_DEFEAT, /* The last hit has landed. */
    EVENT_BOSS_BURST,  /* The last explosion. */
    EVENT_UPDRAFT,
    EVENT_HEAT,
    EVENT_TURRET_SHOOT,
    EVENT_COVER_HIT,
    EVENT_COVER_BREAK,
    EVENT_GUST_WARN,
    EVENT_SHREDDER_WARN,
    EVENT_SHREDDER,
    EVENT_STAMP,
    EVENT_MELT,
    EVENT_SPIT,
    EVENT_PRESS_OPEN,
    EVENT_BOLT,
    EVENT_THUNDER,
    EVENT_KING_SHED,
    EVENT_ROTORFALL, /* The king has burst, and every rotor that he held is loose. */
    EVENT_TRIGGER,   /* It has fired. value: its place in Level.triggers. */
    EVENT_WAVE_WARN,
    EVENT_WAVE_ARRIVE,
    EVENT_PINNED, /* Between a scrolling view's edge and the terrain. */
    EVENT_WARP,
    EVENT_FLOOD_WARN,
    EVENT_SLIDE,
    EVENT_ROBOT_DIVE,
    EVENT_SWOOP, /* value: the height that it will win back, in pixels. */
    EVENT_SNATCH,
    EVENT_BOWL,      /* A slide or a dart has gone through an enemy. */
    EVENT_CHAIN_END, /* value: its length. */
    EVENT_THROW,
    EVENT_THROW_TURN,  /* The thrown rotor has bounced off something. */
    EVENT_THROW_CATCH, /* value: 1 if it lifts the robot. */
    EVENT_ROPE_CUT,
    EVENT_SHIELD_CUT,
    EVENT_CRANK,
    EVENT_DART,
    EVENT_LIFTER,
    EVENT_GREAT_DASH,
    EVENT_ROTOR_SPENT, /* A dart or a lifter has become a short glide. value: its RotorKind. */
    EVENT_BOMBLET_DROP,
    EVENT_BOMBLET_BLAST,
    EVENT_SKATE,
    EVENT_SKID,
    EVENT_CANNON,
    EVENT_SPLINTERS,
    EVENT_NO_LIFT, /* The rotor has found thin air. */
    EVENT_TUCK,
    EVENT_CARVE,
    EVENT_AURORA, /* It has caught the robot or its rotor. */
    EVENT_FLING,
    EVENT_FREEZE,
    EVENT_THAW_WARN,
    EVENT_THAW,
    EVENT_FLOE_BOUNCE,
    EVENT_TIME_STOPS,
    EVENT_TIME_MOVES,
    EVENT_COUNT
} EventType;

typedef struct Event {
    EventType type;
    Fixed x, y;
    int32_t value;
    const char *name; /* For EVENT_ANIMATION. */
} Event;

enum { EVENT_LIMIT = 64 };

/* Events past the limit are dropped. */
typedef struct Events {
    Event items[EVENT_LIMIT];
    int32_t count;
} Events;

#endif
