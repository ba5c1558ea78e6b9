/* Files in a pack that the game would pass over. */
#include "support/pack.h"
#include "support/program.h"

#define SMALL_MAP " P  E\n88888\n"
#define WORDS_ONLY "My caves\n========\n\nFive levels, made in 2024.\n2025\n"

static Outcome list_levels(void)
{
    const Outcome outcome = RUN_ROTORFALL("levels", "--mod", scratch_folder());

    assert_status(outcome, 0);
    return outcome;
}

static const char *check_warnings(void)
{
    const Outcome outcome = RUN_ROTORFALL("check", scratch_folder());

    assert_status(outcome, 0);
    return outcome.err;
}

static void each_map_that_is_not_listed_is_warned_of(void **state)
{
    pack_map("levels/dup.tmx", START_AND_EXIT, "");
    scratch_write("levels/dup.txt", SMALL_MAP);
    scratch_write("levels/1-1.TXT", SMALL_MAP);
    scratch_write("levels/world/sub.txt", SMALL_MAP);
    const char *messages[] = {list_levels().err, check_warnings()};

    assert_contains(list_levels().out, "levels/dup.tmx");
    for (int32_t i = 0; i < COUNT_OF(messages); i++) {
        assert_contains(messages[i], "dup.txt: warning: this map is not a level, because the id");
        assert_contains(messages[i], "1-1.TXT: warning: this map is not a level, because the id");
        assert_contains(messages[i], "sub.txt: warning: this map is not a level, because it is");
    }
}

static void a_listed_replaced_or_retired_map_is_not_warned_of(void **state)
{
    pack_write("campaign.json", "{'levels': [{'id': 'a', 'path': 'levels/world/sub.txt'},"
                                "{'id': 'b', 'path': 'levels/dup.txt'}]}");
    scratch_write("levels/world/sub.txt", SMALL_MAP);
    scratch_write("levels/dup.txt", SMALL_MAP);
    pack_map("levels/dup.tmx", START_AND_EXIT, "");
    scratch_write("levels/retired/a-1.txt", " P E\n8888\n");
    scratch_write("levels/classic.txt", SMALL_MAP);

    assert_string_equal(check_warnings(), "");
    assert_string_equal(list_levels().err, "");
    assert_lacks(list_levels().out, "a-1");
}

static void the_maps_in_a_misspelt_folder_are_listed_or_warned_of(void **state)
{
    scratch_write("Levels/cave.txt", SMALL_MAP);
    const Outcome outcome = list_levels();

    assert_contains(test_format("%s%s", outcome.out, outcome.err), "cave.txt");
}

static void notes_are_not_levels(void **state)
{
    scratch_write("levels/README.txt", WORDS_ONLY);
    scratch_write("levels/about.txt", WORDS_ONLY);
    scratch_write("levels/todo.txt", "");
    scratch_write("levels/world/LICENSE.txt", WORDS_ONLY);
    scratch_write("levels/cave.txt", SMALL_MAP);

    assert_string_equal(check_warnings(), "");
    assert_lacks(list_levels().out, "README");
    assert_lacks(list_levels().out, "about");
    assert_lacks(list_levels().out, "todo");
}

static void a_real_level_is_never_taken_for_notes_in_silence(void **state)
{
    scratch_write("levels/credits.txt", "! name: The credits roll\n" SMALL_MAP);
    scratch_write("levels/dotted.txt", "......\n.P..E.\n888888\n");
    scratch_write("levels/wordy.txt", WORDS_ONLY SMALL_MAP);
    scratch_write("levels/notes.txt", WORDS_ONLY SMALL_MAP);
    const Outcome outcome = list_levels();

    assert_contains(outcome.out, "\"id\":\"credits\"");
    assert_contains(outcome.out, "\"id\":\"dotted\"");
    assert_contains(outcome.out, "\"id\":\"wordy\"");
    assert_contains(outcome.err, "notes.txt: warning: this is taken for notes");
}

static void an_asset_that_another_with_its_stem_hides_is_warned_of(void **state)
{
    scratch_write("music/a.ogg", "OggS");
    scratch_write("music/a.WAV", "RIFF");
    scratch_write("sounds/jump.ogg", "OggS");
    scratch_write("sounds/jump.wav", "RIFF");
    scratch_write("sprites/mine.xml", "<animations/>");
    pack_picture("sprites/mine.png", 4, 4);
    pack_write("sprites/mine.json",
               "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'duration': 9}],"
               "'meta': {'frameTags': [{'name': 'idle', 'from': 0, 'to': 0}]}}");
    const Outcome outcome = RUN_ROTORFALL("check", scratch_folder());

    assert_contains(outcome.err,
                    "a.WAV: warning: this file is never used, because the game takes a.ogg");
    assert_contains(outcome.err, "jump.ogg: warning: this file is never used");
    assert_contains(outcome.err, "mine.xml: warning: this file is never used");
    assert_contains(outcome.out, "0 errors, 3 warnings");
}

int main(void)
{
    return RUN_TESTS(TEST(each_map_that_is_not_listed_is_warned_of),
                     TEST(a_listed_replaced_or_retired_map_is_not_warned_of),
                     TEST(the_maps_in_a_misspelt_folder_are_listed_or_warned_of),
                     TEST(notes_are_not_levels),
                     TEST(a_real_level_is_never_taken_for_notes_in_silence),
                     TEST(an_asset_that_another_with_its_stem_hides_is_warned_of));
}
