/* Something to draw on, in world pixels: a GPU's renderer, or pixels in memory.
 *
 * The 800x480 playfield is in its middle, and the picture runs on past that: SCREEN_MARGIN_X at
 * each side at 16:9, SCREEN_MARGIN_Y above and below at 16:10, and never over a cell. A screen lays
 * out what is centred in the playfield, from (0, 0) to (VIEW_WIDTH, VIEW_HEIGHT), and mouse
 * positions come in the same coordinates. It takes canvas_screen for whatever fills the picture or
 * hugs an edge, and does so as it draws, since the window can change at any time. A picture that
 * fills the screen is best made with the margins, at 854x500, and drawn by sprite_draw_extended. */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/texture.h"

enum { CORNER_LIMIT = 16, SPRITE_CACHE_BUCKETS = 1024 };
enum { SCREEN_MARGIN_X = 27, SCREEN_MARGIN_Y = 10 };

typedef struct Canvas {
    SDL_Renderer *renderer;               /* With a GPU. */
    Raster *raster;                       /* Without one. */
    Color *memory;                        /* The raster's pixels, if they are the canvas's own. */
    float scale;                          /* Real pixels to a world pixel. Seldom whole. */
    double cell_size;                     /* The same to a cell, which unlike the scale is exact. */
    int32_t side_limit;                   /* No texture is wider or taller. */
    float width, height;                  /* In world pixels. */
    SDL_Point margin;                     /* Where the playfield starts, in real pixels. */
    SDL_Point origin;                     /* Where (0, 0) is, in real pixels. */
    Texture corners[CORNER_LIMIT + 1][2]; /* Top left and bottom left, by radius. */
    struct Sprite
        *sprite_cache[SPRITE_CACHE_BUCKETS]; /* Every baked sprite, by key. See sprite_set.h. */
} Canvas;

/* A rectangle in world pixels. */
typedef struct Area {
    float x, y, width, height;
} Area;

/* Draws with a renderer that the caller owns, at the size of the view. If `gpu` is NULL, it draws
 * on whatever pixels canvas_draw_on last gave it. */
bool canvas_open(Canvas *canvas, SDL_Renderer *gpu, float scale);
/* Sets its size in real pixels, with the playfield in the middle. */
void canvas_resize(Canvas *canvas, SDL_Point size);
/* `pitch` is in pixels. */
void canvas_draw_on(const Canvas *canvas, Color *colors, int32_t width, int32_t height,
                    int32_t pitch);
/* Needs no display. The size is in real pixels, and the playfield starts at the top left. */
bool canvas_open_in_memory(Canvas *canvas, int32_t width, int32_t height, float scale);
/* Sprite sets must have been freed first. */
void canvas_close(Canvas *canvas);
/* A copy of what a canvas in memory shows. */
bool canvas_read(const Canvas *canvas, Pixels *pixels);

/* The whole picture, with the playfield's top left corner at (0, 0). So x and y are 0 or less. */
Area canvas_screen(const Canvas *canvas);
/* Puts this point at the playfield's top left corner, to the nearest real pixel. */
void canvas_look_at(Canvas *canvas, float x, float y);
/* Slides the playfield's coordinates into a corner of the picture, for what is laid out from that
 * corner. -1 is the left or the top, 1 the right or the bottom, and 0 the middle. */
void canvas_anchor(Canvas *canvas, int32_t across, int32_t down);
/* The part of the world that is on the canvas. */
Area canvas_area(const Canvas *canvas);
SDL_Point canvas_point(const Canvas *canvas, float x, float y);
/* The nearest length that is a whole number of real pixels. Copies of a picture that are this far
 * apart have no gap. */
float canvas_snap(const Canvas *canvas, float length);

/* Nothing is drawn outside the area until the next of these two calls. */
void canvas_clip(const Canvas *canvas, Area area);
void canvas_unclip(const Canvas *canvas);

void canvas_fill(const Canvas *canvas, Area area, Color color);
void canvas_outline(const Canvas *canvas, Area area, Color color);
void canvas_line(const Canvas *canvas, float x1, float y1, float x2, float y2, Color color);
/* A rectangle with round corners, of a radius up to CORNER_LIMIT. */
void canvas_panel(const Canvas *canvas, Area area, int32_t radius, Color color);
/* For sprites and letters. The placement is in real pixels. */
void canvas_draw_texture(const Canvas *canvas, const Texture *texture, const Placement *placement,
                         ColorMod mod);

static inline float pixels_of(Fixed value)
{
    return (float)value / FIXED_ONE;
}

static inline Area area_of(Box box)
{
    return (Area){pixels_of(box.left), pixels_of(box.top), pixels_of(box.right - box.left),
                  pixels_of(box.bottom - box.top)};
}

static inline Box box_of_area(Area area)
{
    return (Box){PX(area.x), PX(area.y), PX(area.x + area.width), PX(area.y + area.height)};
}

static inline Area area_grown(Area area, float by)
{
    return (Area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

#endif
