/* A pack's list of levels. */
#include "app/save/access.h"
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Campaign campaign = {0};

    fuzz_write("campaign.json", input);
    if (!campaign_load(fuzz_loader(), &campaign))
        return;
    for (int32_t i = 0; i < campaign.count; i++) {
        const CampaignLevel *level = &campaign.levels[i];

        REQUIRE(level->name && level->path);
        REQUIRE(campaign_find(&campaign, level->id) == level);
        for (int32_t n = 0; n < level->after_count; n++)
            REQUIRE(level->after[n] >= 0 && level->after[n] < campaign.count &&
                    level->after[n] != i && campaign.levels[level->after[n]].root == level->root);
    }

    /* Whatever its shape, what was open stays so. */
    LevelAccess *levels = ARENA_NEW(fuzz_arena(), LevelAccess, campaign.count);
    REQUIRE(levels);
    for (int32_t i = 0; i < campaign.count; i += 2)
        levels[i].was_open = true;
    access_settle(levels, &campaign);
    for (int32_t i = 0; i < campaign.count; i += 2)
        REQUIRE(levels[i].access == ACCESS_OPEN);
}
