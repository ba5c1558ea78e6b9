/* Finding a pack's retired maps by their layout hash. */
#include "content/stage.h"
#include "support/pack.h"
#include "support/program.h"

#define FIRST "! name: First\n! par: 5\nP  E\n8888\n"
#define SECOND "P   E\n88888\n"
#define THIRD "P    E\n888888\n"

static void free_stage(void *stage)
{
    stage_free(stage);
}

static const Stage *load(const char *level, uint64_t layout_hash)
{
    const Loader *loader = pack_loader();
    const StageRequest request = {level, .roots = loader->roots, .layout_hash = layout_hash};
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    assert_non_null(stage);
    test_defer(free_stage, stage);
    stage_load(stage, &request, loader->diag);
    return stage;
}

/* Writes a map, and returns its layout hash. */
static uint64_t write_map(const char *name, const char *rows)
{
    return load(scratch_write(name, rows), 0)->level.layout_hash;
}

static void each_layout_finds_its_own_map_and_edition(void **state)
{
    const uint64_t first = write_map("levels/retired/cave-1.txt", FIRST);
    const uint64_t second = write_map("levels/retired/cave-10.txt", SECOND);
    const uint64_t third = write_map("levels/cave.txt", THIRD);

    assert_string_equal(load("cave", first)->name, "First");
    assert_int_equal(load("cave", first)->times.par, 5 * TICKS_PER_SECOND);
    assert_int_equal(load("cave", first)->edition, 1);
    assert_int_equal(load("cave", second)->edition, 2);
    assert_true(load("cave", second)->is_retired);
    assert_int_equal(load("cave", third)->edition, 11);
    assert_false(load("cave", third)->is_retired);
    assert_int_equal(load("cave", 12345)->level.layout_hash, third);
    assert_int_equal(load("cave", 0)->level.layout_hash, third);
    assert_null(campaign_find(&load("cave", 0)->campaign, "cave-1"));
}

static void a_retired_map_may_have_another_extension(void **state)
{
    const char *tiled = test_read(pack_map("levels/cave.tmx", START_AND_EXIT, ""));
    const uint64_t layout = load("cave", 0)->level.layout_hash;

    scratch_write("levels/retired/cave-1.tmx", tiled);
    assert_int_equal(remove(scratch_path("levels/cave.tmx")), 0);
    write_map("levels/cave.txt", SECOND);
    assert_true(load("cave", layout)->is_retired);
    assert_no_messages(load("cave", layout)->loader.diag);
}

static void a_map_that_was_opened_by_its_path_finds_its_retired_maps(void **state)
{
    const uint64_t first = write_map("maps/retired/cave-1.txt", FIRST);

    assert_true(load(scratch_write("maps/cave.txt", SECOND), first)->is_retired);
}

static void a_level_that_is_gone_or_broken_still_has_its_retired_map(void **state)
{
    const uint64_t first = write_map("levels/retired/cave-1.txt", FIRST);

    assert_no_messages(load("cave", first)->loader.diag);
    assert_message(load("cave", 12345)->loader.diag, "there is no such level");
    scratch_write("levels/cave.tmx", "<map");
    assert_no_messages(load("cave", first)->loader.diag);
}

static void only_the_faults_of_the_map_that_is_wanted_are_reported(void **state)
{
    const uint64_t first = write_map("levels/retired/cave-1.txt", "! music: gone\n" FIRST);
    const uint64_t second = write_map("levels/cave.txt", SECOND);

    assert_message(load("cave", first)->loader.diag, "cave-1.txt:1: error: there is no music");
    assert_no_messages(load("cave", second)->loader.diag);
}

static void an_id_does_not_take_the_maps_of_a_longer_one(void **state)
{
    write_map("levels/retired/cave-2-1.txt", FIRST);
    write_map("levels/cave.txt", SECOND);
    write_map("levels/cave-2.txt", SECOND);
    assert_int_equal(load("cave", 0)->entry->edition, 1);
    assert_int_equal(load("cave-2", 0)->entry->edition, 2);
}

static const char *check_messages(void)
{
    const Outcome outcome = RUN_ROTORFALL("check", scratch_path("levels"));

    assert_status(outcome, 0);
    return outcome.err;
}

static void check_warns_of_a_misnamed_or_needlessly_retired_map(void **state)
{
    write_map("levels/retired/cave-1.txt", FIRST);
    write_map("levels/cave.txt", SECOND);
    assert_lacks(check_messages(), "cave");
    write_map("levels/retired/cave-2.txt", SECOND);
    write_map("levels/retired/cave old.txt", FIRST);
    assert_contains(check_messages(), "cave-2.txt: warning: level \"cave\" still has this layout");
    assert_contains(check_messages(), "cave old.txt: warning: no replay or save will find");
}

int main(void)
{
    return RUN_TESTS(TEST(each_layout_finds_its_own_map_and_edition),
                     TEST(a_retired_map_may_have_another_extension),
                     TEST(a_map_that_was_opened_by_its_path_finds_its_retired_maps),
                     TEST(a_level_that_is_gone_or_broken_still_has_its_retired_map),
                     TEST(only_the_faults_of_the_map_that_is_wanted_are_reported),
                     TEST(an_id_does_not_take_the_maps_of_a_longer_one),
                     TEST(check_warns_of_a_misnamed_or_needlessly_retired_map));
}
