/* Builds a Level from a Blueprint, and checks the map's kinds and properties. */
#ifndef CONTENT_LEVEL_BUILD_H
#define CONTENT_LEVEL_BUILD_H

#include "content/level/blueprint.h"
#include "content/sheet/sheet.h"
#include "content/tuning.h"
#include "sim/level.h"

typedef struct LevelRecipe {
    const Blueprint *blueprint;
    const int32_t *const *figures; /* For each kind, from tuning_load. */
    bool strict; /* A start or checkpoint over a pit or hazard is an error, and not a warning. */
    Rules rules; /* For the tuning of kinds that are files. */
} LevelRecipe;

/* Makes a finished Level in the loader's arena, and loads the sheet of each kind that can appear
 * in it into `sheets`. */
bool level_build(Loader *loader, const LevelRecipe *recipe, Level *level,
                 const Sheet *sheets[KIND_LIMIT]);

#endif
