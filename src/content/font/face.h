/* One TrueType or OpenType file, read by SDL_ttf. Only the main thread may use it. */
#ifndef CONTENT_FONT_FACE_H
#define CONTENT_FONT_FACE_H

#include <stddef.h>

#include "content/image/image.h"

enum {
    FONT_FILE_LIMIT = 32 << 20,
    FACE_TEXT_LIMIT = 127 /* In bytes, of the text that is measured or rendered at once. */
};

typedef struct Face Face;

/* Some UTF-8 that has no terminator of its own. */
typedef struct Span {
    const char *start, *end;
} Span;

/* A file that is open already, and unchanged, is not read again. NULL after an error. */
Face *face_open(Diagnostics *diag, const char *path);
/* Here and in face_has, `face` may be NULL. */
void face_close(Face *face);
/* Whether it has every character of the text that needs a glyph. */
bool face_has(const Face *face, Span text);

/* Both are in ems. Text is shaped by the script and direction of its first character. */
float face_width(const Face *face, Span text);
float face_kerning(const Face *face, uint32_t first, uint32_t second);

/* Renders white text, with an em of this many pixels each way. Gives the row that the letters stand
 * on. The caller frees the pixels. Returns false if there are none, or absurdly many. */
bool face_render(const Face *face, Span text, float em_width, float em_height, Pixels *pixels,
                 int32_t *baseline);

#endif
