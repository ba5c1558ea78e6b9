#include <stdalign.h>
#include <string.h>

#include "support/test.h"

static void memory_is_zeroed_aligned_and_never_shared(void **state)
{
    static const size_t sizes[] = {1, 3, 100, 20000, 7, 1 << 20, 16, 65536, 5};
    uint8_t *pieces[COUNT_OF(sizes)];

    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_non_null(arena_text(test_arena(), "odd", 2));
        pieces[i] = arena_alloc(test_arena(), sizes[i], 1);
        assert_non_null(pieces[i]);
        assert_int_equal((uintptr_t)pieces[i] % alignof(max_align_t), 0);
        assert_int_equal(pieces[i][0] | pieces[i][sizes[i] - 1], 0);
        memset(pieces[i], i + 1, sizes[i]);
    }
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_int_equal(pieces[i][0], i + 1);
        assert_int_equal(pieces[i][sizes[i] - 1], i + 1);
    }
}

static void a_count_of_zero_succeeds(void **state)
{
    assert_non_null(ARENA_NEW(test_arena(), int, 0));
}

static void a_size_that_overflows_is_refused(void **state)
{
    assert_null(arena_alloc(test_arena(), SIZE_MAX / 2 + 2, 2));
    assert_null(ARENA_NEW(test_arena(), int32_t, -1));
    assert_null(arena_text(test_arena(), "", SIZE_MAX));
    assert_int_equal(test_arena()->size, 0);
}

static void a_growing_array_keeps_its_items_in_linear_room(void **state)
{
    enum { COUNT = 100000 };
    int32_t *items = NULL;

    for (int32_t i = 0; i < COUNT; i++) {
        items = arena_grow(test_arena(), items, (size_t)i, sizeof *items);
        assert_non_null(items);
        items[i] = i;
    }
    for (int32_t i = 0; i < COUNT; i++)
        assert_int_equal(items[i], i);
    assert_true(test_arena()->size < sizeof *items * 4 * COUNT);
}

static void text_is_copied_and_formatted(void **state)
{
    assert_string_equal(arena_text(test_arena(), "rotorfall", 5), "rotor");
    assert_string_equal(arena_format(test_arena(), "%d-%s", 1, "2"), "1-2");
    assert_int_equal(strlen(arena_format(test_arena(), "%100000d", 1)), 100000);
}

static void a_freed_arena_is_ready_again(void **state)
{
    assert_non_null(arena_alloc(test_arena(), 10, 10));
    arena_free(test_arena());
    assert_int_equal(test_arena()->size, 0);
    assert_string_equal(arena_text(test_arena(), "again", 5), "again");
}

int main(void)
{
    return RUN_TESTS(TEST(memory_is_zeroed_aligned_and_never_shared),
                     TEST(a_count_of_zero_succeeds), TEST(a_size_that_overflows_is_refused),
                     TEST(a_growing_array_keeps_its_items_in_linear_room),
                     TEST(text_is_copied_and_formatted), TEST(a_freed_arena_is_ready_again));
}
