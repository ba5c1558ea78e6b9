#include "view/export/offscreen.h"

#include <stdlib.h>

#include "gfx/framing.h"
#include "gfx/software/stretch.h"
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
        offscreen->window = (SDL_Point){width, height};
        return offscreen;
    }
    offscreen_close(offscreen);
    return NULL;
}

Offscreen *offscreen_open_as_window(Stage *stage, int32_t width, int32_t height)
{
    const SDL_Point window = {width > 0 ? width : VIEW_WIDTH, height > 0 ? height : VIEW_HEIGHT};
    const Framing framing = framing_of(window.x, window.y);
    const float scale = framing_native_scale(framing);
    const SDL_Point size = framing_canvas_size(framing, scale);

    if (window.x * window.y > IMAGE_PIXEL_LIMIT) {
        diag_error(
            stage->loader.diag, (Place){0},
            "a screenshot of %dx%d is past the limit of %d million pixels; use a smaller --window",
            window.x, window.y, IMAGE_PIXEL_LIMIT / 1000000);
        return NULL;
    }

    Offscreen *offscreen = offscreen_open(stage, size.x, size.y, scale);
    if (offscreen) {
        canvas_resize(&offscreen->canvas, size);
        offscreen->window = window;
    }
    return offscreen;
}

void offscreen_close(Offscreen *offscreen)
{
    if (!offscreen)
        return;
    view_close(&offscreen->view);
    canvas_close(&offscreen->canvas);
    free(offscreen);
}

/* Its colours are NULL if memory ran out. */
static Pixels read_window(const Offscreen *offscreen)
{
    const SDL_Point size = offscreen->window;
    const size_t count = (size_t)size.x * (size_t)size.y;
    const Rect picture = framing_of(size.x, size.y).picture;
    Color *colors = calloc(count, sizeof *colors);

    if (colors)
        raster_stretch(offscreen->canvas.raster,
                       &(Raster){colors + (ptrdiff_t)picture.y * size.x + picture.x, picture.width,
                                 picture.height, .pitch = size.x});
    for (size_t i = 0; colors && i < count; i++)
        colors[i] |= UINT32_C(0xff000000);
    return (Pixels){size.x, size.y, colors};
}

bool offscreen_save_screenshot(Offscreen *offscreen, const World *world, const char *path)
{
    const Frame frame = view_frame(&offscreen->view, world, world, 1);
    Diagnostics *diag = offscreen->view.sprite_set.diag;

    view_draw_world(&offscreen->view, &frame);
    hud_draw(&offscreen->view, &frame);

    const Pixels pixels = read_window(offscreen);
    const bool saved = pixels.colors ? image_save_png(diag, path, &pixels)
                                     : diag_out_of_memory(diag, (Place){path, 0});
    free(pixels.colors);
    return saved;
}
