#include "app/save/progress_names.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"

#define SAFE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"

enum { SAFE_LENGTH = 48 };

/* A file name made of the safe characters at the start of `text`. Unless those spell `identity`
 * exactly, a hash of `identity` is added to keep names apart. */
static const char *safe_name(Arena *arena, const char *text, const char *identity)
{
    if (!text || !identity)
        return NULL;

    const size_t length = strspn(text, SAFE_CHARACTERS);
    if (length > 0 && length <= SAFE_LENGTH && !text[length] && text_equal(text, identity))
        return text;
    return arena_format(arena, "%.*s@%016" PRIx64, length < SAFE_LENGTH ? (int)length : SAFE_LENGTH,
                        text, hash_bytes(HASH_START, identity, strlen(identity)));
}

static const char *true_path(Arena *arena, const char *path)
{
    const char *real = path_real(arena, path);

    return real ? real : path_absolute(arena, path);
}

const char *progress_root_name(Arena *arena, Roots roots, int32_t root)
{
    if (root == 0)
        return "campaign";

    const char *folder = true_path(arena, roots.folders[root]);
    const char *name = folder ? safe_name(arena, path_name(folder), path_name(folder)) : NULL;
    return name ? arena_format(arena, "packs/%s", name) : NULL;
}

const char *progress_stage_name(Arena *arena, const Stage *stage)
{
    const Roots roots = stage->loader.roots;
    const CampaignLevel *level = stage->entry;
    const char *folder =
        level ? progress_root_name(arena, roots, campaign_map_root(roots, level)) : "maps";
    const char *name =
        level ? safe_name(arena, level->id, level->id)
              : safe_name(arena, path_stem(arena, stage->path), true_path(arena, stage->path));

    return folder && name ? arena_format(arena, "%s/%s", folder, name) : NULL;
}
