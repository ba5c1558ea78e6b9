#include "view/album.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/hash.h"

enum { ALBUM_PIXEL_LIMIT = 128000000, KEY_TEXT_SIZE = 17 };

typedef struct AlbumEntry {
    Sprite *sprite;
    SpriteOrder order;
    struct AlbumEntry *next, *next_of_source;
} AlbumEntry;

/* An image file, and the orders that wait for it. */
typedef struct AlbumSource {
    const Image *image;
    uint64_t key;
    AlbumEntry *waiting;
    struct AlbumSource *next;
} AlbumSource;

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

static int64_t size_of(const AlbumSource *source)
{
    return (int64_t)source->image->width * source->image->height;
}

/* The largest images go first, so that they are gone before the sprites have piled up. */
static void add_source(Album *album, AlbumSource *source)
{
    enum { SMALL = 256 * 256 };
    AlbumSource **link = &album->first_source;

    while (*link && size_of(*link) > size_of(source) && size_of(*link) > SMALL)
        link = &(*link)->next;
    source->next = *link;
    *link = source;
}

static AlbumSource *source_of(Album *album, const Image *image)
{
    const uint64_t name =
        hash_bytes(hash_add(HASH_START, image->key), image->path, SDL_strlen(image->path));
    AlbumSource *source = recall(&album->sources, name);

    if (source || !(source = ALBUM_NEW(album, AlbumSource, 1)))
        return source;
    *source = (AlbumSource){image, .key = hash_add(name, (int64_t)file_stamp(image->path))};
    add_source(album, source);
    remember(album, &album->sources, name, source);
    return source;
}

static uint64_t order_key(const AlbumSource *source, const SpriteOrder *order)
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
    AlbumSource *source = source_of(album, order.image);

    order.tint = order.tint ? order.tint : COLOR_WHITE;

    AlbumEntry *entry = source ? add_entry(album, order_key(source, &order)) : NULL;
    if (!entry)
        return NULL;
    if (!entry->sprite->is_baked) {
        entry->order = order;
        entry->next_of_source = source->waiting;
        source->waiting = entry;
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

static bool bake_source(Album *album, AlbumSource *source, const Picture *picture, size_t *budget)
{
    const Place place = {source->image->path, 0};

    for (; source->waiting; source->waiting = source->waiting->next_of_source) {
        const AlbumEntry *entry = source->waiting;
        const size_t count = order_pixel_count(&entry->order, album->canvas);

        if (entry->sprite->is_baked)
            continue;
        if (count > *budget)
            return diag_error(album->diag, place,
                              "this level's pictures come to more than %d million pixels as drawn; "
                              "use fewer or smaller ones",
                              ALBUM_PIXEL_LIMIT / 1000000);
        *budget -= count;
        entry->sprite->is_baked = order_bake(&entry->order, album->canvas, picture, entry->sprite);
        if (!entry->sprite->is_baked)
            return diag_error(album->diag, place,
                              "cannot make a texture of it (%s); try a smaller image",
                              SDL_GetError());
    }
    return true;
}

/* The next image is decoded on a second thread while this one is cut into sprites. */
typedef struct Decoding {
    AlbumSource *source;
    SDL_Thread *thread;
    Picture *picture;
} Decoding;

static int decode_quietly(void *context)
{
    Decoding *decoding = context;

    decoding->picture = picture_open(&(Diagnostics){0}, decoding->source->image);
    return 0;
}

/* Starts on the first source, from this one on, that is waited for. */
static void start_decoding(Decoding *decoding, AlbumSource *source)
{
    while (source && !source->waiting)
        source = source->next;
    *decoding = (Decoding){.source = source};
    if (source)
        decoding->thread = SDL_CreateThread(decode_quietly, "decode", decoding);
}

/* If the thread failed, the work is done again here, where its messages are heard. */
static Picture *finish_decoding(const Decoding *decoding, Diagnostics *diag)
{
    SDL_WaitThread(decoding->thread, NULL);
    return decoding->picture ? decoding->picture : picture_open(diag, decoding->source->image);
}

bool album_bake(Album *album)
{
    size_t budget = ALBUM_PIXEL_LIMIT;
    bool baked = true;
    Decoding next;

    if (album->failed)
        return diag_out_of_memory(album->diag, (Place){0});
    start_decoding(&next, album->first_source);
    while (next.source && baked) {
        AlbumSource *source = next.source;
        Picture *picture = finish_decoding(&next, album->diag);

        start_decoding(&next, picture ? source->next : NULL);
        baked = picture && bake_source(album, source, picture, &budget);
        picture_close(picture);
    }
    SDL_WaitThread(next.thread, NULL);
    picture_close(next.picture);
    return baked;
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
