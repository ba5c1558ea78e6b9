#include "ui/font.h"

#include <math.h>

enum { COLUMNS = 16, ROWS = 14, FIRST = 32, MISSING = 0x7f, FIRST_SYMBOL = 0x80 };

/* As shares of a capital's height. */
static const float cell_height = 2;
static const float overlap = 1.0F / 7;
static const float space = 0.5F;
static const float least_fit = 0.6F;

static const char *find_image(Loader *loader)
{
    static const char *const extensions[] = {".png", NULL};

    return loader_find(loader, "ui/font", extensions);
}

bool font_exists(Loader *loader)
{
    return find_image(loader) != NULL;
}

bool font_load(Font *font, SpriteSet *sprite_set, Loader *loader, float height)
{
    const char *path = find_image(loader);
    const Image *image = path ? loader_image(loader, path, 0) : NULL;

    if (!path || (image && (image->width < COLUMNS || image->height < ROWS)))
        return diag_error(loader->diag, (Place){path ? path : loader->roots.folders[0], 0},
                          "ui/font.png must be there, with 16 by 14 glyphs; restore it");
    if (!image)
        return false;

    const Rect cell = {0, 0, image->width / COLUMNS, image->height / ROWS};
    const float tall = roundf(height * cell_height);
    const Area area = {0, -roundf(tall / 2), roundf(tall * (float)cell.width / (float)cell.height),
                       tall};
    font->height = height;
    for (int32_t i = 0; i < FONT_GLYPHS; i++) {
        const Rect source = {i % COLUMNS * cell.width, i / COLUMNS * cell.height, cell.width,
                             cell.height};
        font->glyphs[i] = sprite_set_order(sprite_set, (SpriteOrder){image, source, .area = area});
    }
    return true;
}

static const Sprite *glyph_of(const Font *font, uint32_t character)
{
    /* Left, up, right and down arrows, ellipsis, check mark, star and dash. */
    static const uint32_t symbols[] = {0x2190, 0x2191, 0x2192, 0x2193,
                                       0x2026, 0x2713, 0x2605, 0x2013};

    for (int32_t i = 0; i < COUNT_OF(symbols); i++)
        character = character == symbols[i] ? FIRST_SYMBOL + (uint32_t)i : character;
    if (character == 0x2018 || character == 0x2019)
        character = '\'';
    if (character == 0x201c || character == 0x201d)
        character = '"';
    if (character < FIRST)
        character = ' ';
    return font->glyphs[(character < FIRST + FONT_GLYPHS ? character : MISSING) - FIRST];
}

/* Measures the text, and draws it too if there is a canvas. */
static float set_text(const Canvas *canvas, const Font *font, float x, float y, Style style,
                      const char *text, size_t length)
{
    const float scale = 1 + style.stretch_x;

    for (const char *cursor = text; *cursor && (size_t)(cursor - text) < length;) {
        const uint32_t character = text_next_character(&cursor);
        const Sprite *glyph = glyph_of(font, character);
        /* Digits share a width, so that a running clock does not jitter. */
        const Sprite *sizer = character >= '0' && character <= '9' ? glyph_of(font, '0') : glyph;

        if (canvas)
            sprite_draw_styled(canvas, glyph, x - glyph->area.x * scale, y, style);
        x += scale * roundf(sprite_is_blank(sizer) ? font->height * space
                                                   : sizer->area.width - font->height * overlap);
    }
    return x;
}

float font_span_width(const Font *font, const char *text, size_t length)
{
    return set_text(NULL, font, 0, 0, (Style){0}, text, length);
}

float font_draw_span(const Canvas *canvas, const Font *font, float x, float y, Color color,
                     const char *text, size_t length)
{
    return set_text(canvas, font, roundf(x), y, (Style){.tint = color}, text, length);
}

float font_width(const Font *font, const char *text)
{
    return font_span_width(font, text, SIZE_MAX);
}

void font_draw(const Canvas *canvas, const Font *font, float x, float y, Align align, Color color,
               const char *text)
{
    font_draw_span(canvas, font, aligned_left(x, font_width(font, text), align), y, color, text,
                   SIZE_MAX);
}

void font_draw_scaled(const Canvas *canvas, const Font *font, SDL_FPoint centre, float scale,
                      Color color, const char *text)
{
    set_text(canvas, font, centre.x - font_width(font, text) * scale / 2, centre.y,
             (Style){color, .stretch_x = scale - 1, .stretch_y = scale - 1}, text, SIZE_MAX);
}

const char *font_shorten(const Font *font, const char *text, float width, char *out, size_t size)
{
    static const char ellipsis[] = "…";
    size_t length = SDL_utf8strlcpy(out, text, size - sizeof ellipsis + 1);

    if (!text[length] && font_width(font, out) <= width)
        return out;
    while (length > 0 && font_width(font, out) + font_width(font, ellipsis) > width)
        length = SDL_utf8strlcpy(out, text, length);
    SDL_strlcat(out, ellipsis, size);
    return out;
}

bool font_fits(const Font *font, const char *text, float width)
{
    return font_width(font, text) * least_fit <= width;
}

void font_draw_fitted(const Canvas *canvas, const Font *font, float x, float y, Align align,
                      Color color, const char *text, float width)
{
    char line[512];
    const float natural =
        font_width(font, font_shorten(font, text, width / least_fit, line, sizeof line));
    const float scale = natural > width ? width / natural : 1;

    set_text(canvas, font, roundf(aligned_left(x, natural * scale, align)), y,
             (Style){color, .stretch_x = scale - 1, .stretch_y = sqrtf(scale) - 1}, line, SIZE_MAX);
}
