#include "support/pack.h"
#include "support/program.h"

static const char *small_sheet(void)
{
    pack_picture("hero.bmp", 20, 10);
    return pack_write("hero.xml",
                      "<animations><animation name='land' next='rest'>"
                      "<framerect left='0' top='0' right='10' bottom='10' delayNextFrame='1'/>"
                      "</animation><animation name='rest'>"
                      "<framerect left='10' top='0' right='20' bottom='9' delayNextFrame='2'/>"
                      "</animation></animations>");
}

static void it_lists_each_animation(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("sheet", small_sheet());

    assert_status(outcome, 0);
    assert_string_equal(outcome.out,
                        "{\"name\":\"land\",\"frames\":1,\"ms\":33.3333333333,\"loop\":false}\n"
                        "{\"name\":\"rest\",\"frames\":1,\"ms\":50,\"loop\":false}\n");
}

static void it_prints_a_line_for_each_tick_from_zero(void **state)
{
    const Outcome outcome =
        RUN_ROTORFALL("sheet", small_sheet(), "--animation", "rest", "--ticks", "4");

    assert_string_equal(outcome.out,
                        "{\"tick\":0,\"frame\":0,\"rect\":[10,0,10,9],\"finished\":false}\n"
                        "{\"tick\":1,\"frame\":0,\"rect\":[10,0,10,9],\"finished\":false}\n"
                        "{\"tick\":2,\"frame\":0,\"rect\":[10,0,10,9],\"finished\":false}\n"
                        "{\"tick\":3,\"frame\":0,\"rect\":[10,0,10,9],\"finished\":true}\n");
}

static void a_chain_names_the_animation_that_it_goes_on_to(void **state)
{
    assert_contains(RUN_ROTORFALL("sheet", small_sheet(), "--animation", "land").out,
                    "{\"tick\":2,\"frame\":0,\"rect\":[10,0,10,9],\"finished\":false,"
                    "\"animation\":\"rest\"}\n");
}

static void a_sprite_is_found_by_name_and_pictured(void **state)
{
    const Outcome outcome = RUN_ROTORFALL("sheet", "nut", "-o", scratch_path("nut.png"));

    assert_status(outcome, 0);
    assert_memory_equal(test_read(scratch_path("nut.png")), "\x89PNG", 4);
}

static void mistakes_have_their_exit_status(void **state)
{
    const Outcome misspelt = RUN_ROTORFALL("sheet", small_sheet(), "--animation", "lnad");

    assert_status(misspelt, 1);
    assert_contains(misspelt.err, "did you mean \"land\"");
    assert_status(RUN_ROTORFALL("sheet", scratch_path("gone.xml")), 1);
    assert_status(RUN_ROTORFALL("sheet", small_sheet(), "--ticks", "4"), 2);
}

int main(void)
{
    return RUN_TESTS(TEST(it_lists_each_animation), TEST(it_prints_a_line_for_each_tick_from_zero),
                     TEST(a_chain_names_the_animation_that_it_goes_on_to),
                     TEST(a_sprite_is_found_by_name_and_pictured),
                     TEST(mistakes_have_their_exit_status));
}
