/* How the moves, the rotors and what they act on are drawn. */
#include <math.h>
#include <stdlib.h>

#include "support/pack.h"
#include "view/actors/actor_art.h"
#include "view/actors/robot_art.h"
#include "view/actors/robot_look.h"
#include "view/export/offscreen.h"

#define ALL_MOVES "flight throw rotors"
#define GLIDE (BUTTON_RIGHT | BUTTON_JUMP)

enum { START_X = 200, START_Y = 300 };

typedef struct Fixture {
    Stage stage;
    Offscreen *offscreen;
    View *view;
    World world;
} Fixture;

static void close_fixture(void *subject)
{
    Fixture *fixture = subject;

    offscreen_close(fixture->offscreen);
    stage_free(&fixture->stage);
}

static const char *object(const char *kind, const char *name, const char *value)
{
    return test_format("<object id='5' type='%s' x='400' y='300'><properties><property name='%s' "
                       "value='%s'/></properties></object>",
                       kind, name, value);
}

/* The robot hovers on `air`, in an empty sky. */
static Fixture *sky(const char *moves, const char *air, const char *objects)
{
    Fixture *fixture = ARENA_NEW(test_arena(), Fixture, 1);
    const char *map = test_format(
        "<map orientation='orthogonal' width='60' height='30' tilewidth='40' tileheight='40'>"
        "<properties><property name='moves' value='%s'/></properties><objectgroup>"
        "<object id='1' type='start' x='%d' y='%d'><properties><property name='air' value='%s'/>"
        "</properties></object><object id='2' type='exit' x='2300' y='1160'/>"
        "<object id='3' type='solid' y='1160' width='2400' height='40'/>%s</objectgroup></map>",
        moves, START_X, START_Y, air, objects);
    const StageRequest request = {.level = pack_write("sky.tmx", map),
                                  .roots = pack_loader()->roots};

    test_defer(close_fixture, fixture);
    assert_true(stage_load(&fixture->stage, &request, test_diag()));
    fixture->offscreen = offscreen_open(&fixture->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(fixture->offscreen);
    fixture->view = &fixture->offscreen->view;
    world_start(&fixture->world, &fixture->stage.level, fixture->stage.level.start);
    return fixture;
}

static void play(Fixture *fixture, int32_t ticks, Buttons held)
{
    for (int32_t i = 0; i < ticks; i++) {
        Events events;

        world_step(&fixture->world, &fixture->stage.level, held, &events);
        view_tick(fixture->view, &fixture->world, &events, NULL);
    }
}

/* Clears the canvas, which then shows the level's top left corner. */
static Frame begin(const Fixture *fixture)
{
    canvas_look_at(fixture->view->canvas, 0, 0);
    canvas_fill(fixture->view->canvas, canvas_area(fixture->view->canvas), UINT32_C(0xff000000));
    return view_frame(fixture->view, &fixture->world, &fixture->world, 1);
}

/* How many pixels of a rectangle have been drawn on. */
static int32_t painted(const Fixture *fixture, Rect rect)
{
    Pixels pixels;
    int32_t count = 0;

    assert_true(canvas_read(fixture->view->canvas, &pixels));
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        for (int32_t x = rect.x; x < rect.x + rect.width; x++)
            count += (pixels.colors[y * pixels.width + x] & 0xffffff) != 0;
    }
    free(pixels.colors);
    return count;
}

static int32_t painted_by_actors(const Fixture *fixture, Rect rect)
{
    const Frame frame = begin(fixture);

    actor_art_draw_all(fixture->view, &frame);
    return painted(fixture, rect);
}

static int32_t painted_by_robot(const Fixture *fixture, Rect rect)
{
    const Frame frame = begin(fixture);

    robot_art_draw(fixture->view, &frame);
    return painted(fixture, rect);
}

static RobotLook look_of(const Fixture *fixture, Pose pose, float pitch, const char *action)
{
    return robot_look(
        &fixture->view->kind_art[KIND_ROBOT],
        &(RobotState){.pose = pose,
                      .animation = fixture->stage.level.kind_data[KIND_ROBOT].roles[pose],
                      .facing = 1,
                      .height = 53,
                      .pitch = pitch,
                      .action = action});
}

static const Sprite *robot_step_named(const Fixture *fixture, const char *name, int32_t step)
{
    const SheetArt *art = &fixture->view->kind_art[KIND_ROBOT];

    assert_true(sheet_art_find(art, name) >= 0);
    return sheet_art_step(art, sheet_art_find(art, name), step, 1);
}

static void the_pitch_follows_a_dive_and_a_swoop_without_a_jump(void **state)
{
    Fixture *fixture = sky(ALL_MOVES, "glider", "");
    float lowest = 0;
    float highest = 0;

    for (int32_t tick = 0; tick < 100; tick++) {
        const float before = fixture->view->robot_motion.pitch;

        play(fixture, 1, tick < 30 ? GLIDE | BUTTON_DOWN : GLIDE);
        assert_true(fabsf(fixture->view->robot_motion.pitch - before) < 0.25F);
        lowest = fminf(lowest, fixture->view->robot_motion.pitch);
        highest = fmaxf(highest, fixture->view->robot_motion.pitch);
    }
    assert_true(highest > 0.95F && lowest < -0.9F);
    assert_true(fixture->view->robot_motion.pitch == 0);
}

static void the_pitch_chooses_the_step_and_tilts_the_rotor(void **state)
{
    const Fixture *fixture = sky(ALL_MOVES, "glider", "");
    const RobotLook steepest = look_of(fixture, POSE_DIVE, 1, NULL);
    const RobotLook climbing = look_of(fixture, POSE_SWOOP, -1, NULL);

    assert_ptr_equal(steepest.sprite, robot_step_named(fixture, "dive", 5));
    assert_true(steepest.degrees == 0 && steepest.rotor_degrees > 20 && steepest.rotor_at.x > 10);
    assert_ptr_equal(climbing.sprite, robot_step_named(fixture, "swoop", 3));
    assert_true(climbing.rotor_degrees < -20 && climbing.rotor_at.x < -5);
    /* A swoop begins while it is still coming down. */
    assert_ptr_equal(look_of(fixture, POSE_SWOOP, 0.5F, NULL).sprite,
                     robot_step_named(fixture, "dive", 2));
    assert_ptr_equal(look_of(fixture, POSE_SWOOP, 0, NULL).sprite,
                     robot_step_named(fixture, "glide", 0));
}

static void release_1s_robot_has_stand_ins_and_tilts_as_a_whole(void **state)
{
    scratch_write("sprites/robot.xml", test_read("tests/release1/copper/sprites/robot.xml"));

    const Fixture *fixture = sky(ALL_MOVES, "glider", "");
    const RobotLook diving = look_of(fixture, POSE_DIVE, 1, NULL);
    const Sprite *glide = robot_step_named(fixture, "glide", 0);

    assert_ptr_equal(diving.sprite, glide);
    assert_true(diving.degrees > 20 && diving.degrees == diving.rotor_degrees);
    assert_true(look_of(fixture, POSE_SWOOP, -1, NULL).degrees < -20);
    assert_ptr_equal(look_of(fixture, POSE_GLIDE, 0, "hover").sprite, glide);
    assert_ptr_equal(look_of(fixture, POSE_SLIDE, 0, NULL).sprite,
                     robot_step_named(fixture, "duck", 0));
}

static void a_thrown_rotor_is_on_its_path_and_not_on_the_robot(void **state)
{
    const Rect over_head = {START_X + 14, START_Y - 72, 20, 10};
    const Rect ahead = {START_X + 50, START_Y - 60, 100, 70};

    for (int32_t is_repainted = 0; is_repainted <= 1; is_repainted++) {
        if (is_repainted)
            scratch_write("sprites/rotor.xml",
                          "<animations image='rotor.png' scale='2' pivotX='68' pivotY='84'>"
                          "<animation name='float'><framerect left='0' top='0' right='136' "
                          "bottom='104'/></animation></animations>");

        Fixture *fixture = sky(ALL_MOVES, "glider", "");
        assert_true(is_repainted || painted_by_robot(fixture, over_head) > 50);
        assert_int_equal(painted_by_robot(fixture, ahead), 0);
        play(fixture, 5, BUTTON_THROW);
        assert_int_equal(painted_by_robot(fixture, over_head), 0);
        assert_true(painted_by_robot(fixture, ahead) > 400);
    }
}

static void a_bomb_has_no_muzzle_flash(void **state)
{
    Fixture *fixture = sky(ALL_MOVES, "lifter", "");

    play(fixture, 2, BUTTON_JUMP | BUTTON_DOWN);

    const Rect muzzle = {START_X + 32, fixed_floor(fixture->world.robot.body.y) - 37, 20, 20};
    play(fixture, 2, BUTTON_JUMP | BUTTON_DOWN | BUTTON_FIRE);
    assert_true(fixture->world.robot.reload_ticks > 0);
    assert_int_equal(painted_by_robot(fixture, muzzle), 0);
    play(fixture, 1, BUTTON_JUMP);
    play(fixture, 1, BUTTON_JUMP | BUTTON_FIRE);
    assert_true(painted_by_robot(fixture, muzzle) > 0);
}

static int32_t painted_by_ghost(const Fixture *fixture, GhostLook ghost, Rect rect)
{
    const Frame frame = begin(fixture);

    ghost.feet = (SDL_FPoint){START_X, START_Y};
    ghost.facing = 1;
    robot_art_draw_ghost(fixture->view, &frame, &ghost, COLOR_WHITE);
    return painted(fixture, rect);
}

static void a_ghost_shows_its_dive_its_rotor_and_its_throw(void **state)
{
    const Fixture *fixture = sky(ALL_MOVES, "glider", "");
    const GhostLook gliding = {.pose = POSE_GLIDE, .velocity = {PX(5), PX(1)}};
    const GhostLook diving = {.pose = POSE_DIVE, .velocity = {PX(9), PX(6)}};
    const GhostLook lifting = {.pose = POSE_GLIDE, .velocity = {0, PX(-2)}, .rotor = ROTOR_LIFTER};
    const GhostLook throwing = {.pose = POSE_FALL, .is_thrown = true, .thrown = {400, 200}};
    const Rect under = {START_X - 20, START_Y - 10, 40, 10};
    const Rect above = {START_X - 10, START_Y - 88, 20, 10};

    assert_true(painted_by_ghost(fixture, gliding, under) > 50);
    assert_int_equal(painted_by_ghost(fixture, diving, under), 0);
    assert_int_equal(painted_by_ghost(fixture, gliding, above), 0);
    assert_true(painted_by_ghost(fixture, lifting, above) > 50);
    assert_true(painted_by_ghost(fixture, throwing, (Rect){380, 180, 40, 40}) > 1000);

    /* Its hand is up for the catch only once it has finished throwing. */
    GhostLook near = {.pose = POSE_FALL, .is_thrown = true, .thrown = {START_X + 90, START_Y - 26}};
    const Rect hand = {START_X - 27, START_Y - 55, 8, 8};
    assert_true(painted_by_ghost(fixture, near, hand) > 20);
    near.is_leaving = true;
    assert_int_equal(painted_by_ghost(fixture, near, hand), 0);
}

static void flyers_show_other_rotors_only_under_rotors(void **state)
{
    const Rect over_diver = {360, 220, 80, 22};
    const Rect over_bomber = {350, 215, 100, 20};
    const char *diver = object("diver", "notice_range", "0");
    const char *bomber = object("bomber", "drop_range", "0");

    assert_int_equal(painted_by_actors(sky("flight", "glider", diver), over_diver), 0);
    assert_true(painted_by_actors(sky(ALL_MOVES, "glider", diver), over_diver) > 50);
    assert_int_equal(painted_by_actors(sky("flight", "glider", bomber), over_bomber), 0);
    assert_true(painted_by_actors(sky(ALL_MOVES, "glider", bomber), over_bomber) > 200);
}

static void a_helmet_has_arrows_over_it(void **state)
{
    const Rect arrows = {385, 205, 30, 25};

    assert_int_equal(
        painted_by_actors(sky("flight", "glider", object("heliboy", "helmet", "0")), arrows), 0);
    assert_true(
        painted_by_actors(sky("flight", "glider", object("heliboy", "helmet", "1")), arrows) > 150);
}

static void the_gate_of_a_checkpoint_shows_how_far_it_reaches(void **state)
{
    const Fixture *fixture = sky("flight", "glider", object("checkpoint", "air", "glider"));

    assert_true(painted_by_actors(fixture, (Rect){390, 60, 20, 20}) > 100);
    assert_int_equal(painted_by_actors(fixture, (Rect){370, 0, 60, 54}), 0);
}

static void a_rope_of_any_height_is_whole_until_its_weight_falls(void **state)
{
    Fixture *fixture = sky(ALL_MOVES, "glider",
                           "<object id='5' type='rope' x='280' y='87' width='40' height='293'/>");
    const Rect weight = {280, 350, 40, 30};

    assert_int_equal(painted_by_actors(fixture, (Rect){300, 90, 1, 245}), 245);
    assert_true(painted_by_actors(fixture, weight) > 800);
    play(fixture, 28, BUTTON_THROW);
    assert_int_equal(painted_by_actors(fixture, (Rect){280, 140, 40, 240}), 0);
    assert_true(painted_by_actors(fixture, (Rect){280, 400, 40, 80}) > 200);
}

int main(void)
{
    return RUN_TESTS(
        TEST(the_pitch_follows_a_dive_and_a_swoop_without_a_jump),
        TEST(the_pitch_chooses_the_step_and_tilts_the_rotor),
        TEST(release_1s_robot_has_stand_ins_and_tilts_as_a_whole),
        TEST(a_thrown_rotor_is_on_its_path_and_not_on_the_robot), TEST(a_bomb_has_no_muzzle_flash),
        TEST(a_ghost_shows_its_dive_its_rotor_and_its_throw),
        TEST(flyers_show_other_rotors_only_under_rotors), TEST(a_helmet_has_arrows_over_it),
        TEST(the_gate_of_a_checkpoint_shows_how_far_it_reaches),
        TEST(a_rope_of_any_height_is_whole_until_its_weight_falls));
}
