/* Memory that is freed by lifetime: everything in an arena goes at once. A zeroed Arena is empty
 * and ready. Every function returns NULL when memory runs out or a size overflows. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#include "base/macros.h"

typedef struct Arena {
    struct ArenaBlock *blocks;
    size_t size; /* Bytes taken from the system. */
} Arena;

/* Zeroed room for `count` items, aligned for any type. A count of 0 still succeeds. */
void *arena_alloc(Arena *arena, size_t count, size_t item_size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))

/* Makes room for one more item in an array that starts as NULL and grows only by this function,
 * one item at a time. Returns the array, which may have moved. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size);

/* A copy of `length` bytes, with a terminator. */
char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_format_list(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Frees everything, and leaves the arena empty and ready. */
void arena_free(Arena *arena);

#endif
