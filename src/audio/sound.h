/* Music and effects. Every function takes a NULL Sound and does nothing, which is how the game
 * plays silently on a machine with no sound device. */
#ifndef AUDIO_SOUND_H
#define AUDIO_SOUND_H

#include "content/loader.h"

typedef struct Sound Sound;

/* Returns NULL, after one warning, if there is no device. */
Sound *sound_open(Diagnostics *diag);
void sound_close(Sound *sound);

/* Loads every file in sounds/ that is new or has changed. Returns false if one is broken, and keeps
 * its last good version. */
bool sound_load(Sound *sound, Loader *loader);
/* Until this is called, sound_load passes over the game's own sounds named move_, which only a
 * level with `moves` plays. Returns true the first time, when they are still to be loaded. */
bool sound_want_moves(Sound *sound);
/* From 0 to 1. */
void sound_set_volumes(const Sound *sound, float music, float effects);

/* An unknown name plays nothing. `pan` is from -1, left, to 1. */
void sound_play(Sound *sound, const char *name, float pan);

typedef struct Loop {
    const char *name; /* NULL for none. */
    float volume;     /* From 0 to 1. */
} Loop;

enum { LOOP_LIMIT = 4 };

/* Keeps these effects looping until others are asked for. One that keeps its place plays on. */
void sound_loops(Sound *sound, const Loop loops[LOOP_LIMIT]);
/* The same for one alone, at full volume. NULL stops every loop. */
void sound_loop(Sound *sound, const char *name);
/* Loops a track, unless it is playing already and unchanged. NULL fades the music out. Returns
 * false if the file is broken, and the old track plays on. */
bool sound_music(Sound *sound, Diagnostics *diag, const char *path);
/* A pause also holds any track that starts during it. */
void sound_pause_music(Sound *sound, bool paused);

#endif
