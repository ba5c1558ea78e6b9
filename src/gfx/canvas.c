#include "gfx/canvas.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/color.h"
#include "sim/units.h"

static int32_t real_radius(const Canvas *canvas, int32_t radius)
{
    return int_max(1, (int32_t)((float)radius * canvas->scale));
}

static bool make_corner(Canvas *canvas, int32_t radius, bool is_bottom)
{
    const int32_t size = real_radius(canvas, radius);
    const Pixels corner = {size, size, malloc(sizeof(Color) * (size_t)(size * size))};

    if (!corner.colors)
        return false;
    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            const float distance =
                hypotf((float)(x - size) + 0.5F, (float)(is_bottom ? y : y - size) + 0.5F);
            corner.colors[y * size + x] = color_faded(COLOR_WHITE, (float)size + 0.5F - distance);
        }
    }

    const bool made = texture_make(&canvas->corners[radius][is_bottom], canvas->renderer, &corner);
    free(corner.colors);
    return made;
}

static int32_t side_limit_of(SDL_Renderer *gpu)
{
    enum { SIDE_LIMIT = 8192 }; /* Enough for the widest backdrop at 4K. */
    SDL_RendererInfo info;

    /* A renderer with no limit gives 0. */
    if (!gpu || SDL_GetRendererInfo(gpu, &info) != 0 || info.max_texture_width == 0)
        return SIDE_LIMIT;
    return int_min(SIDE_LIMIT, int_min(info.max_texture_width, info.max_texture_height));
}

bool canvas_open(Canvas *canvas, SDL_Renderer *gpu, float scale)
{
    *canvas = (Canvas){.renderer = gpu,
                       .scale = scale,
                       .cell_size = round((double)scale * CELL_PIXELS * FIXED_ONE) / FIXED_ONE,
                       .side_limit = side_limit_of(gpu),
                       .width = VIEW_WIDTH,
                       .height = VIEW_HEIGHT};
    if (!gpu && !(canvas->raster = calloc(1, sizeof *canvas->raster)))
        return false;
    for (int32_t radius = 1; radius <= CORNER_LIMIT; radius++) {
        if (!make_corner(canvas, radius, false) || !make_corner(canvas, radius, true))
            return false;
    }
    return true;
}

void canvas_draw_on(const Canvas *canvas, Color *colors, int32_t width, int32_t height,
                    int32_t pitch)
{
    *canvas->raster = (Raster){NULL, width, height, pitch, {0, 0, width, height}};
    canvas->raster->colors = colors;
}

bool canvas_open_in_memory(Canvas *canvas, int32_t width, int32_t height, float scale)
{
    if (!canvas_open(canvas, NULL, scale) ||
        !(canvas->memory = calloc((size_t)width * (size_t)height, sizeof(Color))))
        return false;
    canvas_draw_on(canvas, canvas->memory, width, height, width);
    canvas->width = (float)width / scale;
    canvas->height = (float)height / scale;
    return true;
}

void canvas_close(Canvas *canvas)
{
    for (int32_t radius = 1; radius <= CORNER_LIMIT; radius++) {
        texture_free(&canvas->corners[radius][0]);
        texture_free(&canvas->corners[radius][1]);
    }
    free(canvas->raster);
    free(canvas->memory);
    *canvas = (Canvas){0};
}

bool canvas_read(const Canvas *canvas, Pixels *pixels)
{
    const size_t count = (size_t)canvas->raster->width * (size_t)canvas->raster->height;

    *pixels =
        (Pixels){canvas->raster->width, canvas->raster->height, malloc(sizeof(Color) * count)};
    for (size_t i = 0; pixels->colors && i < count; i++)
        pixels->colors[i] = canvas->memory[i] | UINT32_C(0xff000000);
    return pixels->colors != NULL;
}

static int real_pixels(const Canvas *canvas, float length)
{
    const double real = length * canvas->cell_size / CELL_PIXELS + 0.5;

    return (int)real - (real < (int)real); /* As floor, without the call. */
}

float canvas_snap(const Canvas *canvas, float length)
{
    return (float)real_pixels(canvas, length) / canvas->scale;
}

void canvas_resize(Canvas *canvas, SDL_Point size)
{
    canvas->width = (float)size.x / canvas->scale;
    canvas->height = (float)size.y / canvas->scale;
    canvas->margin = (SDL_Point){(size.x - real_pixels(canvas, VIEW_WIDTH)) / 2,
                                 (size.y - real_pixels(canvas, VIEW_HEIGHT)) / 2};
    canvas->origin = canvas->margin;
}

Area canvas_screen(const Canvas *canvas)
{
    return (Area){(float)-canvas->margin.x / canvas->scale,
                  (float)-canvas->margin.y / canvas->scale, canvas->width, canvas->height};
}

void canvas_look_at(Canvas *canvas, float x, float y)
{
    canvas->origin = (SDL_Point){canvas->margin.x - real_pixels(canvas, x),
                                 canvas->margin.y - real_pixels(canvas, y)};
}

void canvas_anchor(Canvas *canvas, int32_t across, int32_t down)
{
    canvas->origin = (SDL_Point){canvas->margin.x * (1 + across), canvas->margin.y * (1 + down)};
}

Area canvas_area(const Canvas *canvas)
{
    return (Area){(float)-canvas->origin.x / canvas->scale,
                  (float)-canvas->origin.y / canvas->scale, canvas->width, canvas->height};
}

SDL_Point canvas_point(const Canvas *canvas, float x, float y)
{
    return (SDL_Point){canvas->origin.x + real_pixels(canvas, x),
                       canvas->origin.y + real_pixels(canvas, y)};
}

static Rect real_rect(const Canvas *canvas, Area area)
{
    const SDL_Point from = canvas_point(canvas, area.x, area.y);
    const SDL_Point to = canvas_point(canvas, area.x + area.width, area.y + area.height);

    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

void canvas_clip(const Canvas *canvas, Area area)
{
    const Rect rect = real_rect(canvas, area);
    /* SDL takes an empty rectangle for no clipping at all. */
    const SDL_Rect never_empty = {rect.x, rect.y, int_max(rect.width, 1), int_max(rect.height, 1)};

    if (canvas->raster)
        raster_clip(canvas->raster, rect);
    else
        SDL_RenderSetClipRect(canvas->renderer, &never_empty);
}

void canvas_unclip(const Canvas *canvas)
{
    if (canvas->raster)
        raster_clip(canvas->raster, (Rect){0, 0, canvas->raster->width, canvas->raster->height});
    else
        SDL_RenderSetClipRect(canvas->renderer, NULL);
}

void canvas_draw_texture(const Canvas *canvas, const Texture *texture, const Placement *placement,
                         ColorMod mod)
{
    if (canvas->raster)
        raster_draw(canvas->raster, &texture->bitmap, placement, mod);
    else
        texture_draw_gpu(canvas->renderer, texture->texture, placement, mod);
}

static void fill_rect(const Canvas *canvas, Rect rect, Color color)
{
    if (canvas->raster) {
        raster_fill(canvas->raster, rect, color);
    } else if (rect.width > 0 && rect.height > 0) {
        const SDL_Rect filled = {rect.x, rect.y, rect.width, rect.height};

        SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(canvas->renderer, color_channel(color, 16), color_channel(color, 8),
                               color_channel(color, 0), color_alpha(color));
        SDL_RenderFillRect(canvas->renderer, &filled);
    }
}

void canvas_fill(const Canvas *canvas, Area area, Color color)
{
    fill_rect(canvas, real_rect(canvas, area), color);
}

/* About a world pixel, and never less than a real one. */
static int32_t line_width(const Canvas *canvas)
{
    return int_max(1, (int32_t)canvas->scale);
}

void canvas_outline(const Canvas *canvas, Area area, Color color)
{
    const Rect rect = real_rect(canvas, area);
    const int32_t line = line_width(canvas);
    const int32_t between = rect.height - 2 * line;

    fill_rect(canvas, (Rect){rect.x, rect.y, rect.width, line}, color);
    fill_rect(canvas, (Rect){rect.x, rect.y + rect.height - line, rect.width, line}, color);
    fill_rect(canvas, (Rect){rect.x, rect.y + line, line, between}, color);
    fill_rect(canvas, (Rect){rect.x + rect.width - line, rect.y + line, line, between}, color);
}

void canvas_line(const Canvas *canvas, float x1, float y1, float x2, float y2, Color color)
{
    const SDL_Point from = canvas_point(canvas, x1, y1);
    const SDL_Point to = canvas_point(canvas, x2, y2);
    const int32_t steps = int_max(int_abs(to.x - from.x), int_abs(to.y - from.y));

    for (int32_t step = 0; step <= steps; step++) {
        const float share = (float)step / (float)int_max(steps, 1);

        fill_rect(canvas,
                  (Rect){from.x + (int32_t)lroundf((float)(to.x - from.x) * share),
                         from.y + (int32_t)lroundf((float)(to.y - from.y) * share),
                         line_width(canvas), line_width(canvas)},
                  color);
    }
}

void canvas_panel(const Canvas *canvas, Area area, int32_t radius, Color color)
{
    const int32_t fitting = (int32_t)(fminf(area.width, area.height) / 2);
    const int32_t rounding = int_min(int_min(radius, fitting), CORNER_LIMIT);
    const Rect rect = real_rect(canvas, area);
    const int32_t r = rounding > 0 ? real_radius(canvas, rounding) : 0;

    fill_rect(canvas, (Rect){rect.x + r, rect.y, rect.width - 2 * r, r}, color);
    fill_rect(canvas, (Rect){rect.x, rect.y + r, rect.width, rect.height - 2 * r}, color);
    fill_rect(canvas, (Rect){rect.x + r, rect.y + rect.height - r, rect.width - 2 * r, r}, color);
    for (int32_t corner = 0; rounding > 0 && corner < 4; corner++) {
        const int32_t right = corner % 2;
        const int32_t bottom = corner / 2;
        const Placement placement = {
            {rect.x + right * (rect.width - r), rect.y + bottom * (rect.height - r), r, r},
            .is_mirrored = right == 1};

        canvas_draw_texture(canvas, &canvas->corners[rounding][bottom], &placement,
                            (ColorMod){.tint = color});
    }
}
