/* Optional figures and animations: what lets a released kind grow without changing its hashes. */
#include "support/scene.h"

/* Release 1's kinds had this many required figures and animations between them. */
static void released_kinds_gain_only_what_is_optional(void **state)
{
    int32_t figures = 0;
    int32_t animations = 0;

    for (int32_t id = 0; id < RELEASE_1_KIND_COUNT; id++) {
        const Kind *kind = kinds[id];

        for (int32_t i = 0; i < kind->figure_count; i++)
            figures += !kind->figures[i].is_optional;
        for (int32_t role = 0; role < KIND_ANIMATION_LIMIT && kind->animations[role]; role++)
            animations += kind_stand_in(kind, role) < 0;
    }
    assert_int_equal(figures, 231);
    assert_int_equal(animations, 112);
}

int main(void)
{
    return RUN_TESTS(TEST(released_kinds_gain_only_what_is_optional));
}
