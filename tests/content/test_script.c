#include "content/script.h"
#include "support/pack.h"

static Script good_script(const char *text)
{
    Loader *loader = pack_loader();
    Script script;
    assert_true(script_load(loader, scratch_write("run.txt", text), &script));
    return script;
}

static const Diagnostics *refusal(const char *text)
{
    Loader *loader = pack_loader();
    Script script;
    assert_false(script_load(loader, scratch_write("run.txt", text), &script));
    return loader->diag;
}

static void a_line_is_ticks_and_then_buttons(void **state)
{
    const Script script = good_script("\xef\xbb\xbf# a run\r\n30 Right\tJUMP\r\n\r\n0 fire\r\n"
                                      "10# rest\r\n 1 left up down fire, retry");

    assert_int_equal(script.count, 3);
    assert_int_equal(script.holds[0].ticks, 30);
    assert_int_equal(script.holds[0].buttons, BUTTON_RIGHT | BUTTON_JUMP);
    assert_int_equal(script.holds[1].buttons, 0);
    assert_int_equal(script.holds[2].buttons,
                     BUTTON_LEFT | BUTTON_UP | BUTTON_DOWN | BUTTON_FIRE | BUTTON_RETRY);
}

static void an_empty_script_is_fine(void **state)
{
    assert_int_equal(good_script("").count, 0);
}

static void every_bad_line_is_reported(void **state)
{
    const Diagnostics *diag = refusal("5 rihgt\nright 5\n-3\n1.5 jump\n");

    assert_message(diag, "run.txt:1: error: unknown button \"rihgt\"; did you mean \"right\"");
    assert_message(diag, "run.txt:2: error: \"right\" is not a number of ticks");
    assert_int_equal(diag->errors, 4);
}

static void a_script_may_last_a_day_and_no_longer(void **state)
{
    assert_int_equal(good_script("5183999\n1 jump").count, 2);
    assert_message(refusal("5184000\n1 jump"), ":2: error: the script is longer than 24 hours");
    assert_message(refusal("99999999999999999999999 right"), "longer than 24 hours");
}

int main(void)
{
    return RUN_TESTS(TEST(a_line_is_ticks_and_then_buttons), TEST(an_empty_script_is_fine),
                     TEST(every_bad_line_is_reported), TEST(a_script_may_last_a_day_and_no_longer));
}
