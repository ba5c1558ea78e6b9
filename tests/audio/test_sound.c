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

int main(void)
{
    return RUN_TESTS(TEST(a_new_track_waits_out_a_pause), TEST(music_goes_by_what_the_file_holds),
                     TEST(the_old_track_outlasts_a_broken_one));
}
