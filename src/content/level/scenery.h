/* How a level looks: layers of tiles, images and props. Nothing here affects play.
 *
 * Lengths are in the map's own pixels, from the level's top left corner. Groups are flattened
 * and hidden layers are left out. */
#ifndef CONTENT_LEVEL_SCENERY_H
#define CONTENT_LEVEL_SCENERY_H

#include "base/text.h"
#include "content/image/image.h"

/* A tile's index in Scenery.tiles, plus flips. Index 0 is no tile. The diagonal applies first. */
typedef uint32_t TileRef;

#define TILE_FLIP_X UINT32_C(0x80000000)
#define TILE_FLIP_Y UINT32_C(0x40000000)
#define TILE_FLIP_DIAGONAL UINT32_C(0x20000000)
#define TILE_INDEX UINT32_C(0x0fffffff)

typedef struct TileFrame {
    uint32_t tile; /* An index into Scenery.tiles. */
    int32_t milliseconds;
} TileFrame;

/* In a layer, its bottom left corner sits on its cell's, plus the offset. A diagonal flip swaps its
 * width and height, and keeps that corner. */
typedef struct Tile {
    const Image *image;
    Rect source;
    float width, height; /* As drawn in a tile layer. */
    float offset_x, offset_y;
    const TileFrame *frames; /* If it is animated. */
    int32_t frame_count;
    int32_t cycle_milliseconds; /* Above zero if it is animated. */
} Tile;

/* A tile placed freely: flipped, fitted to a rectangle, then turned about its centre. The tile's
 * offset is already in the centre. */
typedef struct Prop {
    TileRef tile;
    float centre_x, centre_y, width, height;
    float degrees; /* Clockwise. */
    float spin;    /* Degrees a second, from its `spin` property. */
    bool is_icon;  /* It marks a game object in the editor, and play does not draw it. */
} Prop;

typedef enum LayerKind { LAYER_TILES, LAYER_IMAGE, LAYER_PROPS } LayerKind;

/* The name of a layer, and those of the groups around it. */
typedef struct LayerName {
    const char *text;
    const struct LayerName *group;
} LayerName;

typedef struct SceneryLayer {
    const LayerName *name; /* NULL in a text map. */
    LayerKind kind;
    float offset_x, offset_y;
    float parallax_x, parallax_y;
    Color tint; /* Its alpha includes the opacity. */
    bool front; /* Drawn over the robot, from its `front` property. */
    bool ignores_collapse;

    Rect extent;          /* LAYER_TILES: the cells that `cells` covers. */
    const TileRef *cells; /* Row by row. */

    const Image *image; /* LAYER_IMAGE */
    bool repeat_x, repeat_y;

    const Prop *props; /* LAYER_PROPS, in drawing order. */
    int32_t prop_count;
} SceneryLayer;

/* Whether the layer, or a group around it, has this name. */
static inline bool layer_is_named(const SceneryLayer *layer, const char *text)
{
    const LayerName *name = layer->name;

    while (name && !text_equal(name->text, text))
        name = name->group;
    return name != NULL;
}

typedef struct Scenery {
    int32_t cell_width, cell_height; /* The map pixels that become one 40 px cell. */
    int32_t columns, rows;
    Rect canvas; /* What Tiled would export as an image. It may reach beyond the level. */
    float parallax_origin_x, parallax_origin_y;
    bool draws_leftward, draws_upward; /* The order of tiles, where large ones overlap. */
    const Tile *tiles;                 /* Only those in use. The first has no image. */
    int32_t tile_count;
    const SceneryLayer *layers; /* Far to near. */
    int32_t layer_count;
} Scenery;

#endif
