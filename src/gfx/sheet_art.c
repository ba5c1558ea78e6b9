#include "gfx/sheet_art.h"

static const Sprite *order_frame(SpriteSet *sprite_set, const Sheet *sheet, const SheetFrame *frame)
{
    return sprite_set_order(
        sprite_set,
        (SpriteOrder){frame->image, frame->source, .tint = sheet->tint, .paint = sheet->paint,
                      .area = {frame->left, frame->top, frame->width, frame->height}});
}

static const Sprite **order_animation(SpriteSet *sprite_set, const Sheet *sheet, int32_t animation,
                                      Facings facings)
{
    const int32_t count = sheet->set.animations[animation].step_count;
    const Sprite **sprites = SPRITE_SET_NEW(sprite_set, const Sprite *, 2 * count);

    for (ptrdiff_t step = 0; sprites && step < count; step++) {
        const Sprite *sprite = order_frame(sprite_set, sheet, &sheet->frames[animation][step]);

        sprites[2 * step] = sprite;
        sprites[2 * step + 1] =
            facings == FACES_BOTH_WAYS ? sprite_set_mirror(sprite_set, sprite) : sprite;
    }
    return sprites;
}

const Sheet *sheet_variant(SpriteSet *sprite_set, const Sheet *sheet, float size, Paint paint)
{
    Sheet *copy = SPRITE_SET_NEW(sprite_set, Sheet, 1);
    const SheetFrame **animations =
        SPRITE_SET_NEW(sprite_set, const SheetFrame *, sheet->set.count);

    for (int32_t i = 0; copy && animations && i < sheet->set.count; i++) {
        const int32_t count = sheet->set.animations[i].step_count;
        SheetFrame *frames = SPRITE_SET_NEW(sprite_set, SheetFrame, count);

        for (int32_t step = 0; frames && step < count; step++)
            frames[step] = sheet_frame_enlarged(sheet->frames[i][step], size);
        animations[i] = frames;
    }
    if (!copy || sprite_set->failed)
        return NULL;
    *copy = *sheet;
    copy->frames = animations;
    copy->paint = paint;
    return copy;
}

void sheet_art_order(SheetArt *art, SpriteSet *sprite_set, const Sheet *sheet, Facings facings)
{
    *art = (SheetArt){sheet, SPRITE_SET_NEW(sprite_set, const Sprite **, sheet->set.count)};
    for (int32_t animation = 0; art->sprites && animation < sheet->set.count; animation++)
        art->sprites[animation] = order_animation(sprite_set, sheet, animation, facings);
}

void sheet_art_order_one(SheetArt *art, SpriteSet *sprite_set, const Sheet *sheet,
                         int32_t animation)
{
    *art = (SheetArt){sheet, SPRITE_SET_NEW(sprite_set, const Sprite **, sheet->set.count)};
    while (!sprite_set->failed && animation >= 0 && !art->sprites[animation]) {
        const Animation *ordered = &sheet->set.animations[animation];

        art->sprites[animation] = order_animation(sprite_set, sheet, animation, FACES_RIGHT);
        animation = ordered->end == ANIMATION_CHAIN ? ordered->next : -1;
    }
}

bool sheet_art_load(SheetArt *art, SpriteSet *sprite_set, Loader *loader, const char *name,
                    Facings facings)
{
    const Sheet *sheet = sheet_load_named(loader, (Place){loader->roots.folders[0], 0}, name);

    if (sheet)
        sheet_art_order(art, sprite_set, sheet, facings);
    return sheet != NULL;
}

int32_t sheet_art_find(const SheetArt *art, const char *name)
{
    return art->sheet && name ? animation_find(&art->sheet->set, name) : -1;
}

const Sprite *sheet_art_step(const SheetArt *art, int32_t animation, int32_t step, int32_t facing)
{
    if (animation < 0)
        return NULL;
    return art->sprites[animation][2 * (step % art->sheet->set.animations[animation].step_count) +
                                   (facing < 0)];
}

const Sprite *sheet_art_at(const SheetArt *art, int32_t animation, double ticks, int32_t facing)
{
    if (animation < 0)
        return NULL;

    Animator animator = animator_start(animation);
    animator_seek(&animator, &art->sheet->set, (int64_t)(ticks * TIME_PER_TICK));
    return sheet_art_step(art, animator.animation, animator.step, facing);
}

const Sprite *sheet_art_named(const SheetArt *art, const char *name, double ticks)
{
    return sheet_art_at(art, sheet_art_find(art, name), ticks, 1);
}
