/* A flight along a course of Endless sky: what it has to beat, and how it ends. */
#ifndef APP_ENDLESS_SKY_RUN_H
#define APP_ENDLESS_SKY_RUN_H

#include "app/play/ghost_race.h"
#include "app/play/run.h"
#include "app/save/flights.h"

/* Zeroed if there is none. */
typedef struct Distance {
    int32_t metres;
    bool is_assisted;
} Distance;

typedef struct SkyRun {
    Distance course_best, best; /* As they were before this flight. */
    Distance flown;             /* Once it has ended. */
    bool has_ended, beats_course_best, beats_best;
} SkyRun;

Distance distance_of(const Replay *flight);
/* As "412 m", in the player's language. */
const char *distance_text(char text[FILLED_TEXT_SIZE], Distance distance);
#define DISTANCE_TEXT(distance) distance_text((char[FILLED_TEXT_SIZE]){0}, (distance))

/* The best flight on this course becomes the ghost. */
void sky_run_begin(SkyRun *sky, GhostRace *race, Store *store, const Stage *stage);
/* Whether the robot has been down long enough to see why. */
bool sky_run_has_fallen(const World *world);
/* Saves the flight wherever it is the best. Only the first call does anything. */
void sky_run_end(SkyRun *sky, Store *store, const Run *run);

/* Draws a line across the sky at each best. Expects the canvas to be looking at the level. */
void sky_run_draw_marks(const SkyRun *sky, const View *view, const Frame *frame);
/* Cheers as the robot passes one. */
void sky_run_tick(const SkyRun *sky, const Run *run, Sound *sound);
/* The distance to beat, under the HUD's. Expects the canvas to be looking at the screen. */
void sky_run_draw_target(const SkyRun *sky, const View *view, const World *world);

#endif
