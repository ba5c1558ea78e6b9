/* A Tiled map in XML, then its tileset, then a template. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    const char *map = fuzz_write("map.tmx", fuzz_next_part(&input));

    fuzz_write("tiles.tsx", fuzz_next_part(&input));
    fuzz_write("thing.tx", input);
    fuzz_map(fuzz_loader(), map, NULL);
}
