#include "gfx/sprite_set.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/hash.h"
#include "gfx/enlarge.h"
#include "gfx/sprite_baker.h"
#include "platform/file.h"

enum { KEY_TEXT_SIZE = 17 };

typedef struct SpriteSetEntry {
    Sprite *sprite;
    struct SpriteSetEntry *next;
} SpriteSetEntry;

void *sprite_set_alloc(SpriteSet *sprite_set, size_t count, size_t item_size)
{
    void *memory = arena_alloc(&sprite_set->arena, count, item_size);

    sprite_set->failed |= !memory;
    return memory;
}

static const char *key_text(char text[KEY_TEXT_SIZE], uint64_t key)
{
    (void)snprintf(text, KEY_TEXT_SIZE, "%" PRIx64, key);
    return text;
}

static void *find_by_key(const Table *table, uint64_t key)
{
    const TableEntry *entry = table_find(table, key_text((char[KEY_TEXT_SIZE]){0}, key));

    return entry ? (void *)entry->value : NULL;
}

static void put_by_key(SpriteSet *sprite_set, Table *table, uint64_t key, const void *value)
{
    sprite_set->failed |=
        !table_put(table, &sprite_set->arena, key_text((char[KEY_TEXT_SIZE]){0}, key), value);
}

static int64_t size_of(const BakeSource *source)
{
    return (int64_t)source->image->width * source->image->height;
}

/* The largest images go first, while few sprites exist, which lowers the peak of memory. */
static void add_source(SpriteSet *sprite_set, BakeSource *source)
{
    enum { SMALL = 256 * 256 };
    BakeSource **link = &sprite_set->first_source;

    while (*link && size_of(*link) > size_of(source) && size_of(*link) > SMALL)
        link = &(*link)->next;
    source->next = *link;
    *link = source;
}

static BakeSource *source_of(SpriteSet *sprite_set, const Image *image)
{
    const uint64_t name =
        hash_bytes(hash_add(HASH_START, image->key), image->path, SDL_strlen(image->path));
    BakeSource *source = find_by_key(&sprite_set->sources, name);

    if (source || !(source = SPRITE_SET_NEW(sprite_set, BakeSource, 1)))
        return source;
    *source = (BakeSource){image, .key = hash_add(name, (int64_t)file_stamp(image->path))};
    add_source(sprite_set, source);
    put_by_key(sprite_set, &sprite_set->sources, name, source);
    return source;
}

static uint64_t order_key(const BakeSource *source, const SpriteOrder *order)
{
    uint64_t key = hash_add(hash_add(source->key, order->flips), order->tint);

    key = hash_bytes(hash_add(key, order->greyness), &order->paint, sizeof order->paint);
    return hash_bytes(hash_bytes(key, &order->source, sizeof order->source), &order->area,
                      sizeof order->area);
}

/* Adds a reference to the canvas's sprite with this key, making a blank one if there is none. */
static SpriteSetEntry *add_entry(SpriteSet *sprite_set, uint64_t key)
{
    SpriteSetEntry *entry = SPRITE_SET_NEW(sprite_set, SpriteSetEntry, 1);
    Sprite **bucket = &sprite_set->canvas->sprite_cache[key % SPRITE_CACHE_BUCKETS];
    Sprite *sprite = *bucket;

    while (sprite && sprite->key != key)
        sprite = sprite->next;
    if (entry && !sprite && (sprite = calloc(1, sizeof *sprite))) {
        *sprite = (Sprite){.key = key, .next = *bucket};
        *bucket = sprite;
    }
    if (!entry || !sprite) {
        sprite_set->failed = true;
        return NULL;
    }
    sprite->users++;
    *entry = (SpriteSetEntry){.sprite = sprite, .next = sprite_set->first_entry};
    sprite_set->first_entry = entry;
    return entry;
}

const Sprite *sprite_set_order(SpriteSet *sprite_set, SpriteOrder order)
{
    BakeSource *source = source_of(sprite_set, order.image);

    order.tint = order.tint ? order.tint : COLOR_WHITE;
    if (!source)
        return NULL;

    /* A repeated order must not wait twice, or its pixels would be counted twice. */
    const uint64_t key = order_key(source, &order);
    const Sprite *known = find_by_key(&sprite_set->ordered, key);
    if (known)
        return known;

    const SpriteSetEntry *entry = add_entry(sprite_set, key);
    if (!entry)
        return NULL;
    put_by_key(sprite_set, &sprite_set->ordered, key, entry->sprite);

    BakeOrder *waiting = entry->sprite->is_baked ? NULL : SPRITE_SET_NEW(sprite_set, BakeOrder, 1);
    if (waiting) {
        *waiting = (BakeOrder){order, entry->sprite, .next = source->orders};
        source->orders = waiting;
    }
    return entry->sprite;
}

const Sprite *sprite_set_order_image(SpriteSet *sprite_set, const Image *image, Area area)
{
    return sprite_set_order(
        sprite_set, (SpriteOrder){image, {0, 0, image->width, image->height}, .area = area});
}

const Sprite *sprite_set_mirror(SpriteSet *sprite_set, const Sprite *sprite)
{
    Sprite *mirror = SPRITE_SET_NEW(sprite_set, Sprite, 1);

    if (mirror)
        mirror->mirror_of = sprite;
    return mirror;
}

/* Software would fade the edges of a picture that it stretches, which shows between neighbours. */
static bool bake_pixels(Sprite *sprite, const Canvas *canvas, const Pixels *pixels, Area area)
{
    Pixels large = {(int32_t)lroundf(area.width * canvas->scale),
                    (int32_t)lroundf(area.height * canvas->scale), NULL};

    if (canvas->renderer || large.width <= pixels->width || large.height <= pixels->height)
        return sprite_bake(sprite, canvas, pixels, area);
    large.colors = malloc(sizeof(Color) * (size_t)large.width * (size_t)large.height);

    const bool is_baked =
        large.colors && pixels_enlarge(pixels, &large) && sprite_bake(sprite, canvas, &large, area);
    free(large.colors);
    return is_baked;
}

const Sprite *sprite_set_add_pixels(SpriteSet *sprite_set, const Pixels *pixels, Area area)
{
    const size_t size = sizeof(Color) * (size_t)pixels->width * (size_t)pixels->height;
    const SpriteSetEntry *entry = add_entry(
        sprite_set, hash_bytes(hash_bytes(HASH_START, &area, sizeof area), pixels->colors, size));

    if (!entry)
        return NULL;
    if (!entry->sprite->is_baked)
        entry->sprite->is_baked = bake_pixels(entry->sprite, sprite_set->canvas, pixels, area);
    sprite_set->failed |= !entry->sprite->is_baked;
    return entry->sprite;
}

bool sprite_set_bake(SpriteSet *sprite_set)
{
    if (sprite_set->failed)
        return diag_out_of_memory(sprite_set->diag, (Place){0});
    return bake_sprites(sprite_set->canvas, sprite_set->diag, sprite_set->first_source);
}

void sprite_set_free(SpriteSet *sprite_set)
{
    for (const SpriteSetEntry *entry = sprite_set->first_entry; entry; entry = entry->next) {
        Sprite **link =
            &sprite_set->canvas->sprite_cache[entry->sprite->key % SPRITE_CACHE_BUCKETS];

        if (--entry->sprite->users > 0)
            continue;
        while (*link != entry->sprite)
            link = &(*link)->next;
        *link = entry->sprite->next;
        sprite_free_texture(entry->sprite);
        free(entry->sprite);
    }
    arena_free(&sprite_set->arena);
    *sprite_set = (SpriteSet){0};
}
