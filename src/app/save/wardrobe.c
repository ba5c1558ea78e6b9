#include "app/save/wardrobe.h"

bool wardrobe_is_open(const Library *library)
{
    return library->has_slot && library->shown_root == 0 && library->workshop.guest_count > 0;
}

bool wardrobe_owns(const Library *library, const Ware *ware)
{
    return ware->price == 0 ||
           text_list_has(progress_purchases(&library->progress).bought, ware->id);
}

int32_t wardrobe_nuts(const Library *library)
{
    const Workshop *workshop = &library->workshop;
    int32_t nuts = 0;

    for (int32_t i = 0; i < library->campaign.count; i++) {
        if (library->campaign.levels[i].root == 0)
            nuts += progress_nuts_earned(&library->progress, &library->campaign.levels[i]);
    }
    for (WareKind kind = 0; kind < WARE_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < workshop->ware_counts[kind]; i++)
            nuts -=
                wardrobe_owns(library, &workshop->wares[kind][i]) * workshop->wares[kind][i].price;
    }
    return int_max(nuts, 0);
}

int32_t wardrobe_worn(const Library *library, WareKind kind)
{
    const Purchases purchases = progress_purchases(&library->progress);
    const char *id = kind == WARE_PAINT ? purchases.paint : purchases.trail;

    for (int32_t i = 0; id && i < library->workshop.ware_counts[kind]; i++) {
        if (text_equal(library->workshop.wares[kind][i].id, id))
            return i;
    }
    return 0;
}

Outfit wardrobe_outfit(const Library *library)
{
    const Workshop *workshop = &library->workshop;

    return (Outfit){workshop->wares[WARE_PAINT][wardrobe_worn(library, WARE_PAINT)].outfit.paint,
                    workshop->wares[WARE_TRAIL][wardrobe_worn(library, WARE_TRAIL)].outfit.trail};
}

bool wardrobe_wear(Library *library, WareKind kind, const Ware *ware)
{
    const bool is_new = !wardrobe_owns(library, ware);

    if (is_new && ware->price > wardrobe_nuts(library))
        return false;
    progress_add_purchases(&library->progress, (Purchases){{&ware->id, is_new},
                                                           kind == WARE_PAINT ? ware->id : NULL,
                                                           kind == WARE_TRAIL ? ware->id : NULL});
    return true;
}

static LevelRecord record_of(const Library *library, const Guest *guest)
{
    return progress_level(&library->progress,
                          guest->level ? campaign_find(&library->campaign, guest->level) : NULL);
}

bool wardrobe_has_guest(const Library *library, const Guest *guest)
{
    return !guest->level || record_of(library, guest).finished;
}

bool wardrobe_would_say(const Library *library, const Guest *guest, const Remark *remark)
{
    if (!remark->is_hint)
        return true;
    if (remark->opens) {
        const CampaignLevel *level = campaign_find(&library->campaign, remark->opens);

        return level && !progress_is_open(&library->progress, &library->campaign, level);
    }

    const LevelRecord record = record_of(library, guest);
    return remark->core == ANY_CORE ? record_core_count(record) < record.core_count
                                    : !(record.cores >> remark->core & 1);
}
