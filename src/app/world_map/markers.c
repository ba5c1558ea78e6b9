#include "app/world_map/markers.h"

#include <math.h>

#include "app/medal_names.h"

enum { DOT_SPACING = 12, MOST_PIPS = 5 };

static const Color plate_color = UINT32_C(0xff322d52);

static Area square_at(SDL_FPoint at, float radius)
{
    return area_grown((Area){roundf(at.x), roundf(at.y), 0, 0}, radius);
}

static void draw_disc(const Canvas *canvas, SDL_FPoint at, float radius, Color color)
{
    canvas_panel(canvas, square_at(at, radius + 2), CORNER_LIMIT, COLOR_INK);
    canvas_panel(canvas, square_at(at, radius), CORNER_LIMIT, color);
}

/* A disc with a shadow and a darker lower rim. */
static void draw_button(const Canvas *canvas, SDL_FPoint at, Color color)
{
    canvas_panel(canvas, square_at((SDL_FPoint){at.x, at.y + 3}, MARKER_RADIUS + 2), CORNER_LIMIT,
                 color_faded(COLOR_INK, 0.4F));
    draw_disc(canvas, at, MARKER_RADIUS, color_multiplied(color, UINT32_C(0xffa8a0c0)));
    canvas_panel(canvas, square_at((SDL_FPoint){at.x, at.y - 1}, MARKER_RADIUS - 2), CORNER_LIMIT,
                 color);
}

static void draw_ring(const Canvas *canvas, SDL_FPoint at, float radius, float turn, Color color)
{
    enum { DOTS = 10 };

    for (int32_t i = 0; i < DOTS; i++) {
        const float angle = turn + 6.2832F * (float)i / DOTS;
        const SDL_FPoint dot = {at.x + radius * cosf(angle), at.y + radius * sinf(angle)};

        canvas_panel(canvas, square_at(dot, 3), CORNER_LIMIT,
                     color_faded(COLOR_INK, (float)color_alpha(color) / 255));
        canvas_panel(canvas, square_at(dot, 2), CORNER_LIMIT, color);
    }
}

static void draw_padlock(const Canvas *canvas, SDL_FPoint at)
{
    const float x = roundf(at.x);
    const float y = roundf(at.y);

    canvas_panel(canvas, (Area){x - 5, y - 10, 10, 14}, 5, COLOR_MIST);
    canvas_panel(canvas, (Area){x - 3, y - 8, 6, 10}, 3, COLOR_SLATE);
    canvas_panel(canvas, (Area){x - 7, y - 3, 14, 10}, 2, COLOR_MIST);
    canvas_panel(canvas, (Area){x - 1, y, 2, 4}, 1, COLOR_INK);
}

/* How much of a new level's path has been drawn, from 0 to 1. */
static float opening_share(const MapMarker *marker, float ticks)
{
    return marker->is_new
               ? SDL_clamp((ticks - OPENING_START) / (OPENING_ARRIVAL - OPENING_START), 0, 1)
               : 1;
}

static void draw_path(const MapLayout *layout, const Canvas *canvas, const MapPath *path,
                      float ticks)
{
    const MapMarker *level = &layout->markers[path->level];
    const SDL_FPoint from = layout->markers[path->from].at;
    const SDL_FPoint to = layout->markers[path->to].at;
    const int32_t dots = (int32_t)(hypotf(to.x - from.x, to.y - from.y) / DOT_SPACING);
    const float lit = path->is_open ? opening_share(level, ticks) : 0;
    const bool is_secret = level->level->role == ROLE_SECRET;

    for (int32_t i = 1; i < dots; i++) {
        const float share = (float)i / (float)dots;
        const SDL_FPoint at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};

        if (share < lit && lit < 1 && lit - share < 0.2F)
            draw_disc(canvas, at, 4, COLOR_GOLD);
        else if (share < lit)
            draw_disc(canvas, at, 2, is_secret ? COLOR_GREEN : COLOR_WHITE);
        else if (!is_secret || !level->is_new)
            draw_disc(canvas, at, 1, COLOR_MIST);
    }
}

static Color color_of(const MapMarker *marker)
{
    static const Color waiting[ROLE_COUNT] = {COLOR_ORANGE, COLOR_GREEN, COLOR_PINK, COLOR_ORANGE};

    return marker->record.finished ? COLOR_CYAN : waiting[marker->level->role];
}

/* The cores that it has, and those that it needs. */
static void draw_gate(const Ui *ui, const MapMarker *marker)
{
    const char *text = TR_FORMAT("{1}/{2}", NUMBER_TEXT(marker->access.cores),
                                 NUMBER_TEXT(marker->level->gate.cores));
    const float width = ceilf(font_width(&ui->small, text)) + 34;
    const Area tag = {roundf(marker->at.x - width / 2), roundf(marker->at.y) + 19, width, 20};

    canvas_panel(ui->canvas, area_grown(tag, 2), 12, COLOR_INK);
    canvas_panel(ui->canvas, tag, 10, plate_color);
    ui_icon(ui, "core_full", tag.x + 12, tag.y + 10);
    font_draw(ui->canvas, &ui->small, tag.x + 26, tag.y + 10, ALIGN_LEFT, COLOR_GOLD, text);
}

static void draw_record(const Ui *ui, const MapMarker *marker)
{
    const LevelRecord *record = &marker->record;
    const SDL_FPoint at = marker->at;

    if (record_medal(*record) == MEDAL_BRONZE && has_only_par(record->times))
        font_draw(ui->canvas, &ui->small, at.x + 15, at.y - 13, ALIGN_CENTRE, COLOR_GOLD, "★");
    else
        ui_icon(ui, medal_icon(record_medal(*record), MEDAL_TINY, false), at.x + 19, at.y - 9);
    for (int32_t core = 0; core < record->core_count && record->core_count <= MOST_PIPS; core++)
        draw_disc(
            ui->canvas,
            (SDL_FPoint){at.x + 9 * ((float)core - (float)(record->core_count - 1) / 2), at.y + 20},
            3, record->cores >> core & 1 ? COLOR_GOLD : COLOR_SLATE);
}

static void draw_level(const Ui *ui, const MapMarker *marker, float ticks)
{
    const bool is_opening = opening_share(marker, ticks) < 1;
    const bool is_open = marker->access.access == ACCESS_OPEN && !is_opening;
    const float burst = (ticks - OPENING_ARRIVAL) / (OPENING_END - OPENING_ARRIVAL);
    const SDL_FPoint at = marker->at;

    if (is_opening && marker->level->role == ROLE_SECRET)
        return;
    if (marker->is_new && burst > 0 && burst < 1)
        draw_ring(ui->canvas, at, MARKER_RADIUS + 30 * sqrtf(burst), 0,
                  color_faded(COLOR_GOLD, 2 - 2 * burst));
    draw_button(ui->canvas, at, is_open ? color_of(marker) : COLOR_SLATE);
    if (marker->level->boss)
        ui_icon(ui, "boss", at.x, at.y);
    else if (is_open)
        font_draw_fitted(ui->canvas, &ui->small, at.x, at.y - 1, ALIGN_CENTRE, COLOR_WHITE,
                         marker->label, 2 * MARKER_RADIUS);
    else
        draw_padlock(ui->canvas, at);
    if (is_open)
        draw_record(ui, marker);
    else if (marker->level->gate.cores > 0)
        draw_gate(ui, marker);
}

static void draw_arrow(const Ui *ui, const MapMarker *marker, float ticks)
{
    const SDL_FPoint at = {marker->at.x +
                               (float)(marker->turn * marker->is_stop) * 2 * sinf(ticks / 10),
                           marker->at.y};

    draw_button(ui->canvas, at, marker->is_stop ? COLOR_GOLD : COLOR_SLATE);
    font_draw(ui->canvas, &ui->small, roundf(at.x), at.y - 1, ALIGN_CENTRE, COLOR_WHITE,
              marker->turn < 0 ? "←" : "→");
}

static void draw_workshop(const Ui *ui, const MapMarker *marker)
{
    draw_button(ui->canvas, marker->at, COLOR_GOLD);
    ui_icon(ui, "spanner", marker->at.x, marker->at.y - 1);
}

void markers_draw(const MapLayout *layout, const Ui *ui, int32_t selected, float ticks)
{
    const int32_t page = layout->markers[selected].page;

    /* Open paths go on top, where two share a stretch. */
    for (int32_t is_open = 0; is_open <= 1; is_open++) {
        for (const MapPath *path = layout->paths; path < layout->paths + layout->path_count;
             path++) {
            if (layout->markers[path->from].page == page && path->is_open == is_open)
                draw_path(layout, ui->canvas, path, ticks);
        }
    }
    draw_ring(ui->canvas, layout->markers[selected].at, MARKER_RADIUS + 8, ticks / 50, COLOR_GOLD);
    for (int32_t i = 0; i < layout->marker_count; i++) {
        const MapMarker *marker = &layout->markers[i];

        if (marker->page == page && marker_is_workshop(marker))
            draw_workshop(ui, marker);
        else if (marker->page == page)
            (marker->level ? draw_level : draw_arrow)(ui, marker, ticks);
    }
}
