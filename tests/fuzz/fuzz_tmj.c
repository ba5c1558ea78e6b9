/* A Tiled map in JSON, then its tileset, then a template. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    const char *map = fuzz_write("map.tmj", fuzz_next_part(&input));

    fuzz_write("tiles.tsj", fuzz_next_part(&input));
    fuzz_write("thing.tj", input);
    fuzz_map(fuzz_loader(), map, NULL);
}
