/* An object's properties: figures that override its kind's, a text and a path. */
#include <stdlib.h>

#include "content/level/builder.h"
#include "content/level/kind_properties.h"
#include "content/tuning.h"

static int compare_ids(const void *a, const void *b)
{
    const int32_t first = (*(const MapObject *const *)a)->id;
    const int32_t second = (*(const MapObject *const *)b)->id;
    return (first > second) - (first < second);
}

static const MapObject *find_object(LevelBuilder *builder, int32_t id)
{
    const size_t count = (size_t)builder->blueprint->object_count;
    if (!builder->objects_by_id) {
        builder->objects_by_id = ARENA_NEW(&builder->scratch, const MapObject *, count);
        if (!builder->objects_by_id) {
            diag_out_of_memory(builder->diag, builder->place);
            return NULL;
        }
        for (size_t i = 0; i < count; i++)
            builder->objects_by_id[i] = &builder->blueprint->objects[i];
        qsort((void *)builder->objects_by_id, count, sizeof(const MapObject *), compare_ids);
    }
    const MapObject *key = &(MapObject){.id = id};
    const MapObject *const *found =
        bsearch(&key, builder->objects_by_id, count, sizeof(const MapObject *), compare_ids);
    return found ? *found : NULL;
}

bool level_build_refers(const Property *property)
{
    int64_t id = 0;
    return *property->value && !(text_to_integer(property->value, &id) && id == 0);
}

const MapObject *level_build_referent(LevelBuilder *builder, const Property *property)
{
    int64_t id = 0;
    const bool is_id = text_to_integer(property->value, &id) && id >= 0 && id <= INT32_MAX;
    return is_id ? find_object(builder, (int32_t)id) : NULL;
}

static void follow(Spawn *spawn, const MapObject *line)
{
    spawn->path = line->path_count > 0 ? line->path : NULL;
    spawn->path_count = line->path_count;
    spawn->path_closed = line->path_closed;
}

static void set_path(LevelBuilder *builder, const Property *property, const char *owner,
                     Spawn *spawn)
{
    if (!level_build_refers(property))
        return;
    const MapObject *line = level_build_referent(builder, property);
    if (!line)
        diag_error(builder->diag, property->place,
                   "\"path\" of %s is %.40s, which is no object's id; make it an object property "
                   "and pick a polyline",
                   owner, property->value);
    else if (line->path_count == 0)
        diag_error(builder->diag, property->place,
                   "\"path\" of %s is %s, which is not a line; pick a polyline or a polygon", owner,
                   line->label);
    else
        follow(spawn, line);
}

/* The word of `moves` that a figure needs in order to mean anything at this value, or NULL. */
static const char *missing_move(MoveSet moves, const Figure *figure, int32_t value)
{
    if (figure->type == FIGURE_ROTOR && value == ROTOR_GREAT)
        return moves & MOVES_FLIGHT ? NULL : "flight";
    if (figure->type == FIGURE_ROTOR && value > ROTOR_GLIDER && !(moves & MOVES_ROTORS))
        return "rotors";
    return text_equal(figure->name, "helmet") && value && !(moves & MOVES_FLIGHT) ? "flight" : NULL;
}

static void set_figure(const LevelBuilder *builder, const Property *property, const char *owner,
                       const Figure *figure, Spawn *spawn)
{
    int32_t *values = tuning_copy(builder->loader->arena, spawn->definition, spawn->figures);
    if (!values)
        diag_out_of_memory(builder->diag, builder->place);
    else if (tuning_set(builder->diag, property->place, owner, figure, property->value, values))
        spawn->figures = values;

    const char *move = missing_move(builder->level->moves, figure, spawn->figures[figure->index]);
    if (move)
        diag_warning(builder->diag, property->place,
                     "\"%s\" of %s is ignored; add \"%s\" to the map's \"moves\" property",
                     figure->name, owner, move);
}

static void report_unknown(Diagnostics *diag, const Property *property, const char *owner,
                           const Kind *kind)
{
    Suggestion suggestion = {.unknown = property->name};
    for (int32_t i = 0; i < kind->figure_count && diag->errors < DIAG_MESSAGE_LIMIT; i++)
        suggestion_offer(&suggestion, kind->figures[i].name);
    for (int32_t n = 0; kind_extra_name(kind, n); n++)
        suggestion_offer(&suggestion, kind_extra_name(kind, n));

    diag_error(diag, property->place, "unknown property \"%s\" on %s; %s", property->name, owner,
               suggestion_advice(&suggestion, "docs/objects.md lists those that it takes"));
}

static bool is_read_elsewhere(const MapObject *object, const Kind *kind, const Property *property)
{
    for (int32_t n = 0; kind_extra_name(kind, n); n++) {
        if (text_equal(property->name, kind_extra_name(kind, n)))
            return true;
    }
    return object->is_tile && text_equal(property->name, "spin");
}

static bool is_look(const Property *property)
{
    return text_equal(property->name, "sprite") || text_equal(property->name, "tint") ||
           text_equal(property->name, "facing");
}

void level_build_properties(LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Kind *kind = spawn->definition;
    if (kind->flags & HAS_PATH)
        follow(spawn, object);

    char owner[128];
    snprintf(owner, sizeof owner, "the %s (%.80s)", kind->name, object->label);
    for (int32_t i = 0; i < object->properties.count; i++) {
        const Property *property = &object->properties.items[i];
        const Figure *figure = tuning_find(kind, property->name);
        if (figure)
            set_figure(builder, property, owner, figure, spawn);
        else if ((kind->flags & HAS_TEXT) && text_equal(property->name, "text"))
            spawn->text = property->value;
        else if ((kind->flags & HAS_PATH) && text_equal(property->name, "path"))
            set_path(builder, property, owner, spawn);
        else if (!is_look(property) && !is_read_elsewhere(object, kind, property))
            report_unknown(builder->diag, property, owner, kind);
    }
    if (spawn->path_count > PATH_CORNER_LIMIT)
        diag_error(builder->diag, object->place,
                   "the path of %s has %d corners; give it %d at most", owner, spawn->path_count,
                   PATH_CORNER_LIMIT);
}
