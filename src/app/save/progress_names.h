/* What packs and levels are called in the data folder. */
#ifndef APP_SAVE_PROGRESS_NAMES_H
#define APP_SAVE_PROGRESS_NAMES_H

#include "content/stage.h"

/* "campaign" for root 0, and "packs/NAME" after a pack's folder. NULL when memory runs out. */
const char *progress_root_name(Arena *arena, Roots roots, int32_t root);
/* "ROOT/ID" for a listed level, and "maps/NAME" for a loose map. NULL when memory runs out. */
const char *progress_stage_name(Arena *arena, const Stage *stage);

#endif
