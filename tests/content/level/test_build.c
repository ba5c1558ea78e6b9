#include "content/level/build.h"
#include "content/map_file.h"
#include "content/tuning.h"
#include "support/pack.h"

#define EXIT "<object id='2' type='exit' x='360' y='160'/>"
#define WITH(properties) "><properties>" properties "</properties></object>"

typedef struct Built {
    bool fine;
    Level level;
    const Diagnostics *diag;
} Built;

static const Built *build_file(const char *path, bool strict)
{
    Loader *loader = pack_loader();
    Built *built = ARENA_NEW(test_arena(), Built, 1);
    const int32_t *figures[KIND_COUNT];
    const Sheet *sheets[KIND_LIMIT];
    Blueprint blueprint;
    assert_non_null(built);
    assert_true(tuning_load(loader, RULES_STANDARD, figures));
    assert_true(map_file_load(loader, path, &blueprint));
    built->diag = loader->diag;
    built->fine = level_build(loader, &(LevelRecipe){&blueprint, figures, strict, RULES_STANDARD},
                              &built->level, sheets);
    return built;
}

static const Built *build(const char *objects)
{
    return build_file(pack_map("a.tmx", objects, ""), false);
}

static const Built *build_text(const char *rows)
{
    return build_file(scratch_write("a.txt", rows), false);
}

static const Level *good(const Built *built)
{
    assert_no_messages(built->diag);
    assert_true(built->fine);
    return &built->level;
}

static const char *refusal(const Built *built)
{
    assert_false(built->fine);
    return built->diag->text;
}

static int32_t figure_of(const Spawn *spawn, const char *name)
{
    return spawn->figures[tuning_find(kinds[spawn->kind], name)->index];
}

static void objects_stand_at_their_bottom_centre_with_scenery_last(void **state)
{
    const Level *level = good(build("<object id='3' type='sign' x='100' y='160'" WITH(
        "<property name='text' value='Hi'/>") "<object id='4' type='nut' x='100' y='20' width='20' "
                                              "height='30'/>"
                                              "<object id='5' type='nut' x='150' y='90'><polyline "
                                              "points='10,0 90,0'/></object>"
                                              "<object id='6' name='a note' x='-900' "
                                              "y='0'/>" START_AND_EXIT));
    const Spawn *spawns = level->spawns;

    assert_int_equal(level->spawn_count, 4);
    assert_true(level->start.x == PX(60) && level->start.y == PX(160));
    assert_true(spawns[0].x == PX(110) && spawns[0].y == PX(50));
    assert_box_pixels(spawns[1].area, 140, 50, 180, 90);
    assert_string_equal(spawns[3].text, "Hi");
    assert_false(level->right_edge_wins);
}

static void a_terrain_class_stamps_the_nearest_cells(void **state)
{
    const Level *level =
        good(build(START_AND_EXIT "<object type='crate' x='117' y='38' width='86' height='45'/>"
                                  "<object type='oneway' x='360' y='41' width='900' height='6'/>"));

    assert_memory_equal(
        level->cells + 10,
        ((uint8_t[]){0, 0, 0, TERRAIN_CRATE, TERRAIN_CRATE, 0, 0, 0, 0, TERRAIN_ONEWAY}), 10);
    assert_int_equal(level->crate_count, 2);
}

static void properties_change_one_object_only(void **state)
{
    const Level *level = good(build("<object type='heliboy' x='100' y='80'" WITH(
        "<property name='health' value='9'/><property name='speed' value='2.5'/>"
        "<property name='chain' value='true'/>") "<object type='heliboy' x='200' "
                                                 "y='80'/>" START_AND_EXIT));

    assert_int_equal(figure_of(&level->spawns[0], "health"), 9);
    assert_int_equal(figure_of(&level->spawns[0], "speed"), PX(5) / 2);
    assert_int_equal(figure_of(&level->spawns[0], "chain"), 1);
    assert_int_equal(figure_of(&level->spawns[1], "chain"), 0);
    assert_ptr_equal(level->spawns[1].figures, level->kind_data[KIND_HELIBOY].figures);
}

static const Built *build_platform(const char *path)
{
    return build(
        test_format("<object id='5' type='platform' x='100' y='80'><properties>"
                    "<property name='path' type='object' value='%s'/></properties></object>"
                    "<object id='3' x='40' y='20'><polygon points='0,0 80,0 80,40'/>"
                    "</object>" START_AND_EXIT,
                    path));
}

static void a_path_is_an_objects_own_line_or_one_that_it_refers_to(void **state)
{
    const Spawn *own = good(build("<object type='platform' x='100' y='80'>"
                                  "<polyline points='0,0 60,0'/></object>" START_AND_EXIT))
                           ->spawns;
    const Spawn *referring = good(build_platform("3"))->spawns;

    assert_true(own->path_count == 2 && own->path[1].x == PX(160) && !own->path_closed);
    assert_true(referring->path_count == 3 && referring->path_closed);
    assert_true(referring->path[2].x == PX(120) && referring->path[2].y == PX(60));
    assert_null(good(build_platform("0"))->spawns->path);
    assert_contains(refusal(build_platform("77")), "is 77, which is no object's id");
    assert_contains(refusal(build_platform("2")), "is object 2, which is not a line");
}

static void a_path_has_a_limit_of_corners(void **state)
{
    const char *points = "0,0";

    for (int32_t i = 0; i < PATH_CORNER_LIMIT; i++)
        points = test_format("%s %d,0", points, i);
    assert_contains(refusal(build(test_format("<object type='platform' x='100' y='80'>"
                                              "<polyline points='%s'/></object>" START_AND_EXIT,
                                              points))),
                    "has 257 corners; give it 256 at most");
}

static const Built *build_door(const char *reference)
{
    return build(
        test_format("<object id='5' type='door' x='200' y='80'><properties>"
                    "<property name='switch' type='object' value='%s'/></properties></object>"
                    "<object id='6' type='switch' x='100' y='80'/>"
                    "<object id='7' type='switch' x='240' y='80'/>" START_AND_EXIT,
                    reference));
}

static void a_door_takes_the_switch_that_it_refers_to_or_else_the_nearest(void **state)
{
    assert_int_equal(good(build_door("6"))->spawns->control->x, PX(100));
    assert_int_equal(good(build_door("0"))->spawns->control->x, PX(240));
    assert_contains(refusal(build_door("2")), "is object 2, which is not a switch");
    assert_contains(refusal(build_door("77")), "is 77, which is not a switch");
    assert_contains(refusal(build("<object type='door' x='200' y='80'/>" START_AND_EXIT)),
                    "has no switch");
}

static void one_pass_reports_every_bad_object(void **state)
{
    const char *text = refusal(
        build("<object id='3' type='helliboy' x='100' y='80'/>"
              "<object id='4' type='robot' x='100' y='80'/>"
              "<object id='5' type='solid' x='0' y='0'><polygon points='0,0 9,9 0,9'/></object>"
              "<object id='6' type='heliboy' x='100' y='80'" WITH(
                  "<property name='helth' value='1'/><property name='speed' value='fast'/>"
                  "<property name='health' value='-1'/>")));

    assert_contains(text,
                    ":4: error: unknown kind \"helliboy\" on object 3; did you mean \"heliboy\"");
    assert_contains(text, "make it a \"start\"");
    assert_contains(text, "cannot be terrain");
    assert_contains(
        text, "unknown property \"helth\" on the heliboy (object 6); did you mean \"health\"");
    assert_contains(text, "\"speed\" of the heliboy (object 6) is fast");
    assert_contains(text, "\"health\" of the heliboy (object 6) is -1");
    assert_contains(text, "the map has no start");
    assert_contains(text, "the map has no exit");
}

static void a_tile_object_of_an_unknown_class_stays_a_prop(void **state)
{
    pack_picture("tile.bmp", 40, 40);
    const Built *built = build_file(
        pack_write("a.tmx", "<map width='10' height='5' tilewidth='40' tileheight='40'>"
                            "<tileset firstgid='1' tilewidth='40' tileheight='40'>"
                            "<image source='tile.bmp'/></tileset><objectgroup>" START_AND_EXIT
                            "<object type='bush' gid='1' x='0' y='40' width='40' height='40'/>"
                            "</objectgroup></map>"),
        true);

    assert_message(built->diag, "warning: unknown kind \"bush\"");
    assert_message(built->diag,
                   "nothing in the map is marked solid; give the ground tiles the class");
    assert_int_equal(built->diag->errors, 1);
}

static void there_is_exactly_one_start(void **state)
{
    assert_contains(refusal(build(START_AND_EXIT "<object id='3' type='start' x='100' y='160'/>")),
                    "object 3 is a second start");
}

static void the_robot_must_have_room_where_it_appears(void **state)
{
    assert_contains(refusal(build(EXIT "<object type='start' x='60' y='170'/>")), "is in a wall");
    assert_contains(refusal(build(EXIT "<object type='start' x='13' y='160'/>")), "is in a wall");
    assert_contains(refusal(build(START_AND_EXIT "<object type='solid' x='60' y='120'/>")),
                    "the start (object 1) is in a wall, at 60,160");
    good(build(EXIT "<object type='start' x='14' y='160'/>"));
}

static void feet_just_under_the_floor_are_lifted_out(void **state)
{
    assert_int_equal(good(build(EXIT "<object type='start' x='60' y='163.5'/>"))->start.y, PX(160));
}

static void a_boss_with_no_arena_is_a_warning(void **state)
{
    const Built *point = build(START_AND_EXIT "<object id='3' type='press' x='200' y='160'/>");

    assert_true(point->fine);
    assert_int_equal(point->diag->warnings, 1);
    assert_int_equal(build_text("! G = giant\n P  G\n88888\n")->diag->warnings, 1);
    good(
        build(START_AND_EXIT "<object id='3' type='press' x='0' y='0' width='400' height='160'/>"));
}

static void a_spot_over_danger_is_a_warning_in_play_and_an_error_when_strict(void **state)
{
    const char *path = pack_map("a.tmx",
                                START_AND_EXIT "<object id='3' type='checkpoint' x='280' y='100'/>"
                                               "<object id='4' type='checkpoint' x='140' y='60'/>"
                                               "<object id='5' type='checkpoint' x='250' y='160'/>"
                                               "<object type='spikes' x='140' y='160'/>",
                                "");
    const Built *played = build_file(path, false);
    const char *checked = refusal(build_file(path, true));

    assert_true(played->fine);
    assert_int_equal(played->diag->warnings, 2);
    assert_contains(checked, "error: the checkpoint (object 3) is over a pit");
    assert_contains(checked, "error: the checkpoint (object 4) is over spikes");
}

static void objects_outside_the_level_are_reported(void **state)
{
    const Built *built = build(START_AND_EXIT "<object id='3' type='nut' x='900' y='80'/>");

    assert_true(built->fine);
    assert_message(built->diag, "warning: the nut (object 3) is outside the level, at 900,80");
    assert_contains(refusal(build(START_AND_EXIT "<object type='exit' x='-90' y='80'/>")),
                    "error: the exit");
}

static void a_text_map_starts_on_the_lowest_ground_with_headroom(void **state)
{
    const Level *cave = good(build_text("88888\n\n\n88888\n\n88888\n"));
    const Level *gap = good(build_text("   ^\n88 888\n"));

    assert_true(cave->start.x == PX(100) && cave->start.y == PX(360));
    assert_true(cave->right_edge_wins);
    assert_true(gap->start.x == PX(180) && gap->start.y == PX(440));
    assert_int_equal(good(build_text("8\n"))->start.x, PX(20));
    assert_false(good(build_text("   E\n8888\n"))->right_edge_wins);
    assert_contains(refusal(build_text("ooo\n")), "no ground to start on");
    assert_message(build_text("P P\n888\n")->diag, "warning: the second start");
}

static void a_step_with_no_shape_gets_the_box_of_its_kind(void **state)
{
    pack_picture("sprites/exit.bmp", 8, 8);
    pack_write("sprites/exit.xml",
               "<animations><animation name='spare' image='exit.bmp'>"
               "<framerect/></animation><animation name='idle' image='exit.bmp'>"
               "<framerect/><framerect shape='none'/></animation></animations>");
    const KindData *data = &good(build(START_AND_EXIT))->kind_data[KIND_EXIT];
    const AnimationStep *steps = data->set.animations[1].steps;

    assert_int_equal(data->roles[0], 1);
    assert_int_equal(steps[0].shape.kind, SHAPE_BOX);
    assert_memory_equal(&steps[0].shape.box, &kinds[KIND_EXIT]->box, sizeof(Box));
    assert_int_equal(steps[1].shape.kind, SHAPE_NONE);
}

static void a_sheet_needs_its_kinds_animations_only_if_the_kind_appears(void **state)
{
    pack_picture("sprites/checkpoint.bmp", 8, 8);
    pack_write("sprites/checkpoint.xml",
               "<animations><animation name='idle' "
               "image='checkpoint.bmp'><framerect/></animation></animations>");

    good(build(START_AND_EXIT));
    assert_contains(refusal(build(START_AND_EXIT "<object type='checkpoint' x='100' y='160'/>")),
                    "the animation \"raise\" is missing; add it, as the game needs these for the "
                    "checkpoint: idle, raise, active");
}

static void limits_are_refused_by_name(void **state)
{
    const char *nuts = pack_repeat("o", LEVEL_BIT_LIMIT);
    const char *stamps = pack_repeat("<object type='solid' width='80000' height='80000'/>", 9);
    const char *stamped = pack_write(
        "a.tmx", test_format("<map width='2000' height='2000' tilewidth='40' tileheight='40'>"
                             "<objectgroup>%s</objectgroup></map>",
                             stamps));

    good(build_text(test_format("%s\n888\n", nuts)));
    assert_contains(refusal(build_text(test_format("o%s\n888\n", nuts))), "more than 4096 things");
    assert_contains(refusal(build_file(stamped, false)), "cover more than 32000000 cells");
}

int main(void)
{
    return RUN_TESTS(
        TEST(objects_stand_at_their_bottom_centre_with_scenery_last),
        TEST(a_terrain_class_stamps_the_nearest_cells), TEST(properties_change_one_object_only),
        TEST(a_path_is_an_objects_own_line_or_one_that_it_refers_to),
        TEST(a_path_has_a_limit_of_corners),
        TEST(a_door_takes_the_switch_that_it_refers_to_or_else_the_nearest),
        TEST(one_pass_reports_every_bad_object),
        TEST(a_tile_object_of_an_unknown_class_stays_a_prop), TEST(there_is_exactly_one_start),
        TEST(the_robot_must_have_room_where_it_appears),
        TEST(feet_just_under_the_floor_are_lifted_out), TEST(a_boss_with_no_arena_is_a_warning),
        TEST(a_spot_over_danger_is_a_warning_in_play_and_an_error_when_strict),
        TEST(objects_outside_the_level_are_reported),
        TEST(a_text_map_starts_on_the_lowest_ground_with_headroom),
        TEST(a_step_with_no_shape_gets_the_box_of_its_kind),
        TEST(a_sheet_needs_its_kinds_animations_only_if_the_kind_appears),
        TEST(limits_are_refused_by_name));
}
