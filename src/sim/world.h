/* The game is a pure step function over a plain struct.
 *
 * A World holds no pointers, so a copy is a snapshot, and the same World, Level and buttons always
 * give the same next World. Play, tests, replays, rewind and the solver all just call world_step.
 */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "sim/buttons.h"
#include "sim/events.h"
#include "sim/level.h"

enum {
    /* Replays store it. It stays 1, since a map must ask for any new behaviour. */
    SIM_VERSION = 1,
    ACTOR_LIMIT = 72, /* See sim/wake.h for who gets a slot. */
    SHOT_LIMIT = 32,
    CRUMBLE_LIMIT = 80,
    COUNTDOWN_LIMIT = 32,
    PIERCE_LIMIT = 6,
    CHAIN_MEMORY = 32,
    MULTIPLIER_LIMIT = 8, /* The most that a chain multiplies the score by. */
    NO_SPAWN = UINT16_MAX
};

/* What terrain stops. (x, y) is the centre of its feet. */
typedef struct Body {
    Fixed x, y, vx, vy;
    int16_t sink; /* Fixed. On a slope the box rests on a corner, and the feet are this far down. */
    uint8_t width, height; /* In pixels. */
    bool grounded;
} Body;

typedef enum Pose {
    POSE_IDLE,
    POSE_RUN,
    POSE_TURN,
    POSE_JUMP,
    POSE_FALL,
    POSE_DUCK,
    POSE_GLIDE,
    POSE_CLING,
    POSE_HURT,
    POSE_DEAD,
    POSE_SLIDE,
    POSE_DIVE,
    POSE_SWOOP
} Pose;

typedef enum Gun { GUN_PLAIN, GUN_SPREAD, GUN_PIERCING, GUN_COUNT } Gun;

/* A place on an aurora. See sim/air/aurora.h. */
typedef struct Ride {
    Fixed distance, speed;
    uint16_t zone;      /* Its place in Level.zones, counted from 1, or 0. */
    int16_t rest_ticks; /* Unless it is 0, the ride is over, and that aurora cannot catch it yet. */
} Ride;

typedef struct Robot {
    Body body;
    Animator animator;
    Fixed floor_y; /* Where something last held it up. A jump does not change it. */
    Fixed updraft; /* How fast the air carries it upward, while it is `lifted`. */
    Fixed wind;    /* How far a gust would blow it sideways through the air on its next move. */
    int16_t health;
    int16_t rotor; /* Ticks of charge. */
    /* Ticks since... */
    int16_t air_ticks, jump_press_ticks, duck_ticks, retry_ticks, dead_ticks;
    /* Ticks left of... */
    int16_t turn_ticks, stun_ticks, safe_ticks, reload_ticks;
    int8_t facing; /* 1 is right, -1 is left. */
    uint8_t pose;  /* A Pose. */
    bool ducked, aiming_up, gliding, clinging, lifted;
    bool jumping;     /* In a jump of its own, with the button still held. */
    bool wants_glide; /* Jump has been held since a press, or a catch, in the air. */

    /* For a map's `moves`. Without them, all of these stay 0. */
    bool sliding;
    bool diving, swooping; /* Each is a way of `gliding`. */
    bool hovering;         /* At a start or a checkpoint in the air, until the first press. */
    bool down_is_spent;    /* Down has been held since a throw or a snatch, and starts no dive. */
    bool catch_is_spent;   /* Catching this rotor has lifted it once already. */
    bool holds_open;       /* The rotor has stayed open since a hover, though jump is not held. */
    bool coasting;         /* On ice, with neither way held. */
    bool tucked;           /* It drops head first, with no rotor to dive on. */
    uint8_t rotor_kind;    /* A RotorKind. */
    Fixed climb;           /* How fast it has just been going up a slope. */
    Fixed momentum;        /* What it has on top of its own running speed. */
    Fixed carried;         /* How far a belt, a deck or the wind moved it on the last tick. */
    Fixed swoop_height;    /* What a swoop can still win back. */
    Fixed free_fall;       /* The speed of the free fall that a trigger has it in, or else 0. */
    Ride ride;

    /* For the great rotor. */
    Point drift;                        /* How far the scrolling view carries it, and all shots. */
    int16_t dash_ticks, recharge_ticks; /* Ticks left of each. */
} Robot;

typedef struct Camera {
    Fixed x, y; /* The view's top left corner. */
    Point focus;
    Fixed lead;
    Fixed look_y; /* How much further down a trigger has it look. */
} Camera;

/* The view, while a trigger has it. */
typedef struct Scroll {
    Fixed distance; /* Along the trigger's path. */
    int16_t ticks;  /* Since it took over, until it is up to speed. */
    int16_t pinned_ticks;
} Scroll;

/* What triggers have done to the picture. It is in no hash. */
typedef struct Looks {
    uint8_t dimming[3];        /* How much blue, green and red the light lacks. */
    uint8_t fades[FADE_LIMIT]; /* How far each of Level.fades has gone, up to FADE_STEPS. */
} Looks;

/* An object that is awake. Its kind decides what `state`, `timer` and `count` mean. */
struct Actor {
    Body body;
    Animator animator;
    /* Two lengths that its kind keeps. Replays hash them in this order, so none may move. */
    union {
        Fixed lengths[2];
        Point post;    /* Where a chain heliboy or a loose rotor belongs. */
        Point target;  /* What a zapper's beams pass through. */
        Point dive;    /* From a diver to the bottom of its dive. */
        Point station; /* Where the king is heading, as sky_point takes it. */
        Fixed weave;   /* How much further off than usual a heliboy keeps. */
        Fixed reach;   /* How far a door's leaf reaches into its doorway. */
        Fixed stop_x;  /* Where a shredder's run-up, a wave or the giant's entrance ends. */
        struct {
            Fixed length, distance; /* Only a lift keeps its distance along it. */
        } track;
        struct {
            Fixed unused, travel;
        } crusher;
        struct {
            Fixed next_x, spacing;
        } bombing; /* The giant's run. */
    };
    /* For a kind with states. See sim/behaviour/interpreter.h. */
    Point mark;       /* Where the robot was when it last aimed. */
    Fixed distance;   /* Along its path. */
    uint32_t repeats; /* Its counters, four bits each. */
    uint16_t maker;   /* The id of the one that spawned it, or 0. */

    uint16_t id;    /* The same from tick to tick, so that the view can follow it. */
    uint16_t spawn; /* An index into Level.spawns, or NO_SPAWN if another actor made it. */
    uint16_t link;  /* The id of another actor. */
    int16_t health;
    int16_t timer; /* Counts down to 0 by itself. */
    int16_t count;
    uint8_t kind;    /* A KindId: what it behaves as. */
    uint8_t variant; /* Its place in Level.kind_data. */
    uint8_t role;    /* Which of its kind's animations it was last told to play. */
    uint8_t state;
    uint8_t move; /* A boss's place in its list of moves, or a loose rotor's RotorKind. */
    uint8_t flash_ticks;
    int8_t facing;
    bool is_disarmed; /* A shielder has lost its shield. */
    bool hidden;      /* Neither seen nor touched for now. */
    bool gone;        /* It leaves at the end of the tick, so that removal never upsets a loop. */
};

typedef struct Shot {
    Fixed x, y;                     /* Its centre. */
    int16_t vx, vy;                 /* Fixed. */
    uint16_t pierced[PIERCE_LIMIT]; /* The ids of the enemies that it has passed through, then 0. */
} Shot;

/* A full pool takes no more. */
typedef struct Shots {
    int32_t count;
    Shot items[SHOT_LIMIT];
} Shots;

/* The robot's rotor while it is away. With no charge, there is none. */
typedef struct ThrownRotor {
    Shot shot;
    Ride ride;
    int16_t charge;
    int16_t ticks; /* Since it was thrown, or since it turned. */
    uint8_t kind;  /* A RotorKind. */
    bool is_returning;

    /* See sim/air/frost.h. */
    bool is_trodden;      /* Its floe is the last thing that the robot stood on. */
    bool is_skidding;     /* It was thrown down, and its floe keeps under the robot. */
    uint16_t frost;       /* The place in Level.zones of what has it, counted from 1, or 0. */
    int16_t chill_ticks;  /* Since that took it. */
    int16_t frozen_ticks; /* Left, once it has frozen. */
} ThrownRotor;

/* The rotors that have been caught since the ground. */
typedef struct Chain {
    uint16_t length;
    uint16_t sources[CHAIN_MEMORY]; /* A ring of the spawns that the latest came from. */
} Chain;

/* A crumbling block that has been stood on, and has not grown back yet. */
typedef struct Crumble {
    int32_t cell;
    int32_t age;
} Crumble;

/* A timed switch that is on. */
typedef struct Countdown {
    uint16_t spawn;
    int16_t ticks;
} Countdown;

/* All that a respawn restores. */
typedef struct Checkpoint {
    Point place;
    int32_t score, nuts, cores;
    int32_t lit; /* How many checkpoints have been lit. */
    int32_t gun; /* A Gun. */
    uint64_t bits[LEVEL_BIT_LIMIT / 64];
} Checkpoint;

typedef enum Status { STATUS_PLAYING, STATUS_DEAD, STATUS_COMPLETE } Status;

typedef struct World {
    uint32_t tick;
    uint32_t random;
    uint32_t still_ticks; /* How far world_clock is behind `tick`. */
    int32_t deaths, hits;
    uint8_t status;     /* A Status. */
    bool wake_again;    /* The pool was too full to wake everything near. */
    bool is_victorious; /* The boss is going down, and nothing can take the win away. */
    bool up_is_spent;   /* Up has been held since a warp. */
    bool is_still;      /* On this tick. See sim/air/standstill.h. */
    Buttons held;       /* On the last tick. */
    uint16_t next_id;
    uint16_t branch; /* One more than the spawn of the exit with a `next` that won, or else 0. */
    Rect awake;      /* The buckets whose actors have been woken. */
    Box arena;       /* Holds the robot and the camera during a fight. Empty otherwise. */
    /* The spawn of a boss that `resumes`, and its health as its latest phase began, or else 0. */
    uint16_t resumed_boss;
    int16_t resumed_health;
    Robot robot;
    ThrownRotor thrown;
    Chain chain;
    Camera camera;
    Scroll scroll;
    uint16_t trigger_clocks[TRIGGER_LIMIT]; /* See sim/triggers.h. */
    uint8_t
        channels[CHANNEL_COUNT]; /* The trigger that has each, counted from 1, as its bit says. */
    Looks looks;
    Checkpoint now, saved;
    Shots shots, enemy_shots;
    int32_t countdown_count, crumble_count, actor_count;
    Countdown countdowns[COUNTDOWN_LIMIT];
    Crumble crumbles[CRUMBLE_LIMIT];
    Actor actors[ACTOR_LIMIT];
} World;

/* A new world with the robot's feet at `place`, or as near above it as there is room. */
void world_start(World *world, const Level *level, Point place);
/* A new world that goes on from a checkpoint of the same level. */
void world_resume(World *world, const Level *level, const Checkpoint *checkpoint, uint32_t tick,
                  int32_t deaths);
/* A new world in an edited level, with the robot of `old` where it was. A death leads to `respawn`.
 */
void world_carry(World *world, const Level *level, const World *old, Point respawn);
/* One tick. `events` is cleared first, and may be NULL. A complete world no longer changes. */
void world_step(World *world, const Level *level, Buttons buttons, Events *events);
/* Equal for worlds that will play out alike. */
uint64_t world_hash(const World *world, const Level *level);

/* The `next` of the exit that won the level. NULL for any other win, and before one. */
static inline const char *world_exit_next(const World *world, const Level *level)
{
    return world->branch > 0 ? level->spawns[world->branch - 1].next : NULL;
}

/* Calls `visit` for each fixture that reaches into `box` and has not been taken, as the actor that
 * it would be on this tick. */
void world_visit_fixtures(const World *world, const Level *level, Box box,
                          void (*visit)(void *context, const Actor *fixture), void *context);
/* The part of the level in which things are awake. */
Box world_awake_box(const World *world);

/* The tick that machines are functions of. A standstill stops it. */
static inline uint32_t world_clock(const World *world)
{
    return world->tick - world->still_ticks;
}

static inline Box world_view(const World *world)
{
    return box_moved((Box){0, 0, PX(VIEW_WIDTH), PX(VIEW_HEIGHT)}, world->camera.x,
                     world->camera.y);
}

static inline bool world_has_bit(const World *world, int32_t bit)
{
    return bit != NO_BIT && (world->now.bits[bit / 64] >> (bit % 64) & 1) != 0;
}

#endif
