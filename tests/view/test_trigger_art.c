/* What triggers, talk and rooms put on the screen. */
#include <stdlib.h>
#include <string.h>

#include "sim/actor.h"
#include "sim/collapse.h"
#include "support/pack.h"
#include "ui/observer.h"
#include "view/export/offscreen.h"
#include "view/hud.h"
#include "view/sightline.h"
#include "view/talk_strip.h"

#define MOVES "! moves: flight\n"
#define FLOOR "\n8888888888888888888888888888888888888888\n"

typedef struct Play {
    Stage stage;
    Offscreen *offscreen;
    View *view;
    World world;
} Play;

static void close_play(void *subject)
{
    Play *play = subject;

    offscreen_close(play->offscreen);
    stage_free(&play->stage);
}

static Play *open_play(const char *name, const char *map)
{
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    const StageRequest request = {.level = scratch_write(name, map), .roots = pack_loader()->roots};
    Diagnostics *diag = test_diag();

    test_defer(close_play, play);
    stage_load(&play->stage, &request, diag);
    assert_no_messages(diag);
    play->offscreen = offscreen_open(&play->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(play->offscreen);
    play->view = &play->offscreen->view;
    world_start(&play->world, &play->stage.level, play->stage.level.start);
    return play;
}

static void hold(Play *play, int32_t ticks, Buttons held)
{
    Events events;

    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(&play->world, &play->stage.level, held, &events);
        view_tick(play->view, &play->world, &events, NULL);
    }
}

/* A pixel of the picture, without its alpha. */
static Color pixel(const Play *play, int32_t x, int32_t y)
{
    return play->offscreen->canvas.memory[y * VIEW_WIDTH + x] & 0xffffff;
}

static void draw(Play *play)
{
    const Frame frame = view_frame(play->view, &play->world, &play->world, 1);

    view_draw_world(play->view, &frame);
}

static int32_t green_at(Play *play, int32_t x, int32_t y)
{
    draw(play);
    return color_channel(pixel(play, x, y), 8);
}

/* Talk ----------------------------------------------------------------------------------------- */

static void a_talker_turns_its_own_pages_and_can_be_hurried(void **state)
{
    Play *play =
        open_play("a.txt", MOVES "! t = talker text=\"One\\n\\nTwo\\n \\nThree\"\n P      t" FLOOR);
    Talk *talk = &play->view->talk;

    hold(play, 5, 0);
    assert_string_equal(talk->page, "");
    hold(play, 50, BUTTON_RIGHT);
    assert_string_equal(talk->page, "One");
    talk_skip(talk);
    hold(play, 100, 0);
    assert_string_equal(talk->page, "Two");
    hold(play, 30, 0);
    assert_string_equal(talk->page, "Three");
    hold(play, 600, 0);
    assert_string_equal(talk->page, "");
    hold(play, 60, BUTTON_LEFT);
    hold(play, 50, BUTTON_RIGHT);
    assert_string_equal(talk->page, "One");
}

static void long_talk_is_cut_into_pages_with_nothing_lost(void **state)
{
    const char *const texts[] = {test_format("%sEnd", pack_repeat("wörd ", 150)),
                                 pack_repeat("é", 900)};
    Play *play = open_play("a.txt", " P" FLOOR);
    Talk *talk = &play->view->talk;

    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        const char *said = "";
        int32_t pages = 0;

        talk_say(talk, (Speech){.text = texts[i]});
        for (hold(play, 1, 0); *talk->page; hold(play, 1, 0), pages++) {
            said = test_format("%s%s%s", said, pages > 0 && i == 0 ? " " : "", talk->page);
            talk_skip(talk);
        }
        assert_string_equal(said, texts[i]);
        assert_in_range(pages, 4, 12);
    }
}

/* With the level's name gone, and three lines showing. */
static Play *talking(const char *map)
{
    Play *play = open_play("a.txt", map);

    hold(play, 200, 0);
    talk_say(&play->view->talk,
             (Speech){"Pip", &play->view->kind_art[KIND_ROBOT], .text = "1\n2\n3"});
    hold(play, 20, 0);
    return play;
}

/* Whether most of what is at this point of the screen shows through talk. */
static bool shows_through(Play *play, int32_t x, int32_t y)
{
    const Frame frame = view_frame(play->view, &play->world, &play->world, 1);

    canvas_look_at(play->view->canvas, 0, 0);
    canvas_fill(play->view->canvas, canvas_area(play->view->canvas), UINT32_C(0xff00ff00));
    talk_strip_draw(play->view, &frame);
    return color_channel(pixel(play, x, y), 8) > 190;
}

static void talk_never_hides_the_robot_an_enemy_or_a_shot(void **state)
{
    Play *play = talking(" P" FLOOR);
    const World clear = play->world;
    const Point at = {clear.camera.x + PX(500), clear.camera.y + PX(40)};

    assert_false(shows_through(play, 500, 40));
    for (int32_t y = 20; y < VIEW_HEIGHT; y += 10) {
        play->world.robot.body.x = at.x;
        play->world.robot.body.y = clear.camera.y + PX(y + 20);
        assert_true(shows_through(play, 500, y));
    }
    play->world = clear;
    play->world.enemy_shots = (Shots){1, {{.x = at.x, .y = at.y}}};
    assert_true(shows_through(play, 500, 40));

    play = talking("! h = heliboy\n P                                  h" FLOOR);
    assert_false(shows_through(play, 500, 40));
    play->world.actors[play->world.actor_count++] =
        actor_make(&play->stage.level, KIND_HELIBOY, NO_SPAWN, at);
    assert_true(shows_through(play, 500, 40));
}

static void talk_moves_off_what_stays_under_it_unless_the_bottom_is_taken(void **state)
{
    Play *play = talking(" P" FLOOR "8888888888888888888888888888888888888888" FLOOR
                         "8888888888888888888888888888888888888888\n");

    assert_true(talk_strip_area(play->view, &play->world).y < 20);
    play->world.enemy_shots =
        (Shots){1, {{.x = play->world.camera.x + PX(500), .y = play->world.camera.y + PX(40)}}};
    for (int32_t tick = 0; tick < 60; tick++)
        view_tick(play->view, &play->world, NULL, NULL);
    assert_true(talk_strip_area(play->view, &play->world).y > 390);
    play->view->options.is_bottom_taken = true;
    assert_true(talk_strip_area(play->view, &play->world).y < 20);
}

static void a_floor_matters_but_not_the_ground_under_it(void **state)
{
    Play *play = open_play("a.txt", " P" FLOOR);
    const float floor = pixels_of(play->world.robot.body.y);
    const Level *level = &play->stage.level;

    assert_int_equal(sightline_terrain(&play->world, level, (Area){200, floor - 20, 80, 40}), 2);
    assert_int_equal(sightline_terrain(&play->world, level, (Area){200, floor + 12, 80, 20}), 0);
    assert_int_equal(sightline_terrain(&play->world, level, (Area){200, floor - 60, 80, 40}), 0);
}

static void newer_talk_cuts_older_talk_short_after_a_fair_time(void **state)
{
    Play *play = open_play("a.txt", MOVES "! T = trigger text=\"Old\\n\\nStale\"\n"
                                          "! U = trigger text=New\n P TU" FLOOR);

    hold(play, 40, BUTTON_RIGHT);
    assert_int_equal(play->view->talk.count, 2);
    assert_string_equal(play->view->talk.page, "Old");
    hold(play, 30, 0);
    assert_string_equal(play->view->talk.page, "New");
}

static const char *drawn_text;

static void note_text(Drawn drawn)
{
    if (drawn.text)
        drawn_text = test_format("%s[%.*s]", drawn_text, (int)drawn.length, drawn.text);
}

static const char *hud_text(Play *play)
{
    const Frame frame = view_frame(play->view, &play->world, &play->world, 1);

    drawn_text = "";
    observer_set(note_text);
    hud_draw(play->view, &frame);
    observer_set(NULL);
    return drawn_text;
}

static void the_hud_counts_nuts_apart_from_the_score(void **state)
{
    Play *play = open_play("a.txt", "! n = nut\n P n n                n" FLOOR);

    hold(play, 60, BUTTON_RIGHT);
    play->world.now.score = 345;
    assert_contains(hud_text(play), "[2/3][00345]");
}

static void talk_leaves_the_clock_and_gives_way_to_a_menu_with_the_levels_name(void **state)
{
    Play *play = open_play("a.txt", "! name: Meadow\n P" FLOOR);

    talk_say(&play->view->talk, (Speech){.text = "Hello"});
    hold(play, 60, 0);
    assert_contains(hud_text(play), "[Hello]");
    assert_contains(hud_text(play), "[0:01][][Meadow]");
    play->view->options.is_under_menu = true;
    assert_string_equal(hud_text(play), "[0:01][00000]");
}

static void a_trigger_does_not_repeat_itself_after_a_death(void **state)
{
    Play *play = open_play("a.txt", MOVES "! T = trigger text=Hi\n P T" FLOOR);

    hold(play, 20, BUTTON_RIGHT);
    assert_string_equal(play->view->talk.page, "Hi");
    hold(play, 200, BUTTON_RETRY);
    assert_int_equal(play->world.deaths, 1);
    hold(play, 20, BUTTON_RIGHT);
    assert_string_equal(play->view->talk.page, "");
}

/* The picture ---------------------------------------------------------------------------------- */

static void in_the_dark_the_robot_and_its_shots_light_what_is_near(void **state)
{
    Play *day = open_play("a.txt", MOVES " P" FLOOR);
    Play *play = open_play("b.txt", MOVES "! T = trigger darkness=100 size=3x1\nTP" FLOOR);

    assert_true(green_at(play, 90, 400) > green_at(day, 90, 400) * 3 / 4);
    assert_true(green_at(play, 500, 390) < 12);
    hold(play, 1, BUTTON_FIRE);
    while (play->world.shots.items[0].x < PX(500))
        hold(play, 1, 0);
    assert_true(green_at(play, 500, 390) > green_at(day, 500, 390) * 2 / 3);
}

#define DARK "! moves: flight,throw\n! T = trigger darkness=100 size=3x1\n"

static void a_thrown_rotor_lights_further_than_a_shot(void **state)
{
    Play *play = open_play("a.txt", DARK "TP" FLOOR);

    assert_true(green_at(play, 420, 390) < 12);
    play->world.robot.rotor = 100;
    hold(play, 12, BUTTON_THROW);
    assert_in_range(play->world.thrown.shot.x, PX(200), PX(420 - 150));
    assert_true(green_at(play, 420, 390) > 40);
    hold(play, 60, 0);
    assert_true(green_at(play, 420, 390) < 12);
}

static void a_lamp_shines_while_its_switch_is_on_and_dies_away(void **state)
{
    Play *play = open_play("a.txt", DARK "! s = switch on_ticks=200\n! l = lamp switch=@s\n"
                                         "TP   s          l" FLOOR);

    assert_true(green_at(play, 660, 390) < 12);
    hold(play, 1, BUTTON_FIRE);
    hold(play, 60, 0);

    const int32_t full = green_at(play, 660, 390);
    assert_true(full > 100);
    hold(play, 105, 0);
    assert_in_range(green_at(play, 660, 390), full / 3, full * 2 / 3);
    hold(play, 60, 0);
    assert_true(green_at(play, 660, 390) < 12);
}

static void a_welders_arc_shows_the_room(void **state)
{
    Play *play = open_play("a.txt", DARK "! w = welder peeks=false\nTP      w" FLOOR);

    assert_true(green_at(play, 520, 390) < 12);
    hold(play, 50, 0);

    const int32_t full = green_at(play, 520, 390);
    assert_true(full > 60);
    play->view->options.no_flashes = true;
    assert_in_range(green_at(play, 520, 390), full / 3, full * 2 / 3);
}

static void the_switch_for_flashes_takes_the_lightning_out_of_a_backdrop(void **state)
{
    Play *play = open_play("a.txt", "! backdrop: tempest\nP" FLOOR);
    const size_t size = sizeof(Color) * VIEW_WIDTH * VIEW_HEIGHT;
    Color *with = ARENA_NEW(test_arena(), Color, VIEW_WIDTH * VIEW_HEIGHT);
    int32_t differing = 0;

    for (int32_t look = 0; look < 60; look++) {
        hold(play, 6, 0);
        play->view->options.no_flashes = false;
        draw(play);
        memcpy(with, play->offscreen->canvas.memory, size);
        play->view->options.no_flashes = true;
        draw(play);
        differing += memcmp(with, play->offscreen->canvas.memory, size) != 0;
    }
    assert_true(differing > 0);
}

static void the_switch_for_shake_stills_a_triggers(void **state)
{
    Play *play = open_play("a.txt", MOVES "! T = trigger shake_ticks=90 size=3x1\n"
                                          "               TP" FLOOR);
    int32_t shaken[2] = {0};

    for (int32_t tick = 0; tick < 60; tick++) {
        hold(play, 1, 0);
        play->view->options.no_shake = tick % 2;
        draw(play);
        shaken[tick % 2] += canvas_area(play->view->canvas).x != pixels_of(play->world.camera.x);
    }
    assert_true(shaken[0] > 20);
    assert_int_equal(shaken[1], 0);
}

static void nothing_shows_beyond_a_room_and_a_warp_fades_in(void **state)
{
    Play *play =
        open_play("a.txt", MOVES "! R = room size=8x5\n! W = warp to=@a size=2x1\n! a = spot\n"
                                 "WP                  R  a" FLOOR);

    hold(play, 1, BUTTON_UP);
    draw(play);
    assert_int_equal(pixel(play, 450, 280), COLOR_INK & 0xffffff);
    hold(play, 20, 0);
    assert_true(green_at(play, 450, 280) > 100);
    assert_int_equal(pixel(play, 230, 280), COLOR_INK & 0xffffff);
    assert_int_equal(pixel(play, 570, 280), COLOR_INK & 0xffffff);
    assert_int_equal(pixel(play, 450, 230), COLOR_INK & 0xffffff);
}

/* A red tile at 400,200 in the layer "Wall" of the group "Secret", and a trigger over the start. */
static Play *red_tile_in(const char *group, const char *trigger)
{
    pack_drawing("white.bmp", 1, "#");
    return open_play(
        "a.tmx",
        test_format("<map orientation='orthogonal' width='20' height='12' tilewidth='40' "
                    "tileheight='40'><tileset firstgid='1' tilewidth='1' tileheight='1' "
                    "tilerendersize='grid'><image source='white.bmp'/></tileset>"
                    "<group name='Secret' tintcolor='#ff0000'><properties>%s</properties><layer "
                    "name='Wall' width='20' "
                    "height='12'><data encoding='csv'>%s1%s</data></layer></group><objectgroup>"
                    "<object type='solid' x='0' y='440' width='800' height='40'/>"
                    "<object type='start' x='100' y='440'/><object type='exit' x='760' y='440'/>"
                    "<object id='9' x='400' y='200' width='40' height='40'/>"
                    "<object id='10' x='400' y='200' width='40' height='200'/>"
                    "<object type='trigger' x='160' y='0' width='160' height='440'><properties>%s"
                    "</properties></object></objectgroup></map>",
                    group, pack_repeat("0,", 110), pack_repeat(",0", 129), trigger));
}

static Play *red_tile(const char *trigger)
{
    return red_tile_in("", trigger);
}

static void a_layer_fades_while_its_trigger_is_on(void **state)
{
    Play *play =
        red_tile("<property name='fade' value='Secret'/><property name='repeat' value='true'/>");

    assert_int_equal(green_at(play, 420, 220), 0);
    hold(play, 20, BUTTON_RIGHT);

    const int32_t halfway = green_at(play, 420, 220);
    hold(play, 20, 0);
    assert_in_range(halfway, 30, green_at(play, 420, 220) - 30);
    hold(play, 50, BUTTON_LEFT);
    assert_int_equal(green_at(play, 420, 220), 0);
}

static void a_backdrop_layer_fades_with_it_and_shows_the_one_behind(void **state)
{
    pack_drawing("backdrops/dot.bmp", 1, "#");
    pack_write("backdrops/morning.json",
               "{'layers': [{'image': 'dot.bmp', 'scale': 0.1, 'below': '#00ff00'}, "
               "{'image': 'dot.bmp', 'scale': 0.1, 'below': '#0000ff', 'fade': 'Secret'}]}");

    Play *play = red_tile("<property name='fade' value='Secret'/>");
    assert_int_equal(green_at(play, 600, 300), 0);
    hold(play, 20, BUTTON_RIGHT);
    assert_in_range(green_at(play, 600, 300), 30, 225);
    hold(play, 20, 0);
    assert_int_equal(green_at(play, 600, 300), 255);
}

static void a_collapse_takes_tiles_that_are_no_terrain_too(void **state)
{
    Play *play = red_tile("<property name='collapse' value='9'/>");

    hold(play, 40, BUTTON_RIGHT);
    assert_int_equal(green_at(play, 420, 220), 0);
    hold(play, 60, 0);
    assert_true(green_at(play, 420, 220) > 100);
}

static void a_layer_that_ignores_collapses_stays(void **state)
{
    Play *play = red_tile_in("<property name='ignores_collapse' value='true'/>",
                             "<property name='collapse' value='9'/>");

    hold(play, 100, BUTTON_RIGHT);
    assert_true(collapse_age(&play->world, &play->stage.level, 10, 5) > 0);
    assert_int_equal(green_at(play, 420, 220), 0);
}

static void hold_until_age(Play *play, Point cell, int32_t age)
{
    for (int32_t tick = 0;
         tick < 600 && collapse_age(&play->world, &play->stage.level, cell.x, cell.y) < age; tick++)
        hold(play, 1, tick < 20 ? BUTTON_RIGHT : 0);
    assert_int_equal(collapse_age(&play->world, &play->stage.level, cell.x, cell.y), age);
}

/* The tile is the top of a mast five cells tall. */
static void a_whole_piece_topples_the_way_that_it_tips(void **state)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        Play *play = red_tile(test_format("<property name='collapse' value='10'/>"
                                          "<property name='collapse_tip' value='%d'/>",
                                          80 * way));

        hold_until_age(play, (Point){10, 5}, 29);
        /* Two fifths of the sky show through it. */
        assert_in_range(green_at(play, 420 + 87 * way, 328), 84, 90);
        assert_true(green_at(play, 420, 220) > 100);
        assert_true(green_at(play, 420, 328) > 100);
    }
}

static void a_crack_glows_only_where_a_whole_piece_will_part(void **state)
{
    Play *play =
        open_play("a.txt", MOVES "! b = spot size=4x-2\n"
                                 "! T = trigger collapse=@b collapse_tip=10 warn_ticks=60\n"
                                 " P T      b" FLOOR);
    const Rect cells = play->stage.level.triggers[0].collapse;
    int32_t glowing[3] = {0};

    play->view->options.no_shake = true;
    hold_until_age(play, (Point){cells.x, cells.y}, -5);
    draw(play);
    for (int32_t i = 0; i < COUNT_OF(glowing); i++) {
        for (int32_t x = -12; x <= 12; x++)
            glowing[i] += pixel(play, (cells.x + 2 * i) * CELL_PIXELS + x, 470) == 0xfff0b0;
    }
    assert_true(glowing[0] > 0 && glowing[2] > 0);
    assert_int_equal(glowing[1], 0);
}

int main(void)
{
    return RUN_TESTS(TEST(a_talker_turns_its_own_pages_and_can_be_hurried),
                     TEST(long_talk_is_cut_into_pages_with_nothing_lost),
                     TEST(talk_never_hides_the_robot_an_enemy_or_a_shot),
                     TEST(talk_moves_off_what_stays_under_it_unless_the_bottom_is_taken),
                     TEST(a_floor_matters_but_not_the_ground_under_it),
                     TEST(newer_talk_cuts_older_talk_short_after_a_fair_time),
                     TEST(the_hud_counts_nuts_apart_from_the_score),
                     TEST(talk_leaves_the_clock_and_gives_way_to_a_menu_with_the_levels_name),
                     TEST(a_trigger_does_not_repeat_itself_after_a_death),
                     TEST(in_the_dark_the_robot_and_its_shots_light_what_is_near),
                     TEST(a_thrown_rotor_lights_further_than_a_shot),
                     TEST(a_lamp_shines_while_its_switch_is_on_and_dies_away),
                     TEST(a_welders_arc_shows_the_room),
                     TEST(the_switch_for_flashes_takes_the_lightning_out_of_a_backdrop),
                     TEST(the_switch_for_shake_stills_a_triggers),
                     TEST(nothing_shows_beyond_a_room_and_a_warp_fades_in),
                     TEST(a_layer_fades_while_its_trigger_is_on),
                     TEST(a_backdrop_layer_fades_with_it_and_shows_the_one_behind),
                     TEST(a_collapse_takes_tiles_that_are_no_terrain_too),
                     TEST(a_layer_that_ignores_collapses_stays),
                     TEST(a_whole_piece_topples_the_way_that_it_tips),
                     TEST(a_crack_glows_only_where_a_whole_piece_will_part));
}
