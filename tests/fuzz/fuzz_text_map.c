/* A text map. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    fuzz_map(fuzz_loader(), fuzz_write("map.txt", input), NULL);
}
