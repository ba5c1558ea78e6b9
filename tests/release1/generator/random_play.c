/* Seeded random play, recorded through the same Run and assists as the play screen uses. */
#include "generator.h"
#include "support/monkey.h"

enum { RANDOM_TICKS = 1500, ASSIST_TICKS = 150, RETRY_AT = 1000, RETRY_TICKS = 30 };

static Assists random_assists(Monkey *monkey)
{
    const int32_t bits = monkey_roll(monkey, 32);

    return (Assists){.speed = bits & 1 ? 80 : SPEED_MOST,
                     .invincible = bits & 2,
                     .endless_rotor = bits & 4,
                     .auto_fire = bits & 8,
                     .toggle_glide = bits & 16};
}

static void play_at_random(Run *run, uint32_t seed)
{
    Monkey monkey = {seed};
    Assists assists = {0};
    JumpLatch latch = {0};
    Events events;

    for (int32_t tick = 0; tick < RANDOM_TICKS && run->now.status != STATUS_COMPLETE; tick++) {
        Buttons held = monkey_buttons(&monkey) & ~ASSISTS;

        if (tick % ASSIST_TICKS == 0)
            assists = random_assists(&monkey);
        if (tick >= RETRY_AT && tick < RETRY_AT + RETRY_TICKS)
            held |= BUTTON_RETRY;
        for (int32_t back = tick % 400 == 399 ? 40 : 0; back > 0; back--)
            run_rewind(run);
        run->replay.assisted |= assists_marks(&assists);
        run_step(run, assists_apply(&assists, &latch, &run->now.robot, held), &events);
    }
}

/* A loose map's absolute path would be this machine's, so the file names another. */
static void save(Run *run, const char *name)
{
    Replay *replay = &run->replay;
    Bytes bytes;

    if (replay->level_is_file) {
        const char *map = test_format("%s", path_name(replay->level));

        snprintf(replay->level, sizeof replay->level, "/release1/maps/%s", map);
        snprintf(replay->nearby, sizeof replay->nearby, "../maps/%s", map);
    }
    assert_true(replay_encode(replay, test_arena(), &bytes));
    assert_true(file_write(test_diag(), frozen(test_format("random/%s.replay", name)), bytes.data,
                           bytes.size));
    run_free(run);
}

static void from_the_start(const char *name, const char *level, Rules rules, uint32_t seed)
{
    const Stage *stage = load_stage(level, rules);
    Run *run = ARENA_NEW(test_arena(), Run, 1);

    assert_true(run_start(run, stage, &(ReplayStart){.checkpoint.place = stage->level.start}));
    play_at_random(run, seed);
    save(run, name);
}

/* Follows the winning replay into the boss's arena. */
static void against_the_boss(const char *id, uint32_t seed)
{
    const Replay *win = frozen_replay(id);
    Run *run = ARENA_NEW(test_arena(), Run, 1);
    Events events;

    assert_true(run_start(run, load_stage(id, RULES_STANDARD), &win->start));
    while (run->now.arena.left == run->now.arena.right) {
        assert_true((int32_t)run->now.tick < win->ticks);
        run_step(run, win->inputs[run->now.tick], &events);
    }
    play_at_random(run, seed);
    save(run, test_format("%s-boss", id));
}

/* Starts as a saved run would, at the checkpoint that the winning replay has reached half-way. */
static void from_a_checkpoint(const char *id, uint32_t seed)
{
    const Replay *win = frozen_replay(id);
    const Stage *stage = load_stage(id, RULES_STANDARD);
    Run *run = ARENA_NEW(test_arena(), Run, 1);
    World world;

    playback_start(win, &stage->level, &world);
    while ((int32_t)world.tick < win->ticks / 2)
        playback_step(win, &stage->level, &world, NULL);
    assert_true(world.saved.lit > 0);
    assert_true(run_start(run, stage, &(ReplayStart){world.saved, world.tick, 2}));
    play_at_random(run, seed);
    save(run, test_format("%s-checkpoint", id));
}

void record_random_play(void **state)
{
    for (uint32_t world = 1; world <= 3; world++) {
        for (uint32_t level = 1; level <= 4; level++)
            from_a_checkpoint(test_format("%u-%u", world, level), 10 * world + level);
        against_the_boss(test_format("%u-5", world), world);
    }
    from_the_start("classic", "classic", RULES_STANDARD, 4);
    from_the_start("classic-rules", "classic", RULES_CLASSIC, 5);
    from_the_start("zoo", frozen("maps/zoo.txt"), RULES_STANDARD, 6);
    from_the_start("machines", frozen("maps/machines.tmx"), RULES_STANDARD, 7);
}
