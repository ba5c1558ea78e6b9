#include "view/album.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/hash.h"
#include "view/resample.h"

/* Every GPU takes a texture this large. A larger picture is stretched as it is drawn. */
enum { BAKED_SIDE_LIMIT = 4096, ALBUM_PIXEL_LIMIT = 128000000, KEY_TEXT_SIZE = 17 };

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

static AlbumSource *source_of(Album *album, const Image *image)
{
    const uint64_t name =
        hash_bytes(hash_add(HASH_START, image->key), image->path, SDL_strlen(image->path));
    AlbumSource *source = recall(&album->sources, name);

    if (source || !(source = ALBUM_NEW(album, AlbumSource, 1)))
        return source;
    *source = (AlbumSource){image, hash_add(name, (int64_t)file_stamp(image->path)), NULL,
                            album->first_source};
    album->first_source = source;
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

/* Art that is at least its size in the world is never enlarged here: a GPU smooths it instead.
 * Anything smaller is pixel art, and is enlarged all the way so that it stays crisp. */
static int32_t baked_length(const Canvas *canvas, int32_t source, float length)
{
    const float real = fminf(roundf(length * canvas->scale), BAKED_SIDE_LIMIT);

    return int_max(1, (float)source >= length ? int_min(source, (int32_t)real) : (int32_t)real);
}

/* Where `part` of a picture lies, once the picture is flipped and laid over `whole`. */
static Area area_of_part(Area whole, const Pixels *picture, Rect part, TileRef flips)
{
    const Area across = {
        (float)part.x / (float)picture->width, (float)part.y / (float)picture->height,
        (float)part.width / (float)picture->width, (float)part.height / (float)picture->height};
    const Area share = flips & TILE_FLIP_DIAGONAL
                           ? (Area){across.y, across.x, across.height, across.width}
                           : across;

    return (Area){
        whole.x + whole.width * (flips & TILE_FLIP_X ? 1 - share.x - share.width : share.x),
        whole.y + whole.height * (flips & TILE_FLIP_Y ? 1 - share.y - share.height : share.y),
        whole.width * share.width, whole.height * share.height};
}

static bool bake_entry(Album *album, const AlbumEntry *entry, const Pixels *image, size_t *budget)
{
    const SpriteOrder *order = &entry->order;
    const bool is_turned = (order->flips & TILE_FLIP_DIAGONAL) != 0;
    Pixels sized = {baked_length(album->canvas, order->source.width,
                                 is_turned ? order->area.height : order->area.width),
                    baked_length(album->canvas, order->source.height,
                                 is_turned ? order->area.width : order->area.height),
                    NULL};
    const size_t count = (size_t)sized.width * (size_t)sized.height;

    if (count > *budget)
        return diag_error(album->diag, (Place){order->image->path, 0},
                          "this level's pictures come to more than %d million pixels as drawn; use "
                          "fewer or smaller ones",
                          ALBUM_PIXEL_LIMIT / 1000000);
    *budget -= count;
    sized.colors = malloc(2 * count * sizeof(Color));
    if (!sized.colors)
        return diag_out_of_memory(album->diag, (Place){order->image->path, 0});
    pixels_resample(image, order->source, &sized);

    const Rect visible = pixels_visible_rect(&sized);
    Pixels cut = {.colors = sized.colors + count};
    pixels_cut(&sized, visible, order->flips, order->tint, &cut);
    entry->sprite->is_baked =
        visible.width == 0 || sprite_bake(entry->sprite, album->canvas, &cut,
                                          area_of_part(order->area, &sized, visible, order->flips));
    free(sized.colors);
    return entry->sprite->is_baked ||
           diag_error(album->diag, (Place){order->image->path, 0},
                      "cannot make a texture of it (%s); try a smaller image", SDL_GetError());
}

static bool bake_source(Album *album, AlbumSource *source, size_t *budget)
{
    Pixels image = {0};
    bool baked = true;

    for (; source->waiting && baked; source->waiting = source->waiting->next_of_source) {
        if (!source->waiting->sprite->is_baked)
            baked = (image.colors || image_decode(album->diag, source->image, &image)) &&
                    bake_entry(album, source->waiting, &image, budget);
    }
    free(image.colors);
    return baked;
}

bool album_bake(Album *album)
{
    size_t budget = ALBUM_PIXEL_LIMIT;
    bool baked = true;

    if (album->failed)
        return diag_out_of_memory(album->diag, (Place){0});
    for (AlbumSource *source = album->first_source; source && baked; source = source->next)
        baked = bake_source(album, source, &budget);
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
