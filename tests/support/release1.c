#include "support/release1.h"

#include <string.h>

#include "content/retired.h"
#include "support/program.h"
#include "support/recording.h"

/* Some retired maps refer to their tilesets from the folder that they are in. */
static const char *moved_up(char *map)
{
    for (char *at = map; (at = strstr(at, "\"../../"));)
        memmove(at + 1, at + strlen("\"../"), strlen(at + strlen("\"../")) + 1);
    return map;
}

void release1_copy_assets(void)
{
    RetiredMaps retired = {0};

    scratch_copy("assets", "assets");
    scratch_copy("tests/support/release1_campaign.json", "assets/campaign.json");
    scratch_copy("tests/release1/replays/title.replay", "assets/title.replay");
    assert_true(retired_list(&retired, test_arena(), scratch_path("assets/levels"), 0));
    for (const RetiredMap *map = retired.items; map < retired.items + retired.count; map++) {
        if (map->release == 1)
            scratch_write(test_format("assets/levels/%s.tmx", map->id),
                          moved_up(test_read(map->path)));
        assert_true(file_remove(map->path));
    }
}

const Replay *release1_replay(const char *name)
{
    Replay *replay = test_replay();

    assert_true(
        replay_load(replay, test_diag(), test_format("tests/release1/replays/%s.replay", name)));
    return replay;
}
