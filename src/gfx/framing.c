#include "gfx/framing.h"

#include <math.h>

#include "sim/units.h"

enum {
    WIDEST = VIEW_WIDTH + 2 * SCREEN_MARGIN_X,
    TALLEST = VIEW_HEIGHT + 2 * SCREEN_MARGIN_Y,
    LARGEST_CELL = 192 /* That of 3840x2400. */
};

static float scale_of_cell(int32_t pixels)
{
    return (float)pixels / CELL_PIXELS;
}

Framing framing_of(int32_t width, int32_t height)
{
    const int32_t across = int_max(1, int_min(width, (height * WIDEST - 1) / VIEW_HEIGHT + 1));
    const int32_t down = int_max(1, int_min(height, (width * TALLEST - 1) / VIEW_WIDTH + 1));
    const int32_t cell =
        int_min(across * CELL_PIXELS / VIEW_WIDTH, down * CELL_PIXELS / VIEW_HEIGHT);

    return (Framing){{(width - across) / 2, (height - down) / 2, across, down},
                     cell >= CELL_PIXELS
                         ? scale_of_cell(cell)
                         : fminf((float)across / VIEW_WIDTH, (float)down / VIEW_HEIGHT)};
}

float framing_native_scale(Framing framing)
{
    return fminf(fmaxf(framing.scale, 1), scale_of_cell(LARGEST_CELL));
}

/* Only a window of a few pixels could have a margin of a whole cell. */
static int32_t canvas_length(int32_t picture, int32_t playfield, float zoom, float scale)
{
    const float rounding_error = 0.01F;

    return (int32_t)ceilf(
        fminf((float)picture * zoom, (float)(playfield + 2 * CELL_PIXELS) * scale) -
        rounding_error);
}

SDL_Point framing_canvas_size(Framing framing, float scale)
{
    const float zoom = scale / framing.scale;

    return (SDL_Point){canvas_length(framing.picture.width, VIEW_WIDTH, zoom, scale),
                       canvas_length(framing.picture.height, VIEW_HEIGHT, zoom, scale)};
}

SDL_FPoint framing_to_playfield(Framing framing, float x, float y)
{
    const Rect picture = framing.picture;

    return (SDL_FPoint){
        (x - (float)picture.x - (float)picture.width / 2) / framing.scale + VIEW_WIDTH / 2.0F,
        (y - (float)picture.y - (float)picture.height / 2) / framing.scale + VIEW_HEIGHT / 2.0F};
}
