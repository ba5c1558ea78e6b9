#include "view/view.h"

#include <math.h>

#include "view/actors/actor_art.h"
#include "view/actors/robot_art.h"
#include "view/ambience.h"
#include "view/backdrop_culling.h"
#include "view/event_effects.h"
#include "view/shape_overlay.h"
#include "view/signs.h"

bool view_open(View *view, Canvas *canvas, Stage *stage, ViewOptions options)
{
    const Color dimmed = UINT32_C(0xff50546a);
    Loader *loader = &stage->loader;
    Album *album = &view->album;

    *view = (View){.canvas = canvas,
                   .stage = stage,
                   .options = options,
                   .album = {.canvas = canvas, .diag = loader->diag}};
    view->particles.effects = &view->effects;
    backdrop_art_order(&view->backdrop, album, &stage->backdrop,
                       options.dim_backdrop ? dimmed : COLOR_WHITE);
    scenery_art_order(&view->scenery, album, &stage->scenery, stage->backdrop.light);
    for (int32_t kind = 0; kind < KIND_COUNT; kind++) {
        if (stage->sheets[kind])
            sheet_art_order(&view->cast[kind], album, stage->sheets[kind],
                            kinds[kind]->flags & IS_FIXTURE ? FACES_RIGHT : FACES_BOTH_WAYS);
    }

    /* An assist can give the robot a rotor in a level that has none. */
    return (stage->sheets[KIND_ROTOR] ||
            sheet_art_load(&view->cast[KIND_ROTOR], album, loader, "rotor", FACES_RIGHT)) &&
           sheet_art_load(&view->effects, album, loader, "effects", FACES_BOTH_WAYS) &&
           sheet_art_load(&view->shots, album, loader, "shots", FACES_BOTH_WAYS) &&
           ui_load(&view->ui, album, loader) && album_bake(album);
}

void view_close(View *view)
{
    album_free(&view->album);
}

void view_idle(View *view)
{
    view->ticks++;
    view->shake = view->shake < 0.5F ? 0 : view->shake * 0.85F;
    view->squash = fabsf(view->squash) < 0.03F ? 0 : view->squash * 0.78F;
    particles_step(&view->particles);
}

void view_tick(View *view, const World *world, const Events *events, Sound *sound)
{
    view_idle(view);
    if (world->status != STATUS_COMPLETE)
        view->won_at = view->ticks;
    for (int32_t i = 0; events && i < events->count; i++)
        react_to_event(view, world, &events->items[i], sound);
    ambience_tick(view, world, sound);
    sound_loop(sound,
               world->robot.gliding && world->status == STATUS_PLAYING ? "rotor_loop" : NULL);
}

Moment view_moment(const View *view, const World *before, const World *now, float blend)
{
    return (Moment){&view->stage->level, before, now, blend, (double)view->ticks + blend};
}

/* Where the view's top left corner is in the level, before shake. */
static SDL_FPoint view_corner(const Moment *moment)
{
    return (SDL_FPoint){moment_between(moment, moment->before->camera.x, moment->now->camera.x),
                        moment_between(moment, moment->before->camera.y, moment->now->camera.y)};
}

/* While the camera keeps pace with the robot, it is rounded together with it. Rounded apart, the
 * robot would flicker between two pixels of the screen. */
static float steady_x(const Canvas *canvas, const Moment *moment, float corner_x)
{
    const Fixed camera_moved = moment->now->camera.x - moment->before->camera.x;
    const Fixed robot_moved = moment->now->robot.body.x - moment->before->robot.body.x;
    const float robot =
        moment_feet(moment, &moment->before->robot.body, &moment->now->robot.body).x *
        canvas->scale;

    if (camera_moved == 0 || int_abs(camera_moved - robot_moved) > FIXED_ONE / 2)
        return corner_x;
    return (floorf(robot + 0.5F) - roundf(robot - corner_x * canvas->scale)) / canvas->scale;
}

static void aim_canvas(const View *view, const Moment *moment)
{
    const Area level = area_of(level_bounds(moment->level));
    const SDL_FPoint corner = view_corner(moment);
    const float shake = view->options.no_shake ? 0 : view->shake;
    const float x =
        steady_x(view->canvas, moment, corner.x) + shake * (float)sin(moment->ticks * 2.1);
    const float y = corner.y + shake * (float)cos(moment->ticks * 2.9);

    canvas_look_at(view->canvas, fmaxf(0, fminf(x, level.width - VIEW_WIDTH)),
                   fminf(fmaxf(y, 0), level.height - VIEW_HEIGHT));
}

/* Without a GPU, it pays to leave out what the tiles will hide. */
static void draw_backdrop(const View *view, const Moment *moment)
{
    Gaps gaps;

    gaps_find(&gaps, &view->scenery, view->canvas, moment->level);
    for (int32_t i = 0; i < gaps.count; i++)
        backdrop_art_draw_part(&view->backdrop, view->canvas, moment, gaps.areas[i]);
}

void view_draw_world(const View *view, const Moment *moment)
{
    Canvas *canvas = view->canvas;

    aim_canvas(view, moment);
    draw_backdrop(view, moment);
    backdrop_art_draw_pits(&view->backdrop, canvas, moment->level);
    ambience_draw_rain(view, moment);
    scenery_art_draw(&view->scenery, canvas, moment, BEHIND_ROBOT);
    if (!view->options.no_signs)
        signs_draw(view, moment);
    actor_art_draw_all(view, moment);
    robot_art_draw(view, moment);
    actor_art_draw_shots(view, moment);
    scenery_art_draw(&view->scenery, canvas, moment, BEFORE_ROBOT);
    particles_draw(&view->particles, &view->ui, moment->blend);
    if (view->options.shapes)
        shape_overlay_draw(canvas, moment);
}
