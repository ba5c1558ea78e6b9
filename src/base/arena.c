#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* AddressSanitizer sees an overrun only if each allocation has a block to itself. */
#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_SIZE = 0 };
#else
enum { BLOCK_SIZE = 64 << 10 };
#endif

enum { FIRST_CAPACITY = 4 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *take_from_new_block(Arena *arena, size_t size)
{
    const bool is_large = size > BLOCK_SIZE / 4;
    const size_t capacity = is_large ? size : BLOCK_SIZE;
    ArenaBlock *block = calloc(1, sizeof *block + capacity);

    if (!block)
        return NULL;

    /* A large block goes second in the list, so that the room left in the first is still used. */
    ArenaBlock **link = is_large && arena->blocks ? &arena->blocks->next : &arena->blocks;
    block->next = *link;
    block->used = size;
    block->capacity = capacity;
    *link = block;
    arena->size += sizeof *block + capacity;
    return block->bytes;
}

static void *take(Arena *arena, size_t size, size_t alignment)
{
    ArenaBlock *block = arena->blocks;

    if (block) {
        const size_t start = (block->used + alignment - 1) / alignment * alignment;

        if (start + size <= block->capacity) {
            block->used = start + size;
            return block->bytes + start;
        }
    }
    return take_from_new_block(arena, size);
}

void *arena_alloc(Arena *arena, size_t count, size_t item_size)
{
    if (item_size > 0 && count > PTRDIFF_MAX / 2 / item_size)
        return NULL;
    return take(arena, count * item_size, alignof(max_align_t));
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size)
{
    /* The capacity is never stored: it is the next power of two. */
    const bool is_full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;

    if (!items)
        return arena_alloc(arena, FIRST_CAPACITY, item_size);
    if (!is_full)
        return items;

    void *larger = count <= SIZE_MAX / 2 ? arena_alloc(arena, 2 * count, item_size) : NULL;
    return larger ? memcpy(larger, items, count * item_size) : NULL;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    char *copy = length < PTRDIFF_MAX / 2 ? take(arena, length + 1, 1) : NULL;

    if (copy && length > 0)
        memcpy(copy, text, length);
    return copy;
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments)
{
    va_list check;

    va_copy(check, arguments);
    const int length = vsnprintf(NULL, 0, format, check);
    va_end(check);

    char *text = length >= 0 ? take(arena, (size_t)length + 1, 1) : NULL;
    if (text)
        vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *text = arena_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena)
{
    ArenaBlock *block = arena->blocks;

    *arena = (Arena){0};
    while (block) {
        ArenaBlock *next = block->next;

        free(block);
        block = next;
    }
}
