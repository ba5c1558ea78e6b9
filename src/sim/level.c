#include "sim/level.h"

#include "sim/level_hash.h"
#include "sim/track.h"
#include "sim/trigger_table.h"

/* Each entry of the index is two bytes, and every one in a bucket is looked at. */
enum { INDEX_ENTRY_LIMIT = 16000000 };

static bool gives_great_rotor(const Spawn *spawn)
{
    const Kind *kind = kinds[spawn->kind];
    bool gives = false;

    for (int32_t i = 0; i < kind->figure_count; i++)
        gives |= kind->figures[i].type == FIGURE_ROTOR &&
                 spawn->figures[kind->figures[i].index] == ROTOR_GREAT;
    return gives;
}

static bool has_great_rotor(const Level *level)
{
    bool has = level->start_marker.air == ROTOR_GREAT;

    for (int32_t i = 0; i < level->spawn_count; i++)
        has |= gives_great_rotor(&level->spawns[i]);
    for (int32_t i = KIND_COUNT; i < level->kind_count; i++)
        has |= level->kind_data[i].definition->rotor == ROTOR_GREAT;
    return has;
}

KindSet level_kinds(const Level *level)
{
    KindSet used = {.has = {[KIND_ROBOT] = true, [KIND_CAMERA] = true, [KIND_GROUND] = true}};
    uint64_t brought = 0;

    used.has[KIND_FLIGHT] = level->moves & MOVES_FLIGHT;
    used.has[KIND_THROW] = level->moves & MOVES_THROW;
    used.has[KIND_DART] = used.has[KIND_LIFTER] = level->moves & MOVES_ROTORS;
    used.has[KIND_GREAT] = (level->moves & MOVES_FLIGHT) && has_great_rotor(level);
    used.has[KIND_SKATING] = level->has_ice;
    for (int32_t i = 0; i < level->spawn_count; i++)
        used.has[level->spawns[i].kind] = true;
    for (int32_t i = KIND_COUNT; i < level->kind_count; i++) {
        used.has[level->kind_data[i].kind] = true;
        brought |= level->kind_data[i].definition->brings;
    }
    for (uint64_t before = ~brought; before != brought;) {
        before = brought;
        for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
            used.has[kind] |= (brought & KIND_BIT(kind)) != 0;
            brought |= used.has[kind] ? kinds[kind]->brings : 0;
        }
    }
    return used;
}

int32_t level_crate_bit(const Level *level, int32_t column, int32_t row)
{
    const int32_t cell = row * level->columns + column;
    int32_t low = 0;
    int32_t high = level->crate_count - 1;

    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (level->crates[middle] < cell)
            low = middle + 1;
        else
            high = middle;
    }
    return level->bit_count - level->crate_count + low;
}

/* Gives the next bits to the spawns whose HAS_BIT and KEEPS_BIT flags are exactly `flags`. */
static void number_bits(Level *level, uint32_t flags)
{
    for (int32_t i = 0; i < level->spawn_count; i++) {
        if ((level->spawns[i].flags & (HAS_BIT | KEEPS_BIT)) == flags)
            level->spawns[i].bit = level->bit_count++;
    }
}

static bool list_crates(Level *level, Arena *arena)
{
    int32_t *crates = NULL;

    level->crate_count = 0;
    for (int32_t cell = 0; cell < level->columns * level->rows; cell++) {
        if (level->cells[cell] != TERRAIN_CRATE)
            continue;
        crates = arena_grow(arena, crates, (size_t)level->crate_count, sizeof *crates);
        if (!crates)
            return false;
        crates[level->crate_count++] = cell;
    }
    level->crates = crates;
    level->bit_count += level->crate_count;
    return true;
}

static bool count_filled_cells(Level *level, Arena *arena)
{
    const int32_t stride = level->columns + 1;
    uint32_t *filled = ARENA_NEW(arena, uint32_t, stride * (level->rows + 1));

    for (int32_t row = 0; filled && row < level->rows; row++) {
        uint32_t in_row = 0;

        for (int32_t column = 0; column < level->columns; column++) {
            level->has_conveyors |= terrain_info[level_cell(level, column, row)].drift != 0;
            in_row += level_cell(level, column, row) != TERRAIN_EMPTY;
            filled[(row + 1) * stride + column + 1] = filled[row * stride + column + 1] + in_row;
        }
    }
    level->filled = filled;
    return filled != NULL;
}

static Box shape_bounds(const AnimationSet *set)
{
    Box bounds = {0};

    for (int32_t i = 0; i < set->count; i++) {
        for (int32_t step = 0; step < set->animations[i].step_count; step++) {
            const Shape *shape = &set->animations[i].steps[step].shape;
            if (shape->kind == SHAPE_NONE)
                continue;
            bounds = box_union(bounds, shape_place(shape, 0, 0, 1).bounds);
            bounds = box_union(bounds, shape_place(shape, 0, 0, -1).bounds);
        }
    }
    return bounds;
}

static void measure_reaches(Level *level)
{
    for (int32_t kind = 0; kind < level->kind_count; kind++)
        level->kind_data[kind].bounds = shape_bounds(&level->kind_data[kind].set);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        Spawn *spawn = &level->spawns[i];
        const Kind *kind = kinds[spawn->kind];

        spawn->reach =
            kind->flags & HAS_AREA ? spawn->area : box_standing(spawn->x, spawn->y, CELL, CELL);
        if (kind->flags & IS_FIXTURE)
            spawn->reach =
                box_union(spawn->reach,
                          box_moved(level->kind_data[spawn->variant].bounds, spawn->x, spawn->y));
        for (int32_t corner = 0; corner < spawn->path_count; corner++) {
            const Point point = spawn->path[corner];
            spawn->reach = box_union(spawn->reach, box_standing(point.x, point.y, CELL, CELL));
        }
        if (kind->reach)
            spawn->reach = box_union(spawn->reach, kind->reach(spawn));
    }
}

/* The buckets that a spawn is listed in: none, if it belongs in the other index or in neither. */
static Rect buckets_of(const Level *level, int32_t spawn, uint32_t fixture_flag)
{
    if ((kinds[level->spawns[spawn].kind]->flags & (IS_FIXTURE | IS_ZONE)) != fixture_flag)
        return (Rect){0};
    return level_buckets(level, level->spawns[spawn].reach);
}

/* A counting sort: count each bucket's spawns, sum the counts, then fill from the back. */
static LevelFault build_index(const Level *level, Arena *arena, uint32_t fixture_flag,
                              SpawnIndex *index)
{
    const int32_t bucket_count = level->bucket_columns * level->bucket_rows;
    int64_t entry_count = 0;

    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Rect buckets = buckets_of(level, i, fixture_flag);
        entry_count += (int64_t)buckets.width * buckets.height;
    }
    if (entry_count > INDEX_ENTRY_LIMIT)
        return LEVEL_TOO_CROWDED;

    uint32_t *starts = ARENA_NEW(arena, uint32_t, bucket_count + 1);
    uint16_t *spawns = ARENA_NEW(arena, uint16_t, entry_count);
    if (!starts || !spawns)
        return LEVEL_OUT_OF_MEMORY;

    for (int32_t i = 0; i < level->spawn_count; i++) {
        const Rect buckets = buckets_of(level, i, fixture_flag);
        for (int32_t n = 0; n < buckets.width * buckets.height; n++)
            starts[level_bucket(level, buckets, n)]++;
    }
    for (int32_t bucket = 1; bucket <= bucket_count; bucket++)
        starts[bucket] += starts[bucket - 1];
    for (int32_t i = level->spawn_count - 1; i >= 0; i--) {
        const Rect buckets = buckets_of(level, i, fixture_flag);
        for (int32_t n = 0; n < buckets.width * buckets.height; n++)
            spawns[--starts[level_bucket(level, buckets, n)]] = (uint16_t)i;
    }
    *index = (SpawnIndex){starts, spawns};
    return LEVEL_FINE;
}

LevelFault level_finish(Level *level, Arena *arena)
{
    level->bit_count = 0;
    level->core_count = 0;
    for (int32_t i = 0; i < level->spawn_count; i++) {
        level->spawns[i].bit = NO_BIT;
        level->core_count += level->spawns[i].kind == KIND_CORE;
        if (level->spawns[i].kind == KIND_AURORA && !track_round(&level->spawns[i], arena))
            return LEVEL_OUT_OF_MEMORY;
        if (level->spawns[i].path && !track_measure(&level->spawns[i], arena))
            return LEVEL_OUT_OF_MEMORY;
    }
    number_bits(level, HAS_BIT | KEEPS_BIT);
    level->kept_bit_count = level->bit_count;
    number_bits(level, HAS_BIT);
    if (!trigger_table_link(level, arena))
        return LEVEL_OUT_OF_MEMORY;
    level->bit_count = trigger_table_number_play(level, level->bit_count);
    if (!list_crates(level, arena) || !count_filled_cells(level, arena))
        return LEVEL_OUT_OF_MEMORY;
    /* Bits are hashed a word at a time. */
    if (trigger_table_number_looks(level, (level->bit_count + 63) / 64 * 64) > LEVEL_BIT_LIMIT)
        return LEVEL_TOO_MANY_BITS;

    level->bucket_columns = (level->columns * CELL + BUCKET - 1) / BUCKET;
    level->bucket_rows = (level->rows * CELL + BUCKET - 1) / BUCKET;
    measure_reaches(level);
    level_take_hashes(level);

    const LevelFault fault = build_index(level, arena, IS_FIXTURE, &level->fixtures);
    return fault != LEVEL_FINE ? fault : build_index(level, arena, 0, &level->actors);
}

bool level_has_ordinary_goal(const Level *level)
{
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if ((spawn->flags & IS_GOAL) && !spawn->next)
            return true;
    }
    return level->right_edge_wins;
}
