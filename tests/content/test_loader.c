#include <sys/stat.h>
#include <unistd.h>

#include "content/loader.h"
#include "support/program.h"

static const char GIF_3_BY_2[] = "GIF89a\3\0\2\0";

/* A loader over the scratch folders `game` and `pack`, by whatever names they are given. */
static Loader loader_over(const char *game, const char *pack)
{
    const char **folders = ARENA_NEW(test_arena(), const char *, 2);

    assert_non_null(folders);
    folders[0] = game;
    folders[1] = pack;
    return (Loader){.arena = test_arena(), .diag = test_diag(), .roots = {folders, 2}};
}

static Loader usual_loader(void)
{
    return loader_over(scratch_path("game"), scratch_path("pack"));
}

static const char *resolve(Loader *loader, const char *file, const char *reference)
{
    return loader_resolve(loader, (Place){scratch_path(file), 7}, reference);
}

static void assert_holds(const char *path, const char *text)
{
    assert_non_null(path);
    assert_string_equal(test_read(path), text);
}

static void write_game_and_pack(void)
{
    scratch_write("game/levels/a.tmx", "");
    scratch_write("game/tiles/hills.png", "game");
    scratch_write("game/tiles/caves.png", "game");
    scratch_write("pack/levels/b.tmx", "");
    scratch_write("pack/tiles/hills.png", "pack");
}

static void the_topmost_root_wins_whatever_the_extension(void **state)
{
    Loader loader = usual_loader();

    scratch_write("game/sprites/robot.xml", "game");
    scratch_write("game/sprites/nut.xml", "game");
    scratch_write("pack/sprites/robot.JSON", "pack");
    assert_holds(loader_find(&loader, "sprites/robot", WORDS(".xml", ".json")), "pack");
    assert_holds(loader_find(&loader, "sprites/nut", WORDS(".xml", ".json")), "game");
    assert_null(loader_find(&loader, "sprites/none", WORDS(".xml", ".json")));
    assert_no_messages(loader.diag);
}

static void a_pack_lies_over_the_game_file_by_file(void **state)
{
    Loader loader = usual_loader();

    write_game_and_pack();
    assert_holds(resolve(&loader, "game/levels/a.tmx", "../tiles/hills.png"), "pack");
    assert_holds(resolve(&loader, "pack/levels/b.tmx", "../tiles/caves.png"), "game");
    assert_holds(resolve(&loader, "elsewhere/c.tmx", "../game/tiles/hills.png"), "pack");
    assert_no_messages(loader.diag);
}

static void a_file_outside_the_roots_keeps_its_own_neighbours(void **state)
{
    Loader loader = usual_loader();

    write_game_and_pack();
    scratch_write("game2/tiles/hills.png", "own");
    assert_holds(resolve(&loader, "game2/levels/a.tmx", "../tiles/hills.png"), "own");
    assert_null(resolve(&loader, "game2/levels/a.tmx", "../tiles/caves.png"));
}

static void links_do_not_hide_a_root(void **state)
{
    Loader plain = usual_loader();
    Loader linked = loader_over(scratch_path("link"), scratch_path("pack"));

    write_game_and_pack();
    assert_int_equal(symlink("game", scratch_path("link")), 0);
    assert_int_equal(symlink("game/levels", scratch_path("shortcut")), 0);
    assert_holds(resolve(&linked, "game/levels/a.tmx", "../tiles/hills.png"), "pack");
    assert_holds(resolve(&plain, "link/levels/a.tmx", "../tiles/hills.png"), "pack");
    assert_holds(resolve(&plain, "shortcut/a.tmx", "../tiles/hills.png"), "pack");
}

static void go_back(void *folder)
{
    assert_int_equal(chdir(folder), 0);
}

static void relative_roots_and_files_overlay_too(void **state)
{
    Loader loader = loader_over("..", "../../pack/");

    write_game_and_pack();
    test_defer(go_back, path_absolute(test_arena(), "."));
    assert_int_equal(chdir(scratch_path("game/levels")), 0);
    assert_holds(loader_resolve(&loader, (Place){"a.tmx", 1}, "../tiles/hills.png"), "pack");
    assert_holds(resolve(&loader, "pack/levels/b.tmx", "../tiles/caves.png"), "game");
}

static void backslashes_and_the_wrong_case_still_find_the_file(void **state)
{
    Loader loader = usual_loader();

    write_game_and_pack();
    const bool disk_ignores_case = folder_exists(scratch_path("GAME"));
    for (int i = 0; i < 2; i++)
        assert_holds(resolve(&loader, "game/levels/a.tmx", "..\\Tiles\\HILLS.png"), "pack");
    assert_int_equal(loader.diag->warnings, disk_ignores_case ? 0 : 1);
    assert_int_equal(loader.diag->errors, 0);
}

static void a_path_exists_in_any_case_but_not_by_way_of_a_pack(void **state)
{
    Loader loader = usual_loader();

    write_game_and_pack();
    assert_true(loader_path_exists(&loader, scratch_path("game/tiles/caves.png")));
    assert_true(loader_path_exists(&loader, scratch_path("game/Tiles/CAVES.png")));
    assert_false(loader_path_exists(&loader, scratch_path("game/tiles/cave.png")));
    assert_false(loader_path_exists(&loader, scratch_path("game/levels/b.tmx")));
    assert_no_messages(loader.diag);
}

static void a_missing_file_is_blamed_on_the_line_that_names_it(void **state)
{
    Loader loader = usual_loader();

    assert_null(loader_try_resolve(&loader, (Place){scratch_path("a.tmx"), 7}, "none.png"));
    assert_no_messages(loader.diag);
    assert_null(resolve(&loader, "a.tmx", "none.png"));
    assert_message(loader.diag, "a.tmx:7: error: cannot find \"none.png\"");
    assert_null(resolve(&loader, "a.tmx", "C:\\art\\none.png"));
    assert_message(loader.diag, "Windows drive");
    assert_null(resolve(&loader, "a.tmx", ""));
    assert_message(loader.diag, "is empty");
    assert_null(resolve(&loader, "a.tmx", test_format("%5000d", 1)));
    assert_message(loader.diag, "longer than the limit");
}

static void pipes_devices_and_folders_are_never_opened(void **state)
{
    Loader loader = usual_loader();

    write_game_and_pack();
    assert_int_equal(mkfifo(scratch_path("pack/pipe.png"), 0600), 0);
    assert_null(resolve(&loader, "pack/a.tmx", "pipe.png"));
    assert_message(loader.diag, "\"pipe.png\" is a device or a pipe");
    assert_null(resolve(&loader, "pack/a.tmx", "/dev/zero"));
    assert_null(resolve(&loader, "pack/a.tmx", "tiles"));
    assert_message(loader.diag, "\"tiles\" is a folder");
    assert_null(loader_find(&loader, "pipe", WORDS(".png")));
    assert_null(loader_image(&loader, scratch_path("pack/pipe.png"), 0));
}

static void an_image_is_shared_by_path_and_key(void **state)
{
    Loader loader = usual_loader();
    const char *path = scratch_write_bytes("a.gif", GIF_3_BY_2, sizeof GIF_3_BY_2);
    const Image *image = loader_image(&loader, path, 0);

    assert_non_null(image);
    assert_int_equal(image->width, 3);
    assert_ptr_equal(loader_image(&loader, scratch_path("a.gif"), 0), image);
    assert_int_equal(loader_image(&loader, path, COLOR_WHITE)->key, COLOR_WHITE);
    assert_int_equal(loader.dependency_count, 1);
}

static void a_broken_image_is_reported_once(void **state)
{
    Loader loader = usual_loader();
    const char *path = scratch_write("a.png", "words");

    assert_null(loader_image(&loader, path, 0));
    assert_null(loader_image(&loader, path, 0));
    assert_int_equal(loader.diag->errors, 1);
}

static void saving_a_file_that_was_read_makes_the_loader_stale(void **state)
{
    Loader loader = usual_loader();
    Bytes text;

    assert_true(loader_read_text(&loader, test_arena(), scratch_write("a.txt", "a\r\n"), &text));
    assert_string_equal(text.data, "a\n");
    scratch_write("unrelated.txt", "");
    assert_false(loader_is_stale(&loader));
    scratch_write("a.txt", "longer");
    assert_true(loader_is_stale(&loader));
}

static void adding_a_packs_copy_makes_the_loader_stale(void **state)
{
    Loader loader = usual_loader();

    write_game_and_pack();
    assert_holds(resolve(&loader, "game/levels/a.tmx", "../tiles/caves.png"), "game");
    assert_false(loader_is_stale(&loader));
    scratch_write("pack/tiles/caves.png", "pack");
    assert_true(loader_is_stale(&loader));
}

static void a_repeated_reference_takes_no_more_memory(void **state)
{
    Loader loader = usual_loader();
    const Place from = {scratch_path("game/levels/a.tmx"), 1};

    write_game_and_pack();
    assert_non_null(loader_resolve(&loader, from, "../tiles/hills.png"));
    const size_t size = test_arena()->size;
    for (int i = 0; i < 10000; i++)
        assert_non_null(loader_resolve(&loader, from, "../tiles/hills.png"));
    assert_int_equal(test_arena()->size, size);
}

int main(void)
{
    return RUN_TESTS(TEST(the_topmost_root_wins_whatever_the_extension),
                     TEST(a_pack_lies_over_the_game_file_by_file),
                     TEST(a_file_outside_the_roots_keeps_its_own_neighbours),
                     TEST(links_do_not_hide_a_root), TEST(relative_roots_and_files_overlay_too),
                     TEST(backslashes_and_the_wrong_case_still_find_the_file),
                     TEST(a_path_exists_in_any_case_but_not_by_way_of_a_pack),
                     TEST(a_missing_file_is_blamed_on_the_line_that_names_it),
                     TEST(pipes_devices_and_folders_are_never_opened),
                     TEST(an_image_is_shared_by_path_and_key),
                     TEST(a_broken_image_is_reported_once),
                     TEST(saving_a_file_that_was_read_makes_the_loader_stale),
                     TEST(adding_a_packs_copy_makes_the_loader_stale),
                     TEST(a_repeated_reference_takes_no_more_memory));
}
