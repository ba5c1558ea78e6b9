#include "sim/shape.h"

#include "base/hash.h"

PlacedShape shape_place(const Shape *shape, Fixed x, Fixed y, int32_t facing)
{
    const Box box = shape->box;
    const Box turned = facing < 0 ? (Box){-box.right, box.top, -box.left, box.bottom} : box;

    return (PlacedShape){shape, box_moved(turned, x, y), facing};
}

static bool is_touchable(const Shape *shape)
{
    return shape->kind == SHAPE_BOX || shape->kind == SHAPE_MASK;
}

/* Whether a set pixel of `masked` lies in `box` and, if there is an `other` mask, touches it. */
/* NOLINTNEXTLINE(misc-no-recursion): one level deep, for the second mask. */
static bool mask_touches(const PlacedShape *masked, Box box, const PlacedShape *other)
{
    const Box bounds = masked->bounds;
    const int32_t width = fixed_floor(bounds.right - bounds.left);
    const int32_t left = fixed_floor(int_max(box.left, bounds.left) - bounds.left);
    const int32_t right = fixed_floor(int_min(box.right, bounds.right) - bounds.left - 1);
    const int32_t top = fixed_floor(int_max(box.top, bounds.top) - bounds.top);
    const int32_t bottom = fixed_floor(int_min(box.bottom, bounds.bottom) - bounds.top - 1);

    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++) {
            if (!masked->shape->mask[y * width + (masked->facing < 0 ? width - 1 - x : x)])
                continue;
            const Box pixel = {PX(x), PX(y), PX(x + 1), PX(y + 1)};
            if (!other || mask_touches(other, box_moved(pixel, bounds.left, bounds.top), NULL))
                return true;
        }
    }
    return false;
}

bool shape_touches_box(const PlacedShape *placed, Box box)
{
    if (!is_touchable(placed->shape) || !box_overlaps(placed->bounds, box))
        return false;
    return placed->shape->kind == SHAPE_BOX || mask_touches(placed, box, NULL);
}

bool shapes_touch(const PlacedShape *a, const PlacedShape *b)
{
    if (!box_overlaps(a->bounds, b->bounds) || !is_touchable(a->shape) || !is_touchable(b->shape))
        return false;
    if (a->shape->kind == SHAPE_BOX)
        return shape_touches_box(b, a->bounds);
    return mask_touches(a, b->bounds, b->shape->kind == SHAPE_MASK ? b : NULL);
}

uint64_t shape_hash(uint64_t hash, const Shape *shape)
{
    const Box box = shape->box;
    const int32_t fields[] = {(int32_t)shape->kind, box.left, box.top, box.right, box.bottom};

    if (!is_touchable(shape))
        return hash_add(hash, SHAPE_NONE);
    hash = hash_values(hash, fields, sizeof fields / sizeof *fields);
    if (shape->kind == SHAPE_MASK) {
        const int32_t size = fixed_floor(box.right - box.left) * fixed_floor(box.bottom - box.top);
        for (int32_t i = 0; i < size; i++)
            hash = hash_add(hash, shape->mask[i] != 0);
    }
    return hash;
}
