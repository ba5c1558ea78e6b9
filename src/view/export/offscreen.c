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
              {"retry", "R"}},
    .count = 7,
};

Studio *studio_open(Stage *stage, int32_t width, int32_t height, float scale)
{
    Studio *studio = calloc(1, sizeof *studio);

    if (!studio || !canvas_open_in_memory(&studio->canvas, width, height, scale)) {
        diag_out_of_memory(stage->loader.diag, (Place){stage->path, 0});
    } else if (view_open(&studio->view, &studio->canvas, stage, (ViewOptions){0})) {
        studio->view.ui.prompts = &default_keys;
        return studio;
    }
    studio_close(studio);
    return NULL;
}

void studio_close(Studio *studio)
{
    if (!studio)
        return;
    view_close(&studio->view);
    canvas_close(&studio->canvas);
    free(studio);
}

bool studio_save_screenshot(Studio *studio, const World *world, const char *path)
{
    const Moment moment = view_moment(&studio->view, world, world, 1);
    Diagnostics *diag = studio->view.album.diag;
    Pixels pixels = {0};

    view_draw_world(&studio->view, &moment);
    hud_draw(&studio->view, &moment);

    const bool saved = canvas_read(&studio->canvas, &pixels)
                           ? image_save_png(diag, path, &pixels)
                           : diag_out_of_memory(diag, (Place){path, 0});
    free(pixels.colors);
    return saved;
}
