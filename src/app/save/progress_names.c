#include "app/save/progress_names.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "content/pack_info.h"

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SAFE_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-_" CAPITALS

enum { SAFE_LENGTH = 48, JOINED_LENGTH = 200 };

/* A file name made of the safe characters at the start of `text`, and a hash of `identity`. */
static const char *hashed_name(Arena *arena, const char *text, const char *identity)
{
    if (!text || !identity)
        return NULL;

    const size_t length = strspn(text, SAFE_CHARACTERS);
    return arena_format(arena, "%.*s@%016" PRIx64, length < SAFE_LENGTH ? (int)length : SAFE_LENGTH,
                        text, hash_bytes(HASH_START, identity, strlen(identity)));
}

/* The text itself where that is a safe file name. */
static const char *safe_name(Arena *arena, const char *text)
{
    const size_t length = strspn(text, SAFE_CHARACTERS);

    return length > 0 && length <= SAFE_LENGTH && !text[length] ? text
                                                                : hashed_name(arena, text, text);
}

static const char *true_path(Arena *arena, const char *path)
{
    const char *real = path_real(arena, path);

    return real ? real : path_absolute(arena, path);
}

const char *progress_folder_name(Arena *arena, const char *folder)
{
    const char *path = true_path(arena, folder);

    return path ? safe_name(arena, path_name(path)) : NULL;
}

const char *progress_pack_name(Arena *arena, const char *folder)
{
    const char *id = pack_info_load(arena, &(Diagnostics){0}, folder).id;

    if (!id)
        return progress_folder_name(arena, folder);

    /* Some disks ignore case. No folder's name has a dot once it is made safe. */
    const char *name = strpbrk(id, CAPITALS) ? hashed_name(arena, id, id) : safe_name(arena, id);
    return name ? arena_format(arena, "id.%s", name) : NULL;
}

const char *progress_level_name(Arena *arena, const char *id)
{
    return safe_name(arena, id);
}

const char *progress_map_name(Arena *arena, const char *path)
{
    return hashed_name(arena, path_stem(arena, path), true_path(arena, path));
}

/* Owners --------------------------------------------------------------------------------------- */

/* `packs` holds no game folder. */
static const char *owner_of(Arena *arena, Roots packs)
{
    const char *names = "";

    for (int32_t i = 0; i < packs.count && names; i++) {
        const char *name = progress_pack_name(arena, packs.folders[i]);

        names = name ? arena_format(arena, "%s%s%s", names, i > 0 ? PACK_JOINER : "", name) : NULL;
    }
    if (names && strlen(names) > JOINED_LENGTH)
        names = hashed_name(arena, "several", names);
    if (!names)
        return NULL;
    return packs.count > 0 ? arena_format(arena, PACK_OWNERS "/%s", names) : CAMPAIGN_OWNER;
}

const char *progress_root_owner(Arena *arena, Roots roots, int32_t root)
{
    return owner_of(arena, (Roots){&roots.folders[root], root > 0});
}

const char *progress_campaign_owner(Arena *arena, Roots roots, int32_t root)
{
    const char *own = progress_root_owner(arena, roots, root);
    const char **packs = ARENA_NEW(arena, const char *, roots.count);
    int32_t count = 0;

    if (!own || !packs)
        return NULL;
    for (int32_t other = 1; other < roots.count; other++) {
        if (other != root)
            packs[count++] = roots.folders[other];
    }
    if (count == 0)
        return own;

    const char *others = owner_of(arena, (Roots){packs, count});
    return others ? arena_format(arena, "%s/%s", own, others) : NULL;
}

/* A hash of all that affects play, with only `home` and the roots up to `last`. 0 if the level does
 * not load with those. */
static uint64_t play_hash(Arena *arena, StageRequest request, int32_t home, int32_t last)
{
    const char **folders = ARENA_NEW(arena, const char *, last + 2);
    Diagnostics quiet = {0};
    Stage stage;

    if (!folders)
        return 0;
    memcpy((void *)folders, request.roots.folders, (size_t)(last + 1) * sizeof *folders);
    folders[last + 1] = request.roots.folders[home];
    request.roots = (Roots){folders, last + 1 + (home > last)};

    const uint64_t hash =
        stage_load(&stage, &request, &quiet)
            ? hash_add(stage.level.layout_hash, (int64_t)stage.level.rules_hash) | 1
            : 0;
    stage_free(&stage);
    return hash;
}

/* Lays the packs on one at a time. A pack that the level cannot load without changes nothing, as
 * there is no other way to play it. */
const char *progress_level_owner(Arena *arena, StageRequest request, int32_t home)
{
    const Roots roots = request.roots;
    const char **packs = ARENA_NEW(arena, const char *, roots.count);
    int32_t count = 0;

    if (!packs || roots.count == 1 + (home > 0))
        return progress_root_owner(arena, roots, home);

    uint64_t hash = play_hash(arena, request, home, 0);
    uint64_t first = hash;
    for (int32_t root = 1; root < roots.count; root++) {
        const uint64_t next = root == home ? hash : play_hash(arena, request, home, root);

        if (root == home || (hash != 0 && next != 0 && next != hash))
            packs[count++] = roots.folders[root];
        hash = next != 0 ? next : hash;
        first = first != 0 ? first : hash;
    }
    return hash == first ? progress_root_owner(arena, roots, home)
                         : owner_of(arena, (Roots){packs, count});
}
