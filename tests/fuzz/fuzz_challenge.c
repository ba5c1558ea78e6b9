/* A challenge's records. Its run is taken up and finished, and what is then saved must load. */
#include "app/challenge/challenge.h"
#include "fuzz/fuzz.h"

#define NAME "challenges/campaign/timed-run.json"

enum { LEVELS = 3 };

void fuzz_one(Bytes input)
{
    static const World world = {.tick = TICK_LIMIT, .hits = 1};
    Diagnostics diag = {0};
    Challenge challenge;
    Library library;
    Store store;

    fuzz_write(NAME, input);
    store_open(&store, &diag, fuzz_folder());
    REQUIRE(library_open(&library, &store, &diag, (Roots){fuzz_loader()->roots.folders, 1}));
    library.campaign.count = LEVELS; /* Each level is a save, and those are slow. */
    REQUIRE(challenge_open(&challenge, &library, CHALLENGE_TIMED_RUN));
    while (!challenge_is_finished(&challenge)) {
        REQUIRE(challenge_rival_split(&challenge, challenge.won) >= -1);
        challenge_begin_level(&challenge);
        challenge_note(&challenge, &world, false);
        challenge_split(&challenge);
    }
    REQUIRE(challenge_total(&challenge).ticks > 0);
    challenge_close(&challenge);

    const int32_t damage_count = store.damage_count;
    REQUIRE(challenge_open(&challenge, &library, CHALLENGE_TIMED_RUN));
    REQUIRE(store.damage_count == damage_count);
    challenge_close(&challenge);
    library_close(&library);
    store_close(&store);
    remove(path_join(fuzz_arena(), fuzz_folder(), NAME ".bak"));
    remove(path_join(fuzz_arena(), fuzz_folder(), NAME ".damaged-1"));
}
