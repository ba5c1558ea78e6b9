#include "content/level/build.h"

#include <string.h>

#include "content/level/builder.h"
#include "sim/actors/markers.h"
#include "sim/behaviour/figures.h"

/* Stamps may overlap, but not so deeply that they stall the load. */
enum { STAMPED_CELL_LIMIT = 8 * LEVEL_CELL_LIMIT };

static bool check_inside(const LevelBuilder *builder, const MapObject *object, bool is_vital)
{
    const Level *level = builder->level;
    const Box area = level_build_area(object);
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
    const Rect cells = level_build_cells(level, object);

    builder->stamped_cells += (int64_t)int_max(cells.width, 1) * cells.height;
    if (builder->stamped_cells > STAMPED_CELL_LIMIT) {
        diag_error(builder->diag, object->place,
                   "terrain objects cover more than %d cells in all; paint them as tiles",
                   STAMPED_CELL_LIMIT);
        return;
    }
    for (int32_t row = cells.y; row < cells.y + cells.height; row++)
        memset(&builder->cells[row * level->columns + cells.x], (int)terrain, (size_t)cells.width);
}

static void report_unknown_class(const LevelBuilder *builder, const MapObject *object)
{
    Suggestion suggestion = {.unknown = object->kind};
    if ((object->is_tile ? builder->diag->warnings : builder->diag->errors) > DIAG_MESSAGE_LIMIT)
        return;
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        if ((kinds[id]->flags & IS_PLACED) &&
            blueprint_object_kind(builder->level->moves, kinds[id]->name, object->is_tile) >= 0)
            suggestion_offer(&suggestion, kinds[id]->name);
    }
    kind_names_offer(&builder->library.names, builder->level->moves, &suggestion);
    kind_file_path(builder->loader, object->kind);
    for (int32_t terrain = TERRAIN_SOLID; terrain < blueprint_terrain_count(builder->level->moves);
         terrain++)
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
    return id == KIND_ROPE || id == KIND_CRANK || id == KIND_FROST;
}

static void report_lack_of_throw(const LevelBuilder *builder, const MapObject *object)
{
    diag_warning(builder->diag, object->place,
                 "the %s (%.80s) does nothing without a thrown rotor; add \"throw\" to the map's "
                 "\"moves\" property",
                 object->kind, object->label);
}

static void report_lack_of_moves(const LevelBuilder *builder, const MapObject *object)
{
    static const char advice[] = "give the map a \"moves\" property, such as \"flight\"";

    if (object->is_tile)
        diag_warning(builder->diag, object->place, "the %s (%.80s) is only a picture; %s",
                     object->kind, object->label, advice);
    else
        diag_error(builder->diag, object->place, "the %s (%.80s) needs a map with moves; %s",
                   object->kind, object->label, advice);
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
                     "Tiled map as a rectangle of %dx%d or more, or add size=%dx%d to its legend "
                     "in a text map with moves",
                     object->kind, object->label, VIEW_WIDTH, VIEW_HEIGHT, VIEW_WIDTH / CELL_PIXELS,
                     VIEW_HEIGHT / CELL_PIXELS);
}

static void place_object(LevelBuilder *builder, const MapObject *object, int32_t variant)
{
    const KindData *data = &builder->level->kind_data[variant];
    const KindId id = data->kind;
    const uint32_t flags = data->definition->flags;
    if (!(flags & IS_PLACED)) {
        diag_error(builder->diag, object->place, "a map cannot place a %s (%s); %s", object->kind,
                   object->label, id == KIND_ROBOT ? "make it a \"start\"" : "remove it");
        return;
    }
    const Box area = level_build_area(object);
    Spawn spawn = {.kind = id,
                   .variant = variant,
                   .definition = data->definition,
                   .flags = flags,
                   .x = midway(area.left, area.right),
                   .y = area.bottom,
                   .area = area,
                   .figures = data->figures};
    level_build_properties(builder, object, &spawn);
    level_build_look(builder, object, &spawn);
    if (flags & IS_BOSS)
        level_build_boss(builder, &spawn);
    if (check_inside(builder, object, flags & (IS_RESPAWN | IS_GOAL)) && (flags & IS_RESPAWN))
        level_build_check_spot(builder, object, &spawn);

    if (needs_throw((int32_t)id) && !(builder->level->moves & MOVES_THROW))
        report_lack_of_throw(builder, object);
    if (flags & IS_BOSS)
        check_arena(builder, object, spawn.area);
    if (spawn.flags & IS_GOAL)
        builder->has_goal = true;
    if (id == KIND_START) {
        set_start(builder, object, &spawn);
        return;
    }
    Spawn *placed = &builder->level->spawns[builder->level->spawn_count++];
    *placed = spawn;
    builder->spawns_by_object[object - builder->blueprint->objects] = placed;
    level_build_formation(builder, object, placed);
}

/* Stamps the objects whose class is a terrain, and reports those whose class is nothing known. */
static void stamp_objects(LevelBuilder *builder)
{
    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        if (!*object->kind ||
            blueprint_object_kind(builder->level->moves, object->kind, object->is_tile) >= 0)
            continue;
        bool has_file = false;
        level_build_kind_file(builder, object, &has_file);
        if (has_file)
            continue;
        const int32_t terrain = blueprint_find_terrain(builder->level->moves, object->kind);
        if (terrain >= 0)
            stamp_terrain(builder, object, (Terrain)terrain);
        else if (needs_throw(kind_find(object->kind)))
            report_lack_of_throw(builder, object);
        else if (terrain_find(object->kind) >= 0 || kind_find(object->kind) >= 0 ||
                 kind_names_have(&builder->library.names, MOVES_FLIGHT, object->kind))
            report_lack_of_moves(builder, object);
        else
            report_unknown_class(builder, object);
    }
}

/* `scenery` is IS_SCENERY for those kinds, or 0 for the rest. */
static void place_objects(LevelBuilder *builder, uint32_t scenery)
{
    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        const int32_t id =
            blueprint_object_kind(builder->level->moves, object->kind, object->is_tile);
        if (id >= 0 && (kinds[id]->flags & IS_SCENERY) == scenery)
            place_object(builder, object, id);

        const KindFile *file =
            id < 0 ? level_build_kind_file(builder, object, &(bool){false}) : NULL;
        const int32_t variant = file && (file->kind.flags & IS_SCENERY) == scenery
                                    ? level_build_variant(builder, object, file)
                                    : -1;
        if (variant >= 0)
            place_object(builder, object, variant);
    }
}

static bool has_terrain(const Level *level, uint8_t flags)
{
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        if (terrain_info[level->cells[i]].flags & flags)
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

/* With room for the formations that kinds from files may place. */
static int32_t most_spawns(const LevelBuilder *builder)
{
    const Blueprint *blueprint = builder->blueprint;
    int32_t count = blueprint->object_count;

    for (int32_t i = 0; i < blueprint->object_count && count < LEVEL_OBJECT_LIMIT; i++)
        count += table_find(&builder->library.names.table, blueprint->objects[i].kind)
                     ? FORMATION_LIMIT - 1
                     : 0;
    return count;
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
                            .library = kind_library_open(loader, recipe->rules, recipe->figures),
                            .cells = ARENA_NEW(loader->arena, uint8_t, cell_count)};
    *level = (Level){.columns = blueprint->columns,
                     .rows = blueprint->rows,
                     .cells = builder.cells,
                     .start_marker = PLAIN_MARKER,
                     .moves = properties_moves(blueprint->properties, loader->diag),
                     .spawns = ARENA_NEW(loader->arena, Spawn, most_spawns(&builder))};
    if (builder.cells && level->spawns)
        builder.looks = ARENA_NEW(&builder.scratch, Look, KIND_LIMIT);
    if (builder.looks)
        builder.spawns_by_object = ARENA_NEW(&builder.scratch, Spawn *, blueprint->object_count);
    if (!builder.spawns_by_object) {
        arena_free(&builder.scratch);
        return diag_out_of_memory(builder.diag, builder.place);
    }
    memcpy(builder.cells, blueprint->cells, cell_count);

    level_build_kind_table(&builder);
    stamp_objects(&builder);
    builder.has_ground = has_terrain(level, TERRAIN_BLOCKS | TERRAIN_CARRIES);
    level->has_ice = level->moves && has_terrain(level, TERRAIN_SLIPS);
    place_objects(&builder, 0);
    place_objects(&builder, IS_SCENERY);
    level_build_switches(&builder);
    level_build_links(&builder);
    level_build_triggers(&builder);
    check_essentials(&builder);
    const bool has_kind_data = level_build_kind_data(&builder, sheets);
    if (has_kind_data && loader->diag->errors == errors)
        finish(&builder);
    arena_free(&builder.scratch);
    return has_kind_data && loader->diag->errors == errors;
}
