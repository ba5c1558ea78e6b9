/* Where objects are: as areas and paths in the world, and as props in the scenery. */
#include <math.h>
#include <stdlib.h>

#include "content/tiled/map.h"
#include "sim/level.h"

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

enum {
    /* In cells. Small enough that the difference of two positions fits in a Fixed. */
    REACH_LIMIT = 100000,
    SPIN_LIMIT = 36000
};

/* A rectangle in an object's own frame: from its position, before it is turned. */
typedef struct Outline {
    Spot centre, size;
} Outline;

/* The rectangle of a tile object's picture. If its tileset keeps the aspect ratio, `fitted` leaves
 * out the empty margins. */
static Outline tile_outline(const TiledMap *map, const TiledObject *object, bool fitted)
{
    const Tileset *tileset = map->palette.notes[object->tile & TILE_INDEX].tileset;
    Rect source = map->palette.tiles[object->tile & TILE_INDEX].source;
    Spot size = object->size;
    Spot scale = {size.x / source.width, size.y / source.height};

    if (tileset->keeps_aspect)
        scale.x = scale.y = fmin(scale.x, scale.y);

    Outline outline = {{size.x * (0.5 - tileset->anchor_x) + tileset->offset_x * scale.x,
                        size.y * (0.5 - tileset->anchor_y) + tileset->offset_y * scale.y},
                       fitted ? (Spot){source.width * scale.x, source.height * scale.y} : size};

    /* A diagonal flip swaps the sides and keeps the bottom left corner. */
    if ((object->tile & TILE_FLIP_DIAGONAL) != 0) {
        outline.centre.x += (size.y - size.x) / 2;
        outline.centre.y += (size.y - size.x) / 2;
        outline.size = (Spot){outline.size.y, outline.size.x};
    }
    return outline;
}

/* If a tileset aligns objects by their bottom centre, its drawing offset moves only their pictures,
 * not their positions. That lets an icon reach below its object's feet. */
static Outline object_outline(const TiledMap *map, const TiledObject *object)
{
    if (object->tile == 0)
        return (Outline){{object->size.x / 2, object->size.y / 2}, object->size};

    const Tileset *tileset = map->palette.notes[object->tile & TILE_INDEX].tileset;

    if (tileset->anchor_x == 0.5 && tileset->anchor_y == 1)
        return (Outline){{0, -object->size.y / 2}, object->size};
    return tile_outline(map, object, false);
}

/* From an object's own frame to its layer's. */
static Spot turn(const TiledObject *object, Spot spot)
{
    double sine = sin(object->degrees * RADIANS_PER_DEGREE);
    double cosine = cos(object->degrees * RADIANS_PER_DEGREE);

    return (Spot){object->position.x + spot.x * cosine - spot.y * sine,
                  object->position.y + spot.x * sine + spot.y * cosine};
}

static Spot locate(const TiledLayer *layer, const TiledObject *object, Spot spot)
{
    Spot turned = turn(object, spot);

    return (Spot){turned.x + layer->offset.x, turned.y + layer->offset.y};
}

void tiled_object_bounds(const TiledMap *map, const TiledLayer *layer, const TiledObject *object,
                         Spot *low, Spot *high)
{
    Outline outline = object_outline(map, object);
    Spot first = {outline.centre.x - outline.size.x / 2, outline.centre.y - outline.size.y / 2};
    Spot last = {first.x + outline.size.x, first.y + outline.size.y};
    const Spot box[] = {first, {last.x, first.y}, last, {first.x, last.y}};
    const Spot *corners = object->corner_count > 0 ? object->corners : box;
    int32_t count = object->corner_count > 0 ? object->corner_count : COUNT_OF(box);

    *low = *high = locate(layer, object, corners[0]);
    for (int32_t i = 1; i < count; i++) {
        Spot corner = locate(layer, object, corners[i]);

        *low = (Spot){fmin(low->x, corner.x), fmin(low->y, corner.y)};
        *high = (Spot){fmax(high->x, corner.x), fmax(high->y, corner.y)};
    }
}

/* If the spot is out of range, clamps it and returns false. */
static bool to_world(const TiledMap *map, Spot spot, Point *point)
{
    double column = spot.x / map->palette.cell_width - map->bounds.x;
    double row = spot.y / map->palette.cell_height - map->bounds.y;

    point->x = (Fixed)lround(fmax(-REACH_LIMIT, fmin(column, REACH_LIMIT)) * CELL);
    point->y = (Fixed)lround(fmax(-REACH_LIMIT, fmin(row, REACH_LIMIT)) * CELL);
    return fabs(column) <= REACH_LIMIT && fabs(row) <= REACH_LIMIT;
}

static bool place_object(TiledMap *map, const TiledLayer *layer, const TiledObject *object,
                         MapObject *placed)
{
    Arena *arena = map->loader->arena;
    Point *path = object->corner_count > 0 ? ARENA_NEW(arena, Point, object->corner_count) : NULL;
    NodeLabel label = node_label(object->node);
    Spot low;
    Spot high;
    Point first;
    Point last;

    *placed = (MapObject){.kind = object->class_name,
                          .id = node_integer(map->diag, object->node, "id", 0, 0, INT32_MAX),
                          .place = object->node->place,
                          .label = arena_format(arena, "%s", label.text),
                          .is_tile = object->tile != 0,
                          .path = path,
                          .path_count = object->corner_count,
                          .path_closed = object->closed,
                          .properties = object->properties};
    if (!placed->label || (!path && object->corner_count > 0))
        return diag_out_of_memory(map->diag, placed->place);
    for (int32_t i = 0; i < object->corner_count; i++)
        to_world(map, locate(layer, object, object->corners[i]), &path[i]);
    tiled_object_bounds(map, layer, object, &low, &high);
    if (to_world(map, low, &first) && to_world(map, high, &last)) {
        placed->area = (Box){first.x, first.y, last.x, last.y};
    } else {
        node_error(map->diag, object->node,
                   "it reaches over %d cells from the level's corner; move it or make it smaller",
                   REACH_LIMIT);
    }
    return true;
}

static void check_parallax(const TiledMap *map, const TiledLayer *layer)
{
    if (layer->parallax.x == 1 && layer->parallax.y == 1)
        return;
    for (int32_t i = 0; i < layer->object_count; i++) {
        if (blueprint_object_kind(map->moves, layer->objects[i].class_name,
                                  layer->objects[i].tile != 0) >= 0) {
            node_warning(map->diag, layer->objects[i].node,
                         "a %s ignores its layer's parallax; move it to a layer without any",
                         layer->objects[i].class_name);
            return;
        }
    }
}

bool tiled_place_objects(TiledMap *map, Blueprint *blueprint)
{
    MapObject *objects = ARENA_NEW(map->loader->arena, MapObject, map->object_count);

    if (!objects)
        return diag_out_of_memory(map->diag, map->node->place);
    blueprint->objects = objects;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const TiledLayer *layer = map->layers[i];

        check_parallax(map, layer);
        for (int32_t j = 0; j < layer->object_count; j++) {
            if (!place_object(map, layer, &layer->objects[j], &objects[blueprint->object_count]))
                return false;
            blueprint->object_count++;
        }
    }
    return true;
}

static float read_spin(Diagnostics *diag, const TiledObject *object)
{
    const Property *spin = properties_find(object->properties, "spin");
    double degrees = 0;

    if (spin && (!text_to_real(spin->value, &degrees) || fabs(degrees) > SPIN_LIMIT)) {
        node_error(diag, object->node, "spin is \"%.40s\"; use degrees a second, from %d to %d",
                   spin->value, -SPIN_LIMIT, SPIN_LIMIT);
        return 0;
    }
    return (float)degrees;
}

static Prop make_prop(const TiledMap *map, const TiledObject *object)
{
    Outline outline = tile_outline(map, object, true);
    Spot centre = turn(object, outline.centre);
    TileRef mirrors =
        (outline.size.x < 0 ? TILE_FLIP_X : 0) | (outline.size.y < 0 ? TILE_FLIP_Y : 0);

    return (Prop){.tile = object->tile ^ mirrors,
                  .centre_x = (float)(centre.x - (double)map->bounds.x * map->palette.cell_width),
                  .centre_y = (float)(centre.y - (double)map->bounds.y * map->palette.cell_height),
                  .width = (float)fabs(outline.size.x),
                  .height = (float)fabs(outline.size.y),
                  .degrees = (float)fmod(object->degrees, 360),
                  .spin = read_spin(map->diag, object),
                  .is_icon = blueprint_find_kind(map->moves, object->class_name) >= 0};
}

/* Top to bottom, and in the file's order where that ties. */
static int compare_depths(const void *first, const void *second)
{
    const TiledObject *a = *(const TiledObject *const *)first;
    const TiledObject *b = *(const TiledObject *const *)second;

    if (a->position.y != b->position.y)
        return a->position.y < b->position.y ? -1 : 1;
    return (a > b) - (a < b);
}

bool tiled_place_props(TiledMap *map, const TiledLayer *layer, SceneryLayer *scenery)
{
    static const char *const orders[] = {"topdown", "index", NULL};
    const TiledObject **shown = ARENA_NEW(&map->scratch, const TiledObject *, layer->object_count);
    Prop *props = ARENA_NEW(map->loader->arena, Prop, layer->object_count);
    int32_t count = 0;

    if (!shown || !props)
        return diag_out_of_memory(map->diag, layer->node->place);
    for (int32_t i = 0; i < layer->object_count; i++) {
        if (layer->objects[i].tile != 0 && layer->objects[i].visible)
            shown[count++] = &layer->objects[i];
    }
    if (node_choice(map->diag, layer->node, "draworder", orders) == 0)
        qsort((void *)shown, (size_t)count, sizeof(const TiledObject *), compare_depths);
    for (int32_t i = 0; i < count; i++)
        props[i] = make_prop(map, shown[i]);
    scenery->props = props;
    scenery->prop_count = count;
    return true;
}
