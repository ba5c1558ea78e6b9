#include "view/canvas.h"

#include <math.h>
#include <stdlib.h>

#include "sim/units.h"
#include "view/color.h"

SDL_Texture *texture_from_pixels(SDL_Renderer *renderer, const Pixels *pixels)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          pixels->width, pixels->height);

    if (!texture)
        return NULL;
    if (SDL_UpdateTexture(texture, NULL, pixels->colors, pixels->width * (int)sizeof(Color)) != 0) {
        SDL_DestroyTexture(texture);
        return NULL;
    }
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

void texture_tint(SDL_Texture *texture, Color tint)
{
    SDL_SetTextureColorMod(texture, color_channel(tint, 16), color_channel(tint, 8),
                           color_channel(tint, 0));
    SDL_SetTextureAlphaMod(texture, color_alpha(tint));
}

static int32_t real_radius(const Canvas *canvas, int32_t radius)
{
    return int_max(1, (int32_t)((float)radius * canvas->scale));
}

static SDL_Texture *make_disc(SDL_Renderer *renderer, int32_t radius)
{
    const Pixels disc = {2 * radius, 2 * radius,
                         malloc(sizeof(Color) * 4 * (size_t)(radius * radius))};

    if (!disc.colors)
        return NULL;
    for (int32_t y = 0; y < disc.height; y++) {
        for (int32_t x = 0; x < disc.width; x++) {
            const float distance = hypotf((float)(x - radius) + 0.5F, (float)(y - radius) + 0.5F);
            disc.colors[y * disc.width + x] =
                color_faded(COLOR_WHITE, (float)radius + 0.5F - distance);
        }
    }

    SDL_Texture *texture = texture_from_pixels(renderer, &disc);
    free(disc.colors);
    return texture;
}

bool canvas_open(Canvas *canvas, SDL_Renderer *renderer, float scale)
{
    SDL_RendererInfo info;

    *canvas =
        (Canvas){.renderer = renderer, .scale = scale, .width = VIEW_WIDTH, .height = VIEW_HEIGHT};
    if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0)
        return false;
    canvas->is_software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    for (int32_t radius = 1; radius <= CORNER_LIMIT; radius++) {
        canvas->discs[radius] = make_disc(renderer, real_radius(canvas, radius));
        if (!canvas->discs[radius])
            return false;
    }
    return true;
}

bool canvas_open_in_memory(Canvas *canvas, int32_t width, int32_t height, float scale)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    const bool opened =
        canvas_open(canvas, surface ? SDL_CreateSoftwareRenderer(surface) : NULL, scale);

    canvas->surface = surface;
    canvas->width = (float)width / scale;
    canvas->height = (float)height / scale;
    return opened;
}

void canvas_close(Canvas *canvas)
{
    for (int32_t radius = 1; radius <= CORNER_LIMIT; radius++) {
        if (canvas->discs[radius])
            SDL_DestroyTexture(canvas->discs[radius]);
    }
    if (canvas->surface && canvas->renderer)
        SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    *canvas = (Canvas){0};
}

bool canvas_read(const Canvas *canvas, Pixels *pixels)
{
    const int32_t width = canvas->surface->w;
    const int32_t height = canvas->surface->h;

    *pixels = (Pixels){width, height, malloc(sizeof(Color) * (size_t)width * (size_t)height)};
    return pixels->colors && SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                                  pixels->colors, width * (int)sizeof(Color)) == 0;
}

static int real_pixels(const Canvas *canvas, float length)
{
    return (int)floorf(length * canvas->scale + 0.5F);
}

void canvas_look_at(Canvas *canvas, float x, float y)
{
    canvas->origin = (SDL_Point){-real_pixels(canvas, x), -real_pixels(canvas, y)};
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

static SDL_Rect real_rect(const Canvas *canvas, Area area)
{
    const SDL_Point from = canvas_point(canvas, area.x, area.y);
    const SDL_Point to = canvas_point(canvas, area.x + area.width, area.y + area.height);

    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void use_color(const Canvas *canvas, Color color)
{
    SDL_SetRenderDrawBlendMode(canvas->renderer, color_alpha(color) == 255 ? SDL_BLENDMODE_NONE
                                                                           : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, color_channel(color, 16), color_channel(color, 8),
                           color_channel(color, 0), color_alpha(color));
}

static void fill_rect(const Canvas *canvas, SDL_Rect rect)
{
    if (rect.w > 0 && rect.h > 0)
        SDL_RenderFillRect(canvas->renderer, &rect);
}

void canvas_fill(const Canvas *canvas, Area area, Color color)
{
    use_color(canvas, color);
    fill_rect(canvas, real_rect(canvas, area));
}

void canvas_outline(const Canvas *canvas, Area area, Color color)
{
    const SDL_Rect rect = real_rect(canvas, area);

    use_color(canvas, color);
    SDL_RenderDrawRect(canvas->renderer, &rect);
}

void canvas_line(const Canvas *canvas, float x1, float y1, float x2, float y2, Color color)
{
    const SDL_Point from = canvas_point(canvas, x1, y1);
    const SDL_Point to = canvas_point(canvas, x2, y2);

    use_color(canvas, color);
    SDL_RenderDrawLine(canvas->renderer, from.x, from.y, to.x, to.y);
}

void canvas_panel(const Canvas *canvas, Area area, int32_t radius, Color color)
{
    const int32_t fitting = (int32_t)(fminf(area.width, area.height) / 2);
    const int32_t disc = int_min(int_min(radius, fitting), CORNER_LIMIT);
    const SDL_Rect rect = real_rect(canvas, area);
    const int32_t r = disc > 0 ? real_radius(canvas, disc) : 0;

    use_color(canvas, color);
    fill_rect(canvas, (SDL_Rect){rect.x + r, rect.y, rect.w - 2 * r, r});
    fill_rect(canvas, (SDL_Rect){rect.x, rect.y + r, rect.w, rect.h - 2 * r});
    fill_rect(canvas, (SDL_Rect){rect.x + r, rect.y + rect.h - r, rect.w - 2 * r, r});
    if (disc <= 0)
        return;
    texture_tint(canvas->discs[disc], color);
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t right = corner % 2;
        const int32_t bottom = corner / 2;
        SDL_RenderCopy(
            canvas->renderer, canvas->discs[disc], &(SDL_Rect){right * r, bottom * r, r, r},
            &(SDL_Rect){rect.x + right * (rect.w - r), rect.y + bottom * (rect.h - r), r, r});
    }
}
