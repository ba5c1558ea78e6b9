/* Giving each kind in a level its figures, its animations and its shapes. */
#include "content/level/builder.h"

/* What a kind with no sheet plays, so that every actor has an animation. */
static const AnimationStep blank_step = {.duration = TIME_PER_TICK, .shape = {.kind = SHAPE_NONE}};
static const Animation blank = {"none", &blank_step, 1, TIME_PER_TICK, ANIMATION_HOLD, 0};

/* A copy of the set in which every step that has no shape has `box`. */
static bool fill_shapes(Arena *arena, const AnimationSet *from, Box box, AnimationSet *set)
{
    Animation *animations = ARENA_NEW(arena, Animation, from->count);
    for (int32_t i = 0; animations && i < from->count; i++) {
        const Animation *source = &from->animations[i];
        AnimationStep *steps = ARENA_NEW(arena, AnimationStep, source->step_count);
        if (!steps)
            return false;
        for (int32_t step = 0; step < source->step_count; step++) {
            steps[step] = source->steps[step];
            if (steps[step].shape.kind == SHAPE_UNSET)
                steps[step].shape =
                    (Shape){.kind = box.left < box.right ? SHAPE_BOX : SHAPE_NONE, .box = box};
        }
        animations[i] = *source;
        animations[i].steps = steps;
    }
    *set = (AnimationSet){animations, from->count};
    return animations != NULL;
}

static const Sheet *cast_sheet(const LevelBuilder *builder, const Kind *kind, Cast *cast)
{
    const Sheet *sheet = sheet_load_named(builder->loader, builder->place, kind->name);
    if (!sheet)
        return NULL;
    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT && kind->animations[role]; role++)
        cast->roles[role] = (uint16_t)animation_find(&sheet->set, kind->animations[role]);
    if (fill_shapes(builder->loader->arena, &sheet->set, kind->box, &cast->set))
        return sheet;
    diag_out_of_memory(builder->diag, builder->place);
    return NULL;
}

bool level_build_cast(const LevelBuilder *builder, const Sheet *sheets[KIND_COUNT])
{
    const uint64_t used = level_kinds(builder->level);
    bool whole = true;
    for (int32_t id = 0; id < KIND_COUNT; id++) {
        Cast *cast = &builder->level->cast[id];
        const bool needs_sheet = (used & KIND_BIT(id)) && kinds[id]->animations[0];
        cast->figures = builder->recipe->figures[id];
        cast->set = (AnimationSet){&blank, 1};
        sheets[id] = needs_sheet ? cast_sheet(builder, kinds[id], cast) : NULL;
        if (needs_sheet && !sheets[id])
            whole = false;
    }
    return whole;
}
