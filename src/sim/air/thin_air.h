/* In thin air only a dart flies. The robot is light, keeps its speed and follows an arc, which a
 * tuck cuts short. A tuck that lands on a hill turns the fall into speed. */
#ifndef SIM_AIR_THIN_AIR_H
#define SIM_AIR_THIN_AIR_H

#include "sim/air/zone.h"
#include "sim/robot.h"

/* Each is described in thin_air.c. */
typedef struct ThinAirFigures {
    int32_t thick;
    Fixed gravity, steer, tuck_gravity, tuck_speed;
    int32_t carve_share;
    Fixed top_speed;
    int32_t shade;
    Fixed ice_speed, look_y;
} ThinAirFigures;

static inline const ThinAirFigures *thin_air_figures(const Spawn *zone)
{
    return (const ThinAirFigures *)zone->figures;
}

/* The thin air that the robot is in, or NULL. */
static inline const ThinAirFigures *thin_air_at_robot(const World *world, const Level *level)
{
    const Spawn *zone = level->zone_count > 0
                            ? zone_at(world, level, KIND_THIN_AIR, robot_centre(&world->robot))
                            : NULL;

    return zone && !thin_air_figures(zone)->thick ? thin_air_figures(zone) : NULL;
}

/* The speed that a hill of ice can bring the robot to, where that is `usual` in ordinary air. */
Fixed thin_air_ice_speed(const Sim *sim, Fixed usual);
/* In place of running, off the ground. */
void thin_air_steer(const Sim *sim, const ThinAirFigures *thin, int32_t direction);
/* For a tuck that has just landed. */
void thin_air_carve(const Sim *sim, const ThinAirFigures *thin, Fixed falling_speed);

#endif
