/* Finding the images that a sheet's frames come from. */
#include <string.h>

#include "content/sheet/builder.h"

const char *sheet_find_picture(SheetBuilder *builder, Place place, const char *reference)
{
    const char *path = loader_try_resolve(builder->loader, place, reference);
    if (path)
        return path;

    const char *name = reference + strlen(reference);
    while (name > reference && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name > reference && *name ? loader_try_resolve(builder->loader, place, name) : NULL;
}

/* A pack's robot.gif beside its sheet comes before the game's robot.png underneath. */
static const char *find_with_stem(SheetBuilder *builder, const char *stem)
{
    static const char *const extensions[] = {".png", ".gif", ".jpg", ".jpeg", ".bmp"};
    Arena *scratch = &builder->scratch;
    const char *folder = path_folder(scratch, builder->path);
    const char *first = NULL;
    for (int32_t i = 0; i < COUNT_OF(extensions) && stem && folder; i++) {
        const char *name = arena_format(scratch, "%s%s", stem, extensions[i]);
        const char *beside = name ? path_join(scratch, folder, name) : NULL;
        const char *path =
            beside ? loader_try_resolve(builder->loader, (Place){builder->path, 0}, name) : NULL;
        if (path && loader_path_exists(builder->loader, beside))
            return path;
        first = first ? first : path;
    }
    return first;
}

const char *sheet_find_own_picture(SheetBuilder *builder)
{
    const char *stem = path_stem(&builder->scratch, builder->path);
    const char *path = find_with_stem(builder, stem);
    /* hero.aseprite.json goes with hero.png. */
    if (!path && stem && strchr(stem, '.'))
        path = find_with_stem(builder, path_stem(&builder->scratch, stem));
    return path;
}

static const Image *measure(SheetBuilder *builder, const char *path)
{
    const Image *image = loader_image(builder->loader, path, 0);
    if (!image)
        builder->lacks_image = true;
    return image;
}

const Image *sheet_image(SheetBuilder *builder, Place place, const char *reference)
{
    if (!sheet_goes_on(builder))
        return NULL;
    const char *path = sheet_find_picture(builder, place, reference);
    if (!path)
        path = loader_resolve(builder->loader, place, reference);
    return path ? measure(builder, path) : NULL;
}

const Image *sheet_main_image(SheetBuilder *builder, Place place, const char *reference)
{
    Diagnostics *diag = builder->loader->diag;
    const char *path = reference ? sheet_find_picture(builder, place, reference) : NULL;
    if (path)
        return measure(builder, path);

    path = sheet_find_own_picture(builder);
    if (path && reference)
        diag_warning(diag, place, "there is no image \"%s\", so %s is used; correct the name",
                     reference, path_name(path));
    if (path)
        return measure(builder, path);
    if (reference)
        return sheet_image(builder, place, reference);

    diag_error(diag, place,
               "the sheet has no image; name one with \"image\", or put a PNG, GIF, JPEG or BMP "
               "with the sheet's own name beside it");
    return NULL;
}

bool sheet_is_games_own(SheetBuilder *builder, const char *path)
{
    const Roots *roots = &builder->loader->roots;
    const char *folder = path_folder(&builder->scratch, path);
    const char *sprites =
        roots->count > 0 ? path_join(&builder->scratch, roots->folders[0], "sprites") : NULL;
    return folder && sprites && path_is_same(folder, sprites);
}

bool sheet_image_holds(const Image *image, Rect source)
{
    return source.x >= 0 && source.y >= 0 && source.x + source.width <= image->width &&
           source.y + source.height <= image->height;
}

bool sheet_frame_fits(SheetBuilder *builder, const FrameSpec *spec, const char *label)
{
    const Rect source = spec->source;
    const Image *image = spec->image;
    if (sheet_image_holds(image, source))
        return true;
    return diag_error(builder->loader->diag, spec->place,
                      "%s is outside its image: it covers %d,%d to %d,%d and %s is %dx%d; "
                      "correct the frame or enlarge the image",
                      label, source.x, source.y, source.x + source.width, source.y + source.height,
                      path_name(image->path), image->width, image->height);
}
