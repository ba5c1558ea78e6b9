#include "audio/sound.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

enum {
    FREQUENCY = 32000, /* That of the shipped sounds, which so need no resampling. */
    BUFFER_FRAMES = 512,
    EFFECT_CHANNELS = 16, /* An effect that finds them all busy is not played. */
    FIRST_LOOP_CHANNEL = EFFECT_CHANNELS,
    EFFECT_LIMIT = 512,
    FULL = 255, /* One side of Mix_SetPanning. */
    /* The same effect twice within this would only be louder. */
    REPEAT_MILLISECONDS = 25,
    FADE_MILLISECONDS = 300
};

typedef struct Effect {
    char name[48];
    uint64_t version;
    Mix_Chunk *chunk;
    uint64_t played_at;
} Effect;

struct Sound {
    Effect effects[EFFECT_LIMIT];
    int32_t effect_count;
    const Effect *looping[LOOP_LIMIT];
    Mix_Music *music;
    uint64_t music_version; /* 0 when none is meant to be playing. */
    bool is_paused, wants_moves;
};

Sound *sound_open(Diagnostics *diag)
{
    Sound *sound = calloc(1, sizeof *sound);

    /* Allowing no changes leaves any conversion to SDL, after the mix. */
    if (!sound || Mix_OpenAudioDevice(FREQUENCY, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        diag_warning(diag, (Place){0}, "no sound device (%s); playing silently", Mix_GetError());
        free(sound);
        return NULL;
    }
    Mix_AllocateChannels(EFFECT_CHANNELS + LOOP_LIMIT);
    return sound;
}

void sound_close(Sound *sound)
{
    if (!sound)
        return;
    for (int32_t i = 0; i < sound->effect_count; i++)
        Mix_FreeChunk(sound->effects[i].chunk);
    Mix_HaltMusic();
    Mix_FreeMusic(sound->music);
    Mix_CloseAudio();
    Mix_Quit();
    free(sound);
}

static uint64_t version_of(const char *path)
{
    return hash_bytes(file_stamp(path), path, strlen(path));
}

static Effect *find_effect(Sound *sound, const char *name)
{
    for (int32_t i = 0; sound && name && i < sound->effect_count; i++) {
        if (strcmp(sound->effects[i].name, name) == 0)
            return &sound->effects[i];
    }
    return NULL;
}

static bool report_broken(Diagnostics *diag, const char *path)
{
    return diag_error(diag, (Place){path, 0}, "cannot play it (%s); save it as WAV or Ogg Vorbis",
                      Mix_GetError());
}

static bool can_wait(const Sound *sound, const char *name, int32_t root)
{
    static const char prefix[] = "move_";

    return root == 0 && !sound->wants_moves && strncmp(name, prefix, strlen(prefix)) == 0;
}

/* `root` is the one that lists it. Even one that waits is looked for, so live reload watches it. */
static bool load_effect(Sound *sound, Loader *loader, const char *name, int32_t root)
{
    static const char *const extensions[] = {".wav", ".ogg", NULL};
    const char *asset = name ? arena_format(loader->arena, "sounds/%s", name) : NULL;
    const char *path = asset ? loader_find(loader, asset, extensions) : NULL;
    Effect *effect = find_effect(sound, name);

    if (!path || (effect ? effect->version == version_of(path) : can_wait(sound, name, root)))
        return true;
    if (!effect && (sound->effect_count == EFFECT_LIMIT || strlen(name) >= sizeof effect->name))
        return diag_error(loader->diag, (Place){path, 0},
                          "there may be %d sounds, with names under %zu bytes; remove or rename it",
                          EFFECT_LIMIT, sizeof effect->name);

    const uint64_t version = version_of(path);
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (!chunk)
        return report_broken(loader->diag, path);
    effect = effect ? effect : &sound->effects[sound->effect_count++];
    /* Freeing a chunk stops it, so the next sound_loop must start the new one. */
    Mix_FreeChunk(effect->chunk);
    for (int32_t i = 0; i < LOOP_LIMIT; i++) {
        if (effect == sound->looping[i])
            sound->looping[i] = NULL;
    }
    *effect = (Effect){.version = version, .chunk = chunk};
    SDL_strlcpy(effect->name, name, sizeof effect->name);
    return true;
}

bool sound_load(Sound *sound, Loader *loader)
{
    bool loaded = true;

    for (int32_t root = 0; sound && root < loader->roots.count; root++) {
        const char *folder = path_join(loader->arena, loader->roots.folders[root], "sounds");
        const char **files = folder ? folder_list(loader->arena, folder) : NULL;

        for (; files && *files; files++)
            loaded &= load_effect(sound, loader, path_stem(loader->arena, *files), root);
    }
    return loaded;
}

bool sound_want_moves(Sound *sound)
{
    if (!sound || sound->wants_moves)
        return false;
    sound->wants_moves = true;
    return true;
}

void sound_set_volumes(const Sound *sound, float music, float effects)
{
    if (!sound)
        return;
    Mix_VolumeMusic((int)(music * MIX_MAX_VOLUME));
    Mix_Volume(-1, (int)(effects * MIX_MAX_VOLUME));
}

void sound_play(Sound *sound, const char *name, float pan)
{
    enum { PAN_DEPTH = 110 };
    Effect *effect = find_effect(sound, name);

    if (!effect || SDL_GetTicks64() - effect->played_at < REPEAT_MILLISECONDS)
        return;
    effect->played_at = SDL_GetTicks64();

    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0 || channel >= FIRST_LOOP_CHANNEL)
        return;

    /* Panned before it plays, or the audio thread could mix its start in the centre. */
    const int32_t lean = int_clamp((int32_t)(pan * PAN_DEPTH), -PAN_DEPTH, PAN_DEPTH);
    Mix_SetPanning(channel, (Uint8)(FULL - int_max(lean, 0)), (Uint8)(FULL + int_min(lean, 0)));
    Mix_PlayChannel(channel, effect->chunk, 0);
}

void sound_loops(Sound *sound, const Loop loops[LOOP_LIMIT])
{
    for (int32_t i = 0; sound && i < LOOP_LIMIT; i++) {
        const int channel = FIRST_LOOP_CHANNEL + i;
        const Uint8 level = (Uint8)int_clamp((int32_t)(loops[i].volume * FULL), 0, FULL);
        const Effect *effect = level > 0 ? find_effect(sound, loops[i].name) : NULL;
        const bool has_changed = effect != sound->looping[i];

        sound->looping[i] = effect;
        if (has_changed)
            Mix_HaltChannel(channel);
        /* Panning both sides alike leaves the channel's own volume to the player's setting. */
        if (effect)
            Mix_SetPanning(channel, level, level);
        if (effect && has_changed)
            Mix_PlayChannel(channel, effect->chunk, -1);
    }
}

void sound_loop(Sound *sound, const char *name)
{
    sound_loops(sound, (const Loop[LOOP_LIMIT]){{name, 1}});
}

/* Finds the format from the contents. Mix_LoadMUS would trust a misleading extension. */
static Mix_Music *load_music(const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");

    return file ? Mix_LoadMUS_RW(file, SDL_TRUE) : NULL;
}

static bool play_music(const Sound *sound, Mix_Music *music)
{
    /* Freeing or replacing a track that is still fading would block until it has ended. */
    Mix_HaltMusic();
    if (Mix_PlayMusic(music, -1) != 0)
        return false;
    /* Starting a track ends the mixer's pause. */
    if (sound->is_paused)
        Mix_PauseMusic();
    return true;
}

static bool change_music(Sound *sound, Diagnostics *diag, const char *path)
{
    Mix_Music *music = load_music(path);

    if (!music)
        return report_broken(diag, path);
    /* A file that is cut short can load, and fail only here. */
    if (!play_music(sound, music)) {
        report_broken(diag, path);
        Mix_FreeMusic(music);
        if (sound->music_version != 0 && !play_music(sound, sound->music))
            sound->music_version = 0;
        return false;
    }
    Mix_FreeMusic(sound->music);
    sound->music = music;
    return true;
}

bool sound_music(Sound *sound, Diagnostics *diag, const char *path)
{
    const uint64_t version = path ? version_of(path) : 0;

    if (!sound || version == sound->music_version)
        return true;
    if (!path)
        Mix_FadeOutMusic(FADE_MILLISECONDS);
    else if (!change_music(sound, diag, path))
        return false;
    sound->music_version = version;
    return true;
}

void sound_pause_music(Sound *sound, bool paused)
{
    if (!sound || paused == sound->is_paused)
        return;
    sound->is_paused = paused;
    if (paused)
        Mix_PauseMusic();
    else
        Mix_ResumeMusic();
}
