/* Reading each trigger's properties into Level.triggers. */
#include "base/rect.h"
#include "content/asset.h"
#include "content/level/builder.h"

typedef struct TriggerReader {
    LevelBuilder *builder;
    const MapObject *object;
    Trigger *trigger;
} TriggerReader;

static const MapObject *link_of(const TriggerReader *reader, const char *name)
{
    return level_build_link(reader->builder, reader->object, name);
}

static void refuse(const TriggerReader *reader, const char *name, const MapObject *named,
                   const char *fault)
{
    level_build_report_link(reader->builder, reader->object, name, named, fault);
}

static void warn(const TriggerReader *reader, const char *fault)
{
    diag_warning(reader->builder->diag, reader->object->place, "the trigger (%.80s) %s",
                 reader->object->label, fault);
}

static bool has_wave(const Level *level, const Spawn *trigger)
{
    for (const Spawn *spawn = level->spawns; spawn < level->spawns + level->spawn_count; spawn++) {
        if (spawn->wave == trigger && (spawn->flags & HAS_BIT))
            return true;
    }
    return false;
}

static void read_cleared(const TriggerReader *reader)
{
    const MapObject *named = link_of(reader, "cleared");
    const Spawn *spawn = named ? level_build_spawn_of(reader->builder, named) : NULL;

    if (spawn && ((spawn->flags & HAS_BIT) || has_wave(reader->builder->level, spawn)))
        reader->trigger->cleared = spawn;
    else if (named)
        refuse(reader, "cleared", named,
               "cannot be cleared; pick an enemy, a pickup, or a trigger that is their \"wave\"");
}

static void read_works(const TriggerReader *reader)
{
    const MapObject *named = link_of(reader, "works");
    const Spawn *spawn = named ? level_build_spawn_of(reader->builder, named) : NULL;

    if (spawn && (kinds[spawn->kind]->flags & (IS_SWITCH | IS_TRIGGER)) == IS_SWITCH)
        reader->trigger->works = spawn;
    else if (named)
        refuse(reader, "works", named,
               "is not a switch; pick one, or make this trigger that object's \"switch\"");
}

static Point centre_of(Box box)
{
    return (Point){midway(box.left, box.right), midway(box.top, box.bottom)};
}

/* A hold is a path of one corner, and a scroll to a point starts at the trigger. */
static void read_camera(const TriggerReader *reader)
{
    const MapObject *named = link_of(reader, "camera");
    const bool scrolls = reader->trigger->figures->camera_speed > 0;
    Spawn *spawn = reader->trigger->spawn;
    Point *line = ARENA_NEW(reader->builder->loader->arena, Point, 2);

    if (!line) {
        diag_out_of_memory(reader->builder->diag, reader->builder->place);
    } else if (!named) {
        if (level_build_given(reader->object, "camera_speed") && scrolls)
            warn(reader, "has a \"camera_speed\" but nowhere to scroll to; give it a \"camera\"");
    } else if (named->path_count > PATH_CORNER_LIMIT) {
        refuse(reader, "camera", named, "has too many corners; give it 256 at most");
    } else {
        line[0] = centre_of(scrolls ? spawn->area : named->area);
        line[1] = centre_of(named->area);
        spawn->path = named->path_count > 0 ? named->path : line;
        spawn->path_count = named->path_count > 0 ? named->path_count : 1 + scrolls;
        spawn->path_closed = named->path_closed;
        reader->trigger->sets[CHANNEL_CAMERA] = true;
        if (named->path_count > 0 && !scrolls)
            warn(reader, "holds the view at the start of its line; give it a \"camera_speed\"");
    }
}

static void read_collapse(const TriggerReader *reader)
{
    const MapObject *named = link_of(reader, "collapse");
    const TriggerFigures *figures = reader->trigger->figures;
    const Level *level = reader->builder->level;

    if (!named) {
        if (figures->collapse_vx != 0 || figures->collapse_vy != 0)
            warn(reader, "has a speed for a collapse, but no \"collapse\"; pick a rectangle");
        else if (figures->collapse_tip != 0)
            warn(reader, "has a \"collapse_tip\" but no \"collapse\"; pick a rectangle");
        return;
    }
    if (figures->collapse_step > 1 && figures->collapse_vx == 0 && figures->collapse_vy == 0)
        warn(reader, "has a \"collapse_step\" but falls all at once; give it a \"collapse_vx\"");

    const Rect cells = level_build_cells(level, named);
    if (named->path_count > 0 || rect_area(cells) == 0) {
        refuse(reader, "collapse", named, "is no rectangle within the level; pick one");
        return;
    }
    if (figures->repeat) {
        refuse(reader, "collapse", named, "can fall only once; turn \"repeat\" off");
        return;
    }
    for (const Trigger *other = level->triggers; other < reader->trigger; other++) {
        const Rect shared = rect_overlap(cells, other->collapse);

        if (shared.width > 0 && shared.height > 0) {
            refuse(reader, "collapse", named, "overlaps another trigger's; keep them apart");
            return;
        }
    }
    reader->trigger->collapse = cells;
}

/* Darkness leaves a little blue, as a night does. */
static void read_light(const TriggerReader *reader)
{
    enum { BLACKEST = 0x05060f };
    const uint32_t light = level_build_light(reader->builder, reader->object, 0xffffff);
    const uint32_t darkness = (uint32_t)reader->trigger->figures->darkness;

    reader->trigger->sets[CHANNEL_LIGHT] = darkness > 0 ||
                                           level_build_given(reader->object, "light") ||
                                           level_build_given(reader->object, "darkness");
    for (uint32_t shift = 0; shift < 24; shift += 8)
        reader->trigger->shade |=
            ((light >> shift & 0xff) * (100 - darkness) + (BLACKEST >> shift & 0xff) * darkness) /
                100
            << shift;
}

static bool names_a_layer(const TriggerReader *reader, const Property *fade)
{
    const Scenery *scenery = &reader->builder->blueprint->scenery;
    Suggestion suggestion = {.unknown = fade->value};

    for (int32_t i = 0; i < scenery->layer_count; i++) {
        if (layer_is_named(&scenery->layers[i], fade->value))
            return true;
        for (const LayerName *name = scenery->layers[i].name; name; name = name->group)
            suggestion_offer(&suggestion, name->text);
    }
    return diag_error(reader->builder->diag, fade->place,
                      "\"fade\" of the trigger (%.80s) is \"%.80s\", and no layer that shows "
                      "anything has that name; %s",
                      reader->object->label, fade->value,
                      suggestion_advice(&suggestion, "give the name of a Tiled layer or group"));
}

static void read_fade(const TriggerReader *reader)
{
    const Property *fade = level_build_given(reader->object, "fade");
    Level *level = reader->builder->level;
    int32_t slot = 0;

    if (!fade || !names_a_layer(reader, fade))
        return;
    while (slot < level->fade_count && !text_equal(level->fades[slot], fade->value))
        slot++;
    if (slot == FADE_LIMIT) {
        diag_error(reader->builder->diag, fade->place,
                   "triggers fade more than %d layers; merge some", FADE_LIMIT);
        return;
    }
    level->fades[slot] = fade->value;
    level->fade_count = int_max(level->fade_count, slot + 1);
    reader->trigger->fade = slot;
}

static void read_trigger(const TriggerReader *reader)
{
    const Property *music = level_build_given(reader->object, "music");

    read_cleared(reader);
    read_works(reader);
    read_camera(reader);
    read_collapse(reader);
    read_light(reader);
    read_fade(reader);
    reader->trigger->sets[CHANNEL_MUSIC] = music != NULL;
    if (music)
        reader->trigger->music = asset_find_music(reader->builder->loader, music);
}

/* One that is met again before it has been judged is in a circle. */
static bool can_fire(const Spawn *spawn, uint8_t *verdicts, const Level *level)
{
    enum { UNKNOWN, NO, YES };

    if (!spawn || !spawn->trigger)
        return true;

    uint8_t *verdict = &verdicts[spawn->trigger - level->triggers];
    if (*verdict == UNKNOWN) {
        *verdict = NO;
        if (can_fire(spawn->control, verdicts, level) && can_fire(spawn->wave, verdicts, level) &&
            can_fire(spawn->trigger->cleared, verdicts, level))
            *verdict = YES;
    }
    return *verdict == YES;
}

void level_build_triggers(LevelBuilder *builder)
{
    Level *level = builder->level;
    const MapObject *objects[TRIGGER_LIMIT] = {0};
    uint8_t verdicts[TRIGGER_LIMIT] = {0};

    for (int32_t i = 0; i < builder->blueprint->object_count; i++) {
        const MapObject *object = &builder->blueprint->objects[i];
        Spawn *spawn = builder->spawns_by_object[i];

        if (!spawn || spawn->kind != KIND_TRIGGER)
            continue;
        if (level->trigger_count == TRIGGER_LIMIT) {
            diag_error(builder->diag, object->place,
                       "the trigger (%.80s) is past the limit of %d; use fewer, or split the level",
                       object->label, TRIGGER_LIMIT);
            return;
        }
        if (!level->triggers &&
            !(level->triggers = ARENA_NEW(builder->loader->arena, Trigger, TRIGGER_LIMIT))) {
            diag_out_of_memory(builder->diag, builder->place);
            return;
        }

        Trigger *trigger = &level->triggers[level->trigger_count];
        *trigger = (Trigger){spawn, (const TriggerFigures *)spawn->figures, .fade = NO_FADE};
        spawn->trigger = trigger;
        objects[level->trigger_count++] = object;
        read_trigger(&(TriggerReader){builder, object, trigger});
    }
    for (int32_t i = 0; i < TRIGGER_LIMIT && objects[i]; i++) {
        if (!can_fire(level->triggers[i].spawn, verdicts, level))
            diag_error(builder->diag, objects[i]->place,
                       "the trigger (%.80s) can never fire, as it waits on a circle of triggers; "
                       "take away one \"switch\", \"cleared\" or \"wave\"",
                       objects[i]->label);
    }
}
