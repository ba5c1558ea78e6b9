/* A replay, as it is and with its size and checksum mended. It is played in the zoo. */
#include "fuzz/fuzz.h"
#include "replay/playback.h"
#include "replay/replay_format.h"
#include "replay/timeline.h"

enum { PLAYED_TICK_LIMIT = 200 };

static void put(char *at, size_t width, uint64_t value)
{
    for (size_t i = 0; i < width; i++)
        at[i] = (char)(value >> 8 * i);
}

static void mend_envelope(Bytes file)
{
    const size_t body_size = file.size - CHECKSUM_SIZE;

    put(file.data + ENVELOPE_HEAD_SIZE - 4, 4, file.size);
    put(file.data + body_size, CHECKSUM_SIZE, replay_checksum(file.data, body_size));
}

static void play(const Replay *replay)
{
    const Level *level = &fuzz_zoo()->level;
    Timeline *timeline = timeline_new();
    World world;

    REQUIRE(timeline);
    playback_start(replay, level, &world);
    for (int32_t tick = 0; tick < int_min(replay->ticks + 1, PLAYED_TICK_LIMIT); tick++) {
        playback_agrees(replay, level, &world);
        playback_step(replay, level, &world, NULL);
        REQUIRE(replay_ghost(replay, world.tick).pose <= POSE_DEAD);
    }
    REQUIRE(replay_ghost(replay, 0).pose <= POSE_DEAD);
    REQUIRE(replay_ghost(replay, replay_end_tick(replay) - 1).pose <= POSE_DEAD);
    timeline_seek(timeline, replay, level, (int64_t)replay->start.tick + 40, &world);
    timeline_free(timeline);
}

static void load(Bytes file)
{
    Diagnostics diag = {0};
    Replay replay;
    Bytes again;

    if (!replay_decode(&replay, &diag, "fuzz.replay", file))
        return;
    play(&replay);
    replay_find_level(&replay, fuzz_arena(), "fuzz.replay");
    REQUIRE(replay_encode(&replay, fuzz_arena(), &again));
    replay_free(&replay);
    REQUIRE(replay_decode(&replay, &diag, "fuzz.replay", again));
    replay_free(&replay);
}

void fuzz_one(Bytes input)
{
    load(input);
    if (input.size >= ENVELOPE_HEAD_SIZE + CHECKSUM_SIZE) {
        mend_envelope(input);
        load(input);
    }
}
