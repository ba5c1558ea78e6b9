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
#include "support/program.h"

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

    const Pixels screen = read_picture(path);
    const Rect part = reference->part;
    const Pixels pixels = {part.width, part.height,
                           ARENA_NEW(test_arena(), Color, rect_area(part))};

    assert_non_null(pixels.colors);
    pixels_cut(&screen, part, 0, COLOR_WHITE, &(Pixels){.colors = pixels.colors});
    return pixels;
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

static void assert_matches(Reference reference)
{
    const char *renewing_program = getenv("RENEW_PICTURES");
    const char *path = test_format("tests/view/pictures/%s.png", reference.name);

    if (renewing_program) {
        const Pixels renewed = draw(&reference, renewing_program);
        assert_true(image_save_png(test_diag(), path, &renewed));
    }

    const Pixels actual = draw(&reference, NULL);
    const Pixels expected = read_picture(path);
    const int32_t count = count_differing_pixels(&actual, &expected);

    if (count > DIFFERING_PIXEL_LIMIT) {
        const char *kept = test_format("%s-%s.png", path_of_program(test_arena()), reference.name);

        assert_true(image_save_png(test_diag(), kept, &actual));
        fail_msg("%d pixels differ from %s; what was drawn is in %s", count, path, kept);
    }
}

static void the_hud_shows_health_rotor_cores_score_and_time(void **state)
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

int main(void)
{
    return RUN_TESTS(TEST(the_hud_shows_health_rotor_cores_score_and_time),
                     TEST(the_hud_shows_lost_health), TEST(the_hud_names_the_level_at_its_start),
                     TEST(the_hud_shows_the_health_of_a_boss),
                     TEST(the_commodore_is_drawn_with_his_damage_and_escort),
                     TEST(the_press_is_drawn_with_its_rods_slab_and_warning),
                     TEST(the_king_is_drawn_with_his_cloud_and_lightning_warning));
}
