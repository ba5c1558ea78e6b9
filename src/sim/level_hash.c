#include "sim/level_hash.h"

#include "base/hash.h"
#include "sim/behaviour/behaviour.h"
#include "sim/trigger_table.h"

/* Hashes the shapes that playing an animation goes through, with their durations. Sets *varies if
 * they are not all the same. */
static uint64_t hash_timeline(uint64_t hash, const AnimationSet *set, int32_t first, bool *varies)
{
    const Animation *animation = &set->animations[first];
    const uint64_t first_shape = shape_hash(HASH_START, &animation->steps[0].shape);
    uint8_t seen[ANIMATION_LIMIT / 8] = {0};

    for (int32_t index = first; !(seen[index / 8] & 1 << index % 8);) {
        seen[index / 8] |= (uint8_t)(1 << index % 8);
        animation = &set->animations[index];
        for (int32_t step = 0; step < animation->step_count; step++) {
            const uint64_t shape = shape_hash(HASH_START, &animation->steps[step].shape);
            *varies |= shape != first_shape;
            hash = hash_add(hash_add(hash, (int64_t)shape), animation->steps[step].duration);
        }
        hash = hash_add(hash, animation->end);
        index = animation->end == ANIMATION_CHAIN ? animation->next : index;
    }
    return hash;
}

/* An animation whose shape never changes counts as that shape, however it is timed. */
static uint64_t hash_role(uint64_t hash, const KindData *data, int32_t role, bool *varies)
{
    const uint64_t timeline = hash_timeline(hash, &data->set, data->roles[role], varies);
    const Shape *first = &data->set.animations[data->roles[role]].steps[0].shape;

    return *varies ? timeline : shape_hash(hash, first);
}

/* An optional animation is neutral while it has its stand-in's shapes. */
static uint64_t hash_roles(uint64_t hash, const Kind *kind, KindData *data)
{
    data->timed_roles = 0;
    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT && kind->animations[role]; role++) {
        const int32_t stand_in = kind_stand_in(kind, role);
        bool varies = false;

        if (stand_in < 0) {
            hash = hash_role(hash, data, role, &varies);
        } else {
            const uint64_t own = hash_role(HASH_START, data, role, &varies);
            const uint64_t neutral = hash_role(HASH_START, data, stand_in, &(bool){false});

            hash =
                hash_unless_neutral(hash, kind->animations[role], (int64_t)own, (int64_t)neutral);
        }
        data->timed_roles |= (uint32_t)varies << role;
    }
    return hash;
}

/* Required figures count in the order of their list, which a release freezes. */
static uint64_t hash_figures(uint64_t hash, const Kind *kind, const int32_t *values)
{
    for (int32_t i = 0; i < kind->figure_count; i++) {
        const Figure *figure = &kind->figures[i];
        const int32_t value = values[figure->index];

        hash = figure->is_optional ? hash_unless_neutral(hash, figure->name, value, figure->neutral)
                                   : hash_add(hash, value);
    }
    return hash;
}

/* Only what differs from the tuning, so that a change of tuning is not taken for a change of level.
 * A required figure goes by its place among the required ones. */
static uint64_t hash_properties(uint64_t hash, const Kind *kind, const int32_t *values,
                                const int32_t *tuning)
{
    for (int32_t i = 0, place = 0; i < kind->figure_count; i++) {
        const Figure *figure = &kind->figures[i];
        const int32_t value = values[figure->index];

        if (figure->is_optional)
            hash = hash_unless_neutral(hash, figure->name, value, tuning[figure->index]);
        else if (value != tuning[figure->index])
            hash = hash_add(hash_add(hash, place), value);
        place += !figure->is_optional;
    }
    return hash;
}

static uint64_t hash_spawn(uint64_t hash, const Level *level, const Spawn *spawn)
{
    const Kind *kind = spawn->definition;
    const uint64_t name_hash = level->kind_data[spawn->variant].name_hash;
    const int32_t place[] = {(int32_t)spawn->kind, spawn->x, spawn->y, spawn->path_closed};
    const int32_t area[] = {spawn->area.left, spawn->area.top, spawn->area.right};

    hash = hash_values(hash, place, COUNT_OF(place));
    if (kind->flags & HAS_AREA)
        hash = hash_values(hash, area, COUNT_OF(area));
    hash = hash_unless_neutral(hash, "next", spawn->next != NULL, false);
    hash = hash_unless_neutral(hash, "variant", (int64_t)name_hash, 0);
    hash = hash_unless_neutral(hash, "facing", spawn->facing, 0);
    hash = hash_unless_neutral(hash, "lead", spawn->lead, 0);
    if (spawn->control && spawn->control->trigger)
        hash = hash_unless_neutral(hash, "trigger", spawn->control->bit, NO_BIT);
    else if (spawn->control)
        hash = hash_add(hash, spawn->control - level->spawns);
    hash = hash_unless_neutral(hash, "wave", spawn->wave ? spawn->wave->bit : NO_BIT, NO_BIT);
    if (spawn->kind == KIND_WARP)
        hash = hash_add(hash_add(hash, spawn->destination.x), spawn->destination.y);
    for (int32_t i = 0; i < spawn->path_count; i++)
        hash = hash_add(hash_add(hash, spawn->path[i].x), spawn->path[i].y);
    return hash_properties(hash, kind, spawn->figures, level->kind_data[spawn->variant].figures);
}

/* They are in the order that the map meets them, so no other file in a pack changes this. */
static uint64_t hash_variants(uint64_t hash, Level *level)
{
    for (int32_t i = KIND_COUNT; i < level->kind_count; i++) {
        KindData *data = &level->kind_data[i];
        const Kind *kind = data->definition;

        data->name_hash = kind->file ? hash_bytes(HASH_START, kind->name, strlen(kind->name)) : 0;
        data->shapes_hash = hash_roles(HASH_START, kind, data);
        if (data->original != i || (kind->flags & IS_SCENERY))
            continue;
        hash = hash_add(hash_add(hash, (int64_t)data->name_hash), (int64_t)data->shapes_hash);
        hash = hash_figures(hash_add(hash_add(hash, data->kind), kind->rotor), kind, data->figures);
        if (kind->behaviour)
            hash = behaviour_hash(hash, kind);
    }
    return hash;
}

/* An object's own sheet counts only where its shapes are not those of its kind's. */
static uint64_t hash_looks(uint64_t hash, const Level *level)
{
    for (int32_t i = 0; i < level->spawn_count; i++) {
        const KindData *data = &level->kind_data[level->spawns[i].variant];

        if (data->shapes_hash != level->kind_data[data->original].shapes_hash &&
            !(data->definition->flags & IS_SCENERY))
            hash = hash_add(hash_add(hash, i), (int64_t)data->shapes_hash);
    }
    return hash;
}

void level_take_hashes(Level *level)
{
    const int32_t header[] = {level->columns, level->rows, level->start.x, level->start.y,
                              level->right_edge_wins};
    const KindSet used = level_kinds(level);
    uint64_t layout = hash_values(HASH_START, header, COUNT_OF(header));
    uint64_t rules = HASH_START;

    layout = hash_unless_neutral(layout, "moves", level->moves, 0);
    layout = hash_unless_neutral(layout, "air", level->start_marker.air, NO_ROTOR);
    layout = hash_unless_neutral(layout, "facing", level->start_marker.facing, 0);
    layout = hash_bytes(layout, level->cells, (size_t)level->columns * (size_t)level->rows);
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        if (!used.has[kind] || (kinds[kind]->flags & IS_SCENERY))
            continue;
        rules = hash_figures(rules, kinds[kind], level->kind_data[kind].figures);
        rules = hash_roles(rules, kinds[kind], &level->kind_data[kind]);
        level->kind_data[kind].shapes_hash =
            hash_roles(HASH_START, kinds[kind], &level->kind_data[kind]);
    }
    rules = hash_looks(hash_variants(rules, level), level);
    for (int32_t i = 0; i < level->spawn_count; i++) {
        if (!(kinds[level->spawns[i].kind]->flags & IS_SCENERY))
            layout = hash_spawn(layout, level, &level->spawns[i]);
    }
    level->layout_hash = trigger_table_hash(layout, level);
    level->rules_hash = rules;
}
