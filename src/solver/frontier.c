#include "solver/frontier.h"

#include <stdlib.h>

#include "base/hash.h"
#include "solver/heuristics.h"

enum {
    /* The first queue has this many turns to itself after each advance. */
    HEAD_START = 30,
    /* A node with a hit ranks as if its place had been visited this many doublings more often. */
    STALENESS_OF_A_HIT = 4
};

/* A queue's priority is a sum of these, in quarters of a tick. */
typedef struct Taste {
    int32_t cost, estimate;
    int32_t staleness; /* For each doubling of a count. */
    int32_t grain; /* Estimates this close count as equal, and then the newest node comes first. */
    bool by_trait; /* Counts sightings of its rarest trait, and not visits to its place. */
} Taste;

static const Taste tastes[QUEUE_COUNT] = {
    {.cost = 4, .staleness = 120},
    {.cost = 1, .estimate = 4, .staleness = 160, .by_trait = true},
    {.cost = 1, .estimate = 2, .staleness = 4000},
    {.estimate = 4, .staleness = 2400, .grain = 128, .by_trait = true},
};

bool frontier_start(Frontier *frontier, int32_t table_size, int32_t greed)
{
    *frontier = (Frontier){
        .greed = greed,
        .best_estimate = INT32_MAX,
        .mask = (uint32_t)table_size - 1,
        .seen = calloc((size_t)table_size, sizeof(Seen)),
        .entered = calloc((size_t)table_size, sizeof(bool)),
        .visits = calloc((size_t)table_size, sizeof(uint16_t)),
        .sightings = calloc((size_t)table_size, sizeof(uint16_t)),
    };
    return frontier->seen && frontier->entered && frontier->visits && frontier->sightings;
}

void frontier_free(Frontier *frontier)
{
    for (int32_t i = 0; i < QUEUE_COUNT; i++)
        heap_free(&frontier->queues[i]);
    free(frontier->seen);
    free(frontier->entered);
    free(frontier->visits);
    free(frontier->sightings);
}

bool frontier_admits(Frontier *frontier, uint64_t key, int32_t cost)
{
    Seen *seen = &frontier->seen[key & frontier->mask];
    const uint32_t check = (uint32_t)(key >> 32) | 1;

    if (seen->check == check && seen->cost <= cost)
        return false;
    *seen = (Seen){check, cost};
    return true;
}

bool frontier_is_news(Frontier *frontier, const World *world, uint64_t progress)
{
    const Body *body = &world->robot.body;
    const uint64_t hash = hash_add(hash_add(progress, cell_of(body->x)), cell_of(body->y - 1));
    bool *entered = &frontier->entered[hash & frontier->mask];
    const bool is_news = !*entered;

    *entered = true;
    return is_news;
}

static int32_t doublings(int32_t count)
{
    int32_t result = 0;

    for (; count > 0; count /= 2)
        result++;
    return result;
}

static void count_one(uint16_t *count)
{
    *count = (uint16_t)int_min(*count + 1, UINT16_MAX);
}

static int32_t priority_in(const Frontier *frontier, int32_t queue, const Node *node, int32_t count)
{
    const Taste *taste = &tastes[queue];
    const int32_t staleness = doublings(count) + node->hits * STALENESS_OF_A_HIT;
    const int32_t estimate =
        node->estimate - (taste->grain > 0 ? node->estimate % taste->grain : 0);
    const int64_t priority = (int64_t)node->cost * taste->cost + staleness * taste->staleness +
                             (int64_t)estimate * (queue == 0 ? frontier->greed : taste->estimate);

    return (int32_t)(priority < INT32_MAX ? priority : INT32_MAX);
}

/* Counts a sighting of each of a world's traits. Returns how often the rarest was seen before. */
static int32_t sight(Frontier *frontier, const Level *level, const World *world, uint64_t progress)
{
    uint64_t traits[SEARCH_TRAIT_LIMIT];
    const int32_t count = search_traits(world, level, traits);
    int32_t rarest = UINT16_MAX;

    for (int32_t i = 0; i < count; i++) {
        uint16_t *sightings =
            &frontier->sightings[hash_add(traits[i], (int64_t)progress) & frontier->mask];

        rarest = int_min(rarest, *sightings);
        count_one(sightings);
    }
    return rarest;
}

bool frontier_add(Frontier *frontier, Tree *tree, int32_t number, const World *world,
                  uint64_t progress)
{
    Node *node = &tree->nodes[number];
    const int32_t sightings = sight(frontier, tree->level, world, progress);

    node->place = (uint32_t)hash_add(search_place(world), (int64_t)progress) & frontier->mask;
    if (node->estimate < frontier->best_estimate) {
        frontier->best_estimate = node->estimate;
        frontier->turns_since_best = 0;
    }
    for (int32_t i = 0; i < QUEUE_COUNT; i++) {
        const int32_t count = tastes[i].by_trait ? sightings : frontier->visits[node->place];

        if (!heap_push(&frontier->queues[i], priority_in(frontier, i, node, count), number))
            return false;
    }
    return true;
}

int32_t frontier_take(Frontier *frontier, Tree *tree)
{
    const int32_t queue =
        frontier->turns_since_best++ < HEAD_START ? 0 : frontier->turn++ % QUEUE_COUNT;
    Heap *heap = &frontier->queues[queue];

    while (heap->count > 0) {
        const HeapEntry next = heap_pop(heap);
        Node *node = &tree->nodes[next.item];
        if (node->is_expanded)
            continue;

        /* Its place may have been visited since it was queued. */
        const int32_t priority = priority_in(frontier, queue, node, frontier->visits[node->place]);
        if (!tastes[queue].by_trait && priority > next.priority) {
            heap_push(heap, priority, next.item);
            continue;
        }
        node->is_expanded = true;
        count_one(&frontier->visits[node->place]);
        return next.item;
    }
    return -1;
}
