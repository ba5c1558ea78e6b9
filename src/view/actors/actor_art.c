#include "view/actors/actor_art.h"

#include "content/kind/kind_file.h"
#include "sim/actor.h"
#include "sim/actors/zapper.h"
#include "sim/behaviour/interpreter.h"
#include "sim/ground.h"
#include "sim/shots.h"
#include "view/actors/actor_painter.h"

/* Room for the largest fixture's picture beyond its shape. */
enum { FIXTURE_MARGIN = 3 * CELL };

bool actor_art_load(View *view, Loader *loader)
{
    return !(view->stage->level.moves & MOVES_THROW) ||
           sheet_art_load(&view->throw_mark, &view->sprite_set, loader, "throw_mark", FACES_RIGHT);
}

static void draw_beam(const ActorPainter *painter, const ZapperHead *head, SDL_FPoint at)
{
    const Canvas *canvas = painter->view->canvas;
    const bool is_firing = painter->actor->state == ZAPPER_FIRING;
    const Sprite *beam = sheet_art_named(painter->art, head->points_down ? "beam_down" : "beam",
                                         painter->frame->ticks);
    /* The warning is a dashed line that runs the way the beam will. */
    const float run =
        is_firing ? CELL_PIXELS / 2.0F : (float)(painter->view->ticks * 2 % CELL_PIXELS);
    const Area seen = canvas_area(canvas);
    const float length = head->points_down ? seen.y + seen.height - at.y : at.x - seen.x;

    for (int32_t along = 0; (float)along < length + CELL_PIXELS; along += CELL_PIXELS) {
        const float x = at.x - (head->points_down ? 0 : (float)along + run);
        const float y = at.y + (head->points_down ? (float)along + run : 0);
        const Area dash =
            head->points_down ? (Area){x - 1, y, 3, 22} : (Area){x - 22, y - 1, 22, 3};

        if (is_firing) {
            sprite_draw(canvas, beam, x, y);
        } else {
            canvas_fill(canvas, area_grown(dash, 1), COLOR_INK);
            canvas_fill(canvas, dash, COLOR_PINK);
        }
    }
}

static void draw_zapper(const ActorPainter *painter)
{
    const Frame *frame = painter->frame;
    const KindData *data = &frame->level->kind_data[painter->actor->variant];
    ZapperHead heads[2];
    ZapperHead before[2];
    const int32_t count = zapper_heads(frame->now, frame->level, painter->actor, heads);

    zapper_heads(frame->before, frame->level, painter->before, before);
    for (int32_t i = 0; i < count; i++) {
        const SDL_FPoint at =
            i == 0 ? painter->feet
                   : (SDL_FPoint){frame_between(frame, before[i].place.x, heads[i].place.x),
                                  frame_between(frame, before[i].place.y, heads[i].place.y)};

        if (painter->actor->state >= ZAPPER_WARNING)
            draw_beam(painter, &heads[i], at);
        sprite_draw(painter->view->canvas,
                    sheet_art_step(painter->art, data->roles[heads[i].role],
                                   painter->actor->animator.step, -1),
                    at.x, at.y);
    }
}

/* From back to front, so that a machine never hides an enemy, nor a track its neighbour's deck. */
typedef enum Layer {
    LAYER_FAR,
    LAYER_LOOMING,
    LAYER_BEHIND_TILES,
    LAYER_BACK,
    LAYER_MACHINES,
    LAYER_ENEMIES,
    LAYER_FRONT,
    LAYER_COUNT
} Layer;

typedef struct KindDrawing {
    void (*draw)(const ActorPainter *painter); /* In place of the plain frame. */
    void (*back)(const ActorPainter *painter); /* On the layer behind everything. */
    bool is_in_front;
} KindDrawing;

static void draw_nothing(const ActorPainter *painter)
{
    (void)painter;
}

static const KindDrawing drawings[KIND_COUNT] = {
    [KIND_ZAPPER] = {.draw = draw_zapper, .is_in_front = true},
    [KIND_FAN] = {.draw = draw_nothing, .back = draw_fan},
    [KIND_VENT] = {.draw = draw_nothing, .back = draw_vent},
    [KIND_PLATFORM] = {.draw = draw_deck, .back = draw_platform_track},
    [KIND_LIFT] = {.draw = draw_deck, .back = draw_lift_track},
    [KIND_HOIST] = {.draw = draw_hoist, .back = draw_hoist_rail},
    [KIND_CRUSHER] = {.draw = draw_crusher},
    [KIND_DOOR] = {.draw = draw_door},
    [KIND_GUST] = {.draw = draw_gust, .is_in_front = true},
    [KIND_DECK] = {.draw = draw_deck},
    [KIND_SHREDDER] = {.draw = draw_shredder, .is_in_front = true},
    [KIND_PRESS] = {.draw = draw_press},
    [KIND_SLAB] = {.draw = draw_slab},
    [KIND_SLAG] = {.is_in_front = true},
    [KIND_BOLT] = {.draw = draw_bolt, .is_in_front = true},
    [KIND_KING] = {.draw = draw_king},
    [KIND_GIANT] = {.draw = painter_draw_boss},
    [KIND_DATA_ENEMY] = {.draw = draw_data_kind},
    [KIND_DATA_FLYER] = {.draw = draw_data_kind},
    [KIND_DATA_BOSS] = {.draw = draw_data_kind},
    [KIND_ROTOR] = {.draw = draw_loose_rotor},
    [KIND_HELIBOY] = {.draw = draw_heliboy},
    [KIND_DIVER] = {.draw = draw_diver},
    [KIND_BOMBER] = {.draw = draw_bomber},
    [KIND_CHECKPOINT] = {.back = draw_checkpoint_gate},
    [KIND_ROPE] = {.draw = draw_rope, .back = draw_rope_chains},
    [KIND_CRANK] = {.draw = draw_crank},
    [KIND_SHIELDER] = {.draw = draw_shielder},
    [KIND_TALKER] = {.draw = draw_talker},
    [KIND_WARP] = {.draw = draw_warp},
    [KIND_DEBRIS] = {.draw = draw_debris, .back = draw_debris_arc},
    [KIND_FLOOD] = {.draw = draw_flood, .is_in_front = true},
};

static Layer layer_of(const Level *level, const Actor *actor)
{
    const KindId kind = (KindId)actor->kind;

    if (behaviour_is_far(level, actor))
        return LAYER_FAR;
    if (behaviour_traits(level, actor) & LOOMS)
        return LAYER_LOOMING;
    if (kind == KIND_DATA_BOSS && actor_definition(level, actor)->file->looms)
        return LAYER_BEHIND_TILES;
    if (drawings[kind].is_in_front)
        return LAYER_FRONT;
    return kinds[kind]->flags & IS_ENEMY ? LAYER_ENEMIES : LAYER_MACHINES;
}

static void draw_on_layer(const View *view, const Frame *frame, const Actor *actor, Layer layer)
{
    const KindDrawing *drawing = &drawings[actor->kind];
    void (*draw)(const ActorPainter *painter) = layer == LAYER_BACK ? drawing->back : NULL;

    if (layer == layer_of(frame->level, actor))
        draw = drawing->draw ? drawing->draw : painter_draw_plain;
    if (!draw || actor->hidden ||
        (draw == painter_draw_plain && !view->kind_art[actor->variant].sheet))
        return;

    const Actor *found = actor_find(frame->before, actor->id);
    /* A world that has started afresh gives the same ids to other actors. */
    const bool is_same = found && found->variant == actor->variant && found->spawn == actor->spawn;
    const Actor *before = is_same && !found->hidden ? found : actor;
    draw(&(ActorPainter){view, frame, actor, before, &view->kind_art[actor->variant],
                         frame_feet(frame, &before->body, &actor->body)});
}

void actor_art_draw(const View *view, const Frame *frame, const Actor *actor)
{
    for (Layer layer = LAYER_FAR; layer < LAYER_COUNT; layer++)
        draw_on_layer(view, frame, actor, layer);
}

static void draw_layer(const View *view, const Frame *frame, Layer layer)
{
    for (int32_t i = 0; i < frame->now->actor_count; i++)
        draw_on_layer(view, frame, &frame->now->actors[i], layer);
}

typedef struct FixturePass {
    const View *view;
    const Frame *frame;
} FixturePass;

static void draw_fixture(void *context, const Actor *fixture)
{
    const FixturePass *pass = context;
    const Frame *frame = pass->frame;
    const TerrainInfo *around = ground_at(frame->now, frame->level, cell_of(fixture->body.x),
                                          cell_of(fixture->body.y - CELL / 2));

    /* A fixture inside a crate is hidden until the crate breaks. */
    if (!(around->flags & TERRAIN_BREAKS))
        actor_art_draw(pass->view, frame, fixture);
}

void actor_art_draw_looming(const View *view, const Frame *frame)
{
    for (Layer layer = LAYER_FAR; layer <= LAYER_BEHIND_TILES; layer++)
        draw_layer(view, frame, layer);
}

void actor_art_draw_all(const View *view, const Frame *frame)
{
    const World *world = frame->now;

    draw_layer(view, frame, LAYER_BACK);
    world_visit_fixtures(
        world, frame->level,
        box_grown(box_of_area(canvas_area(view->canvas)), FIXTURE_MARGIN, FIXTURE_MARGIN),
        draw_fixture, &(FixturePass){view, frame});
    for (Layer layer = LAYER_MACHINES; layer < LAYER_COUNT; layer++)
        draw_layer(view, frame, layer);
}

static void draw_shot(const View *view, const Frame *frame, const Shot *shot, bool is_enemys,
                      float opacity)
{
    static const char *const looks[GUN_COUNT][2] = {
        [GUN_PLAIN] = {"robot", "robot_up"},
        [GUN_SPREAD] = {"spread", "spread"},
        [GUN_PIERCING] = {"piercing", "piercing_up"},
    };
    const int32_t animation = sheet_art_find(
        &view->shots, is_enemys ? "enemy" : looks[frame->now->now.gun][shot_is_upright(shot)]);

    sprite_draw_styled(
        view->canvas, sheet_art_at(&view->shots, animation, frame->ticks, shot->vx < 0 ? -1 : 1),
        frame_between(frame, shot->x - shot->vx - frame->before->robot.drift.x, shot->x),
        frame_between(frame, shot->y - shot->vy - frame->before->robot.drift.y, shot->y),
        (Style){.tint = color_faded(COLOR_WHITE, opacity)});
}

void actor_art_draw_shots(const View *view, const Frame *frame)
{
    const World *world = frame->now;
    const StrayShots *strays = &view->strays;

    if (world->status == STATUS_COMPLETE)
        return;
    for (int32_t i = 0; i < world->shots.count; i++)
        draw_shot(view, frame, &world->shots.items[i], false, 1);
    for (int32_t i = 0; i < world->enemy_shots.count; i++)
        draw_shot(view, frame, &world->enemy_shots.items[i], true, 1);
    for (int32_t i = 0; strays->tick == world->tick && i < strays->count; i++)
        draw_shot(view, frame, &strays->items[i].shot, strays->items[i].is_enemys,
                  (float)strays->items[i].strength / STRAY_FADE_TICKS);
}
