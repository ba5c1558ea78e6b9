#include "content/endless/order.h"

#include "base/hash.h"

/* The last tier gives way to the one before it for a breath, less often as the course goes on. */
static int32_t tier_at(int32_t place)
{
    enum { SECOND = 3, THIRD = 9, FOURTH = 16, RELENTLESS = 40 };

    if (place < FOURTH)
        return place < SECOND ? 1 : place < THIRD ? 2 : 3;
    return place % (place < RELENTLESS ? 3 : 6) == 0 ? 3 : 4;
}

typedef struct Dealer {
    const PieceSet *set;
    int32_t uses[SET_PIECE_LIMIT];
    int32_t last; /* The piece that was just dealt, or -1. */
} Dealer;

/* The lowest is dealt: one of the right tier, then one that has been used least, then by lot. */
static uint64_t rank_of(const Dealer *dealer, int32_t index, int32_t tier, uint64_t roll)
{
    const uint64_t is_misfit = dealer->set->pieces[index].tier != tier;
    const uint64_t is_repeat = index == dealer->last;

    return is_misfit << 63 | is_repeat << 62 | (uint64_t)dealer->uses[index] << 32 |
           hash_add(hash_add(roll, index), 0) >> 32;
}

PieceOrder piece_order(const PieceSet *set, int32_t seed)
{
    Dealer dealer = {set, .last = -1};
    PieceOrder order = {.count = COURSE_PIECES};

    for (int32_t place = 0; place < COURSE_PIECES; place++) {
        const uint64_t roll = hash_add(hash_add(HASH_START, seed), place);
        const int32_t tier = tier_at(place);
        int32_t chosen = 0;

        for (int32_t i = 1; i < set->count; i++) {
            if (rank_of(&dealer, i, tier, roll) < rank_of(&dealer, chosen, tier, roll))
                chosen = i;
        }
        dealer.uses[chosen]++;
        dealer.last = chosen;
        order.pieces[place] = &set->pieces[chosen];
    }
    return order;
}
