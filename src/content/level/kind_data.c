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

/* Copies the sheet's animations, and finds each role among them. False when memory runs out. */
static bool take_animations(Arena *arena, const Kind *kind, uint64_t used, const AnimationSet *from,
                            KindData *data)
{
    const Shape usual = {.kind = kind->box.left < kind->box.right ? SHAPE_BOX : SHAPE_NONE,
                         .box = kind->box};
    Animation *animations = ARENA_NEW(arena, Animation, from->count);
    bool has_memory = animations != NULL;

    for (int32_t i = 0; has_memory && i < from->count; i++)
        has_memory = fill_shapes(arena, &from->animations[i], usual, &animations[i]);
    for (int32_t role = 0; has_memory && role < KIND_ANIMATION_LIMIT && kind->animations[role];
         role++) {
        const int32_t own = animation_find(from, kind->animations[role]);
        const int32_t stand_in = kind_stand_in(kind, role);

        data->roles[role] = (uint16_t)own;
        if (stand_in < 0)
            continue;
        if (own < 0 || !(used & KIND_BIT(kind->stand_ins[role].used_with)))
            data->roles[role] = data->roles[stand_in];
        else
            has_memory =
                fill_shapes(arena, &from->animations[own],
                            animations[data->roles[stand_in]].steps[0].shape, &animations[own]);
    }
    if (has_memory)
        data->set = (AnimationSet){animations, from->count};
    return has_memory;
}

static const Sheet *take_sheet(const LevelBuilder *builder, const Kind *kind, uint64_t used,
                               KindData *data)
{
    const Sheet *sheet = sheet_load_for_kind(builder->loader, builder->place, kind);
    if (!sheet || take_animations(builder->loader->arena, kind, used, &sheet->set, data))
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

bool level_build_kind_data(const LevelBuilder *builder, const Sheet *sheets[KIND_LIMIT])
{
    const uint64_t used = level_kinds(builder->level);
    bool whole = true;
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        KindData *data = &builder->level->kind_data[id];
        data->definition = kinds[id];
        data->figures = builder->recipe->figures[id];
        data->set = (AnimationSet){&blank, 1};
        sheets[id] = NULL;
        if (!(used & KIND_BIT(id)))
            continue;
        whole &= check_figures(builder, kinds[id], data->figures);
        if (kinds[id]->animations[0]) {
            sheets[id] = take_sheet(builder, kinds[id], used, data);
            whole &= sheets[id] != NULL;
        }
    }
    return whole;
}
