/* Cover stops the shots of both sides until they have worn it away. Bodies walk past it. */
#include "sim/enemy.h"

static const Figure cover_figures[] = {ENEMY_FIGURES};

enum { STAGES_OF_WEAR = 3 };

static void cover_wake(Sim *sim, Actor *actor)
{
    const EnemyFigures *figures = actor_figures(sim->level, actor);

    actor->health = (int16_t)figures->health;
}

static bool cover_shot(Sim *sim, Actor *actor, Box shot)
{
    const EnemyFigures *figures = actor_figures(sim->level, actor);
    const PlacedShape shape = actor_shape(sim->level, actor);

    if (!shape_touches_box(&shape, shot))
        return false;
    sim_emit_at(sim, EVENT_COVER_HIT, shot);
    actor->health = (int16_t)int_max(actor->health - 1 - sim->blow.extra_damage, 0);
    if (actor->health > 0) {
        const int32_t wear = (figures->health - actor->health) * STAGES_OF_WEAR / figures->health;
        actor_enter(sim, actor, wear, wear, 0);
        return true;
    }
    actor_emit(sim, actor, EVENT_COVER_BREAK);
    sim_score(sim, figures->points, actor->body.x, shape.bounds.top);
    actor_remove(sim, actor);
    return true;
}

const Kind kind_cover = {
    .name = "cover",
    .help = "Stops the shots of both sides, and wears away",
    .flags = IS_PLACED | IS_ENEMY | IS_COVER | HAS_BIT,
    .figures = cover_figures,
    .figure_count = COUNT_OF(cover_figures),
    .animations = {"whole", "damaged", "ruined"},
    .box = {PX(-16), PX(-60), PX(16), 0},
    .wake = cover_wake,
    .shot = cover_shot,
};
