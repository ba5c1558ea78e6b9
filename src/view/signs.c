#include "view/signs.h"

#include <math.h>

#include "base/translate.h"
#include "sim/actor.h"
#include "view/lighting.h"
#include "view/sightline.h"
#include "view/talk_strip.h"

enum {
    TEXT_WIDTH = 330,
    PADDING = 12,
    HEIGHT_ABOVE = 190,
    SCREEN_MARGIN = 14,
    BELOW_HUD = 58,
    BELOW_TALK = 26, /* Clear of the speaker's name. */
    TAIL_DOTS = 4
};

typedef struct SignSearch {
    const Frame *frame;
    const Spawn *nearest;
} SignSearch;

static void consider(void *context, const Actor *fixture)
{
    SignSearch *search = context;
    const Spawn *spawn = actor_spawn(search->frame->level, fixture);
    const Fixed x = search->frame->now->robot.body.x;

    if (spawn->kind == KIND_SIGN && spawn->text &&
        (!search->nearest || int_abs(spawn->x - x) < int_abs(search->nearest->x - x)))
        search->nearest = spawn;
}

/* From the top of the picture. */
static float highest_top(const View *view, const World *world)
{
    const Area talk = talk_strip_area(view, world);

    if (talk.width == 0 || talk.y > VIEW_HEIGHT / 2.0F)
        return BELOW_HUD;
    return talk.y + talk.height + BELOW_TALK - canvas_screen(view->canvas).y;
}

void signs_draw(const View *view, const Frame *frame)
{
    SignSearch search = {frame, NULL};

    world_visit_fixtures(frame->now, frame->level, body_box(&frame->now->robot.body), consider,
                         &search);
    if (!search.nearest || frame->now->status == STATUS_COMPLETE)
        return;

    const Area seen = canvas_area(view->canvas);
    const Paragraph text = {&view->ui.small, tr(search.nearest->text), TEXT_WIDTH, ALIGN_CENTRE,
                            COLOR_WHITE};
    const Area size = ui_measure(&view->ui, &text);
    const float half = ceilf(size.width / 2) + PADDING;
    const float sign_x = pixels_of(search.nearest->x);
    const float sign_y = pixels_of(search.nearest->y);
    /* Higher than a jump, so that the robot does not cover it. */
    const float top = fmaxf(seen.y + highest_top(view, frame->now),
                            sign_y - HEIGHT_ABOVE - size.height - PADDING);
    const SDL_FPoint taken = view->options.top_left_taken;
    const float left = seen.x + SCREEN_MARGIN + (top < seen.y + taken.y ? taken.x : 0);
    const float x = fmaxf(left + half, fminf(sign_x, seen.x + seen.width - SCREEN_MARGIN - half));

    /* A tail of growing bubbles ties the text to its sign. */
    for (int32_t dot = 0; dot < TAIL_DOTS; dot++) {
        const float y = sign_y - 62 - 36 * (float)dot;
        const Area bubble = area_grown((Area){sign_x, y, 0, 0}, 2 + (float)dot);

        if (y < top + size.height)
            break;
        canvas_panel(view->canvas, area_grown(bubble, 2), CORNER_LIMIT, COLOR_INK);
        canvas_panel(view->canvas, bubble, CORNER_LIMIT, COLOR_MIST);
    }

    const Area plate = {x - half, top, 2 * half, size.height + PADDING};
    /* In the dark it is drawn over what moves too. */
    const int32_t hidden = lighting_is_on(frame->now)
                               ? sightline_all(frame->now, frame->level, plate, 0)
                               : sightline_terrain(frame->now, frame->level, plate);
    ui_plate_faded(&view->ui, plate, hidden > 0 ? 0.1F : 1);
    ui_write(&view->ui, &text, x, top + PADDING / 2.0F);
}
