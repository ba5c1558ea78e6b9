#include "content/font/face.h"

#include <SDL_ttf.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/unicode.h"
#include "platform/file.h"

enum {
    RULER_EM = 1000,
    TALLEST_LINE = 5, /* In ems. Nastaliq, the tallest script, takes under three. */
    RENDER_PIXEL_LIMIT = 4 << 20,
    /* SDL_ttf takes whole points, so a size is given as a resolution, in eighths of a pixel. */
    PEN_POINTS = 9,
    DOTS_TO_A_PIXEL = 72 / PEN_POINTS
};

struct Face {
    Arena file;
    TTF_Font *ruler; /* Measures at one size, so that a layout is the same on every screen. */
    TTF_Font *pen;   /* Renders at any. */
    uint64_t key;    /* Of its path and its file_stamp. */
    int32_t users;
    Face *next;
};

/* The menus, the level and a level that is being reloaded share one copy of a font. */
static Face *open_faces;

static uint64_t big_endian(const char *bytes, int32_t count)
{
    uint64_t value = 0;

    for (int32_t i = 0; i < count; i++)
        value = value << 8 | (uint8_t)bytes[i];
    return value;
}

/* FreeType passes over a table that the file is too short for, and then draws nothing. */
static bool is_cut_short(Bytes file)
{
    enum { HEADER = 12, TABLE_COUNT = 4, FIRST_FONT = 12, ENTRY = 16, OFFSET = 8, LENGTH = 12 };
    const bool is_collection = file.size >= FIRST_FONT + 4 && memcmp(file.data, "ttcf", 4) == 0;
    const uint64_t start = is_collection ? big_endian(file.data + FIRST_FONT, 4) : 0;

    if (start + HEADER > file.size)
        return true;
    for (uint64_t i = 0; i < big_endian(file.data + start + TABLE_COUNT, 2); i++) {
        const uint64_t at = start + HEADER + i * ENTRY;

        if (at + ENTRY > file.size ||
            big_endian(file.data + at + OFFSET, 4) + big_endian(file.data + at + LENGTH, 4) >
                file.size)
            return true;
    }
    return false;
}

/* FreeType reads a dozen other formats, which no pack needs. */
static bool has_signature(Bytes file)
{
    static const char signatures[][5] = {"\0\1\0\0", "true", "OTTO", "ttcf"};

    for (int32_t i = 0; i < COUNT_OF(signatures) && file.size >= 4; i++) {
        if (memcmp(file.data, signatures[i], 4) == 0)
            return true;
    }
    return false;
}

static TTF_Font *open_at(Bytes file, int points)
{
    TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(file.data, (int)file.size), 1, points);

    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_NONE);
    return font;
}

static bool read_face(Face *face, Diagnostics *diag, const char *path)
{
    const Place place = {path, 0};
    Bytes file;

    if (!file_read(&face->file, diag, path, FONT_FILE_LIMIT, &file))
        return false;
    if (!has_signature(file))
        return diag_error(diag, place,
                          "this is not a TrueType or OpenType font; use a .ttf, .otf or .ttc file");
    if (is_cut_short(file))
        return diag_error(diag, place, "the font is cut short or damaged; copy it again");
    if (!(face->ruler = open_at(file, RULER_EM)) || !(face->pen = open_at(file, PEN_POINTS)))
        return diag_error(diag, place, "the font is damaged (%s); copy it again", TTF_GetError());

    /* A font of bitmaps has the same height at every size. */
    const int height = TTF_FontHeight(face->ruler);
    return (height > TTF_FontHeight(face->pen) && height <= TALLEST_LINE * RULER_EM) ||
           diag_error(diag, place,
                      "the font cannot be scaled, or its lines are over %d ems high; use another",
                      TALLEST_LINE);
}

Face *face_open(Diagnostics *diag, const char *path)
{
    const uint64_t key =
        hash_add(hash_bytes(HASH_START, path, strlen(path)), (int64_t)file_stamp(path));

    for (Face *known = open_faces; known; known = known->next) {
        if (known->key == key) {
            known->users++;
            return known;
        }
    }

    Face *face = malloc(sizeof *face);
    if (!face || TTF_Init() != 0) {
        free(face);
        diag_out_of_memory(diag, (Place){path, 0});
        return NULL;
    }
    *face = (Face){.key = key, .users = 1, .next = open_faces};
    open_faces = face;
    if (read_face(face, diag, path))
        return face;
    face_close(face);
    return NULL;
}

void face_close(Face *face)
{
    Face **link = &open_faces;

    if (!face || --face->users > 0)
        return;
    while (*link != face)
        link = &(*link)->next;
    *link = face->next;
    TTF_CloseFont(face->pen);
    TTF_CloseFont(face->ruler);
    TTF_Quit();
    arena_free(&face->file);
    free(face);
}

bool face_has(const Face *face, Span text)
{
    while (face && text.start < text.end) {
        const uint32_t character = text_next_character(&text.start);

        if (!TTF_GlyphIsProvided32(face->ruler, character) &&
            unicode_class(character) != CHARACTER_JOINER)
            return false;
    }
    return face != NULL;
}

/* Sets the font's script and direction for the text, and gives a copy with a terminator. */
static const char *prepare(TTF_Font *font, Span text, char copy[FACE_TEXT_LIMIT + 1])
{
    const size_t length = SDL_min((size_t)(text.end - text.start), (size_t)FACE_TEXT_LIMIT);

    memcpy(copy, text.start, length);
    copy[length] = '\0';

    const uint32_t first = text_next_character(&text.start);
    const char *script = unicode_shaped_script(first);
    TTF_SetFontScriptName(font, script ? script : "Zyyy");
    TTF_SetFontDirection(font, unicode_class(first) == CHARACTER_RIGHT_TO_LEFT ? TTF_DIRECTION_RTL
                                                                               : TTF_DIRECTION_LTR);
    return copy;
}

float face_width(const Face *face, Span text)
{
    char copy[FACE_TEXT_LIMIT + 1];
    int width = 0;

    TTF_SizeUTF8(face->ruler, prepare(face->ruler, text, copy), &width, NULL);
    return (float)int_max(width, 0) / RULER_EM;
}

float face_kerning(const Face *face, uint32_t first, uint32_t second)
{
    return (float)TTF_GetFontKerningSizeGlyphs32(face->ruler, first, second) / RULER_EM;
}

/* SDL_ttf makes room for ink that passes the font's own lines, but does not say at which end. */
static int32_t find_baseline(TTF_Font *font, Span text, int32_t height)
{
    int32_t below = TTF_FontHeight(font) - TTF_FontAscent(font);

    while (text.start < text.end) {
        int bottom = 0;

        TTF_GlyphMetrics32(font, text_next_character(&text.start), NULL, NULL, &bottom, NULL, NULL);
        below = int_max(below, -bottom);
    }
    return int_max(height - below, TTF_FontAscent(font));
}

bool face_render(const Face *face, Span text, float em_width, float em_height, Pixels *pixels,
                 int32_t *baseline)
{
    char copy[FACE_TEXT_LIMIT + 1];
    int width = 0;
    int height = 0;

    *pixels = (Pixels){0};
    if (TTF_SetFontSizeDPI(face->pen, PEN_POINTS, (unsigned)ceilf(em_width * DOTS_TO_A_PIXEL),
                           (unsigned)ceilf(em_height * DOTS_TO_A_PIXEL)) != 0 ||
        TTF_SizeUTF8(face->pen, prepare(face->pen, text, copy), &width, &height) != 0 ||
        width <= 0 || height <= 0 || (int64_t)width * height > RENDER_PIXEL_LIMIT)
        return false;

    SDL_Surface *surface = TTF_RenderUTF8_Blended(face->pen, copy, (SDL_Color){255, 255, 255, 255});
    if (!surface)
        return false;

    const size_t row = sizeof(Color) * (size_t)surface->w;
    *pixels = (Pixels){surface->w, surface->h, malloc(row * (size_t)surface->h)};
    for (ptrdiff_t y = 0; pixels->colors && y < surface->h; y++)
        memcpy(pixels->colors + y * surface->w, (char *)surface->pixels + y * surface->pitch, row);
    *baseline = find_baseline(face->pen, text, surface->h);
    SDL_FreeSurface(surface);
    return pixels->colors != NULL;
}
