/* One line of UTF-8 text, at one size. Its width is the same on every canvas, and it is sharp on
 * each. ui.h has text that wraps. */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "ui/typeface.h"

typedef struct Font {
    Typeface *typeface;
    float height; /* Of a capital. */
} Font;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Whether it shows the text with no box for a missing character. */
bool font_has_all(const Font *font, const char *text);
float font_width(const Font *font, const char *text);
/* `y` is the middle of the capitals. */
void font_draw(const Canvas *canvas, const Font *font, float x, float y, Align align, Color color,
               const char *text);
/* For a line that must keep within `width`. It is narrowed and shrunk as far as stays readable,
 * to about three fifths of its width, and only then ends in an ellipsis. */
void font_draw_fitted(const Canvas *canvas, const Font *font, float x, float y, Align align,
                      Color color, const char *text, float width);
/* Whether font_draw_fitted shows all of the text. */
bool font_fits(const Font *font, const char *text, float width);
/* Centred on a point, and stretched to `scale` times the font's size, as for an animation. */
void font_draw_scaled(const Canvas *canvas, const Font *font, SDL_FPoint centre, float scale,
                      Color color, const char *text);

/* For a part of a line, whose direction is known. `x` is its left end. */
float font_span_width(const Font *font, Span text);
void font_draw_span(const Canvas *canvas, const Font *font, float x, float y, Color color,
                    Span text, bool is_right_to_left);

/* Copies as much of the text as fits in `width`, with an ellipsis if that is not all. Returns
 * `out`. */
const char *font_shorten(const Font *font, const char *text, float width, char *out, size_t size);

static inline float aligned_left(float x, float width, Align align)
{
    return x - width * (float)align / 2;
}

#endif
