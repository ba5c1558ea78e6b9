/* The sounds, particles and trails of a map's `moves`, on a canvas in memory and a silent mixer. */
#include <SDL_mixer.h>

#include "sim/moves/rotors.h"
#include "support/pack.h"
#include "view/event_effects.h"
#include "view/export/offscreen.h"

#define FLY (BUTTON_RIGHT | BUTTON_JUMP)
#define DIVE (FLY | BUTTON_DOWN)

typedef struct Sky {
    Stage stage;
    Offscreen *offscreen;
    View *view;
    Sound *sound;
    World world;
} Sky;

static void close_sky(void *subject)
{
    Sky *sky = subject;

    sound_close(sky->sound);
    offscreen_close(sky->offscreen);
    stage_free(&sky->stage);
}

/* The robot hovers on the rotor `air`, high over a floor. */
static Sky *open_sky(const char *moves, const char *air)
{
    Sky *sky = ARENA_NEW(test_arena(), Sky, 1);
    const char *map = test_format(
        "<map orientation='orthogonal' width='200' height='40' tilewidth='40' tileheight='40'>"
        "<properties><property name='moves' value='%s'/></properties><objectgroup>"
        "<object id='1' type='solid' x='0' y='1560' width='8000' height='40'/>"
        "<object id='2' type='start' x='600' y='700'><properties>%s</properties></object>"
        "<object id='3' type='exit' x='7900' y='1560'/></objectgroup></map>",
        moves, air ? test_format("<property name='air' value='%s'/>", air) : "");
    const StageRequest request = {.level = pack_write("sky.tmx", map),
                                  .roots = pack_loader()->roots};

    test_defer(close_sky, sky);
    assert_true(stage_load(&sky->stage, &request, test_diag()));
    sky->offscreen = offscreen_open(&sky->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(sky->offscreen);
    sky->view = &sky->offscreen->view;
    world_start(&sky->world, &sky->stage.level, sky->stage.level.start);
    return sky;
}

static Sky *open_sky_with_sound(const char *air)
{
    Sky *sky = open_sky("flight throw rotors", air);

    sky->sound = sound_open(test_diag());
    assert_true(sound_want_moves(sky->sound));
    assert_true(sound_load(sky->sound, &sky->stage.loader));
    return sky;
}

/* The view is told of no events, so all that is heard or added comes from the state. */
static void hold(Sky *sky, int32_t ticks, Buttons held)
{
    for (int32_t i = 0; i < ticks; i++) {
        world_step(&sky->world, &sky->stage.level, held, NULL);
        view_tick(sky->view, &sky->world, NULL, sky->sound);
    }
}

static int32_t count_particles(const Sky *sky, const char *name)
{
    const Particles *particles = &sky->view->particles;
    int32_t count = 0;

    for (const Particle *item = particles->items; item < particles->items + particles->count;
         item++)
        count += sheet_art_find(item->art, name) == item->animator.animation;
    return count;
}

static void only_a_throw_with_no_rotor_flashes_the_gauge(void **state)
{
    Sky *sky = open_sky("flight throw", "glider");

    hold(sky, 1, BUTTON_THROW);
    hold(sky, 1, 0);
    hold(sky, 1, BUTTON_THROW);
    assert_int_equal(sky->view->gauge_flash, 0);
    hold(sky, 120, 0);
    sky->world.robot.rotor = 0;
    hold(sky, 1, BUTTON_THROW);
    assert_int_equal(sky->view->gauge_flash, GAUGE_FLASH_TICKS);
    hold(sky, GAUGE_FLASH_TICKS, BUTTON_THROW);
    assert_int_equal(sky->view->gauge_flash, 0);
}

static void assert_is_drawn(const View *view, const char *name)
{
    if (name && sheet_art_find(&view->effects, name) < 0 &&
        sheet_art_find(&view->move_effects, name) < 0)
        fail_msg("no sheet has the effect %s", name);
}

static void every_event_of_a_move_has_a_sound_and_particles(void **state)
{
    static const char *const extensions[] = {".wav", NULL};
    static const int32_t values[] = {2, 3, 4, 5, 6, 7, 8, 100};
    Sky *sky = open_sky("flight", "glider");

    for (int32_t type = EVENT_SLIDE; type <= EVENT_COUNT; type++) {
        /* The turn after the last is for a chain's catches. */
        const EventType tried = type == EVENT_COUNT ? EVENT_ROTOR_CATCH : (EventType)type;

        for (int32_t i = 0; i < COUNT_OF(values); i++) {
            const int32_t value = tried == EVENT_SWOOP ? 100 : values[i];
            const EventEffect *effect = event_effect(&(Event){tried, .value = value});

            assert_non_null(effect->sound);
            assert_non_null(loader_find(&sky->stage.loader, test_format("sounds/%s", effect->sound),
                                        extensions));
            assert_true(effect->bursts[0].effect || effect->wake);
            for (int32_t burst = 0; burst < COUNT_OF(effect->bursts); burst++)
                assert_is_drawn(sky->view, effect->bursts[burst].effect);
            assert_is_drawn(sky->view, effect->flash);
            assert_is_drawn(sky->view, effect->wake);
        }
    }
}

static const char *sound_of(EventType type, int32_t value)
{
    return event_effect(&(Event){type, .value = value})->sound;
}

static void a_chain_climbs_to_its_limit_and_a_long_one_ends_in_a_flourish(void **state)
{
    assert_string_equal(sound_of(EVENT_ROTOR_CATCH, 0), "rotor_catch");
    assert_string_equal(sound_of(EVENT_ROTOR_CATCH, 1), "rotor_catch");
    assert_string_equal(sound_of(EVENT_ROTOR_CATCH, 2), "move_chain_2");
    assert_string_equal(sound_of(EVENT_ROTOR_CATCH, 9), "move_chain_8");
    assert_null(sound_of(EVENT_CHAIN_END, 1));
    assert_string_equal(sound_of(EVENT_CHAIN_END, 4), "move_chain_end");
    assert_string_equal(sound_of(EVENT_CHAIN_END, 5), "move_chain_flourish");
}

static void the_switch_for_flashes_leaves_out_the_flash_of_a_snatch(void **state)
{
    Sky *sky = open_sky("flight", "glider");
    const Event snatch = {EVENT_SNATCH, .x = sky->world.robot.body.x};

    sky->view->options.no_flashes = true;
    play_event_effects(sky->view, &sky->world, &snatch, NULL);
    assert_int_equal(count_particles(sky, "strike"), 0);
    sky->view->options.no_flashes = false;
    play_event_effects(sky->view, &sky->world, &snatch, NULL);
    assert_int_equal(count_particles(sky, "strike"), 1);
}

static void a_level_without_moves_loads_none_of_their_sheets(void **state)
{
    const View *view = open_sky("", NULL)->view;

    assert_null(view->move_effects.sheet);
    assert_null(view->move_icons.sheet);
}

static void the_wind_swells_in_a_dive_and_falls_away_at_the_top_of_the_swoop(void **state)
{
    Sky *sky = open_sky_with_sound("glider");

    hold(sky, 20, FLY);
    assert_int_equal(Mix_Playing(-1), 1);
    hold(sky, 35, DIVE);
    assert_int_equal(Mix_Playing(-1), 3);

    const float strongest = sky->view->rush;
    while (sky->world.robot.diving || sky->world.robot.swooping)
        hold(sky, 1, FLY);
    assert_true(strongest > 0.7F);
    assert_true(sky->view->rush < 0.6F * strongest);
}

static void the_dart_the_lifter_the_slide_and_a_throw_each_have_a_loop(void **state)
{
    Sky *sky = open_sky_with_sound("glider");
    Robot *robot = &sky->world.robot;
    const World start = sky->world;

    /* Standing still, so that there is no wind. */
    for (int32_t move = 0; move < 4; move++) {
        const uint32_t tick = sky->world.tick;

        sky->world = start;
        sky->world.tick = tick + 1;
        robot->hovering = false;
        robot->gliding = move < 2;
        robot->rotor_kind = move == 0 ? ROTOR_DART : ROTOR_LIFTER;
        robot->sliding = move == 2;
        sky->world.thrown.charge = (int16_t)(move == 3);
        view_tick(sky->view, &sky->world, NULL, sky->sound);
        assert_int_equal(Mix_Playing(-1), 1);
    }
}

static void no_loop_outlasts_a_pause_a_replay_a_win_or_a_death(void **state)
{
    Sky *sky = open_sky_with_sound("glider");

    hold(sky, 30, DIVE);
    sound_loop(sky->sound, NULL);
    assert_int_equal(Mix_Playing(-1), 0);
    hold(sky, 10, DIVE);
    assert_int_equal(Mix_Playing(-1), 3);
    view_tick(sky->view, &sky->world, NULL, sky->sound);
    assert_int_equal(Mix_Playing(-1), 0);
    for (int32_t status = STATUS_DEAD; status <= STATUS_COMPLETE; status++) {
        sky->world.status = STATUS_PLAYING;
        hold(sky, 10, DIVE);
        assert_int_equal(Mix_Playing(-1), 3);
        sky->world.status = (uint8_t)status;
        sky->world.tick++;
        view_tick(sky->view, &sky->world, NULL, sky->sound);
        assert_int_equal(Mix_Playing(-1), 0);
    }
}

/* Returns for how many ticks the swoop went on after its glint, or -1 if it had none. */
static int32_t glint_lead(int32_t dive_ticks)
{
    Sky *sky = open_sky("flight", "glider");
    int32_t lead = -1;

    hold(sky, 5, FLY);
    hold(sky, dive_ticks, DIVE);
    while (sky->world.robot.diving || sky->world.robot.swooping) {
        hold(sky, 1, FLY);
        lead += lead >= 0 || count_particles(sky, "glint") > 0;
    }
    return lead;
}

static void a_glint_comes_just_before_the_top_of_a_full_swoop_only(void **state)
{
    assert_in_range(glint_lead(32), 3, 12);
    assert_int_equal(glint_lead(8), -1);
}

/* How many pixels the trails cover, when this world is shown. */
static int32_t trail_area(const Sky *sky, const World *world)
{
    Canvas *canvas = &sky->offscreen->canvas;
    const Frame frame = view_frame(sky->view, world, world, 1);
    int32_t area = 0;

    canvas_look_at(canvas, pixels_of(world->camera.x), pixels_of(world->camera.y));
    canvas_fill(canvas, canvas_area(canvas), UINT32_C(0xff000000));
    trails_draw(&sky->view->trails, &sky->view->worn_trail, canvas, &frame);
    for (int32_t i = 0; i < VIEW_WIDTH * VIEW_HEIGHT; i++)
        area += (canvas->memory[i] & 0xffffff) != 0;
    return area;
}

static void the_trail_holds_in_a_pause_winds_back_and_is_gone_after_a_seek(void **state)
{
    Sky *sky = open_sky("flight", "glider");

    hold(sky, 20, FLY);
    assert_int_equal(trail_area(sky, &sky->world), 0);
    hold(sky, 20, DIVE);

    const World earlier = sky->world;
    const int32_t area = trail_area(sky, &earlier);
    assert_true(area > 500);
    hold(sky, 30, DIVE);
    for (int32_t i = 0; i < 100; i++)
        view_idle(sky->view);
    assert_int_equal(trail_area(sky, &earlier), area);
    sky->world.tick += TRAIL_MEMORY;
    assert_int_equal(trail_area(sky, &sky->world), 0);
}

int main(void)
{
    return RUN_TESTS(TEST(every_event_of_a_move_has_a_sound_and_particles),
                     TEST(only_a_throw_with_no_rotor_flashes_the_gauge),
                     TEST(a_chain_climbs_to_its_limit_and_a_long_one_ends_in_a_flourish),
                     TEST(the_switch_for_flashes_leaves_out_the_flash_of_a_snatch),
                     TEST(a_level_without_moves_loads_none_of_their_sheets),
                     TEST(the_wind_swells_in_a_dive_and_falls_away_at_the_top_of_the_swoop),
                     TEST(the_dart_the_lifter_the_slide_and_a_throw_each_have_a_loop),
                     TEST(no_loop_outlasts_a_pause_a_replay_a_win_or_a_death),
                     TEST(a_glint_comes_just_before_the_top_of_a_full_swoop_only),
                     TEST(the_trail_holds_in_a_pause_winds_back_and_is_gone_after_a_seek));
}
