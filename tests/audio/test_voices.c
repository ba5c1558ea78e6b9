#include "audio/voices.h"
#include "support/test.h"

#include <stdlib.h>

static void a_sound_with_equal_sides_is_kept_as_mono(void **state)
{
    Clip mono;
    Clip stereo;

    assert_true(clip_make(&mono, (int16_t[]){1, 1, 2, 2}, 2));
    assert_true(clip_make(&stereo, (int16_t[]){1, 1, 2, 3}, 2));
    assert_int_equal(mono.channels, 1);
    assert_int_equal(mono.samples[1], 2);
    assert_int_equal(stereo.channels, 2);
    assert_int_equal(stereo.samples[3], 3);
    free(mono.samples);
    free(stereo.samples);
}

static void a_panned_sound_adds_to_the_music_without_wrapping_and_ends(void **state)
{
    const Clip clip = {(int16_t[]){1000, 30000}, 2, 1};
    Voices voices = {.gain = GAIN_WHOLE};
    int16_t mix[] = {5, 5, 9000, 9000, 7, 7};

    voices_start(&voices, (Voice){&clip, .left_gain = GAIN_WHOLE, .right_gain = GAIN_WHOLE / 2});
    voices_mix(&voices, mix, 3);
    assert_memory_equal(mix, ((int16_t[]){1005, 505, INT16_MAX, 24000, 7, 7}), sizeof mix);
}

static void a_loop_repeats_until_it_is_stopped(void **state)
{
    const Clip clip = {(int16_t[]){1, 2}, 2, 1};
    Voices voices = {.gain = GAIN_WHOLE};
    int16_t mix[6] = {0};

    voices_start(&voices, (Voice){&clip, 0, GAIN_WHOLE, GAIN_WHOLE, .loops = true});
    voices_mix(&voices, mix, 3);
    voices_stop(&voices, &clip);
    voices_mix(&voices, mix, 3);
    assert_memory_equal(mix, ((int16_t[]){1, 1, 2, 2, 1, 1}), sizeof mix);
}

int main(void)
{
    return RUN_TESTS(TEST(a_sound_with_equal_sides_is_kept_as_mono),
                     TEST(a_panned_sound_adds_to_the_music_without_wrapping_and_ends),
                     TEST(a_loop_repeats_until_it_is_stopped));
}
