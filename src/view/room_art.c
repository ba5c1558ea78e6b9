#include "view/room_art.h"

#include <math.h>

#include "base/translate.h"
#include "sim/rooms.h"

enum { OPENING_TICKS = 24, FADE_TICKS = 16 };

void room_art_tick(RoomArt *art, const World *world, const Level *level, const Events *events)
{
    const Spawn *room = room_of_robot(world, level);

    if (room != art->room)
        *art = (RoomArt){room, art->room, world->tick > 1 ? OPENING_TICKS : 0, art->fade_ticks};
    for (int32_t i = 0; events && i < events->count; i++) {
        if (events->items[i].type == EVENT_WARP)
            art->fade_ticks = FADE_TICKS;
        if (events->items[i].type == EVENT_WARP || events->items[i].type == EVENT_RESPAWN)
            art->opening_ticks = 0;
    }
}

void room_art_idle(RoomArt *art)
{
    art->opening_ticks = int_max(art->opening_ticks - 1, 0);
    art->fade_ticks = int_max(art->fade_ticks - 1, 0);
}

/* The edges of what shows, within the picture. */
typedef struct Edges {
    float left, top, right, bottom;
} Edges;

static Edges edges_of(const Spawn *room, Area seen)
{
    const Edges all = {seen.x, seen.y, seen.x + seen.width, seen.y + seen.height};

    if (!room)
        return all;

    const Area area = area_of(room->area);
    return (Edges){fmaxf(area.x, all.left), area.y <= 0 ? all.top : fmaxf(area.y, all.top),
                   fminf(area.x + area.width, all.right), fminf(area.y + area.height, all.bottom)};
}

static void draw_beyond(const RoomArt *art, const Canvas *canvas, const Frame *frame)
{
    const Area seen = area_grown(canvas_area(canvas), 1);
    const Spawn *room = room_of_robot(frame->now, frame->level);
    const float left = room == art->room ? fmaxf((float)art->opening_ticks - frame->blend, 0) : 0;
    const float old = left * left / (OPENING_TICKS * OPENING_TICKS);
    const Edges from = edges_of(art->room_before, seen);
    const Edges to = edges_of(room, seen);
    const Edges at = {to.left + (from.left - to.left) * old, to.top + (from.top - to.top) * old,
                      to.right + (from.right - to.right) * old,
                      to.bottom + (from.bottom - to.bottom) * old};
    const Area sides[] = {{seen.x, seen.y, at.left - seen.x, seen.height},
                          {at.right, seen.y, seen.x + seen.width - at.right, seen.height},
                          {seen.x, seen.y, seen.width, at.top - seen.y},
                          {seen.x, at.bottom, seen.width, seen.y + seen.height - at.bottom}};

    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        canvas_fill(canvas, sides[i], COLOR_INK);
}

/* Over the robot, since a warp may be any size. */
static void draw_prompt(const Ui *ui, const Frame *frame)
{
    enum { ABOVE = 132, PADDING = 8 };
    /* Translators: shown in a doorway. {up} is a key. */
    const Paragraph text = {&ui->small, tr("{up} Go through"), VIEW_WIDTH, ALIGN_CENTRE,
                            COLOR_WHITE};
    const Area size = ui_measure(ui, &text);
    const Area seen = canvas_area(ui->canvas);
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, &frame->now->robot.body);
    const float half = ceilf(size.width / 2) + PADDING;
    const float x =
        fmaxf(seen.x + half + PADDING, fminf(feet.x, seen.x + seen.width - half - PADDING));
    const float top = feet.y - ABOVE < seen.y + PADDING ? feet.y + PADDING : feet.y - ABOVE;

    ui_plate(ui, (Area){x - half, top, 2 * half, size.height + 4});
    ui_write(ui, &text, x, top + 1);
}

void room_art_draw(const RoomArt *art, const Ui *ui, const Frame *frame)
{
    if (frame->level->room_count > 0)
        draw_beyond(art, ui->canvas, frame);
    if (art->fade_ticks > 0)
        canvas_fill(
            ui->canvas, area_grown(canvas_area(ui->canvas), 1),
            color_faded(COLOR_INK, ((float)art->fade_ticks + 1 - frame->blend) / FADE_TICKS));
    else if (warp_at_robot(frame->now, frame->level))
        draw_prompt(ui, frame);
}
