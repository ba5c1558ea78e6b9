/* The built-in kinds. A kind is everything that objects of one sort share: a name, figures,
 * animations and behaviour. Most are defined under sim/actors/, some several to a file.
 *
 * A Level has its own table, which adds variants: the kinds of kinds/NAME.json, and objects with a
 * look of their own. A variant has the flags, priority and behaviour of the built-in kind that it
 * comes from. So `kinds[actor->kind]` answers for those, and `actor->kind == KIND_WALKER` holds for
 * every walker. For a name, figures, animations, a box or a rotor, ask actor_definition. */
#ifndef SIM_KIND_H
#define SIM_KIND_H

#include "base/geometry.h"
#include "sim/aid.h"
#include "sim/figure.h"
#include "sim/move_set.h"

/* Hashes store these values: add to the end. */
#define KINDS(ROW)              \
    ROW(ROBOT, robot)           \
    ROW(CAMERA, camera)         \
    ROW(GROUND, ground)         \
    ROW(START, start)           \
    ROW(EXIT, exit)             \
    ROW(CHECKPOINT, checkpoint) \
    ROW(SIGN, sign)             \
    ROW(NUT, nut)               \
    ROW(BATTERY, battery)       \
    ROW(CORE, core)             \
    ROW(SPREAD, spread)         \
    ROW(ROTOR, rotor)           \
    ROW(HELIBOY, heliboy)       \
    ROW(SPAWNER, spawner)       \
    ROW(SPARK, spark)           \
    ROW(ZAPPER, zapper)         \
    ROW(DIVER, diver)           \
    ROW(BOMBER, bomber)         \
    ROW(BOMB, bomb)             \
    ROW(WALKER, walker)         \
    ROW(HOPPER, hopper)         \
    ROW(SPRING, spring)         \
    ROW(FAN, fan)               \
    ROW(PLATFORM, platform)     \
    ROW(TURRET, turret)         \
    ROW(PIERCING, piercing)     \
    ROW(VENT, vent)             \
    ROW(CRUSHER, crusher)       \
    ROW(SWITCH, switch)         \
    ROW(DOOR, door)             \
    ROW(LIFT, lift)             \
    ROW(GIANT, giant)           \
    ROW(SHIELDER, shielder)     \
    ROW(COVER, cover)           \
    ROW(GUST, gust)             \
    ROW(DECK, deck)             \
    ROW(SHREDDER, shredder)     \
    ROW(PRESS, press)           \
    ROW(SLAB, slab)             \
    ROW(SLAG, slag)             \
    ROW(WAVE, wave)             \
    ROW(BOLT, bolt)             \
    ROW(KING, king)             \
    ROW(FLIGHT, flight)         \
    ROW(HELMET, helmet)         \
    ROW(THROW, throw)           \
    ROW(ROPE, rope)             \
    ROW(CRANK, crank)           \
    ROW(DART, dart)             \
    ROW(LIFTER, lifter)         \
    ROW(BOMBLET, bomblet)       \
    ROW(TRIGGER, trigger)       \
    ROW(TALKER, talker)         \
    ROW(LAMP, lamp)             \
    ROW(WARP, warp)             \
    ROW(ROOM, room)             \
    ROW(FLOOD, flood)           \
    ROW(SKATING, skating)       \
    ROW(DATA_ENEMY, data_enemy) \
    ROW(DATA_FLYER, data_flyer) \
    ROW(DATA_BOSS, data_boss)   \
    ROW(GREAT, great)           \
    ROW(THIN_AIR, thin_air)     \
    ROW(AURORA, aurora)         \
    ROW(FROST, frost)           \
    ROW(STANDSTILL, standstill) \
    ROW(DEBRIS, debris)         \
    ROW(HOIST, hoist)

typedef enum KindId {
#define KIND_ID(ID, name) KIND_##ID,
    KINDS(KIND_ID)
#undef KIND_ID
        KIND_COUNT
} KindId;

enum {
    RELEASE_1_KIND_COUNT = KIND_KING + 1,
    VARIANT_LIMIT = 160, /* In one level. */
    KIND_LIMIT = KIND_COUNT + VARIANT_LIMIT
};
_Static_assert(KIND_LIMIT <= 256, "Actor.variant is one byte");

enum {
    IS_PLACED = 1 << 0,     /* Maps may hold it. */
    IS_FIXTURE = 1 << 1,    /* Only waits to be touched, so it needs no slot in the World. */
    IS_SCENERY = 1 << 2,    /* Has no effect on play, and is in no hash. */
    IS_ENEMY = 1 << 3,      /* Has health, and stops shots. */
    IS_GOAL = 1 << 4,       /* Can end the level, so a map with one needs no other exit. */
    IS_BOSS = 1 << 5,       /* Shows a health bar. */
    IS_DECK = 1 << 6,       /* Moves before everything else, and can be stood on. */
    HAS_BIT = 1 << 7,       /* Can be taken, broken or switched. */
    KEEPS_BIT = 1 << 8,     /* Stays taken after a death. */
    HAS_TEXT = 1 << 9,      /* Takes a `text` property. */
    HAS_PATH = 1 << 10,     /* Follows a polyline: its own, or the one that `path` refers to. */
    HAS_AREA = 1 << 11,     /* The size of its rectangle in the map matters. */
    IS_RESPAWN = 1 << 12,   /* The robot appears here, so the spot must be safe. */
    OUTLIVES_BIT = 1 << 13, /* Wakes even when its bit is set, and decides for itself. */
    HAS_SWITCH = 1 << 14,   /* Takes a `switch` property, which refers to one. */
    NEEDS_SWITCH = 1 << 15, /* Without that property, it takes the nearest switch. */
    IS_COVER = 1 << 16,     /* Stops the enemies' shots too, and piercing ones. */
    IS_SWITCH = 1 << 17,    /* Doors and lifts can refer to it. Its bit says that it is on. */
    IS_FLYER = 1 << 18,     /* A dive snatches its rotor. */
    IS_SMALL = 1 << 19,     /* A dart goes through it, and so does a slide unless it flies. */
    TAKES_DIVE = 1 << 20,   /* A dive strikes it even if it is no flyer. */
    IS_AIR = 1 << 21,       /* A zone that changes flight. See sim/air/zone.h. */
    IS_ZONE = 1 << 24,      /* Only marks an area. It never wakes, and is never touched. */
    /* These take the properties that content/level/kind_properties.c lists for them. */
    HAS_SPEAKER = 1 << 25,
    HAS_LIGHT = 1 << 26,
    HAS_NEXT = 1 << 27,
    IS_TRIGGER = 1 << 28,
    IS_WARP = 1 << 29,
};

/* Who gets a slot in the World when too many objects are near. */
typedef enum Priority {
    PRIORITY_HAZARD, /* A level can be won without it. */
    PRIORITY_FLYER,  /* Some must be there, for their rotors. */
    PRIORITY_AID,    /* The robot may need it to get on. */
    PRIORITY_MARKER, /* A switch or a checkpoint. */
    PRIORITY_VITAL   /* Without it, the level has another outcome. */
} Priority;

typedef struct Sim Sim;
typedef struct Actor Actor;
typedef struct Spawn Spawn;

enum { KIND_ANIMATION_LIMIT = 24, MADE_KIND_LIMIT = 8, PHASE_LIMIT = 32 };

/* Makes an animation optional, as one that is added to a released kind must be. */
typedef struct StandIn {
    const char *name; /* Of an earlier animation, which plays where a sheet lacks this one. */
    /* The later kind that calls for the animation. A level without that kind has the stand-in, so
     * a shape of the animation's own changes no released level's hash. */
    KindId used_with;
} StandIn;

typedef struct Kind {
    const char *name; /* Its class in Tiled, its section in tuning.json and its sheet's name. */
    const char *help;
    uint32_t flags;
    Priority priority;
    const Figure *figures;
    int32_t figure_count;
    /* The animations that it plays, up to the first NULL. With none, it has no sheet. An index into
     * these is a role. Its sheet must have each that has no stand-in. */
    const char *animations[KIND_ANIMATION_LIMIT];
    StandIn stand_ins[KIND_ANIMATION_LIMIT];
    Box box;         /* Its shape where the sheet gives none. */
    uint64_t brings; /* KIND_BIT of each kind that it can add to the world. */
    RotorKind rotor; /* What a flyer drops, in a level that has `rotors`. */

    /* From a kind's file. */
    const struct Behaviour *behaviour; /* Its `states`, or NULL. */
    int32_t phase_count;               /* Of a boss with states. */
    const struct KindFile *file;       /* For content/ and the view. NULL for a built-in kind. */

    /* Behaviour. Any of these may be NULL. */
    Box (*reach)(const Spawn *spawn); /* Where it matters beyond its area and path, Spawn.reach. */
    void (*wake)(Sim *sim, Actor *actor);  /* It has entered the world. */
    void (*step)(Sim *sim, Actor *actor);  /* A tick passes. */
    void (*touch)(Sim *sim, Actor *actor); /* Its shape touches the robot's. */
    /* A shot, or another Sim.blow, is within actor_bounds or, for a boss, anywhere. True if the
     * shot ends. */
    bool (*shot)(Sim *sim, Actor *actor, Box shot);
    /* Tells the solver what a placed one may do for the robot. Returns how many aids it wrote. */
    int32_t (*aids)(const Spawn *spawn, Aid aids[AID_LIMIT]);
} Kind;

/* For Kind.brings. Only a map or its moves can bring in a kind past the first 64. */
#define KIND_BIT(id) ((uint64_t)((id) < 64) << (id) % 64)

typedef struct KindSet {
    bool has[KIND_COUNT];
} KindSet;

extern const Kind *const kinds[KIND_COUNT];

/* The kind with this name, or -1. */
int32_t kind_find(const char *name);
/* The role that stands in for an optional one, or -1 if `role` is not optional. */
int32_t kind_stand_in(const Kind *kind, int32_t role);

#endif
