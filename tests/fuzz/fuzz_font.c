/* A pack's font: our look at its header, and then whatever SDL_ttf makes of it. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "ui/ui.h"

void fuzz_one(Bytes input)
{
    static char info[] = "{\"font\": \"font.ttf\"}";
    Canvas canvas;
    Ui ui = {.canvas = &canvas};

    fuzz_write("pack.json", (Bytes){info, strlen(info)});
    fuzz_write("font.ttf", input);
    REQUIRE(canvas_open_in_memory(&canvas, 200, 100, 1));
    REQUIRE(ui_load_fonts(&ui, fuzz_loader(), NULL));
    ui_write(&ui, &(Paragraph){&ui.small, "日本。 אב қа", 100, ALIGN_LEFT, COLOR_WHITE}, 0, 0);
    ui_close(&ui);
    canvas_close(&canvas);
}
