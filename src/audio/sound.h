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
/* From 0 to 1. */
void sound_set_volumes(const Sound *sound, float music, float effects);

/* An unknown name plays nothing. `pan` is from -1, left, to 1. */
void sound_play(Sound *sound, const char *name, float pan);
/* Keeps one effect looping until another is asked for. NULL stops it. */
void sound_loop(Sound *sound, const char *name);
/* Loops a track, unless it is playing already and unchanged. NULL fades the music out. Returns
 * false if the file is broken, and the old track plays on. */
bool sound_music(Sound *sound, Diagnostics *diag, const char *path);
/* A pause also holds any track that starts during it. */
void sound_pause_music(Sound *sound, bool paused);

#endif
