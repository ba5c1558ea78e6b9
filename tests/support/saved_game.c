#include "support/saved_game.h"

#include "support/pack.h"
#include "support/recording.h"

enum { ROOT_LIMIT = 8 };

static void quit(void *subject)
{
    Game *game = subject;

    stage_free(&game->stage);
    progress_close(&game->progress);
    store_close(&game->store);
}

const char *game_write_map(const char *name, const char *rows)
{
    return scratch_write(name, test_format("! c = core\n%s", rows));
}

void game_write_pack(const char *folder)
{
    pack_write(test_format("%s/campaign.json", folder),
               "{'levels': [{'id': 'a', 'path': 'a.txt'}, {'id': '../b', 'path': 'a.txt'}]}");
    game_write_map(test_format("%s/a.txt", folder), CAVE);
}

Game *game_enter_with(int32_t slot, const char *const *packs, const char *level)
{
    Game *game = ARENA_NEW(test_arena(), Game, 1);
    const char **folders = ARENA_NEW(test_arena(), const char *, ROOT_LIMIT);
    bool assisted = false;

    assert_true(game && folders);
    folders[0] = "assets";
    Roots roots = {folders, 1};
    for (; *packs && roots.count < ROOT_LIMIT; packs++)
        folders[roots.count++] = scratch_path(*packs);
    test_defer(quit, game);
    store_open(&game->store, test_diag(), scratch_path("data"));
    progress_open(&game->progress, &game->store, slot, roots);

    Campaign campaign;
    assert_true(campaign_load(&(Loader){test_arena(), test_diag(), .roots = roots}, &campaign));

    const uint64_t layout =
        progress_layout_under_way(&game->progress, campaign_find(&campaign, level));
    assert_true(stage_load(
        &game->stage,
        &(StageRequest){level, .roots = roots, .decode = image_decode, .layout_hash = layout},
        test_diag()));

    const ReplayStart start = progress_resume(&game->progress, &game->stage, &assisted);
    world_resume(&game->world, &game->stage.level, &start.checkpoint, start.tick, start.deaths);
    return game;
}

Game *game_enter_in(int32_t slot, const char *pack, const char *level)
{
    return game_enter_with(slot, (const char *const[]){pack, NULL}, level);
}

Game *game_enter(const char *level)
{
    if (!folder_exists(scratch_path("caves")))
        game_write_pack("caves");
    return game_enter_in(0, "caves", level);
}

void game_take_cores(Game *game, int32_t cores)
{
    for (int tick = 0; tick < 600 && game->world.now.cores < cores; tick++)
        world_step(&game->world, &game->stage.level, BUTTON_RIGHT, NULL);
    assert_int_equal(game->world.now.cores, cores);
}

bool game_note(Game *game, bool assisted)
{
    return progress_note(&game->progress, &game->stage, &game->world, assisted);
}

bool game_win(Game *game, uint32_t ticks, int32_t score, bool assisted)
{
    game->world.tick = ticks;
    game->world.now.score = score;
    return progress_finish(&game->progress, &game->stage, &game->world, assisted);
}

LevelRecord game_record(const Game *game)
{
    return progress_level(&game->progress, game->stage.entry);
}

bool game_is_open(const Game *game)
{
    return progress_is_open(&game->progress, &game->stage.campaign, game->stage.entry);
}

const char *game_ghost_path(const Game *game)
{
    return progress_ghost_path(&game->store, test_arena(), &game->stage);
}

bool game_save_ghost(Game *game, int32_t ticks)
{
    const Level *level = &game->stage.level;
    Replay *replay = test_replay();
    World world;

    world_resume(&world, level, &(Checkpoint){.place = level->start}, 0, 0);
    assert_true(recorder_start(replay, (LevelName){.name = game->stage.id}, level, &world));
    for (int32_t tick = 0; tick < ticks; tick++) {
        world_step(&world, level, 0, NULL);
        assert_true(recorder_add(replay, level, &world));
    }
    return progress_save_ghost(&game->store, &game->stage, replay);
}

int32_t game_ghost_ticks(Game *game)
{
    Replay *replay = test_replay();

    return progress_load_ghost(&game->store, &game->stage, replay) ? replay->ticks : 0;
}
