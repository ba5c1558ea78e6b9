/* A 64-bit hash that is fed one value at a time, so that padding and byte order never reach it.
 * Replay files store its results: it must never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define HASH_START UINT64_C(0x526f746f7266616c)

static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return (hash ^ (hash >> 29)) + 1;
}

static inline uint64_t hash_values(uint64_t hash, const int32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = hash_add(hash, ((const uint8_t *)bytes)[i]);
    return hash;
}

/* For what was added after a hash was released. A neutral value leaves the hash as it was, and any
 * other enters under its name, so it cannot be taken for another's. */
static inline uint64_t hash_unless_neutral(uint64_t hash, const char *name, int64_t value,
                                           int64_t neutral)
{
    return value == neutral ? hash : hash_add(hash_bytes(hash, name, strlen(name)), value);
}

#endif
