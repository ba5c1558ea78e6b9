/* The fonts that text can come from, with some packs laid over the game. */
#ifndef CONTENT_FONT_FONT_FILES_H
#define CONTENT_FONT_FONT_FILES_H

#include "content/font/face.h"
#include "content/loader.h"

#define OWN_FONT_FILE "ui/rotorfall.ttf"
#define FONT_SHEET_FILE "ui/font.png"

enum { PACK_FONT_LIMIT = 8, FONT_SHEET_CELLS = 224, FONT_SHEET_MISSING = 0x7f - ' ' };

/* In the order in which a character is looked for. */
typedef struct FontFiles {
    /* The path of a pack's FONT_SHEET_FILE, or NULL. The game's own is only a pattern to repaint,
     * except in release 1's assets, which have no OWN_FONT_FILE. */
    const char *sheet;
    Face *own;                    /* May be NULL. */
    Face *packs[PACK_FONT_LIMIT]; /* `font` in each pack.json, from the topmost down. */
    int32_t pack_count;
} FontFiles;

/* A pack's font that is missing or bad is left out, with a warning. Returns false if the game's own
 * is bad. font_files_close must follow even then. `beneath` may be NULL, or more packs, whose fonts
 * come after those of the loader's. */
bool font_files_open(FontFiles *files, Loader *loader, const Roots *beneath);
void font_files_close(FontFiles *files);

/* The first face that has all of the text, or NULL. */
const Face *font_files_find(const FontFiles *files, Span text);
/* The character's cell in a FONT_SHEET_FILE, or -1. */
int32_t font_sheet_cell(uint32_t character);

#endif
