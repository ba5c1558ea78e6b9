#include "view/actors/actor_art.h"

#include "sim/actor.h"
#include "sim/actors/zapper.h"
#include "sim/bosses/boss.h"
#include "sim/ground.h"
#include "sim/shots.h"
#include "view/actors/actor_painter.h"

/* Room for the largest fixture's picture beyond its shape. */
enum { FIXTURE_MARGIN = 3 * CELL };

void portrait_draw_frame(const Portrait *portrait, float x, float y)
{
    const Actor *actor = portrait->actor;
    const bool is_hit = actor->flash_ticks > 1 && !portrait->view->options.no_flashes;
    /* Under steady fire, something as large as a boss would strobe. It only blushes. */
    const bool blushes = is_hit && (kinds[actor->kind]->flags & IS_BOSS);
    const Color blush = UINT32_C(0xffffc8b4);
    const Style style = {.tint = blushes ? blush : 0, .flash = is_hit && !blushes};

    sprite_draw_styled(portrait->view->canvas,
                       sheet_art_step(portrait->art, actor->animator.animation,
                                      actor->animator.step, actor->facing),
                       x, y, style);
}

void portrait_draw_named(const Portrait *portrait, const char *name, float x, float y)
{
    const SheetArt *art = portrait->art;

    sprite_draw(portrait->view->canvas,
                sheet_art_at(art, sheet_art_find(art, name), portrait->moment->ticks,
                             portrait->actor->facing),
                x, y);
}

void portrait_draw_plain(const Portrait *portrait)
{
    portrait_draw_frame(portrait, portrait->feet.x, portrait->feet.y);
    portrait_draw_named(portrait, "overlay", portrait->feet.x, portrait->feet.y);
}

void portrait_draw_boss(const Portrait *portrait)
{
    static const char *const damage[BOSS_PHASES] = {"", "damage1", "damage2"};

    portrait_draw_plain(portrait);
    portrait_draw_named(portrait, damage[boss_phase(portrait->moment->level, portrait->actor)],
                        portrait->feet.x, portrait->feet.y);
}

static void draw_beam(const Portrait *portrait, const ZapperHead *head, SDL_FPoint at)
{
    const Canvas *canvas = portrait->view->canvas;
    const bool is_firing = portrait->actor->state == ZAPPER_FIRING;
    const Sprite *beam = sheet_art_named(portrait->art, head->points_down ? "beam_down" : "beam",
                                         portrait->moment->ticks);
    /* The warning is a dashed line that runs the way the beam will. */
    const float run =
        is_firing ? CELL_PIXELS / 2.0F : (float)(portrait->view->ticks * 2 % CELL_PIXELS);

    for (int32_t along = 0; along < VIEW_WIDTH; along += CELL_PIXELS) {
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

static void draw_zapper(const Portrait *portrait)
{
    const Moment *moment = portrait->moment;
    const Cast *cast = &moment->level->cast[KIND_ZAPPER];
    ZapperHead heads[2];
    ZapperHead before[2];
    const int32_t count = zapper_heads(moment->now, moment->level, portrait->actor, heads);

    zapper_heads(moment->before, moment->level, portrait->before, before);
    for (int32_t i = 0; i < count; i++) {
        const SDL_FPoint at =
            i == 0 ? portrait->feet
                   : (SDL_FPoint){moment_between(moment, before[i].place.x, heads[i].place.x),
                                  moment_between(moment, before[i].place.y, heads[i].place.y)};

        if (portrait->actor->state >= ZAPPER_WARNING)
            draw_beam(portrait, &heads[i], at);
        sprite_draw(portrait->view->canvas,
                    sheet_art_step(portrait->art, cast->roles[heads[i].role],
                                   portrait->actor->animator.step, -1),
                    at.x, at.y);
    }
}

/* From back to front, so that a machine never hides an enemy, nor a track its neighbour's deck. */
typedef enum Layer { LAYER_BACK, LAYER_MACHINES, LAYER_ENEMIES, LAYER_FRONT, LAYER_COUNT } Layer;

typedef struct Painter {
    void (*draw)(const Portrait *portrait); /* In place of the plain frame. */
    void (*back)(const Portrait *portrait); /* On the layer behind everything. */
    bool is_in_front;
} Painter;

static void draw_nothing(const Portrait *portrait)
{
    (void)portrait;
}

static const Painter painters[KIND_COUNT] = {
    [KIND_ZAPPER] = {.draw = draw_zapper, .is_in_front = true},
    [KIND_FAN] = {.draw = draw_nothing, .back = draw_fan},
    [KIND_VENT] = {.draw = draw_nothing, .back = draw_vent},
    [KIND_PLATFORM] = {.draw = draw_deck, .back = draw_platform_track},
    [KIND_LIFT] = {.draw = draw_deck, .back = draw_lift_track},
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
    [KIND_GIANT] = {.draw = portrait_draw_boss},
};

static Layer layer_of(KindId kind)
{
    if (painters[kind].is_in_front)
        return LAYER_FRONT;
    return kinds[kind]->flags & IS_ENEMY ? LAYER_ENEMIES : LAYER_MACHINES;
}

static void draw_on_layer(const View *view, const Moment *moment, const Actor *actor, Layer layer)
{
    const Painter *painter = &painters[actor->kind];
    void (*draw)(const Portrait *portrait) = layer == LAYER_BACK ? painter->back : NULL;

    if (layer == layer_of((KindId)actor->kind))
        draw = painter->draw ? painter->draw : portrait_draw_plain;
    if (!draw || actor->hidden || (draw == portrait_draw_plain && !view->cast[actor->kind].sheet))
        return;

    const Actor *found = actor_find(moment->before, actor->id);
    const Actor *before = found && !found->hidden ? found : actor;
    draw(&(Portrait){view, moment, actor, before, &view->cast[actor->kind],
                     moment_feet(moment, &before->body, &actor->body)});
}

void actor_art_draw(const View *view, const Moment *moment, const Actor *actor)
{
    for (Layer layer = LAYER_BACK; layer < LAYER_COUNT; layer++)
        draw_on_layer(view, moment, actor, layer);
}

static void draw_layer(const View *view, const Moment *moment, Layer layer)
{
    for (int32_t i = 0; i < moment->now->actor_count; i++)
        draw_on_layer(view, moment, &moment->now->actors[i], layer);
}

typedef struct FixturePass {
    const View *view;
    const Moment *moment;
} FixturePass;

static void draw_fixture(void *context, const Actor *fixture)
{
    const FixturePass *pass = context;
    const Moment *moment = pass->moment;
    const TerrainInfo *around = ground_at(moment->now, moment->level, cell_of(fixture->body.x),
                                          cell_of(fixture->body.y - CELL / 2));

    /* One that is inside a crate stays a secret until the crate breaks. */
    if (!(around->flags & TERRAIN_BREAKS))
        actor_art_draw(pass->view, moment, fixture);
}

void actor_art_draw_all(const View *view, const Moment *moment)
{
    const World *world = moment->now;

    draw_layer(view, moment, LAYER_BACK);
    world_visit_fixtures(world, moment->level,
                         box_grown(world_view(world), FIXTURE_MARGIN, FIXTURE_MARGIN), draw_fixture,
                         &(FixturePass){view, moment});
    for (Layer layer = LAYER_MACHINES; layer < LAYER_COUNT; layer++)
        draw_layer(view, moment, layer);
}

static void draw_shot(const View *view, const Moment *moment, const Shot *shot, const char *name)
{
    const int32_t animation = sheet_art_find(&view->shots, name);

    sprite_draw(view->canvas,
                sheet_art_at(&view->shots, animation, moment->ticks, shot->vx < 0 ? -1 : 1),
                moment_between(moment, shot->x - shot->vx, shot->x),
                moment_between(moment, shot->y - shot->vy, shot->y));
}

void actor_art_draw_shots(const View *view, const Moment *moment)
{
    static const char *const looks[GUN_COUNT][2] = {
        [GUN_PLAIN] = {"robot", "robot_up"},
        [GUN_SPREAD] = {"spread", "spread"},
        [GUN_PIERCING] = {"piercing", "piercing_up"},
    };
    const World *world = moment->now;

    if (world->status == STATUS_COMPLETE)
        return;
    for (int32_t i = 0; i < world->shots.count; i++) {
        const Shot *shot = &world->shots.items[i];
        draw_shot(view, moment, shot, looks[world->now.gun][shot_is_upright(shot)]);
    }
    for (int32_t i = 0; i < world->enemy_shots.count; i++)
        draw_shot(view, moment, &world->enemy_shots.items[i], "enemy");
}
