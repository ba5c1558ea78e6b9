/* What objects say about one another and about talk: waves, warps, exits and rooms. */
#include "content/level/builder.h"
#include "content/sheet/sheet.h"
#include "content/tuning.h"

const Property *level_build_given(const MapObject *object, const char *name)
{
    const Property *property = properties_find(object->properties, name);

    return property && *property->value ? property : NULL;
}

const MapObject *level_build_link(LevelBuilder *builder, const MapObject *object, const char *name)
{
    const Property *property = properties_find(object->properties, name);

    if (!property || !level_build_refers(property))
        return NULL;

    const MapObject *named = level_build_referent(builder, property);
    if (!named)
        diag_error(builder->diag, property->place,
                   "\"%s\" of the %s (%.80s) is %.40s, which is no object's id; %s", name,
                   object->kind, object->label, property->value,
                   builder->blueprint->is_text ? "write @ and an object's character"
                                               : "make it an object property and pick one");
    return named;
}

void level_build_report_link(const LevelBuilder *builder, const MapObject *object, const char *name,
                             const MapObject *named, const char *fault)
{
    diag_error(builder->diag, properties_find(object->properties, name)->place,
               "\"%s\" of the %s (%.80s) is %.80s, which %s", name, object->kind, object->label,
               named->label, fault);
}

uint32_t level_build_light(const LevelBuilder *builder, const MapObject *object, uint32_t usual)
{
    const Property *light = level_build_given(object, "light");
    uint32_t color = usual;

    if (light && !text_to_color(light->value, &color))
        diag_error(builder->diag, light->place,
                   "\"light\" of the %s (%.80s) is %.40s; write a colour as #RRGGBB", object->kind,
                   object->label, light->value);
    return color & 0xffffff;
}

static void link_wave(LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Level *level = builder->level;
    const MapObject *named = level_build_link(builder, object, "wave");
    const Spawn *wave = named ? level_build_spawn_of(builder, named) : NULL;

    if (named && (!wave || wave->kind != KIND_TRIGGER || wave == spawn))
        level_build_report_link(builder, object, "wave", named,
                                "is not another trigger; pick the trigger that it waits for");
    else
        spawn->wave = wave;
    for (Spawn *member = spawn + 1;
         member < level->spawns + level->spawn_count && member->is_follower; member++)
        member->wave = spawn->wave;
}

static void link_warp(LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Property *to = properties_find(object->properties, "to");
    const MapObject *named = level_build_link(builder, object, "to");
    const Property *hidden = level_build_given(object, "hidden");
    int32_t is_hidden = 0;

    if (hidden)
        tuning_set(builder->diag, hidden->place, "the warp",
                   &(Figure){.name = "hidden", .type = FIGURE_FLAG}, hidden->value, &is_hidden);
    spawn->is_hidden = is_hidden;
    if (!to || !level_build_refers(to))
        diag_error(builder->diag, object->place,
                   "the warp (%.80s) leads nowhere; give it a property \"to\" that refers to an "
                   "object",
                   object->label);
    else if (named == object)
        level_build_report_link(builder, object, "to", named, "is the warp itself; pick another");
    else if (named)
        spawn->destination = level_build_arrival(builder, object, to, named);
}

static void read_talk(const LevelBuilder *builder, const MapObject *object, Spawn *spawn)
{
    const Property *speaker = level_build_given(object, "speaker");
    const Property *portrait = level_build_given(object, "portrait");

    spawn->speaker = speaker ? speaker->value : NULL;
    if (portrait && sheet_load_named(builder->loader, portrait->place, portrait->value))
        spawn->portrait = portrait->value;
    if (!level_build_given(object, "text") && (speaker || portrait))
        diag_warning(builder->diag, object->place,
                     "the %s (%.80s) has nothing to say; give it a \"text\"", object->kind,
                     object->label);
}

static void add_to_list(const LevelBuilder *builder, const MapObject *object, const Spawn ***list,
                        int32_t *count)
{
    if (!*list && !(*list = ARENA_NEW(builder->loader->arena, const Spawn *, ROOM_LIMIT)))
        diag_out_of_memory(builder->diag, builder->place);
    else if (*count == ROOM_LIMIT)
        diag_error(builder->diag, object->place,
                   "the %s (%.80s) is past the limit of %d; use fewer, or split the level",
                   object->kind, object->label, ROOM_LIMIT);
    else
        (*list)[(*count)++] = level_build_spawn_of(builder, object);
}

static void check_zone(const LevelBuilder *builder, const MapObject *object, const Spawn *spawn)
{
    if (!(builder->level->moves & MOVES_FLIGHT))
        diag_error(builder->diag, object->place,
                   "the %s (%.80s) needs a move; add \"flight\" to the map's \"moves\" property",
                   spawn->definition->name, object->label);
    if (spawn->kind == KIND_AURORA && spawn->path_count < 2)
        diag_error(builder->diag, object->place,
                   "the aurora (%.80s) has no path; make it a polyline, or give it a \"line\" in a "
                   "text map",
                   object->label);
}

void level_build_links(LevelBuilder *builder)
{
    enum { LAMP_LIGHT = 0xffd9a0, AURORA_LIGHT = 0x46ffa8 };
    Level *level = builder->level;

    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        const Property *next = level_build_given(object, "next");
        Spawn *spawn = builder->spawns_by_object[i];
        if (!spawn)
            continue;

        link_wave(builder, object, spawn);
        if (kinds[spawn->kind]->flags & HAS_SPEAKER)
            read_talk(builder, object, spawn);
        if (spawn->kind == KIND_EXIT && next)
            spawn->next = next->value;
        if (spawn->kind == KIND_LAMP)
            spawn->light = level_build_light(builder, object, LAMP_LIGHT);
        if (spawn->kind == KIND_AURORA)
            spawn->light = level_build_light(builder, object, AURORA_LIGHT);
        if (spawn->kind == KIND_ROOM)
            add_to_list(builder, object, &level->rooms, &level->room_count);
        if (spawn->flags & IS_AIR) {
            check_zone(builder, object, spawn);
            add_to_list(builder, object, &level->zones, &level->zone_count);
        }
        if (spawn->kind == KIND_WARP) {
            link_warp(builder, object, spawn);
            add_to_list(builder, object, &level->warps, &level->warp_count);
        }
    }
}
