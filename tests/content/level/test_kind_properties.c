#include "content/level/kind_properties.h"
#include "content/tuning.h"
#include "sim/units.h"
#include "support/test.h"

static const Figure drift = {"drift", 0, FIGURE_PIXELS, -8, 8, "How far it drifts", false, 0};
static const Kind cloud = {
    .name = "cloud", .flags = HAS_PATH, .figures = &drift, .figure_count = 1};

static const char *usual_drift(Fixed value)
{
    KindProperty property;

    assert_true(kind_property(&cloud, &value, 0, &property));
    return test_format("%s", property.usual);
}

static void a_default_has_no_more_decimals_than_it_needs(void **state)
{
    assert_string_equal(usual_drift(0), "0");
    assert_string_equal(usual_drift(PX(5)), "5");
    assert_string_equal(usual_drift(-PX(1) / 2), "-0.5");
    assert_string_equal(usual_drift(PX(1) + 13), "1.05");
}

static void every_default_reads_back_as_itself(void **state)
{
    Diagnostics *diag = test_diag();

    for (Fixed value = -PX(2); value <= PX(2); value++) {
        int32_t read = 0;

        assert_true(tuning_set(diag, (Place){0}, "cloud", &drift, usual_drift(value), &read));
        assert_int_equal(read, value);
    }
}

static void references_follow_the_figures(void **state)
{
    const int32_t tuning = 0;
    KindProperty property;

    assert_true(kind_property(&cloud, &tuning, 1, &property));
    assert_string_equal(property.name, "path");
    assert_string_equal(property.type, "object");
    assert_false(kind_property(&cloud, &tuning, 2, &property));
}

int main(void)
{
    return RUN_TESTS(TEST(a_default_has_no_more_decimals_than_it_needs),
                     TEST(every_default_reads_back_as_itself), TEST(references_follow_the_figures));
}
