#include "view/sheet_art.h"

static const Sprite *order_frame(Album *album, const Frame *frame)
{
    return album_order(
        album, (SpriteOrder){frame->image, frame->source,
                             .area = {frame->left, frame->top, frame->width, frame->height}});
}

void sheet_art_order(SheetArt *art, Album *album, const Sheet *sheet, Facings facings)
{
    *art = (SheetArt){sheet, ALBUM_NEW(album, const Sprite **, sheet->set.count)};
    for (int32_t animation = 0; art->sprites && animation < sheet->set.count; animation++) {
        const int32_t count = sheet->set.animations[animation].step_count;
        const Sprite **sprites = art->sprites[animation] =
            ALBUM_NEW(album, const Sprite *, 2 * count);

        for (ptrdiff_t step = 0; sprites && step < count; step++) {
            const Frame *frame = &sheet->frames[animation][step];
            sprites[2 * step] = order_frame(album, frame);
            sprites[2 * step + 1] = facings == FACES_BOTH_WAYS
                                        ? album_mirror(album, sprites[2 * step])
                                        : sprites[2 * step];
        }
    }
}

bool sheet_art_load(SheetArt *art, Album *album, Loader *loader, const char *name, Facings facings)
{
    const Sheet *sheet = sheet_load_named(loader, (Place){loader->roots.folders[0], 0}, name);

    if (sheet)
        sheet_art_order(art, album, sheet, facings);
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
