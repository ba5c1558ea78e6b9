/* A backdrop. */
#include "fuzz/fuzz.h"

void fuzz_one(Bytes input)
{
    Backdrop backdrop = {0};

    if (!backdrop_load(fuzz_loader(), fuzz_write("backdrop.json", input), &backdrop))
        return;
    for (int32_t i = 0; i < backdrop.layer_count; i++) {
        const BackdropLayer *layer = &backdrop.layers[i];

        REQUIRE(layer->image && layer->image->width > 0);
        for (int32_t n = 0; n < layer->sprite_count; n++) {
            const BackdropSprite *sprite = &layer->sprites[n];

            REQUIRE(sprite->animation >= 0 && sprite->animation < sprite->sheet->set.count);
        }
    }
}
