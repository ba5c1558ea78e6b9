#include "view/lighting.h"

#include <math.h>

#include "gfx/light_map.h"
#include "sim/actor.h"
#include "sim/actors/scenery.h"
#include "sim/behaviour/interpreter.h"
#include "sim/behaviour/vocabulary.h"
#include "sim/ground.h"
#include "sim/moves/throw.h"
#include "sim/switches.h"

typedef struct Glow {
    float radius;
    Color color; /* Its alpha is its strength. */
} Glow;

#define WARM(strength) ((Color)(strength) << 24 | 0xffd08a)
#define COOL(strength) ((Color)(strength) << 24 | 0xc8f4ff)
#define HOSTILE(strength) ((Color)(strength) << 24 | 0xff9cc8)
#define MOLTEN(strength) ((Color)(strength) << 24 | 0xffb070)

static const Glow robot_glow = {190, 0xfffff4e0};
static const Glow shot_glow = {150, COOL(0xff)};
static const Glow thrown_rotor_glow = {340, WARM(0xff)};
static const Glow enemy_shot_glow = {80, HOSTILE(0xff)};
/* Enough to make out, so that nothing hurts unseen. */
static const Glow enemy_glow = {75, HOSTILE(0x80)};
static const Glow spike_glow = {44, HOSTILE(0x50)};
static const Glow molten_glow = {90, MOLTEN(0xd0)};

static const Glow kind_glows[KIND_COUNT] = {
    [KIND_EXIT] = {220, WARM(0xff)},       [KIND_CHECKPOINT] = {170, COOL(0xe0)},
    [KIND_SIGN] = {80, WARM(0xa0)},        [KIND_NUT] = {44, WARM(0xc0)},
    [KIND_BATTERY] = {70, COOL(0xe0)},     [KIND_CORE] = {140, COOL(0xff)},
    [KIND_SPREAD] = {70, WARM(0xe0)},      [KIND_PIERCING] = {70, COOL(0xe0)},
    [KIND_ROTOR] = {80, WARM(0xe0)},       [KIND_SPARK] = {170, WARM(0xff)},
    [KIND_SPAWNER] = {70, WARM(0xa0)},     [KIND_SWITCH] = {70, WARM(0xc0)},
    [KIND_CRANK] = {70, WARM(0xc0)},       [KIND_BOMB] = {80, HOSTILE(0xe0)},
    [KIND_BOMBLET] = {80, WARM(0xe0)},     [KIND_ZAPPER] = {120, HOSTILE(0xe0)},
    [KIND_CRUSHER] = {110, HOSTILE(0x70)}, [KIND_SLAG] = {110, MOLTEN(0xff)},
    [KIND_WAVE] = {110, MOLTEN(0xff)},     [KIND_TALKER] = {110, WARM(0xe0)},
    [KIND_WARP] = {110, COOL(0xc0)},
};

static const struct {
    const char *effect;
    Glow glow;
} effect_glows[] = {
    {"explosion", {330, WARM(0xff)}}, {"ring", {200, COOL(0xc0)}},   {"beam_in", {200, COOL(0xc0)}},
    {"pop", {160, WARM(0xd0)}},       {"strike", {220, WARM(0xe0)}}, {"impact", {150, COOL(0xe0)}},
    {"sparkle", {50, WARM(0xa0)}},    {"ember", {50, MOLTEN(0xa0)}}, {"grit", {60, WARM(0xb0)}},
};

bool lighting_open(View *view)
{
    const Level *level = &view->stage->level;

    for (int32_t i = 0; i < level->trigger_count && !view->light_map; i++) {
        if (level->triggers[i].sets[CHANNEL_LIGHT])
            view->light_map = SPRITE_SET_NEW(&view->sprite_set, LightMap, 1);
    }
    return !view->light_map || light_map_open(view->light_map, view->canvas) ||
           diag_error(view->sprite_set.diag, (Place){view->stage->path, 0},
                      "cannot make a texture for its light: %s", SDL_GetError());
}

void lighting_close(View *view)
{
    if (view->light_map)
        light_map_close(view->light_map);
    view->light_map = NULL;
}

static Color dimming_of(const World *world)
{
    const uint8_t *dimming = world->looks.dimming;

    return (Color)dimming[2] << 16 | (Color)dimming[1] << 8 | dimming[0];
}

bool lighting_is_on(const World *world)
{
    return dimming_of(world) != 0;
}

typedef struct Lighting {
    const View *view;
    const Frame *frame;
} Lighting;

static void shine(const Lighting *lighting, float x, float y, Glow glow)
{
    if (glow.radius > 0)
        light_map_add(lighting->view->light_map, x, y, glow.radius, glow.color);
}

/* What is as long as a wall of blades or a pool of metal shines from each of its cells in view. */
static void shine_along(const Lighting *lighting, Box box, Glow glow)
{
    const Box view = box_grown(world_view(lighting->frame->now), 3 * CELL, 3 * CELL);
    const CellRange cells =
        cells_of((Box){int_max(box.left, view.left), int_max(box.top, view.top),
                       int_min(box.right, view.right), int_min(box.bottom, view.bottom)});

    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++)
            shine(lighting, pixels_of(int_clamp(column * CELL + CELL / 2, box.left, box.right)),
                  pixels_of(int_clamp(row * CELL + CELL / 2, box.top, box.bottom)), glow);
    }
}

/* From 0 to 1. A lamp on a timed switch dies away as that runs down. */
static float lamp_power(const Frame *frame, const Spawn *control)
{
    if (!control)
        return 1;
    if (!world_has_bit(frame->now, control->bit))
        return 0;

    const int32_t left = switch_ticks_left(frame->now, (uint16_t)(control - frame->level->spawns));
    return left > 0 ? fminf((float)left / HURRY_TICKS, 1) : 1;
}

/* What the `glow` of its state asks for. The switch for flashes halves it. */
static Glow state_glow(const Lighting *lighting, const Actor *actor)
{
    const Level *level = lighting->frame->level;
    const State *state = behaviour_state(level, actor);
    Glow glow = {0, color_faded(COOL(0xff), lighting->view->options.no_flashes ? 0.5F : 1)};

    for (int32_t i = 0; state && i < state->actions.count; i++) {
        const Phrase *action = &state->actions.items[i];

        if (action->word->traits & GLOWS)
            glow.radius =
                pixels_of(operand_value(action->operands[SLOT_MAIN], actor_figures(level, actor)));
    }
    return glow;
}

static void light_actor(void *context, const Actor *actor)
{
    const Lighting *lighting = context;
    const Spawn *spawn = actor_spawn(lighting->frame->level, actor);
    const Area shape = area_of(actor_bounds(lighting->frame->level, actor));
    Glow glow = kind_glows[actor->kind];

    if (actor->hidden || (spawn && spawn->is_hidden))
        return;
    if (spawn && actor->kind == KIND_FLOOD) {
        shine_along(lighting,
                    (Box){spawn->area.left, actor->body.y, spawn->area.right, spawn->area.bottom},
                    molten_glow);
    } else if (spawn && actor->kind == KIND_SHREDDER) {
        shine_along(lighting,
                    (Box){actor->body.x - 1, spawn->area.top, actor->body.x, spawn->area.bottom},
                    enemy_glow);
    } else if (spawn && actor->kind == KIND_LAMP) {
        shine(lighting, pixels_of(spawn->x), pixels_of(midway(spawn->area.top, spawn->y)),
              (Glow){pixels_of(((const LampFigures *)spawn->figures)->radius),
                     color_faded(spawn->light | UINT32_C(0xff000000),
                                 lamp_power(lighting->frame, spawn->control))});
    } else if (kinds[actor->kind]->flags & IS_ENEMY) {
        glow = (Glow){fmaxf(enemy_glow.radius, shape.height), enemy_glow.color};
    }
    shine(lighting, pixels_of(actor->body.x), pixels_of(actor->body.y) - CELL_PIXELS / 2.0F, glow);
    shine(lighting, pixels_of(actor->body.x), pixels_of(actor->body.y) - shape.height / 2,
          state_glow(lighting, actor));
}

static void light_terrain(const Lighting *lighting)
{
    const Frame *frame = lighting->frame;
    const CellRange cells = cells_of(box_grown(world_view(frame->now), 2 * CELL, 2 * CELL));

    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const uint8_t flags = ground_at(frame->now, frame->level, column, row)->flags;

            if (flags & TERRAIN_HURTS)
                shine(lighting, ((float)column + 0.5F) * CELL_PIXELS,
                      ((float)row + 0.5F) * CELL_PIXELS,
                      flags & TERRAIN_KILLS ? molten_glow : spike_glow);
        }
    }
}

static void light_shot(const Lighting *lighting, const Shot *shot, Glow glow)
{
    shine(lighting, frame_between(lighting->frame, shot->x - shot->vx, shot->x),
          frame_between(lighting->frame, shot->y - shot->vy, shot->y), glow);
}

/* A burst dies away with its animation. The switch for flashes halves it. */
static void light_particle(const Lighting *lighting, const Particle *particle)
{
    const Animation *animation =
        &particle->art->sheet->set.animations[particle->animator.animation];
    const float left = particle->ticks_left < 0
                           ? 1 - (float)particle->animator.step / (float)animation->step_count
                           : fminf((float)particle->ticks_left / 16, 1);

    for (int32_t i = 0; i < COUNT_OF(effect_glows); i++) {
        const Glow glow = effect_glows[i].glow;

        if (text_equal(animation->name, effect_glows[i].effect))
            shine(lighting, particle->x, particle->y,
                  (Glow){glow.radius,
                         color_faded(glow.color,
                                     lighting->view->options.no_flashes ? left / 2 : left)});
    }
}

void lighting_draw(const View *view, const Frame *frame)
{
    const World *world = frame->now;
    const SDL_FPoint feet = frame_feet(frame, &frame->before->robot.body, &world->robot.body);
    Lighting lighting = {view, frame};

    if (!view->light_map || !lighting_is_on(world))
        return;
    light_map_begin(view->light_map, view->canvas, ~dimming_of(world));
    shine(&lighting, feet.x, feet.y - (float)world->robot.body.height / 2, robot_glow);
    light_terrain(&lighting);
    world_visit_fixtures(world, frame->level, box_grown(world_view(world), 6 * CELL, 6 * CELL),
                         light_actor, &lighting);
    for (int32_t i = 0; i < world->actor_count; i++)
        light_actor(&lighting, &world->actors[i]);
    for (int32_t i = 0; i < world->shots.count; i++)
        light_shot(&lighting, &world->shots.items[i], shot_glow);
    for (int32_t i = 0; i < world->enemy_shots.count; i++)
        light_shot(&lighting, &world->enemy_shots.items[i], enemy_shot_glow);
    if (rotor_is_thrown(world))
        light_shot(&lighting, &world->thrown.shot, thrown_rotor_glow);
    for (int32_t i = 0; i < view->particles.count; i++) {
        if (view->particles.items[i].points == 0)
            light_particle(&lighting, &view->particles.items[i]);
    }
    light_map_draw(view->light_map, view->canvas);
}
