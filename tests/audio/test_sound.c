#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/sound.h"
#include "platform/file.h"
#include "support/test.h"

#define TRACK "assets/music/title.ogg"
#define OTHER_TRACK "assets/music/boss.ogg"

static void close_sound(void *sound)
{
    sound_close(sound);
    SDL_Quit();
}

static Sound *open_sound(void)
{
    Sound *sound = sound_open(test_diag());

    assert_non_null(sound);
    test_defer(close_sound, sound);
    return sound;
}

static Bytes bytes_of(const char *path)
{
    Bytes bytes = {0};

    assert_true(file_read(test_arena(), test_diag(), path, 1 << 20, &bytes));
    return bytes;
}

static bool is_heard(void)
{
    return Mix_PlayingMusic() && !Mix_PausedMusic();
}

static void a_new_track_waits_out_a_pause(void **state)
{
    Sound *sound = open_sound();

    assert_true(sound_music(sound, test_diag(), TRACK));
    sound_pause_music(sound, true);
    assert_true(sound_music(sound, test_diag(), OTHER_TRACK));
    assert_false(is_heard());
    sound_pause_music(sound, false);
    assert_true(is_heard());
}

static void music_goes_by_what_the_file_holds(void **state)
{
    const Bytes ogg = bytes_of(TRACK);

    assert_true(
        sound_music(open_sound(), test_diag(), scratch_write_bytes("a.wav", ogg.data, ogg.size)));
    assert_true(is_heard());
}

/* The longest holds the headers, so it loads, and fails only when it is played. */
static void the_old_track_outlasts_a_broken_one(void **state)
{
    static const size_t sizes[] = {0, 100, 6000};
    const Bytes ogg = bytes_of(OTHER_TRACK);
    Sound *sound = open_sound();

    assert_true(sound_music(sound, test_diag(), TRACK));
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        Diagnostics *diag = test_diag();

        assert_false(sound_music(sound, diag, scratch_write_bytes("cut.ogg", ogg.data, sizes[i])));
        assert_message(diag, "cut.ogg: error: cannot play it");
        assert_true(is_heard());
    }
    assert_false(sound_music(sound, test_diag(), scratch_path("missing.ogg")));
    assert_true(is_heard());
}

/* Effects -------------------------------------------------------------------------------------- */

enum { RATE = 32000, LEVEL = 1000, LONG = 30 * RATE, SHORT = 100 };

/* Writes a mono WAV whose every sample is `level`, and loads the folder. */
static void add_effect(Sound *sound, const char *name, int16_t level, uint32_t frames)
{
    const char *path = scratch_write(test_format("sounds/%s.wav", name), "");
    const char *folder = scratch_folder();
    Loader loader = {.arena = test_arena(), .diag = test_diag(), .roots = {&folder, 1}};
    SDL_RWops *file = SDL_RWFromFile(path, "wb");

    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 1, 4);
    SDL_WriteLE32(file, 36 + 2 * frames);
    SDL_RWwrite(file, "WAVEfmt \x10\0\0\0\1\0\1\0\0\x7d\0\0\0\xfa\0\0\2\0\x10\0data", 1, 32);
    SDL_WriteLE32(file, 2 * frames);
    for (uint32_t i = 0; i < frames; i++)
        SDL_WriteLE16(file, (Uint16)level);
    SDL_RWclose(file);
    assert_true(sound_load(sound, &loader));
}

typedef struct Listener {
    SDL_sem *mixed;
    int16_t last[2];
} Listener;

static void keep_last_frame(void *context, Uint8 *stream, int size)
{
    Listener *listener = context;

    SDL_memcpy(listener->last, stream + size - sizeof listener->last, sizeof listener->last);
    SDL_SemPost(listener->mixed);
}

/* Checks the end of a buffer that is mixed from now on. The mixer's rounding may cost a little. */
static void assert_output(int32_t left, int32_t right)
{
    Listener listener = {.mixed = SDL_CreateSemaphore(0)};

    Mix_SetPostMix(keep_last_frame, &listener);
    const int waited = SDL_SemWaitTimeout(listener.mixed, 20000);
    Mix_SetPostMix(NULL, NULL);
    SDL_DestroySemaphore(listener.mixed);
    assert_int_equal(waited, 0);
    assert_in_range(listener.last[0], left - left / 100, left + left / 100);
    assert_in_range(listener.last[1], right - right / 100, right + right / 100);
}

/* Waits until a repeat would be allowed. */
static void play_again(Sound *sound, const char *name, float pan)
{
    SDL_Delay(30);
    sound_play(sound, name, pan);
}

static void panning_lowers_the_far_side_and_leaves_no_trace(void **state)
{
    static const struct {
        float pan;
        int32_t left, right;
    } cases[] = {{1, 570, LEVEL}, {-0.5F, LEVEL, 785}, {-9, LEVEL, 570}, {0, LEVEL, LEVEL}};
    Sound *sound = open_sound();

    add_effect(sound, "hum", LEVEL, LONG);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        play_again(sound, "hum", cases[i].pan);
        assert_output(cases[i].left, cases[i].right);
        Mix_HaltChannel(-1);
    }
}

static void effects_follow_their_own_volume_and_ignore_a_pause(void **state)
{
    Sound *sound = open_sound();

    add_effect(sound, "hum", LEVEL, LONG);
    sound_set_volumes(sound, 0, 0.5F);
    sound_pause_music(sound, true);
    play_again(sound, "hum", 0);
    sound_loop(sound, "hum");
    assert_output(LEVEL, LEVEL);
    sound_set_volumes(sound, 1, 0);
    assert_output(0, 0);
}

static void an_effect_plays_once_in_25_milliseconds(void **state)
{
    Sound *sound = open_sound();

    add_effect(sound, "hum", LEVEL, LONG);
    SDL_Delay(30);

    const uint64_t start = SDL_GetTicks64();
    for (int32_t i = 0; i < 10; i++)
        sound_play(sound, "hum", 0);
    const uint64_t elapsed = SDL_GetTicks64() - start;
    assert_in_range(Mix_Playing(-1), 1, 1 + elapsed / 25);
}

static void sixteen_effects_play_at_once_and_a_loop_besides(void **state)
{
    Sound *sound = open_sound();

    add_effect(sound, "hum", LEVEL, LONG);
    add_effect(sound, "rotor", 5 * LEVEL, SHORT);
    for (int32_t i = 0; i < 18; i++)
        play_again(sound, "hum", 0);
    assert_output(16 * LEVEL, 16 * LEVEL);
    sound_loop(sound, "rotor");
    assert_output(21 * LEVEL, 21 * LEVEL);
    sound_loop(sound, NULL);
    assert_output(16 * LEVEL, 16 * LEVEL);
}

static void loops_mix_at_their_own_volumes_and_stop_together(void **state)
{
    Sound *sound = open_sound();

    add_effect(sound, "rotor", LEVEL, SHORT);
    add_effect(sound, "wind", 10 * LEVEL, SHORT);
    sound_loops(sound, (const Loop[LOOP_LIMIT]){{"rotor", 1}, [3] = {"wind", 0.2F}});
    assert_output(3 * LEVEL, 3 * LEVEL);
    sound_loops(sound, (const Loop[LOOP_LIMIT]){{"rotor", 0}, [3] = {"wind", 1}});
    assert_output(10 * LEVEL, 10 * LEVEL);
    assert_int_equal(Mix_Playing(-1), 1);
    sound_set_volumes(sound, 1, 0.5F);
    sound_loops(sound, (const Loop[LOOP_LIMIT]){[3] = {"wind", 0.4F}});
    assert_output(2 * LEVEL, 2 * LEVEL);
    sound_loop(sound, NULL);
    assert_int_equal(Mix_Playing(-1), 0);
}

static void the_sounds_of_moves_wait_until_they_are_wanted(void **state)
{
    Sound *sound = open_sound();

    add_effect(sound, "move_hum", LEVEL, SHORT);
    sound_loop(sound, "move_hum");
    assert_output(0, 0);
    assert_true(sound_want_moves(sound));
    assert_false(sound_want_moves(sound));
    add_effect(sound, "move_hum", LEVEL, SHORT);
    sound_loop(sound, "move_hum");
    assert_output(LEVEL, LEVEL);
}

static void a_loop_whose_file_changes_starts_again(void **state)
{
    Sound *sound = open_sound();

    add_effect(sound, "rotor", LEVEL, SHORT);
    sound_loop(sound, "rotor");
    assert_output(LEVEL, LEVEL);
    add_effect(sound, "rotor", 2 * LEVEL, 2 * SHORT);
    assert_output(0, 0);
    sound_loop(sound, "rotor");
    assert_output(2 * LEVEL, 2 * LEVEL);
}

int main(void)
{
    return RUN_TESTS(TEST(a_new_track_waits_out_a_pause), TEST(music_goes_by_what_the_file_holds),
                     TEST(the_old_track_outlasts_a_broken_one),
                     TEST(panning_lowers_the_far_side_and_leaves_no_trace),
                     TEST(effects_follow_their_own_volume_and_ignore_a_pause),
                     TEST(an_effect_plays_once_in_25_milliseconds),
                     TEST(sixteen_effects_play_at_once_and_a_loop_besides),
                     TEST(loops_mix_at_their_own_volumes_and_stop_together),
                     TEST(the_sounds_of_moves_wait_until_they_are_wanted),
                     TEST(a_loop_whose_file_changes_starts_again));
}
