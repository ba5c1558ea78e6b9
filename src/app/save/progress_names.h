/* What packs and levels are called in the data folder, and whose records a level counts toward.
 *
 * An owner is "campaign", "packs/NAME", or "packs/NAME+NAME" for several packs at once. Every
 * function returns NULL when memory runs out. */
#ifndef APP_SAVE_PROGRESS_NAMES_H
#define APP_SAVE_PROGRESS_NAMES_H

#include "content/stage.h"

#define CAMPAIGN_OWNER "campaign"
#define PACK_OWNERS "packs"
#define PACK_JOINER "+"

/* A pack's NAME: "id.ID" if its pack.json has an id, and else progress_folder_name. */
const char *progress_pack_name(Arena *arena, const char *folder);
/* Its NAME from its folder's alone, as release 1 gave it. */
const char *progress_folder_name(Arena *arena, const char *folder);
/* The start of the file names of a listed level's ghosts. */
const char *progress_level_name(Arena *arena, const char *id);
/* The same for a loose map. */
const char *progress_map_name(Arena *arena, const char *path);

/* The owner of what a root supplies. */
const char *progress_root_owner(Arena *arena, Roots roots, int32_t root);
/* For records on the whole of a root's campaign: its owner, and then under a slash that of any
 * other packs in use. */
const char *progress_campaign_owner(Arena *arena, Roots roots, int32_t root);
/* The owner of the records on request.level, whose map is in the root `home`. That is `home`
 * together with each pack that changes how the level plays. If there are other packs, it loads the
 * level to find out. */
const char *progress_level_owner(Arena *arena, StageRequest request, int32_t home);

#endif
