/* Giving each kind in a level its figures, its animations and its shapes. */
#include "content/level_builder.h"

static int32_t role_count(const Kind *kind)
{
    int32_t count = 0;
    while (count < KIND_ANIMATION_LIMIT && kind->animations[count])
        count++;
    return count;
}

/* "idle, run, jump" */
static void list_roles(const Kind *kind, char *text, size_t size)
{
    size_t used = 0;
    for (int32_t i = 0; i < role_count(kind) && used < size; i++)
        used +=
            (size_t)snprintf(text + used, size - used, "%s%s", i ? ", " : "", kind->animations[i]);
}

bool level_build_roles(Diagnostics *diag, const Kind *kind, const Sheet *sheet,
                       uint16_t roles[KIND_ANIMATION_LIMIT])
{
    char needed[256] = "";
    list_roles(kind, needed, sizeof needed);
    bool whole = true;
    for (int32_t role = 0; role < role_count(kind); role++) {
        const int32_t index = animation_find(&sheet->set, kind->animations[role]);
        roles[role] = (uint16_t)int_max(index, 0);
        if (index < 0)
            whole = diag_error(diag, (Place){sheet->path, 0},
                               "the animation \"%s\" is missing; add it, as the game needs these "
                               "for the %s: %s",
                               kind->animations[role], kind->name, needed);
    }
    return whole;
}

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
    if (!sheet || !level_build_roles(builder->diag, kind, sheet, cast->roles))
        return NULL;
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
        const bool needs_sheet = (used & KIND_BIT(id)) && role_count(kinds[id]) > 0;
        cast->figures = builder->recipe->figures[id];
        sheets[id] = needs_sheet ? cast_sheet(builder, kinds[id], cast) : NULL;
        if (needs_sheet && !sheets[id])
            whole = false;
    }
    return whole;
}
