/* A map in a form that does not depend on its file format. Text maps and Tiled maps both become one
 * of these, and a Level is built from it. Its kinds and properties are not yet checked. */
#ifndef CONTENT_LEVEL_BLUEPRINT_H
#define CONTENT_LEVEL_BLUEPRINT_H

#include "content/level/scenery.h"
#include "content/loader.h"
#include "sim/move_set.h"

/* Whatever its type in the file, a value is text: "3.5", "true", or an object's id. */
typedef struct Property {
    const char *name, *value;
    Place place;
} Property;

typedef struct Properties {
    const Property *items;
    int32_t count;
} Properties;

/* The last property with this name, or NULL. */
const Property *properties_find(Properties properties, const char *name);

/* The properties of a map as a whole that mean something to the game. */
enum { MAP_PROPERTY_COUNT = 8 };
extern const char *const map_property_names[MAP_PROPERTY_COUNT];

/* The words of a map's `moves`. With an unknown one there are none, since it may be an old map's
 * note or another game's property. That is a warning, unless `diag` is NULL. */
MoveSet properties_moves(Properties properties, Diagnostics *diag);
/* The kind that a class names in a map with these moves, or -1. The names of later kinds meant
 * nothing in release 1, so they mean something only in a map that has moves. */
int32_t blueprint_find_kind(MoveSet moves, const char *name);
/* The same for an object in a Tiled map. Release 1 refused a map where any but a tile object had an
 * unknown class, so such an object is a trigger, a warp or the like with or without moves. */
int32_t blueprint_object_kind(MoveSet moves, const char *name, bool is_tile);
/* The terrains that such a map has are the first so many. Ice, too, needs moves. */
int32_t blueprint_terrain_count(MoveSet moves);
/* The one with this name, or -1. */
int32_t blueprint_find_terrain(MoveSet moves, const char *name);

typedef struct MapObject {
    const char *kind; /* Its class as written, or "". */
    int32_t id;       /* What other objects refer to it by. */
    Place place;
    const char *label; /* Names it in a message: `object 12 "bridge"`, or `column 7`. */
    Box area;          /* Its bounds in world pixels. A point has no size. */
    bool is_tile;      /* Drawn as a prop too, unless it is an icon. */
    const Point *path; /* A polyline's or polygon's corners, in world pixels. */
    int32_t path_count;
    bool path_closed;
    Properties properties; /* With those of its template and tile merged in. */
} MapObject;

typedef struct Blueprint {
    const char *path;
    int32_t columns, rows;
    uint8_t *cells; /* A Terrain each, row by row. */
    const MapObject *objects;
    int32_t object_count;
    Properties properties; /* Of the map as a whole. */
    bool is_text;          /* A text map needs neither a start nor an exit. */
    bool is_whole; /* All of it was read, perhaps with errors, so it is worth checking further. */
    Scenery scenery;
} Blueprint;

/* Helpers for the map readers. */

/* Reports an error if the size is over a level's limits. `what` is its subject, such as "the
 * map". */
bool blueprint_check_size(Diagnostics *diag, Place place, const char *what, int32_t columns,
                          int32_t rows);
/* Whether an unknown name is so close to one of ours that it is probably a typo, and not a name
 * meant for another game. */
bool blueprint_is_near_miss(const Suggestion *suggestion);

#endif
