/* An Aseprite export. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    fuzz_sheet("sprites/walker.json", input);
}
