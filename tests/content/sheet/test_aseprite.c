#include "content/sheet/sheet.h"
#include "support/pack.h"

#define FRAME(x, ms) "{'frame': {'x': " #x ", 'y': 0, 'w': 10, 'h': 10}, 'duration': " #ms "}"
#define THREE_FRAMES "[" FRAME(0, 100) "," FRAME(10, 50) "," FRAME(20, 25) "]"
#define TRIMMED_FRAME                                              \
    "[{'frame': {'x': 0, 'y': 0, 'w': 10, 'h': 8}, 'duration': 9," \
    "'spriteSourceSize': {'x': 4, 'y': 6, 'w': 10, 'h': 8}, 'sourceSize': {'w': 32, 'h': 16}}]"

/* The export lies beside hero.bmp, which is 30x10. */
static const Sheet *load(Loader *loader, const char *frames, const char *meta)
{
    pack_picture("hero.bmp", 30, 10);
    return sheet_load(
        loader, pack_write("hero.json", test_format("{'frames': %s, 'meta': {%s}}", frames, meta)));
}

static const Sheet *good_sheet(const char *frames, const char *meta)
{
    Loader *loader = pack_loader();
    const Sheet *sheet = load(loader, frames, meta);
    assert_no_messages(loader->diag);
    assert_non_null(sheet);
    return sheet;
}

static const char *refusal(const char *frames, const char *meta)
{
    Loader *loader = pack_loader();
    assert_null(load(loader, frames, meta));
    return loader->diag->text;
}

/* The first animation's frames, such as "0121 loops". */
static const char *order_of(const Sheet *sheet)
{
    static const char *const endings[] = {"holds", "loops", "chains"};
    const char *text = "";
    for (int32_t i = 0; i < sheet->set.animations[0].step_count; i++)
        text = test_format("%s%d", text, sheet->frames[0][i].source.x / 10);
    return test_format("%s %s", text, endings[sheet->set.animations[0].end]);
}

static const char *played(const char *tag)
{
    return order_of(good_sheet(THREE_FRAMES, test_format("'frameTags': [{'name': 'a', %s}]", tag)));
}

static void a_sheet_without_tags_is_one_loop_named_default(void **state)
{
    const Sheet *sheet = good_sheet(THREE_FRAMES, "");

    assert_string_equal(sheet->set.animations[0].name, "default");
    assert_string_equal(order_of(sheet), "012 loops");
    assert_int_equal(sheet->set.animations[0].duration, 175 * TIME_PER_MILLISECOND);
}

static void a_hash_keeps_the_order_of_the_file(void **state)
{
    const char *frames =
        "{'h 9': " FRAME(0, 1) ", 'h 10': " FRAME(10, 1) ", 'a': " FRAME(20, 1) "}";

    assert_string_equal(order_of(good_sheet(frames, "")), "012 loops");
}

static void there_are_four_directions(void **state)
{
    assert_string_equal(played("'from': 1, 'to': 2, 'direction': 'forward'"), "12 loops");
    assert_string_equal(played("'from': 0, 'to': 2, 'direction': 'reverse'"), "210 loops");
    assert_string_equal(played("'from': 0, 'to': 2, 'direction': 'pingpong'"), "0121 loops");
    assert_string_equal(played("'from': 0, 'to': 2, 'direction': 'pingpong_reverse'"),
                        "2101 loops");
    assert_string_equal(played("'from': 0, 'to': 1, 'direction': 'pingpong'"), "01 loops");
    assert_string_equal(played("'from': 1, 'to': 1, 'direction': 'pingpong'"), "1 loops");
}

static void each_direction_of_a_ping_pong_is_one_repeat(void **state)
{
    const char *tag = "'from': 0, 'to': 2, 'direction': 'pingpong', 'repeat'";

    assert_string_equal(played(test_format("%s: '1'", tag)), "012 holds");
    assert_string_equal(played(test_format("%s: '2'", tag)), "01210 holds");
    assert_string_equal(played(test_format("%s: 3", tag)), "0121012 holds");
    assert_string_equal(played(test_format("%s: '0'", tag)), "0121 loops");
    assert_string_equal(played("'from': 1, 'to': 2, 'repeat': '2'"), "1212 holds");
    assert_string_equal(played("'from': 1, 'to': 1, 'direction': 'pingpong', 'repeat': '2'"),
                        "11 holds");
}

static void a_tag_with_a_next_plays_once_and_chains(void **state)
{
    assert_string_equal(played("'from': 0, 'to': 2, 'data': 'landing, next=a'"), "012 chains");
    assert_string_equal(played("'from': 0, 'to': 2, 'direction': 'pingpong', 'data': 'next=a'"),
                        "01210 chains");
}

static void tags_may_point_past_the_exported_frames(void **state)
{
    Loader *loader = pack_loader();
    const Sheet *sheet =
        load(loader, THREE_FRAMES,
             "'frameTags': [{'name': 'a', 'from': 1, 'to': 5},"
             "{'name': 'b', 'from': 6, 'to': 7}, {'name': 'a', 'from': 0, 'to': 0}]");

    assert_int_equal(sheet->set.count, 1);
    assert_string_equal(order_of(sheet), "12 loops");
    assert_message(loader->diag,
                   "\"a\" runs to frame 6 but only 3 were exported, so it is cut short");
    assert_message(loader->diag, "so it is left out");
    assert_message(loader->diag, "a second tag \"a\", from frame 1, is ignored");
}

static void a_trimmed_frame_keeps_its_place_on_the_canvas(void **state)
{
    const SheetFrame *frame = &good_sheet(TRIMMED_FRAME, "")->frames[0][0];

    assert_true(frame->left == -12 && frame->top == -10);
    assert_true(frame->width == 10 && frame->height == 8);
}

static void inner_padding_does_not_move_the_picture(void **state)
{
    const Sheet *sheet = good_sheet("[{'frame': {'x': 0, 'y': 0, 'w': 10, 'h': 10}, 'duration': 9,"
                                    "'spriteSourceSize': {'x': 0, 'y': 0, 'w': 8, 'h': 8},"
                                    "'sourceSize': {'w': 8, 'h': 8}}]",
                                    "");

    assert_true(sheet->frames[0][0].left == -5 && sheet->frames[0][0].top == -9);
}

static void slices_are_on_the_canvas_and_a_pivot_is_relative_to_its_slice(void **state)
{
    const Sheet *sheet = good_sheet(
        TRIMMED_FRAME, "'slices': [{'name': 'Hitbox', 'data': 'scale=0.5', 'keys': [{'frame': 0,"
                       "'bounds': {'x': 5, 'y': 7, 'w': 6, 'h': 4}, 'pivot': {'x': 2, 'y': 4}}]}]");

    assert_true(sheet->frames[0][0].left == -6 && sheet->frames[0][0].top == -10);
    assert_box_pixels(sheet->set.animations[0].steps[0].shape.box, -4, -8, 8, 0);
}

static void a_slice_named_pivot_wins_and_means_its_centre(void **state)
{
    const Sheet *sheet = good_sheet(
        THREE_FRAMES,
        "'slices': [{'name': 'gun', 'keys': [{'frame': 0, 'pivot': {'x': 9, 'y': 9},"
        "'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]},"
        "{'name': 'pivot', 'keys': [{'frame': 0, 'bounds': {'x': 2, 'y': 4, 'w': 2, 'h': 2}}]}]");

    assert_true(sheet->frames[0][2].left == -3 && sheet->frames[0][2].top == -5);
}

static void a_slice_key_holds_until_the_next(void **state)
{
    const Sheet *sheet =
        good_sheet(THREE_FRAMES, "'slices': [{'name': 'hitbox', 'data': 'event=clank', 'keys': ["
                                 "{'frame': 0, 'bounds': {'x': 0, 'y': 0, 'w': 5, 'h': 10}},"
                                 "{'frame': 2, 'bounds': {'x': 0, 'y': 0, 'w': 0, 'h': 0}},"
                                 "{'frame': 9, 'bounds': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]}]");
    const AnimationStep *steps = sheet->set.animations[0].steps;

    assert_box_pixels(steps[1].shape.box, -5, -10, 0, 0);
    assert_int_equal(steps[2].shape.kind, SHAPE_NONE);
    assert_null(steps[1].event);
    assert_string_equal(steps[2].event, "clank");
}

static void a_cels_notes_come_before_its_tags_and_the_sheets(void **state)
{
    pack_drawing("the mask.bmp", 30, test_format("%20s#%279s", "", ""));
    const Sheet *sheet = good_sheet(
        THREE_FRAMES, "'frameTags': [{'name': 'a', 'from': 0, 'to': 2,"
                      "'data': 'shape=none event=go scale=1'}, {'name': 'b', 'from': 0, 'to': 0}],"
                      "'layers': [{'name': 'body', 'data': 'scale=2', 'cels': ["
                      "{'frame': 2, 'data': 'event=step; mask=\\'the mask.bmp\\''}]}]");
    const AnimationStep *steps = sheet->set.animations[0].steps;

    assert_string_equal(steps[0].event, "go");
    assert_null(steps[1].event);
    assert_string_equal(steps[2].event, "step");
    assert_int_equal(steps[1].shape.kind, SHAPE_NONE);
    assert_box_pixels(steps[2].shape.box, -5, -10, -4, -9);
    assert_true(sheet->frames[0][0].width == 10 && sheet->frames[1][0].width == 5);
}

static void notes_that_mean_nothing_are_warnings(void **state)
{
    Loader *loader = pack_loader();

    assert_non_null(load(loader, THREE_FRAMES,
                         "'layers': [{'name': 'body', 'data': 'scael=2 next=a event=b mask='}]"));
    assert_message(loader->diag,
                   "\"scael=\" on layer \"body\" is ignored; did you mean \"scale=\"");
    assert_message(loader->diag, "put it on a tag");
    assert_message(loader->diag, "put it on a cel");
    assert_message(loader->diag, "write name=value");
}

static void an_absolute_windows_path_finds_the_image_beside_the_sheet(void **state)
{
    pack_picture("strip.bmp", 30, 10);
    const Sheet *sheet = good_sheet(THREE_FRAMES, "'image': 'C:\\\\Users\\\\me\\\\strip.bmp'");

    assert_contains(sheet->frames[0][0].image->path, "strip.bmp");
}

static void each_frame_may_be_an_image_of_its_own(void **state)
{
    pack_picture("run1.bmp", 10, 8);
    pack_picture("run2.bmp", 32, 16);
    const char *frame = "{'frame': {'x': 40, 'y': 0, 'w': 10, 'h': 8}, 'duration': 9,"
                        "'spriteSourceSize': {'x': 4, 'y': 6, 'w': 10, 'h': 8},"
                        "'sourceSize': {'w': 32, 'h': 16}}";
    const char *json = test_format("{'frames': {'run1.bmp': %s, 'run2.bmp': %s}}", frame, frame);
    const SheetFrame *frames = sheet_load(pack_loader(), pack_write("run.json", json))->frames[0];

    assert_rect(frames[0].source, 0, 0, 10, 8);
    assert_true(frames[0].left == -12 && frames[0].top == -10);
    assert_rect(frames[1].source, 0, 0, 32, 16);
    assert_true(frames[1].left == -16 && frames[1].top == -16);
}

static void one_pass_reports_every_problem(void **state)
{
    const char *text = refusal(
        "[" FRAME(25, 9) "," FRAME(0, 0) ", {'rotated': true, 'duration': 1}, {}, 7]",
        "'frameTags': [{'name': 'a', 'from': 0, 'to': 1, 'direction': 'pinpong', 'repeat': 'x'},"
        "{'name': 'b', 'from': 0, 'to': 1, 'data': 'next=c scale=0 shape=box'},"
        "{'name': 'back', 'from': 1, 'to': 0}, {'from': 0, 'to': 0}]");

    assert_contains(text, "frame 1 is outside its image");
    assert_contains(text, "frame 2 has a duration of zero");
    assert_contains(text, "frame 3 is rotated");
    assert_contains(text, "frame 4 has no \"duration\"");
    assert_contains(text, "frame 5 is not an object");
    assert_contains(text, "did you mean \"pingpong\"");
    assert_contains(text, "\"repeat\" of tag \"a\" is \"x\"");
    assert_contains(text, "there is no animation \"c\"");
    assert_contains(text, "tag \"b\" says scale=0");
    assert_contains(text, "tag \"b\" says shape=box");
    assert_contains(text, "tag \"back\" ends before it starts");
    assert_contains(text, "tag 4 has no \"name\"");
}

static void a_file_without_frames_is_no_sheet(void **state)
{
    assert_contains(refusal("[]", ""), "this is not an Aseprite sheet");
}

static void repeats_cannot_unroll_past_the_limits(void **state)
{
    const char *tags = pack_repeat("{'name': 'a#', 'from': 0, 'to': 2, 'repeat': '20000'},", 5);

    assert_contains(refusal(THREE_FRAMES,
                            "'frameTags': [{'name': 'a', 'from': 0, 'to': 2, 'repeat': '65535'}]"),
                    "more than 65535 steps in one animation");
    assert_contains(refusal(THREE_FRAMES, test_format("'frameTags': [%s {}]", tags)),
                    "more than 262144 steps in the sheet");
    assert_contains(refusal(test_format("[%s 0]", pack_repeat("0,", 65535)), ""),
                    "more than 65535 frames");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_sheet_without_tags_is_one_loop_named_default),
        TEST(a_hash_keeps_the_order_of_the_file), TEST(there_are_four_directions),
        TEST(each_direction_of_a_ping_pong_is_one_repeat),
        TEST(a_tag_with_a_next_plays_once_and_chains),
        TEST(tags_may_point_past_the_exported_frames),
        TEST(a_trimmed_frame_keeps_its_place_on_the_canvas),
        TEST(inner_padding_does_not_move_the_picture),
        TEST(slices_are_on_the_canvas_and_a_pivot_is_relative_to_its_slice),
        TEST(a_slice_named_pivot_wins_and_means_its_centre), TEST(a_slice_key_holds_until_the_next),
        TEST(a_cels_notes_come_before_its_tags_and_the_sheets),
        TEST(notes_that_mean_nothing_are_warnings),
        TEST(an_absolute_windows_path_finds_the_image_beside_the_sheet),
        TEST(each_frame_may_be_an_image_of_its_own), TEST(one_pass_reports_every_problem),
        TEST(a_file_without_frames_is_no_sheet), TEST(repeats_cannot_unroll_past_the_limits));
}
