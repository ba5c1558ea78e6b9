/* Draws ticks of release 1's replays with the software canvas, and compares a part of each with its
 * reference picture. After a change to the art or the HUD, renew the references and look at them:
 *
 *     RENEW_PICTURES=build/rotorfall make test ONLY=test_pictures
 */
#include <stdlib.h>

#include "base/rect.h"
#include "content/image/image.h"
#include "gfx/resample.h"
#include "platform/path.h"
#include "sim/moves/rotors.h"
#include "support/pack.h"
#include "support/program.h"
#include "view/export/offscreen.h"
#include "view/hud.h"

/* Room for another compiler or maths library to round differently. A missing notch in the boss's
 * health bar, which is 24 pixels, still fails. */
enum { CHANNEL_TOLERANCE = 8, DIFFERING_PIXEL_LIMIT = 12 };

typedef struct Reference {
    const char *name;   /* In tests/view/pictures/. */
    const char *replay; /* In tests/release1/. */
    int32_t tick;
    Rect part; /* Of the screen. */
} Reference;

static Pixels read_picture(const char *path)
{
    Diagnostics *diag = test_diag();
    Image image = {.path = path};
    Pixels pixels = {0};
    const bool is_read = image_measure(diag, path, &image.width, &image.height) &&
                         image_decode(diag, &image, &pixels);

    test_defer(free, pixels.colors);
    assert_no_messages(diag);
    assert_true(is_read);
    return pixels;
}

static Pixels cut(Pixels screen, Rect part)
{
    const Pixels pixels = {part.width, part.height,
                           ARENA_NEW(test_arena(), Color, rect_area(part))};

    assert_non_null(pixels.colors);
    pixels_cut(&screen, part, 0, COLOR_WHITE, &(Pixels){.colors = pixels.colors});
    return pixels;
}

/* `program` is NULL for the game that was built with the tests. */
static Pixels draw(const Reference *reference, const char *program)
{
    const char *path = scratch_path("screen.png");
    const char *replay = test_format("tests/release1/%s.replay", reference->replay);
    const char *tick = test_format("%d", reference->tick);
    const Launch launch = {.program = program,
                           .arguments =
                               WORDS("verify", replay, "--ticks", tick, "--screenshot", path)};

    assert_status(program_run(launch), 0);

    return cut(read_picture(path), reference->part);
}

static bool colors_differ(Color a, Color b)
{
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > CHANNEL_TOLERANCE)
            return true;
    }
    return false;
}

/* Between pictures of different sizes, every pixel differs. */
static int32_t count_differing_pixels(const Pixels *actual, const Pixels *expected)
{
    const bool is_same_size =
        actual->width == expected->width && actual->height == expected->height;
    int32_t count = 0;

    for (int32_t i = 0; i < actual->width * actual->height; i++)
        count += !is_same_size || colors_differ(actual->colors[i], expected->colors[i]);
    return count;
}

/* `renewed` replaces the reference first, if RENEW_PICTURES is set. */
static void assert_picture(const char *name, Pixels actual, Pixels renewed)
{
    const char *path = test_format("tests/view/pictures/%s.png", name);

    if (getenv("RENEW_PICTURES"))
        assert_true(image_save_png(test_diag(), path, &renewed));

    const Pixels expected = read_picture(path);
    const int32_t count = count_differing_pixels(&actual, &expected);

    if (count > DIFFERING_PIXEL_LIMIT) {
        const char *kept = test_format("%s-%s.png", path_of_program(test_arena()), name);

        assert_true(image_save_png(test_diag(), kept, &actual));
        fail_msg("%d pixels differ from %s; what was drawn is in %s", count, path, kept);
    }
}

static void assert_matches(Reference reference)
{
    const char *renewing_program = getenv("RENEW_PICTURES");
    const Pixels actual = draw(&reference, NULL);

    assert_picture(reference.name, actual,
                   renewing_program ? draw(&reference, renewing_program) : actual);
}

static void the_hud_shows_health_rotor_score_cores_nuts_and_time(void **state)
{
    assert_matches((Reference){"hud", "replays/1-2", 1500, {0, 8, 800, 42}});
}

static void the_hud_shows_lost_health(void **state)
{
    assert_matches((Reference){"hud_hurt", "random/1-5-boss", 2048, {8, 8, 106, 42}});
}

static void the_hud_names_the_level_at_its_start(void **state)
{
    assert_matches((Reference){"hud_title", "replays/1-2", 100, {490, 424, 300, 52}});
}

static void the_hud_shows_the_health_of_a_boss(void **state)
{
    assert_matches((Reference){"hud_boss", "replays/2-5", 3800, {144, 444, 482, 36}});
}

static void the_commodore_is_drawn_with_his_damage_and_escort(void **state)
{
    assert_matches((Reference){"giant", "replays/1-5", 2700, {325, 145, 310, 300}});
}

static void the_press_is_drawn_with_its_rods_slab_and_warning(void **state)
{
    assert_matches((Reference){"press", "replays/2-5", 3800, {360, 0, 270, 410}});
}

static void the_king_is_drawn_with_his_cloud_and_lightning_warning(void **state)
{
    assert_matches((Reference){"king", "replays/3-5", 2750, {10, 104, 240, 346}});
}

/* The states of the moves are set by hand, so that tuning them changes no picture. Each is drawn on
 * a plain ground, and the parts are laid one under another. */
static void assert_states(const char *name, void (*draw_state)(View *, World *, int32_t),
                          int32_t count, Rect part)
{
    const char *map = scratch_write("map.txt", "! moves: flight throw rotors\n P  E\n888888\n");
    const StageRequest request = {.level = map, .roots = pack_loader()->roots};
    const Pixels states = {part.width, count * part.height,
                           ARENA_NEW(test_arena(), Color, count * rect_area(part))};
    World *world = ARENA_NEW(test_arena(), World, 1);
    Stage stage;

    assert_true(stage_load(&stage, &request, test_diag()));

    Offscreen *offscreen = offscreen_open(&stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(offscreen);
    for (int32_t i = 0; i < count; i++) {
        Pixels screen;

        world_start(world, &stage.level, stage.level.start);
        canvas_fill(&offscreen->canvas, canvas_area(&offscreen->canvas), UINT32_C(0xff5a96d2));
        draw_state(&offscreen->view, world, i);
        assert_true(canvas_read(&offscreen->canvas, &screen));
        pixels_cut(&screen, part, 0, COLOR_WHITE,
                   &(Pixels){.colors = states.colors + (ptrdiff_t)i * rect_area(part)});
        free(screen.colors);
    }
    offscreen_close(offscreen);
    stage_free(&stage);
    assert_picture(name, states, states);
}

/* Each kind half full, and then each thrown. */
static void draw_rotor_state(View *view, World *world, int32_t index)
{
    const RotorKind kind = (RotorKind)(index % 3);
    const int16_t half = (int16_t)(rotor_full_charge(&view->stage->level, kind) / 2);
    const Frame frame = view_frame(view, world, world, 1);

    if (index < 3) {
        world->robot.rotor = half;
        world->robot.rotor_kind = (uint8_t)kind;
    } else {
        world->thrown = (ThrownRotor){.charge = half, .kind = (uint8_t)kind};
    }
    hud_draw(view, &frame);
}

static void the_hud_shows_each_kind_of_rotor_held_and_thrown(void **state)
{
    assert_states("hud_rotors", draw_rotor_state, 6, (Rect){114, 10, 136, 38});
}

static void draw_chain_state(View *view, World *world, int32_t index)
{
    static const struct {
        EventType event;
        int32_t length, ticks_ago;
    } cases[] = {{EVENT_ROTOR_CATCH, 1, 0},   {EVENT_ROTOR_CATCH, 2, 0},
                 {EVENT_ROTOR_CATCH, 2, 20},  {EVENT_ROTOR_CATCH, 8, 20},
                 {EVENT_ROTOR_CATCH, 12, 20}, {EVENT_CHAIN_END, 5, 38},
                 {EVENT_CHAIN_END, 5, 50}};
    const Events events = {{{cases[index].event, .value = cases[index].length}}, 1};
    const Frame frame = view_frame(view, world, world, 1);
    ChainCounter counter = {.side = -1};

    world->robot.body.x = PX(200);
    world->robot.body.y = PX(200);
    world->chain.length =
        (uint16_t)(cases[index].event == EVENT_CHAIN_END ? 0 : cases[index].length);
    chain_counter_tick(&counter, world, &events);
    world->tick += (uint32_t)cases[index].ticks_ago;
    chain_counter_draw(&counter, &view->ui, &frame);
}

static void a_chain_counts_from_two_pops_and_fades(void **state)
{
    assert_states("hud_chain", draw_chain_state, 7, (Rect){98, 104, 80, 72});
}

int main(void)
{
    return RUN_TESTS(TEST(the_hud_shows_health_rotor_score_cores_nuts_and_time),
                     TEST(the_hud_shows_lost_health), TEST(the_hud_names_the_level_at_its_start),
                     TEST(the_hud_shows_the_health_of_a_boss),
                     TEST(the_hud_shows_each_kind_of_rotor_held_and_thrown),
                     TEST(a_chain_counts_from_two_pops_and_fades),
                     TEST(the_commodore_is_drawn_with_his_damage_and_escort),
                     TEST(the_press_is_drawn_with_its_rods_slab_and_warning),
                     TEST(the_king_is_drawn_with_his_cloud_and_lightning_warning));
}
