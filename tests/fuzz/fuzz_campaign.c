/* A pack's list of levels. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Campaign campaign = {0};

    fuzz_write("campaign.json", input);
    if (!campaign_load(fuzz_loader(), &campaign))
        return;
    for (int32_t i = 0; i < campaign.count; i++) {
        const CampaignLevel *level = &campaign.levels[i];
        const CampaignLevel *next = campaign_next(&campaign, level);

        REQUIRE(level->name && level->path);
        REQUIRE(campaign_find(&campaign, level->id) == level);
        REQUIRE(!next || next > level);
    }
}
