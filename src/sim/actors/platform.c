/* A platform runs to and fro along its track, or round and round a polygon. */
#include "sim/deck.h"
#include "sim/track.h"

typedef struct PlatformFigures {
    TrackFigures track; /* cppcheck-suppress unusedStructMember */
    Fixed speed;
    int32_t pause_ticks, phase;
} PlatformFigures;

#define PLATFORM(...) FIGURE(PlatformFigures, __VA_ARGS__)

static const Figure platform_figures[] = {
    TRACK_FIGURES,
    PLATFORM(speed, PIXELS, 0, 12, "Its average speed"),
    PLATFORM(pause_ticks, WHOLE, 0, 3600, "How long it waits at each end"),
    PLATFORM(phase, WHOLE, 0, 100, "How far through its round trip it starts, in percent"),
};

static Fixed distance_at(const Spawn *spawn, Fixed length, uint32_t tick)
{
    const PlatformFigures *figures = (const PlatformFigures *)spawn->figures;
    const int32_t run = track_ticks(length, figures->speed);
    const int32_t half = figures->pause_ticks + run;

    if (figures->speed == 0)
        return 0;
    if (spawn->path_closed)
        return fixed_scale(length, track_cycle_tick(tick, run, figures->phase), run);

    const int32_t now = track_cycle_tick(tick, 2 * half, figures->phase);
    const Fixed along = track_eased(length, now % half - figures->pause_ticks, run);
    return now < half ? along : length - along;
}

static Point place_now(const Sim *sim, const Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    return track_point(spawn, deck_offset(spawn),
                       distance_at(spawn, actor->track.length, world_clock(sim->world)));
}

static void platform_wake(Sim *sim, Actor *actor)
{
    const Spawn *spawn = actor_spawn(sim->level, actor);

    actor->track.length = track_length(spawn, deck_offset(spawn));
    deck_place(actor, place_now(sim, actor));
}

static void platform_step(Sim *sim, Actor *actor)
{
    deck_move(sim, actor, place_now(sim, actor));
}

const Kind kind_platform = {
    .name = "platform",
    .help = "A one-way platform that travels to and fro, or round a polygon",
    .flags = IS_PLACED | IS_DECK | HAS_PATH,
    .priority = PRIORITY_AID,
    .figures = platform_figures,
    .figure_count = COUNT_OF(platform_figures),
    DECK_ANIMATIONS,
    .reach = deck_track_reach,
    .wake = platform_wake,
    .step = platform_step,
    .aids = deck_aids,
};
