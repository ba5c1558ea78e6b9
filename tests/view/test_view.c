/* Baking and drawing, on a canvas in memory. */
#include <stdlib.h>
#include <string.h>

#include "gfx/resample.h"
#include "sim/robot.h"
#include "support/pack.h"
#include "view/export/offscreen.h"

typedef struct Fixture {
    Stage stage;
    Offscreen *offscreen;
    World world;
    Pixels pixels;
} Fixture;

static void close_fixture(void *subject)
{
    Fixture *fixture = subject;

    free(fixture->pixels.colors);
    offscreen_close(fixture->offscreen);
    stage_free(&fixture->stage);
}

static Fixture *fixture_for(const char *map)
{
    Fixture *fixture = ARENA_NEW(test_arena(), Fixture, 1);
    const StageRequest request = {.level = scratch_write("map.txt", map),
                                  .roots = pack_loader()->roots};

    test_defer(close_fixture, fixture);
    assert_true(stage_load(&fixture->stage, &request, test_diag()));
    fixture->offscreen = offscreen_open(&fixture->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(fixture->offscreen);
    world_start(&fixture->world, &fixture->stage.level, fixture->stage.level.start);
    return fixture;
}

static const Color *draw(Fixture *fixture, const World *before, float blend)
{
    const Frame frame = view_frame(&fixture->offscreen->view, before, &fixture->world, blend);

    view_draw_world(&fixture->offscreen->view, &frame);
    free(fixture->pixels.colors);
    assert_true(canvas_read(&fixture->offscreen->canvas, &fixture->pixels));
    return fixture->pixels.colors;
}

static void a_tint_and_a_facing_change_an_objects_picture(void **state)
{
    static const char *const settings[] = {"tint=#ffffff", "tint=#ff0000", "facing=left",
                                           "sprite=core"};
    const size_t size = sizeof(Color) * VIEW_WIDTH * VIEW_HEIGHT;
    Fixture *plain = fixture_for("! moves: flight\n! g = spread\n P   g\n88888888\n");
    const Color *usual = draw(plain, &plain->world, 1);

    for (int32_t i = 0; i < COUNT_OF(settings); i++) {
        Fixture *other = fixture_for(
            test_format("! moves: flight\n! g = spread %s\n P   g\n88888888\n", settings[i]));

        assert_int_equal(memcmp(draw(other, &other->world, 1), usual, size) != 0, i > 0);
    }
}

static void a_boss_has_its_say_at_each_turn_of_the_fight(void **state)
{
    static const char *const lines[] = {"Hello", "Ouch", "Bye"};

    pack_write(
        "kinds/x.json",
        "{'sprite':'hopper','figures':{'health':2},'states':{'a':{}},'boss':{'name':'X',"
        "'portrait':'king','taunt':'Hello','phases':[{},{'line':'Ouch'}],'last_word':'Bye'}}");
    Fixture *fixture = fixture_for("! x = x\n    P     x\n88888888888888888888\n");
    View *view = &fixture->offscreen->view;
    int32_t heard = 0;
    Events events;

    for (int32_t tick = 0; tick < 1000 && heard < COUNT_OF(lines); tick++) {
        world_step(&fixture->world, &fixture->stage.level, BUTTON_FIRE, &events);
        view_tick(view, &fixture->world, &events, NULL);
        heard += text_equal(view->talk.page, lines[heard]);
    }
    assert_int_equal(heard, COUNT_OF(lines));
    assert_contains(view->talk.queue[0].portrait->sheet->path, "king.xml");
}

static const char *long_meadow(const char *backdrop)
{
    return test_format("! backdrop: %s\n P\n%s\n", backdrop, pack_repeat("8", 200));
}

static void shrinking_weighs_colours_by_their_alpha(void **state)
{
    Color colors[] = {0xffff0000, 0x00000000, 0x0000ff00, 0xffff0000};
    Color result = 0;

    pixels_resample(&(Pixels){2, 2, colors}, (Rect){0, 0, 2, 2}, &(Pixels){1, 1, &result});
    assert_int_equal(result, 0x7fff0000);
}

static void pixel_art_is_enlarged_without_smoothing(void **state)
{
    Color colors[] = {0xff000000, 0xffffffff};
    Color result[5];

    pixels_resample(&(Pixels){2, 1, colors}, (Rect){0, 0, 2, 1}, &(Pixels){5, 1, result});
    assert_memory_equal(result, ((Color[]){colors[0], colors[0], colors[1], colors[1], colors[1]}),
                        sizeof result);
}

static void the_diagonal_flip_applies_first(void **state)
{
    Color colors[] = {1, 2, 3, 4, 5, 6};
    Color result[6];
    Pixels turned = {.colors = result};

    pixels_cut(&(Pixels){3, 2, colors}, (Rect){0, 0, 3, 2}, TILE_FLIP_DIAGONAL | TILE_FLIP_X,
               COLOR_WHITE, &turned);
    assert_int_equal(turned.width, 2);
    assert_memory_equal(result, ((Color[]){4, 1, 5, 2, 6, 3}), sizeof result);
}

static void a_parallax_layer_wraps_without_a_seam_both_ways(void **state)
{
    static const char *const drifts[] = {"-600", "600"};

    pack_drawing("backdrops/stripes.bmp", 3, "#  ");
    for (int32_t i = 0; i < COUNT_OF(drifts); i++) {
        pack_write("backdrops/stripes.json",
                   test_format("{'pit': '#ff0000', 'layers': [{'image': 'stripes.bmp', 'parallax': "
                               "[0.2, 0], 'drift': %s}]}",
                               drifts[i]));

        Fixture *fixture = fixture_for(long_meadow("stripes"));
        fixture->world.camera.x = PX(1235);
        fixture->offscreen->view.ticks = 999;

        const Color *row = draw(fixture, &fixture->world, 1);
        assert_int_equal(row[0] ^ row[1] ^ row[2], COLOR_WHITE);
        for (int32_t x = 3; x < VIEW_WIDTH; x++)
            assert_int_equal(row[x], row[x - 3]);
    }
}

static void a_frame_between_two_ticks_shows_the_camera_between_them(void **state)
{
    const ptrdiff_t ground = (ptrdiff_t)470 * VIEW_WIDTH;
    Fixture *fixture = fixture_for(long_meadow("classic"));
    Color halfway[VIEW_WIDTH];

    fixture->world.camera.x = PX(1000);

    const World before = fixture->world;
    fixture->world.camera.x = PX(1010);
    SDL_memcpy(halfway, draw(fixture, &before, 0.5F) + ground, sizeof halfway);
    assert_memory_not_equal(draw(fixture, &before, 1) + ground, halfway, sizeof halfway);
    fixture->world.camera.x = PX(1005);
    assert_memory_equal(draw(fixture, &fixture->world, 1) + ground, halfway, sizeof halfway);
}

static void turning_mirrors_the_robot_about_its_feet(void **state)
{
    Fixture *fixture = fixture_for(long_meadow("classic"));
    const SheetArt *art = &fixture->offscreen->view.kind_art[KIND_ROBOT];
    const Area right = sprite_area(sheet_art_step(art, 0, 0, 1));
    const Area left = sprite_area(sheet_art_step(art, 0, 0, -1));

    assert_float_equal(left.x, -(right.x + right.width), 0.01);
    assert_float_equal(left.y, right.y, 0.01);
}

static void an_explosion_plays_once_and_removes_itself(void **state)
{
    Particles *particles = &fixture_for(long_meadow("classic"))->offscreen->view.particles;
    const AnimationSet *effects = &particles->effects->sheet->set;
    const int64_t duration = effects->animations[animation_find(effects, "explosion")].duration;
    int64_t ticks = 0;

    assert_non_null(particles_add(particles, "explosion", 0, 0));
    for (; particles->count > 0 && ticks < 1000; ticks++)
        particles_step(particles);
    assert_int_equal(ticks * TIME_PER_TICK, duration);
}

static void a_second_view_bakes_nothing_that_the_first_has(void **state)
{
    Fixture *fixture = fixture_for(long_meadow("classic"));
    View *second = ARENA_NEW(test_arena(), View, 1);

    assert_true(view_open(second, &fixture->offscreen->canvas, &fixture->stage, (ViewOptions){0}));

    const Sprite *shared = sheet_art_step(&second->kind_art[KIND_ROBOT], 0, 0, 1);
    view_close(second);
    assert_ptr_equal(shared,
                     sheet_art_step(&fixture->offscreen->view.kind_art[KIND_ROBOT], 0, 0, 1));
    assert_false(sprite_is_blank(shared));
}

static void text_wraps_and_a_key_cap_takes_the_players_key(void **state)
{
    Ui *ui = &fixture_for(long_meadow("classic"))->offscreen->view.ui;
    const Paragraph wide = {&ui->small, "Press {jump} to jump", 800, ALIGN_LEFT, COLOR_WHITE};
    const Paragraph narrow = {&ui->small, "Press {jump} to jump", 130, ALIGN_LEFT, COLOR_WHITE};
    const Area line = ui_measure(ui, &wide);

    assert_float_equal(ui_measure(ui, &narrow).height, 2 * line.height, 0.01);
    ui->prompts = &(Prompts){{{"jump", "A"}}, 1};
    assert_true(ui_measure(ui, &wide).width < line.width - 20);
}

int main(void)
{
    return RUN_TESTS(TEST(a_tint_and_a_facing_change_an_objects_picture),
                     TEST(a_boss_has_its_say_at_each_turn_of_the_fight),
                     TEST(shrinking_weighs_colours_by_their_alpha),
                     TEST(pixel_art_is_enlarged_without_smoothing),
                     TEST(the_diagonal_flip_applies_first),
                     TEST(a_parallax_layer_wraps_without_a_seam_both_ways),
                     TEST(a_frame_between_two_ticks_shows_the_camera_between_them),
                     TEST(turning_mirrors_the_robot_about_its_feet),
                     TEST(an_explosion_plays_once_and_removes_itself),
                     TEST(a_second_view_bakes_nothing_that_the_first_has),
                     TEST(text_wraps_and_a_key_cap_takes_the_players_key));
}
