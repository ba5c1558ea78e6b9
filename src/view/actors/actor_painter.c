#include "view/actors/actor_painter.h"

#include "gfx/puppet.h"
#include "sim/behaviour/interpreter.h"

/* A downed flyer that will come back, and has no animation of its own for that. */
static bool is_away_in_plain_sight(const ActorPainter *painter)
{
    const Actor *actor = painter->actor;
    const AnimationSet *set = &painter->frame->level->kind_data[actor->variant].set;

    return (kinds[actor->kind]->flags & (OUTLIVES_BIT | IS_ENEMY)) == (OUTLIVES_BIT | IS_ENEMY) &&
           actor->health == 0 && animator_step(&actor->animator, set)->shape.kind != SHAPE_NONE;
}

/* A boss fades in, since the place where it starts may be in the picture. */
static float opacity_of(const ActorPainter *painter)
{
    enum { FADE_TICKS = 12 };
    const uint32_t ticks = painter->view->fight_ticks;
    const Actor *boss = ticks > 0 && ticks < FADE_TICKS ? boss_in_fight(painter->frame->now) : NULL;

    if (is_away_in_plain_sight(painter))
        return 0.25F;
    return boss && boss->id == painter->actor->id && boss->state == BOSS_ENTERING
               ? (float)ticks / FADE_TICKS
               : 1;
}

Style painter_style(const ActorPainter *painter)
{
    const Actor *actor = painter->actor;
    const bool blinks =
        (behaviour_traits(painter->frame->level, actor) & WARNS) && painter->view->ticks % 18 < 3;
    const bool is_hit = (actor->flash_ticks > 1 || blinks) && !painter->view->options.no_flashes;
    /* A boss is tinted instead, because something so large would strobe under steady fire. */
    const bool is_tinted = is_hit && (kinds[actor->kind]->flags & IS_BOSS);
    const Color hit_tint = UINT32_C(0xffffc8b4);

    return (Style){.tint = color_faded(is_tinted ? hit_tint : COLOR_WHITE, opacity_of(painter)),
                   .flash = is_hit && !is_tinted};
}

static int32_t damage_stage(const ActorPainter *painter)
{
    const Level *level = painter->frame->level;

    if (!(kinds[painter->actor->kind]->flags & IS_BOSS))
        return 0;
    return boss_phase(level, painter->actor) * DAMAGE_STAGES /
           boss_phase_count(level, painter->actor);
}

void painter_draw_frame(const ActorPainter *painter, float x, float y)
{
    const Actor *actor = painter->actor;
    const Animator *animator = &actor->animator;

    if (painter->art->sheet->frames[animator->animation][animator->step].piece_count > 0)
        puppet_draw(painter->view->canvas,
                    &(Puppet){painter->art, *animator, painter->frame->blend, painter->frame->ticks,
                              actor->facing, damage_stage(painter)},
                    x, y, painter_style(painter));
    else
        sprite_draw_styled(
            painter->view->canvas,
            sheet_art_step(painter->art, animator->animation, animator->step, actor->facing), x, y,
            painter_style(painter));
}

void painter_draw_named(const ActorPainter *painter, const char *name, float x, float y)
{
    const SheetArt *art = painter->art;
    const KindData *data = &painter->frame->level->kind_data[painter->actor->variant];
    int32_t animation = sheet_art_find(art, name);

    for (int32_t role = 0; role < KIND_ANIMATION_LIMIT && data->definition->animations[role];
         role++) {
        if (text_equal(data->definition->animations[role], name) &&
            kind_stand_in(data->definition, role) < 0)
            animation = data->roles[role];
    }
    sprite_draw_styled(painter->view->canvas,
                       sheet_art_at(art, animation, painter->frame->ticks, painter->actor->facing),
                       x, y, (Style){.tint = color_faded(COLOR_WHITE, opacity_of(painter))});
}

void painter_draw_plain(const ActorPainter *painter)
{
    painter_draw_frame(painter, painter->feet.x, painter->feet.y);
    painter_draw_named(painter, "overlay", painter->feet.x, painter->feet.y);
}

void painter_draw_boss(const ActorPainter *painter)
{
    static const char *const damage[DAMAGE_STAGES] = {"", "damage1", "damage2"};

    painter_draw_plain(painter);
    painter_draw_named(painter, damage[damage_stage(painter)], painter->feet.x, painter->feet.y);
}

void painter_draw_rods(const ActorPainter *painter, float end)
{
    const float roof = pixels_of(boss_arena(painter->frame->level, painter->actor).top);
    /* A roof at the playfield's edge is no place for them to end. */
    const float top = pixels_of(painter->frame->now->camera.y) >= roof ? roof - CELL_PIXELS : roof;

    for (int32_t up = 0; (float)up < end - top; up += CELL_PIXELS)
        painter_draw_named(painter, "rod", painter->feet.x, end - (float)up);
}
