/* While the robot is in a standstill, the world moves only as long as its rotor spins: in flight,
 * or thrown. World.is_still says that it does not. */
#ifndef SIM_AIR_STANDSTILL_H
#define SIM_AIR_STANDSTILL_H

#include "sim/air/zone.h"
#include "sim/sim.h"

typedef struct StandstillFigures {
    int32_t shade;
} StandstillFigures;

bool level_has_standstill(const Level *level);

/* After a respawn, once the robot is placed. The clock starts again, so that what hangs in the air
 * hangs where it did the last time. */
void standstill_start(const Sim *sim);
/* Decides whether this tick is still. */
void standstill_step(const Sim *sim);
/* What gives the robot a rotor, throws it or saves its place keeps working. */
bool standstill_spares(const Actor *actor);
/* In place of the decks' steps: offers each where it is. */
void standstill_hold_decks(Sim *sim);

#endif
