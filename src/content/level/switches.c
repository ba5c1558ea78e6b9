/* Linking doors, lifts and triggers to their switches. */
#include "content/level/builder.h"

/* A door that names no switch uses the nearest, which is never a trigger. */
static const Spawn *nearest_switch(const Spawn *const *switches, int32_t count, const Spawn *from)
{
    const Spawn *nearest = NULL;
    int64_t least = INT64_MAX;

    for (int32_t i = 0; i < count; i++) {
        const int64_t dx = (int64_t)switches[i]->x - from->x;
        const int64_t dy = (int64_t)switches[i]->y - from->y;
        const int64_t distance = (dx < 0 ? -dx : dx) + (dy < 0 ? -dy : dy);
        if (distance < least) {
            least = distance;
            nearest = switches[i];
        }
    }
    return nearest;
}

static const Spawn *named_switch(LevelBuilder *builder, const MapObject *object,
                                 const Property *property)
{
    const MapObject *named = level_build_referent(builder, property);
    const Spawn *spawn = named ? level_build_spawn_of(builder, named) : NULL;

    if (spawn && (spawn->flags & IS_SWITCH))
        return spawn;
    diag_error(builder->diag, property->place,
               "\"switch\" of the %s (%.80s) is %.80s, which is not a switch; make it an object "
               "property and pick one",
               object->kind, object->label, named ? named->label : property->value);
    return NULL;
}

void level_build_switches(LevelBuilder *builder)
{
    const Level *level = builder->level;
    const Spawn *switches[LEVEL_BIT_LIMIT];
    int32_t count = 0;

    for (int32_t i = 0; i < level->spawn_count && count < LEVEL_BIT_LIMIT; i++) {
        if ((level->spawns[i].flags & (IS_SWITCH | IS_TRIGGER)) == IS_SWITCH)
            switches[count++] = &level->spawns[i];
    }
    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        Spawn *spawn = builder->spawns_by_object[i];
        if (!spawn || !(kinds[spawn->kind]->flags & HAS_SWITCH))
            continue;

        const Property *property = properties_find(object->properties, "switch");
        const bool needs_one = kinds[spawn->kind]->flags & NEEDS_SWITCH;
        if (property && level_build_refers(property))
            spawn->control = named_switch(builder, object, property);
        else if (needs_one && count > 0)
            spawn->control = nearest_switch(switches, count, spawn);
        else if (needs_one)
            diag_error(builder->diag, object->place,
                       "the %s (%.80s) has no switch; add an object whose class is \"switch\"",
                       object->kind, object->label);
    }
}
