#include "ui/font.h"

#include <math.h>
#include <string.h>

#include "base/unicode.h"
#include "ui/direction.h"
#include "ui/observer.h"

/* A fitted line is so many steps wide. Each width needs pictures of its own, so there are few. */
enum { FIT_STEPS = 25, LEAST_FIT_STEPS = 15, FITTED_SIZE = 1024 };
static const float least_fit = (float)LEAST_FIT_STEPS / FIT_STEPS;

static Span span_of(const char *text)
{
    return (Span){text, text + strlen(text)};
}

/* Measures text of one direction, and with a pen draws it too. It starts at `x` and goes its own
 * way from there. */
static float set_run(const Font *font, const Pen *pen, float x, Span text, bool is_right_to_left)
{
    PieceReader reader = {text, .is_mirrored = is_right_to_left};
    Piece before = {0};
    float width = 0;

    for (Piece piece; typeface_next_piece(font->typeface, &reader, &piece); before = piece) {
        const float advance = typeface_advance(font->typeface, &piece, font->height);

        width += typeface_kerning(&before, &piece, font->height);
        if (pen)
            typeface_draw(font->typeface, &piece, pen,
                          is_right_to_left ? x - width - advance : x + width);
        width += advance;
    }
    return width;
}

float font_span_width(const Font *font, Span text)
{
    float *width = typeface_width_note(font->typeface, text, font->height);

    if (*width < 0)
        *width = set_run(font, NULL, 0, text, false);
    return *width;
}

/* `left` is its left end, whichever way it runs. A reversed run is a line in itself, in which only
 * numbers can be reversed again. */
static float set_line(const Font *font, const Pen *pen, float left, Span line,
                      bool is_right_to_left)
{
    const float right = is_right_to_left ? left + font_span_width(font, line) : 0;
    float width = 0;

    while (line.start < line.end) {
        bool is_reversed = false;
        const Span run = direction_next_run(&line, is_right_to_left, &is_reversed);
        const float x = is_right_to_left ? right - width : left + width;

        if (!is_reversed)
            width += set_run(font, pen, x, run, is_right_to_left);
        else if (is_right_to_left)
            width += set_run(font, pen, x - font_span_width(font, run), run, false);
        else
            width += set_line(font, pen, x, run, true);
    }
    return width;
}

static Pen pen_at(const Canvas *canvas, const Font *font, float left, float y, Color color,
                  SDL_FPoint size, float zoom)
{
    return (Pen){canvas,       canvas_point(canvas, left, y + font->height * size.y * zoom / 2),
                 font->height, size,
                 zoom,         color ? color : COLOR_WHITE};
}

static void tell_drawn(const Canvas *canvas, const Font *font, Area line, Span text,
                       bool is_cut_short)
{
    observer_tell(canvas, (Drawn){{line.x, line.y - font->height / 2, line.width, font->height},
                                  text.start,
                                  (size_t)(text.end - text.start),
                                  is_cut_short});
}

void font_draw_span(const Canvas *canvas, const Font *font, float x, float y, Color color,
                    Span text, bool is_right_to_left)
{
    const Pen pen = pen_at(canvas, font, x, y, color, (SDL_FPoint){1, 1}, 1);
    const float width = set_line(font, &pen, 0, text, is_right_to_left);

    tell_drawn(canvas, font, (Area){x, y, width, 0}, text, false);
}

bool font_has_all(const Font *font, const char *text)
{
    PieceReader reader = {.rest = span_of(text)};

    for (Piece piece; typeface_next_piece(font->typeface, &reader, &piece);) {
        if (piece.face ? !face_has(piece.face, piece.text) : piece.cell == FONT_SHEET_MISSING)
            return false;
    }
    return true;
}

float font_width(const Font *font, const char *text)
{
    return font_span_width(font, span_of(text));
}

void font_draw(const Canvas *canvas, const Font *font, float x, float y, Align align, Color color,
               const char *text)
{
    const Span line = span_of(text);

    font_draw_span(canvas, font, aligned_left(x, font_span_width(font, line), align), y, color,
                   line, direction_is_right_to_left(line));
}

void font_draw_scaled(const Canvas *canvas, const Font *font, SDL_FPoint centre, float scale,
                      Color color, const char *text)
{
    const Span line = span_of(text);
    const Pen pen = pen_at(canvas, font, centre.x - font_span_width(font, line) * scale / 2,
                           centre.y, color, (SDL_FPoint){1, 1}, scale);

    set_line(font, &pen, 0, line, direction_is_right_to_left(line));
}

bool font_fits(const Font *font, const char *text, float width)
{
    return font_width(font, text) <= width / least_fit;
}

void font_draw_fitted(const Canvas *canvas, const Font *font, float x, float y, Align align,
                      Color color, const char *text, float width)
{
    char shown[FITTED_SIZE];
    const Span line = span_of(font_shorten(font, text, width / least_fit, shown, sizeof shown));
    const float natural = font_span_width(font, line);
    const float share =
        natural > width ? fmaxf(least_fit, floorf(width / natural * FIT_STEPS) / FIT_STEPS) : 1;
    const Pen pen = pen_at(canvas, font, aligned_left(x, natural * share, align), y, color,
                           (SDL_FPoint){share, sqrtf(share)}, 1);

    set_line(font, &pen, 0, line, direction_is_right_to_left(line));
    tell_drawn(canvas, font, (Area){aligned_left(x, natural * share, align), y, natural * share, 0},
               line, strcmp(shown, text) != 0);
}

/* Where the last character that ends within `length` bytes does so, with its accents. */
static size_t whole_clusters(const char *text, size_t length)
{
    const char *end = text;

    for (const char *next = text; unicode_next_cluster(&next) && (size_t)(next - text) <= length;)
        end = next;
    return (size_t)(end - text);
}

const char *font_shorten(const Font *font, const char *text, float width, char *out, size_t size)
{
    static const char ellipsis[] = "…";
    const size_t length = SDL_utf8strlcpy(out, text, size - sizeof ellipsis + 1);

    if (!text[length] && font_width(font, out) <= width)
        return out;

    const float room = width - font_width(font, ellipsis);
    size_t fits = 0;
    for (size_t too_long = length + 1; too_long - fits > 1;) {
        const size_t middle = (fits + too_long) / 2;

        if (font_span_width(font, (Span){text, text + whole_clusters(text, middle)}) <= room)
            fits = middle;
        else
            too_long = middle;
    }
    memcpy(out + whole_clusters(text, fits), ellipsis, sizeof ellipsis);
    return out;
}
