/* A sprite sheet in XML. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    fuzz_sheet("sprites/walker.xml", input);
}
