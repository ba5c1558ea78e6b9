#include "gfx/puppet.h"
#include "support/pack.h"

#define FRAME "<framerect left='0' top='0' right='16' bottom='20' delayNextFrame='9'"
#define PARTS                                       \
    "<animation name='arm'>" FRAME "/></animation>" \
    "<animation name='arm_damage2'>" FRAME "/></animation>"

static const Sheet *load(Loader *loader, const char *animations)
{
    pack_picture("hero.bmp", 64, 40);
    return sheet_load(
        loader, pack_write("hero.xml", test_format("<animations>%s</animations>", animations)));
}

/* Its third animation is two steps of ten ticks, and `ending` says what follows them. */
static const Sheet *waving(const char *ending)
{
    Loader *loader = pack_loader();
    const Sheet *sheet =
        load(loader, test_format(PARTS "<animation name='wave' %s>" FRAME
                                       "><piece name='arm' y='-8'/></framerect>" FRAME
                                       "><piece name='arm' x='20' y='-8' angle='90' size='2'/>"
                                       "</framerect></animation>",
                                 ending));

    assert_no_messages(loader->diag);
    return sheet;
}

static SheetPiece arm_after(const Sheet *sheet, int32_t ticks, int32_t facing)
{
    Puppet puppet = {&(SheetArt){.sheet = sheet}, animator_start(2), .facing = facing};

    animator_seek(&puppet.animator, &sheet->set, (int64_t)ticks * TIME_PER_TICK);
    return puppet_piece(&puppet, 0);
}

static void a_piece_eases_to_its_next_place_and_is_mirrored(void **state)
{
    const Sheet *sheet = waving("");
    const SheetPiece half = arm_after(sheet, 5, -1);

    assert_true(arm_after(sheet, 0, 1).x == 0 && arm_after(sheet, 1, 1).x < 1);
    assert_true(half.x == -10 && half.y == -8 && half.degrees == -45 && half.size == 1.5F);
}

static void the_last_step_leads_to_what_follows_it(void **state)
{
    assert_true(arm_after(waving(""), 15, 1).x == 20);
    assert_true(arm_after(waving("canLoop='true'"), 15, 1).x == 10);
    assert_true(arm_after(waving("next='arm'"), 15, 1).x == 20);
}

static void a_piece_is_damaged_only_where_the_sheet_has_that(void **state)
{
    const SheetPiece arm = arm_after(waving(""), 0, 1);

    assert_true(arm.animations[0] == 0 && arm.animations[1] == 0 && arm.animations[2] == 1);
}

static void a_piece_must_be_an_earlier_picture(void **state)
{
    static const char *const names[] = {"leg", "second", "first"};

    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        Loader *loader = pack_loader();

        assert_null(load(loader, test_format(PARTS "<animation name='first'>" FRAME
                                                   "><piece name='arm'/></framerect></animation>"
                                                   "<animation name='second'>" FRAME
                                                   "><piece name='%s'/></framerect></animation>",
                                             names[i])));
        assert_contains(loader->diag->text, test_format("the piece \"%s\" is unknown", names[i]));
    }
}

int main(void)
{
    return RUN_TESTS(TEST(a_piece_eases_to_its_next_place_and_is_mirrored),
                     TEST(the_last_step_leads_to_what_follows_it),
                     TEST(a_piece_is_damaged_only_where_the_sheet_has_that),
                     TEST(a_piece_must_be_an_earlier_picture));
}
