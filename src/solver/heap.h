/* A priority queue of item numbers. The lowest priority comes first, and of equals the highest
 * item, which in a search is the newest. A zeroed Heap is empty. */
#ifndef SOLVER_HEAP_H
#define SOLVER_HEAP_H

#include <stdbool.h>
#include <stdint.h>

typedef struct HeapEntry {
    int32_t priority, item;
} HeapEntry;

typedef struct Heap {
    HeapEntry *entries;
    int32_t count, capacity;
} Heap;

/* False when memory runs out, which it cannot straight after a pop. */
bool heap_push(Heap *heap, int32_t priority, int32_t item);
/* The heap must not be empty. */
HeapEntry heap_pop(Heap *heap);
void heap_free(Heap *heap);

#endif
