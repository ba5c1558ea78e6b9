#include "app/world_map/page_art.h"

#include "content/campaign/map_sprite.h"

typedef struct PageSprite {
    SheetArt art;
    int32_t animation;
    bool is_held; /* On its first frame. */
    SDL_FPoint at;
} PageSprite;

/* A copy whose frames are `size` times as large. NULL when memory runs out. */
static const Sheet *resized(SpriteSet *sprite_set, const Sheet *sheet, float size)
{
    Sheet *copy = SPRITE_SET_NEW(sprite_set, Sheet, 1);
    const SheetFrame **animations =
        SPRITE_SET_NEW(sprite_set, const SheetFrame *, sheet->set.count);

    for (int32_t i = 0; copy && animations && i < sheet->set.count; i++) {
        const int32_t count = sheet->set.animations[i].step_count;
        SheetFrame *frames = SPRITE_SET_NEW(sprite_set, SheetFrame, count);

        for (int32_t step = 0; frames && step < count; step++) {
            const SheetFrame *old = &sheet->frames[i][step];

            frames[step] = (SheetFrame){old->image,      old->source,       old->left * size,
                                        old->top * size, old->width * size, old->height * size};
        }
        animations[i] = frames;
    }
    if (!copy || sprite_set->failed)
        return NULL;
    *copy = *sheet;
    copy->frames = animations;
    return copy;
}

static void order_sprite(PageArt *art, const Library *library, const MapPage *page,
                         const MapSprite *sprite)
{
    const bool has_started = progress_cores(&library->progress, &library->campaign, sprite->gate,
                                            library->shown_root, page) >= sprite->gate.cores;
    MapSpriteSheet found;

    if (!map_sprite_load(&art->loader, page, sprite, &found) || (sprite->appears && !has_started))
        return;

    const Sheet *sheet = resized(&art->sprite_set, found.sheet, sprite->size);
    if (!sheet)
        return;

    PageSprite *shown = &art->sprites[art->sprite_count++];
    *shown = (PageSprite){.animation = has_started ? found.animation : found.waiting,
                          .is_held = !has_started && !sprite->waiting,
                          .at = {sprite->x, sprite->y}};
    sheet_art_order_one(&shown->art, &art->sprite_set, sheet, shown->animation);
}

static const char *image_of(Loader *loader, const MapPage *page)
{
    static const char *const extensions[] = {".png", NULL};

    return page && page->image ? page->image : loader_find(loader, "ui/map", extensions);
}

/* Sprites belong to a picture. So a pack that repaints it loses them, and a page that uses another
 * page's picture and has no sprites gets that page's. NULL if there are none. */
static const MapPage *page_with_sprites(Loader *loader, const Campaign *campaign,
                                        const MapPage *page, const char *image)
{
    const int32_t root = campaign_root_of(loader->roots, image, 0);

    if (page && page->sprite_count > 0)
        return root <= page->root ? page : NULL;
    for (page = campaign->pages; page && root == 0; page = page->next) {
        const char *other = page->root == 0 ? image_of(loader, page) : NULL;

        if (other && text_equal(other, image))
            return page;
    }
    return NULL;
}

/* Markers are placed on a picture that is 800 wide from its top left corner, unless it has the
 * screen's margins as well. */
static Area area_for(const Image *image)
{
    Area area;

    if (ui_fills_screen(image, &area) && area.x == -SCREEN_MARGIN_X && area.y == -SCREEN_MARGIN_Y)
        return area;
    return (Area){0, 0, VIEW_WIDTH,
                  SDL_max(VIEW_WIDTH * (float)image->height / (float)image->width, 1)};
}

void page_art_bake(PageArt *art, App *app, const LayoutPage *page)
{
    const Library *library = &app->library;
    Diagnostics diag = {.stream = app->diag->stream};

    *art = (PageArt){{.canvas = &app->window.canvas, .diag = &diag}, .is_dim = page->has_extras};
    art->loader =
        (Loader){&art->sprite_set.arena, &diag, .roots = library->roots, .decode = image_decode};

    const char *path = image_of(&art->loader, page->source);
    const Image *image = path ? loader_image(&art->loader, path, 0) : NULL;
    const MapPage *owner =
        path ? page_with_sprites(&art->loader, &library->campaign, page->source, path)
             : page->source;

    if (image)
        art->picture = sprite_set_order_image(&art->sprite_set, image, area_for(image));
    art->sprites = owner ? SPRITE_SET_NEW(&art->sprite_set, PageSprite, owner->sprite_count) : NULL;
    for (int32_t i = 0; art->sprites && i < owner->sprite_count; i++)
        order_sprite(art, library, owner, &owner->sprites[i]);
    sheet_art_load(&art->robot, &art->sprite_set, &art->loader, "robot", FACES_BOTH_WAYS);
    /* After memory has run out, what was ordered is not whole. */
    if (art->sprite_set.failed) {
        art->sprite_count = 0;
        art->robot = (SheetArt){0};
    }
    sprite_set_bake(&art->sprite_set);
    if (diag.errors > 0)
        app_notice_failure(app, &diag);
    art->sprite_set.diag = art->loader.diag = app->diag;
}

void page_art_draw(const PageArt *art, const Canvas *canvas, double ticks)
{
    canvas_fill(canvas, canvas_screen(canvas), COLOR_SLATE);
    sprite_draw_extended(canvas, art->picture, 0, 0);
    for (int32_t i = 0; i < art->sprite_count; i++) {
        const PageSprite *sprite = &art->sprites[i];
        /* Each is at its own point in a loop, so that they do not move as one. */
        const bool loops =
            sprite->art.sheet->set.animations[sprite->animation].end == ANIMATION_LOOP;

        sprite_draw(canvas,
                    sheet_art_at(&sprite->art, sprite->animation,
                                 sprite->is_held ? 0 : ticks + (loops ? 37 * i : 0), 1),
                    sprite->at.x, sprite->at.y);
    }
    if (art->is_dim)
        canvas_fill(canvas, canvas_screen(canvas), color_faded(COLOR_INK, 0.6F));
}
