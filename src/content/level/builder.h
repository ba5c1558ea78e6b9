/* What the parts of level_build share. */
#ifndef CONTENT_LEVEL_BUILDER_H
#define CONTENT_LEVEL_BUILDER_H

#include "content/kind/library.h"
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

    KindLibrary library;
    Table classes;        /* Of those that have a file: not NULL if it is a kind in this map. */
    Look *looks;          /* For each entry of Level.kind_data. */
    int32_t added_spawns; /* By formations. */
    bool has_too_many_variants;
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

/* The kind's file that an object's class names, if it does. NULL also after an error in that. */
const KindFile *level_build_kind_file(LevelBuilder *builder, const MapObject *object,
                                      bool *is_named);
/* Its place in Level.kind_data, where it is added with all that it spawns. -1 after an error. */
int32_t level_build_variant(LevelBuilder *builder, const MapObject *object, const KindFile *file);
/* Applies `sprite`, `tint` and `facing`. */
void level_build_look(LevelBuilder *builder, const MapObject *object, Spawn *spawn);
/* Applies `ends_level`, and gives a boss from a file its arena if the map draws none. */
void level_build_boss(const LevelBuilder *builder, Spawn *spawn);
/* Adds the rest of an object's `count` after its first spawn. */
void level_build_formation(LevelBuilder *builder, const MapObject *object, Spawn *first);

/* Starts Level.kind_data with the built-in kinds. */
void level_build_kind_table(const LevelBuilder *builder);
/* Completes Level.kind_data and fills `sheets` for the kinds that can appear. False if one is
 * unusable. */
bool level_build_kind_data(const LevelBuilder *builder, const Sheet *sheets[KIND_LIMIT]);

#endif
