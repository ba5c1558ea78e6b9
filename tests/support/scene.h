/* A small level drawn in a test, played with the game's own tuning and sheets.
 *
 *     Scene *scene = scene_from_rows(state, "  P   w ",
 *                                           "88888888");
 *     scene_set(scene, KIND_WALKER, "health=1 speed=0");
 *     scene_hold(scene, 30, BUTTON_FIRE);
 *     assert_int_equal(scene_count(scene, KIND_WALKER), 0);
 *
 * The rows are a text map, with the further characters that scene.c lists. Unlike in a text map,
 * the right edge is a plain wall. A scene lasts until its test ends. The test's scratch folder is
 * a pack over the assets. To change objects, each KIND_DATA_ kind means every kind that is a file.
 */
#ifndef SUPPORT_SCENE_H
#define SUPPORT_SCENE_H

#include "content/level/build.h"
#include "content/tuning.h"
#include "sim/actor.h"
#include "support/test.h"

typedef struct Scene {
    World world;
    Level level;
    Robot *robot;               /* The world's. */
    Body *body;                 /* The robot's. */
    Fixed floor_y;              /* Where the robot started. */
    Events events;              /* Of the last tick. */
    int32_t heard[EVENT_COUNT]; /* How many of each event there have been. */

    Loader loader;
    Blueprint blueprint;
    MapObject *objects;
    const int32_t *figures[KIND_COUNT];
} Scene;

#define scene_from_rows(state, ...) scene_load((state), (const char *const[]){__VA_ARGS__, NULL})
/* `rows` ends in NULL. */
Scene *scene_load(void **state, const char *const *rows);
/* For a kind whose shape is a mask, which needs a decoder of pictures. */
Scene *scene_load_masks(void **state, ImageDecoder *decode, const char *const *rows);

/* A wide, empty sky with these `moves`, in which the robot hovers high up on the rotor `air`. `row`
 * is the one that it is in, from its own cell on. */
Scene *scene_in_the_sky(void **state, const char *moves, const char *air, const char *row);

/* Changing the level. Each of these starts the world afresh, and the first two act on every object
 * of the kind. Objects are counted from 0, in reading order. */

/* `settings` are properties, such as "chain=true leash=0". */
void scene_set(Scene *scene, KindId kind, const char *settings);
/* Stretches the cell of an object upward and to the right, to this size in cells. */
void scene_stretch(Scene *scene, KindId kind, int32_t columns, int32_t rows);
void scene_set_nth(Scene *scene, KindId kind, int32_t nth, const char *settings);
/* What an object property holds to refer to this object. */
int32_t scene_id(const Scene *scene, KindId kind, int32_t nth);
/* Gives the first object of a kind a polyline or a polygon, relative to where it stands. */
void scene_set_path(Scene *scene, KindId kind, const Point *corners, int32_t count, bool closed);
/* Changes the tuning of a whole kind. */
void scene_tune(Scene *scene, KindId kind, const char *settings);
void scene_use_rules(Scene *scene, Rules rules);
void scene_start_at(Scene *scene, Fixed x, Fixed y);

/* Playing. */

void scene_step(Scene *scene, Buttons held);
void scene_hold(Scene *scene, int32_t ticks, Buttons held);
/* Steps until `condition` holds, and fails if that takes more than a minute of play. */
#define scene_hold_until(scene, held, condition)     \
    for (int32_t waited = 0; !(condition); waited++) \
    scene_step_waiting((scene), (held), waited, #condition, __FILE__, __LINE__)
void scene_step_waiting(Scene *scene, Buttons held, int32_t waited, const char *condition,
                        const char *file, int line);
/* Steps until the next event of this type, and returns how many ticks that took. */
int32_t scene_await(Scene *scene, Buttons held, EventType type);
/* Kills the robot and waits for it to return. */
void scene_retry(Scene *scene);

/* Looking. */

/* How many of a kind are awake. */
int32_t scene_count(const Scene *scene, KindId kind);
/* The first of a kind that is awake. The pointer is good until another actor leaves. */
Actor *scene_actor(Scene *scene, KindId kind);
/* The name of the animation that an actor shows. */
const char *scene_animation(const Scene *scene, const Actor *actor);
/* The world as the functions inside the simulation take it. */
Sim scene_sim(Scene *scene);

/* cmocka's own range check is unsigned. */
#define assert_between(value, low, high) \
    scene_check_between((value), (low), (high), #value, __FILE__, __LINE__)
void scene_check_between(int32_t value, int32_t low, int32_t high, const char *what,
                         const char *file, int line);

#endif
