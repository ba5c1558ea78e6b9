/* The bitmap font, ui/font.png: 16 by 14 equal cells that hold the characters from 32 to 255. A
 * glyph is as wide as its visible pixels, so repainting the font needs no table of widths. Text is
 * UTF-8. */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "content/loader.h"
#include "gfx/sprite_set.h"

enum { FONT_GLYPHS = 224 };

typedef struct Font {
    const Sprite *glyphs[FONT_GLYPHS];
    float height; /* Of a capital. */
} Font;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

bool font_exists(Loader *loader);
/* Orders the font with capitals of this height. Returns false after an error. */
bool font_load(Font *font, SpriteSet *sprite_set, Loader *loader, float height);

/* These take the first `length` bytes of the text, or all of it if it is shorter. */
float font_span_width(const Font *font, const char *text, size_t length);
/* `y` is the middle of the capitals. Returns where the next character would go. */
float font_draw_span(const Canvas *canvas, const Font *font, float x, float y, Color color,
                     const char *text, size_t length);

float font_width(const Font *font, const char *text);
void font_draw(const Canvas *canvas, const Font *font, float x, float y, Align align, Color color,
               const char *text);
/* For a line that must keep within `width`. It is narrowed and shrunk as far as stays readable,
 * to about three fifths of its width, and only then ends in an ellipsis. */
void font_draw_fitted(const Canvas *canvas, const Font *font, float x, float y, Align align,
                      Color color, const char *text, float width);
/* Whether font_draw_fitted shows all of the text. */
bool font_fits(const Font *font, const char *text, float width);
/* Centred on a point, at `scale` times the font's size. It costs more than font_draw. */
void font_draw_scaled(const Canvas *canvas, const Font *font, SDL_FPoint centre, float scale,
                      Color color, const char *text);

/* Copies as much of the text as fits in `width`, with an ellipsis if that is not all. Returns
 * `out`. */
const char *font_shorten(const Font *font, const char *text, float width, char *out, size_t size);

static inline float aligned_left(float x, float width, Align align)
{
    return x - width * (float)align / 2;
}

#endif
