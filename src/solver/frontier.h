/* Chooses which node a search tries next.
 *
 * Several queues order the same nodes. The first follows the guide, and has every turn while that
 * gets somewhere. The others care more and more for novelty: places seldom tried, and things seldom
 * seen. So a search is quick where the guide is right, and spreads out where it is wrong. */
#ifndef SOLVER_FRONTIER_H
#define SOLVER_FRONTIER_H

#include "solver/heap.h"
#include "solver/tree.h"

enum { QUEUE_COUNT = 4 };

/* The cheapest way found to worlds with some key. */
typedef struct Seen {
    uint32_t check;
    int32_t cost;
} Seen;

typedef struct Frontier {
    Heap queues[QUEUE_COUNT];
    int32_t greed; /* What the first queue multiplies estimates by, in quarters. */
    int32_t turn;
    int32_t best_estimate, turns_since_best;

    /* Tables by hash. A collision costs a little accuracy and nothing else. */
    uint32_t mask;
    Seen *seen;
    bool *entered;
    uint16_t *visits, *sightings; /* Of places expanded, and of traits met. */
} Frontier;

/* `table_size` is a power of two. False when memory runs out. frontier_free must follow. */
bool frontier_start(Frontier *frontier, int32_t table_size, int32_t greed);
void frontier_free(Frontier *frontier);

/* Whether this is the cheapest way yet to a world with this key. */
bool frontier_admits(Frontier *frontier, uint64_t key, int32_t cost);
/* Whether this is the first world to have the robot in its cell with this progress. */
bool frontier_is_news(Frontier *frontier, const World *world, uint64_t progress);
/* Queues a node, whose world this is. False when memory runs out. */
bool frontier_add(Frontier *frontier, Tree *tree, int32_t number, const World *world,
                  uint64_t progress);
/* The next node to expand, or -1 when none is left. */
int32_t frontier_take(Frontier *frontier, Tree *tree);

#endif
