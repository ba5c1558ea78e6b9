/* Giving each kind in a level its figures, its animations and its shapes. */
#include "content/level/builder.h"
#include "content/tuning.h"

/* What a kind with no sheet plays, so that every actor has an animation. */
static const AnimationStep blank_step = {.duration = TIME_PER_TICK, .shape = {.kind = SHAPE_NONE}};
static const Animation blank = {"none", &blank_step, 1, TIME_PER_TICK, ANIMATION_HOLD, 0};

/* Makes `animation` a copy of `source` in which every step that has no shape has `shape`. */
static bool fill_shapes(Arena *arena, const Animation *source, Shape shape, Animation *animation)
{
    AnimationStep *steps = ARENA_NEW(arena, AnimationStep, source->step_count);
    for (int32_t step = 0; steps && step < source->step_count; step++) {
        steps[step] = source->steps[step];
        if (steps[step].shape.kind == SHAPE_UNSET)
            steps[step].shape = shape;
    }
    *animation = *source;
    animation->steps = steps;
    return steps != NULL;
}

/* Copies the sheet's animations. `own` has the one for each role, or -1. False when memory runs
 * out. */
static bool take_animations(Arena *arena, const KindSet *used, const AnimationSet *from,
                            const int32_t *own, KindData *data)
{
    const Kind *kind = data->definition;
    const Shape usual = {.kind = kind->box.left < kind->box.right ? SHAPE_BOX : SHAPE_NONE,
                         .box = kind->box};
    Animation *animations = ARENA_NEW(arena, Animation, from->count);
    bool has_memory = animations != NULL;

    for (int32_t i = 0; has_memory && i < from->count; i++)
        has_memory = fill_shapes(arena, &from->animations[i], usual, &animations[i]);
    for (int32_t role = 0; has_memory && role < KIND_ANIMATION_LIMIT && kind->animations[role];
         role++) {
        const int32_t stand_in = kind_stand_in(kind, role);

        data->roles[role] = (uint16_t)own[role];
        if (stand_in < 0)
            continue;
        if (own[role] < 0 || !used->has[kind->stand_ins[role].used_with])
            data->roles[role] = data->roles[stand_in];
        else
            has_memory = fill_shapes(arena, &from->animations[own[role]],
                                     animations[data->roles[stand_in]].steps[0].shape,
                                     &animations[own[role]]);
    }
    if (has_memory)
        data->set = (AnimationSet){animations, from->count};
    return has_memory;
}

static const Sheet *take_sheet(const LevelBuilder *builder, const KindSet *used, const Look *look,
                               KindData *data)
{
    const Sheet *sheet = look_load_sheet(builder->loader, look);
    int32_t roles[KIND_ANIMATION_LIMIT];

    if (!sheet)
        return NULL;
    look_find_roles(builder->diag, look, data->definition, sheet, roles);
    if (take_animations(builder->loader->arena, used, &sheet->set, roles, data))
        return sheet;
    diag_out_of_memory(builder->diag, builder->place);
    return NULL;
}

static bool check_figures(const LevelBuilder *builder, const Kind *kind, const int32_t *values)
{
    const Figure *missing = tuning_first_missing(kind, values);
    return !missing || diag_error(builder->diag, builder->place,
                                  "\"%s\" of %s is missing from tuning.json; add it: %s",
                                  missing->name, kind->name, missing->help);
}

/* Only a map with `moves` has it, since on an older one the name may be another game's. */
static void read_conveyor_speed(const LevelBuilder *builder)
{
    const Property *speed = properties_find(builder->blueprint->properties, "conveyor_speed");
    KindData *ground = &builder->level->kind_data[KIND_GROUND];

    if (!speed || !builder->level->moves)
        return;

    int32_t *values = tuning_copy(builder->loader->arena, ground->definition, ground->figures);
    if (!values)
        diag_out_of_memory(builder->diag, speed->place);
    else if (tuning_set(builder->diag, speed->place, "the map",
                        tuning_find(ground->definition, speed->name), speed->value, values))
        ground->figures = values;
}

void level_build_kind_table(const LevelBuilder *builder)
{
    builder->level->kind_count = KIND_COUNT;
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        builder->level->kind_data[id] = (KindData){.definition = kinds[id],
                                                   .kind = (KindId)id,
                                                   .original = id,
                                                   .figures = builder->recipe->figures[id]};
        builder->looks[id] =
            (Look){.sprite = kinds[id]->name, .place = builder->place, .is_built_in = true};
    }
    read_conveyor_speed(builder);
}

bool level_build_kind_data(const LevelBuilder *builder, const Sheet *sheets[KIND_LIMIT])
{
    const KindSet used = level_kinds(builder->level);
    bool whole = true;
    for (int32_t i = 0; i < builder->level->kind_count; i++) {
        KindData *data = &builder->level->kind_data[i];
        data->set = (AnimationSet){&blank, 1};
        sheets[i] = NULL;
        if (!used.has[data->kind])
            continue;
        whole &= i >= KIND_COUNT || check_figures(builder, data->definition, data->figures);
        if (data->definition->animations[0]) {
            sheets[i] = take_sheet(builder, &used, &builder->looks[i], data);
            whole &= sheets[i] != NULL;
        }
    }
    return whole;
}
