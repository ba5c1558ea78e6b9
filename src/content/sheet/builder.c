#include "content/sheet/builder.h"

#include <math.h>
#include <string.h>

/* Finding the nearest name is slow in a huge sheet, so there only the first errors offer one. */
enum { COMPARISON_LIMIT = 32768 };

static int32_t error_count(const SheetBuilder *builder)
{
    return builder->loader->diag->errors - builder->errors_before;
}

bool sheet_goes_on(const SheetBuilder *builder)
{
    return !builder->stopped && error_count(builder) <= DIAG_MESSAGE_LIMIT;
}

void sheet_out_of_memory(SheetBuilder *builder)
{
    if (!builder->stopped)
        diag_out_of_memory(builder->loader->diag, (Place){builder->path, 0});
    builder->stopped = true;
}

static void pass_limit(SheetBuilder *builder, Place place, int32_t limit, const char *things)
{
    diag_error(builder->loader->diag, place, "there are more than %d %s; use fewer", limit, things);
    builder->stopped = true;
}

const char *sheet_keep_text(SheetBuilder *builder, const char *text)
{
    if (!text || !*text)
        return NULL;
    const char *copy = arena_text(builder->loader->arena, text, strlen(text));
    if (!copy)
        sheet_out_of_memory(builder);
    return copy;
}

int32_t sheet_find_animation(const SheetBuilder *builder, const char *name)
{
    for (int32_t i = 0; i < builder->animation_count; i++) {
        if (text_equal(builder->animations[i].name, name))
            return i;
    }
    return -1;
}

void sheet_begin_animation(SheetBuilder *builder, Place place, const char *name, bool loops,
                           const char *next)
{
    if (builder->stopped)
        return;
    if (builder->animation_count == ANIMATION_LIMIT) {
        pass_limit(builder, place, ANIMATION_LIMIT, "animations");
        return;
    }
    if (strlen(name) > SHEET_NAME_LIMIT) {
        pass_limit(builder, place, SHEET_NAME_LIMIT, "letters in an animation's name");
        return;
    }
    DraftAnimation *drafts = arena_grow(&builder->scratch, builder->animations,
                                        (size_t)builder->animation_count, sizeof *drafts);
    const char *kept_name = arena_text(builder->loader->arena, name, strlen(name));
    if (!drafts || !kept_name) {
        sheet_out_of_memory(builder);
        return;
    }
    builder->animations = drafts;
    drafts[builder->animation_count++] = (DraftAnimation){
        .place = place, .name = kept_name, .loops = loops, .next = sheet_keep_text(builder, next)};
}

static void append_step(SheetBuilder *builder, AnimationStep step, SheetFrame frame)
{
    DraftAnimation *draft = &builder->animations[builder->animation_count - 1];
    if (draft->step_count == ANIMATION_STEP_LIMIT) {
        pass_limit(builder, draft->place, ANIMATION_STEP_LIMIT, "steps in one animation");
        return;
    }
    if (builder->step_count == SHEET_STEP_LIMIT) {
        pass_limit(builder, draft->place, SHEET_STEP_LIMIT, "steps in the sheet");
        return;
    }
    Arena *arena = builder->loader->arena;
    draft->steps = arena_grow(arena, draft->steps, (size_t)draft->step_count, sizeof step);
    draft->frames = arena_grow(arena, draft->frames, (size_t)draft->step_count, sizeof frame);
    if (!draft->steps || !draft->frames) {
        sheet_out_of_memory(builder);
        return;
    }
    draft->steps[draft->step_count] = step;
    draft->frames[draft->step_count++] = frame;
    builder->step_count++;
}

static Fixed world_offset(int32_t pixel, double pivot, double scale)
{
    return (Fixed)lround((pixel - pivot) / scale * FIXED_ONE);
}

static Shape world_shape(SheetBuilder *builder, const FrameSpec *spec)
{
    if (spec->shape.kind == SHAPE_MASK)
        return sheet_mask_shape(builder, spec);
    if (spec->shape.kind != SHAPE_BOX)
        return (Shape){.kind = spec->shape.kind};

    const Rect box = spec->shape.box;
    return (Shape){.kind = SHAPE_BOX,
                   .box = {world_offset(box.x, spec->pivot_x, spec->scale),
                           world_offset(box.y, spec->pivot_y, spec->scale),
                           world_offset(box.x + box.width, spec->pivot_x, spec->scale),
                           world_offset(box.y + box.height, spec->pivot_y, spec->scale)}};
}

void sheet_add_step(SheetBuilder *builder, const FrameSpec *spec)
{
    if (builder->stopped)
        return;
    const SheetFrame frame = {.image = spec->image,
                              .source = spec->source,
                              .left = (float)(-spec->pivot_x / spec->scale),
                              .top = (float)(-spec->pivot_y / spec->scale),
                              .width = (float)(spec->source.width / spec->scale),
                              .height = (float)(spec->source.height / spec->scale),
                              .pieces = spec->pieces,
                              .piece_count = spec->piece_count,
                              .zoom = 1};
    append_step(builder, (AnimationStep){spec->duration, world_shape(builder, spec), spec->event},
                frame);
}

void sheet_repeat_step(SheetBuilder *builder, int32_t step)
{
    if (builder->stopped)
        return;
    const DraftAnimation *draft = &builder->animations[builder->animation_count - 1];
    append_step(builder, draft->steps[step], draft->frames[step]);
}

static int32_t find_next(const SheetBuilder *builder, const DraftAnimation *draft)
{
    const int32_t next = sheet_find_animation(builder, draft->next);
    if (next >= 0)
        return next;

    Suggestion suggestion = {.unknown = draft->next};
    if (error_count(builder) * builder->animation_count < COMPARISON_LIMIT) {
        for (int32_t i = 0; i < builder->animation_count; i++)
            suggestion_offer(&suggestion, builder->animations[i].name);
    }
    diag_error(builder->loader->diag, draft->place,
               "\"next\" of animation \"%s\" leads nowhere: there is no animation \"%s\"; %s",
               draft->name, draft->next,
               suggestion_advice(&suggestion, "name one of this sheet's"));
    return 0;
}

static Animation finish_animation(const SheetBuilder *builder, const DraftAnimation *draft)
{
    Animation animation = {.name = draft->name,
                           .steps = draft->steps,
                           .step_count = draft->step_count,
                           .end = ANIMATION_HOLD};
    for (int32_t i = 0; i < draft->step_count; i++)
        animation.duration += draft->steps[i].duration;
    if (draft->next) {
        animation.end = ANIMATION_CHAIN;
        animation.next = find_next(builder, draft);
    }
    if (draft->loops)
        animation.end = ANIMATION_LOOP;
    return animation;
}

static const Sheet *assemble(SheetBuilder *builder)
{
    Arena *arena = builder->loader->arena;
    Sheet *sheet = ARENA_NEW(arena, Sheet, 1);
    Animation *animations = ARENA_NEW(arena, Animation, builder->animation_count);
    const SheetFrame **frames = ARENA_NEW(arena, const SheetFrame *, builder->animation_count);
    const char *path = sheet_keep_text(builder, builder->path);
    if (!sheet || !animations || !frames || !path) {
        sheet_out_of_memory(builder);
        return NULL;
    }
    for (int32_t i = 0; i < builder->animation_count && sheet_goes_on(builder); i++) {
        animations[i] = finish_animation(builder, &builder->animations[i]);
        frames[i] = builder->animations[i].frames;
    }
    *sheet = (Sheet){path, {animations, builder->animation_count}, frames, .tint = 0};
    return sheet;
}

const Sheet *sheet_finish(SheetBuilder *builder)
{
    const Sheet *sheet = builder->stopped ? NULL : assemble(builder);
    arena_free(&builder->scratch);
    return error_count(builder) == 0 && !builder->lacks_image ? sheet : NULL;
}
