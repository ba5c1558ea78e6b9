/* Adding to a level's table of kinds: those that are files, and objects with a look of their own.
 */
#include "content/level/builder.h"
#include "sim/behaviour/figures.h"
#include "sim/behaviour/interpreter.h"

enum { UNUSABLE = -1 };

static int32_t add_variant(LevelBuilder *builder, Place place, KindData data, Look look)
{
    Level *level = builder->level;

    if (level->kind_count == KIND_LIMIT) {
        if (!builder->has_too_many_variants)
            diag_error(
                builder->diag, place,
                "the level has more than %d kinds from files and looks of single objects; use "
                "fewer, or split it",
                VARIANT_LIMIT);
        builder->has_too_many_variants = true;
        return UNUSABLE;
    }
    builder->looks[level->kind_count] = look;
    level->kind_data[level->kind_count] = data;
    return level->kind_count++;
}

static int32_t place_in_table(LevelBuilder *builder, Place place, const KindFile *file)
{
    const Level *level = builder->level;

    for (int32_t i = KIND_COUNT; i < level->kind_count; i++) {
        if (level->kind_data[i].definition == &file->kind)
            return i;
    }
    return add_variant(builder, place,
                       (KindData){.definition = &file->kind,
                                  .kind = file->base,
                                  .original = level->kind_count,
                                  .figures = file->figures},
                       file->look);
}

/* Adds what an entry spawns to the end of the table. */
static void add_made_kinds(LevelBuilder *builder, KindData *data)
{
    const Kind *kind = data->definition;

    for (int32_t n = 0; kind->behaviour && n < MADE_KIND_LIMIT && kind->behaviour->made[n]; n++) {
        const MadeKind made = kind_library_made(&builder->library, kind->file, n);
        const int32_t place =
            made.file ? place_in_table(builder, kind->file->made_places[n], made.file) : made.id;

        data->made[n] = (uint8_t)int_max(place, 0);
    }
}

const KindFile *level_build_kind_file(LevelBuilder *builder, const MapObject *object,
                                      bool *is_named)
{
    const TableEntry *known = table_find(&builder->classes, object->kind);
    const KindNames *names = &builder->library.names;

    if (!known && table_find(&names->table, object->kind))
        known =
            table_put(&builder->classes, &builder->scratch, object->kind,
                      kind_names_have(names, builder->level->moves, object->kind) ? object : NULL);
    *is_named = known && known->value;
    return *is_named ? kind_library_load(&builder->library, object->place, object->kind) : NULL;
}

int32_t level_build_variant(LevelBuilder *builder, const MapObject *object, const KindFile *file)
{
    Level *level = builder->level;
    const int32_t first_added = level->kind_count;
    const int32_t variant = place_in_table(builder, object->place, file);

    for (int32_t i = first_added; i < level->kind_count; i++)
        add_made_kinds(builder, &level->kind_data[i]);
    return variant;
}

static const Property *look_property(const MapObject *object, const char *name)
{
    const Property *property = properties_find(object->properties, name);

    return property && *property->value ? property : NULL;
}

static void read_facing(const LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Property *facing = look_property(object, "facing");

    if (facing && !tuning_find(spawn->definition, "facing"))
        tuning_set(builder->diag, facing->place, object->label,
                   &(Figure){.name = "facing", .type = FIGURE_WAY}, facing->value, &spawn->facing);
}

void level_build_look(LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Level *level = builder->level;
    const Kind *kind = spawn->definition;
    const Property *sprite = look_property(object, "sprite");
    const Property *tint = look_property(object, "tint");

    read_facing(builder, object, spawn);
    if (!sprite && !tint)
        return;
    if (!kind->animations[0]) {
        diag_warning(builder->diag, (sprite ? sprite : tint)->place,
                     "the %s (%.80s) has no picture, so its \"%s\" is ignored; remove it",
                     kind->name, object->label, (sprite ? sprite : tint)->name);
        return;
    }

    Look look = kind->file
                    ? kind->file->look
                    : (Look){.sprite = kind->name, .place = object->place, .is_built_in = true};
    if (tint && !look_set_tint(builder->diag, tint->place, tint->value, &look))
        return;
    if (sprite)
        look_change_sprite(&look, sprite->place, sprite->value);
    for (int32_t i = KIND_COUNT; i < level->kind_count; i++) {
        if (level->kind_data[i].original == spawn->variant && builder->looks[i].tint == look.tint &&
            text_equal(builder->looks[i].sprite, look.sprite)) {
            spawn->variant = i;
            return;
        }
    }

    const int32_t added =
        add_variant(builder, object->place, level->kind_data[spawn->variant], look);
    spawn->variant = added == UNUSABLE ? spawn->variant : added;
}

void level_build_formation(LevelBuilder *builder, const MapObject *object, Spawn *first)
{
    Level *level = builder->level;
    const Behaviour *behaviour = first->definition->behaviour;
    const EnemyDataFigures *figures = (const EnemyDataFigures *)first->figures;

    if (!behaviour || (first->flags & IS_BOSS))
        return;
    if (builder->added_spawns + figures->count - 1 >
        LEVEL_OBJECT_LIMIT - builder->blueprint->object_count) {
        diag_error(builder->diag, object->place,
                   "with their formations, the objects are over the limit of %d; remove some",
                   LEVEL_OBJECT_LIMIT);
        return;
    }
    builder->added_spawns += figures->count - 1;
    for (int32_t n = 1; n < figures->count; n++) {
        Spawn *member = &level->spawns[level->spawn_count++];
        const Fixed offset = n * figures->spacing;

        *member = *first;
        member->is_follower = true;
        if (behaviour->states->traits & TRAVELS) {
            member->lead = offset;
        } else {
            member->x += offset;
            member->area = box_moved(member->area, offset, 0);
        }
    }
}

/* It has the floor's top row inside, and is moved to lie within the level. */
static Box arena_round(const Level *level, Point feet, Point size)
{
    const Box bounds = level_bounds(level);
    const Fixed width = int_min(size.x, bounds.right);
    const Fixed height = int_min(size.y, bounds.bottom);

    return box_standing(int_clamp(feet.x, width / 2, bounds.right - width / 2),
                        int_clamp(feet.y + CELL, height, bounds.bottom), width, height);
}

void level_build_boss(const LevelBuilder *builder, Spawn *spawn)
{
    const KindFile *file = spawn->definition->file;

    if (!((const BossFigures *)spawn->figures)->ends_level)
        spawn->flags = (spawn->flags & ~(uint32_t)IS_GOAL) | HAS_BIT | IS_SWITCH;
    if (!file || spawn->area.right - spawn->area.left > 2 * CELL)
        return;
    spawn->area = arena_round(builder->level, (Point){spawn->x, spawn->y}, file->arena);
    spawn->x = spawn->area.left + (spawn->area.right - spawn->area.left) / 2;
    spawn->y = spawn->area.bottom;
}
