/* An input script. */
#include "content/script.h"
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Script script = {0};
    int64_t ticks = 0;

    if (!script_load(fuzz_loader(), fuzz_write("script.txt", input), &script))
        return;
    for (int32_t i = 0; i < script.count; i++) {
        REQUIRE(script.holds[i].ticks >= 0);
        REQUIRE(script.holds[i].buttons < 1 << BUTTON_COUNT || script.holds[i].buttons & ASSISTS);
        ticks += script.holds[i].ticks;
    }
    REQUIRE(ticks <= TICK_LIMIT);
}
