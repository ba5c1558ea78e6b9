/* The note of where Continue leads. It leads only to a level of the campaign, in a real slot. */
#include "app/save/last_played.h"
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Diagnostics diag = {0};
    Library library;
    Store store;

    fuzz_write(LAST_PLAYED_FILE, input);
    store_open(&store, &diag, fuzz_folder());
    REQUIRE(library_open(&library, &store, &diag, (Roots){fuzz_loader()->roots.folders, 1}));
    library_use_slot(&library, 0);
    progress_save(&library.progress);

    const CampaignLevel *level = last_played_continue(&library).level;
    REQUIRE(!level || campaign_find(&library.campaign, level->id) == level);
    REQUIRE(library.progress.slot >= 0 && library.progress.slot < SLOT_COUNT);
    library_close(&library);
    store_close(&store);
    remove(path_join(fuzz_arena(), fuzz_folder(), LAST_PLAYED_FILE ".damaged-1"));
}
