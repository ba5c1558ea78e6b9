/* A hash table from text to a pointer, which lives in an arena. A zeroed Table is empty. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "base/arena.h"

typedef struct TableEntry {
    const char *key;
    const void *value;
} TableEntry;

typedef struct Table {
    TableEntry *entries;
    size_t count, capacity;
} Table;

/* NULL if the key is absent. An entry may move at the next table_put. */
const TableEntry *table_find(const Table *table, const char *key);
/* Adds a copy of `key`, or replaces its value. NULL when memory runs out. */
const TableEntry *table_put(Table *table, Arena *arena, const char *key, const void *value);

#endif
