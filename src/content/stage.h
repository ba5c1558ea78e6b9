/* A level that is ready to play: its rules for the simulation, and its looks for the view. */
#ifndef CONTENT_STAGE_H
#define CONTENT_STAGE_H

#include "content/backdrop.h"
#include "content/campaign.h"
#include "content/endless/sky_course.h"
#include "content/level/blueprint.h"
#include "content/medals.h"
#include "content/tuning.h"
#include "sim/world.h"

typedef struct Stage {
    Arena arena;   /* Holds all of the rest. */
    Loader loader; /* The view loads more through it, so that live reload sees those files too. */

    const char *id; /* As it was asked for: a campaign id or a path. */
    const char *path, *name;
    Campaign campaign;
    const CampaignLevel *entry; /* NULL for a map that was opened by its path. */
    RetiredMaps retired;        /* This level's. */
    int32_t edition;            /* Of the map that is loaded. See content/retired.h. */
    bool is_retired;            /* That map is one of `retired`. */
    SkyCourse sky;              /* For a course of Endless sky, which has no entry and no file. */
    Rules rules;
    MedalTimes times;

    Blueprint blueprint; /* The map as it was read. */
    Level level;
    const Sheet *sheets[KIND_LIMIT]; /* Those of the kinds that can appear. */
    Scenery scenery;
    Backdrop backdrop;
    const char *music; /* A resolved path, or NULL. */
} Stage;

typedef struct StageRequest {
    const char *level; /* A campaign id or a map's path. */
    bool is_typed;     /* `level` is from the command line, so it may be a pipe. */
    Rules rules;
    Roots roots;
    ImageDecoder *decode;
    bool strict; /* A start or checkpoint over a pit or hazard is an error, and not a warning. */
    /* If this is not 0 and the level's map has another, a retired map that has it is loaded. With
     * no such map, the level's own is. */
    uint64_t layout_hash;
} StageRequest;

/* Loads into `stage`, which must then stay where it is. Whether or not it succeeds,
 * stage->loader lists the files that it depends on, and stage_free must follow. */
bool stage_load(Stage *stage, const StageRequest *request, Diagnostics *diag);
void stage_free(Stage *stage);

/* Whether `id` is the path of its map. */
static inline bool stage_is_loose(const Stage *stage)
{
    return !stage->entry && !stage->sky.id;
}

/* Where its gold ghost would be: ghosts/NAME.replay, beside the map. NULL when memory runs out. */
const char *stage_gold_ghost(const Stage *stage, Arena *arena);
/* The track that should be playing: the last that a trigger set, or else the map's. May be NULL. */
const char *stage_music(const Stage *stage, const World *world);
/* Whether a win clears the level, and so can set a record. One by an exit that has a `next` does
 * only if the level has no ordinary exit. */
bool stage_is_cleared(const Stage *stage, const World *world);

#endif
