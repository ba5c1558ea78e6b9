/* Seeded random input in every level. By itself it would not get far, so each burst of it sets out
 * from somewhere along the level's winning replay, or from a checkpoint that the replay lit. */
#include "content/stage.h"
#include "replay/playback.h"
#include "sim/behaviour/vocabulary.h"
#include "sim/body.h"
#include "sim/ground.h"
#include "soak/soak.h"
#include "support/monkey.h"
#include "support/pack.h"

enum { BURST_TICKS = 1000 };

static Campaign the_campaign(void)
{
    Campaign campaign;

    assert_true(campaign_load(pack_loader(), &campaign));
    return campaign;
}

static void free_stage(void *stage)
{
    stage_free(stage);
}

/* The stage lasts until the test ends, or until it is loaded again. */
static bool load(Stage *stage, const char *id)
{
    const StageRequest request = {
        .level = id, .roots = pack_loader()->roots, .decode = image_decode};

    stage_free(stage);
    return stage_load(stage, &request, test_diag());
}

static Stage *new_stage(void)
{
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    assert_non_null(stage);
    test_defer(free_stage, stage);
    return stage;
}

/* What is wrong with a world, or NULL. */
static const char *fault_of(const World *world, const Level *level)
{
    if (!pools_hold(world))
        return "a pool has overrun";
    if (world->status == STATUS_PLAYING && robot_is_inside_a_solid(world, level))
        return "the robot is in a solid";
    for (int32_t i = 0; i < world->actor_count; i++) {
        const Actor *actor = &world->actors[i];
        const Behaviour *behaviour = actor_definition(level, actor)->behaviour;
        /* A path leads through terrain, and so does what a kind's file spawns. */
        const bool passes = actor->maker || (behaviour && (behaviour->states->traits & TRAVELS));

        if (actor->body.width > 0 && !actor->hidden && !passes &&
            ground_obstacle_top(world, level, body_box(&actor->body)) != NO_SURFACE)
            return test_format("a %s at %d,%d is in a solid", kinds[actor->kind]->name,
                               fixed_floor(actor->body.x), fixed_floor(actor->body.y));
    }
    return NULL;
}

/* Returns the ticks played, which a win cuts short. */
static int32_t play_burst(World world, const Stage *stage, uint32_t seed)
{
    Monkey monkey = {.random = seed};
    int32_t ticks = 0;
    Events events;

    for (; ticks < BURST_TICKS && world.status != STATUS_COMPLETE; ticks++) {
        world_step(&world, &stage->level, monkey_buttons(&monkey), &events);

        const char *fault = fault_of(&world, &stage->level);
        if (fault)
            fail_msg("%s, burst %u, tick %d, robot at %d,%d: %s", stage->id, seed, ticks,
                     fixed_floor(world.robot.body.x), fixed_floor(world.robot.body.y), fault);
    }
    return ticks;
}

static void soak_level(const Stage *stage, const Replay *replay, int32_t ticks)
{
    const Level *level = &stage->level;
    const int32_t stride = int_max(1, replay->ticks / (ticks / BURST_TICKS));
    World guide;
    World resumed;

    playback_start(replay, level, &guide);
    for (uint32_t burst = 0; ticks > 0; burst++) {
        world_resume(&resumed, level, &guide.saved, guide.tick, 0);
        ticks -= play_burst(burst % 4 == 0 ? resumed : guide, stage, burst);
        for (int32_t tick = 0; tick < stride; tick++)
            playback_step(replay, level, &guide, NULL);
        if (playback_is_over(replay, &guide))
            playback_start(replay, level, &guide);
    }
}

static void no_body_enters_a_solid_and_no_pool_overruns(void **state)
{
    const Campaign campaign = the_campaign();
    const int32_t ticks = soak_length(150000, 10000000);
    Stage *stage = new_stage();

    for (int32_t i = 0; i < campaign.count; i++) {
        const char *id = campaign.levels[i].id;
        Replay replay;

        assert_true(load(stage, id));
        assert_true(replay_load(&replay, test_diag(), test_format("tests/replays/%s.replay", id)));
        soak_level(stage, &replay, ticks / campaign.count + 1);
        replay_free(&replay);
    }
}

/* A section of tuning.json in which about half of the figures are at an end of their range. */
static const char *extreme_section(const Kind *kind, Monkey *monkey)
{
    const char *members = "";

    for (int32_t i = 0; i < kind->figure_count; i++) {
        const Figure *figure = &kind->figures[i];
        const int32_t ends[] = {figure->low, figure->high};
        const int32_t choice = monkey_roll(monkey, 2 * COUNT_OF(ends));

        if (choice >= COUNT_OF(ends))
            continue;

        const char *rotor = figure->type == FIGURE_ROTOR && ends[choice] != NO_ROTOR
                                ? rotor_names[ends[choice]]
                                : "none";
        members = test_format("%s%s'%s':%s", members, *members ? "," : "", figure->name,
                              figure->type == FIGURE_ROTOR ? test_format("'%s'", rotor)
                                                           : test_format("%d", ends[choice]));
    }
    return test_format("'%s':{%s}", kind->name, members);
}

static void write_extreme_tuning(Monkey *monkey)
{
    const char *sections = extreme_section(kinds[0], monkey);

    for (int32_t id = 1; id < KIND_COUNT; id++)
        sections = test_format("%s,%s", sections, extreme_section(kinds[id], monkey));
    pack_write("tuning.json", test_format("{%s}", sections));
}

/* Plays beside one object of each kind. Even a boss has time to wake and attack. */
static void visit_each_kind(const Level *level, Monkey *monkey)
{
    const int32_t first = monkey_roll(monkey, level->spawn_count);
    bool visited[KIND_LIMIT] = {0};
    World world;

    for (int32_t n = 0; n < level->spawn_count; n++) {
        const Spawn *spawn = &level->spawns[(first + n) % level->spawn_count];
        const Kind *kind = kinds[spawn->kind];
        const int32_t ticks = kind->flags & IS_BOSS ? 10 * BURST_TICKS : BURST_TICKS / 4;

        if (visited[spawn->variant] || kind->figure_count == 0)
            continue;
        visited[spawn->variant] = true;
        world_start(&world, level, (Point){spawn->x - CELL, spawn->y});
        for (int32_t tick = 0; tick < ticks; tick++) {
            world_step(&world, level, monkey_buttons(monkey) | ASSIST_INVINCIBLE, NULL);
            assert_true(pools_hold(&world));
        }
    }
}

/* The sanitizers do most of the checking here: nothing may overflow, or divide by zero. */
static void figures_at_the_ends_of_their_ranges_are_safe_to_play(void **state)
{
    const Campaign campaign = the_campaign();
    const int32_t rounds = campaign.count * soak_length(1, 20);
    Stage *stage = new_stage();
    int32_t played = 0;

    for (int32_t round = 0; round < rounds; round++) {
        Monkey monkey = {.random = (uint32_t)round * 2654435761U};

        write_extreme_tuning(&monkey);
        /* A very large robot may not fit at a start, which is an error. */
        if (!load(stage, campaign.levels[round % campaign.count].id))
            continue;
        visit_each_kind(&stage->level, &monkey);
        played++;
    }
    assert_true(played > rounds / 2);
}

/* With the usual figures, and then with extreme ones. */
static void zones_of_air_are_safe_to_play(void **state)
{
    static const char *const names[] = {"thin_air", "aurora", "frost", "standstill"};
    const int32_t rounds = COUNT_OF(names) * soak_length(6, 200);
    Stage *stage = new_stage();
    World world;

    for (int32_t round = 0; round < rounds; round++) {
        const bool is_usual = round < COUNT_OF(names);
        Monkey monkey = {.random = (uint32_t)round * 2654435761U};

        if (!is_usual)
            write_extreme_tuning(&monkey);
        if (!load(stage, test_format("tests/levels/%s.txt", names[round % COUNT_OF(names)]))) {
            assert_false(is_usual);
            continue;
        }
        for (int32_t burst = 0; burst < (is_usual ? soak_length(40, 2000) : 8); burst++) {
            const Level *level = &stage->level;
            const Spawn *zone = level->zones[burst % level->zone_count];

            world_start(&world, level, burst % 2 ? level->start : (Point){zone->x, zone->y - CELL});
            for (int32_t tick = 0; tick < BURST_TICKS; tick++) {
                world_step(&world, level, monkey_buttons(&monkey) | ASSIST_ENDLESS_ROTOR, NULL);
                assert_true(pools_hold(&world));
                assert_true(!is_usual || !fault_of(&world, level));
            }
        }
    }
}

int main(void)
{
    return RUN_TESTS(TEST(no_body_enters_a_solid_and_no_pool_overruns),
                     TEST(figures_at_the_ends_of_their_ranges_are_safe_to_play),
                     TEST(zones_of_air_are_safe_to_play));
}
