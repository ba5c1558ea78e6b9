/* Every font that is in use, at every size, for one canvas. It cuts text into pieces, finds each a
 * font, and keeps their pictures. Only the main thread may use it. Screens use font.h instead.
 *
 * A piece is one character with its accents, from the first font that has it. But a word that needs
 * a pack's font, or shaping, is one piece, so that no word mixes two fonts. */
#ifndef UI_TYPEFACE_H
#define UI_TYPEFACE_H

#include "content/font/font_files.h"
#include "gfx/canvas.h"

typedef struct Typeface Typeface;

/* Whether the game's own font is there. */
bool typeface_exists(Loader *loader);
/* Returns NULL after an error. It keeps nothing of the loader's. `beneath` is as for
 * font_files_open. */
Typeface *typeface_open(Loader *loader, const Roots *beneath);
/* Before the canvas closes. `typeface` may be NULL. */
void typeface_close(Typeface *typeface);

typedef struct Piece {
    Span text;
    uint32_t first;   /* Its first character. */
    const Face *face; /* With NULL, it is this cell of a repainted sheet. */
    int32_t cell;
} Piece;

/* Set `rest`, and zero the others. */
typedef struct PieceReader {
    Span rest;
    bool is_mirrored; /* Brackets face the other way, as they do in text that runs right to left. */
    const char *word_end;
    const Face *word_face;
} PieceReader;

/* Returns false at the end. A soft hyphen shows only as the last character. */
bool typeface_next_piece(const Typeface *typeface, PieceReader *reader, Piece *piece);

/* In world pixels, for capitals of this height. */
float typeface_advance(Typeface *typeface, const Piece *piece, float height);
float typeface_kerning(const Piece *before, const Piece *piece, float height);

/* A place to note the width of a whole text. It is negative until then, and another text may take
 * the place at the next call. */
float *typeface_width_note(Typeface *typeface, Span text, float height);

/* How a line is drawn. */
typedef struct Pen {
    const Canvas *canvas;
    SDL_Point start; /* The left end of the baseline, in real pixels. */
    float height;    /* Of a capital. */
    /* Pictures are made sharp at `size` times the usual width and height, and are stretched to
     * `zoom` times that. So animate only the zoom. */
    SDL_FPoint size;
    float zoom;
    Color color;
} Pen;

/* `x` is from the line's start, before `size` and `zoom`. */
void typeface_draw(Typeface *typeface, const Piece *piece, const Pen *pen, float x);

#endif
