#include "view/export/contact_sheet.h"

#include <math.h>

#include "base/rect.h"
#include "gfx/color.h"
#include "gfx/sprite_set.h"
#include "ui/font.h"

enum {
    PAGE_WIDTH = 1600, /* Longer rows wrap. */
    LEAST_PAGE_WIDTH = 640,
    GAP = 12,
    PADDING = 6,
    TITLE_HEIGHT = 30,
    CAPTION_HEIGHT = 20,
    LEAST_CELL_WIDTH = 84, /* Room for a caption. */
    SMALL_FRAME = 96,      /* Art that is smaller than this is enlarged. */
    PIVOT_ARM = 6,
    CHECKER_SIZE = 8,
    LABEL_SIZE = 320
};

#define LIGHT_SQUARE_COLOR UINT32_C(0xffc8cdd8)
#define DARK_SQUARE_COLOR UINT32_C(0xffb4bac8)
#define FRAME_COLOR UINT32_C(0xff8a91a6)
#define SHAPE_COLOR UINT32_C(0xff00c24e)
#define USUAL_BOX_COLOR UINT32_C(0xffe8175d)
#define PIVOT_COLOR UINT32_C(0xff0050ff)

/* Where one step goes on the page. */
typedef struct Cell {
    int32_t animation, step;
    Rect area;
    int32_t pivot_x, pivot_y;
    const Sprite *sprite;
} Cell;

typedef struct Page {
    const Sheet *sheet;
    Box usual_box;
    double zoom; /* Page pixels to a world pixel. */
    Cell *cells;
    int32_t cell_count;
    int32_t width, height;
    Canvas canvas;      /* In page pixels. */
    Typeface *typeface; /* NULL without the game's font. */
} Page;

static const SheetFrame *frame_of(const Page *page, const Cell *cell)
{
    return &page->sheet->frames[cell->animation][cell->step];
}

static const AnimationStep *step_of(const Page *page, const Cell *cell)
{
    return &page->sheet->set.animations[cell->animation].steps[cell->step];
}

static Box frame_box(const SheetFrame *frame)
{
    return (Box){(Fixed)lroundf(frame->left * FIXED_ONE), (Fixed)lroundf(frame->top * FIXED_ONE),
                 (Fixed)lroundf((frame->left + frame->width) * FIXED_ONE),
                 (Fixed)lroundf((frame->top + frame->height) * FIXED_ONE)};
}

static Box shape_box(const Page *page, const Shape *shape)
{
    return shape->kind == SHAPE_UNSET ? page->usual_box : shape->box;
}

/* Clamped so that sums cannot overflow. A length that is clamped still fits no page. */
static int32_t zoomed(const Page *page, Fixed length)
{
    const double limit = 2.0 * IMAGE_SIDE_LIMIT;
    return (int32_t)floor(fmax(-limit, fmin(length * page->zoom / FIXED_ONE, limit)) + 0.5);
}

static Rect page_rect(const Page *page, const Cell *cell, Box box)
{
    const int32_t left = zoomed(page, box.left);
    const int32_t top = zoomed(page, box.top);
    return (Rect){cell->pivot_x + left, cell->pivot_y + top, zoomed(page, box.right) - left,
                  zoomed(page, box.bottom) - top};
}

/* The finest art appears pixel for pixel, and small art at a whole multiple of that. */
static double natural_zoom(const Page *page)
{
    double scale = 0;
    double largest = 0;
    for (int32_t i = 0; i < page->cell_count; i++) {
        const SheetFrame *frame = frame_of(page, &page->cells[i]);
        scale = fmax(scale, frame->source.width / (double)frame->width);
        largest = fmax(largest, fmaxf(frame->width, frame->height));
    }
    return scale * fmax(1, floor(SMALL_FRAME / (largest * scale)));
}

/* All of an animation's cells have one size and one pivot, so that its steps can be compared. */
static Cell model_cell(const Page *page, const Cell *cells, int32_t count)
{
    Box bounds = {0};
    for (int32_t i = 0; i < count; i++) {
        bounds = box_union(bounds, frame_box(frame_of(page, &cells[i])));
        bounds = box_union(bounds, shape_box(page, &step_of(page, &cells[i])->shape));
    }
    const Rect inner = page_rect(page, &(Cell){0}, bounds);
    const int32_t width = int_max(inner.width + 2 * PADDING, LEAST_CELL_WIDTH);
    return (Cell){.area = {0, 0, width, inner.height + 2 * PADDING},
                  .pivot_x = (width - inner.width) / 2 - inner.x,
                  .pivot_y = PADDING - inner.y};
}

/* Places an animation's cells under what is there already, and enlarges the page to hold them. */
static void lay_out_row(Page *page, Cell *cells, int32_t count)
{
    const Cell model = model_cell(page, cells, count);
    const int32_t columns = int_max((PAGE_WIDTH - GAP) / (model.area.width + GAP), 1);
    const int32_t top = page->height + TITLE_HEIGHT;
    const int32_t line_height = model.area.height + 2 * CAPTION_HEIGHT;
    for (int32_t i = 0; i < count && page->height <= IMAGE_SIDE_LIMIT; i++) {
        Cell *cell = &cells[i];
        cell->area = model.area;
        cell->area.x = GAP + i % columns * (model.area.width + GAP);
        cell->area.y = top + i / columns * line_height;
        cell->pivot_x = cell->area.x + model.pivot_x;
        cell->pivot_y = cell->area.y + model.pivot_y;
        page->width = int_max(page->width, cell->area.x + cell->area.width + GAP);
        page->height = cell->area.y + line_height;
    }
}

/* Returns whether the page is within an image's limits. */
static bool lay_out(Page *page)
{
    page->width = LEAST_PAGE_WIDTH;
    page->height = GAP + CAPTION_HEIGHT + GAP;
    Cell *cells = page->cells;
    for (int32_t i = 0; i < page->sheet->set.count; i++) {
        lay_out_row(page, cells, page->sheet->set.animations[i].step_count);
        cells += page->sheet->set.animations[i].step_count;
    }
    return page->width <= IMAGE_SIDE_LIMIT && page->height <= IMAGE_SIDE_LIMIT &&
           page->width * page->height <= IMAGE_PIXEL_LIMIT;
}

static bool shrink_to_fit(Page *page)
{
    page->zoom = natural_zoom(page);
    for (int32_t halvings = 0; halvings < 10; halvings++) {
        if (lay_out(page))
            return true;
        page->zoom /= 2;
    }
    return false;
}

static bool list_cells(Page *page, Arena *arena)
{
    const AnimationSet *set = &page->sheet->set;
    int32_t count = 0;
    for (int32_t i = 0; i < set->count; i++)
        count += set->animations[i].step_count;
    page->cells = ARENA_NEW(arena, Cell, count);
    for (int32_t i = 0; page->cells && i < set->count; i++) {
        for (int32_t step = 0; step < set->animations[i].step_count; step++)
            page->cells[page->cell_count++] = (Cell){.animation = i, .step = step};
    }
    return page->cells != NULL;
}

static Area area_of_rect(Rect rect)
{
    return (Area){(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height};
}

static void fill(const Page *page, Rect rect, Color color)
{
    canvas_fill(&page->canvas, area_of_rect(rect), color);
}

static void draw_checkerboard(const Page *page, Rect rect)
{
    for (int32_t y = 0; y < rect.height; y += CHECKER_SIZE) {
        for (int32_t x = 0; x < rect.width; x += CHECKER_SIZE)
            fill(page,
                 rect_overlap(rect, (Rect){rect.x + x, rect.y + y, CHECKER_SIZE, CHECKER_SIZE}),
                 (x + y) / CHECKER_SIZE % 2 ? DARK_SQUARE_COLOR : LIGHT_SQUARE_COLOR);
    }
}

static void draw_mask(const Page *page, Rect rect, const Shape *shape)
{
    const int64_t width = fixed_floor(shape->box.right) - fixed_floor(shape->box.left);
    const int64_t height = fixed_floor(shape->box.bottom) - fixed_floor(shape->box.top);
    for (int32_t y = 0; y < rect.height; y++) {
        for (int32_t x = 0; x < rect.width; x++) {
            if (shape->mask[y * height / rect.height * width + x * width / rect.width])
                fill(page, (Rect){rect.x + x, rect.y + y, 1, 1}, color_faded(SHAPE_COLOR, 0.5F));
        }
    }
}

static void draw_shape(const Page *page, const Cell *cell)
{
    const Shape *shape = &step_of(page, cell)->shape;
    const Rect rect = page_rect(page, cell, shape_box(page, shape));
    const Color color = shape->kind == SHAPE_UNSET ? USUAL_BOX_COLOR : SHAPE_COLOR;
    if (shape->kind == SHAPE_MASK) {
        draw_mask(page, rect, shape);
    } else if (rect.width > 0) {
        fill(page, rect, color_faded(color, 0.125F));
        canvas_outline(&page->canvas, area_of_rect(rect), color);
        canvas_outline(&page->canvas, area_grown(area_of_rect(rect), -1), color);
    }
}

static void draw_step(const Page *page, const Cell *cell)
{
    const Rect frame = page_rect(page, cell, frame_box(frame_of(page, cell)));
    const int32_t x = cell->pivot_x;
    const int32_t y = cell->pivot_y;
    draw_checkerboard(page, cell->area);
    canvas_outline(&page->canvas, area_of_rect(frame), FRAME_COLOR);
    sprite_draw(&page->canvas, cell->sprite, (float)x, (float)y);
    draw_shape(page, cell);
    fill(page, (Rect){x - PIVOT_ARM, y - 1, 2 * PIVOT_ARM, 2}, PIVOT_COLOR);
    fill(page, (Rect){x - 1, y - PIVOT_ARM, 2, 2 * PIVOT_ARM}, PIVOT_COLOR);
}

/* Text that is wider than `rect` ends in an ellipsis. */
static void draw_label(const Page *page, int32_t line_height, Rect rect, const char *text)
{
    const Font *font = &(Font){page->typeface, (float)line_height / 2};
    const Area area = area_of_rect(rect);
    if (page->typeface)
        font_draw(&page->canvas, font, area.x, area.y + area.height / 2, ALIGN_LEFT, COLOR_WHITE,
                  font_shorten(font, text, area.width, (char[LABEL_SIZE]){0}, LABEL_SIZE));
}

static void draw_title(const Page *page, const Cell *first)
{
    const Animation *animations = page->sheet->set.animations;
    const Animation *animation = &animations[first->animation];
    static const char *const endings[] = {
        [ANIMATION_HOLD] = "holds", [ANIMATION_LOOP] = "loops", [ANIMATION_CHAIN] = "then "};
    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "%s:  %.0f ms, %s%s", animation->name,
             (double)animation->duration / TIME_PER_MILLISECOND, endings[animation->end],
             animation->end == ANIMATION_CHAIN ? animations[animation->next].name : "");
    const Rect rect = {GAP, first->area.y - TITLE_HEIGHT, page->width - GAP, TITLE_HEIGHT};
    draw_label(page, TITLE_HEIGHT, rect, text);
}

static void draw_caption(const Page *page, const Cell *cell)
{
    const AnimationStep *step = step_of(page, cell);
    Rect rect = {cell->area.x, cell->area.y + cell->area.height, cell->area.width + GAP,
                 CAPTION_HEIGHT};
    char text[32];
    snprintf(text, sizeof text, "%d: %.0f ms", cell->step,
             (double)step->duration / TIME_PER_MILLISECOND);
    draw_label(page, CAPTION_HEIGHT, rect, text);
    rect.y += CAPTION_HEIGHT - 4;
    draw_label(page, CAPTION_HEIGHT, rect, step->event ? step->event : "");
}

static void draw_legend(const Page *page)
{
    static const struct {
        Color color;
        const char *meaning;
    } keys[] = {{PIVOT_COLOR, "pivot"},
                {SHAPE_COLOR, "shape"},
                {USUAL_BOX_COLOR, "usual box"},
                {FRAME_COLOR, "frame"}};
    const int32_t width = LEAST_PAGE_WIDTH / (COUNT_OF(keys) + 1);
    for (int32_t i = 0; i < COUNT_OF(keys) && page->typeface; i++) {
        const int32_t x = GAP + i * width;
        fill(page, (Rect){x, GAP + 4, GAP, GAP}, keys[i].color);
        draw_label(page, CAPTION_HEIGHT, (Rect){x + GAP + PADDING, GAP, width, CAPTION_HEIGHT},
                   keys[i].meaning);
    }
}

static void draw_page(const Page *page)
{
    fill(page, (Rect){0, 0, page->width, page->height}, COLOR_INK);
    draw_legend(page);
    for (int32_t i = 0; i < page->cell_count; i++) {
        const Cell *cell = &page->cells[i];
        if (cell->step == 0)
            draw_title(page, cell);
        draw_step(page, cell);
        draw_caption(page, cell);
    }
}

static bool load_sprites(Page *page, SpriteSet *sprite_set, Loader *loader)
{
    for (int32_t i = 0; i < page->cell_count; i++) {
        const SheetFrame *frame = frame_of(page, &page->cells[i]);
        const Area area = area_of_rect(page_rect(page, &(Cell){0}, frame_box(frame)));
        page->cells[i].sprite =
            sprite_set_order(sprite_set, (SpriteOrder){frame->image, frame->source, .area = area});
    }
    page->typeface = typeface_exists(loader) ? typeface_open(loader, NULL) : NULL;
    return sprite_set_bake(sprite_set);
}

bool contact_sheet_paint(Loader *loader, const Sheet *sheet, Box usual_box, Pixels *pixels)
{
    const Place place = {sheet->path, 0};
    Page page = {.sheet = sheet, .usual_box = usual_box};
    *pixels = (Pixels){0};
    if (!list_cells(&page, loader->arena))
        return diag_out_of_memory(loader->diag, place);
    if (!shrink_to_fit(&page))
        return diag_error(loader->diag, place,
                          "its %d steps do not fit in one picture; split the sheet",
                          page.cell_count);

    SpriteSet sprite_set = {.canvas = &page.canvas, .diag = loader->diag};
    bool is_drawn = canvas_open_in_memory(&page.canvas, page.width, page.height, 1)
                        ? load_sprites(&page, &sprite_set, loader)
                        : diag_out_of_memory(loader->diag, place);
    if (is_drawn) {
        draw_page(&page);
        is_drawn = canvas_read(&page.canvas, pixels) || diag_out_of_memory(loader->diag, place);
    }
    typeface_close(page.typeface);
    sprite_set_free(&sprite_set);
    canvas_close(&page.canvas);
    return is_drawn;
}
