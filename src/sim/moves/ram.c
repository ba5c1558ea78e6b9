#include "sim/moves/ram.h"

#include "sim/actor.h"
#include "sim/moves/flight.h"
#include "sim/moves/free_fall.h"
#include "sim/moves/great.h"
#include "sim/moves/rotors.h"
#include "sim/shots.h"

enum { FATAL = INT16_MAX, RAM_REACH = PX(6) };

/* A tap of Down is not yet a dive. A swoop counts while it is fast, to forgive letting go early. */
bool robot_is_plunging(const Robot *robot)
{
    if (robot_is_on_great(robot))
        return robot->diving;
    if ((robot_is_in_free_fall(robot) || robot->tucked) && robot->body.vy > 0)
        return true;
    return robot->diving ? robot->swoop_height > 0 : robot->swooping && robot->momentum != 0;
}

static void snatch(Sim *sim, Box box)
{
    const FlightFigures *figures = flight_figures(sim->level);
    const Box reach = box_grown(box, figures->snatch_reach, figures->snatch_reach);
    Robot *robot = &sim->world->robot;
    const Fixed bounce = figures->snatch_lift + robot->swoop_height / 2;
    const bool is_dashing = robot_is_on_great(robot);

    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];

        if (!(kinds[actor->kind]->flags & (IS_FLYER | TAKES_DIVE)) ||
            (!is_dashing && robot_centre(robot).y > actor->body.y) ||
            !shots_strike(sim, actor, reach, (Blow){WEAPON_DIVE, FATAL}))
            continue;

        const bool falls_through = robot_is_in_free_fall(robot) && actor->health == 0;
        if (!is_dashing && !falls_through)
            robot_launch(sim, bounce);
        else if (actor->health > 0 && robot->diving)
            great_rebound(robot);
        robot->down_is_spent |= !falls_through;
        actor_emit(sim, actor,
                   actor->health == 0 && (kinds[actor->kind]->flags & IS_FLYER) ? EVENT_SNATCH
                                                                                : EVENT_BOWL);
    }
}

/* `spared` is a flag of the kinds that it cannot reach. */
static void bowl_over(Sim *sim, Box box, uint32_t spared)
{
    const Box reach = box_grown(box, RAM_REACH, RAM_REACH);

    for (int32_t i = 0; i < sim->world->actor_count; i++) {
        Actor *actor = &sim->world->actors[i];

        if ((kinds[actor->kind]->flags & (IS_SMALL | spared)) == IS_SMALL &&
            shots_strike(sim, actor, reach, (Blow){WEAPON_RAM, FATAL}) && actor->health == 0)
            actor_emit(sim, actor, EVENT_BOWL);
    }
}

void ram_actors(Sim *sim)
{
    const Robot *robot = &sim->world->robot;

    if (!robot_is_plunging(robot) && !robot->sliding && !robot_is_darting(robot))
        return;

    /* The body, since a sheet's shape can be smaller, and the shape, since it can be larger. */
    const Box box = box_union(body_box(&robot->body), robot_shape(sim->world, sim->level).bounds);
    if (robot_is_plunging(robot))
        snatch(sim, box);
    else
        bowl_over(sim, box, robot->sliding ? IS_FLYER : 0);
}
