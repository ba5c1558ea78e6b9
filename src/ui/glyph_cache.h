/* Letters that have been measured or drawn, by key. When it reaches either limit it is emptied, and
 * what is still on the screen is made again. A zeroed cache is empty. */
#ifndef UI_GLYPH_CACHE_H
#define UI_GLYPH_CACHE_H

#include "base/arena.h"
#include "gfx/texture.h"

enum { GLYPH_LIMIT = 4096, GLYPH_PIXEL_LIMIT = 8 << 20, GLYPH_BUCKETS = 1024 };

typedef struct Glyph {
    uint64_t key;
    float advance;   /* For one that was measured. */
    Texture texture; /* For one that was drawn. */
    Rect rect;       /* What that covers, in real pixels from the pen. It may be empty. */
    struct Glyph *next;
} Glyph;

typedef struct GlyphCache {
    int32_t count, pixel_count;
    Glyph *buckets[GLYPH_BUCKETS];
    Arena arena;
} GlyphCache;

/* A glyph lasts until the next glyph_cache_add. NULL if it is absent. */
const Glyph *glyph_cache_find(const GlyphCache *cache, uint64_t key);
/* Takes over the glyph's texture. Gives a blank glyph if memory runs out. */
const Glyph *glyph_cache_add(GlyphCache *cache, Glyph glyph);
void glyph_cache_empty(GlyphCache *cache);

#endif
