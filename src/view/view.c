#include "view/view.h"

#include <math.h>

#include "sim/moves/throw.h"
#include "view/actors/actor_art.h"
#include "view/actors/robot_art.h"
#include "view/actors/robot_paint.h"
#include "view/air/air_art.h"
#include "view/air/floe_art.h"
#include "view/air/forecast.h"
#include "view/ambience.h"
#include "view/backdrop_culling.h"
#include "view/barriers.h"
#include "view/boss_card.h"
#include "view/collapse_effects.h"
#include "view/event_effects.h"
#include "view/hud.h"
#include "view/lighting.h"
#include "view/move_effects.h"
#include "view/picture.h"
#include "view/shape_overlay.h"
#include "view/signs.h"
#include "view/talk_strip.h"
#include "view/trigger_effects.h"

static bool load_move_art(View *view, Loader *loader)
{
    return sheet_art_load(&view->move_effects, &view->sprite_set, loader, "move_effects",
                          FACES_BOTH_WAYS) &&
           sheet_art_load(&view->move_icons, &view->sprite_set, loader, "move_hud", FACES_RIGHT);
}

bool view_open(View *view, Canvas *canvas, Stage *stage, ViewOptions options)
{
    const Color dimmed = UINT32_C(0xff50546a);
    Loader *loader = &stage->loader;
    SpriteSet *sprite_set = &view->sprite_set;

    *view = (View){.canvas = canvas,
                   .stage = stage,
                   .options = options,
                   .sprite_set = {.canvas = canvas, .diag = loader->diag}};
    for (int32_t i = 0; i < stage->level.spawn_count; i++)
        view->nut_count += stage->level.spawns[i].kind == KIND_NUT;
    view->particles.effects = &view->effects;
    view->particles.move_effects = &view->move_effects;
    backdrop_art_order(&view->backdrop, sprite_set, &stage->backdrop,
                       options.dim_backdrop ? dimmed : COLOR_WHITE);
    scenery_art_order(&view->scenery, sprite_set, &stage->scenery, &stage->level,
                      stage->backdrop.light);
    for (int32_t kind = 0; kind < stage->level.kind_count; kind++) {
        const Sheet *sheet = stage->sheets[kind];

        if (sheet && kind == KIND_ROBOT)
            sheet = robot_painted(sprite_set, loader->roots, sheet, options.outfit.paint);
        if (sheet)
            sheet_art_order(&view->kind_art[kind], sprite_set, sheet, FACES_BOTH_WAYS);
    }
    worn_trail_order(&view->worn_trail, sprite_set, loader, &options.outfit.trail);
    boss_card_order(view);

    /* An assist can give the robot a rotor in a level that has none. */
    return (stage->sheets[KIND_ROTOR] || sheet_art_load(&view->kind_art[KIND_ROTOR], sprite_set,
                                                        loader, "rotor", FACES_RIGHT)) &&
           actor_art_load(view, loader) && trigger_effects_load(view, loader) &&
           lighting_open(view) &&
           sheet_art_load(&view->effects, sprite_set, loader, "effects", FACES_BOTH_WAYS) &&
           sheet_art_load(&view->shots, sprite_set, loader, "shots", FACES_BOTH_WAYS) &&
           (!stage->level.moves || load_move_art(view, loader)) &&
           ui_load_fonts(&view->ui, loader, options.language_packs) &&
           ui_load_icons(&view->ui, sprite_set, loader) && sprite_set_bake(sprite_set);
}

void view_close(View *view)
{
    ui_close(&view->ui);
    lighting_close(view);
    sprite_set_free(&view->sprite_set);
}

void view_idle(View *view)
{
    view->ticks++;
    view->gauge_flash = int_max(view->gauge_flash - 1, 0);
    view->shake = view->shake < 0.5F ? 0 : view->shake * 0.85F;
    view->squash = fabsf(view->squash) < 0.03F ? 0 : view->squash * 0.78F;
    particles_step(&view->particles);
    room_art_idle(&view->rooms);
}

static void watch_empty_throw(View *view, const World *world)
{
    const bool is_held = world->held & BUTTON_THROW;

    if (is_held && !view->was_throw_held && world->robot.rotor == 0 && !rotor_is_thrown(world))
        view->gauge_flash = GAUGE_FLASH_TICKS;
    view->was_throw_held = is_held;
}

static void carry_shots_on(View *view, const World *world)
{
    const Level *level = &view->stage->level;
    const Area picture = picture_area(view->canvas, level, world);
    Events sparks;

    if (picture.width <= VIEW_WIDTH && picture.height <= VIEW_HEIGHT) {
        view->strays.count = 0;
        return;
    }
    sparks.count = 0;
    stray_shots_tick(&view->strays, world, level, box_of_area(picture), &sparks);
    for (int32_t i = 0; i < sparks.count; i++)
        play_event_effects(view, world, &sparks.items[i], NULL);
}

void view_tick(View *view, const World *world, const Events *events, Sound *sound)
{
    view_idle(view);
    robot_motion_tick(&view->robot_motion, &view->stage->level, world, events);
    if (world->status != STATUS_COMPLETE)
        view->won_at = view->ticks;
    for (int32_t i = 0; events && i < events->count; i++)
        play_event_effects(view, world, &events->items[i], sound);
    carry_shots_on(view, world);
    view->fight_ticks = world->arena.left < world->arena.right ? view->fight_ticks + 1 : 0;
    ambience_tick(view, world, sound);
    trigger_effects_tick(view, world, events, sound);
    room_art_tick(&view->rooms, world, &view->stage->level, events);
    boss_card_tick(view, world, events);
    talk_tick(&view->talk, &view->ui, sound);
    talk_strip_tick(view, world);
    hud_tick(view, world);
    trails_record(&view->trails, world, &view->stage->level);
    if (view->stage->level.moves) {
        chain_counter_tick(&view->chain, world, events);
        stillness_tick(&view->stillness, world, &view->stage->level);
        watch_empty_throw(view, world);
        move_effects_tick(view, world, sound);
    } else {
        sound_loop(sound,
                   world->robot.gliding && world->status == STATUS_PLAYING ? "rotor_loop" : NULL);
    }
}

Frame view_frame(const View *view, const World *before, const World *now, float blend)
{
    return (Frame){&view->stage->level, before, now, blend, (double)view->ticks + blend};
}

/* Where the view's top left corner is in the level, before shake. */
static SDL_FPoint view_corner(const Frame *frame)
{
    return (SDL_FPoint){frame_between(frame, frame->before->camera.x, frame->now->camera.x),
                        frame_between(frame, frame->before->camera.y, frame->now->camera.y)};
}

/* While the camera moves with the robot, their positions are rounded together. Rounded separately,
 * the robot would flicker between two pixels of the screen. */
static float steady_x(const Canvas *canvas, const Frame *frame, float corner_x)
{
    const Fixed camera_moved = frame->now->camera.x - frame->before->camera.x;
    const Fixed robot_moved = frame->now->robot.body.x - frame->before->robot.body.x;
    const float robot = frame_feet(frame, &frame->before->robot.body, &frame->now->robot.body).x;

    if (camera_moved == 0 || int_abs(camera_moved - robot_moved) > FIXED_ONE / 2)
        return corner_x;
    return canvas_snap(canvas, robot) - canvas_snap(canvas, robot - corner_x);
}

static void aim_canvas(const View *view, const Frame *frame)
{
    const SDL_FPoint corner = view_corner(frame);
    const float shake = view->options.no_shake ? 0 : view->shake;
    const float x =
        steady_x(view->canvas, frame, corner.x) + shake * (float)sin(frame->ticks * 2.1);
    const float y = corner.y + shake * (float)cos(frame->ticks * 2.9);
    const SDL_FPoint aim = picture_corner(view->canvas, frame->level, (SDL_FPoint){x, y});

    canvas_look_at(view->canvas, aim.x, aim.y);
}

/* The software canvas is faster if it skips the parts that tiles will cover. */
static void draw_backdrop(const View *view, const Frame *frame)
{
    BackdropAreas visible;

    backdrop_find_visible(&visible, &view->scenery, view->canvas, frame->level);
    for (int32_t i = 0; i < visible.count; i++)
        backdrop_art_draw_part(&view->backdrop, view->canvas, frame, visible.areas[i],
                               view->options.no_flashes);
}

void view_draw_world(const View *view, const Frame *frame)
{
    Canvas *canvas = view->canvas;
    const Frame stopping = stillness_frame(&view->stillness, frame);

    aim_canvas(view, frame);
    draw_backdrop(view, &stopping);
    backdrop_art_draw_pits(&view->backdrop, canvas, frame);
    ambience_draw_rain(view, frame);
    air_art_draw(canvas, &stopping);
    if (frame->level->moves && !view->options.dim_backdrop)
        trails_draw_streaks(canvas, frame);
    actor_art_draw_looming(view, &stopping);
    scenery_art_draw(&view->scenery, canvas, &stopping, BEHIND_ROBOT);
    air_art_draw_auroras(canvas, &stopping);
    collapse_effects_draw(canvas, &stopping);
    if (!view->options.no_text && !lighting_is_on(frame->now))
        signs_draw(view, frame);
    trails_draw(&view->trails, &view->worn_trail, canvas, frame);
    actor_art_draw_all(view, &stopping);
    stillness_draw(&view->stillness, canvas, frame);
    /* With moves the robot flies through its own explosions, which must not hide it or a shot. */
    if (frame->level->moves)
        particles_draw(&view->particles, &view->ui, frame->blend);
    floe_art_draw(view, frame);
    forecast_draw(canvas, frame);
    move_effects_draw(view, frame);
    robot_art_draw(view, frame);
    actor_art_draw_shots(view, &stopping);
    scenery_art_draw(&view->scenery, canvas, &stopping, IN_FRONT_OF_ROBOT);
    if (!frame->level->moves)
        particles_draw(&view->particles, &view->ui, frame->blend);
    lighting_draw(view, frame);
    /* In the dark, a sign's words go over the light. */
    if (!view->options.no_text && lighting_is_on(frame->now))
        signs_draw(view, frame);
    trigger_effects_draw(view, &stopping);
    room_art_draw(&view->rooms, &view->ui, frame);
    barriers_draw(canvas, frame, view->fight_ticks);
    if (!view->options.no_text)
        chain_counter_draw(&view->chain, &view->ui, frame);
    if (view->options.shapes)
        shape_overlay_draw(canvas, frame);
}
