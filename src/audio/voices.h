/* Mixes the effects. SDL_mixer's own channels keep a mono sound at twice its size, and allocate
 * memory to pan it. Nothing here locks: that is for the caller. */
#ifndef AUDIO_VOICES_H
#define AUDIO_VOICES_H

#include <stdbool.h>
#include <stdint.h>

enum { VOICE_COUNT = 16, GAIN_WHOLE = 256 };

typedef struct Clip {
    int16_t *samples;
    int32_t frames;
    int32_t channels; /* 1, or 2 with left before right. */
} Clip;

typedef struct Voice {
    const Clip *clip; /* NULL if the voice is free. */
    int32_t position;
    int32_t left_gain, right_gain;
    bool loops;
} Voice;

typedef struct Voices {
    Voice items[VOICE_COUNT];
    int32_t gain;
} Voices;

/* Copies stereo samples, as mono if both sides are the same. Returns false if memory ran out. */
bool clip_make(Clip *clip, const int16_t *stereo, int32_t frames);

/* Does nothing if every voice is busy, except that a loop takes the place of another sound. */
void voices_start(Voices *voices, Voice voice);
void voices_stop(Voices *voices, const Clip *clip);
/* Adds what comes next to `stereo`. */
void voices_mix(Voices *voices, int16_t *stereo, int32_t frames);

#endif
