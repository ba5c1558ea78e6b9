/* A pack may repaint one of release 1's images, and leave the game's sheet to describe it. */
#include "content/sheet/sheet.h"
#include "support/pack.h"

typedef struct Released {
    const char *name;
    int32_t width, height; /* Of its image in release 1. */
    int32_t animations;
    const char *later; /* One that it has gained. */
} Released;

static const Released extended[] = {
    {"robot", 1824, 1176, 17, "dive"},       {"rotor", 816, 300, 3, "thrown"},
    {"checkpoint", 798, 390, 3, "air_idle"}, {"shielder", 868, 510, 4, "bare_walk"},
    {"diver", 810, 422, 3, "bare_fly"},      {"bomber", 940, 314, 2, "bare_fly"},
};

static const Sheet *load(Loader *loader, const char *name)
{
    return sheet_load_named(loader, (Place){0}, name);
}

static const Sheet *good_sheet(const char *name)
{
    Loader *loader = pack_loader();
    const Sheet *sheet = load(loader, name);

    assert_no_messages(loader->diag);
    assert_non_null(sheet);
    return sheet;
}

static void a_released_image_leaves_out_only_the_later_animations(void **state)
{
    for (const Released *each = extended; each < extended + COUNT_OF(extended); each++) {
        assert_true(animation_find(&good_sheet(each->name)->set, each->later) >= 0);
        pack_picture(test_format("sprites/%s.png", each->name), each->width, each->height);

        const Sheet *sheet = good_sheet(each->name);
        assert_int_equal(sheet->set.count, each->animations);
        assert_int_equal(animation_find(&sheet->set, each->later), -1);
    }
}

static void a_whole_repaint_keeps_every_animation(void **state)
{
    const Sheet *robot = good_sheet("robot");
    const Sheet *shielder = good_sheet("shielder");
    const Image *image = robot->frames[0][0].image;

    pack_picture("sprites/robot.png", image->width, image->height);
    pack_picture("sprites/shielder.png", 868, 510);
    pack_picture("sprites/shielder_bare.png", 868, 510);
    assert_int_equal(good_sheet("robot")->set.count, robot->set.count);
    assert_int_equal(good_sheet("shielder")->set.count, shielder->set.count);
}

static void an_image_too_small_for_a_released_animation_is_an_error(void **state)
{
    Loader *loader = pack_loader();

    pack_picture("sprites/robot.png", 1824, 1175);
    assert_null(load(loader, "robot"));
    assert_contains(loader->diag->text, "the frame is outside its image");
}

static void a_packs_own_sheet_must_fit_its_image(void **state)
{
    Loader *loader = pack_loader();

    scratch_write("sprites/robot.xml", test_read("assets/sprites/robot.xml"));
    pack_picture("sprites/robot.png", 1824, 1176);
    assert_null(load(loader, "robot"));
    assert_contains(loader->diag->text, "the frame is outside its image");
}

int main(void)
{
    return RUN_TESTS(TEST(a_released_image_leaves_out_only_the_later_animations),
                     TEST(a_whole_repaint_keeps_every_animation),
                     TEST(an_image_too_small_for_a_released_animation_is_an_error),
                     TEST(a_packs_own_sheet_must_fit_its_image));
}
