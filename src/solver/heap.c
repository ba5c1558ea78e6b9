#include "solver/heap.h"

#include <stdlib.h>

static bool comes_before(HeapEntry a, HeapEntry b)
{
    return a.priority != b.priority ? a.priority < b.priority : a.item > b.item;
}

static bool grow(Heap *heap)
{
    const int32_t capacity = heap->capacity > 0 ? 2 * heap->capacity : 256;
    HeapEntry *entries = realloc(heap->entries, (size_t)capacity * sizeof *entries);

    if (!entries)
        return false;
    heap->entries = entries;
    heap->capacity = capacity;
    return true;
}

bool heap_push(Heap *heap, int32_t priority, int32_t item)
{
    const HeapEntry entry = {priority, item};

    if (heap->count == heap->capacity && !grow(heap))
        return false;

    int32_t at = heap->count++;
    for (; at > 0 && comes_before(entry, heap->entries[(at - 1) / 2]); at = (at - 1) / 2)
        heap->entries[at] = heap->entries[(at - 1) / 2];
    heap->entries[at] = entry;
    return true;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *entries = heap->entries;
    const HeapEntry first = entries[0];
    const HeapEntry last = entries[--heap->count];
    int32_t at = 0;

    for (int32_t child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last))
            break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return first;
}

void heap_free(Heap *heap)
{
    free(heap->entries);
    *heap = (Heap){0};
}
