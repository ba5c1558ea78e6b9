/* The pictures of the zones of air, and what a map is told when it gets one wrong. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "sim/air/frost.h"
#include "support/pack.h"
#include "view/export/offscreen.h"

typedef struct Shown {
    Stage stage;
    Offscreen *offscreen;
    World before, world;
} Shown;

static void close_shown(void *subject)
{
    Shown *shown = subject;

    if (shown->offscreen)
        offscreen_close(shown->offscreen);
    stage_free(&shown->stage);
}

static bool load(Shown **shown, const char *map)
{
    const StageRequest request = {.level = pack_write("air.txt", map),
                                  .roots = pack_loader()->roots};

    *shown = ARENA_NEW(test_arena(), Shown, 1);
    assert_non_null(*shown);
    test_defer(close_shown, *shown);
    return stage_load(&(*shown)->stage, &request, test_diag());
}

static Shown *show(const char *zone)
{
    Shown *shown = NULL;

    assert_true(
        load(&shown, test_format("! moves: flight throw\n! P = start air=glider\n! a = spot\n"
                                 "! T = %s\n            a\nTP\n%s",
                                 zone, pack_repeat("8", 30))));
    shown->offscreen = offscreen_open(&shown->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(shown->offscreen);
    world_start(&shown->world, &shown->stage.level, shown->stage.level.start);
    return shown;
}

static void play(Shown *shown, int32_t ticks, Buttons held)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        shown->before = shown->world;
        world_step(&shown->world, &shown->stage.level, held, NULL);
        view_tick(&shown->offscreen->view, &shown->world, NULL, NULL);
    }
}

/* Of an area, in pixels. */
static uint64_t picture_hash(const Shown *shown, float blend, Rect area)
{
    const View *view = &shown->offscreen->view;
    const Frame frame = view_frame(view, &shown->before, &shown->world, blend);
    uint64_t hash = HASH_START;
    Pixels pixels;

    view_draw_world(view, &frame);
    assert_true(canvas_read(view->canvas, &pixels));
    for (int32_t y = area.y; y < area.y + area.height; y++)
        hash = hash_bytes(hash, &pixels.colors[y * pixels.width + area.x],
                          (size_t)area.width * sizeof(Color));
    free(pixels.colors);
    return hash;
}

static void each_zone_shows(void **state)
{
    static const char *const zones[] = {"thin_air size=20x9", "thin_air size=9x4 thick=true",
                                        "aurora line=a", "frost size=20x9", "standstill size=20x9"};
    const Rect ahead = {200, 0, 400, VIEW_HEIGHT};

    for (int32_t i = 0; i < COUNT_OF(zones); i++) {
        Shown *shown = show(zones[i]);

        play(shown, 1, 0);

        const uint64_t with = picture_hash(shown, 1, ahead);
        shown->stage.level.zone_count = 0;
        assert_int_not_equal(picture_hash(shown, 1, ahead), with);
    }
}

static void an_aurora_takes_the_colour_of_its_light(void **state)
{
    const Rect ahead = {200, 0, 400, VIEW_HEIGHT};
    const uint64_t plain = picture_hash(show("aurora line=a"), 1, ahead);

    assert_int_equal(picture_hash(show("aurora line=a light=#46ffa8"), 1, ahead), plain);
    assert_int_not_equal(picture_hash(show("aurora line=a light=#ffc040"), 1, ahead), plain);
}

/* The robot shoots the switch, which lights the aurora for that long. */
static uint64_t timed_aurora_hash(int32_t on_ticks, int32_t ticks, bool is_drawn)
{
    const Rect far_end = {600, 300, 200, 100};
    Shown *shown = NULL;

    assert_true(load(&shown, test_format("! moves: flight\n! a = spot\n! S = switch on_ticks=%d\n"
                                         "! T = trigger switch=@S repeat=true warn_ticks=0\n"
                                         "! A = aurora line=a wave=@T\nTA%20s\n P S\n%s",
                                         on_ticks, "a", pack_repeat("8", 30))));
    shown->offscreen = offscreen_open(&shown->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(shown->offscreen);
    world_start(&shown->world, &shown->stage.level, shown->stage.level.start);
    play(shown, 1, BUTTON_FIRE);
    play(shown, ticks, 0);
    if (!is_drawn)
        shown->stage.level.zone_count = 0;
    return picture_hash(shown, 1, far_end);
}

static void an_aurora_unrolls_with_its_wave_and_fades_as_its_timer_runs_down(void **state)
{
    assert_int_equal(timed_aurora_hash(600, 12, true), timed_aurora_hash(600, 12, false));
    assert_int_equal(timed_aurora_hash(600, 60, true), timed_aurora_hash(900, 60, true));
    assert_int_not_equal(timed_aurora_hash(100, 60, true), timed_aurora_hash(600, 60, true));
    assert_int_not_equal(timed_aurora_hash(100, 60, true), timed_aurora_hash(100, 60, false));
}

static void a_floe_shows_under_a_frozen_rotor(void **state)
{
    const Rect end_of_floe = {210, 440, 10, 10};
    Shown *shown = show("frost size=20x9");

    play(shown, 20, BUTTON_THROW);
    assert_true(rotor_is_frozen(&shown->world));

    const uint64_t with = picture_hash(shown, 1, end_of_floe);
    shown->world.thrown = (ThrownRotor){0};
    assert_int_not_equal(picture_hash(shown, 1, end_of_floe), with);
}

static void a_shot_in_a_standstill_does_not_tremble_between_ticks(void **state)
{
    const Rect round_shot = {390, 190, 20, 20};
    Shown *shown = show("standstill size=20x9");

    shown->world.enemy_shots = (Shots){1, {{PX(400), PX(200), .vx = PX(5)}}};
    play(shown, 30, 0);
    assert_int_equal(picture_hash(shown, 0.25F, round_shot),
                     picture_hash(shown, 0.75F, round_shot));
}

static void a_zone_that_cannot_work_is_refused(void **state)
{
    static const char *const cases[][3] = {
        {"throw", "thin_air size=2x2", "add \"flight\""},
        {"flight", "aurora speed=3", "has no path"},
        {"flight", "aurora line=z", "no object in the rows has that character"},
        {"flight", "aurora line=\"\"", "is empty or too long"}};
    Shown *shown = NULL;

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(load(
            &shown, test_format("! moves: %s\n! T = %s\n P T\n8888888", cases[i][0], cases[i][1])));
        assert_non_null(strstr(shown->stage.loader.diag->text, cases[i][2]));
    }
}

int main(void)
{
    return RUN_TESTS(TEST(each_zone_shows),
                     TEST(an_aurora_unrolls_with_its_wave_and_fades_as_its_timer_runs_down),
                     TEST(an_aurora_takes_the_colour_of_its_light),
                     TEST(a_floe_shows_under_a_frozen_rotor),
                     TEST(a_shot_in_a_standstill_does_not_tremble_between_ticks),
                     TEST(a_zone_that_cannot_work_is_refused));
}
