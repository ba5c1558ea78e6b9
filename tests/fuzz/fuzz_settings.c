/* Settings, then their backup. What was loaded must save, and load again without a complaint. */
#include "app/save/settings.h"
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Diagnostics diag = {0};
    Store store;

    fuzz_write("settings.json", fuzz_next_part(&input));
    fuzz_write("settings.json.bak", input);
    store_open(&store, &diag, fuzz_folder());

    Settings settings = settings_load(&store);
    REQUIRE(settings.assists.speed >= SPEED_LEAST && settings.assists.speed <= SPEED_MOST);
    REQUIRE(settings.dead_zone >= DEAD_ZONE_LEAST && settings.dead_zone <= DEAD_ZONE_MOST);
    settings.timer = !settings.timer;
    if (settings_save(&settings, &store)) {
        diag = (Diagnostics){0};
        REQUIRE(settings_load(&store).timer == settings.timer);
        REQUIRE(diag.warnings == 0);
    }
    store_close(&store);
    remove(path_join(fuzz_arena(), fuzz_folder(), "settings.json.damaged-1"));
    remove(path_join(fuzz_arena(), fuzz_folder(), "settings.json.bak.damaged-1"));
}
