/* What a text map's characters mean, and what its comments say. */
#ifndef CONTENT_TEXT_MAP_LEGEND_H
#define CONTENT_TEXT_MAP_LEGEND_H

#include "content/kind/names.h"
#include "content/level/blueprint.h"
#include "sim/kind.h"

typedef enum SymbolRole {
    SYMBOL_UNKNOWN,
    SYMBOL_BLANK,
    SYMBOL_TERRAIN,
    SYMBOL_OBJECT,
    SYMBOL_SPOT /* An object of no kind, for others to refer to. */
} SymbolRole;

typedef struct Symbol {
    uint8_t role;
    uint8_t value; /* A Terrain, a KindId, or KIND_COUNT plus a place in Legend.files. */
} Symbol;

enum { LEGEND_SIZE = 0x110000, LEGEND_LINE_LIMIT = 512 };

/* A character's last definition, where properties follow its name. */
typedef struct LegendLine {
    uint32_t character;
    const char *settings; /* They run to the line's end. */
    Place place;
} LegendLine;

typedef struct Legend {
    Symbol *symbols; /* One for each code point. */
    LegendLine *lines;
    int32_t line_count;
    KindNames names;
    const char *files[VARIANT_LIMIT]; /* The kinds that it names which are files. */
    int32_t file_count, unknown_count;
} Legend;

static inline const char *legend_kind_name(const Legend *legend, Symbol symbol)
{
    return symbol.value < KIND_COUNT ? kinds[symbol.value]->name
                                     : legend->files[symbol.value - KIND_COUNT];
}

/* Starts from the built-in characters and applies the comments of `text`, wherever they stand.
 * Those that set properties of the map go to `blueprint`. */
bool legend_read(Loader *loader, Arena *scratch, const char *text, Legend *legend,
                 Blueprint *blueprint);

/* Warns of the unknown character at `at`, with the legend that may have been meant for it. */
void legend_warn(const Legend *legend, Diagnostics *diag, Place place, int32_t column,
                 const char *text, const char *at);

/* The start of the next line, or the end of the text. */
const char *line_after(const char *line);

#endif
