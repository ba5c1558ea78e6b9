#include "content/stage.h"

#include <string.h>

#include "content/asset.h"
#include "content/level/build.h"
#include "content/map_file.h"
#include "sim/triggers.h"

enum { CURRENT_MAP = -1 };

static bool looks_like_path(const char *level)
{
    return strpbrk(level, "/\\") || path_has_extension(level, ".tmx") ||
           path_has_extension(level, ".tmj") || path_has_extension(level, ".json") ||
           path_has_extension(level, ".txt") || file_exists(level);
}

/* A listed level's retired maps are named after its id, and a loose map's after its file. */
static bool list_retired(Stage *stage, bool is_loose)
{
    Arena *arena = &stage->arena;
    const char *id = is_loose ? path_stem(arena, stage->id) : stage->id;
    RetiredMaps all = {0};
    if (!id || (is_loose && !retired_list(&all, arena, path_folder(arena, stage->id), 0)))
        return false;
    if (!is_loose)
        all = stage->campaign.retired;

    stage->retired.items = ARENA_NEW(arena, RetiredMap, all.count);
    for (int32_t i = 0; stage->retired.items && i < all.count; i++) {
        if (text_equal(all.items[i].id, id))
            stage->retired.items[stage->retired.count++] = all.items[i];
    }
    stage->edition = stage->entry ? stage->entry->edition : retired_current_edition(all, id, 0);
    return stage->retired.items != NULL;
}

/* `choice` is an index in stage->retired, or CURRENT_MAP. */
static bool find_map(Stage *stage, int32_t choice)
{
    Diagnostics *diag = stage->loader.diag;
    stage->entry = campaign_find(&stage->campaign, stage->id);
    stage->path = stage->entry ? stage->entry->path : stage->id;

    const bool is_loose = !stage->entry && looks_like_path(stage->id);
    if (!list_retired(stage, is_loose))
        return diag_out_of_memory(diag, (Place){stage->id, 0});
    stage->is_retired = choice != CURRENT_MAP && choice < stage->retired.count;
    if (stage->is_retired) {
        stage->path = stage->retired.items[choice].path;
        stage->edition = retired_edition(stage->retired, &stage->retired.items[choice]);
    }
    if (stage->entry || is_loose || stage->is_retired)
        return true;

    Suggestion suggestion = {.unknown = stage->id};
    for (int32_t i = 0; i < stage->campaign.count; i++)
        suggestion_offer(&suggestion, stage->campaign.levels[i].id);
    if (!suggestion.nearest)
        return diag_error(
            diag, (Place){stage->id, 0},
            "there is no such level; give an id from \"rotorfall levels\" or a map's path");
    return diag_error(diag, (Place){stage->id, 0},
                      "there is no such level; did you mean \"%s\"? Give an id from \"rotorfall "
                      "levels\" or a map's path",
                      suggestion.nearest);
}

/* An absent or empty property has the `fallback` value. */
static Property map_property(const Blueprint *blueprint, const char *name, const char *fallback)
{
    const Property *property = properties_find(blueprint->properties, name);
    if (property && *property->value)
        return *property;
    return (Property){name, fallback, {blueprint->path, 0}};
}

/* Other tools leave their own properties on a map, so only likely typos get a warning. */
static void warn_of_near_misses(Diagnostics *diag, const Properties *properties)
{
    for (int32_t i = 0; i < properties->count; i++) {
        const Property *property = &properties->items[i];
        Suggestion suggestion = {.unknown = property->name};
        for (int32_t k = 0; k < MAP_PROPERTY_COUNT; k++)
            suggestion_offer(&suggestion, map_property_names[k]);
        if (blueprint_is_near_miss(&suggestion) && !text_equal(property->name, suggestion.nearest))
            diag_warning(diag, property->place,
                         "unknown map property \"%s\" is ignored; did you mean \"%s\"?",
                         property->name, suggestion.nearest);
    }
}

static void load_backdrop(Stage *stage, const Blueprint *blueprint)
{
    static const char *const extensions[] = {".json", NULL};
    const Property backdrop = map_property(blueprint, "backdrop", "morning");
    const char *path = asset_find(&stage->loader, &backdrop, "backdrops", extensions);
    if (path)
        backdrop_load(&stage->loader, path, &stage->backdrop);
}

static void read_map_properties(Stage *stage, const Blueprint *blueprint)
{
    const char *usual_name =
        stage->entry ? stage->entry->name : path_stem(&stage->arena, stage->path);
    stage->name = map_property(blueprint, "name", usual_name ? usual_name : stage->id).value;
    warn_of_near_misses(stage->loader.diag, &blueprint->properties);
    stage->times = medal_times_read(stage->loader.diag, blueprint->properties);
    if (!stage->sky.id)
        load_backdrop(stage, blueprint);

    const Property music = map_property(blueprint, "music", "hills");
    stage->music = asset_find_music(&stage->loader, &music);
}

static void read_blueprint(Stage *stage, int32_t choice, Blueprint *blueprint)
{
    if (sky_course_is_named(stage->id) && !campaign_find(&stage->campaign, stage->id) &&
        !file_exists(stage->id)) {
        stage->sky = sky_course_load(&stage->loader, stage->id, blueprint, &stage->backdrop);
        stage->path = stage->id = stage->sky.id ? stage->sky.id : stage->id;
    } else if (find_map(stage, choice)) {
        map_file_load(&stage->loader, stage->path, blueprint);
    }
}

static bool load_map(Stage *stage, const StageRequest *request, Diagnostics *diag, int32_t choice)
{
    const int32_t errors = diag->errors;
    *stage = (Stage){.rules = request->rules};
    Loader *loader = &stage->loader;
    *loader = (Loader){
        .arena = &stage->arena, .diag = diag, .roots = request->roots, .decode = request->decode};
    stage->id = arena_text(&stage->arena, request->level, strlen(request->level));
    if (!stage->id)
        return diag_out_of_memory(diag, (Place){request->level, 0});
    loader->typed_path = request->is_typed ? stage->id : NULL;

    const int32_t *figures[KIND_COUNT];
    Blueprint blueprint = {0};
    campaign_load(loader, &stage->campaign);
    tuning_load(loader, request->rules, figures);
    if (figures[KIND_ROBOT])
        read_blueprint(stage, choice, &blueprint);
    if (!blueprint.is_whole)
        return false;

    stage->blueprint = blueprint;
    stage->scenery = blueprint.scenery;
    level_build(loader, &(LevelRecipe){&blueprint, figures, request->strict, request->rules},
                &stage->level, stage->sheets);
    read_map_properties(stage, &blueprint);
    return diag->errors == errors;
}

/* Tries the level's own map and then each retired one, silently, so that only the faults of the one
 * that is wanted are reported. */
static bool load_by_layout(Stage *stage, const StageRequest *request, Diagnostics *diag)
{
    int32_t wanted = CURRENT_MAP;
    int32_t retired_count = 0;
    for (int32_t choice = CURRENT_MAP; choice < retired_count; choice++) {
        Diagnostics quiet = {0};
        const bool is_clean = load_map(stage, request, &quiet, choice) && quiet.warnings == 0;
        const bool matches = stage->level.layout_hash == request->layout_hash;
        retired_count = stage->retired.count;
        stage->loader.diag = diag;
        if (matches && is_clean)
            return true;
        stage_free(stage);
        if (matches) {
            wanted = choice;
            break;
        }
    }
    return load_map(stage, request, diag, wanted);
}

bool stage_load(Stage *stage, const StageRequest *request, Diagnostics *diag)
{
    /* A pipe can be read only once. */
    return request->layout_hash != 0 &&
                   !(file_is_special(request->level) && !folder_exists(request->level))
               ? load_by_layout(stage, request, diag)
               : load_map(stage, request, diag, CURRENT_MAP);
}

const char *stage_gold_ghost(const Stage *stage, Arena *arena)
{
    const char *folder = path_folder(arena, stage->path);
    const char *stem = path_stem(arena, stage->path);
    const char *name = stem ? arena_format(arena, "ghosts/%s.replay", stem) : NULL;

    return folder && name ? path_join(arena, folder, name) : NULL;
}

const char *stage_music(const Stage *stage, const World *world)
{
    const Trigger *trigger = world_channel(world, &stage->level, CHANNEL_MUSIC);

    return trigger ? trigger->music : stage->music;
}

void stage_free(Stage *stage)
{
    arena_free(&stage->arena);
    *stage = (Stage){0};
}

bool stage_is_cleared(const Stage *stage, const World *world)
{
    return !world_exit_next(world, &stage->level) || !level_has_ordinary_goal(&stage->level);
}
