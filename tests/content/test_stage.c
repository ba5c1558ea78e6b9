#include "content/stage.h"
#include "support/pack.h"

static void free_stage(void *stage)
{
    stage_free(stage);
}

static Stage *load(const char *level, bool expected)
{
    const Loader *loader = pack_loader();
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);
    assert_non_null(stage);
    test_defer(free_stage, stage);
    const bool loaded =
        stage_load(stage, &(StageRequest){.level = level, .roots = loader->roots}, loader->diag);
    if (loaded != expected)
        fail_msg("loaded: %d\n%s", loaded, loader->diag->text);
    return stage;
}

static void an_id_is_found_in_the_campaign(void **state)
{
    const Stage *stage = load("classic", true);

    assert_string_equal(stage->name, "Classic");
    assert_int_equal(stage->entry->role, ROLE_EXTRA);
    assert_non_null(stage->sheets[KIND_ROBOT]);
    assert_non_null(stage->sheets[KIND_ROTOR]);
    assert_null(stage->sheets[KIND_ZAPPER]);
}

static void an_unknown_id_gets_the_nearest(void **state)
{
    assert_message(load("clasic", false)->loader.diag, "did you mean \"classic\"");
}

static void a_missing_map_breaks_only_its_own_level_until_it_is_made(void **state)
{
    pack_write("campaign.json", "{'levels': [{'id': 'late', 'path': 'levels/late.txt'}]}");
    const Stage *stage = load("late", false);

    assert_message(stage->loader.diag, "late.txt");
    assert_no_messages(load("classic", true)->loader.diag);
    pack_write("levels/late.txt", "888");
    assert_true(loader_is_stale(&stage->loader));
}

static void a_bare_map_has_the_defaults(void **state)
{
    const Stage *stage = load(pack_map("my cave.tmx", START_AND_EXIT, ""), true);

    assert_null(stage->entry);
    assert_string_equal(stage->name, "my cave");
    assert_contains(stage->music, "hills.ogg");
    assert_contains(stage->backdrop.layers[0].image->path, "morning");
    assert_int_equal(stage->times.par, 0);
}

static void map_properties_give_the_stage_its_looks(void **state)
{
    pack_write("backdrops/void.json", "{}");
    const Stage *stage = load(pack_map("a.tmx", START_AND_EXIT,
                                       "<property name='name' value='Deep'/>"
                                       "<property name='backdrop' value='void'/>"
                                       "<property name='music' value='none'/>"
                                       "<property name='par' value='90.5'/>"
                                       "<property name='author' value='me'/>"),
                              true);

    assert_no_messages(stage->loader.diag);
    assert_string_equal(stage->name, "Deep");
    assert_int_equal(stage->backdrop.layer_count, 0);
    assert_null(stage->music);
    assert_int_equal(stage->times.par, 5430);
}

static void bad_map_properties_are_all_reported(void **state)
{
    const Stage *stage = load(pack_map("a.tmx", START_AND_EXIT,
                                       "<property name='backdrop' value='mornign'/>"
                                       "<property name='music' value='hils'/>"
                                       "<property name='par' value='1:30'/>"
                                       "<property name='Name' value='Deep'/>"),
                              false);

    assert_message(stage->loader.diag, ":2: error: there is no backdrop \"mornign\"");
    assert_message(stage->loader.diag, "did you mean \"morning\"");
    assert_message(stage->loader.diag, "did you mean \"hills\"");
    assert_message(stage->loader.diag, "\"par\" is 1:30");
    assert_message(stage->loader.diag, "warning: unknown map property \"Name\"");
}

int main(void)
{
    return RUN_TESTS(TEST(an_id_is_found_in_the_campaign), TEST(an_unknown_id_gets_the_nearest),
                     TEST(a_missing_map_breaks_only_its_own_level_until_it_is_made),
                     TEST(a_bare_map_has_the_defaults),
                     TEST(map_properties_give_the_stage_its_looks),
                     TEST(bad_map_properties_are_all_reported));
}
