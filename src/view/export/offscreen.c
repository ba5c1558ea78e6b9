#include "view/export/offscreen.h"

#include <stdlib.h>

#include "view/hud.h"

/* With no player, signs name the default keys. */
static const Prompts default_keys = {
    .items = {{"left", "←"},
              {"right", "→"},
              {"up", "↑"},
              {"down", "↓"},
              {"jump", "Space"},
              {"fire", "X"},
              {"retry", "R"},
              {"throw", "C"},
              {"skip", "Enter"}},
    .count = 9,
};

Offscreen *offscreen_open(Stage *stage, int32_t width, int32_t height, float scale)
{
    Offscreen *offscreen = calloc(1, sizeof *offscreen);

    if (!offscreen || !canvas_open_in_memory(&offscreen->canvas, width, height, scale)) {
        diag_out_of_memory(stage->loader.diag, (Place){stage->path, 0});
    } else if (view_open(&offscreen->view, &offscreen->canvas, stage, (ViewOptions){0})) {
        offscreen->view.ui.prompts = &default_keys;
        return offscreen;
    }
    offscreen_close(offscreen);
    return NULL;
}

void offscreen_close(Offscreen *offscreen)
{
    if (!offscreen)
        return;
    view_close(&offscreen->view);
    canvas_close(&offscreen->canvas);
    free(offscreen);
}

bool offscreen_save_screenshot(Offscreen *offscreen, const World *world, const char *path)
{
    const Frame frame = view_frame(&offscreen->view, world, world, 1);
    Diagnostics *diag = offscreen->view.sprite_set.diag;
    Pixels pixels = {0};

    view_draw_world(&offscreen->view, &frame);
    hud_draw(&offscreen->view, &frame);

    const bool saved = canvas_read(&offscreen->canvas, &pixels)
                           ? image_save_png(diag, path, &pixels)
                           : diag_out_of_memory(diag, (Place){path, 0});
    free(pixels.colors);
    return saved;
}
