/* Reading pieces, and joining them by a seed. */
#include "content/endless/join.h"
#include "content/stage.h"
#include "support/pack.h"
#include "support/program.h"

#define HEAD "! moves: flight throw\n"
#define RINGS "P         H         E\n"

static void free_stage(void *stage)
{
    stage_free(stage);
}

/* NULL if it does not load. */
static const Stage *load(const char *id, Diagnostics *diag)
{
    const Loader *loader = pack_loader();
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);

    test_defer(free_stage, stage);
    return stage_load(stage, &(StageRequest){.level = id, .roots = loader->roots}, diag) ? stage
                                                                                         : NULL;
}

static PieceSet load_set(void)
{
    PieceSet set;

    assert_true(pieces_load(pack_loader(), &set));
    return set;
}

static void a_course_gets_harder_and_deals_every_piece_before_a_repeat(void **state)
{
    const PieceSet set = load_set();

    assert_in_range(set.count, 30, SET_PIECE_LIMIT);
    for (int32_t seed = 0; seed < 200; seed++) {
        const PieceOrder order = piece_order(&set, seed);

        for (int32_t i = 0; i < order.count; i++) {
            const int32_t tier = order.pieces[i]->tier;

            assert_true(i < 3 ? tier == 1 : i < 9 ? tier == 2 : i < 16 ? tier == 3 : tier >= 3);
            for (int32_t earlier = i < 24 ? 0 : i - 1; earlier < i; earlier++)
                assert_ptr_not_equal(order.pieces[earlier], order.pieces[i]);
        }
    }
}

/* Shared seeds and replays depend on these very choices, on every machine. */
static void a_seed_always_deals_the_same_pieces(void **state)
{
    SkyPiece pieces[12];
    char dealt[21] = "";

    for (int32_t i = 0; i < COUNT_OF(pieces); i++)
        pieces[i] = (SkyPiece){.tier = 1 + i / 3};

    const PieceOrder order = piece_order(&(PieceSet){pieces, COUNT_OF(pieces), 0}, 2718);
    for (int32_t i = 0; i < COUNT_OF(dealt) - 1; i++)
        dealt[i] = (char)('a' + (order.pieces[i] - pieces));
    assert_string_equal(dealt, "acbfededfgihgihgjkil");
}

static void a_course_is_named_by_its_seed_and_its_set(void **state)
{
    const char *id = test_format("endless:42:%08x", (unsigned)load_set().hash);
    Diagnostics *diag = test_diag();
    const Stage *course = load("endless:0042", diag);

    assert_non_null(course);
    assert_string_equal(course->id, id);
    assert_int_equal(load(id, diag)->level.layout_hash, course->level.layout_hash);
    assert_int_not_equal(load("endless:43", diag)->level.layout_hash, course->level.layout_hash);
    assert_in_range(load("endless:today", diag)->sky.seed, 20000101, 99991231);
    assert_no_messages(diag);

    scratch_write("endless/1-mine.txt", HEAD RINGS);
    assert_string_not_equal(load(id, diag)->id, id);
    assert_message(diag, "joined from other pieces");
}

static void a_bad_id_says_what_to_write(void **state)
{
    static const char *const cases[][2] = {
        {"endless:", "names no course"},    {"endless:-1", "names no course"},
        {"endless:12x", "names no course"}, {"endless:123456789", "up to 8 digits"},
        {"piece:", "name from 1 to 100"},   {"piece:1-valley+", "name from 1 to 100"},
        {"piece:1-none", "no such piece"}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics *diag = test_diag();

        assert_null(load(cases[i][0], diag));
        assert_message(diag, cases[i][1]);
    }
}

static void a_pack_adds_and_replaces_pieces_and_only_play_changes_the_set(void **state)
{
    const PieceSet game = load_set();

    scratch_write("endless/1-mine.txt", HEAD RINGS);
    const PieceSet added = load_set();
    assert_int_equal(added.count, game.count + 1);
    assert_int_not_equal(added.hash, game.hash);

    scratch_write("endless/1-mine.txt",
                  "! A note\r\n! moves: flight\r\nP         H         E  \r\n");
    assert_int_equal(load_set().hash, added.hash);

    scratch_write("endless/1-valley.txt", HEAD RINGS);
    assert_int_equal(load_set().count, added.count);
    assert_int_not_equal(load_set().hash, added.hash);
}

static void each_copy_of_a_piece_keeps_its_own_switch_and_the_rings_are_level(void **state)
{
    int32_t doors = 0;
    int32_t rings = 0;

    /* The next copy's switch is the nearer. */
    scratch_write("endless/2-door.txt",
                  HEAD "! s = switch\n! D = door switch=@s\n s                 D\n\n" RINGS);

    const Level *level = &load("piece:2-door+1-valley+2-door+2-door", test_diag())->level;
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->kind == KIND_DOOR)
            assert_int_equal(spawn->x - spawn->control->x, 18 * CELL);
        if (spawn->kind == KIND_ROTOR || spawn->kind == KIND_EXIT)
            assert_int_equal(spawn->y, level->start.y);
        doors += spawn->kind == KIND_DOOR;
        rings += spawn->kind == KIND_ROTOR;
    }
    assert_int_equal(doors, 3);
    assert_int_equal(rings, 3);
}

static void a_piece_that_would_spoil_a_course_is_refused(void **state)
{
    static const char *const cases[][2] = {
        {"P   H\n", "one P and one E, in one row"},
        {"P\n                      E\n", "one P and one E, in one row"},
        {"P   E\n", "E is 4 columns right of P"},
        {"E                     P\n", "E is -22 columns right of P"},
        {RINGS "8\n", "column 1 is outside the piece"},
        {"   o\n\n\n\n\n\n\n\n\n" RINGS, "column 4 is outside the piece"},
        {RINGS "\n\n\n\n\n\n\n    8\n", "column 5 is outside the piece"},
        {"! g = gust size=30x2\n" RINGS " g\n", "column 31 is outside the piece"},
        {"! C = checkpoint\n" RINGS "  C\n", "may have no checkpoint"},
        {"! T = trigger\n" RINGS "  T\n", "may have no trigger"},
        {"! D = door\n" RINGS "  D\n", "another piece's switch"},
        {"! w = wingman count=16\n" RINGS "  w w w\n", "49 objects and crates are over"}};

    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics *diag = test_diag();

        scratch_write("endless/1-bad.txt", test_format(HEAD "%s", cases[i][0]));
        assert_null(load("endless:1", diag));
        assert_message(diag, "1-bad.txt");
        assert_message(diag, cases[i][1]);
    }
}

static void check_reads_a_packs_pieces(void **state)
{
    const char *piece = scratch_write("pack/endless/1-mine.txt", HEAD RINGS);

    assert_status(RUN_ROTORFALL("check", piece), 0);
    scratch_write("pack/endless/mine.txt", HEAD RINGS);

    const Outcome outcome = RUN_ROTORFALL("check", scratch_path("pack"));
    assert_status(outcome, 1);
    assert_contains(outcome.err, "begins with its tier");
}

int main(void)
{
    return RUN_TESTS(
        TEST(a_course_gets_harder_and_deals_every_piece_before_a_repeat),
        TEST(a_seed_always_deals_the_same_pieces), TEST(a_course_is_named_by_its_seed_and_its_set),
        TEST(a_bad_id_says_what_to_write),
        TEST(a_pack_adds_and_replaces_pieces_and_only_play_changes_the_set),
        TEST(each_copy_of_a_piece_keeps_its_own_switch_and_the_rings_are_level),
        TEST(a_piece_that_would_spoil_a_course_is_refused), TEST(check_reads_a_packs_pieces));
}
