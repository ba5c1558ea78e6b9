#include "view/export/overview.h"

#include <math.h>
#include <stdlib.h>

#include "gfx/resample.h"
#include "sim/actor.h"
#include "view/actors/actor_art.h"
#include "view/actors/robot_art.h"
#include "view/air/air_art.h"
#include "view/export/map_links.h"
#include "view/export/offscreen.h"
#include "view/shape_overlay.h"

static const float pixel_limit = 24e6F;

/* Parallax has no meaning across a whole level, so the backdrop is its sky's average colour. */
static Color sky_color(const Backdrop *backdrop, Diagnostics *diag)
{
    Color color = backdrop->pit;
    Pixels sky = {0};

    if (backdrop->layer_count > 0 && image_decode(diag, backdrop->layers[0].image, &sky))
        pixels_resample(&sky, (Rect){0, 0, sky.width, sky.height}, &(Pixels){1, 1, &color});
    free(sky.colors);
    return color | UINT32_C(0xff000000);
}

static void draw_guides(const Canvas *canvas, const Spawn *spawn)
{
    const int32_t lines = spawn->path_closed ? spawn->path_count : spawn->path_count - 1;

    if (kinds[spawn->kind]->flags & HAS_AREA)
        canvas_outline(canvas, area_of(spawn->area), COLOR_WHITE);
    for (int32_t i = 0; i < lines; i++) {
        const Point from = spawn->path[i];
        const Point to = spawn->path[(i + 1) % spawn->path_count];
        canvas_line(canvas, pixels_of(from.x), pixels_of(from.y), pixels_of(to.x), pixels_of(to.y),
                    COLOR_WHITE);
    }
}

/* Each is woken alone, in a copy of the world, so that it looks as it will in play. */
static void draw_spawn(const View *view, const World *world, int32_t index)
{
    const Level *level = &view->stage->level;
    const Spawn *spawn = &level->spawns[index];
    World alone = *world;
    Deck decks[DECK_LIMIT];
    Sim sim = {.world = &alone, .level = level, .decks = decks};
    const Frame frame = view_frame(view, &alone, &alone, 1);

    if (kinds[spawn->kind]->flags & IS_ZONE)
        return;
    alone.actor_count = 0;
    draw_guides(view->canvas, spawn);
    actor_art_draw(view, &frame,
                   actor_add(&sim, spawn->variant, (uint16_t)index, (Point){spawn->x, spawn->y}));
}

static void draw_level(View *view, const World *world, Diagnostics *diag)
{
    const Frame frame = view_frame(view, world, world, 1);
    const Canvas *canvas = view->canvas;

    view->scenery.has_parallax = false;
    canvas_fill(canvas, canvas_area(canvas), sky_color(&view->stage->backdrop, diag));
    backdrop_art_draw_pits(&view->backdrop, canvas, &frame);
    air_art_draw(canvas, &frame);
    scenery_art_draw(&view->scenery, canvas, &frame, BEHIND_ROBOT);
    air_art_draw_auroras(canvas, &frame);
    scenery_art_draw(&view->scenery, canvas, &frame, IN_FRONT_OF_ROBOT);
    shape_overlay_draw_terrain(canvas, &frame);
    for (int32_t i = 0; i < frame.level->spawn_count; i++)
        draw_spawn(view, world, i);
    robot_art_draw(view, &frame);
    map_links_draw(&view->ui, frame.level);
}

bool overview_paint(Stage *stage, const World *world, Diagnostics *diag, Pixels *pixels,
                    float *scale)
{
    Area size = area_of(level_bounds(&stage->level));

    *scale = 1;
    while (fmaxf(size.width, size.height) > IMAGE_SIDE_LIMIT ||
           size.width * size.height > pixel_limit) {
        size = (Area){0, 0, size.width / 2, size.height / 2};
        *scale /= 2;
    }

    Offscreen *offscreen =
        offscreen_open(stage, (int32_t)ceilf(size.width), (int32_t)ceilf(size.height), *scale);
    if (!offscreen)
        return false;
    draw_level(&offscreen->view, world, diag);

    const bool painted = canvas_read(&offscreen->canvas, pixels) ||
                         diag_out_of_memory(diag, (Place){stage->path, 0});
    offscreen_close(offscreen);
    return painted;
}
