#include "audio/voices.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/geometry.h"

bool clip_make(Clip *clip, const int16_t *stereo, int32_t frames)
{
    ptrdiff_t alike = 0;

    while (alike < frames && stereo[2 * alike] == stereo[2 * alike + 1])
        alike++;

    const int32_t channels = alike == frames ? 1 : 2;
    const size_t count = (size_t)frames * (size_t)channels;
    const size_t step = channels == 1 ? 2 : 1;

    *clip = (Clip){malloc((count + 1) * sizeof *stereo), frames, channels};
    for (size_t i = 0; clip->samples && i < count; i++)
        clip->samples[i] = stereo[i * step];
    return clip->samples != NULL;
}

void voices_start(Voices *voices, Voice voice)
{
    int32_t index = 0;

    while (index + 1 < VOICE_COUNT && voices->items[index].clip)
        index++;
    if (voice.clip->frames > 0 && (voice.loops || !voices->items[index].clip))
        voices->items[index] = voice;
}

void voices_stop(Voices *voices, const Clip *clip)
{
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        if (voices->items[i].clip == clip)
            voices->items[i].clip = NULL;
    }
}

static int16_t added(int16_t sum, int16_t sample, int32_t gain)
{
    return (int16_t)int_clamp(sum + sample * gain / GAIN_WHOLE, INT16_MIN, INT16_MAX);
}

static void mix_voice(Voice *voice, int32_t gain, int16_t *stereo, int32_t frames)
{
    const Clip *clip = voice->clip;
    const int32_t left_gain = voice->left_gain * gain / GAIN_WHOLE;
    const int32_t right_gain = voice->right_gain * gain / GAIN_WHOLE;

    for (ptrdiff_t i = 0; i < frames && voice->clip; i++) {
        const int16_t *frame = clip->samples + (ptrdiff_t)voice->position * clip->channels;

        stereo[2 * i] = added(stereo[2 * i], frame[0], left_gain);
        stereo[2 * i + 1] = added(stereo[2 * i + 1], frame[clip->channels - 1], right_gain);
        if (++voice->position == clip->frames) {
            voice->position = 0;
            voice->clip = voice->loops ? clip : NULL;
        }
    }
}

void voices_mix(Voices *voices, int16_t *stereo, int32_t frames)
{
    for (int32_t i = 0; i < VOICE_COUNT; i++) {
        if (voices->items[i].clip)
            mix_voice(&voices->items[i], voices->gain, stereo, frames);
    }
}
