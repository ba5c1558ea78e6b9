#include "replay/timeline.h"

#include <stdlib.h>

#include "replay/playback.h"

enum { RECENT_TICKS = 30, RECENT_COUNT = 128, SPREAD_COUNT = 256 };

/* Each snapshot is known by its elapsed ticks, and 0 marks an unused one. */
struct Timeline {
    int32_t stride; /* Ticks between the spread snapshots. It doubles when they are all used. */
    int32_t elapsed[RECENT_COUNT + SPREAD_COUNT];
    World worlds[RECENT_COUNT + SPREAD_COUNT];
};

Timeline *timeline_new(void)
{
    Timeline *timeline = malloc(sizeof *timeline);

    if (timeline)
        timeline_clear(timeline);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    free(timeline);
}

void timeline_clear(Timeline *timeline)
{
    timeline->stride = 8 * RECENT_TICKS;
    for (int32_t slot = 0; slot < COUNT_OF(timeline->elapsed); slot++)
        timeline->elapsed[slot] = 0;
}

static void store(Timeline *timeline, int32_t slot, int32_t elapsed, const World *world)
{
    timeline->elapsed[slot] = elapsed;
    if (elapsed > 0)
        timeline->worlds[slot] = *world;
}

static void drop_every_other(Timeline *timeline)
{
    for (int32_t n = 1; n < SPREAD_COUNT; n++) {
        const int32_t from = RECENT_COUNT + (2 * n < SPREAD_COUNT ? 2 * n : 0);

        store(timeline, RECENT_COUNT + n, timeline->elapsed[from], &timeline->worlds[from]);
    }
    timeline->stride *= 2;
}

static void remember(Timeline *timeline, int32_t elapsed, const World *world)
{
    while (elapsed / timeline->stride >= SPREAD_COUNT)
        drop_every_other(timeline);
    if (elapsed % RECENT_TICKS == 0)
        store(timeline, elapsed / RECENT_TICKS % RECENT_COUNT, elapsed, world);
    if (elapsed % timeline->stride == 0)
        store(timeline, RECENT_COUNT + elapsed / timeline->stride, elapsed, world);
}

void timeline_add(Timeline *timeline, const Replay *replay, const World *world)
{
    const int32_t elapsed = (int32_t)(world->tick - replay->start.tick);

    for (int32_t slot = 0; slot < COUNT_OF(timeline->elapsed); slot++) {
        if (timeline->elapsed[slot] > elapsed)
            timeline->elapsed[slot] = 0;
    }
    remember(timeline, elapsed, world);
}

void timeline_seek(Timeline *timeline, const Replay *replay, const Level *level, int64_t tick,
                   World *world)
{
    const int64_t wanted = tick - replay->start.tick;
    const World *nearest = NULL;
    int32_t elapsed = 0;

    for (int32_t slot = 0; slot < COUNT_OF(timeline->elapsed); slot++) {
        const int32_t known = timeline->elapsed[slot];

        if (known > elapsed && known <= wanted && known <= replay->ticks) {
            elapsed = known;
            nearest = &timeline->worlds[slot];
        }
    }
    if (nearest)
        *world = *nearest;
    else
        playback_start(replay, level, world);
    while (elapsed < wanted && !playback_is_over(replay, world)) {
        playback_step(replay, level, world, NULL);
        remember(timeline, ++elapsed, world);
    }
}
