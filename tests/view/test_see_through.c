/* The HUD's chips and the level's name give way to what is behind them. */
#include "sim/actor.h"
#include "sim/bosses/boss.h"
#include "support/pack.h"
#include "view/export/offscreen.h"
#include "view/hud.h"

#define FLOOR "\n8888888888888888888888888888888888888888"
#define DEEP_GROUND FLOOR FLOOR FLOOR FLOOR FLOOR "\n"

/* Points of the screen where a part has only its plate, and one on the first cell of health. */
static const SDL_Point left_chip = {200, 16}, right_chip = {760, 14}, card = {776, 450};
static const SDL_Point health = {29, 29};

enum { SOLID = 130, CLEAR = 190 };

typedef struct Play {
    Stage stage;
    Offscreen *offscreen;
    World world;
} Play;

static void close_play(void *subject)
{
    Play *play = subject;

    offscreen_close(play->offscreen);
    stage_free(&play->stage);
}

/* With the level's name at rest. */
static Play *open_play(const char *map)
{
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    const StageRequest request = {.level = scratch_write("a.txt", map),
                                  .roots = pack_loader()->roots};
    Diagnostics *diag = test_diag();

    test_defer(close_play, play);
    stage_load(&play->stage, &request, diag);
    assert_no_messages(diag);
    play->offscreen = offscreen_open(&play->stage, VIEW_WIDTH, VIEW_HEIGHT, 1);
    assert_non_null(play->offscreen);
    world_start(&play->world, &play->stage.level, play->stage.level.start);
    play->world.tick = 100;
    return play;
}

static void tick(Play *play, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        view_tick(&play->offscreen->view, &play->world, NULL, NULL);
}

/* How much of the level shows through the HUD at a point, up to 255. */
static int32_t showing(Play *play, SDL_Point at)
{
    const View *view = &play->offscreen->view;
    const Frame frame = view_frame(view, &play->world, &play->world, 1);
    int32_t greens[2];

    for (int32_t i = 0; i < 2; i++) {
        canvas_fill(view->canvas, canvas_area(view->canvas),
                    i ? COLOR_WHITE : UINT32_C(0xff000000));
        hud_draw(view, &frame);
        greens[i] = color_channel(view->canvas->memory[at.y * VIEW_WIDTH + at.x], 8);
    }
    return greens[1] - greens[0];
}

static void put(const Play *play, Body *body, int32_t x, int32_t y)
{
    body->x = play->world.camera.x + PX(x);
    body->y = play->world.camera.y + PX(y);
}

static void only_the_part_over_the_robot_is_see_through(void **state)
{
    const SDL_Point parts[] = {left_chip, right_chip, card};
    Play *play = open_play(" P" DEEP_GROUND);

    for (int32_t over = 0; over < COUNT_OF(parts); over++) {
        put(play, &play->world.robot.body, parts[over].x, parts[over].y + 20);
        assert_true(showing(play, parts[over]) > CLEAR);
        tick(play, 40);
        for (int32_t i = 0; i < COUNT_OF(parts); i++)
            assert_true(i == over ? showing(play, parts[i]) > CLEAR
                                  : showing(play, parts[i]) < SOLID);
    }
}

static void health_can_be_read_over_the_robot(void **state)
{
    Play *play = open_play(" P" DEEP_GROUND);

    assert_int_equal(showing(play, health), 0);
    put(play, &play->world.robot.body, health.x, health.y + 20);
    assert_in_range(showing(play, health), 64, 127);
}

static void a_chip_gives_way_to_a_boss_but_not_to_a_lesser_enemy(void **state)
{
    Play *play = open_play(
        "! moves: flight\n! g = giant size=20x12\n! h = heliboy\n P          h  g" DEEP_GROUND);
    Actor *actor = &play->world.actors[0];
    const Point at = {play->world.camera.x + PX(right_chip.x), play->world.camera.y + PX(50)};

    play->world.actor_count = 1;
    *actor = actor_make(&play->stage.level, KIND_HELIBOY, NO_SPAWN, at);
    assert_true(showing(play, right_chip) < SOLID);
    *actor = actor_make(&play->stage.level, KIND_GIANT, NO_SPAWN, at);
    actor->state = BOSS_ENTERING;
    assert_true(showing(play, right_chip) > CLEAR);
}

static void the_levels_name_gives_way_to_the_floor_ahead(void **state)
{
    Play *play = open_play(" P" FLOOR "\n");

    play->world.robot.body.x += PX(400);
    assert_true(showing(play, card) > CLEAR);
}

static void a_chip_eases_ahead_of_the_robot_and_does_not_flicker(void **state)
{
    Play *play = open_play(" P" DEEP_GROUND);
    Body *body = &play->world.robot.body;
    const int32_t solid = showing(play, left_chip);

    put(play, body, left_chip.x, 200);
    body->vy = -PX(12);
    tick(play, 1);
    assert_in_range(showing(play, left_chip), solid + 1, CLEAR);
    tick(play, 3);
    for (int32_t i = 0; i < 60; i++) {
        body->vy = i % 15 == 14 ? -PX(12) : 0;
        tick(play, 1);
        assert_true(showing(play, left_chip) > CLEAR);
    }
    body->vy = 0;
    tick(play, 25);
    assert_in_range(showing(play, left_chip), solid + 1, CLEAR);
    tick(play, 10);
    assert_int_equal(showing(play, left_chip), solid);
}

int main(void)
{
    return RUN_TESTS(TEST(only_the_part_over_the_robot_is_see_through),
                     TEST(health_can_be_read_over_the_robot),
                     TEST(a_chip_gives_way_to_a_boss_but_not_to_a_lesser_enemy),
                     TEST(the_levels_name_gives_way_to_the_floor_ahead),
                     TEST(a_chip_eases_ahead_of_the_robot_and_does_not_flicker));
}
