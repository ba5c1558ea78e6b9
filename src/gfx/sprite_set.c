#include "gfx/sprite_set.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/hash.h"
#include "gfx/sprite_baker.h"
#include "platform/file.h"

enum { KEY_TEXT_SIZE = 17 };

typedef struct AlbumEntry {
    Sprite *sprite;
    struct AlbumEntry *next;
} AlbumEntry;

void *album_alloc(Album *album, size_t count, size_t item_size)
{
    void *memory = arena_alloc(&album->arena, count, item_size);

    album->failed |= !memory;
    return memory;
}

static const char *key_text(char text[KEY_TEXT_SIZE], uint64_t key)
{
    (void)snprintf(text, KEY_TEXT_SIZE, "%" PRIx64, key);
    return text;
}

static void *recall(const Table *table, uint64_t key)
{
    const TableEntry *entry = table_find(table, key_text((char[KEY_TEXT_SIZE]){0}, key));

    return entry ? (void *)entry->value : NULL;
}

static void remember(Album *album, Table *table, uint64_t key, const void *value)
{
    album->failed |=
        !table_put(table, &album->arena, key_text((char[KEY_TEXT_SIZE]){0}, key), value);
}

static int64_t size_of(const OvenSource *source)
{
    return (int64_t)source->image->width * source->image->height;
}

/* The largest images go first, so that they are gone before the sprites have piled up. */
static void add_source(Album *album, OvenSource *source)
{
    enum { SMALL = 256 * 256 };
    OvenSource **link = &album->first_source;

    while (*link && size_of(*link) > size_of(source) && size_of(*link) > SMALL)
        link = &(*link)->next;
    source->next = *link;
    *link = source;
}

static OvenSource *source_of(Album *album, const Image *image)
{
    const uint64_t name =
        hash_bytes(hash_add(HASH_START, image->key), image->path, SDL_strlen(image->path));
    OvenSource *source = recall(&album->sources, name);

    if (source || !(source = ALBUM_NEW(album, OvenSource, 1)))
        return source;
    *source = (OvenSource){image, .key = hash_add(name, (int64_t)file_stamp(image->path))};
    add_source(album, source);
    remember(album, &album->sources, name, source);
    return source;
}

static uint64_t order_key(const OvenSource *source, const SpriteOrder *order)
{
    const uint64_t key = hash_add(hash_add(source->key, order->flips), order->tint);

    return hash_bytes(hash_bytes(key, &order->source, sizeof order->source), &order->area,
                      sizeof order->area);
}

/* Joins the users of the canvas's sprite with this key, making a blank one if there is none. */
static AlbumEntry *add_entry(Album *album, uint64_t key)
{
    AlbumEntry *entry = ALBUM_NEW(album, AlbumEntry, 1);
    Sprite **bucket = &album->canvas->gallery[key % GALLERY_BUCKETS];
    Sprite *sprite = *bucket;

    while (sprite && sprite->key != key)
        sprite = sprite->next;
    if (entry && !sprite && (sprite = calloc(1, sizeof *sprite))) {
        *sprite = (Sprite){.key = key, .next = *bucket};
        *bucket = sprite;
    }
    if (!entry || !sprite) {
        album->failed = true;
        return NULL;
    }
    sprite->users++;
    *entry = (AlbumEntry){.sprite = sprite, .next = album->first_entry};
    album->first_entry = entry;
    return entry;
}

const Sprite *album_order(Album *album, SpriteOrder order)
{
    OvenSource *source = source_of(album, order.image);

    order.tint = order.tint ? order.tint : COLOR_WHITE;

    const AlbumEntry *entry = source ? add_entry(album, order_key(source, &order)) : NULL;
    if (!entry)
        return NULL;

    OvenOrder *waiting = entry->sprite->is_baked ? NULL : ALBUM_NEW(album, OvenOrder, 1);
    if (waiting) {
        *waiting = (OvenOrder){order, entry->sprite, .next = source->orders};
        source->orders = waiting;
    }
    return entry->sprite;
}

const Sprite *album_order_image(Album *album, const Image *image, Area area)
{
    return album_order(album,
                       (SpriteOrder){image, {0, 0, image->width, image->height}, .area = area});
}

const Sprite *album_mirror(Album *album, const Sprite *sprite)
{
    Sprite *mirror = ALBUM_NEW(album, Sprite, 1);

    if (mirror)
        mirror->mirror_of = sprite;
    return mirror;
}

const Sprite *album_add_pixels(Album *album, const Pixels *pixels, Area area)
{
    const size_t size = sizeof(Color) * (size_t)pixels->width * (size_t)pixels->height;
    const AlbumEntry *entry = add_entry(
        album, hash_bytes(hash_bytes(HASH_START, &area, sizeof area), pixels->colors, size));

    if (!entry)
        return NULL;
    if (!entry->sprite->is_baked)
        entry->sprite->is_baked = sprite_bake(entry->sprite, album->canvas, pixels, area);
    album->failed |= !entry->sprite->is_baked;
    return entry->sprite;
}

bool album_bake(Album *album)
{
    if (album->failed)
        return diag_out_of_memory(album->diag, (Place){0});
    return oven_bake(album->canvas, album->diag, album->first_source);
}

void album_free(Album *album)
{
    for (const AlbumEntry *entry = album->first_entry; entry; entry = entry->next) {
        Sprite **link = &album->canvas->gallery[entry->sprite->key % GALLERY_BUCKETS];

        if (--entry->sprite->users > 0)
            continue;
        while (*link != entry->sprite)
            link = &(*link)->next;
        *link = entry->sprite->next;
        sprite_unbake(entry->sprite);
        free(entry->sprite);
    }
    arena_free(&album->arena);
    *album = (Album){0};
}
