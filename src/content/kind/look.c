#include "content/kind/look.h"

#include <math.h>
#include <string.h>

/* The scale in fixed point, so that shapes are the same on every machine. */
Box look_scale_box(const Look *look, Box box)
{
    const Fixed scale = look->scale > 0 ? (Fixed)lroundf(look->scale * FIXED_ONE) : FIXED_ONE;

    return (Box){fixed_scale(box.left, scale, FIXED_ONE), fixed_scale(box.top, scale, FIXED_ONE),
                 fixed_scale(box.right, scale, FIXED_ONE),
                 fixed_scale(box.bottom, scale, FIXED_ONE)};
}

/* A mask has a byte for each pixel, so at another size its box serves. */
static Shape shape_in_look(const Look *look, Shape shape)
{
    if (shape.kind != SHAPE_NONE && look->weak_point.left < look->weak_point.right)
        return (Shape){.kind = SHAPE_BOX, .box = look->weak_point};
    if (look->scale > 0 && (shape.kind == SHAPE_BOX || shape.kind == SHAPE_MASK))
        return (Shape){.kind = SHAPE_BOX, .box = look_scale_box(look, shape.box)};
    return shape;
}

static bool copy_animation(Arena *arena, const Look *look, Animation *animation,
                           const SheetFrame **frames)
{
    const float scale = look->scale > 0 ? look->scale : 1;
    AnimationStep *steps = ARENA_NEW(arena, AnimationStep, animation->step_count);
    SheetFrame *scaled = ARENA_NEW(arena, SheetFrame, animation->step_count);

    for (int32_t i = 0; steps && scaled && i < animation->step_count; i++) {
        steps[i] = animation->steps[i];
        steps[i].shape = shape_in_look(look, steps[i].shape);
        scaled[i] = sheet_frame_enlarged((*frames)[i], scale);
    }
    animation->steps = steps;
    *frames = scaled;
    return steps && scaled;
}

static const Sheet *copy_sheet(Arena *arena, const Look *look, const Sheet *sheet)
{
    Sheet *copy = ARENA_NEW(arena, Sheet, 1);
    Animation *animations = ARENA_NEW(arena, Animation, sheet->set.count);
    const SheetFrame **frames = ARENA_NEW(arena, const SheetFrame *, sheet->set.count);

    if (!copy || !animations || !frames)
        return NULL;
    for (int32_t i = 0; i < sheet->set.count; i++) {
        animations[i] = sheet->set.animations[i];
        frames[i] = sheet->frames[i];
        if (!copy_animation(arena, look, &animations[i], &frames[i]))
            return NULL;
    }
    *copy = (Sheet){sheet->path, {animations, sheet->set.count}, frames, .tint = look->tint};
    return copy;
}

const Sheet *look_load_sheet(Loader *loader, const Look *look)
{
    const int32_t id = kind_find(look->sprite);
    const Sheet *sheet = id >= 0 && kinds[id]->animations[0] && look->is_built_in
                             ? sheet_load_for_kind(loader, look->place, kinds[id])
                             : sheet_load_named(loader, look->place, look->sprite);
    const Sheet *copy = sheet ? copy_sheet(loader->arena, look, sheet) : NULL;

    if (sheet && !copy)
        diag_out_of_memory(loader->diag, look->place);
    return copy;
}

static int32_t find_stand_in(const AnimationSet *set, const char *role)
{
    static const char *const moving[] = {"walk", "run", "fly", "dive", "dash", "charge", "jump"};
    const int32_t idle = animation_find(set, "idle");
    const int32_t walk = animation_find(set, "walk");
    bool moves = false;

    for (int32_t i = 0; i < COUNT_OF(moving); i++)
        moves |= text_equal(role, moving[i]);
    return walk >= 0 && (moves || idle < 0) ? walk : int_max(idle, 0);
}

static void warn_of_stand_ins(Diagnostics *diag, Place place, const Kind *kind, const Sheet *sheet,
                              const char *missing)
{
    Suggestion choices = {.unknown = ""};

    for (int32_t i = 0; i < sheet->set.count; i++)
        suggestion_offer(&choices, sheet->set.animations[i].name);
    diag_warning(
        diag, place,
        "%s lacks animations that the %s plays, so stand-ins play: %s; add them, or name "
        "others in a kind's \"animations\"%s%s",
        path_name(sheet->path), kind->name, missing,
        choices.has_too_many ? "" : ", from: ", choices.has_too_many ? "" : choices.choices);
}

void look_find_roles(Diagnostics *diag, const Look *look, const Kind *kind, const Sheet *sheet,
                     int32_t roles[KIND_ANIMATION_LIMIT])
{
    char missing[1024] = "";
    Place place = look->is_built_in ? (Place){sheet->path, 0} : look->place;

    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT && kind->animations[role]; role++) {
        const char *name = kind->animations[role];
        const char *other = look->roles[role].name;

        roles[role] = other ? animation_find(&sheet->set, other) : -1;
        if (roles[role] < 0 && look->roles[role].must_exist)
            roles[role] =
                int_max(sheet_need_animation(diag, look->roles[role].place, sheet, other), 0);
        if (roles[role] < 0)
            roles[role] = animation_find(&sheet->set, name);
        if (roles[role] >= 0 || kind_stand_in(kind, role) >= 0)
            continue;
        roles[role] = find_stand_in(&sheet->set, name);
        if (!*missing && look->roles[role].place.file)
            place = look->roles[role].place;

        const size_t used = strlen(missing);
        snprintf(missing + used, sizeof missing - used, "%s\"%.40s\" for \"%.40s\"",
                 used ? ", " : "", sheet->set.animations[roles[role]].name, name);
    }
    if (*missing)
        warn_of_stand_ins(diag, place, kind, sheet, missing);
}

bool look_set_tint(Diagnostics *diag, Place place, const char *text, Look *look)
{
    look->tint = 0;
    return !*text || text_to_color(text, &look->tint) ||
           diag_error(diag, place, "\"tint\" is \"%.40s\"; write a colour as #RRGGBB or #AARRGGBB",
                      text);
}

void look_change_sprite(Look *look, Place place, const char *sprite)
{
    look->sprite = sprite;
    look->place = place;
    look->is_built_in = false;
    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT; role++) {
        look->roles[role].must_exist = false;
        look->roles[role].place = place;
    }
}
