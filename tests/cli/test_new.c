#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/stage.h"
#include "support/program.h"

static const char *new_pack(void)
{
    assert_status(RUN_ROTORFALL("new", scratch_path("my pack")), 0);
    return scratch_path("my pack");
}

static const char *in_pack(const char *name)
{
    return scratch_path(test_format("my pack/%s", name));
}

static void assert_checks_clean(const char *path)
{
    const Outcome outcome = RUN_ROTORFALL("check", path);

    assert_status(outcome, 0);
    assert_string_equal(outcome.err, "");
}

static void a_new_pack_is_clean_listed_and_winnable(void **state)
{
    const char *pack = new_pack();

    assert_checks_clean(pack);
    assert_contains(RUN_ROTORFALL("levels", "--mod", pack).out,
                    "{\"id\":\"first\",\"name\":\"My First Level\"");
    assert_status(RUN_ROTORFALL("solve", "first", "--all", "--mod", pack, "-o", in_pack("won")), 0);
}

static void its_level_plays_without_the_copies_of_the_tilesets(void **state)
{
    const char *pack = new_pack();

    assert_int_equal(rename(in_pack("tilesets"), scratch_path("elsewhere")), 0);
    assert_checks_clean(pack);
}

static const char *map_of(const char *objects)
{
    return scratch_write(
        "my pack/levels/all.tmx",
        test_format(
            "<map orientation='orthogonal' width='40' height='20' tilewidth='80' "
            "tileheight='80'><properties><property name='moves' value='flight throw rotors'/>"
            "</properties><objectgroup>"
            "<object type='solid' x='0' y='1200' width='3200' height='400'/>%s"
            "</objectgroup></map>",
            objects));
}

static const char *instance(const char *name, int x, int y)
{
    return test_format("<object template='../templates/%s.tx' x='%d' y='%d'/>", name, x, y);
}

static void free_stage(void *stage)
{
    stage_free(stage);
}

static const Level *load(const char *map)
{
    static const char *const game[] = {"assets"};
    Stage *stage = ARENA_NEW(test_arena(), Stage, 1);
    Diagnostics *diag = test_diag();

    test_defer(free_stage, stage);
    stage_load(stage, &(StageRequest){.level = map, .roots = {game, 1}, .decode = image_decode},
               diag);
    assert_no_messages(diag);
    return &stage->level;
}

static void every_kind_has_a_template_that_stands_where_it_is_put(void **state)
{
    const char *warp = "<object template='../templates/warp.tx' x='1600' y='1200'><properties>"
                       "<property name='to' type='object' value='99'/></properties></object>";
    const char *objects = "<object id='99' x='400' y='1200'/>";
    int32_t count = 0;

    new_pack();
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        if (kinds[id]->flags & IS_PLACED) {
            objects = test_format("%s%s", objects,
                                  id == KIND_WARP ? warp : instance(kinds[id]->name, 1600, 1200));
            count++;
        }
    }
    const Level *level = load(map_of(objects));

    assert_int_equal(level->spawn_count, count - 1);
    assert_int_equal(level->start.x, PX(800));
    assert_int_equal(level->start.y, PX(600));
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Spawn *spawn = &level->spawns[i];
        const bool is_rectangle = kinds[spawn->kind]->flags & HAS_AREA;

        assert_int_equal(is_rectangle ? spawn->area.left : spawn->x, PX(800));
        assert_int_equal(is_rectangle ? spawn->area.top : spawn->y, PX(600));
    }
}

static void a_variant_turns_its_flag_on(void **state)
{
    new_pack();
    const Level *level = load(map_of(
        test_format("%s%s%s%s", instance("heliboy", 0, 900), instance("heliboy_chain", 0, 900),
                    instance("start", 200, 1200), instance("exit", 900, 1200))));
    const size_t chain = tuning_find(kinds[KIND_HELIBOY], "chain")->index;

    assert_int_equal(level->spawns[0].figures[chain], 0);
    assert_int_equal(level->spawns[1].figures[chain], 1);
}

static void the_project_types_properties_and_does_not_name_its_own_place(void **state)
{
    const char *pack = new_pack();
    const char *project = test_read(in_pack("pack.tiled-project"));
    const char *types = test_read(in_pack("templates/object-types.xml"));

    assert_contains(project, "\"play %mapfile --watch --progress stdout --mod %projectpath\"");
    assert_lacks(project, pack);
    /* Without this, `tiled pack.tiled-project` opens the session but not the project. */
    assert_contains(test_read(in_pack("pack.tiled-session")),
                    "\"project\": \"pack.tiled-project\"");
    assert_contains(types, "<property name=\"chain\" type=\"bool\" default=\"false\"/>");
    assert_contains(types, "<property name=\"path\" type=\"object\" default=\"0\"/>");
    assert_contains(types, "<property name=\"text\" type=\"string\" default=\"\"/>");
}

static void a_sprite_joins_an_existing_pack_once(void **state)
{
    scratch_write("my pack/tuning.json", "{}");

    assert_status(RUN_ROTORFALL("new", scratch_path("my pack"), "--sprite", "nut"), 0);
    assert_string_equal(test_read(in_pack("sprites/nut.xml")), test_read("assets/sprites/nut.xml"));
    assert_true(file_exists(in_pack("sprites/nut.png")));
    assert_true(file_exists(in_pack("source/nut-guide.png")));
    assert_false(folder_exists(in_pack("templates")));
    assert_checks_clean(scratch_path("my pack"));

    const Outcome again = RUN_ROTORFALL("new", scratch_path("my pack"), "--sprite", "nut");
    assert_status(again, 1);
    assert_contains(again.err, "has this sprite already");
}

static void a_sprite_comes_with_its_later_frames(void **state)
{
    assert_status(RUN_ROTORFALL("new", scratch_path("my pack"), "--sprite", "robot"), 0);
    assert_status(RUN_ROTORFALL("new", scratch_path("my pack"), "--sprite", "shielder"), 0);
    assert_true(file_exists(in_pack("sprites/shielder_bare.png")));
    assert_checks_clean(scratch_path("my pack"));
    assert_contains(RUN_ROTORFALL("sheet", "robot", "--mod", scratch_path("my pack")).out, "swoop");
}

static void a_folder_that_is_in_use_is_refused(void **state)
{
    scratch_write("letters/aunt.txt", "Dear aunt");
    scratch_write("my pack/levels/first.tmx", "mine");
    const Outcome letters = RUN_ROTORFALL("new", scratch_path("letters"), "--sprite", "nut");
    const Outcome pack = RUN_ROTORFALL("new", scratch_path("my pack"));

    assert_status(letters, 1);
    assert_contains(letters.err, "holds other files, such as aunt.txt");
    assert_status(pack, 1);
    assert_contains(pack.err, "a pack already");
    assert_string_equal(test_read(in_pack("levels/first.tmx")), "mine");
    assert_status(RUN_ROTORFALL("new", scratch_path("letters/aunt.txt")), 1);
    assert_status(RUN_ROTORFALL("new", ""), 2);
}

static void a_picture_in_the_way_is_kept_and_the_rest_taken_back(void **state)
{
    scratch_write("my pack/tuning.json", "{}");
    scratch_write("my pack/source/nut-guide.png", "mine");

    assert_status(RUN_ROTORFALL("new", scratch_path("my pack"), "--sprite", "nut"), 1);
    assert_string_equal(test_read(in_pack("source/nut-guide.png")), "mine");
    assert_false(folder_exists(in_pack("sprites")));
}

static void a_failure_leaves_nothing_behind(void **state)
{
    const Outcome misspelt = RUN_ROTORFALL("new", scratch_path("a/b"), "--sprite", "robto");
    /* Small files fit under this limit, and the first large one does not. */
    const Outcome no_room = program_run(
        (Launch){.program = "sh",
                 .arguments = WORDS("-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" new \"$1\"",
                                    program_path(), scratch_path("a/b"))});

    assert_status(misspelt, 1);
    assert_contains(misspelt.err, "did you mean \"robot\"");
    assert_status(no_room, 1);
    assert_contains(no_room.err, "cannot write the file");
    assert_false(folder_exists(scratch_path("a")));
}

static void a_file_size_limit_that_kills_leaves_nothing_behind(void **state)
{
    const Outcome outcome = program_run(
        (Launch){.program = "sh",
                 .arguments = WORDS("-c", "ulimit -c 0; ulimit -f 100; exec \"$0\" new \"$1\"",
                                    program_path(), scratch_path("a/b"))});

    assert_int_not_equal(outcome.status, 0);
    assert_false(folder_exists(scratch_path("a")));
}

/* The second file of this starter pack is a pipe, so a signal can be timed to come half-way. */
static void write_game_with_a_pipe(void)
{
    scratch_write("game/starter/levels/first.txt", "P E\n888\n");
    assert_int_equal(mkfifo(scratch_path("game/starter/pipe"), 0600), 0);
    for (const char **name = folder_list(test_arena(), "assets"); *name; name++) {
        const char *real = path_real(test_arena(), test_format("assets/%s", *name));
        if (!text_equal(*name, "starter"))
            assert_int_equal(symlink(real, scratch_path(test_format("game/%s", *name))), 0);
    }
}

static Outcome new_pack_with_signal(int number, void (*action)(int))
{
    const char *script = test_format("(exec 3>game/starter/pipe; kill -%d $$) & "
                                     "exec \"$0\" new 'my pack' --assets game",
                                     number);
    void (*before)(int) = signal(number, action);
    const Outcome outcome = program_run((Launch){.program = "sh",
                                                 .arguments = WORDS("-c", script, program_path()),
                                                 .folder = scratch_folder()});
    (void)signal(number, before);
    return outcome;
}

static void an_interruption_leaves_nothing_to_block_a_second_try(void **state)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};

    write_game_with_a_pipe();
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        assert_status(new_pack_with_signal(signals[i], SIG_DFL), 128 + signals[i]);
        assert_false(folder_exists(scratch_path("my pack")));
    }
    new_pack();
}

static void an_ignored_signal_interrupts_nothing(void **state)
{
    write_game_with_a_pipe();

    assert_status(new_pack_with_signal(SIGHUP, SIG_IGN), 0);
    assert_true(file_exists(in_pack("pack.tiled-project")));
}

int main(void)
{
    return RUN_TESTS(TEST(a_new_pack_is_clean_listed_and_winnable),
                     TEST(its_level_plays_without_the_copies_of_the_tilesets),
                     TEST(every_kind_has_a_template_that_stands_where_it_is_put),
                     TEST(a_variant_turns_its_flag_on),
                     TEST(the_project_types_properties_and_does_not_name_its_own_place),
                     TEST(a_sprite_joins_an_existing_pack_once),
                     TEST(a_sprite_comes_with_its_later_frames),
                     TEST(a_folder_that_is_in_use_is_refused),
                     TEST(a_picture_in_the_way_is_kept_and_the_rest_taken_back),
                     TEST(a_failure_leaves_nothing_behind),
                     TEST(a_file_size_limit_that_kills_leaves_nothing_behind),
                     TEST(an_interruption_leaves_nothing_to_block_a_second_try),
                     TEST(an_ignored_signal_interrupts_nothing));
}
