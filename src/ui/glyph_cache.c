#include "ui/glyph_cache.h"

#include <string.h>

const Glyph *glyph_cache_find(const GlyphCache *cache, uint64_t key)
{
    const Glyph *glyph = cache->buckets[key % GLYPH_BUCKETS];

    while (glyph && glyph->key != key)
        glyph = glyph->next;
    return glyph;
}

const Glyph *glyph_cache_add(GlyphCache *cache, Glyph glyph)
{
    const int32_t pixels = glyph.rect.width * glyph.rect.height;
    Glyph **bucket = &cache->buckets[glyph.key % GLYPH_BUCKETS];

    if (cache->count == GLYPH_LIMIT || cache->pixel_count + pixels > GLYPH_PIXEL_LIMIT)
        glyph_cache_empty(cache);
    glyph.next = *bucket;
    *bucket = &cache->glyphs[cache->count++];
    **bucket = glyph;
    cache->pixel_count += pixels;
    return *bucket;
}

void glyph_cache_empty(GlyphCache *cache)
{
    for (int32_t i = 0; i < cache->count; i++)
        texture_free(&cache->glyphs[i].texture);
    memset((void *)cache->buckets, 0, sizeof cache->buckets);
    cache->count = cache->pixel_count = 0;
}
