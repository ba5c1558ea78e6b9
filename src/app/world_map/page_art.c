#include "app/world_map/page_art.h"

#include <math.h>

#include "app/save/wardrobe.h"
#include "content/campaign/map_sprite.h"
#include "view/actors/robot_paint.h"

enum { MOST_GREYNESS = 45, WAKE_TICKS = 40, SPARKLE_TICKS = 50 };

typedef struct PageSprite {
    SheetArt art;
    int32_t animation;
    bool is_held; /* On its first frame. */
    bool is_new;  /* It starts at WAKE_TICKS. */
    bool appears;
    SDL_FPoint at;
} PageSprite;

static void order_sprite(PageArt *art, const Library *library, const MapPage *page,
                         const MapSprite *sprite, int32_t new_cores)
{
    const int32_t cores = progress_cores(&library->progress, &library->campaign, sprite->gate,
                                         library->shown_root, page);
    const bool has_started = cores >= sprite->gate.cores;
    MapSpriteSheet found;

    if (!map_sprite_load(&art->loader, page, sprite, &found) || (sprite->appears && !has_started))
        return;

    const Sheet *sheet = sheet_variant(&art->sprite_set, found.sheet, sprite->size, (Paint){0});
    if (!sheet)
        return;

    PageSprite *shown = &art->sprites[art->sprite_count++];
    *shown =
        (PageSprite){.animation = has_started ? found.animation : found.waiting,
                     .is_held = !has_started && !sprite->waiting,
                     .is_new = has_started && sprite->gate.cores > int_max(cores - new_cores, 0),
                     .appears = sprite->appears,
                     .at = {sprite->x, sprite->y}};
    sheet_art_order_one(&shown->art, &art->sprite_set, sheet, shown->animation);
}

/* A pack that repaints only ui/map means the whole map, so that takes each of the game's pages. */
static const char *image_of(Loader *loader, const MapPage *page)
{
    static const char *const extensions[] = {".png", NULL};
    const char *whole = loader_find(loader, "ui/map", extensions);

    if (!page || !page->image)
        return whole;
    if (whole && page->root == 0 && campaign_root_of(loader->roots, page->image, 0) == 0 &&
        campaign_root_of(loader->roots, whole, 0) > 0)
        return whole;
    return page->image;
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

static void order_robot(PageArt *art, const Library *library)
{
    const Sheet *sheet =
        sheet_load_named(&art->loader, (Place){library->roots.folders[0], 0}, "robot");

    sheet = sheet ? robot_painted(&art->sprite_set, library->roots, sheet,
                                  wardrobe_outfit(library).paint)
                  : NULL;
    if (sheet)
        sheet_art_order(&art->robot, &art->sprite_set, sheet, FACES_BOTH_WAYS);
}

static uint8_t greyness_of(const Library *library, const MapPage *page)
{
    const CoreGate gate = {page ? page->color_cores : 0, true};
    const int32_t cores =
        progress_cores(&library->progress, &library->campaign, gate, library->shown_root, page);

    return (uint8_t)(gate.cores > 0 && cores < gate.cores
                         ? MOST_GREYNESS * (gate.cores - cores) / gate.cores
                         : 0);
}

void page_art_bake(PageArt *art, App *app, const LayoutPage *page, int32_t new_cores)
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
        art->picture = sprite_set_order(
            &art->sprite_set, (SpriteOrder){image,
                                            {0, 0, image->width, image->height},
                                            .area = area_for(image),
                                            .greyness = greyness_of(library, page->source)});
    art->sprites = owner ? SPRITE_SET_NEW(&art->sprite_set, PageSprite, owner->sprite_count) : NULL;
    for (int32_t i = 0; art->sprites && i < owner->sprite_count; i++)
        order_sprite(art, library, owner, &owner->sprites[i], new_cores);
    order_robot(art, library);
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

static void draw_sparkles(const Ui *ui, SDL_FPoint at, float share)
{
    enum { SPARKLES = 8 };

    for (int32_t i = 0; i < SPARKLES && share > 0 && share < 1; i++) {
        const float angle = share + 6.2832F * (float)i / SPARKLES;

        sprite_draw_styled(ui->canvas, ui_icon_sprite(ui, "sparkle"),
                           at.x + 40 * sqrtf(share) * cosf(angle),
                           at.y + 40 * sqrtf(share) * sinf(angle),
                           (Style){.tint = color_faded(COLOR_GOLD, 2 - 2 * share)});
    }
}

/* Each is at its own point in a loop, so that they do not move as one. */
static void draw_sprite(const Ui *ui, const PageSprite *sprite, int32_t number, double ticks)
{
    const bool loops = sprite->art.sheet->set.animations[sprite->animation].end == ANIMATION_LOOP;
    const double age = sprite->is_new ? ticks - WAKE_TICKS : ticks + (loops ? 37 * number : 0);
    const float woken = sprite->is_new ? (float)age / SPARKLE_TICKS : 1;

    sprite_draw_styled(
        ui->canvas,
        sheet_art_at(&sprite->art, sprite->animation, sprite->is_held ? 0 : fmax(age, 0), 1),
        sprite->at.x, sprite->at.y,
        (Style){.tint = color_faded(COLOR_WHITE, sprite->appears ? woken : 1)});
    draw_sparkles(ui, sprite->at, woken);
}

void page_art_draw(const PageArt *art, const Ui *ui, double ticks)
{
    const Canvas *canvas = ui->canvas;

    canvas_fill(canvas, canvas_screen(canvas), COLOR_SLATE);
    sprite_draw_extended(canvas, art->picture, 0, 0);
    for (int32_t i = 0; i < art->sprite_count; i++)
        draw_sprite(ui, &art->sprites[i], i, ticks);
    if (art->is_dim)
        canvas_fill(canvas, canvas_screen(canvas), color_faded(COLOR_INK, 0.6F));
}
