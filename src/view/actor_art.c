#include "view/actor_art.h"

#include "sim/actor.h"
#include "sim/actors/zapper.h"
#include "sim/ground.h"
#include "sim/shots.h"

/* Room for the largest fixture's picture beyond its shape. */
enum { FIXTURE_MARGIN = 3 * CELL };

/* One actor on its way to the canvas. */
typedef struct Portrait {
    const View *view;
    const Moment *moment;
    const Actor *actor, *before;
    const SheetArt *art;
    SDL_FPoint feet;
} Portrait;

static void draw_plain(const Portrait *portrait)
{
    const Actor *actor = portrait->actor;
    const SheetArt *art = portrait->art;
    const Canvas *canvas = portrait->view->canvas;

    sprite_draw_styled(
        canvas, sheet_art_step(art, actor->animator.animation, actor->animator.step, actor->facing),
        portrait->feet.x, portrait->feet.y,
        (Style){.flash = actor->flash_ticks > 1 && !portrait->view->options.no_flashes});
    sprite_draw(
        canvas,
        sheet_art_at(art, sheet_art_find(art, "overlay"), portrait->moment->ticks, actor->facing),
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
        is_firing ? CELL_PIXELS / 2 : (float)(portrait->view->ticks * 2 % CELL_PIXELS);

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

/* The kinds that are more than one frame at their feet. */
static void (*const painters[KIND_COUNT])(const Portrait *portrait) = {
    [KIND_ZAPPER] = draw_zapper,
};

void actor_art_draw(const View *view, const Moment *moment, const Actor *actor)
{
    const Actor *found = actor_find(moment->before, actor->id);
    const Actor *before = found && !found->hidden ? found : actor;
    const Portrait portrait = {view,
                               moment,
                               actor,
                               before,
                               &view->cast[actor->kind],
                               moment_feet(moment, &before->body, &actor->body)};

    if (!actor->hidden && portrait.art->sheet)
        (painters[actor->kind] ? painters[actor->kind] : draw_plain)(&portrait);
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

    world_visit_fixtures(world, moment->level,
                         box_grown(world_view(world), FIXTURE_MARGIN, FIXTURE_MARGIN), draw_fixture,
                         &(FixturePass){view, moment});

    /* Enemies last, so that a machine never hides one. */
    for (uint32_t enemies = 0; enemies <= IS_ENEMY; enemies += IS_ENEMY) {
        for (int32_t i = 0; i < world->actor_count; i++) {
            if ((kinds[world->actors[i].kind]->flags & IS_ENEMY) == enemies)
                actor_art_draw(view, moment, &world->actors[i]);
        }
    }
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
    const World *world = moment->now;

    if (world->status == STATUS_COMPLETE)
        return;
    for (int32_t i = 0; i < world->shots.count; i++) {
        const Shot *shot = &world->shots.items[i];
        const char *straight = shot_is_upright(shot) ? "robot_up" : "robot";
        draw_shot(view, moment, shot, world->now.gun == GUN_SPREAD ? "spread" : straight);
    }
    for (int32_t i = 0; i < world->enemy_shots.count; i++)
        draw_shot(view, moment, &world->enemy_shots.items[i], "enemy");
}
