/* A trigger as its level holds it: what sets it off, and what it then does. Its rectangle, figures,
 * switch, words and camera path are in its Spawn. sim/triggers.h runs them.
 *
 * One that only changes the picture or the sound is in no hash, and neither are its bits, so adding
 * it breaks no replay. */
#ifndef SIM_TRIGGER_H
#define SIM_TRIGGER_H

#include "sim/kind.h"

enum { TRIGGER_LIMIT = 128, FADE_LIMIT = 32, NO_FADE = -1 };

/* Each is described in triggers.c. */
typedef struct TriggerFigures {
    int32_t delay_ticks, repeat, warn_ticks;
    Fixed camera_speed;
    int32_t release;
    Fixed collapse_vx, collapse_vy;
    int32_t refill;
    int32_t boss_health; /* In percent. With 0, it waits for no boss. */
    Fixed look_y, free_fall;
    int32_t collapse_step, collapse_hurries;
    /* From here on, they do not affect play. */
    int32_t collapse_tip, shake_ticks, darkness;
} TriggerFigures;

/* What only one trigger sets at a time: the last that fired. */
typedef enum Channel { CHANNEL_CAMERA, CHANNEL_MUSIC, CHANNEL_LIGHT, CHANNEL_COUNT } Channel;

typedef struct Trigger {
    Spawn *spawn;
    const TriggerFigures *figures;
    const Spawn *cleared; /* What must be down or taken first: a wave's trigger, or one object. */
    const Spawn *works;   /* A switch. */
    Rect collapse;        /* In cells. No two overlap. */
    bool sets[CHANNEL_COUNT];
    const char *music; /* A file's path, or NULL for silence. */
    uint32_t shade;    /* What the picture is multiplied by, as 0xRRGGBB. */
    int32_t fade;      /* An index into Level.fades, or NO_FADE. */

    /* Set by level_finish. */
    const Spawn **members; /* Of its wave, but for scenery. */
    int32_t member_count;
    bool affects_play;
    bool is_awaited; /* A trigger that affects play waits for its wave to be cleared. */
    /* Its spawn's bit says that it has fired. With these, a checkpoint holds all that a respawn
     * needs: that it is still at work, and which channels it has. */
    int32_t busy_bit, channel_bits[CHANNEL_COUNT];
} Trigger;

#endif
