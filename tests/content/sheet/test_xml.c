#include "content/sheet/sheet.h"
#include "support/pack.h"

#define FRAME "<framerect left='0' top='0' right='16' bottom='20'/>"

/* The sheet lies beside hero.bmp, which is 64x40. */
static const Sheet *load(Loader *loader, const char *xml)
{
    pack_picture("hero.bmp", 64, 40);
    return sheet_load(loader, pack_write("hero.xml", xml));
}

static const Sheet *good_sheet(const char *xml)
{
    Loader *loader = pack_loader();
    const Sheet *sheet = load(loader, xml);
    assert_no_messages(loader->diag);
    assert_non_null(sheet);
    return sheet;
}

static const char *refusal(const char *animations)
{
    Loader *loader = pack_loader();
    assert_null(load(loader, test_format("<animations>\n%s</animations>", animations)));
    return loader->diag->text;
}

static const AnimationStep *step(const Sheet *sheet, int32_t animation, int32_t index)
{
    return &sheet->set.animations[animation].steps[index];
}

static void a_plain_sheet_uses_the_image_with_its_own_name(void **state)
{
    const Sheet *sheet =
        good_sheet("<animations><animation name='idle' canLoop='true'>"
                   "<framerect top='0' left='0' bottom='38' right='30' delayNextFrame='10'/>"
                   "<framerect top='2' left='32' bottom='40' right='64'/>"
                   "</animation></animations>");
    const SheetFrame *second = &sheet->frames[0][1];

    assert_contains(second->image->path, "hero.bmp");
    assert_rect(second->source, 32, 2, 32, 38);
    assert_true(second->left == -16 && second->top == -38 && second->width == 32);
    assert_int_equal(step(sheet, 0, 0)->duration, 11 * TIME_PER_TICK);
    assert_int_equal(sheet->set.animations[0].duration, 12 * TIME_PER_TICK);
    assert_int_equal(step(sheet, 0, 0)->shape.kind, SHAPE_UNSET);
}

static void an_animation_holds_loops_or_chains(void **state)
{
    const Sheet *sheet = good_sheet("<ANIMATIONS><Animation name='a'>" FRAME "</Animation>"
                                    "<animation name='b' next='c'>" FRAME "</animation>"
                                    "<animation name='c' canloop='true'>" FRAME "</animation>"
                                    "</ANIMATIONS>");

    assert_int_equal(sheet->set.animations[0].end, ANIMATION_HOLD);
    assert_int_equal(sheet->set.animations[1].end, ANIMATION_CHAIN);
    assert_int_equal(sheet->set.animations[1].next, 2);
    assert_int_equal(sheet->set.animations[2].end, ANIMATION_LOOP);
}

static void the_innermost_scale_and_pivot_win(void **state)
{
    const Sheet *sheet = good_sheet(
        "<animations scale='2' pivotX='4' pivotY='10'><animation name='a' pivotX='6'>" FRAME
        "<framerect left='0' top='0' right='16' bottom='20' pivotY='0' scale='0.5'/>"
        "<collisionrect left='-2' top='2' right='10' bottom='20'/></animation></animations>");
    const SheetFrame *frames = sheet->frames[0];

    assert_true(frames[0].left == -3 && frames[0].top == -5 && frames[0].height == 10);
    assert_true(frames[1].left == -12 && frames[1].top == 0 && frames[1].height == 40);
    assert_box_pixels(step(sheet, 0, 0)->shape.box, -4, -4, 2, 5);
    assert_box_pixels(step(sheet, 0, 1)->shape.box, -16, 4, 8, 40);
}

static void a_frame_may_have_its_own_shape_and_event(void **state)
{
    const Sheet *sheet =
        good_sheet("<animations><animation name='a' shape='none' event='begin'>" FRAME FRAME
                   "<framerect left='0' top='0' right='16' bottom='20' event='hit'>"
                   "<collisionrect left='8' top='0' right='16' bottom='20'/></framerect>"
                   "</animation></animations>");

    assert_int_equal(step(sheet, 0, 0)->shape.kind, SHAPE_NONE);
    assert_int_equal(step(sheet, 0, 2)->shape.kind, SHAPE_BOX);
    assert_box_pixels(step(sheet, 0, 2)->shape.box, 0, -20, 8, 0);
    assert_string_equal(step(sheet, 0, 0)->event, "begin");
    assert_null(step(sheet, 0, 1)->event);
    assert_string_equal(step(sheet, 0, 2)->event, "hit");
}

static void a_frame_with_an_image_and_no_edges_is_all_of_it(void **state)
{
    pack_picture("art/one.bmp", 7, 9);
    Loader *loader = pack_loader();
    const Sheet *sheet = sheet_load(
        loader,
        pack_write("loose.xml", "<animations><animation name='a'>"
                                "<framerect image='art\\one.bmp'/></animation></animations>"));

    assert_no_messages(loader->diag);
    assert_rect(sheet->frames[0][0].source, 0, 0, 7, 9);
}

static void an_image_that_is_not_there_gives_way_to_the_sheets_own(void **state)
{
    Loader *loader = pack_loader();
    const Sheet *sheet = load(loader, "<animations image='old.png'><animation name='a'>" FRAME
                                      "</animation></animations>");

    assert_contains(sheet->frames[0][0].image->path, "hero.bmp");
    assert_message(loader->diag, "warning: there is no image \"old.png\", so hero.bmp is used");
}

static void a_packs_picture_comes_before_the_games_in_another_format(void **state)
{
    pack_picture("sprites/nut.bmp", 16, 20);
    const char *path = pack_write("sprites/nut.xml", "<animations><animation name='a'>" FRAME
                                                     "</animation></animations>");

    assert_contains(sheet_load(pack_loader(), path)->frames[0][0].image->path, "nut.bmp");
}

static const Shape *mask_at_scale(const char *scale)
{
    pack_picture("dot.bmp", 8, 4);
    pack_drawing("mask.bmp", 8,
                 "####...."
                 "####...."
                 "####.#.."
                 "####.###");
    const Sheet *sheet = good_sheet(
        test_format("<animations image='dot.bmp' scale='%s'><animation name='a' mask='mask.bmp'>"
                    "<framerect left='4' top='0' right='8' bottom='4'/>"
                    "<framerect left='4' top='0' right='8' bottom='2'/></animation></animations>",
                    scale));
    assert_int_equal(step(sheet, 0, 0)->shape.kind, SHAPE_MASK);
    assert_int_equal(step(sheet, 0, 1)->shape.kind, SHAPE_NONE);
    return &step(sheet, 0, 0)->shape;
}

static void a_mask_is_cut_out_like_its_frame_and_cropped(void **state)
{
    const Shape *shape = mask_at_scale("1");

    assert_box_pixels(shape->box, -1, -2, 2, 0);
    assert_memory_equal(shape->mask, "\1\0\0\1\1\1", 6);
}

static void a_mask_is_brought_to_world_size(void **state)
{
    const Shape *shrunk = mask_at_scale("2");
    const Shape *enlarged = mask_at_scale("0.5");

    assert_box_pixels(shrunk->box, -1, -1, 1, 0);
    assert_memory_equal(shrunk->mask, "\1\1", 2);
    assert_box_pixels(enlarged->box, -2, -4, 4, 0);
    assert_memory_equal(enlarged->mask, "\1\1\0\0\0\0\1\1\0\0\0\0\1\1\1\1\1\1\1\1\1\1\1\1", 24);
}

static void a_mask_must_be_the_size_of_its_picture(void **state)
{
    pack_picture("small.bmp", 8, 8);

    assert_contains(refusal("<animation name='a' mask='small.bmp'>" FRAME "</animation>"),
                    "the mask small.bmp is 8x8 but its picture hero.bmp is 64x40");
}

static void huge_masks_are_refused(void **state)
{
    pack_picture("wide.bmp", 200, 200);
    pack_drawing("white.bmp", 200, test_format("#%39998s#", ""));

    assert_contains(refusal("<animation name='a' scale='0.015625' mask='white.bmp'>"
                            "<framerect image='wide.bmp'/></animation>"),
                    "masks have more than 128000000 pixels");
}

static void unknown_names_are_warnings_with_the_nearest(void **state)
{
    Loader *loader = pack_loader();

    assert_non_null(load(loader,
                         "<animations xmlns:a='b'>\n<animation name='a' canLop='true'>" FRAME
                         "\n<colisionrect/></animation></animations>"));
    assert_message(
        loader->diag,
        ":2: warning: unknown attribute \"canLop\" is ignored; did you mean \"canLoop\"");
    assert_message(loader->diag, ":3: warning: unknown element \"colisionrect\" is ignored; did "
                                 "you mean \"collisionrect\"");
    assert_int_equal(loader->diag->warnings, 2);
}

static void a_loop_with_a_next_is_a_warning(void **state)
{
    Loader *loader = pack_loader();
    const Sheet *sheet =
        load(loader, "<animations><animation name='a' canLoop='true' next='a'>" FRAME
                     "</animation></animations>");

    assert_int_equal(sheet->set.animations[0].end, ANIMATION_LOOP);
    assert_message(loader->diag, "never goes on");
}

static void one_pass_reports_every_problem(void **state)
{
    const char *text =
        refusal("<animation name='run' next='idel'>\n"
                "<framerect left='60' top='0' right='70' bottom='20'/>\n"
                "<framerect left='0' top='0' right='9' bottom='9' delayNextFrame='-1'/>\n"
                "<framerect left='9' top='0' right='9' bottom='9'/>\n"
                "<framerect left='0' top='0' right='9'/></animation>\n"
                "<animation name='idle'/>\n"
                "<animation name='run' shape='round'>" FRAME "</animation>\n"
                "<animation scale='0'><framerect image='gone.png'/></animation>");

    assert_contains(text, ":2: error: \"next\" of animation \"run\" leads nowhere");
    assert_contains(text, "did you mean \"idle\"?");
    assert_contains(text, ":3: error: the frame is outside its image: it covers 60,0 to 70,20");
    assert_contains(text, ":4: error: the frame has no duration");
    assert_contains(text, ":5: error: <framerect> is empty");
    assert_contains(text, ":6: error: <framerect> has no \"bottom\"");
    assert_contains(text, ":7: error: animation \"idle\" has no frames");
    assert_contains(text, ":8: error: there is already an animation \"run\", on line 2");
    assert_contains(text, ":8: error: unknown shape \"round\"");
    assert_contains(text, ":9: error: the animation has no name");
    assert_contains(text, "scale");
    assert_contains(text, "cannot find \"gone.png\"");
}

static void two_shapes_in_one_place_are_refused(void **state)
{
    assert_contains(refusal("<animation name='a' shape='none'>" FRAME
                            "<collisionrect left='0' top='0' right='1' bottom='1'/></animation>"),
                    "has 2 collision shapes");
}

static void other_files_are_named_for_what_they_are(void **state)
{
    Loader *loader = pack_loader();

    assert_null(sheet_load(loader, pack_write("a.xml", "<map/>")));
    assert_null(sheet_load(loader, pack_write("b.xml", "<animations/>")));
    assert_null(sheet_load(loader, "hero.aseprite"));
    assert_null(sheet_load(loader, pack_write("c.xml", "<animations><animation name='a'>" FRAME
                                                       "</animation></animations>")));
    assert_null(sheet_load_named(loader, (Place){0}, "ghost"));
    assert_message(loader->diag, "it starts with <map>");
    assert_message(loader->diag, "the sheet has no animations");
    assert_message(loader->diag, "Export Sprite Sheet");
    assert_message(loader->diag, "the sheet has no image");
    assert_message(loader->diag, "add sprites/ghost.xml");
}

static void a_broken_image_fails_every_sheet_that_uses_it(void **state)
{
    Loader *loader = pack_loader();
    pack_write("bad.png", "not a picture");
    const char *path =
        pack_write("bad.xml", "<animations><animation name='a'>" FRAME "</animation></animations>");

    assert_null(sheet_load(loader, path));
    assert_null(sheet_load(loader, path));
}

static void limits_are_refused_by_name(void **state)
{
    assert_contains(refusal(pack_repeat("<animation name='a#'>" FRAME "</animation>", 4097)),
                    "more than 4096 animations");
    assert_contains(
        refusal(test_format("<animation name='a'>%s</animation>", pack_repeat(FRAME, 65536))),
        "more than 65535 steps in one animation");
    assert_contains(refusal(test_format("<animation name='%101s'>" FRAME "</animation>", "a")),
                    "more than 100 letters");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_plain_sheet_uses_the_image_with_its_own_name),
        TEST(an_animation_holds_loops_or_chains), TEST(the_innermost_scale_and_pivot_win),
        TEST(a_frame_may_have_its_own_shape_and_event),
        TEST(a_frame_with_an_image_and_no_edges_is_all_of_it),
        TEST(an_image_that_is_not_there_gives_way_to_the_sheets_own),
        TEST(a_packs_picture_comes_before_the_games_in_another_format),
        TEST(a_mask_is_cut_out_like_its_frame_and_cropped), TEST(a_mask_is_brought_to_world_size),
        TEST(a_mask_must_be_the_size_of_its_picture), TEST(huge_masks_are_refused),
        TEST(unknown_names_are_warnings_with_the_nearest), TEST(a_loop_with_a_next_is_a_warning),
        TEST(one_pass_reports_every_problem), TEST(two_shapes_in_one_place_are_refused),
        TEST(other_files_are_named_for_what_they_are),
        TEST(a_broken_image_fails_every_sheet_that_uses_it), TEST(limits_are_refused_by_name));
}
