/* Light and darkness over a whole frame. It is worked out on a coarse grid, and the picture is then
 * multiplied by that, smoothly enlarged. So a frame costs one pass, however many lights it has. */
#ifndef GFX_LIGHT_MAP_H
#define GFX_LIGHT_MAP_H

#include "gfx/canvas.h"
#include "sim/units.h"

enum {
    LIGHT_STEP = 8, /* World pixels between samples. */
    /* The picture's margins are never over a cell. */
    LIGHT_COLUMNS = (VIEW_WIDTH + 2 * CELL_PIXELS) / LIGHT_STEP + 2,
    LIGHT_ROWS = (VIEW_HEIGHT + 2 * CELL_PIXELS) / LIGHT_STEP + 2
};

typedef struct LightMap {
    SDL_Texture *texture; /* With a GPU. */
    SDL_FPoint corner;    /* Where the first sample is in the world. */
    Color samples[LIGHT_ROWS][LIGHT_COLUMNS];
} LightMap;

/* False if the GPU refuses. light_map_close must follow either way. */
bool light_map_open(LightMap *map, const Canvas *canvas);
void light_map_close(LightMap *map);

/* Starts a frame of what the canvas is looking at, lit evenly. White changes nothing. */
void light_map_begin(LightMap *map, const Canvas *canvas, Color ambient);
/* The colour's alpha is its strength. No light makes anything brighter than it was drawn. */
void light_map_add(LightMap *map, float x, float y, float radius, Color color);
void light_map_draw(const LightMap *map, const Canvas *canvas);

#endif
