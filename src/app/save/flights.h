/* The best flights of Endless sky: one for each seed, and one of all. Each set of pieces has a
 * folder of its own, and all slots share them. */
#ifndef APP_SAVE_FLIGHTS_H
#define APP_SAVE_FLIGHTS_H

#include "app/save/flight_rank.h"
#include "app/save/store.h"

enum { ANY_SEED = -1 };

typedef struct FlightLog {
    Store *store;
    Roots roots;
    uint32_t set; /* PieceSet.hash */
} FlightLog;

/* Overwrites `flight`, and leaves it empty if there is none. */
bool flights_load(FlightLog log, int32_t seed, Replay *flight);
/* Keeps it if it beats the one that is there. Returns false after leaving a notice. */
bool flights_save(FlightLog log, int32_t seed, const Replay *flight);

#endif
