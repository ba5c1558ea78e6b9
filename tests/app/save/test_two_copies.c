/* Two copies of the game on one data folder. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/save/settings.h"
#include "app/save/store_change.h"
#include "support/pack.h"
#include "support/saved_game.h"

static SlotSummary stored_summary(void)
{
    return progress_summary(&game_enter("a")->progress);
}

/* As if the robot had lit this many checkpoints by that tick. */
static bool note_at(Game *game, uint32_t tick, int32_t lit)
{
    game->world.tick = tick;
    game->world.saved.lit = lit;
    return game_note(game, false);
}

static void the_older_copy_keeps_what_the_newer_one_won(void **state)
{
    Game *older = game_enter("a");
    Game *newer = game_enter("../b");

    newer->world.deaths = 2;
    assert_true(game_win(newer, 600, 0, false));
    older->world.deaths = 1;
    assert_true(note_at(older, 50, 1) && note_at(older, 70, 1));
    assert_true(game_record(game_enter("../b")).finished);
    assert_int_equal(stored_summary().ticks, 670);
    assert_int_equal(stored_summary().deaths, 3);
    assert_int_equal(progress_summary(&older->progress).finished, 1);
}

static void wins_in_one_level_keep_the_best_of_each(void **state)
{
    Game *first = game_enter("a");
    Game *second = game_enter("a");

    first->stage.times.par = second->stage.times.par = 500;
    first->world.deaths = 2;
    game_take_cores(first, 3);
    second->world.deaths = 5;
    assert_true(game_win(first, 400, 10, false) && game_win(second, 900, 70, true));

    const LevelRecord record = game_record(game_enter("a"));
    assert_int_equal(record.best_ticks, 400);
    assert_true(record_has_medal(record) && !record.best_assisted);
    assert_int_equal(record.best_score, 70);
    assert_int_equal(record.cores, 0x7);
    assert_int_equal(record.deaths, 7);
    assert_int_equal(stored_summary().ticks, 1300);
}

static void runs_in_different_levels_are_both_kept(void **state)
{
    Game *first = game_enter("a");
    Game *second = game_enter("../b");

    assert_true(note_at(first, 100, 1) && note_at(second, 200, 1));
    assert_int_equal(game_enter("a")->world.tick, 100);
    assert_int_equal(game_enter("../b")->world.tick, 200);
}

static void of_two_runs_in_one_level_the_further_is_kept(void **state)
{
    Game *behind = game_enter("a");
    Game *ahead = game_enter("a");

    assert_true(note_at(behind, 10, 0) && note_at(ahead, 300, 2) && note_at(behind, 500, 1));
    assert_true(progress_abandon(&behind->progress, &behind->stage));
    assert_int_equal(game_enter("a")->world.tick, 300);
    assert_int_equal(stored_summary().ticks, 800);
    assert_true(progress_abandon(&ahead->progress, &ahead->stage));
    assert_int_equal(game_enter("a")->world.tick, 0);
}

static void a_run_that_the_other_copy_finished_does_not_come_back(void **state)
{
    assert_true(note_at(game_enter("a"), 100, 1));

    Game *idle = game_enter("../b");
    assert_true(game_win(game_enter("a"), 600, 0, false) && note_at(idle, 10, 1));
    assert_int_equal(game_enter("a")->world.tick, 0);
    assert_int_equal(stored_summary().ticks, 610);
}

static void an_erased_slot_does_not_come_back(void **state)
{
    assert_true(game_win(game_enter("a"), 600, 0, false));

    Game *playing = game_enter("../b");
    assert_true(progress_erase(&game_enter("a")->progress));
    assert_true(game_win(playing, 50, 0, false));
    assert_false(game_record(game_enter("a")).finished);
    assert_true(game_record(game_enter("../b")).finished);
    assert_int_equal(stored_summary().ticks, 50);
}

static void a_file_that_is_damaged_in_play_is_mended_from_memory(void **state)
{
    assert_true(note_at(game_enter("a"), 100, 1) && game_win(game_enter("a"), 600, 0, false));

    Game *playing = game_enter("../b");
    scratch_write("data/slot1/packs/caves.json", "oops");
    assert_true(note_at(playing, 50, 1));
    assert_true(game_record(game_enter("a")).finished);
    assert_int_equal(stored_summary().ticks, 650);
}

static void a_slower_ghost_never_replaces_a_faster_one(void **state)
{
    Game *first = game_enter("a");
    Game *second = game_enter("a");

    assert_true(game_save_ghost(first, 20) && game_save_ghost(second, 30));
    assert_int_equal(game_ghost_ticks(first), 20);
    assert_true(game_save_ghost(second, 10));
    assert_int_equal(game_ghost_ticks(first), 10);
}

static void each_copy_saves_only_the_settings_that_it_changed(void **state)
{
    Store *first = &game_enter("a")->store;
    Store *second = &game_enter("a")->store;
    Settings ours = settings_load(first);
    Settings theirs = settings_load(second);

    theirs.music_volume = 5;
    theirs.effects_volume = 6;
    theirs.assists.rewind = true;
    bindings_set(&theirs.bindings, ACTION_JUMP, 0, SDL_SCANCODE_C);
    ours.effects_volume = 7;
    ours.assists.speed = 50;
    assert_true(settings_save(&theirs, second) && settings_save(&ours, first));
    ours.timer = true;
    assert_true(settings_save(&ours, first));

    const Settings merged = settings_load(&game_enter("a")->store);
    assert_int_equal(merged.music_volume, 5);
    assert_int_equal(merged.effects_volume, 7);
    assert_int_equal(merged.assists.speed, 50);
    assert_true(merged.assists.rewind && merged.timer);
    assert_memory_equal(&merged.bindings, &theirs.bindings, sizeof merged.bindings);
}

enum { SAVE_COUNT = 40 };

static bool save_often(Game *game)
{
    bool is_saved = true;

    for (uint32_t tick = 1; tick < SAVE_COUNT; tick++)
        is_saved = note_at(game, tick, 1) && is_saved;
    return game_win(game, SAVE_COUNT, 0, false) && is_saved;
}

static void two_processes_that_save_at_once_lose_nothing(void **state)
{
    Game *first = game_enter("a");
    Game *second = game_enter("../b");
    const pid_t child = fork();
    int status = 0;

    if (child == 0)
        _exit(save_often(second) ? 0 : 1);

    const bool is_saved = save_often(first);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(is_saved);
    assert_int_equal(status, 0);
    assert_int_equal(stored_summary().finished, 2);
    assert_int_equal(stored_summary().ticks, 2 * SAVE_COUNT);
}

static void a_copy_that_is_stuck_in_a_save_only_delays_the_others(void **state)
{
    Game *waiting = game_enter("a");
    int ends[2];
    char byte = 0;

    assert_int_equal(pipe(ends), 0);

    const pid_t child = fork();
    if (child == 0) {
        if (store_lock(&waiting->store, "Progress not saved") && write(ends[1], "", 1) == 1)
            pause();
        _exit(1);
    }
    close(ends[1]);

    const bool is_refused = read(ends[0], &byte, 1) == 1 && !game_win(waiting, 600, 0, false);
    close(ends[0]);
    assert_true(child > 0 && kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
    assert_true(is_refused);
    assert_contains(waiting->store.notice, "another copy");
    assert_true(store_commit_all(&waiting->store));
    assert_int_equal(stored_summary().ticks, 600);
}

int main(void)
{
    return RUN_TESTS(TEST(the_older_copy_keeps_what_the_newer_one_won),
                     TEST(wins_in_one_level_keep_the_best_of_each),
                     TEST(runs_in_different_levels_are_both_kept),
                     TEST(of_two_runs_in_one_level_the_further_is_kept),
                     TEST(a_run_that_the_other_copy_finished_does_not_come_back),
                     TEST(an_erased_slot_does_not_come_back),
                     TEST(a_file_that_is_damaged_in_play_is_mended_from_memory),
                     TEST(a_slower_ghost_never_replaces_a_faster_one),
                     TEST(each_copy_saves_only_the_settings_that_it_changed),
                     TEST(two_processes_that_save_at_once_lose_nothing),
                     TEST(a_copy_that_is_stuck_in_a_save_only_delays_the_others));
}
