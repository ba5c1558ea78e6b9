/* Measures the game's tracks as the mixer decodes them. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

#include "audio/sound.h"
#include "platform/folder.h"
#include "support/test.h"

#define FOLDER "assets/music"

enum { CHANNELS = 2, LEAST_SECONDS = 90, SPREAD_DB = 2, WINDOWS_A_SECOND = 20 };

static void close_sound(void *sound)
{
    sound_close(sound);
    SDL_Quit();
}

/* Returns the mixer's rate. */
static int open_mixer(void)
{
    Sound *sound = sound_open(test_diag());
    int rate = 0;

    assert_non_null(sound);
    test_defer(close_sound, sound);
    assert_true(Mix_QuerySpec(&rate, NULL, NULL));
    return rate;
}

typedef struct {
    double seconds;
    double loudness; /* RMS in dB, as are the next two. */
    double start, end;
    int peak;
} Track;

static double decibels(const int16_t *samples, size_t count)
{
    double sum = 0;

    for (size_t i = 0; i < count; i++)
        sum += (double)samples[i] * samples[i];
    return 20 * log10(sqrt(sum / (double)count) / INT16_MAX);
}

static Track measure(const char *file, int rate)
{
    Mix_Chunk *chunk = Mix_LoadWAV(arena_format(test_arena(), FOLDER "/%s", file));

    assert_non_null(chunk);
    const int16_t *samples = (const void *)chunk->abuf;
    const size_t count = chunk->alen / sizeof *samples;
    const size_t window = (size_t)rate * CHANNELS / WINDOWS_A_SECOND;

    assert_true(count > window);
    Track track = {.seconds = (double)count / CHANNELS / rate,
                   .loudness = decibels(samples, count),
                   .start = decibels(samples, window),
                   .end = decibels(samples + count - window, window)};

    for (size_t i = 0; i < count; i++)
        track.peak = SDL_max(track.peak, abs(samples[i]));
    Mix_FreeChunk(chunk);
    return track;
}

static void tracks_are_equally_loud_and_loop_without_silence(void **state)
{
    const double silence = -50;
    const int rate = open_mixer();
    const char **files = folder_list(test_arena(), FOLDER);
    double quietest = INFINITY, loudest = -INFINITY;

    (void)state;
    assert_non_null(files[0]);
    for (; *files; files++) {
        const Track track = measure(*files, rate);

        if (track.peak >= INT16_MAX)
            fail_msg("%s clips", *files);
        if (track.start < silence || track.end < silence)
            fail_msg("%s is silent where it loops", *files);
        quietest = fmin(quietest, track.loudness);
        loudest = fmax(loudest, track.loudness);
        if (loudest - quietest > SPREAD_DB)
            fail_msg("with %s, tracks range from %.1f to %.1f dB", *files, quietest, loudest);
    }
}

static void the_levels_tracks_last_90_seconds(void **state)
{
    static const char *const files[] = {
        "hills.ogg",     "mill.ogg",     "hills_sunset.ogg", "commodore.ogg",  "night_flight.ogg",
        "viaduct.ogg",   "skirmish.ogg", "workshop.ogg",     "foundry.ogg",    "magnet.ogg",
        "live_wire.ogg", "boss.ogg",     "chimney.ogg",      "lights_out.ogg", "storm.ogg",
        "broadside.ogg", "hull.ogg",     "abandon.ogg",      "king.ogg",       "rotorfall.ogg",
        "thin_air.ogg",  "aurora.ogg",   "hoarfrost.ogg",    "standstill.ogg", "governor.ogg"};
    const int rate = open_mixer();

    (void)state;
    for (size_t i = 0; i < SDL_arraysize(files); i++) {
        const Track track = measure(files[i], rate);

        if (track.seconds < LEAST_SECONDS)
            fail_msg("%s lasts %.1f s", files[i], track.seconds);
    }
}

int main(void)
{
    return RUN_TESTS(TEST(tracks_are_equally_loud_and_loop_without_silence),
                     TEST(the_levels_tracks_last_90_seconds));
}
