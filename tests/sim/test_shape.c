#include "base/hash.h"
#include "sim/shape.h"
#include "support/test.h"

/* An L, with its pivot at its bottom left corner. */
/* clang-format off */
static const uint8_t ell_pixels[] = {1, 0, 0,
                                     1, 0, 0,
                                     1, 1, 1};
/* clang-format on */
static const Shape ell = {SHAPE_MASK, {0, PX(-3), PX(3), 0}, ell_pixels};
static const Shape square = {SHAPE_BOX, {0, PX(-3), PX(3), 0}, NULL};
static const Shape nothing = {SHAPE_NONE, {0, PX(-3), PX(3), 0}, NULL};

static bool touches_pixel(const Shape *shape, int32_t facing, int32_t x, int32_t y)
{
    const PlacedShape placed = shape_place(shape, 0, 0, facing);

    return shape_touches_box(&placed, (Box){PX(x), PX(y), PX(x + 1), PX(y + 1)});
}

/* With `b` moved by (dx, dy). Their order must make no difference. */
static bool touch(const Shape *a, const Shape *b, Fixed dx, Fixed dy)
{
    const PlacedShape first = shape_place(a, 0, 0, 1);
    const PlacedShape second = shape_place(b, dx, dy, 1);

    assert_int_equal(shapes_touch(&first, &second), shapes_touch(&second, &first));
    return shapes_touch(&first, &second);
}

static void flush_boxes_do_not_touch(void **state)
{
    assert_false(touch(&square, &square, PX(3), 0));
    assert_true(touch(&square, &square, PX(3) - 1, 0));
}

static void shape_of_none_is_untouchable(void **state)
{
    assert_false(touch(&nothing, &square, 0, 0));
    assert_false(touch(&nothing, &ell, 0, 0));
    assert_false(touches_pixel(&nothing, 1, 1, -1));
}

static void mask_touches_only_where_it_is_set(void **state)
{
    assert_true(touches_pixel(&ell, 1, 0, -3));
    assert_true(touches_pixel(&ell, 1, 2, -1));
    assert_false(touches_pixel(&ell, 1, 1, -2));
    assert_false(touch(&ell, &square, PX(1), PX(-1)));
    assert_true(touch(&ell, &square, PX(1), PX(-1) + 1));
}

static void facing_left_mirrors_about_the_pivot(void **state)
{
    assert_true(touches_pixel(&square, -1, -3, -3));
    assert_false(touches_pixel(&square, -1, 0, -3));
    assert_true(touches_pixel(&ell, -1, -1, -3));
    assert_false(touches_pixel(&ell, -1, -3, -3));
}

static void two_masks_nest_without_touching(void **state)
{
    assert_false(touch(&ell, &ell, PX(1), PX(-1)));
    assert_true(touch(&ell, &ell, PX(1), 0));
    assert_true(touch(&ell, &ell, PX(1) / 2, PX(-1)));
}

static void hash_tells_shapes_apart_by_what_they_touch(void **state)
{
    static const uint8_t fainter[] = {9, 0, 0, 9, 0, 0, 9, 9, 9};
    static const uint8_t chipped[] = {1, 0, 0, 1, 0, 0, 1, 1, 0};
    const uint64_t hash = shape_hash(HASH_START, &ell);

    assert_int_equal(shape_hash(HASH_START, &(Shape){SHAPE_MASK, ell.box, fainter}), hash);
    assert_int_not_equal(shape_hash(HASH_START, &(Shape){SHAPE_MASK, ell.box, chipped}), hash);
    assert_int_not_equal(shape_hash(HASH_START, &square), hash);
}

int main(void)
{
    return RUN_TESTS(
        TEST(flush_boxes_do_not_touch), TEST(shape_of_none_is_untouchable),
        TEST(mask_touches_only_where_it_is_set), TEST(facing_left_mirrors_about_the_pivot),
        TEST(two_masks_nest_without_touching), TEST(hash_tells_shapes_apart_by_what_they_touch));
}
