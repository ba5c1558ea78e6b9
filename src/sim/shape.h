/* What an animation step can touch or be touched by. */
#ifndef SIM_SHAPE_H
#define SIM_SHAPE_H

#include "base/geometry.h"

typedef enum ShapeKind {
    SHAPE_UNSET, /* The sheet is silent, so a level gives it the usual box of its kind. */
    SHAPE_NONE,  /* Untouchable. */
    SHAPE_BOX,
    SHAPE_MASK
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    Box box; /* Relative to the pivot, facing right. A mask's box is a whole number of pixels. */
    const uint8_t *mask; /* A byte for each world pixel of the box, row by row: 0 is clear. */
} Shape;

/* A shape put into the world. A facing of -1 mirrors it about (x, y). */
typedef struct PlacedShape {
    const Shape *shape;
    Box bounds;
    int32_t facing;
} PlacedShape;

PlacedShape shape_place(const Shape *shape, Fixed x, Fixed y, int32_t facing);
bool shape_touches_box(const PlacedShape *placed, Box box);
bool shapes_touch(const PlacedShape *a, const PlacedShape *b);
uint64_t shape_hash(uint64_t hash, const Shape *shape);

#endif
