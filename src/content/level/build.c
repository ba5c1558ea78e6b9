#include "content/level/build.h"

#include <string.h>

#include "content/level/builder.h"
#include "sim/actors/markers.h"

/* Stamps may overlap, but not so deeply that they stall the load. */
enum { STAMPED_CELL_LIMIT = 8 * LEVEL_CELL_LIMIT };

/* A point or a polyline stands at its first point, with one cell around it. */
static Box object_area(const MapObject *object)
{
    const Box area = object->area;
    if (object->path_count > 0)
        return box_standing(object->path[0].x, object->path[0].y, CELL, CELL);
    if (area.left == area.right && area.top == area.bottom)
        return box_standing(area.left, area.top, CELL, CELL);
    return area;
}

static Fixed midway(Fixed a, Fixed b)
{
    return (Fixed)(((int64_t)a + b) / 2);
}

static bool check_inside(const LevelBuilder *builder, const MapObject *object, bool is_vital)
{
    const Level *level = builder->level;
    const Box area = object_area(object);
    if (box_overlaps(area, level_bounds(level)))
        return true;

    char text[256];
    snprintf(text, sizeof text,
             "the %s (%.80s) is outside the level, at %d,%d; move it within %dx%d", object->kind,
             object->label, fixed_floor(midway(area.left, area.right)), fixed_floor(area.bottom),
             level->columns * CELL_PIXELS, level->rows * CELL_PIXELS);
    if (is_vital)
        return diag_error(builder->diag, object->place, "%s", text);
    diag_warning(builder->diag, object->place, "%s", text);
    return false;
}

typedef struct Span {
    int32_t first, end;
} Span;

/* A rectangle drawn by hand snaps to the nearest grid lines, and a thin one keeps its middle. */
static Span covered_cells(Fixed low, Fixed high, int32_t count)
{
    Span span = {cell_of(low + CELL / 2), cell_of(high + CELL / 2)};
    if (span.first == span.end)
        span = (Span){cell_of(midway(low, high)), cell_of(midway(low, high)) + 1};
    return (Span){int_clamp(span.first, 0, count), int_clamp(span.end, 0, count)};
}

static void stamp_terrain(LevelBuilder *builder, const MapObject *object, Terrain terrain)
{
    if (object->path_count > 0) {
        diag_error(builder->diag, object->place,
                   "%s is a polygon or polyline, which cannot be terrain; make it a rectangle",
                   object->label);
        return;
    }
    if (builder->stamped_cells > STAMPED_CELL_LIMIT || !check_inside(builder, object, false))
        return;
    const Level *level = builder->level;
    const Box area = object_area(object);
    const Span columns = covered_cells(area.left, area.right, level->columns);
    const Span rows = covered_cells(area.top, area.bottom, level->rows);
    const int32_t width = columns.end - columns.first;

    builder->stamped_cells += (int64_t)int_max(width, 1) * (rows.end - rows.first);
    if (builder->stamped_cells > STAMPED_CELL_LIMIT) {
        diag_error(builder->diag, object->place,
                   "terrain objects cover more than %d cells in all; paint them as tiles",
                   STAMPED_CELL_LIMIT);
        return;
    }
    for (int32_t row = rows.first; row < rows.end; row++)
        memset(&builder->cells[row * level->columns + columns.first], (int)terrain, (size_t)width);
}

static void report_unknown_class(const LevelBuilder *builder, const MapObject *object)
{
    Suggestion suggestion = {.unknown = object->kind};
    if ((object->is_tile ? builder->diag->warnings : builder->diag->errors) > DIAG_MESSAGE_LIMIT)
        return;
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        if ((kinds[id]->flags & IS_PLACED) &&
            blueprint_find_kind(builder->level->moves, kinds[id]->name) >= 0)
            suggestion_offer(&suggestion, kinds[id]->name);
    }
    for (int32_t terrain = TERRAIN_SOLID; terrain < TERRAIN_COUNT; terrain++)
        suggestion_offer(&suggestion, terrain_info[terrain].name);

    if (object->is_tile)
        diag_warning(
            builder->diag, object->place, "unknown kind \"%s\" on %s, so it is only a picture; %s",
            object->kind, object->label,
            suggestion_advice(&suggestion,
                              "docs/objects.md lists the kinds, and docs/maps.md the terrains"));
    else
        diag_error(
            builder->diag, object->place, "unknown kind \"%s\" on %s; %s", object->kind,
            object->label,
            suggestion_advice(&suggestion,
                              "docs/objects.md lists the kinds, and docs/maps.md the terrains"));
}

static bool needs_throw(int32_t id)
{
    return id == KIND_ROPE || id == KIND_CRANK;
}

static void report_lack_of_throw(const LevelBuilder *builder, const MapObject *object)
{
    diag_warning(builder->diag, object->place,
                 "the %s (%.80s) does nothing without a thrown rotor; add \"throw\" to the map's "
                 "\"moves\" property",
                 object->kind, object->label);
}

static void set_start(LevelBuilder *builder, const MapObject *object, const Spawn *spawn)
{
    if (!builder->start) {
        builder->start = object;
        builder->level->start = (Point){spawn->x, spawn->y};
        builder->level->start_marker = marker_of(spawn);
    } else if (builder->blueprint->is_text) {
        diag_warning(builder->diag, object->place,
                     "the second start (%s) is ignored; keep only the one on line %d",
                     object->label, builder->start->place.line);
    } else {
        diag_error(builder->diag, object->place, "%s is a second start; keep either it or %s",
                   object->label, builder->start->label);
    }
}

/* A fight starts once the robot is a cell inside the arena. */
static void check_arena(const LevelBuilder *builder, const MapObject *object, Box arena)
{
    if (arena.right - arena.left <= 2 * CELL)
        diag_warning(builder->diag, object->place,
                     "the %s (%s) has no room for its fight, which will never start; place it in a "
                     "Tiled map as a rectangle of %dx%d or more",
                     object->kind, object->label, VIEW_WIDTH, VIEW_HEIGHT);
}

static void place_object(LevelBuilder *builder, const MapObject *object, KindId id)
{
    const uint32_t flags = kinds[id]->flags;
    if (!(flags & IS_PLACED)) {
        diag_error(builder->diag, object->place, "a map cannot place a %s (%s); %s", object->kind,
                   object->label, id == KIND_ROBOT ? "make it a \"start\"" : "remove it");
        return;
    }
    const Box area = object_area(object);
    Spawn spawn = {.kind = id,
                   .variant = (int32_t)id,
                   .definition = kinds[id],
                   .x = midway(area.left, area.right),
                   .y = area.bottom,
                   .area = area,
                   .figures = builder->recipe->figures[id]};
    level_build_properties(builder, object, &spawn);
    if (check_inside(builder, object, flags & (IS_RESPAWN | IS_GOAL)) && (flags & IS_RESPAWN))
        level_build_check_spot(builder, object, &spawn);

    if (needs_throw((int32_t)id) && !(builder->level->moves & MOVES_THROW))
        report_lack_of_throw(builder, object);
    if (flags & IS_BOSS)
        check_arena(builder, object, area);
    if (flags & IS_GOAL)
        builder->has_goal = true;
    if (id == KIND_START) {
        set_start(builder, object, &spawn);
        return;
    }
    Spawn *placed = &builder->level->spawns[builder->level->spawn_count++];
    *placed = spawn;
    builder->spawns_by_object[object - builder->blueprint->objects] = placed;
}

/* Stamps the objects whose class is a terrain, and reports those whose class is nothing known. */
static void stamp_objects(LevelBuilder *builder)
{
    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        if (!*object->kind || blueprint_find_kind(builder->level->moves, object->kind) >= 0)
            continue;
        const int32_t terrain = terrain_find(object->kind);
        if (terrain >= 0)
            stamp_terrain(builder, object, (Terrain)terrain);
        else if (needs_throw(kind_find(object->kind)))
            report_lack_of_throw(builder, object);
        else
            report_unknown_class(builder, object);
    }
}

/* `scenery` is IS_SCENERY for those kinds, or 0 for the rest. */
static void place_objects(LevelBuilder *builder, uint32_t scenery)
{
    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        const int32_t id = blueprint_find_kind(builder->level->moves, object->kind);
        if (id >= 0 && (kinds[id]->flags & IS_SCENERY) == scenery)
            place_object(builder, object, (KindId)id);
    }
}

static bool has_ground(const Level *level)
{
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        if (terrain_info[level->cells[i]].flags & (TERRAIN_BLOCKS | TERRAIN_CARRIES))
            return true;
    }
    return false;
}

static void check_essentials(LevelBuilder *builder)
{
    if (builder->blueprint->is_text) {
        builder->level->right_edge_wins = !builder->has_goal;
        if (!builder->start)
            level_build_default_start(builder);
        return;
    }
    if (!builder->has_ground)
        diag_error(builder->diag, builder->place,
                   "nothing in the map is marked solid; give the ground tiles the class \"solid\" "
                   "in their tileset, or give their layer a property \"terrain\" of \"solid\"");
    if (!builder->start)
        diag_error(builder->diag, builder->place,
                   "the map has no start; add an object whose class is \"start\"");
    if (!builder->has_goal)
        diag_error(builder->diag, builder->place,
                   "the map has no exit; add an object whose class is \"exit\"");
}

static void finish(const LevelBuilder *builder)
{
    switch (level_finish(builder->level, builder->loader->arena)) {
    case LEVEL_FINE:
        break;
    case LEVEL_OUT_OF_MEMORY:
        diag_out_of_memory(builder->diag, builder->place);
        break;
    case LEVEL_TOO_MANY_BITS:
        diag_error(builder->diag, builder->place,
                   "more than %d things can be taken, broken or switched; use fewer pickups, "
                   "crates and switches, or split the level",
                   LEVEL_BIT_LIMIT);
        break;
    case LEVEL_TOO_CROWDED:
        diag_error(builder->diag, builder->place,
                   "too many large objects overlap; make their areas and paths smaller");
        break;
    }
}

bool level_build(Loader *loader, const LevelRecipe *recipe, Level *level,
                 const Sheet *sheets[KIND_LIMIT])
{
    const Blueprint *blueprint = recipe->blueprint;
    const int32_t errors = loader->diag->errors;
    const size_t cell_count = (size_t)blueprint->columns * (size_t)blueprint->rows;
    LevelBuilder builder = {.loader = loader,
                            .diag = loader->diag,
                            .recipe = recipe,
                            .blueprint = blueprint,
                            .place = {blueprint->path, 0},
                            .level = level,
                            .cells = ARENA_NEW(loader->arena, uint8_t, cell_count)};
    *level = (Level){.columns = blueprint->columns,
                     .rows = blueprint->rows,
                     .cells = builder.cells,
                     .kind_count = KIND_COUNT,
                     .start_marker = PLAIN_MARKER,
                     .moves = properties_moves(blueprint->properties, loader->diag),
                     .spawns = ARENA_NEW(loader->arena, Spawn, blueprint->object_count)};
    if (builder.cells && level->spawns)
        builder.spawns_by_object = ARENA_NEW(&builder.scratch, Spawn *, blueprint->object_count);
    if (!builder.spawns_by_object)
        return diag_out_of_memory(builder.diag, builder.place);
    memcpy(builder.cells, blueprint->cells, cell_count);

    stamp_objects(&builder);
    builder.has_ground = has_ground(level);
    place_objects(&builder, 0);
    place_objects(&builder, IS_SCENERY);
    level_build_switches(&builder);
    check_essentials(&builder);
    const bool has_kind_data = level_build_kind_data(&builder, sheets);
    if (has_kind_data && loader->diag->errors == errors)
        finish(&builder);
    arena_free(&builder.scratch);
    return has_kind_data && loader->diag->errors == errors;
}
