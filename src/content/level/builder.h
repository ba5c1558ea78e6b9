/* What the parts of level_build share. */
#ifndef CONTENT_LEVEL_BUILDER_H
#define CONTENT_LEVEL_BUILDER_H

#include "content/level/build.h"

typedef struct LevelBuilder {
    Loader *loader;
    Diagnostics *diag;
    const LevelRecipe *recipe;
    const Blueprint *blueprint;
    Place place; /* The map as a whole. */
    Arena scratch;

    Level *level;
    uint8_t *cells; /* The level's cells, writable while it is built. */
    int64_t stamped_cells;
    const MapObject *start;
    bool has_ground, has_goal;
    const MapObject **objects_by_id; /* Sorted when a reference first needs them. */
    Spawn **spawns_by_object;        /* NULL for an object that has no spawn. */
} LevelBuilder;

/* Applies an object's properties and its own polyline to its spawn. */
void level_build_properties(LevelBuilder *builder, const MapObject *object, Spawn *spawn);

/* For a property that refers to an object: whether it is set, and the object that it names or
 * NULL. */
bool level_build_refers(const Property *property);
const MapObject *level_build_referent(LevelBuilder *builder, const Property *property);
/* Gives each door and lift its switch, once every object is placed. */
void level_build_switches(LevelBuilder *builder);

/* Reports a spot where the robot cannot appear safely. Feet just under a floor are lifted out. */
void level_build_check_spot(const LevelBuilder *builder, const MapObject *object, Spawn *spawn);
/* Chooses the start of a text map that has none. */
void level_build_default_start(LevelBuilder *builder);

/* Fills Level.kind_data and `sheets` for the kinds that can appear. False if one is unusable. */
bool level_build_kind_data(const LevelBuilder *builder, const Sheet *sheets[KIND_LIMIT]);

#endif
