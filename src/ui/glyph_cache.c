#include "ui/glyph_cache.h"

const Glyph *glyph_cache_find(const GlyphCache *cache, uint64_t key)
{
    const Glyph *glyph = cache->buckets[key % GLYPH_BUCKETS];

    while (glyph && glyph->key != key)
        glyph = glyph->next;
    return glyph;
}

const Glyph *glyph_cache_add(GlyphCache *cache, Glyph glyph)
{
    static const Glyph blank;
    const int32_t pixels = glyph.rect.width * glyph.rect.height;
    Glyph **bucket = &cache->buckets[glyph.key % GLYPH_BUCKETS];

    if (cache->count == GLYPH_LIMIT || cache->pixel_count + pixels > GLYPH_PIXEL_LIMIT)
        glyph_cache_empty(cache);

    Glyph *kept = ARENA_NEW(&cache->arena, Glyph, 1);
    if (!kept) {
        texture_free(&glyph.texture);
        return &blank;
    }
    *kept = glyph;
    kept->next = *bucket;
    *bucket = kept;
    cache->count++;
    cache->pixel_count += pixels;
    return kept;
}

void glyph_cache_empty(GlyphCache *cache)
{
    for (int32_t i = 0; i < GLYPH_BUCKETS; i++) {
        for (Glyph *glyph = cache->buckets[i]; glyph; glyph = glyph->next)
            texture_free(&glyph->texture);
    }
    arena_free(&cache->arena);
    *cache = (GlyphCache){0};
}
