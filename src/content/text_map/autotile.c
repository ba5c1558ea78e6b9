/* Picks a tile for each cell of terrain, by its neighbours. */
#include "content/text_map/auto_scenery.h"

/* A shape has a bit for each neighbour that is earth, in Tiled's order: clockwise from the top. */
enum { NEIGHBOURS = 8, SHAPES = 1 << NEIGHBOURS };

typedef enum Piece { PIECE_SINGLE, PIECE_LEFT, PIECE_RIGHT, PIECE_MIDDLE, PIECE_COUNT } Piece;

/* The tileset, sorted by what each tile is for. */
typedef struct Brushes {
    Palette *palette;
    TileSource *source;
    const Blueprint *blueprint;
    Variants earth[SHAPES];
    Variants under[TERRAIN_COUNT];
    Variants pieces[TERRAIN_COUNT][PIECE_COUNT];
    Variants any[TERRAIN_COUNT];
    TileRef flips[TERRAIN_COUNT];
    bool is_reported[TERRAIN_COUNT];
} Brushes;

static const char *property_text(Properties properties, const char *name, const char *fallback)
{
    const Property *property = properties_find(properties, name);

    return property ? property->value : fallback;
}

static Variants *brush_for(Brushes *brushes, const XmlNode *tile)
{
    static const char *const piece_names[PIECE_COUNT] = {"single", "left", "right", "middle"};
    Properties properties = node_properties(brushes->palette->loader, tile);
    int32_t slope = terrain_find(property_text(properties, "under", ""));
    int32_t terrain = terrain_find(property_text(properties, "terrain", node_class(tile)));

    if (slope >= 0)
        return &brushes->under[slope];
    if (terrain < 0)
        return NULL;
    for (int32_t piece = 0; piece < PIECE_COUNT; piece++) {
        if (text_equal(property_text(properties, "piece", ""), piece_names[piece]))
            return &brushes->pieces[terrain][piece];
    }
    return &brushes->any[terrain];
}

static bool sort_tiles(Brushes *brushes)
{
    const Tileset *tileset = &brushes->source->tileset;

    for (int32_t i = 0; i < tileset->entry_count; i++) {
        TileEntry entry = tileset->entries[i];
        Variants *brush = brush_for(brushes, entry.node);

        if (brush && tileset_slot(tileset, entry.id) >= 0 &&
            !variants_add(brushes->palette, tileset, brush, entry.id))
            return false;
    }
    return true;
}

/* The shape of a `wangid` such as "0,0,1,1,1,0,0,0". -1 if it has any colour but the first. */
static int32_t parse_shape(const char *wangid)
{
    uint32_t shape = 0;

    for (uint32_t i = 0; i < NEIGHBOURS; i++, wangid += 2) {
        if ((wangid[0] != '0' && wangid[0] != '1') || wangid[1] != (i < NEIGHBOURS - 1 ? ',' : 0))
            return -1;
        shape |= (uint32_t)(wangid[0] - '0') << i;
    }
    return (int32_t)shape;
}

static bool sort_earth(Brushes *brushes)
{
    const Tileset *tileset = &brushes->source->tileset;
    const XmlNode *sets = xml_child(tileset->node, "wangsets");
    const XmlNode *set = sets ? xml_child(sets, "wangset") : NULL;

    if (!set)
        return true;
    for (const XmlNode *tile = xml_child(set, "wangtile"); tile; tile = node_next(tile)) {
        const char *wangid = xml_attribute(tile, "wangid");
        int32_t shape = wangid ? parse_shape(wangid) : -1;
        int32_t id =
            node_integer(brushes->palette->loader->diag, tile, "tileid", -1, 0, TILE_INDEX);

        if (shape >= 0 && id >= 0 && tileset_slot(tileset, id) >= 0 &&
            !variants_add(brushes->palette, tileset, &brushes->earth[shape], id))
            return false;
    }
    return true;
}

/* How unlike two shapes are. One wrong side counts for more than four wrong corners. */
static int32_t shape_distance(uint32_t a, uint32_t b)
{
    int32_t distance = 0;

    for (uint32_t i = 0; i < NEIGHBOURS; i++) {
        if (((a ^ b) >> i & 1U) != 0)
            distance += i % 2 == 0 ? 5 : 1;
    }
    return distance;
}

/* A shape that the tileset lacks uses the tiles of the most similar shape, or else any solid
 * tile. */
static void borrow_shapes(Brushes *brushes)
{
    bool is_drawn[SHAPES];

    for (uint32_t shape = 0; shape < SHAPES; shape++)
        is_drawn[shape] = brushes->earth[shape].count > 0;
    for (uint32_t shape = 0; shape < SHAPES; shape++) {
        int32_t least = INT32_MAX;

        if (is_drawn[shape])
            continue;
        brushes->earth[shape] = brushes->any[TERRAIN_SOLID];
        for (uint32_t other = 0; other < SHAPES; other++) {
            if (is_drawn[other] && shape_distance(shape, other) < least) {
                least = shape_distance(shape, other);
                brushes->earth[shape] = brushes->earth[other];
            }
        }
    }
}

/* Terrain with no tile of its own uses a flipped tile of its mirror image, as spikes do. */
static void borrow_flipped(Brushes *brushes, Terrain wanted)
{
    static const TileRef flips[] = {TILE_FLIP_X, TILE_FLIP_Y, TILE_FLIP_DIAGONAL,
                                    TILE_FLIP_DIAGONAL | TILE_FLIP_X};

    for (int32_t other = 0; other < TERRAIN_COUNT; other++) {
        for (int32_t i = 0; i < COUNT_OF(flips); i++) {
            Terrain flipped = terrain_flipped((Terrain)other, (flips[i] & TILE_FLIP_X) != 0,
                                              (flips[i] & TILE_FLIP_Y) != 0,
                                              (flips[i] & TILE_FLIP_DIAGONAL) != 0);

            if (flipped == wanted && brushes->any[wanted].count == 0 &&
                brushes->any[other].count > 0 && brushes->flips[other] == 0) {
                brushes->any[wanted] = brushes->any[other];
                brushes->flips[wanted] = flips[i];
            }
        }
    }
}

static void fill_gaps(Brushes *brushes)
{
    borrow_shapes(brushes);
    for (int32_t terrain = TERRAIN_SOLID + 1; terrain < TERRAIN_COUNT; terrain++) {
        for (int32_t piece = PIECE_COUNT - 1; piece >= 0; piece--) {
            if (brushes->any[terrain].count == 0)
                brushes->any[terrain] = brushes->pieces[terrain][piece];
        }
        borrow_flipped(brushes, (Terrain)terrain);
    }
}

static bool is_ice(Terrain terrain)
{
    return (terrain_info[terrain].flags & TERRAIN_SLIPS) != 0;
}

static bool is_earth(Terrain terrain)
{
    return terrain == TERRAIN_SOLID || is_ice(terrain) ||
           (terrain_info[terrain].flags & TERRAIN_SLOPES) != 0;
}

static uint32_t shape_at(const Blueprint *blueprint, int32_t column, int32_t row)
{
    static const int8_t steps[NEIGHBOURS][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    const uint32_t side_bits = 0x55;
    uint32_t shape = 0;

    for (uint32_t i = 0; i < NEIGHBOURS; i++) {
        if (is_earth(auto_scenery_cell(blueprint, column + steps[i][0], row + steps[i][1])))
            shape |= 1U << i;
    }

    /* A corner shows only between two sides. */
    uint32_t sides = shape & side_bits;
    uint32_t corners = sides << 1U & (sides >> 1U | sides << (NEIGHBOURS - 1U));

    return shape & (sides | corners);
}

static const Variants *brush_at(const Brushes *brushes, Terrain terrain, int32_t column,
                                int32_t row)
{
    const Blueprint *blueprint = brushes->blueprint;

    if (terrain == TERRAIN_SOLID) {
        const Variants *under = &brushes->under[auto_scenery_cell(blueprint, column, row - 1)];

        return under->count > 0 ? under : &brushes->earth[shape_at(blueprint, column, row)];
    }

    bool joins_left = auto_scenery_cell(blueprint, column - 1, row) == terrain;
    bool joins_right = auto_scenery_cell(blueprint, column + 1, row) == terrain;
    const Variants *piece =
        &brushes->pieces[terrain][(joins_right ? PIECE_LEFT : 0) + (joins_left ? PIECE_RIGHT : 0)];

    return piece->count > 0 ? piece : &brushes->any[terrain];
}

static TileRef tile_at(Brushes *brushes, Terrain terrain, int32_t column, int32_t row)
{
    const Variants *brush = brush_at(brushes, terrain, column, row);

    /* Terrain with no tile is drawn as earth, because it must not be invisible. */
    if (brush->count == 0) {
        brush = &brushes->earth[0];
        if (!brushes->is_reported[terrain]) {
            node_warning(brushes->palette->loader->diag, brushes->source->tileset.node,
                         "it has no tile for \"%s\", which this map uses; give a tile that class",
                         terrain_info[terrain].name);
        }
        brushes->is_reported[terrain] = true;
    }
    if (brush->count == 0)
        return 0;

    int32_t id = variants_pick(brush, auto_scenery_roll(column, row, 0));
    uint32_t index = palette_use(brushes->palette, brushes->source, id);

    return index != 0 ? index | brushes->flips[terrain] : 0;
}

bool auto_scenery_lay_tiles(Palette *palette, TileSource *source, const Blueprint *blueprint,
                            bool lays_ice, TileRef *cells)
{
    Brushes brushes = {.palette = palette, .source = source, .blueprint = blueprint};
    int32_t count = blueprint->columns * blueprint->rows;

    if (!sort_tiles(&brushes) || !sort_earth(&brushes))
        return false;
    fill_gaps(&brushes);
    for (int32_t i = 0; i < count; i++) {
        Terrain terrain = (Terrain)blueprint->cells[i];

        if (terrain != TERRAIN_EMPTY && is_ice(terrain) == lays_ice)
            cells[i] = tile_at(&brushes, terrain, i % blueprint->columns, i / blueprint->columns);
    }
    return true;
}
