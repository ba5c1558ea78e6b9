/* A figure is a named number that tunes play. Each kind of object lists its own. Their values come
 * from the kind's section of tuning.json, and a map object's properties override them, so this one
 * list serves tuning, `check` and the Tiled templates. */
#ifndef SIM_FIGURE_H
#define SIM_FIGURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum FigureType {
    FIGURE_WHOLE,  /* A count, or ticks. */
    FIGURE_PIXELS, /* A distance, speed or acceleration. Stored as Fixed. */
    FIGURE_FLAG,   /* True or false. Stored as 1 or 0. */
    FIGURE_ROTOR,  /* The name of a rotor. Stored as a RotorKind. */
    FIGURE_WAY     /* Left or right. Stored as -1 or 1, and as 0 where it is not said. */
} FigureType;

typedef struct Figure {
    const char *name;
    size_t index; /* Into the values, seen as an array of int32_t. */
    FigureType type;
    int32_t low, high; /* Inclusive, as people write them: whole pixels for FIGURE_PIXELS. */
    const char *help;
    bool is_optional;
    int32_t neutral; /* As it is stored. */
} Figure;

/* Each describes a member of a struct that holds nothing but int32_t and Fixed.
 *
 * A figure that is added to a released kind must be optional. At its neutral value the kind plays
 * as it did without the figure, so a tuning file may leave it out and no hash counts it. */
/* clang-format off */
#define FIGURE(Struct, member, type, low, high, help) \
    {#member, offsetof(Struct, member) / sizeof(int32_t), FIGURE_##type, low, high, help, false, 0}
#define OPTIONAL_FIGURE(Struct, member, type, low, high, neutral, help) \
    {#member, offsetof(Struct, member) / sizeof(int32_t), FIGURE_##type, low, high, help, true, neutral}
/* clang-format on */

#endif
