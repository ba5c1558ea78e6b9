/* The properties that an object of some kind takes in a map, described for editors and manuals. */
#ifndef CONTENT_LEVEL_KIND_PROPERTIES_H
#define CONTENT_LEVEL_KIND_PROPERTIES_H

#include "sim/kind.h"

typedef struct KindProperty {
    const char *name;
    const char
        *type; /* As Tiled calls it: "int", "float", "bool", "string", "color" or "object". */
    const char *help;
    const Figure *figure; /* NULL for a text or a reference to another object. */
    char usual[16];       /* Its default, as Tiled writes it. */
} KindProperty;

/* Describes the nth property, or returns false if there are no more. `tuning` has the values of the
 * kind's figures. */
bool kind_property(const Kind *kind, const int32_t *tuning, int32_t n, KindProperty *property);
/* The name of the nth property that is no figure, or NULL if there are no more. */
const char *kind_extra_name(const Kind *kind, int32_t n);

#endif
