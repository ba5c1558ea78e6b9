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

/* NULL for an object that has none. */
static inline const Spawn *level_build_spawn_of(const LevelBuilder *builder,
                                                const MapObject *object)
{
    return builder->spawns_by_object[object - builder->blueprint->objects];
}

/* These run in this order, once every object is placed. */
void level_build_switches(LevelBuilder *builder);
void level_build_links(LevelBuilder *builder);
void level_build_triggers(LevelBuilder *builder);

/* An object's property, or NULL if it is absent or empty. */
const Property *level_build_given(const MapObject *object, const char *name);
/* The object that a property refers to. NULL if it is not set, or after an error. */
const MapObject *level_build_link(LevelBuilder *builder, const MapObject *object, const char *name);
/* Reports that it refers to the wrong thing. `fault` goes on from "which". */
void level_build_report_link(const LevelBuilder *builder, const MapObject *object, const char *name,
                             const MapObject *named, const char *fault);
/* An object's `light`, as 0xRRGGBB. */
uint32_t level_build_light(const LevelBuilder *builder, const MapObject *object, uint32_t usual);

/* An object's area. A point or a polyline stands at its first point, with one cell around it. */
Box level_build_area(const MapObject *object);
/* The cells between the grid lines nearest to its edges. A thin one keeps its middle. */
Rect level_build_cells(const Level *level, const MapObject *object);
/* Where a warp's `to` puts the robot's feet. Reports a spot that is outside or in a wall. */
Point level_build_arrival(const LevelBuilder *builder, const MapObject *warp, const Property *to,
                          const MapObject *named);

/* Reports a spot where the robot cannot appear safely. Feet just under a floor are lifted out. */
void level_build_check_spot(const LevelBuilder *builder, const MapObject *object, Spawn *spawn);
/* Chooses the start of a text map that has none. */
void level_build_default_start(LevelBuilder *builder);

/* Fills Level.kind_data and `sheets` for the kinds that can appear. False if one is unusable. */
bool level_build_kind_data(const LevelBuilder *builder, const Sheet *sheets[KIND_LIMIT]);

#endif
