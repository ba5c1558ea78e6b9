#include "app/save/flights.h"

#include "app/save/progress.h"
#include "app/save/progress_names.h"

/* NULL when memory runs out. */
static const char *name_of(Arena *arena, FlightLog log, int32_t seed)
{
    const char *owner = progress_campaign_owner(arena, log.roots, 0);

    return owner ? arena_format(arena, "challenges/%s/endless-%08x/%s" REPLAY_EXTENSION, owner,
                                (unsigned)log.set, seed == ANY_SEED ? "best" : NUMBER_TEXT(seed))
                 : NULL;
}

bool flights_load(FlightLog log, int32_t seed, Replay *flight)
{
    Arena scratch = {0};
    const char *name = name_of(&scratch, log, seed);

    *flight = (Replay){0};

    const bool is_found =
        name && progress_load_replay(log.store, name, flight) && replay_is_flight(flight);
    if (!is_found)
        replay_free(flight);
    arena_free(&scratch);
    return is_found;
}

bool flights_save(FlightLog log, int32_t seed, const Replay *flight)
{
    Arena scratch = {0};
    const bool is_saved = progress_save_replay(log.store, name_of(&scratch, log, seed), flight);

    arena_free(&scratch);
    return is_saved;
}
