/* A spawner throws out sparks. A spark is grey and cannot be taken until it has flown clear, so
 * standing on the spawner earns nothing. */
#include "sim/actor.h"
#include "sim/ground.h"

typedef struct SpawnerFigures {
    int32_t period_ticks;
    Fixed least_speed, most_speed, lift_speed;
} SpawnerFigures;

static const Figure spawner_figures[] = {
    FIGURE(SpawnerFigures, period_ticks, WHOLE, 10, 3600, "Ticks between sparks"),
    FIGURE(SpawnerFigures, least_speed, PIXELS, 0, 20, "A spark's least sideways speed"),
    FIGURE(SpawnerFigures, most_speed, PIXELS, 0, 20, "Its greatest"),
    FIGURE(SpawnerFigures, lift_speed, PIXELS, 0, 40, "Its upward speed"),
};

enum { PLAY_IDLE, PLAY_EMIT };
enum { MOUTH_Y = PX(-26), FIRST_SPARK_TICKS = 30 };

static void spawner_wake(Sim *sim, Actor *actor)
{
    (void)sim;
    actor->timer = FIRST_SPARK_TICKS;
}

static void spawner_step(Sim *sim, Actor *actor)
{
    const SpawnerFigures *figures = actor_figures(sim->level, actor);
    const Point mouth = {actor->body.x, actor->body.y + MOUTH_Y};

    if (actor->timer > 0)
        return;
    actor->timer = (int16_t)figures->period_ticks;

    Actor *spark = actor_add(sim, KIND_SPARK, NO_SPAWN, mouth);
    if (!spark)
        return;

    /* Against a wall, the spark would drop straight back onto a waiting robot. */
    int32_t side = sim_random(sim, 0, 1) * 2 - 1;
    if (!ground_is_clear(sim, box_moved(body_box(&spark->body), side * CELL, 0)))
        side = -side;
    spark->body.vx = side * sim_random(sim, figures->least_speed,
                                       int_max(figures->least_speed, figures->most_speed));
    spark->body.vy = -figures->lift_speed;
    actor_play(sim, actor, PLAY_EMIT);
    sim_emit(sim, EVENT_EMIT, mouth.x, mouth.y, 0);
}

const Kind kind_spawner = {
    .name = "spawner",
    .help = "Throws out sparks that score",
    .flags = IS_PLACED,
    .figures = spawner_figures,
    .figure_count = COUNT_OF(spawner_figures),
    .animations = {"idle", "emit"},
    .box = {PX(-18), PX(-36), PX(18), 0},
    .brings = KIND_BIT(KIND_SPARK),
    .wake = spawner_wake,
    .step = spawner_step,
};

typedef struct SparkFigures {
    int32_t grey_ticks, live_ticks, points;
} SparkFigures;

static const Figure spark_figures[] = {
    FIGURE(SparkFigures, grey_ticks, WHOLE, 1, 3600, "How long it cannot be taken"),
    FIGURE(SparkFigures, live_ticks, WHOLE, 1, 3600, "How long it lasts after that"),
    FIGURE(SparkFigures, points, WHOLE, 0, 10000, "Score for taking it"),
};

/* Its states are also its animations. */
enum { GREY, LIVE };
enum { SPARK_SIZE = 12, SPARK_FRICTION = PX(1) / 4 };

static void spark_wake(Sim *sim, Actor *actor)
{
    const SparkFigures *figures = actor_figures(sim->level, actor);

    actor->body.width = actor->body.height = SPARK_SIZE;
    actor_enter(sim, actor, GREY, GREY, figures->grey_ticks);
}

static void spark_step(Sim *sim, Actor *actor)
{
    const SparkFigures *figures = actor_figures(sim->level, actor);

    if (body_fall(sim, &actor->body) & HIT_FLOOR)
        actor->body.vx = int_approach(actor->body.vx, 0, SPARK_FRICTION);

    const bool melts = ground_hazards(sim, body_box(&actor->body)) & TERRAIN_KILLS;
    if (actor->timer > 0 && !melts)
        return;
    if (actor->state == GREY && !melts) {
        actor_enter(sim, actor, LIVE, LIVE, figures->live_ticks);
    } else {
        actor_emit(sim, actor, EVENT_FIZZLE);
        actor_remove(sim, actor);
    }
}

static void spark_touch(Sim *sim, Actor *actor)
{
    const SparkFigures *figures = actor_figures(sim->level, actor);

    if (actor->state == GREY)
        return;
    sim_score_for_good(sim, figures->points, actor->body.x, actor->body.y - CELL);
    actor_emit(sim, actor, EVENT_SPARK);
    actor_remove(sim, actor);
}

const Kind kind_spark = {
    .name = "spark",
    .help = "What a spawner throws out",
    .figures = spark_figures,
    .figure_count = COUNT_OF(spark_figures),
    .animations = {"grey", "live"},
    .box = {PX(-14), PX(-24), PX(14), PX(4)},
    .wake = spark_wake,
    .step = spark_step,
    .touch = spark_touch,
};
