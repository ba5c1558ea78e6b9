#include "sim/kind.h"

#include <string.h>

#define DECLARE_KIND(ID, name) extern const Kind kind_##name;
KINDS(DECLARE_KIND)

#define KIND_ROW(ID, name) [KIND_##ID] = &kind_##name,
const Kind *const kinds[KIND_COUNT] = {KINDS(KIND_ROW)};

int32_t kind_find(const char *name)
{
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        if (strcmp(kinds[kind]->name, name) == 0)
            return kind;
    }
    return -1;
}

int32_t kind_stand_in(const Kind *kind, int32_t role)
{
    const char *name = kind->stand_ins[role].name;

    for (int32_t earlier = 0; name && earlier < role; earlier++) {
        if (strcmp(kind->animations[earlier], name) == 0)
            return earlier;
    }
    return -1;
}
