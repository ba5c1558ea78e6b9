/* A spring throws the robot to a set height above its own foot, however it was touched. */
#include "sim/actor.h"

typedef struct SpringFigures {
    Fixed height, boost;
} SpringFigures;

static const Figure spring_figures[] = {
    FIGURE(SpringFigures, height, PIXELS, 40, 2000, "How high above its foot it throws the robot"),
    FIGURE(SpringFigures, boost, PIXELS, 0, 400, "How much higher with jump held"),
};

enum { PLAY_IDLE, PLAY_BOUNCE };
enum { RECOIL_TICKS = 8 };

static void spring_touch(Sim *sim, Actor *actor)
{
    const SpringFigures *figures = actor_figures(sim->level, actor);
    const Fixed height = figures->height + (sim->held & BUTTON_JUMP ? figures->boost : 0);

    if (actor->timer > 0)
        return;
    actor->timer = RECOIL_TICKS;
    robot_launch(sim, int_max(height - (actor->body.y - sim->world->robot.body.y), 0));
    actor_play(sim, actor, PLAY_BOUNCE);
    actor_emit(sim, actor, EVENT_SPRING);
}

static int32_t spring_aids(const Spawn *spawn, Aid aids[AID_LIMIT])
{
    const SpringFigures *figures = (const SpringFigures *)spawn->figures;
    const Fixed height = figures->height + figures->boost;

    aids[0] =
        (Aid){AID_LIFT, aid_foot(spawn->area, height - JUMP_ROWS * CELL), JUMP_ROWS, NO_ROTOR};
    return 1;
}

const Kind kind_spring = {
    .name = "spring",
    .help = "Throws the robot upward, and a little higher with jump held",
    .flags = IS_PLACED,
    .priority = PRIORITY_AID,
    .figures = spring_figures,
    .figure_count = COUNT_OF(spring_figures),
    .animations = {"idle", "bounce"},
    .box = {PX(-18), PX(-20), PX(18), 0},
    .touch = spring_touch,
    .aids = spring_aids,
};
