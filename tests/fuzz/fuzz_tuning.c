/* A pack's tuning, which the zoo is then played with. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Loader *loader = fuzz_loader();
    const int32_t *figures[KIND_COUNT];

    fuzz_write("tuning.json", input);
    if (tuning_load(loader, RULES_STANDARD, figures))
        fuzz_map(loader, ZOO_PATH, figures);
}
