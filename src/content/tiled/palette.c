#include "content/tiled/palette.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Marks a tile in TileSource.indices whose error has been reported. */
#define BROKEN_TILE UINT32_MAX

enum { CYCLE_LIMIT = 24 * 60 * 60 * 1000 };

static TileSource *add_source(Palette *palette, const char *path, const XmlNode *node)
{
    Diagnostics *diag = palette->loader->diag;
    TileSource *source = ARENA_NEW(palette->scratch, TileSource, 1);

    if (!source) {
        diag_out_of_memory(diag, node ? node->place : (Place){path, 0});
        return NULL;
    }
    *source = (TileSource){.path = path, .next = palette->sources};
    palette->sources = source;
    palette->source_count++;
    if (!node || !tileset_read(palette->loader, palette->scratch, node, &source->tileset))
        return NULL;
    if (source->tileset.tile_count > PALETTE_TILE_LIMIT - palette->slot_count) {
        node_error(diag, node, "its %d tiles take the map over the limit of %d; use larger tiles",
                   source->tileset.tile_count, PALETTE_TILE_LIMIT);
        return NULL;
    }
    palette->slot_count += source->tileset.tile_count;
    source->indices = ARENA_NEW(palette->scratch, uint32_t, source->tileset.tile_count);
    if (!source->indices) {
        diag_out_of_memory(diag, node->place);
        return NULL;
    }
    return source;
}

TileSource *palette_load(Palette *palette, const char *path)
{
    for (TileSource *source = palette->sources; source; source = source->next) {
        if (source->path && text_equal(source->path, path))
            return source->indices ? source : NULL;
    }
    return add_source(palette, path,
                      document_load(palette->loader, palette->scratch, path, "tileset"));
}

static bool append(Palette *palette, const Tile *tile, const TileNote *note)
{
    size_t count = (size_t)palette->count;
    Tile *tiles = arena_grow(palette->loader->arena, palette->tiles, count, sizeof *tiles);
    TileNote *notes = arena_grow(palette->scratch, palette->notes, count, sizeof *notes);

    if (!tiles || !notes)
        return false;
    tiles[count] = *tile;
    notes[count] = *note;
    palette->tiles = tiles;
    palette->notes = notes;
    palette->count++;
    return true;
}

static void size_tile(const Palette *palette, const Tileset *tileset, Tile *tile)
{
    double width = tile->source.width;
    double height = tile->source.height;
    double room_x = tileset->fills_cell ? palette->cell_width : width;
    double room_y = tileset->fills_cell ? palette->cell_height : height;
    double scale_x = room_x / width;
    double scale_y = room_y / height;

    if (tileset->keeps_aspect)
        scale_x = scale_y = fmin(scale_x, scale_y);
    tile->width = (float)(width * scale_x);
    tile->height = (float)(height * scale_y);
    tile->offset_x = (float)(tileset->offset_x * scale_x + (room_x - width * scale_x) / 2);
    tile->offset_y = (float)(tileset->offset_y * scale_y - (room_y - height * scale_y) / 2);
}

static uint32_t add_tile(Palette *palette, const Tileset *tileset, int32_t id)
{
    TileNote note = {.tileset = tileset, .node = tileset_entry(tileset, id), .class_name = ""};
    Tile tile = {0};

    if (!tileset_picture(palette->loader, tileset, id, &tile))
        return BROKEN_TILE;
    size_tile(palette, tileset, &tile);
    if ((palette->count == 0 && !append(palette, &(Tile){0}, &(TileNote){.class_name = ""})) ||
        !append(palette, &tile, &note)) {
        diag_out_of_memory(palette->loader->diag, tileset->node->place);
        return BROKEN_TILE;
    }
    return (uint32_t)palette->count - 1;
}

/* Adds a tile without its animation. Frames are added this way, so animations cannot recurse. */
static uint32_t use_picture(Palette *palette, TileSource *source, int32_t id)
{
    int32_t slot = tileset_slot(&source->tileset, id);

    if (slot < 0)
        return 0;
    if (!source->is_used)
        tileset_check_columns(palette->loader->diag, &source->tileset);
    source->is_used = true;
    if (source->indices[slot] == 0)
        source->indices[slot] = add_tile(palette, &source->tileset, id);
    return source->indices[slot] != BROKEN_TILE ? source->indices[slot] : 0;
}

static bool read_frame(Palette *palette, TileSource *source, const XmlNode *tile,
                       const XmlNode *node, TileFrame *frame)
{
    Diagnostics *diag = palette->loader->diag;
    int32_t id = node_integer(diag, node, "tileid", -1, 0, TILE_INDEX);

    frame->milliseconds = node_integer(diag, node, "duration", -1, 0, CYCLE_LIMIT);
    if (!node_require(diag, node, "tileid") || !node_require(diag, node, "duration") || id < 0)
        return false;
    if (frame->milliseconds == 0)
        return node_error(diag, tile, "a frame has a duration of 0; give it 1 ms or more");
    if (tileset_slot(&source->tileset, id) < 0)
        return node_error(diag, tile, "a frame shows tile %d, which is not there; remove it", id);
    frame->tile = use_picture(palette, source, id);
    return frame->tile != 0 && frame->milliseconds > 0;
}

static void read_animation(Palette *palette, TileSource *source, uint32_t index)
{
    const XmlNode *tile = palette->notes[index].node;
    const XmlNode *animation = xml_child(tile, "animation");
    int32_t count = 0;
    int32_t cycle = 0;

    if (!animation)
        return;

    TileFrame *frames =
        ARENA_NEW(palette->loader->arena, TileFrame, node_count_children(animation, "frame"));

    if (!frames) {
        diag_out_of_memory(palette->loader->diag, tile->place);
        return;
    }
    for (const XmlNode *node = xml_child(animation, "frame"); node; node = node_next(node)) {
        if (!read_frame(palette, source, tile, node, &frames[count]))
            return;
        cycle += frames[count++].milliseconds;
        if (cycle > CYCLE_LIMIT) {
            node_error(palette->loader->diag, tile, "its animation lasts over a day; shorten it");
            return;
        }
    }
    palette->tiles[index].frames = count > 0 ? frames : NULL;
    palette->tiles[index].frame_count = count;
    palette->tiles[index].cycle_milliseconds = cycle;
}

uint32_t palette_use(Palette *palette, TileSource *source, int32_t id)
{
    uint32_t index = use_picture(palette, source, id);
    TileNote *note = index != 0 ? &palette->notes[index] : NULL;

    if (!note || note->is_placed || !note->node)
        return index;

    const char *name = node_class(note->node);

    note->is_placed = true;
    note->properties = node_properties(palette->loader, note->node);
    name = arena_text(palette->loader->arena, name, strlen(name));
    if (!name)
        diag_out_of_memory(palette->loader->diag, note->node->place);
    else
        note->class_name = name;
    read_animation(palette, source, index);
    return index;
}

void palette_finish(const Palette *palette, Scenery *scenery)
{
    static const Tile no_tile;

    scenery->cell_width = palette->cell_width;
    scenery->cell_height = palette->cell_height;
    scenery->tiles = palette->count > 0 ? palette->tiles : &no_tile;
    scenery->tile_count = int_max(palette->count, 1);
}

static TileSource *open_source(Palette *palette, const XmlNode *node)
{
    const char *reference = xml_attribute(node, "source");

    if (!reference)
        return add_source(palette, NULL, node);

    const char *path = loader_resolve(palette->loader, node->place, reference);

    return path ? palette_load(palette, path) : NULL;
}

static int compare_ranges(const void *a, const void *b)
{
    return int_sign((int32_t)((const GidRange *)a)->first - (int32_t)((const GidRange *)b)->first);
}

GidTable palette_read_gids(Palette *palette, const XmlNode *owner)
{
    static const GidRange all_broken = {1, NULL};
    Diagnostics *diag = palette->loader->diag;
    int32_t room = node_count_children(owner, "tileset");
    int32_t count = 0;

    if (room > PALETTE_TILESET_LIMIT - palette->source_count) {
        node_error(diag, owner, "its tilesets are over the limit of %d; merge or remove some",
                   PALETTE_TILESET_LIMIT);
        return (GidTable){&all_broken, 1};
    }

    GidRange *ranges = ARENA_NEW(palette->scratch, GidRange, room);

    if (!ranges) {
        diag_out_of_memory(diag, owner->place);
        return (GidTable){&all_broken, 1};
    }
    for (const XmlNode *node = xml_child(owner, "tileset"); node; node = node_next(node)) {
        GidRange range = {(uint32_t)node_integer(diag, node, "firstgid", 1, 1, TILE_INDEX),
                          open_source(palette, node)};
        int32_t at = 0;

        node_require(diag, node, "firstgid");
        /* An empty tileset takes no gids, so Tiled gives the next one the same firstgid. */
        while (at < count && ranges[at].first != range.first)
            at++;
        if (at < count && ranges[at].source && ranges[at].source->tileset.tile_count > 0)
            node_error(diag, node, "another has firstgid %u too; give each its own", range.first);
        ranges[at] = range;
        count += at == count;
    }
    qsort(ranges, (size_t)count, sizeof *ranges, compare_ranges);
    return (GidTable){ranges, count};
}

/* The range with the largest first gid that is not above this one, or NULL. */
static const GidRange *find_range(const GidTable *table, uint32_t gid)
{
    int32_t low = 0;
    int32_t high = table->count;

    while (low < high) {
        int32_t middle = (low + high) / 2;

        if (table->ranges[middle].first <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &table->ranges[low - 1] : NULL;
}

bool palette_use_gid(Palette *palette, const GidTable *table, uint32_t gid, TileRef *tile)
{
    const GidRange *range = find_range(table, gid & TILE_INDEX);

    *tile = 0;
    if (!range)
        return (gid & TILE_INDEX) == 0;
    if (!range->source)
        return true;

    int32_t id = (int32_t)((gid & TILE_INDEX) - range->first);
    uint32_t index = palette_use(palette, range->source, id);

    if (index == 0)
        return tileset_slot(&range->source->tileset, id) >= 0;
    *tile = index | (gid & (TILE_FLIP_X | TILE_FLIP_Y | TILE_FLIP_DIAGONAL));
    return true;
}
