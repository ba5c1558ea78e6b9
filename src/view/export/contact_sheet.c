#include "view/export/contact_sheet.h"

#include <math.h>
#include <stdlib.h>

#include "view/export/contact_sheet_paint.h"

enum {
    PAGE_WIDTH = 1600, /* Longer rows wrap. */
    LEAST_PAGE_WIDTH = 640,
    GAP = 12,
    PADDING = 6,
    TITLE_HEIGHT = 30,
    CAPTION_HEIGHT = 20,
    LEAST_CELL_WIDTH = 84, /* Room for a caption. */
    SMALL_FRAME = 96,      /* Art that is smaller than this is enlarged. */
    PIVOT_ARM = 6
};

#define PAGE_COLOR UINT32_C(0xff1f1b33)
#define FRAME_COLOR UINT32_C(0xff8a91a6)
#define SHAPE_COLOR UINT32_C(0xff00c24e)
#define USUAL_BOX_COLOR UINT32_C(0xffe8175d)
#define PIVOT_COLOR UINT32_C(0xff0050ff)

/* Where one step goes on the page. */
typedef struct Cell {
    int32_t animation, step;
    Rect area;
    int32_t pivot_x, pivot_y;
    bool has_picture;
} Cell;

typedef struct Page {
    const Sheet *sheet;
    Box usual_box;
    double zoom; /* Page pixels to a world pixel. */
    Cell *cells;
    int32_t cell_count;
    Pixels pixels;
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

/* Held to a size that is far too large for a page, but safe to add up. */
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

/* Every cell of an animation is alike, so that its pivots line up. */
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
    const int32_t top = page->pixels.height + TITLE_HEIGHT;
    const int32_t line_height = model.area.height + 2 * CAPTION_HEIGHT;
    for (int32_t i = 0; i < count && page->pixels.height <= IMAGE_SIDE_LIMIT; i++) {
        Cell *cell = &cells[i];
        cell->area = model.area;
        cell->area.x = GAP + i % columns * (model.area.width + GAP);
        cell->area.y = top + i / columns * line_height;
        cell->pivot_x = cell->area.x + model.pivot_x;
        cell->pivot_y = cell->area.y + model.pivot_y;
        page->pixels.width = int_max(page->pixels.width, cell->area.x + cell->area.width + GAP);
        page->pixels.height = cell->area.y + line_height;
    }
}

/* Returns whether the page is within an image's limits. */
static bool lay_out(Page *page)
{
    page->pixels = (Pixels){.width = LEAST_PAGE_WIDTH, .height = GAP + CAPTION_HEIGHT + GAP};
    Cell *cells = page->cells;
    for (int32_t i = 0; i < page->sheet->set.count; i++) {
        lay_out_row(page, cells, page->sheet->set.animations[i].step_count);
        cells += page->sheet->set.animations[i].step_count;
    }
    return page->pixels.width <= IMAGE_SIDE_LIMIT && page->pixels.height <= IMAGE_SIDE_LIMIT &&
           page->pixels.width * page->pixels.height <= IMAGE_PIXEL_LIMIT;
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

/* Paints every step that comes from this image, so that each image is decoded once. */
static bool paint_pictures(Page *page, Diagnostics *diag, const Image *image)
{
    Pixels picture;
    if (!image_decode(diag, image, &picture))
        return false;
    for (int32_t i = 0; i < page->cell_count; i++) {
        Cell *cell = &page->cells[i];
        const SheetFrame *frame = frame_of(page, cell);
        if (frame->image != image)
            continue;
        const Rect area = page_rect(page, cell, frame_box(frame));
        paint_checkerboard(&page->pixels, cell->area);
        paint_outline(&page->pixels, area, FRAME_COLOR);
        paint_picture(&page->pixels, area, &picture, frame->source);
        cell->has_picture = true;
    }
    free(picture.colors);
    return true;
}

static void paint_mask(Page *page, Rect area, const Shape *shape)
{
    const int64_t width = fixed_floor(shape->box.right) - fixed_floor(shape->box.left);
    const int64_t height = fixed_floor(shape->box.bottom) - fixed_floor(shape->box.top);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            if (shape->mask[y * height / area.height * width + x * width / area.width])
                paint_fill(&page->pixels, (Rect){area.x + x, area.y + y, 1, 1},
                           SHAPE_COLOR & 0x80ffffff);
        }
    }
}

static void paint_marks(Page *page, const Cell *cell)
{
    const Shape *shape = &step_of(page, cell)->shape;
    const Rect area = page_rect(page, cell, shape_box(page, shape));
    const Color color = shape->kind == SHAPE_UNSET ? USUAL_BOX_COLOR : SHAPE_COLOR;
    if (shape->kind == SHAPE_MASK) {
        paint_mask(page, area, shape);
    } else if (area.width > 0) {
        paint_fill(&page->pixels, area, color & 0x20ffffff);
        paint_outline(&page->pixels, area, color);
        paint_outline(&page->pixels,
                      (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, color);
    }
    const int32_t x = cell->pivot_x;
    const int32_t y = cell->pivot_y;
    paint_fill(&page->pixels, (Rect){x - PIVOT_ARM, y - 1, 2 * PIVOT_ARM, 2}, PIVOT_COLOR);
    paint_fill(&page->pixels, (Rect){x - 1, y - PIVOT_ARM, 2, 2 * PIVOT_ARM}, PIVOT_COLOR);
}

static void paint_title(Page *page, const Pixels *font, const Cell *first)
{
    const Animation *animations = page->sheet->set.animations;
    const Animation *animation = &animations[first->animation];
    static const char *const endings[] = {
        [ANIMATION_HOLD] = "holds", [ANIMATION_LOOP] = "loops", [ANIMATION_CHAIN] = "then "};
    char text[320];
    snprintf(text, sizeof text, "%s:  %.0f ms, %s%s", animation->name,
             (double)animation->duration / TIME_PER_MILLISECOND, endings[animation->end],
             animation->end == ANIMATION_CHAIN ? animations[animation->next].name : "");
    const Rect area = {GAP, first->area.y - TITLE_HEIGHT, page->pixels.width - GAP, TITLE_HEIGHT};
    paint_text(&page->pixels, area, font, text);
}

static void paint_caption(Page *page, const Pixels *font, const Cell *cell)
{
    const AnimationStep *step = step_of(page, cell);
    Rect area = {cell->area.x, cell->area.y + cell->area.height, cell->area.width + GAP,
                 CAPTION_HEIGHT};
    char text[32];
    snprintf(text, sizeof text, "%d: %.0f ms", cell->step,
             (double)step->duration / TIME_PER_MILLISECOND);
    paint_text(&page->pixels, area, font, text);
    area.y += CAPTION_HEIGHT - 4;
    paint_text(&page->pixels, area, font, step->event ? step->event : "");
}

static void paint_legend(Page *page, const Pixels *font)
{
    static const struct {
        Color color;
        const char *meaning;
    } keys[] = {{PIVOT_COLOR, "pivot"},
                {SHAPE_COLOR, "shape"},
                {USUAL_BOX_COLOR, "usual box"},
                {FRAME_COLOR, "frame"}};
    const int32_t width = LEAST_PAGE_WIDTH / (COUNT_OF(keys) + 1);
    for (int32_t i = 0; i < COUNT_OF(keys) && font->colors; i++) {
        const int32_t x = GAP + i * width;
        paint_fill(&page->pixels, (Rect){x, GAP + 4, GAP, GAP}, keys[i].color);
        paint_text(&page->pixels, (Rect){x + GAP + PADDING, GAP, width, CAPTION_HEIGHT}, font,
                   keys[i].meaning);
    }
}

static bool paint_page(Page *page, Loader *loader)
{
    paint_fill(&page->pixels, (Rect){0, 0, page->pixels.width, page->pixels.height}, PAGE_COLOR);
    for (int32_t i = 0; i < page->cell_count; i++) {
        const Cell *cell = &page->cells[i];
        if (!cell->has_picture && !paint_pictures(page, loader->diag, frame_of(page, cell)->image))
            return false;
    }
    const Pixels font = paint_load_font(loader);
    paint_legend(page, &font);
    for (int32_t i = 0; i < page->cell_count; i++) {
        const Cell *cell = &page->cells[i];
        if (cell->step == 0)
            paint_title(page, &font, cell);
        paint_marks(page, cell);
        paint_caption(page, &font, cell);
    }
    free(font.colors);
    return true;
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

    page.pixels.colors =
        calloc((size_t)page.pixels.width * (size_t)page.pixels.height, sizeof(Color));
    if (!page.pixels.colors)
        return diag_out_of_memory(loader->diag, place);
    if (!paint_page(&page, loader)) {
        free(page.pixels.colors);
        return false;
    }
    *pixels = page.pixels;
    return true;
}
