#include "gfx/light_map.h"

#include <math.h>

#include "gfx/color.h"
#include "gfx/software/pixel_simd.h"

bool light_map_open(LightMap *map, const Canvas *canvas)
{
    if (!canvas->renderer)
        return true;
    map->texture = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                     SDL_TEXTUREACCESS_STREAMING, LIGHT_COLUMNS, LIGHT_ROWS);
    return map->texture && SDL_SetTextureScaleMode(map->texture, SDL_ScaleModeLinear) == 0 &&
           SDL_SetTextureBlendMode(map->texture, SDL_BLENDMODE_MOD) == 0;
}

void light_map_close(LightMap *map)
{
    if (map->texture)
        SDL_DestroyTexture(map->texture);
    map->texture = NULL;
}

void light_map_begin(LightMap *map, const Canvas *canvas, Color ambient)
{
    const Area seen = canvas_area(canvas);

    map->corner = (SDL_FPoint){seen.x, seen.y};
    for (int32_t row = 0; row < LIGHT_ROWS; row++) {
        for (int32_t column = 0; column < LIGHT_COLUMNS; column++)
            map->samples[row][column] = ambient | UINT32_C(0xff000000);
    }
}

static int32_t sample_at(float samples, int32_t count)
{
    return (int32_t)fminf(fmaxf(ceilf(samples), 0), (float)count);
}

/* Each light takes its share of the darkness that is left. */
static Color brightened(Color sample, Color color, uint32_t share)
{
    for (int32_t shift = 0; shift < 24; shift += 8)
        sample +=
            ((255U - color_channel(sample, shift)) * (color_channel(color, shift) + 1U) * share >>
             16)
            << shift;
    return sample;
}

void light_map_add(LightMap *map, float x, float y, float radius, Color color)
{
    const float across = (x - map->corner.x) / LIGHT_STEP;
    const float down = (y - map->corner.y) / LIGHT_STEP;
    const float reach = radius / LIGHT_STEP;
    const float strength = (float)color_alpha(color) + 1;
    const int32_t left = sample_at(across - reach, LIGHT_COLUMNS);
    const int32_t right = sample_at(across + reach, LIGHT_COLUMNS);
    const int32_t bottom = sample_at(down + reach, LIGHT_ROWS);

    for (int32_t row = sample_at(down - reach, LIGHT_ROWS); row < bottom; row++) {
        for (int32_t column = left; column < right; column++) {
            const float dx = (float)column - across;
            const float dy = (float)row - down;
            const float near = 1 - (dx * dx + dy * dy) / (reach * reach);

            if (near > 0)
                map->samples[row][column] = brightened(map->samples[row][column], color,
                                                       (uint32_t)(near * near * near * strength));
        }
    }
}

/* Without a GPU -------------------------------------------------------------------------------- */

enum { STRIP = 256 };

/* Where a real pixel lies among the samples, in 256ths. */
static uint32_t place_of(int32_t pixel, float scale, int32_t count)
{
    return (uint32_t)int_min((int32_t)((float)pixel * 256 / (scale * LIGHT_STEP)),
                             (count - 1) * 256 - 1);
}

static void widen(Color strip[STRIP], const Color *samples, const uint32_t places[STRIP])
{
    for (int32_t i = 0; i < STRIP; i += VECTOR_PIXELS) {
        const PixelVector place = simd_load(places + i);
        const PixelVector at = place >> 8;
        const PixelVector a = simd_of_pairs(samples + at[0], samples + at[1]);
        const PixelVector b = simd_of_pairs(samples + at[2], samples + at[3]);

        simd_store(strip + i, simd_between(SIMD_SHUFFLE(a, b, 0, 2, 4, 6),
                                           SIMD_SHUFFLE(a, b, 1, 3, 5, 7), lanes_of(place & 0xff)));
    }
}

static void multiply_row(Color *to, int32_t count, const Color *above, const Color *below,
                         uint32_t share)
{
    const Lanes shares = lanes_of(simd_of(share));
    int32_t i = 0;

    for (; i + VECTOR_PIXELS <= count; i += VECTOR_PIXELS)
        simd_store(to + i,
                   simd_tinted(simd_load(to + i),
                               simd_between(simd_load(above + i), simd_load(below + i), shares)));
    for (; i < count; i++)
        to[i] = simd_tinted(simd_of(to[i]),
                            simd_between(simd_of(above[i]), simd_of(below[i]), shares))[0];
}

static void multiply_strip(const LightMap *map, const Raster *raster, float scale, int32_t left)
{
    uint32_t places[STRIP];
    Color strips[2][STRIP]; /* The even and the odd one of the two nearest rows of samples. */
    uint32_t widened = 0;

    for (int32_t i = 0; i < STRIP; i++)
        places[i] = place_of(left + i, scale, LIGHT_COLUMNS);
    for (int32_t y = 0; y < raster->height; y++) {
        const uint32_t place = place_of(y, scale, LIGHT_ROWS);
        const uint32_t row = place >> 8;

        for (; widened <= row + 1; widened++)
            widen(strips[widened % 2], map->samples[widened], places);
        multiply_row(raster->colors + y * raster->pitch + left,
                     int_min(raster->width - left, STRIP), strips[row % 2], strips[(row + 1) % 2],
                     place & 0xff);
    }
}

void light_map_draw(const LightMap *map, const Canvas *canvas)
{
    const float step = LIGHT_STEP * canvas->scale;

    if (canvas->raster) {
        for (int32_t left = 0; left < canvas->raster->width; left += STRIP)
            multiply_strip(map, canvas->raster, canvas->scale, left);
        return;
    }
    SDL_UpdateTexture(map->texture, NULL, map->samples, sizeof map->samples[0]);
    SDL_RenderCopyF(canvas->renderer, map->texture, NULL,
                    &(SDL_FRect){-step / 2, -step / 2, LIGHT_COLUMNS * step, LIGHT_ROWS * step});
}
