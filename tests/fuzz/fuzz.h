/* What the fuzz targets share. Each writes its input as files in a scratch pack, loads them as the
 * game would, and then uses whatever loaded. docs/building.md says how to run them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stddef.h>

#include "content/stage.h"
#include "sim/world.h"

/* A target defines this. */
void fuzz_one(Bytes input);

/* Stops with a finding unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *condition, const char *file, int line);

/* Memory that lasts for one input. */
Arena *fuzz_arena(void);
/* The scratch pack. It always holds picture.png, which is 64 px square. */
const char *fuzz_folder(void);
/* A new loader for the scratch pack over the game's assets. It lasts for one input. */
Loader *fuzz_loader(void);
/* Writes a file in the scratch pack, and returns its path. */
const char *fuzz_write(const char *name, Bytes contents);
/* Cuts the next part off an input that holds several files, with a line of "%%" between them. */
Bytes fuzz_next_part(Bytes *input);

/* A small level with every kind of object and terrain, as the game's own assets make it. */
const Stage *fuzz_zoo(void);
/* Builds a map, and plays it if that works. With NULL figures, it has the game's own. */
void fuzz_map(Loader *loader, const char *path, const int32_t *const *figures);
/* Plays for a moment from the start, and from beside some of the objects. */
void fuzz_level(const Level *level);
/* Plays on for some ticks, at random. */
void fuzz_world(World *world, const Level *level, int32_t ticks);
/* Loads a sheet and runs its animations. If it will do for a walker, plays a map with one. */
void fuzz_sheet(const char *name, Bytes contents);

#define ZOO_PATH "tests/fuzz/seeds/text_map/zoo.txt"

#endif
