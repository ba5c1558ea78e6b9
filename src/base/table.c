#include "base/table.h"

#include <stdbool.h>
#include <string.h>

#include "base/hash.h"

enum { FIRST_CAPACITY = 16 };

/* The entry with this key, or the empty one where it belongs. A table is never over half full. */
static TableEntry *entry_for(const Table *table, const char *key)
{
    size_t index = (size_t)hash_bytes(HASH_START, key, strlen(key)) % table->capacity;

    while (table->entries[index].key && strcmp(table->entries[index].key, key) != 0)
        index = (index + 1) % table->capacity;
    return &table->entries[index];
}

static bool grow(Table *table, Arena *arena)
{
    const size_t capacity = table->capacity > 0 ? 2 * table->capacity : FIRST_CAPACITY;
    const Table larger = {ARENA_NEW(arena, TableEntry, capacity), table->count, capacity};

    if (!larger.entries)
        return false;
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].key)
            *entry_for(&larger, table->entries[i].key) = table->entries[i];
    }
    *table = larger;
    return true;
}

const TableEntry *table_find(const Table *table, const char *key)
{
    const TableEntry *entry = table->count > 0 ? entry_for(table, key) : NULL;

    return entry && entry->key ? entry : NULL;
}

const TableEntry *table_put(Table *table, Arena *arena, const char *key, const void *value)
{
    if (table->count >= table->capacity / 2 && !grow(table, arena))
        return NULL;

    TableEntry *entry = entry_for(table, key);
    if (!entry->key) {
        entry->key = arena_text(arena, key, strlen(key));
        if (!entry->key)
            return NULL;
        table->count++;
    }
    entry->value = value;
    return entry;
}
