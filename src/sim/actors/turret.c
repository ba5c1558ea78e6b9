/* A turret fires along the floor at head height, so the robot ducks or takes cover. */
#include "sim/enemy.h"

typedef struct TurretFigures {
    EnemyFigures enemy; /* cppcheck-suppress unusedStructMember */
    int32_t facing;
    Fixed notice_range, shot_speed;
    int32_t burst, warn_ticks, reload_ticks;
} TurretFigures;

#define TURRET(...) FIGURE(TurretFigures, __VA_ARGS__)

static const Figure turret_figures[] = {
    ENEMY_FIGURES,
    TURRET(facing, WHOLE, -1, 1, "-1 for left, 1 for right, or 0 to turn toward the robot"),
    TURRET(notice_range, PIXELS, 0, 800, "How near the robot comes before it fires"),
    TURRET(shot_speed, PIXELS, 1, 30, "The speed of its shots"),
    TURRET(burst, WHOLE, 1, 8, "How many shots follow each warning"),
    TURRET(warn_ticks, WHOLE, 1, 600, "How long it warns"),
    TURRET(reload_ticks, WHOLE, 1, 3600, "Ticks from a burst to the next warning"),
};

/* Its states are also its animations. */
enum { WATCHING, WARNING, FIRING };
enum { GUN_X = PX(28), GUN_Y = PX(-42), NOTICE_RISE = PX(240), RECOIL_TICKS = 12 };

static void turret_wake(Sim *sim, Actor *actor)
{
    const TurretFigures *figures = actor_figures(sim->level, actor);

    enemy_wake(sim, actor, 32, 52);
    if (figures->facing != 0)
        actor->facing = (int8_t)figures->facing;
}

static void watch(const Sim *sim, Actor *actor, const TurretFigures *figures)
{
    if (figures->facing == 0)
        enemy_face_robot(sim, actor);
    if (actor->timer == 0 && enemy_faces_robot(sim, actor) &&
        enemy_sees_robot(sim, actor, figures->notice_range, NOTICE_RISE)) {
        actor->count = (int16_t)figures->burst;
        enemy_warn(sim, actor, WARNING, WARNING, figures->warn_ticks);
    }
}

/* `count` is the shots left in this burst. */
static void fire(Sim *sim, Actor *actor, const TurretFigures *figures)
{
    if (actor->count == 0 || !enemy_is_in_view(sim, actor)) {
        actor_enter(sim, actor, WATCHING, WATCHING, figures->reload_ticks);
        return;
    }
    actor->count--;
    enemy_fire_ahead(sim, actor, (Point){GUN_X, GUN_Y}, figures->shot_speed, EVENT_TURRET_SHOOT);
    actor_play(sim, actor, FIRING);
    actor_enter(sim, actor, FIRING, FIRING, RECOIL_TICKS);
}

static void turret_step(Sim *sim, Actor *actor)
{
    const TurretFigures *figures = actor_figures(sim->level, actor);

    enemy_fall(sim, actor);
    if (actor->state == WATCHING)
        watch(sim, actor, figures);
    else if (actor->timer == 0)
        fire(sim, actor, figures);
}

const Kind kind_turret = {
    .name = "turret",
    .help = "Fires along the floor at head height",
    .flags = IS_PLACED | IS_ENEMY | HAS_BIT,
    .figures = turret_figures,
    .figure_count = COUNT_OF(turret_figures),
    .animations = {"idle", "warn", "fire"},
    .box = {PX(-16), PX(-54), PX(16), 0},
    .wake = turret_wake,
    .step = turret_step,
    .touch = enemy_touch,
    .shot = enemy_shot,
};
