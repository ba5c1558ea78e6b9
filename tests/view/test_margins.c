/* The picture past the playfield, and at scales that are not whole. */
#include "content/image/image.h"
#include "replay/playback.h"
#include "sim/actor.h"
#include "support/pack.h"
#include "support/program.h"
#include "support/release1.h"
#include "view/actors/actor_art.h"
#include "view/export/offscreen.h"
#include "view/hud.h"
#include "view/picture.h"

#define MAGENTA UINT32_C(0xff00ff)

typedef struct Fixture {
    Stage stage;
    Offscreen *offscreen;
    World world;
} Fixture;

static void close_fixture(void *subject)
{
    Fixture *fixture = subject;

    offscreen_close(fixture->offscreen);
    stage_free(&fixture->stage);
}

static Fixture *open_level(const char *level, uint64_t layout_hash, int32_t width, int32_t height)
{
    Fixture *fixture = ARENA_NEW(test_arena(), Fixture, 1);
    const StageRequest request = {level, .roots = pack_loader()->roots, .decode = image_decode,
                                  .layout_hash = layout_hash};

    test_defer(close_fixture, fixture);
    assert_true(stage_load(&fixture->stage, &request, test_diag()));
    fixture->offscreen = offscreen_open_as_window(&fixture->stage, width, height);
    assert_non_null(fixture->offscreen);
    world_start(&fixture->world, &fixture->stage.level, fixture->stage.level.start);
    return fixture;
}

/* Whatever nothing covers is magenta. */
static Fixture *open_map(const char *map, const char *layers, int32_t width, int32_t height)
{
    pack_write("backdrops/test.json", test_format("{'pit': '#ff00ff', 'layers': [%s]}", layers));
    return open_level(scratch_write("map.txt", test_format("! backdrop: test\n%s", map)), 0, width,
                      height);
}

static const char *meadow(int32_t columns)
{
    return test_format(" P\n%s\n%s\n", pack_repeat("8", columns), pack_repeat("8", columns));
}

static void step(Fixture *fixture, Buttons held)
{
    Events events;

    world_step(&fixture->world, &fixture->stage.level, held, &events);
    view_tick(&fixture->offscreen->view, &fixture->world, &events, NULL);
}

static const Raster *draw(Fixture *fixture)
{
    const View *view = &fixture->offscreen->view;
    const Frame frame = view_frame(view, &fixture->world, &fixture->world, 1);

    view_draw_world(view, &frame);
    return fixture->offscreen->canvas.raster;
}

static Color pixel(const Raster *raster, int32_t x, int32_t y)
{
    return raster->colors[y * raster->pitch + x] & 0xffffff;
}

static int32_t count_magenta(const Raster *raster, int32_t top)
{
    int32_t count = 0;

    for (int32_t y = top; y < raster->height; y++) {
        for (int32_t x = 0; x < raster->width; x++) {
            const Color color = pixel(raster, x, y);
            count += int_min(color_channel(color, 0), color_channel(color, 16)) >
                     color_channel(color, 8) + 60;
        }
    }
    return count;
}

static void the_picture_stops_at_the_levels_edges(void **state)
{
    Fixture *fixture = open_map(meadow(100), "", 854, 480);
    const Fixed cameras[] = {0, PX(20), PX(1000), PX(3200)};
    const float lefts[] = {0, 0, 973, 4000 - 854};

    for (int32_t i = 0; i < COUNT_OF(cameras); i++) {
        fixture->world.camera.x = cameras[i];
        draw(fixture);
        assert_float_equal(canvas_area(&fixture->offscreen->canvas).x, lefts[i], 0);
    }
}

static void a_level_of_one_playfield_has_its_floor_carried_on(void **state)
{
    const Raster *wide = draw(open_map(meadow(20), "", 854, 480));
    const Raster *tall = draw(open_map(meadow(20), "", 800, 500));

    assert_true(count_magenta(wide, 380) > 0);
    assert_int_equal(count_magenta(wide, 430), 0);
    assert_int_equal(count_magenta(tall, 430), 0);
}

static void a_sky_of_the_playfields_size_covers_the_picture(void **state)
{
    pack_picture("backdrops/sky.bmp", VIEW_WIDTH, VIEW_HEIGHT);
    assert_int_equal(
        count_magenta(draw(open_map(meadow(30), "{'image': 'sky.bmp'}", 1280, 800)), 0), 0);
    assert_int_equal(
        count_magenta(draw(open_map(meadow(30), "{'image': 'sky.bmp'}", 1280, 720)), 0), 0);
}

static void a_layer_shows_only_between_its_left_and_right(void **state)
{
    pack_picture("backdrops/sky.bmp", VIEW_WIDTH, VIEW_HEIGHT);

    Fixture *fixture = open_map(
        meadow(100), "{'image': 'sky.bmp', 'below': '#000000', 'left': 1200, 'right': 1500}",
        VIEW_WIDTH, VIEW_HEIGHT);
    fixture->world.camera.x = PX(1000);

    const Raster *raster = draw(fixture);
    assert_int_equal(pixel(raster, 199, 100), MAGENTA);
    assert_int_not_equal(pixel(raster, 200, 100), MAGENTA);
    assert_int_not_equal(pixel(raster, 499, 100), MAGENTA);
    assert_int_equal(pixel(raster, 500, 100), MAGENTA);
}

/* The strip repeats at a width that is no whole number of pixels, over a fill. */
static void tiles_and_backdrops_have_no_seams_at_any_scale(void **state)
{
    static const SDL_Point windows[] = {{1024, 640}, {1366, 768}, {1600, 900}, {1111, 651}};
    const char *strip = "{'image': 'strip.bmp', 'parallax': [0.37, 0], 'below': '#000000'}";

    pack_picture("backdrops/strip.bmp", 133, 101);
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Fixture *fixture = open_map(meadow(2000), strip, windows[i].x, windows[i].y);
        Fixture *bare = open_map(meadow(2000), "", windows[i].x, windows[i].y);

        for (Fixed x = PX(1000); x < PX(70000); x += PX(9001) + 77) {
            fixture->world.camera.x = bare->world.camera.x = x;
            assert_int_equal(count_magenta(draw(fixture), 0), 0);
            assert_int_equal(count_magenta(draw(bare), windows[i].y * 9 / 10), 0);
        }
    }
}

static void a_shot_flies_on_to_the_pictures_edge(void **state)
{
    Fixture *fixture = open_map(meadow(100), "", 854, 480);
    int32_t furthest = 0;

    step(fixture, BUTTON_FIRE);
    for (int32_t tick = 0; tick < 120; tick++) {
        step(fixture, 0);

        const Raster *raster = draw(fixture);
        for (int32_t y = 340; y < 390; y++) {
            for (int32_t x = VIEW_WIDTH; x < raster->width; x++)
                furthest = pixel(raster, x, y) != MAGENTA ? int_max(furthest, x) : furthest;
        }
    }
    assert_int_equal(furthest, 853);
    assert_int_equal(fixture->offscreen->view.strays.count, 0);
}

static void a_wall_in_the_margin_stops_a_shot(void **state)
{
    Fixture *fixture = open_map(
        test_format(" P%s8\n%s\n", pack_repeat(" ", 19), pack_repeat("8", 40)), "", 854, 480);
    const StrayShots *strays = &fixture->offscreen->view.strays;
    Fixed furthest = 0;

    for (int32_t tick = 0; tick < 120; tick++) {
        step(fixture, BUTTON_FIRE);
        for (int32_t i = 0; i < strays->count; i++)
            furthest = int_max(furthest, strays->items[i].shot.x);
    }
    assert_in_range(furthest, PX(VIEW_WIDTH), 21 * CELL);
}

/* Draws the actor alone. */
static bool shows(const Fixture *fixture, const World *world, const Actor *actor)
{
    const View *view = &fixture->offscreen->view;
    const Raster *raster = view->canvas->raster;
    const Frame frame = view_frame(view, world, world, 1);
    const SDL_FPoint corner =
        picture_corner(view->canvas, frame.level,
                       (SDL_FPoint){pixels_of(world->camera.x), pixels_of(world->camera.y)});
    Color differences = 0;

    canvas_look_at(view->canvas, corner.x, corner.y);
    canvas_fill(view->canvas, canvas_area(view->canvas), MAGENTA | UINT32_C(0xff000000));
    actor_art_draw(view, &frame, actor);
    for (int32_t i = 0; i < raster->width * raster->height; i++)
        differences |= raster->colors[i] ^ MAGENTA;
    return (differences & 0xffffff) != 0;
}

/* The placed actors of `world` that `other` lacks, leaving out those that were destroyed. */
static int32_t assert_none_shows(const Fixture *fixture, const World *world, const World *other,
                                 bool has_woken)
{
    const Box awake = world_awake_box(other);
    int32_t count = 0;

    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++) {
        if (actor->spawn == NO_SPAWN || actor_find(other, actor->id) ||
            (!has_woken && box_holds(awake, actor->body.x, actor->body.y)))
            continue;
        if (shows(fixture, world, actor))
            fail_msg("%s: the actor at %d,%d shows as it wakes or sleeps on tick %u",
                     fixture->stage.id, fixed_floor(actor->body.x), fixed_floor(actor->body.y),
                     world->tick);
        count++;
    }
    return count;
}

/* That window has the widest margins of any, and the next the tallest. */
static void nothing_wakes_or_sleeps_in_sight(void **state)
{
    static const SDL_Point windows[] = {{873, 491}, {819, 512}};
    static const char *const levels[] = {"1-1", "1-3", "1-4", "2-1", "2-3",
                                         "2-4", "3-1", "3-3", "3-4"};
    int32_t count = 0;

    for (int32_t i = 0; i < COUNT_OF(levels) * COUNT_OF(windows); i++) {
        const char *id = levels[i / COUNT_OF(windows)];
        const SDL_Point window = windows[i % COUNT_OF(windows)];
        const Replay *replay = release1_replay(id);
        Fixture *fixture = open_level(id, replay->layout_hash, window.x, window.y);
        World *now = &fixture->world;

        playback_start(replay, &fixture->stage.level, now);
        while (!playback_is_over(replay, now)) {
            const World before = *now;

            playback_step(replay, &fixture->stage.level, now, NULL);
            if (before.status != STATUS_DEAD)
                count += assert_none_shows(fixture, now, &before, true) +
                         assert_none_shows(fixture, &before, now, false);
        }
    }
    assert_true(count > 500);
}

static void the_levels_name_keeps_off_a_bosss_bar(void **state)
{
    Fixture *fixture =
        open_level(pack_map("a_level_with_a_long_name.tmx",
                            "<object id='1' type='start' x='60' y='160'/>"
                            "<object id='2' type='giant' x='0' y='0' width='400' height='160'/>",
                            ""),
                   0, 0, 0);
    View *view = &fixture->offscreen->view;
    const Raster *raster = view->canvas->raster;
    Color bottoms[2][VIEW_WIDTH];

    for (int32_t tick = 0; tick < 60; tick++)
        step(fixture, 0);
    for (int32_t i = 0; i < 2; i++) {
        const Frame frame = view_frame(view, &fixture->world, &fixture->world, 1);

        canvas_look_at(view->canvas, 0, 0);
        canvas_fill(view->canvas, canvas_area(view->canvas), MAGENTA | UINT32_C(0xff000000));
        hud_draw(view, &frame);
        assert_int_equal(pixel(raster, 760, 422) != MAGENTA, i == 0);
        for (int32_t x = 0; x < VIEW_WIDTH; x++)
            bottoms[i][x] = pixel(raster, x, VIEW_HEIGHT - 32);
        fixture->world.tick += 1000; /* The name has gone by then. */
    }
    assert_int_not_equal(bottoms[0][VIEW_WIDTH / 2], MAGENTA);
    assert_memory_equal(bottoms[0], bottoms[1], sizeof bottoms[0]);
}

static void a_screenshot_is_of_the_windows_size(void **state)
{
    static const SDL_Point sizes[] = {{1280, 720}, {1000, 480}, {300, 500}, {1, 1}};
    const char *path = scratch_path("shot.png");
    SDL_Point size = {0};

    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_status(RUN_ROTORFALL("simulate", "classic", "--inputs",
                                    scratch_write("in.txt", "5\n"), "--screenshot", path,
                                    "--window", test_format("%dx%d", sizes[i].x, sizes[i].y)),
                      0);
        assert_true(image_measure(test_diag(), path, &size.x, &size.y));
        assert_memory_equal(&size, &sizes[i], sizeof size);
    }

    const Outcome huge = RUN_ROTORFALL("simulate", "classic", "--inputs", scratch_path("in.txt"),
                                       "--screenshot", path, "--window", "16000x9000");
    assert_status(huge, 1);
    assert_contains(huge.err, "64 million pixels");
}

int main(void)
{
    return RUN_TESTS(
        TEST(the_picture_stops_at_the_levels_edges),
        TEST(a_level_of_one_playfield_has_its_floor_carried_on),
        TEST(a_sky_of_the_playfields_size_covers_the_picture),
        TEST(a_layer_shows_only_between_its_left_and_right),
        TEST(tiles_and_backdrops_have_no_seams_at_any_scale),
        TEST(a_shot_flies_on_to_the_pictures_edge), TEST(a_wall_in_the_margin_stops_a_shot),
        TEST(nothing_wakes_or_sleeps_in_sight), TEST(the_levels_name_keeps_off_a_bosss_bar),
        TEST(a_screenshot_is_of_the_windows_size));
}
