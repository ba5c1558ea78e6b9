/* A copy of the game with no window, in a level of a slot. Several can be open at once. They share
 * the data folder "data" in the scratch folder, and last until the test ends. */
#ifndef SUPPORT_SAVED_GAME_H
#define SUPPORT_SAVED_GAME_H

#include "app/save/progress.h"
#include "support/test.h"

#define CAVE "\n\nP  c   c    c    E\n888888888888888888\n"

typedef struct Game {
    Store store;
    Progress progress;
    Stage stage;
    World world;
} Game;

/* Writes a map, in which c is a core. */
const char *game_write_map(const char *name, const char *rows);
/* Writes a pack whose two levels, "a" and "../b", are both the CAVE in a.txt. */
void game_write_pack(const char *folder);

/* Enters `level` as the play screen would. `packs` are scratch folders, and end in NULL. */
Game *game_enter_with(int32_t slot, const char *const *packs, const char *level);
/* With one pack, or none for NULL. */
Game *game_enter_in(int32_t slot, const char *pack, const char *level);
/* In the first slot, with the pack "caves", which is written if it is missing. */
Game *game_enter(const char *level);

/* Runs right until the robot has this many. */
void game_take_cores(Game *game, int32_t cores);
/* These return whether the save succeeded. */
bool game_note(Game *game, bool assisted);
bool game_win(Game *game, uint32_t ticks, int32_t score, bool assisted);
bool game_save_ghost(Game *game, int32_t ticks);

LevelRecord game_record(const Game *game);
bool game_is_open(const Game *game);
const char *game_ghost_path(const Game *game);
/* 0 if the level has no ghost. */
int32_t game_ghost_ticks(Game *game);

#endif
